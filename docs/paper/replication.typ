#import "lib.typ": *

= The published results, replicated <sec-replication>

== Five guesses suffice <sec-five>

The preprint's Theorem 2.1 collects three improving guesses, and then solves for the target. Its proof has three steps, and each rests on a claim.

+ Open anywhere, at $a_1$, and put three guesses evenly on the circle $C(a_1, f_1)$. One of them improves (Claim~1). Call it $a_2$, with the gap $f_2$.
+ Try the two points where $C(a_1, f_1)$ and $C(a_2, f_2)$ cross. One of them improves again (Claim 2).
+ Find the circle that touches the three circles from outside, which is the _problem of Apollonius_. It has one answer (Claim 3), and its centre is the target.

That takes at most seven guesses, and is the strategy _Apollonius7_. The strategy _Apollonius5_ opens at a vertex of a hexagon around the country. From there the step inwards is sure to improve, which saves two guesses (@fig-five).

#plot("figure_4")[A game of Apollonius5. Each panel shows what the player knew, and the guess that followed. The Voronoi cell of a guess holds the points nearer to it than to any other guess.] <fig-five>

#let two = select("apollonius_roots", case: "two answers")
The theorem is true, but its proof has three holes. Claim~1 fails in a tie, which does no harm (@sec-proof-five). Claim 2 is checked only at two extremes.
And Claim 3 is false, as is known from positioning: a game can produce three circles that two different circles touch from outside (@fig-roots). We prove Claim 2, and show that the construction never meets a second answer.

#plot("apollonius_roots")[
  The problem of Apollonius has one answer, two, or none. The second set of circles is touched at (#num(two.at(0).x, digits: 0), #num(two.at(0).y, digits: 0)) with radius #num(two.at(0).r, digits: 0),
  and at (#num(two.at(1).x, digits: 3), #num(two.at(1).y, digits: 3)) with radius #num(two.at(1).r, digits: 3).
] <fig-roots>

#theorem[the construction is sound][
  Let $a_2$ lie on the circle of radius $f_1$ about $a_1$, and improve to $f_2 > 0$. Then a crossing of their two circles improves
  again. If $a_3$ is a crossing that improves and does not win, then $(x, r)$ is the only solution of $d(a_i, x) = f_i + r$ for $i = 1, 2, 3$ with $r >= 0$.
] <thm-five>

== The published measurements

The preprint's other six strategies draw from what is still possible. The strategy Random draws from the whole country. RandCircles leaves out the disc of radius $f_k$ about each $a_k$.
RandVoronoi keeps to the Voronoi cell of the best guess, which holds the points nearer to it than to any other guess. RandVorCir does both.
MedVorCir guesses the _medoid_ of a sample of that region: the sampled point that is nearest to the others on average. MedVorCirApoll does so until it has three equations, and then solves.

#let t1 = rows("table_1").filter(r => r.published_mean != "")
#let t2 = rows("table_2").filter(r => r.published != "")
We repeated the preprint's comparison of the eight on a square, in #count(t1.first().games) games each (@tab-one). Its ranking stands, and MedVorCirApoll is the best, with #estimate(row("table_1", strategy: "MedVorCirApoll")) guesses.
Of the published means, #t1.filter(r => r.verdict == "agrees").len() agree with ours. The mean of RandVoronoi lies just outside its sampling error, which among so many rows may be chance. The mean published for Random estimates nothing, for the true one is infinite.

#theorem[Random has an infinite mean][
  In a country with area, let the opponent's guess be uniform in it, and independent of the target and of Random's guesses. Then Random needs more than $k$ guesses with probability $1\/(k + 1)$. Its mean is infinite.
] <thm-random>

The preprint's table of the turn-based game holds up too: if it had a hundred games a cell, as its entries suggest, no entry is more than #num(calc.max(..column(t2, "z").map(calc.abs)), digits: 1) standard errors from ours.
@sec-more-replication has that table, the tails of these strategies, and the games in one dimension.

== The sphere and higher dimensions

#let ninth = row("earth_ninth_guess", strategy: "as published")
#let fails(m) = proportion(row("simplex_failures", m: m), key: "share", digits: 1)
Section 5 of the preprint sketches a strategy of at most eight guesses on the sphere, and one of at most $(m + 1) m + 2$ in $m$ dimensions. Each surrounds the best guess with a regular simplex (a triangle, a tetrahedron, and so on), again and again, until it has enough equations. Both need repair.

On the sphere the equations can leave two solutions, and the bound has no guess to spare for the second. The strategy needed a ninth guess in #ninth.over_8 of #count(ninth.games) rounds in Spain, and @sec-ninth gives such a round.
From three dimensions on, a step as long as the gap can also miss at every vertex. With the opponent on the target, it does so for #fails(3) of bearings at $m = 3$, and for #fails(10) at $m = 10$.

Our strategy ApolloniusSimplex mends both faults. With the gap $f$, it steps only $f\/m$, and moves on as soon as a vertex improves. From the second simplex on, it points one vertex at the previous best guess, and skips that vertex.
The rest of the orientation is uniformly random. After $m + 1$ improving guesses it tries each solution of @eq-gps. So the published bounds stand.

#theorem[the simplex bound][
  For $m >= 2$, in flat space or on the sphere, with exact gaps, ApolloniusSimplex wins each round within $m^2 + 4 <= (m + 1) m + 2$ guesses for almost every orientation of its simplices. If $m = 2$, it
  does so for every orientation.
] <thm-simplex>
