#import "lib.typ": *

= Proofs for the published strategies <sec-proofs-published>

== Five guesses <sec-proof-five>

Claim 1 of the preprint fails in one case. When $b = x$, and $x$ is a corner of the Voronoi cell of $a_1$, two of the three guesses around $a_1$ only tie with it. But $x$ is then one of three known points, and the bound of seven stands.

The hexagon of Apollonius5 needs the same care (@fig-hexagon). By @eq-step, a step of $f_1$ improves when the target, at the distance $rho >= f_1$, is at an angle $phi$ from it with $cos phi > f_1\/(2 rho)$. In the hexagon $phi <= 60 degree$.
That leaves a tie when $b = x$ lies on one of the two edges at the vertex, so the country must meet those edges at the vertex alone. We put the vertex at a corner of the country's bounding box, where $phi <= 45 degree$.

#plot("figure_3", width: 75%, placement: none)[The opening of Apollonius5. Dashed lines bound the Voronoi cells of $a_1$ and its three neighbours.] <fig-hexagon>

It remains to prove Claim 2 (@fig-crossings), and that the solution is unique.

#plot("figure_2", width: 85%, placement: none)[Claim 2 in three games. The blue circles are $C(a_1, f_1)$ and $C(a_2, f_2)$, and the dotted one passes through the opponent's guess.] <fig-crossings>

#restate(<thm-five>)
#proof(<thm-five>)[
  _A crossing improves._ Scale so that $f_1 = 1$, and write $s = f_2 < 1$. Let $x$ lie at the distance $rho >= s$ from $a_2$, at the angle $phi in [0, pi]$ from the
  direction of $a_1$. Let $a_3$ be the crossing on the side of $x$; its angle $psi$ has $cos psi = s\/2$. It improves exactly when
  $cos(phi - psi) > s t\/2$, where $t = 1\/rho in (0, 1\/s]$. By the law of cosines, $d(a_1, x) = rho + 1 - s$ makes $cos phi$ an affine function
  of $t$. And $cos(phi - psi) = cos phi cos psi + sqrt(1 - cos^2 phi) sin psi$ is concave in $cos phi$, so it is enough to check the two ends.

  At $t = 1\/s$ we have $x = a_3$, and $1 > 1\/2$. At $t = 0$ we have $cos phi = s - 1$, and
  $cos(phi - psi) = sqrt(s (2 - s)) sqrt(1 - s^2\/4) - s (1 - s)\/2 > sqrt(3 s)\/2 - s\/2 > 0$.

  _The solution is unique._ Let $a_3$ be either crossing that improves. The _power_ of a point $y$ to the circle $C(a_i, f_i)$ is $|y - a_i|^2 - f_i^2$, which is negative inside it. Each point on the common chord of the first two circles has the same power to both. That chord has the length
  $2 s sin psi > sqrt(3) s > f_3$. So its end $a_3$ is inside the third circle and its other end is outside, while the common power is 0 at both ends and negative
  between. Hence some point of the open chord has the same negative power to all three circles. Make it the origin, so that
  $|a_i|^2 - f_i^2$ is one negative number for all $i$.

  Subtracting the squared equations then leaves two homogeneous linear equations in $(x, r)$,
  independent as the three guesses are not collinear: $0 < cos psi < 1\/2$ puts $a_3$ off the line $a_1 a_2$. So every solution is $mu (x, r)$ for a root $mu$ of
  $q(mu) = |mu x - a_1|^2 - (f_1 + mu r)^2$. Now $q(0) < 0$. And the leading coefficient $|x|^2 - r^2$ is positive, as the origin is inside a disc
  that $C(x, r)$ touches from outside. So the root other than 1 is negative. If $r > 0$ it gives a negative radius. If $r = 0$ it gives a second point
  on all three circles, which only collinear centres allow.
]

== Random

#restate(<thm-random>)
#proof(<thm-random>)[
  Given the target, the opponent's guess and the first $k$ of Random are independent and alike, and ties have probability 0. So each of the $k + 1$ is the nearest with the same
  probability. The mean is the sum of $1\/(k+1)$ over all $k >= 0$.
]

== A ninth guess on the sphere <sec-ninth>

On the sphere the published strategy plays any first guess, then up to three points evenly spaced on the circle of radius $f$ about the best guess, the same once more, and then the solution of Apollonius' problem. It rests on Claims 1 and 3 holding there.

Claim 1 does hold. A point of that circle, at the angle $phi$ from the direction of a target $rho >= f$ away, improves exactly when $cos phi > tan(f\/2) cot rho$. The right side is at most
$(1 - tan^2(f\/2))\/2 < 1\/2$, and one of the three points has $cos phi >= 1\/2$. Even the tie that the plane allows when $b = x$ cannot occur.

Claim 3, that the solution is unique, does not hold. A circle that encloses the three discs in the plane bounds a second tangent disc on the sphere, on its far side. The country usually rules that one out, but two near solutions can both remain.

Here is an example. Open at 37° N, 4° W in Spain, and let the last vertex of each triangle point north. Put the target at 41.5° N and either 4.7° or 3.3° W, with the opponent 0.9° to its north.
By symmetry the two rounds show the same seven gaps, and in both only the last vertex of each triangle improves. Each target is farther from the other than from its opponent. So whichever solution is played eighth, one round needs a ninth guess.

