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
Nor does it help to average over openings. We forced Red's first site to each of #openings.len() points, and let NetworkSearch play on, #openings.first().games times from each.
All but #openings.filter(r => float(r.margin) > 0).len() lost on average; but Red chooses the opening, and needs only one.

== An estimate by search

#let value = rows("area_value").first()
#let signed(x) = num(x, digits: 0, sign: true)
#let test(turns, size) = row("area_value_tests", turns: turns, size: size)
#let deep = select("area_value_searches", turns: 5, depth: 10)
#let late = row("area_value_errors", stage: 2)
#let late-errors = {
  let stages = (:)
  for r in select("area_value_endings", finished: "True", depth: 4) {
    stages.insert(r.moves, stages.at(r.moves, default: ()) + (calc.abs(float(r.margin) - float(r.exact)),))
  }
  stages.values().map(errors => errors.at(1))
}
#assert(calc.abs(average(late-errors) - float(late.error)) < 0.01)
We therefore ran Champion's search from the empty board (@fig-value). The first stage that reaches the end of the game puts the margin at #signed(deep.first().margin) cells.
After #num(float(value.work) / float(deep.first().work), digits: 1) times the work it gives #signed(value.estimate), with Red opening on a quarter point.

How far can that be trusted? The same search gives #signed(test(2, 100).estimate) for two turns, where the exact value is #signed(test(2, 100).exact). It gives #signed(test(3, 100).estimate) for three turns, where the exact value is #signed(test(3, 100).exact).
In #late.positions standard positions with four plies left, its second stage errs by #estimate(student(late-errors), digits: 0) cells on average, and by #count(late.most) at most. Its error over ten plies is likely to be larger, and we cannot measure it.

#plot("area_value")[
  Left: the estimate from the empty board at each stage of the search. The band runs from Blue's best result against Champion to Red's; it is the range of a few games, and no interval. Right: the same search beside what is proved; the scale is logarithmic above 100.
] <fig-value>

Champion's games give a second opinion, but a weak one. In #count(rows("area_games_exploits").len()) games from the empty board, against the attackers of @sec-champion and itself, the best margin that Blue reached against it was #signed(value.low), and the best that Red reached was #signed(value.high).
Those would bound the value only if its opponents had found its every weakness. So few games cannot show that, and most of the opponents share its search.

So the search leans to Blue, as the solved games do. But it tries finitely many moves, and trusts one network to discard the rest. Neither the size of her lead nor its sign is established.
