#import "lib.typ": *

= The fewest guesses that always suffice <sec-guarantees>

The preprint asks for the true minimum. We find it in three settings, all with exact gaps. @sec-proofs-exact has the proofs.

== In flat space, $m + 2$ <sec-flat>

The preprint's construction loses guesses to misses. Our strategy Trilateration never misses, because it guesses from outside.
It puts $m + 1$ guesses around the country, each so much nearer than the last that it must improve, wherever the target is (@fig-trilateration).
Their equations may have two solutions. But the guesses surround the country, so only one solution can lie in it, and the next guess hits the target.

#theorem[Trilateration][
  In any compact country of $RR^m$, with exact gaps and guesses allowed outside it, $m + 2$ guesses suffice.
] <thm-trilateration>

From two dimensions on, no strategy does better, even one that tosses coins and need only win with probability 1. The reason is that $m$ guesses give at most $m$ equations, and there are $m + 1$ unknowns: the target and $r$.
So a whole curve of rounds shows the same gaps. In one of them the opponent stands on the target, and the next guess must hit that point exactly. It then loses the rounds close by on the curve.

#theorem[no fewer will do][
  Let $m >= 2$, and let a country of $RR^m$ have an interior point. For every measurable strategy there is a round that, with positive probability, it does not win within $m + 1$ guesses.
] <thm-lower>

#plot("trilateration")[
  Left: @thm-trilateration in the plane. Middle: for a target near a corner of the triangle the equations have a second solution. The bisector of the two solutions parts it from the whole triangle. Right: rounds of @thm-lower that all show the same two gaps.
  A third guess wins a round only inside its red circle, and wins the round with $b = x = x_0$ only at $x_0$.
] <fig-trilateration>

So the minimum is four in the plane, and five in space. The guarantee has a price. Trilateration almost never wins early, so its mean on the square is #estimate(row("trilateration_price", strategy: "Trilateration")), and its guesses lie far abroad.

== Inside a convex country, four <sec-inside>

The four guesses can also stay inside a convex country. That takes a second idea: we need only the target's bearing, and not its distance.
Stand at a guess that showed the gap $f$, so that the target is $f + r$ away. A step of length $f$ along the bearing ends at the distance $r$ from the target, and so wins by a tie. To _try_ a bearing is to make that step.
Three improving guesses leave at most two bearings, which are mirror images (@sec-bearing).

The strategy InsideFour opens at a far corner of the country, from where all of it lies ahead. Short steps are then sure to improve (@fig-inside).
The improvement from the first step nearly gives the angle to the target, but not whether it is to the left or the right. The second step turns just enough to tell the side. The fourth guess tries the bearing on that side. @sec-proof-inside gives the lengths and angles.

#plot("inside_four")[A round of InsideFour. Yellow is where the target, the star, can still be, with each gap blurred a little. The newest guess is red, and the blue arc has the radius of the first gap. The dotted circle passes through the opponent's guess.] <fig-inside>

#theorem[four guesses from inside][
  In a compact convex country of the plane with an interior point, and with exact gaps, InsideFour wins every round within four guesses, all of them in the country. By @thm-lower no strategy needs fewer.
] <thm-inside>

Convexity is needed only near the opening, so four guesses also suffice from inside a ring, an L, and any country with a smooth border (see the end of @sec-proof-inside). But they do not suffice in all countries, as lakes can block every step inwards.

#theorem[a country that needs five][
  From a regular hexagon remove six small lakes: at each corner, an open equilateral triangle with a vertex there, which leaves $30 degree$ of land on either side. If all guesses must lie in what remains, no measurable strategy wins every round within four, even with probability 1.
] <thm-lakes>

== On the sphere, six <sec-earth>

GeoGuessr measures great circles on a sphere. If the country is small enough, the guesses of Trilateration can still surround it.

#theorem[four guesses on the Earth][
  If the country lies in a cap, which is a disc on the sphere, of radius $theta <= 28 degree$, then with exact gaps Trilateration wins within 4 guesses.
] <thm-cap>

#let large = select("earth_countries", guarantee: 8).map(r => if r.country.starts-with(regex("Neth|United")) { "the " } + r.country)
Of the #rows("earth_countries").len() countries and territories of #cite(<naturalearth>, form: "prose"), only #large.join(", ", last: " and ") are too large for this theorem, counting their overseas parts.

The whole sphere has no outside and no corner, so no second guess is sure to improve. The idea of our strategy SphereSix is that a miss is not wasted (@fig-six). It opens anywhere, and probes with short steps.
If the first or second probe improves, it soon has three improving guesses, and can afford to try both mirror images. If both miss, the target lies in a narrow wedge. Two steps beside that wedge are sure to improve, and the wedge rules out the mirror image. @sec-proof-six gives the steps.

#plot("sphere_six")[
  SphereSix when both probes miss, on a map of the whole sphere about the opening, and then magnified. Yellow is where the target, the star, can still be, if each gap may err by 6 km. The circle has the radius of the first gap, crosses are misses, and the newest guess is red.
] <fig-six>

#theorem[six guesses on the sphere][
  With exact gaps, SphereSix wins every round on the sphere within six guesses.
] <thm-six>

Five are too few. The second and third guesses each improve for less than half of the bearings, so the target can hide where both miss. The fourth then gives a second equation at best, and as in flat space the fifth cannot win all the rounds that remain.

#theorem[five are too few on the sphere][
  If the country is the whole sphere, no measurable strategy wins every round within five guesses, even with probability 1.
] <thm-not-five>

These proofs are for exact arithmetic. @sec-floats tests the strategies on hard rounds, and says where floating point fails them.