== The simplex strategy

Over the $m + 1$ directions $e$ of a regular simplex, the largest $u dot e$ is at least $1\/m$, the simplex's inradius. It is no more than that when $u$ points away from a vertex.
By @eq-step, a step of $h = f$ can therefore miss at every vertex once $m >= 3$. ApolloniusSimplex takes $h = f\/m$.

#restate(<thm-simplex>)
#proof(<thm-simplex>)[
  _Each simplex improves._ In flat space some vertex has $u dot e >= 1\/m > h\/(2 rho)$, and improves. It is not the skipped one. The skipped vertex points at the previous best guess, which had a gap $f'$ and is
  $h' = f'\/m$ away, so that $rho >= f >= f' - h' = (m - 1) h'$. That guess is farther from the target, so by @eq-step its direction has
  $u dot e < h'\/(2 rho) <= 1\/(2 (m - 1)) <= 1\/m$.

  On the unit sphere the law of cosines turns the right side of @eq-step into $tan(h\/2) cot rho$. If $rho < pi\/2$, that is at most $h\/(2 rho)$, since $h\/2 <= rho$ and $tan(t)\/t$ rises. If
  $pi\/2 <= rho < pi$, it is at most 0. The same holds for $h'$, so both conclusions stand. If $rho = pi$, every step improves.

  _The improving guesses are independent._ Suppose that the first $j + 1$ of them span a flat of dimension $j$, or on the sphere a great $j$-sphere, where $1 <= j < m$. At the last of them let $w$ be the direction of
  the one before. Each vertex tried has the direction $-w\/m + sqrt(1 - 1\/m^2) thin v$, where $v$ is uniform among the unit vectors perpendicular to $w$. It stays in the flat only if $v$ lies in a given subspace
  with $j - 1$ of those $m - 1$ dimensions. That is a null set, and an empty one if $j = 1$. There are finitely many vertices, and a finite union of null sets is null. So the $m + 1$ improving guesses $a_i$ are almost surely
  affinely independent, or on the sphere linearly independent, and surely so if $m = 2$.

  _They leave at most two points._ In flat space, subtracting the squared equations from one another then gives $x = p + r q$ for fixed vectors $p$ and $q$. So $r$ is a root of $|p + r q - a_i|^2 - (f_i + r)^2$, which is
  the same polynomial for all $i$, of degree at most 2. If it vanished identically, putting $r = -f_i$ would give $a_i = p - f_i q$ for every $i$, and the guesses would be collinear.

  On the sphere the equations $a_i dot x = cos(f_i + r)$ are linear in $x$, $cos r$ and $sin r$, and give $x = p cos r + q sin r$. So $|x|^2 - 1$ is a quadratic form in $(cos r, sin r)$. If it vanished identically, then at
  $r = -f_i$ the unit vector $x$ would have $a_i dot x = 1$, and every $a_i$ would lie in the plane of $p$ and $q$. So it vanishes on at most two lines, and for at most two $r$ in $[0, pi)$.

  _The count._ The opening, the first simplex, the other $m - 1$ and the two points thus cost at most $1 + (m + 1) + (m - 1) m + 2$ guesses.
]

= Proofs for exact gaps <sec-proofs-exact>

== Flat space

#restate(<thm-trilateration>)
#proof(<thm-trilateration>)[
  _Every guess improves._ Let the country lie in the ball of radius $R$ about the origin, and let $e_0, dots, e_m$ point at the vertices of a regular simplex. Guess $a_k = R_k e_k$ for $k = 0, dots, m$, where
  $R_m >= m R$ and $R_(k-1) > R_k + 2 R$. As $d(a_k, x)$ is within $R$ of $R_k$, each guess improves, and we learn $d(a_k, x) - r$ for every $k$.

  _The guesses surround the country._ The $e_k$ sum to 0, so
  $sum_k a_k \/ R_k = 0$, and the origin is in the convex hull of the guesses. So is each point $m R e_k$, which lies between the origin and $a_k$. Those points span a regular simplex of inradius $R$, so the hull
  holds the ball, and so the country.

  _One solution is in the country._ Suppose that two points $x != x'$ fit these gaps, with $r <= r'$. Then $d(a_k, x) <= d(a_k, x')$ for every $k$. The points that are at least as near to $x$ as to $x'$ form a half-space. It
  holds every guess, and so their hull, but not $x'$. So $x'$ is not in the country. The target is therefore the one solution with the least $r$, and we guess it.
]

