#import "lib.typ": *

= A stronger player <sec-champion>

#let match = row("area_champion_matches", opponent: "NetworkSearch")

== Searching to the end

The best move in this game often forbids the best reply, by standing within the spacing of it. A search that takes its replies from a fixed set of points misses such moves. Worse, it favours moves that forbid its few sample replies while their neighbours stay legal.

Our strongest player, _Champion_, therefore refines its moves at every node of an alpha-beta search, which goes to the end of the game on polygons. At each node it tries, in this order:

+ the moves that were best at the same ply in lines just seen;
+ the best of a lattice, and of rings around the opposing sites, as the margin head of @sec-learning ranks them;
+ the best moves of the next two plies;
+ neighbours of the best move so far, on the full grid.

The search is broadest on the line that both colours prefer. It repeats in ever broader _stages_ while its allowance of work lasts. Champion plays the last four plies exactly.
From the empty board it also has an _opening book_, of moves that far longer searches chose (@sec-attacks).

We played #match.openings openings of two random plies, each in both colours and none used in tuning. Champion leads NetworkSearch by #estimate(match, key: "lead", digits: 0) cells a game.
It won #match.wins games and lost #match.losses, as a random opening often decides the winner. Over the two games of an opening it was ahead in #match.openings_ahead of #match.openings.

#let elsewhere(turns) = estimate(row("area_champion_other_rules", turns: turns), key: "lead_percent", digits: 1, unit: "%")
Under other rules it has no network to guide it, and it still leads Search. We played #count(int(rows("area_champion_other_rules").first().games) / 2) openings in both colours under each of three sets of rules.
Its lead is #elsewhere(3) of the board with a side of 30, three turns and a spacing of 3. It is #elsewhere(10) with ten turns and a spacing of 5, and #elsewhere(5) with five turns and a spacing of 1.

== Where games are lost

// What NetworkSearch lost over these plies in each reviewed game, in whichever colour it played.
#let lost(..plies) = {
  let totals = (:)
  for r in rows("area_reviews").filter(r => int(r.ply) in plies.pos()) {
    let colour = if calc.odd(int(r.ply)) { "red" } else { "blue" }
    let game = (r.red, r.blue, r.game, colour).join("/")
    if r.at(colour) == "NetworkSearch" { totals.insert(game, totals.at(game, default: 0) + float(r.loss)) }
  }
  totals.values()
}
#let cells(losses) = estimate(student(losses), digits: 0)
A move's _loss_ is how much it worsens the final margin under best play. We reviewed games of the ladder move by move, exactly from ply 7, and by Champion's search before that (@fig-losses).
In #lost(7, 8).len() games, NetworkSearch lost #cells(lost(3, 4, 5, 6)) cells a game at plies 3 to 6, and #cells(lost(7, 8)) at plies 7 and 8. So exact endings alone would have gained little.

#let best(habit, ply) = {
  let r = row("area_thumbs_reviewed", ply: ply)
  proportion(wilson(r.at(habit), r.positions))
}
The review bears out what the network learned. The best move is at a quarter point in #best("best_at_quarter", 3) of positions at ply 3, and in #best("best_at_quarter", 5) at ply 5. It hugs an opposing site in #best("best_hugs", 5) at ply 5, and in #best("best_hugs", 8) at ply 8.

== Attempts to exploit it

#let attacks = rows("area_exploits").filter(r => r.opponent != "Champion")
#let worst(colour) = num(calc.min(..column(attacks.filter(r => r.colour == colour), "worst")), digits: 0, sign: true)
A lead over one opponent may only mean that two players share their blind spots. So from the empty board Champion also met scripted openings, mirrors, NetworkSearch, and an _Oracle_.
The Oracle knows Champion's random numbers. It takes back each of its first three moves, to play out others against the true replies.

#let near = attacks.filter(r => r.opponent == "Near quarters, then Greedy")
#assert(near.all(r => float(r.worst) > 0) and float(row("area_exploits", opponent: "Quarters, then Greedy", colour: "Red").worst) < 0)
In #count(column(attacks, "games").sum()) games, Champion's worst lead against these was #worst("Red") cells as Red, and #worst("Blue") as Blue. A script that opens at random near the quarter points and then plays greedily won none of its #count(column(near, "games").sum()) games, though on the exact points it won one as Blue.
These short matches show that such attacks gain little, and not that none can. @sec-attacks has stronger ones.
