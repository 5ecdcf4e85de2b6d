#import "lib.typ": *

= Who wins the standard game? <sec-value>

Beyond the short games of @thm-short we can prove only a little. Red cannot force a win without a move near the centre, since Blue can copy him.

#theorem[mirroring][
  On any board and with any spacing, Blue can force at least a draw unless Red places a site nearer to the centre than half the spacing, or on it. So on an even board with a spacing of 1, Red cannot force a win.
] <thm-mirror>

== Self-play cannot say

#let share(r) = proportion(r, key: "share", digits: 1)
#let alone(name) = share(row("area_advantage", player: name))
#let openings = rows("area_opening_values")
The report proposes to let a trained player meet itself. Most of ours then do better as Blue (@fig-advantage).
Red's share is #alone("Greedy") between greedy players, and #alone("NetworkSearch") between two of NetworkSearch, whose first sites we moved a little at random.
But Search gets #alone("Search") against itself. So self-play measures a player's blind spots as well as the game.

#plot("area_advantage")[Red's share when a player meets itself, with 95% intervals, beside small boards under best play.] <fig-advantage>

Where we know the answer, self-play can be wrong. With two turns, QuickSearch as Red gets #share(row("area_advantage_rules", turns: 2, spacing: 10)) against itself, but Blue provably wins that game.
Nor do forced openings settle it. We forced Red's first site to each of #openings.len() points, and let NetworkSearch play on, #openings.first().games times from each.
Every one lost on average. But Red chooses the opening, and needs only one, which so coarse a trial could miss.
#assert(openings.all(r => float(r.margin) < 0))

== An estimate by search

#let value = rows("area_value").first()
#let signed(x) = num(x, digits: 0, sign: true)
#let span(values) = [#signed(calc.min(..values)) to #signed(calc.max(..values))]
// The stages of each long search that reach the end of the game.
#let searches(turns, size) = {
  let stages = select("area_value_deep", turns: turns, size: size, depth: 2 * turns)
  stages.map(r => r.seed).dedup().map(seed => column(stages.filter(r => r.seed == seed), "margin"))
}
#let five = searches(5, 100)
#let errors = for (turns, size) in ((2, 40), (2, 100), (3, 20), (3, 40), (3, 100)) {
  searches(turns, size).map(stages => calc.abs(stages.last() - float(row("area_short_games", turns: turns, size: size).high)))
}.sorted()
We therefore ran Champion's search from the empty board, from #five.len() seeds, which shift the lattices that it starts from (@fig-value). Together they weighed #num(float(value.work) / 1e9, digits: 1) billion batches of moves, in about an hour of one core.
The first stages that reach the end of the game put the margin at #span(five.map(array.first)) cells. The last give #span(five.map(array.last)), with a mean of #signed(value.estimate), and all have Red open on or next to a quarter point.

How far can that be trusted? The same seeds searched five solved boards, with two turns or three. In #(errors.len() - 1) of those #errors.len() searches the last estimate is within #count(errors.at(-2)) cells of the exact value, and in the other it is out by #count(errors.last()).
#let third = searches(3, 100).map(stages => calc.abs(stages.at(2) - float(row("area_short_games", turns: 3, size: 100).high)))
But the searches of five turns finished only three stages. At that stage, those of three turns on the full board were out by #count(calc.min(..third)) to #count(calc.max(..third)) cells. The error over five turns is likely to be larger, and we cannot measure it.

#plot("area_value")[
  Estimates from the empty board against the work, in batches of moves. A line is one seed, and a point is a stage that reaches the end of the game. Two of the searches on the left were stopped in their last stage. On the right we leave out the smaller boards.
] <fig-value>

== Attacks on an opening book <sec-attacks>

#let book = rows("area_book")
#let rounds = rows("area_attack_rounds")
#let as-red = column(select("area_games_attacks", attacker: "Red"), "margin")
#assert(calc.max(..as-red) == 0 and as-red.filter(margin => margin == 0).len() == 1)
Games give a second opinion. A perfect attacker does at least as well as the value against any opponent, so its results in the two colours would bracket the value.
We gave Champion the best lines after those openings as a book, and attacked it in each colour. An attacker has the book, ten times Champion's effort, and its random numbers. It goes back to each of its first three turns, plays out other moves against the true replies, and keeps its best game.
Where it did better than our estimate, we searched the positions that the book lacked, and entered the result. We played #rounds.len() rounds of #rounds.first().games games (@fig-attacks). The last #(rounds.len() - int(book.last().round)) met the finished book, of #book.len() entries.

As the attacker, Red never won, and drew once in an early round. Against the finished book, the best margin that he reached was #signed(value.high), and the best that Blue reached was #signed(value.low).
Mending did not narrow that range. It never revises an entry, so Red can always follow the book's main line, and Blue has more good moves than the book can answer. The ends are the extremes of a few games, and would be bounds only if the attackers were perfect.

#plot("area_attacks", width: 80%)[Each game of the attackers, with the book mended between rounds. We leave out games beyond −120 and +60, which the attacker lost badly.] <fig-attacks>

One result warns against the estimate. When both colours follow the book's main line, the margin is only #signed(value.self_play). Either the book misses a better move for Blue, or the search overrates her lead.
So all our evidence leans to Blue, by a few dozen cells, as the solved games do. But the search tries finitely many moves, and trusts one network to discard the rest, and the attackers share it. Even the sign is not proved.