#restate(<thm-lower>)
#proof(<thm-lower>)[
  We draw the round at random, show that the rounds with $r = 0$ force the last guess, and find other rounds that this guess loses.

  _The rounds._ Draw $x$ uniformly from an open ball $U$ well inside the country, and put $b$ at the distance $r$ from it in a fixed direction, where $r$ is 0 or one of the small numbers $1\/n$. Suppose that a strategy wins every round within $m + 1$ guesses,
  with probability 1. By Fubini's theorem we can fix its coins so that, for each of these countably many $r$, it wins for almost every $x$. We even tell it $y_k = d(a_k, x) - r$ after every guess, improving or not.
  Let $A_k$ be the affine hull of the first $k$ guesses.

  _What the player knows._ Fix $r$. Given $y_1, dots, y_k$, the points that fit form a sphere $S_k$ about $A_k$, of dimension $m - 1 - dim A_k$, and the target is uniform on its part in $U$. This follows by induction and symmetry, as the next guess is then fixed. If that
  guess is in $A_k$, it tells nothing. Otherwise its squared distance is an affine function on $S_k$, and not constant. While $S_k$ has a dimension of at least 1, $y_(k+1)$ therefore has a conditional density, which is positive at
  each value taken at a point of $U$ off $A_(k+1)$.

  Call $y = (y_1, dots, y_m)$ _regular for $r$_ if its guesses are affinely independent, and it is shown by some $x$ in $U$ off $A_m$. Multiplying the
  conditional densities shows that, where the guesses are independent, $y$ has a density that is positive at every regular $y$.

  _The last guess is forced._ Let $r = 0$, so that only a guess on the target wins. No guess does so, almost surely, while $S_k$ has a dimension of at least 1. So the first $m$ guesses are almost surely independent and all lose, and
  $S_m$ is a pair of mirror images. The $y$ that are regular for 0 thus have positive measure. If both images were in $U$, they would be equally likely, and one guess could not win both rounds. So for almost every such $y$, just one image $x_0$ is in $U$, and guess $m + 1$ is $x_0$.

  _It loses other rounds._ For such a $y$, the unit vectors $u_i$ from the $a_i$ towards $x_0$ are linearly independent. They are the gradients of the distances $d(a_i, dot)$, so by the inverse function theorem there
  is, for every small $r > 0$, a point $x$ in $U$ off $A_m$ with $d(a_i, x) = y_i + r$ for all $i$. By the triangle inequality
  $d(x_0, x) >= r$, and equality would need $x - x_0 = r u_i$ for every $i$, which two independent vectors forbid. So all $m + 1$ guesses lose that round.

  Every such $y$ has some $r = 1\/n$ that is small enough, so one $r$ serves a set of $y$ of
  positive measure. These are regular for $r$, and given $y$ the target is that $x$ with probability at least $1\/2$. So for this $r$ the strategy fails with positive probability, a contradiction.
]

== A cap of the sphere

The proof of @thm-trilateration serves on a sphere too, with hemispheres for half-spaces, whenever its guesses can surround the country.

#restate(<thm-cap>)
#proof(<thm-cap>)[
  _The guesses._ Trilateration guesses at bearings 120° apart from the cap's centre, at the distances $R_2 = min(2.2 theta, 89.5 degree - 2.02 theta)$, $R_1 = R_2 + 2.02 theta$ and $R_0 = R_1 + 2.02 theta$. Taken from
  the farthest, each improves. By the proof of @thm-trilateration it remains to show that their triangle holds the cap.

  _The triangle holds the centre._ Put $c_k = cot R_k$. As $R_1 <= 89.5 degree$, we have $0 < c_1 < c_2$. The farthest guess may lie beyond the equator of the centre, and then $c_0 < 0$; but $R_0 + R_2 = 2 R_1 < 180 degree$, so
  $|c_0| < c_2$ either way. With the centre at $(0, 0, 1)$, guess $k$ lies along the vector $v_k = (e_k, c_k)$, where $e_k$ is the unit vector of its bearing. These sum to $(0, 0, c_0 + c_1 + c_2)$, a
  positive multiple of the centre, which therefore lies inside the triangle.

  _Its sides stay outside the cap._ The side through guesses $i$ and $j$ has the normal $v_i times v_j$. Its vertical part has the length $sin 120 degree$, and its horizontal part the length $|c_j e_i - c_i e_j|$. Their ratio is
  the tangent of the distance $h$ at which that side passes the centre, so
  $ cot^2 h = 4/3 (c_i^2 + c_i c_j + c_j^2). $
  We need $cot h < cot theta$. If $R_2 = 2.2 theta$, then $cot h <= 2 c_2 < 2 cot 2 theta < cot theta$. Otherwise $R_1 = 89.5 degree$ and $c_0 < 0$. For the two sides through guess 0 the middle term is then
  negative, and the bracket is at most $c_2^2$; for the third it is less than $(c_1 + c_2)^2$. So $cot h < 2/sqrt(3) (c_1 + c_2)$. That rises with $theta$ while $cot theta$ falls, and at $theta = 28 degree$ the
  two are #num(2 / calc.sqrt(3) * (1 / calc.tan(89.5deg) + 1 / calc.tan(89.5deg - 2.02 * 28deg)), digits: 3) and #num(1 / calc.tan(28deg), digits: 3).
]

== Two bearings <sec-bearing>

Stand at a guess $a$ that showed the gap $f$. The target lies at the distance $rho = f + r$, on the bearing $u$. As we saw in @sec-inside, it is enough to find $u$.

