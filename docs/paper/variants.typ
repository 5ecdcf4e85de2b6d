#import "lib.typ": *

#place.flush()

= Other metrics, boards and numbers of players <sec-variants>

The report leaves other metrics, and more players, dimensions and turns, for later. We asked whether the last player is ahead in them. We can answer that on tiny boards. On larger ones we cannot, and this appendix shows why.

The last player's _edge_ is its share of the board less an even share. The spacing is now #rows("area_variants").first().spacing, so sites may be neighbours, and a cell is split equally between the players tied for it.
The Manhattan distance adds the steps along the axes, and the Chebyshev distance takes the largest. Under both, ties fill whole regions (@fig-variants-boards).

== What is exact

#let solved = rows("area_variants_exact")
#let several = solved.filter(r => r.players == "2" and r.turns != "1")
#assert(solved.all(r => r.turns != "1" or float(r.edge) < 0) and several.all(r => float(r.edge) >= 0))
Under _best play_ each player takes the most cells for itself in the end, and chooses at random between equal moves. With more than two players that is an equilibrium, and no guarantee.
We solved #solved.len() tiny boards, in one to three dimensions, under the three metrics, and with up to four players.
Of the #several.len() with two players and more than one turn, #several.filter(r => float(r.edge) == 0).len() are drawn, and Blue wins the rest, by at most #calc.max(..several.map(r => float(r.last_cells) - float(r.first_cells))) cell. On every board with one turn each, the last player's edge is negative.

#let rounds = rows("area_variants_one_round")
#let furthest(metric) = num(calc.max(..column(rounds.filter(r => r.metric == metric and r.found == "Blue"), "ratio")))
The one-round game gives a check. Let Red place two sites before Blue places two. On a continuous rectangle Blue wins exactly when the long side over the short is below $2 \/ sqrt(3)$ under the Euclidean metric @fekete2003, and below $2$ under the Manhattan metric @byrne2021.
With Red at the centres of the two halves, Blue's exact reply on a grid gives the published winner on #rounds.filter(r => r.found == r.published).len() of #rounds.len() boards. She wins with ratios up to #furthest("euclidean") under the Euclidean metric, and up to #furthest("manhattan") under the Manhattan one.
The boards that disagree go to Red, since on a grid Blue cannot come arbitrarily close to a site.

== What is not resolved

#let errors(player) = several.map(r => float(r.at(player)) - float(r.edge))
#let overstates(player) = proportion(student(errors(player)), digits: 1)
#let measured = select("area_variants", player: "Lookahead")
#let pairs = column(measured.filter(r => r.players == "2"), "edge")
#assert(calc.max(..pairs) < calc.max(..errors("lookahead")))
On larger boards we can only let a strategy play every colour (@tab-variants). The _Base_ game is on a small square, and _Odd sides_ on a near square with a central cell. _Oblong_, _Strip_ and _Line_ have as many cells on ever thinner boards, and _Box_ is in three dimensions.
We tried two strategies. One is Greedy. The other, _Lookahead_, tries some moves, finishes the game greedily after each, and solves the last two plies.

With two players, Lookahead's edges run from #percent(calc.min(..pairs), digits: 1) to #percent(calc.max(..pairs), digits: 1), and most of their intervals lie above zero. But those intervals cover only its random choices, and not its mistakes.
On the #several.len() solved boards above, Lookahead overstates the true edge by #overstates("lookahead") on average, and by as much as #percent(calc.max(..errors("lookahead")), digits: 1). Greedy overstates it by #overstates("greedy").
So the edges are of the same size as the method's error. The table describes these two strategies, and we draw no conclusion from it about best play.

#let edge(variant, player) = proportion(row("area_variants", variant: variant, player: player), key: "edge", digits: 1, sign: true)
#results(
  ([Variant], [Cells], [Metric], [Players], [Turns], [Greedy's edge], [Lookahead's edge]),
  measured.map(r => (r.variant, r.board, upper(r.metric.first()) + r.metric.slice(1), r.players, r.turns, edge(r.variant, "Greedy"), edge(r.variant, "Lookahead"))),
  align: (x, _) => if x < 3 { left } else { right },
)[
  The variants, each of which changes one rule of the base game, and the last player's edge when one strategy plays every colour. Each edge is from #count(calc.min(..column(rows("area_variants"), "distinct"))) to #count(calc.max(..column(rows("area_variants"), "distinct"))) distinct games.
] <tab-variants>

#plot("area_variants_boards", width: 90%)[
  Lookahead's first game in each variant of @tab-variants, with the last player's edge in that game. Split cells are white, and the box is drawn layer by layer.
] <fig-variants-boards>
