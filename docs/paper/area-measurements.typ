#import "lib.typ": *

= Further measurements

== A check against the known theory <sec-known-theory>

#let error = row("area_count_error", players: "Random", size: 100)
Counting cells is close to measuring area. Over #error.games random games, Red's share by the two engines differed by #percent(error.rms_error, digits: 3) of the board in root mean square, and at most by #percent(error.max_error, digits: 2).

#let thresholds = rows("area_theory_thresholds")
#assert(thresholds.all(r => calc.abs(float(r.found) - float(r.published)) < 0.001))
So the results for continuous boards with no spacing can test our geometry. Let Red place all $n$ sites first, on a $1 times rho$ rectangle with $rho <= 1$. Blue wins exactly when $n >= 3$ and $rho > sqrt(2) \/ n$, or $n = 2$ and $rho > sqrt(3) \/ 2$ @fekete2003.
With exact polygons we bisect for the $rho$ at which a new site first takes more than half a region of Red's row. For $n$ = #thresholds.map(r => r.sites).join(", ") we find #thresholds.map(r => num(r.found, digits: 3)).join(", "), as published.
Against the 2 × 2 grid on the unit square, the best site takes an area of #num(rows("area_theory_grid").first().area, digits: 4), which is more than half a region (@fig-one-round).

#plot("area_one_round")[The one-round game. Left: Blue's best site against Red's grid of four. Right: how far her best site against a row of $n$ exceeds half a region.] <fig-one-round>

#let total(key) = count(column(rows("area_theory_circle"), key).sum())
When the players alternate on a circle, the second wins @ahn2004. Our version of her strategy begins by taking equally spaced points. We let Red play on a lattice, and in exact arithmetic she won #total("blue_wins") of the #total("games") games.

== The players

@fig-who-beats-whom gives the matches between the players that do not learn. As Blue, Mirror draws nearly every game, as @thm-mirror leads one to expect.

#plot("area_who_beats_whom")[
  Matches from the empty board, of #count(calc.min(..column(rows("area_who_beats_whom"), "distinct"))) to #count(calc.max(..column(rows("area_who_beats_whom"), "distinct"))) distinct games each.
] <fig-who-beats-whom>

@tab-encodings compares the encodings. A position has eight symmetric images, and learning from all of them helps the image encoding most. The regions are the same in all eight.

#let fit(name, symmetries) = row("area_encodings", encoding: name, symmetries: symmetries)
#results(
  ([Encoding], [Numbers], [µs to encode], [Error], [Error with symmetries]),
  ("coordinates", "image", "fields", "regions").map(name => (
    name, count(fit(name, 1).numbers), count(fit(name, 1).microseconds), ..(1, 8).map(k => estimate(fit(name, k), key: "error", digits: 0)),
  )),
)[
  Mean absolute error in cells on #fit("none", 1).held_out held-out greedy games, after learning from #fit("none", 1).games. Guessing the usual result errs by #estimate(fit("none", 1), key: "error", digits: 0).
] <tab-encodings>

#plot("area_teaching")[
  Teaching the network from the stronger search. Left: the margin head's error on held-out positions. Up to ply 5 the search itself ends on that head, so those errors flatter it. Right: the lead in exams on 100 openings, with 95% intervals.
] <fig-teaching>

@fig-habits follows the habits of Network through the game, and @fig-losses shows where each player loses its cells.

#plot("area_habits")[Network's moves against Greedy, and what Greedy would have done in the same positions. Bands are 95% intervals.] <fig-habits>
#plot("area_losses", width: 85%)[
  Mean cells lost at each ply, after two random plies. Each mean is of the few games in brackets, so read the pattern and not the single figures. Up to ply 6 the judge is Champion's own search, which flatters Champion.
] <fig-losses>

== Other spacings and numbers of turns

#let under(turns, spacing) = proportion(row("area_advantage_rules", turns: turns, spacing: spacing), key: "share", digits: 1)
When QuickSearch meets itself, the spacing decides which colour is ahead (@fig-rules). With a spacing of 1 the last site can halve a region, and Red gets #under(5, 1). With a spacing of 20, early sites keep their ground, and he gets #under(5, 20).
These are facts about that player, and @sec-value shows that they can differ from best play even in sign.

#plot("area_advantage_rules", placement: none)[Left and middle: Red's share when QuickSearch meets itself under other rules, with 95% intervals. Right: his exact share on a small board, where a wide spacing favours him too.] <fig-rules>