Let another guess lie at the distance $k$ from $a$ in the direction $e$; in the rest of @sec-proofs-exact, $k$ is such a length and not a count. Let that guess be nearer to the target by $delta$, which may be negative. We know $delta$ if both guesses improved. The law of cosines gives
$ u dot v = c + q t, $ <eq-bearing>
where in the plane $v = k e$, $c = delta$, $q = (k^2 - delta^2)\/2$ and $t = 1\/rho$. On the unit sphere, unless the target is the antipode of $a$, it holds with $v = e sin k$, $c = sin delta$, $q = cos delta - cos k$ and $t = cot rho$. In both, $q >= 0$, with equality
only if $u = plus.minus e$. Two such guesses let us eliminate $t$:
$ u dot w = q_2 c_1 - q_1 c_2, quad "where" w = q_2 v_1 - q_1 v_2. $ <eq-mirror>
If $w != 0$, this leaves at most two bearings, which are mirror images in the line of $w$.

== Six guesses on the sphere <sec-proof-six>

Open anywhere, with the gap $f$, and let $F = sin min(f, pi\/2)$. Look straight down on the opening, and name a guess in the near hemisphere by the point $z$ of the plane such that it appears at $F z$. Write $arrow(h)(theta)$ for the vector of length $h = 1\/6$ at
the angle $theta$, and put $p_1 = arrow(h)(0 degree)$, $p_2 = arrow(h)(120 degree)$ and $p_3 = arrow(h)(200 degree)$. The strategy SphereSix plays $p_1$, and then one of three lines.

/ A: If $p_1$ improves, it plays $p_1 + arrow(h)(60 degree)$, and if that misses, $p_1 + arrow(h)(-60 degree)$. Then it tries both bearings of @eq-mirror.
/ B: If $p_1$ misses, it plays $p_2$. If that improves, it plays $2 p_2 - p_1$, and then tries both bearings.
/ C: If both miss, it plays $p_3$ and $2 p_3$, and then tries the one bearing that lies between $200 degree$ and $380 degree$.

@fig-six shows line C.

#restate(<thm-six>)
#proof(<thm-six>)[
  Each line has at most six guesses, with the opening. We show that it finds two improving guesses after the opening, and that these give the bearing. The cosine of the distance from the guess $z$ to the target is
  $ N(z) = F sin rho thin (u dot z) + cos rho sqrt(1 - F^2 |z|^2). $

  _A target with $rho < pi\/2$._ Then $F = sin f$. For $|z| <= |z'| <= 1$, both square roots are at least $cos f$, and $F cot rho <= cos f$. So $N(z') - N(z)$ is a positive multiple of
  $u dot (z' - z) - lambda (|z'|^2 - |z|^2)$, for some $lambda$ in $(0, 1\/2]$. Hence a guess $p_i$ that improves on the opening is less than $90 degree$ from $u$. One that does not has a cosine of at most $h\/2$ with $u$, and is more than $85 degree$ from it.

  - In line A, one of the two steps from $p_1$ is thus within $60 degree$ of $u$. It has $u dot (z' - z) >= h\/2$, while $(|z'|^2 - |z|^2)\/2 = h^2$, so it improves.
  - In line B, $u$ lies between $85 degree$ and $210 degree$. The step from $p_2$ has the length $sqrt(3) h$ and the angle $150 degree$, and it improves because $sqrt(3) h cos 65 degree > 3 h^2$.
  - In line C, $u$ lies between $205 degree$ and $275 degree$. Both steps improve, because $h cos 75 degree > 3 h^2\/2$.

  _A target with $rho >= pi\/2$._ Now $N$ is convex.

  - In line A, $p_1$ is the centroid of 0 and the two guesses that may follow, and $N(0) < N(p_1)$, so one of those two beats $p_1$.
  - In line B, $p_2$ is the midpoint of $p_1$ and the next guess, and $N(p_1) <= N(0) < N(p_2)$, so that guess beats $p_2$.
  - In line C the target is not the antipode, where $p_1$ would improve, and the misses give $u dot p_1 <= 0$ and $u dot p_2 <= 0$. So $u$ lies between $210 degree$ and $270 degree$. Then $u dot p_3 > 0$, and $N$ rises all along the ray through $p_3$.

  _The bearing._ If the target is the antipode of the opening, every bearing wins. Otherwise apply @eq-mirror at the opening. In lines A and B the vectors $v_1$ and $v_2$ are independent. So $u$ is not parallel to both, $q_1$ and $q_2$ are not both 0, and $w != 0$.

  In line C, $v_1$ and $v_2$ have one direction $e$, and $u != plus.minus e$, so that $q_1, q_2 > 0$. If $w$ were 0, the two cases of @eq-bearing would be multiples of one equation in $u dot e$ and $t$. Putting $u dot e = 1$ in either gives $t = cot((k + delta)\/2)$. But the second guess has both the larger $k$ and the
  larger $delta$, so these values differ. Thus $w != 0$, and the two bearings are mirror images in the line of $e$. We saw that $u$ lies between $205 degree$ and $275 degree$, which tells them apart.
]

The part for $rho < pi\/2$ also holds in the plane, with $F = f$ and $lambda = f\/(2 rho)$, so six guesses suffice there from any opening.

== Hiding places

Two lower bounds share one argument. Let the target hide where the early guesses miss. One more guess then leaves at best a curve of rounds, and no single guess wins them all.

Fix a strategy's coins, and so its opening $a_1$, and fix a gap $f$, with $f < pi\/2$ on the sphere. Let
$a_2, dots, a_j$ be the guesses that follow while the gap stays at $f$. A _hiding place_ for these $j$ guesses is an open arc of $C(a_1, f)$ in the interior of the country, such that each of $a_2, dots, a_j$ is either $a_1$ again, or strictly farther than $a_1$ from every point of the arc.

#theorem[after a hiding place, two guesses are too few][
  In the plane or on the sphere, suppose that a measurable strategy, however its coins fall, has a hiding place for its first $j$ guesses for every $f$ below some bound, which may depend on the coins. Then there is a round that, with positive probability, it does not win within $j + 2$ guesses.
] <thm-hiding>

#proof(<thm-hiding>)[
  _The rounds._ Suppose that it wins every round within $j + 2$ guesses with probability 1. As in @thm-lower, let $r$ be 0 or one of the small numbers $1\/n$, and fix the coins so that for each such $r$ it wins for almost every $x$ that is farther than $r$ from the border. This fixes $a_1$. By Fubini's theorem in polar coordinates, we can
  choose a small $f$ such that, for each $r$, it wins for almost every bearing of such a target at the distance $f + r$ from $a_1$.

  _If the next guess misses._ All rounds with $r = 0$ on the hiding place show the gap $f$ for $j$ guesses, so they share one next guess $a$. If $a$ misses on some arc of them, these share the guess after it too. But with $r = 0$ a guess wins for one target only, so almost all of them are lost.

  _If it improves._ Otherwise $a$ improves for one of them, and so on an open arc. Then $a$ is neither $a_1$ nor its antipode, and one line or great circle passes through both. It meets $C(a_1, f)$ twice, so that arc holds a closed arc $Gamma$, of positive length, that avoids it.

  Take $x_0$ in $Gamma$. At $x_0$ the gradients of the distances from $a_1$ and $a$ are independent. So for small $r$ there is a point $x_r$ near $x_0$ that is
  farther by $r$ from both. By the inverse function theorem, one small $r = 1\/n$ serves for all of $Gamma$, and the bearing of $x_r$ is a smooth function of that of $x_0$, with a derivative near 1. For $r$ small enough the guesses $a_2, dots, a_j$ miss $x_r$ as well.

  So the rounds $(x_0, 0)$ and $(x_r, r)$ show the same $j + 1$
  positive gaps, and for almost every $x_0$ the strategy wins both. Its last guess must then be $x_0$, and $d(x_0, x_r) <= r$. By the triangle inequality, that puts $x_0$ on a shortest path to $x_r$ from $a_1$, and on one from $a$. So $a_1$, $a$ and $x_0$ are on one line or great circle, which we excluded.
]

#restate(<thm-not-five>)
#proof(<thm-not-five>)[
  Let $f < pi\/2$. A guess at the distance $k > 0$ from $a_1$ is at least as near as $a_1$ to those points of $C(a_1, f)$ whose bearing $u$ has $u dot e >= tan(k\/2) cot f > 0$. They form a closed arc of less than half the circle, or there are none. So the arcs
  of $a_2$ and $a_3$ leave an open arc uncovered, which is a hiding place for three guesses. Apply @thm-hiding.
]

#plot("inside_lakes", width: 50%)[The country of @thm-lakes, with its lakes in blue, and one corner enlarged. After an opening at that corner, a guess improves for a star if it lies in the circle about it. The guesses that do so for both stars, in dark blue, are all in the lake.] <fig-lakes>

#block(sticky: true)[The second lower bound is for the country of @fig-lakes.]

#restate(<thm-lakes>)
#proof(<thm-lakes>)[
  By @thm-hiding it is enough to find a hiding place for two guesses, for every small $f$. If $a_2$ is $a_1$ again, any arc in the interior will do. If $a_1$ is not a corner of the hexagon, the country holds a half-disc about it, of a radius above $f$. One of the two ends of its half-circle of radius $f$ is strictly farther from $a_2$
  than from $a_1$, and so is an arc next to that end.

  If $a_1$ is a corner, take the two points at the distance $f$ along its edges, which are $120 degree$ apart. A point other than $a_1$ that is within $f$ of both is less than $90 degree$ from each edge, and within $2 f$ of $a_1$. So it is in the lake, and is not $a_2$. Again one of the two points is strictly farther from $a_2$, and so is an arc of land next to it.
]

== Four guesses inside a convex country <sec-proof-inside>

Let the country be compact and convex, and hold the disc of radius $iota > 0$ about some point $o$. The strategy InsideFour plays as follows.

+ It opens at a point $a_1$ of the country that is farthest from $o$, at the distance $R$, and sees the gap $f$. Let $e$ point from $a_1$ to $o$. Let $mu$, with $0 < mu <= 1$, be a lower bound on $u dot e$ over all targets at least $f$ from $a_1$. The country lies within $R$ of $o$, so $u dot e >= rho\/(2 R)$, and $mu = f\/(2 R)$ will
  always do. In a polygon the least such cosine over the other vertices will do too; for the square about its centre that is $1\/sqrt(2)$.
+ It steps $h = mu f\/5$ along $e$, to $a_2$, and writes the improvement as $h cos theta$.
+ It turns left by $alpha = (mu\/2) sin theta$, steps $k$, to $a_3$, and writes the improvement as $k cos eta$. Here $k = h$ if $alpha <= iota\/R$, and otherwise $k = h iota\/(alpha R)$.
+ From $a_2$ it steps the length of that guess's gap along one of the two bearings of @eq-mirror: the left one if $eta < theta + alpha\/2$, and otherwise the right one. If $theta = 0$, it steps along $e$.

#restate(<thm-inside>)
#proof(<thm-inside>)[
  _The guesses are inside._ As $f <= 2 R$, we have $h + k < R$. By convexity the country holds the disc of radius $h iota\/R$ about each point between $a_2$ and $o$. And $a_3$ is $k sin alpha <= h iota\/R$ from one of those points. We will see that the last guess lies between $a_2$ and the target.

  _Both steps improve._ Let $rho_i$ be the target's distance from $a_i$. As $k <= h <= f\/5$, we have $rho_1 >= f$, $rho_2 >= 4 f\/5$ and $rho_3 >= 3 f\/5$. The first step improves by @eq-step, since $mu > h\/(2 f)$; so $theta < pi\/2$. Let $psi$ be the angle from $e$ to the bearing at $a_2$, positive to the left. Then
  $rho_2 cos psi >= mu rho_1 - h$, so $cos psi > 4 mu\/5$. The second step makes an angle of at most $|psi| + alpha$ with that bearing, and its cosine is at least $cos psi - alpha > 3 mu\/10$. That is more than $k\/(2 rho_2) <= mu\/8$, so it improves too.

  _What a step shows._ Let a step of length $k$ make the angle $beta$ with the bearing at its start, and $beta'$ at its end, where the target is $rho'$ away. Along the step the distance is convex, with the slope $-cos beta$ at first and $-cos beta'$ at last. So if the improvement is $k cos eta$, then
  $beta <= eta <= beta'$. The _parallax_ $beta' - beta$ is the angle that the step subtends at the target, and its sine is $(k\/rho') sin beta$. Our steps are shorter than the distances to the target, so their parallaxes are acute.

  For the first step this gives $theta <= |psi| <= theta + omega_1$, where the parallax $omega_1$ has $sin omega_1 <= (mu\/4) sin theta = alpha\/2$. If $theta = 0$, then $psi = 0$, and the last guess wins. So let $theta > 0$, and note that $0 < alpha < theta$ and $alpha <= 1\/2$. An acute angle whose sine is at most $1\/3$ is at most 1.02 times its sine.

  _The side._ If the target is on the right, the second step has $beta = |psi| + alpha$, and so $eta >= theta + alpha$. If it is on the left, then $beta = psi - alpha$ lies between 0 and $theta - alpha + omega_1 < theta$. The parallax $omega_2$ of that step thus has $sin omega_2 <= (mu\/3) sin theta = 2 alpha\/3$, and
  $eta <= theta - alpha + omega_1 + omega_2 < theta + alpha\/2$. So the test in step 4 tells the side.

  _The bearing._ Apply @eq-mirror at $a_2$, with $v_1 = -h e$ leading back to $a_1$, and $v_2$ to $a_3$. As $theta > 0$, we have $q_1 > 0$. So $-w = q_2 h e + q_1 v_2$ is not 0, and points at an angle $gamma$ from $e$ with $0 <= gamma <= alpha$. The two bearings are at the angles
  $gamma plus.minus zeta$, for a known $zeta$ in $[0, pi]$. A target on the left has $psi >= theta > gamma$, and so $psi = gamma + zeta$. One on the right has $psi < gamma$, and so $psi = gamma - zeta$.
]

Convexity is needed only near the opening. Suppose that a compact country lies in a disc with $a_1$ on its rim, and holds a small sector at $a_1$ whose middle line points at the disc's centre. The proof allows any shorter steps with $k <= h$, so they can stay in the sector. The last guess is then the target itself,
whose distance follows from @eq-bearing. (If $theta = 0$, the bearing is known, and a short second step a little off the line gives the distance.)

= Proofs for rounded gaps <sec-proofs-rounding>

Here the country is in the plane, within $R$ of the origin, and guesses may lie outside it.

== Three slabs

Let $e_1$, $e_2$ and $e_3$ be unit vectors $120 degree$ apart, and put $z_i = e_i dot x + r$. Then $x = 2/3 sum z_i e_i$ and $r = 1/3 sum z_i$. Suppose that we know each $z_i$ to lie in an interval, its _slab_, no wider than $w$. Putting the middles of the slabs into these formulas gives estimates $hat(x)$ and $hat(r)$, with
$ |x - hat(x)| <= 2 w\/3 quad "and" quad |r - hat(r)| <= w\/2. $ <eq-slabs>
To see the first, note that it is convex in the errors of the $z_i$, and so is largest when each is $plus.minus w\/2$; and $|plus.minus e_1 plus.minus e_2 plus.minus e_3|$ is 0 or 2.

A distant guess measures one $z_i$. If the target is within $beta$ of a point $y$, and $L > beta$, then by Pythagoras the guess $a = y + L e_i$ has
$ d(a, x) - r = e_i dot a - z_i + E, quad "where" 0 <= E <= beta^2 / (2 (L - beta)). $ <eq-far>

#restate(<thm-rounded-four>)
#proof(<thm-rounded-four>)[
  Guess $L_i e_i$ for $i = 1, 2, 3$, where $L_3 >= R + R^2\/(2 kappa s)$ and $L_(i-1) > L_i + 2 R$. Each guess improves, so the screen shows the left side of @eq-far to within $s\/2$, and $E <= kappa s$. That gives three slabs of width $(1 + kappa) s$. Guess $hat(x)$, and apply @eq-slabs.
]

== Halving

Halving is told the floor $r_0$, and puts $n = max(0, ceil(log_2 (s\/r_0)))$. It opens with the three guesses of the last proof, with $kappa = 1\/100$ and with $L_3 >= R + (30 + 9 n) s$ too. Then it repeats these steps.

+ It finds the largest $|x - hat(x)|$ that the slabs allow, which is at most $2 w\/3$ if the widest has the width $w$.
+ If that is at most the larger of $r_0$ and the least $r$ that they allow, it guesses $hat(x)$.
+ If not, it takes the next $i$ in rotation and guesses $hat(x) + L e_i$. For the $j$th such guess, $L$ is the least number from $(30 + 9 n - 3 j) s$ on for which $L - hat(r)$ lies halfway between two multiples of $s$.
+ It drops the part of slab $i$ that the gap rules out.

#restate(<thm-halving>)
#proof(<thm-halving>)[
  _Every guess improves._ Slabs only lose parts, so $hat(x)$ is always within $0.68 s$ of the target. While $j <= 3 n$, the $j$th halving guess is therefore between $(29.3 + 9 n - 3 j) s$ and $(31.7 + 9 n - 3 j) s$ from it. The third guess of the opening was at least $(30 + 9 n) s$ away, so every guess improves.

  _Each guess nearly halves a slab._ Let $hat(z)$ be the middle of slab $i$, so that $hat(z) = e_i dot hat(x) + hat(r)$. By @eq-far the true gap is $(L - hat(r)) - (z_i - E - hat(z))$. The screen's number changes just at $L - hat(r)$, so it tells whether $z_i - E$ is at least $hat(z)$ or at most $hat(z)$. If no slab was wider than $w$, then $beta = 2 w\/3$ and $L >= 30 s$ give $E <= w^2\/(100 s)$,
  and the new slab is no wider than $w\/2 + w^2\/(100 s)$. So after $l$ rotations no slab is wider than $w_l$, where $w_0 = 1.01 s$ and
  $ 1/w_(l+1) = 2/w_l dot 1/(1 + w_l\/(50 s)) >= 2/w_l - 1/(25 s). $
  Hence $1\/w_l - 1\/(25 s)$ at least doubles each time, and $w_l < 2^(-l) s\/0.95$.

  _Halving stops in time._ After $n$ rotations, $2 w_n\/3 < r_0$, so Halving guesses $hat(x)$ by then. It does so too once $2^l >= 2 s\/r$, as the slabs then allow no $r$ below $r - w_l > 2 w_l\/3$. Whenever it does, the guess is within $r$ of the target.

  _The converse._ Let $x$ be uniform in the open disc, and put the opponent in the disc at the distance $r_0$ from it. Fix the coins so that the strategy wins for almost every $x$. For given guesses, the true gaps of any two of these rounds differ by less than $s$, so the screen can show at most two numbers next. The first $k$
  guesses thus come from a set of at most $2^k - 1$ points. Each wins for targets of area at most $pi r_0^2$, and so $2^k pi r_0^2 > pi s^2\/4$.
]

#restate(<thm-no-floor>)
#proof(<thm-no-floor>)[
  Choose a whole number $M$ so large that, with probability at least $1\/2$, the first guess is within $M s$ of every point of the country. Fix coins for which it is. Until the round is won, the screen then shows one of $0, s, dots, M s$, and never rises. So there are at most $binom(M + j, j)$ sequences of $j$ gaps, and the first $k$ guesses come from a set of at most
  $ sum_(j < k) binom(M + j, j) = binom(M + k, M + 1) <= k^(M + 1) $
  points. Let $x$ be uniform in a disc of radius $beta > r$ inside the country, with the opponent in the disc at the distance $r$. Those points win with probability at most $k^(M + 1) r^2\/beta^2$, which is at most $1\/2$ if $k <= c r^(-2\/(M + 1))$, where $c^(M + 1) = beta^2\/2$. So at least a quarter of all pairs of coins and targets last longer, and some target does as badly as this average.
]

= Proofs for the mean and for taking turns <sec-proofs-turns>

== The mean <sec-proof-mean>

#restate(<thm-mean>)
#proof(<thm-mean>)[
  The mean is at least 1 plus the chance that the first guess loses. A guess outside the square does no better than its nearest point inside. A guess $a$ inside loses when $b$ falls in the disc about $x$ that reaches to $a$.
  If $a$ is within $s$ of $a_0$ and $x$ within $t$ of $x_0$, that disc holds the one of radius $d(a_0, x_0) - s - 2 t$ about $x_0$.
  The rest is by computer. Summing the areas of such discs within the square, over a grid of $x_0$, bounds the chance from below for a whole box of guesses $a$. We do so for boxes that cover the square, and take the least.
  The sums are in floating point, and we round the result down by far more than their error. No second program has checked them.
]

== Taking turns

#restate(<thm-secret>)
#proof(<thm-secret>)[
  _A secret distance tells almost nothing._ Let a player guess along a fixed ray from the centre, at a distance that is uniform on a range of length $S$ outside the square. The opponent learns its own improvements, and one more number for each such guess: how much farther from the target that guess is
  than the opponent's first one. For a target at the centre, this number is uniform on a range of length $S$. Moving the target changes it by at most $w = sqrt(2)$, and it still rises with the secret distance, at a rate of at most 1. So its law is within $2 w\/S$, in total variation, of its law for a
  target at the centre, which tells nothing. Against three such guesses or fewer, the opponent's first three therefore hit with a chance of at most $p + 6 w\/S$.

  _The two strategies._ A plays the guesses of @thm-trilateration in this way, with $S$ large, and with ranges so far apart that each guess improves. It hits with its fourth guess, and so wins unless B hits within three.

  B plays two secret guesses, far to the left and then less far to the right, which give the target's first coordinate as closely as it likes. As the tolerance is above $1\/18$, nine discs of that radius
  cover a thin strip about the line with that coordinate. B guesses the centre of one at random. Unless A has hit in its first three guesses, B then wins with a chance of at least $1\/9$.
]

#restate(<thm-lone-hit>)
#proof(<thm-lone-hit>)[
  Fix the player's coins. The first guess shows nothing, so $a_1$ and $a_2$ are fixed points, and so is the third guess after a miss. These three hit with a chance of at most $3 pi epsilon^2$.

  It remains to bound the area of the set $H$ of targets for which $a_2$ improves without hitting, and the third guess hits. We cut $H$ into the hyperbolas on which the improvement is constant, bound its length on each, and add up.

  _Coordinates._ Put $a_1$ at $(-c, 0)$ and $a_2$ at $(c, 0)$. The targets that show the improvement $2 c cos theta$, for $0 < theta < pi\/2$, form a _branch_ of a hyperbola, $(X, Y) = (c cosh nu cos theta, c sinh nu sin theta)$. Its two _arms_, $nu > 0$ and $nu < 0$, meet at its vertex. These coordinates are conformal, with the scale
  $J = c sqrt(sinh^2 nu + sin^2 theta) = sqrt(d_1 d_2)$, where $d_i$ is the distance from $a_i$. So the element of area is $J dif sigma dif theta$, where $sigma$ is length along the branch. Both $J$ and $d_2$ grow outwards along each arm. The third guess depends on $theta$ alone, so $H$ meets each branch within one disc of radius $epsilon$.

  _A disc holds little of a branch._ The curvature of a branch is $c^2 sin theta cos theta\/J^3$. As $c sin theta <= J$ and $2 c cos theta = d_1 - d_2$, that is at most $1\/(2 d_2)$.

  Take an arc on which $d_2 >= epsilon$, of a length above $ell = 2 pi epsilon\/3$. It turns through some angle $T < pi$, and needs a length of at least $2 epsilon$ for each radian. Projected on the
  direction halfway between its end tangents, it is longer than $2 epsilon$. For if $T > pi\/3$, the projection is at least $4 epsilon sin(T\/2)$. If not, it is more than $4 epsilon sin(T\/2) + (ell - 2 epsilon T) cos(T\/2)$, which falls to $2 epsilon$ as $T$ rises to $pi\/3$. So no disc of radius $epsilon$ holds both ends of such an arc.

  If the vertex of a branch is at least $epsilon$ from $a_2$, then $H$ therefore meets the branch in a length of at most $ell$. Otherwise the branch lies in $X > c - epsilon$, and $H$ meets each arm in a length of at most $ell$. On an arm that is across the axis from the third guess, it does so within $epsilon$ of the axis. Call these pieces, one for each such branch, $H_2$, and the rest $H_1$.

  _Adding up the branches._ For a compact convex set $K$, let $J_K (theta)$ be the largest $J$ on the part of the upper arm in $K$, or 0 if there is none. It is taken where the arm last leaves $K$. Let $tau$ be the arm's unit tangent there, which points up and to the right, and $n$ the outward normal of $K$. Along the border of $K$ we have
  $J |dif theta| = |tau dot n| dif sigma$, so $integral J_K dif theta$ is at most the integral of $max(tau dot n, 0)$ over that border.

  Let $D$ be the disc of radius $1\/sqrt(2)$ around the square. By symmetry we may take its centre to have $Y >= 0$, so that $D$ also holds the mirror image of every point of the square below the axis. Then $H_1$ has an area of at most $ell integral J_D dif theta$. On the upper right quarter of the circle, $tau dot n <= 1$. On the upper left it is at most
  $n_Y$, on the lower right at most $n_X$, and on the lower left at most 0. So $integral J_D dif theta <= (pi\/2 + 2)\/sqrt(2)$.

  Mirrored into the upper half-plane, $H_2$ lies in a rectangle $K$ with $0 <= Y <= epsilon$, $X >= c - epsilon$ and a length of at most $sqrt(2)$. Arms leave it through the right side, which gives at most $epsilon$, or through the top. The part of the top with $X < c$ gives at most $epsilon$. On the rest, $tau$ bisects the directions from $a_1$ and $a_2$, so that
  $tau dot n <= epsilon\/d_2$, and this gives at most $epsilon "arsinh"(sqrt(2)\/epsilon)$. The area of $H_2$ is at most $ell$ times the sum of the three.
]
