#import "lib.typ": *

= Rounded gaps <sec-rounding>

A real screen rounds. Let it show each gap to the nearest multiple of a _step_ $s$, while the true gap decides who wins. Each equation then becomes a band.

In a country of infinitely many points, no fixed number $k$ of guesses then wins every round. First take a strategy that tosses no coins. The screen can show it only finitely many sequences of $k$ gaps, so its first $k$ guesses come from a finite set.
With the opponent on the target, they all lose unless the target is in that set.
Coins do not help, though the set then depends on them. Choose $N$ so that, with positive probability, the set has at most $N$ points. Of any $N + 1$ targets, one is then lost with positive probability.

== Guarantees in the plane

A guarantee must therefore depend on the opponent's distance $r$. Let the country be in the plane, and let guesses lie outside it. @sec-proofs-rounding has the proofs.

From far away a circle is nearly straight. So a distant guess in the direction $e$ measures the number $e dot x + r$, to within about a step. We call the range that it leaves a _slab_. Three slabs, from directions $120 degree$ apart, leave a small hexagon of targets. Its middle wins, unless the opponent is nearer still.

#theorem[four guesses, unless the opponent is very near][
  For every $kappa > 0$ there is a strategy that wins within four guesses whenever $r >= 2/3 (1 + kappa) s$.
] <thm-rounded-four>

If that fourth guess loses, the screen may already show 0, and then it never shows anything else. To beat a nearer opponent we must stay away until we are sure.
By moving a distant guess a little, we choose where the screen's number changes, and so can halve a slab (@fig-halving). The strategy Halving halves the three slabs in turn, until their middle is sure to win.
It is told a _floor_ $r_0 > 0$ on the opponent's distance, and plans for $n = max(0, ceil(log_2 (s\/r_0)))$ halvings of each.

#plot("halving")[A round of Halving. The grey hexagon holds the targets that the first three guesses leave, and the orange part those that are left after later ones. A guess wins inside the dotted circle about the target, and the last guess is red.] <fig-halving>

#theorem[a floor gives a logarithm][
  If $r >= r_0$, Halving wins within $4 + 3 n$ guesses, and also within $4 + 3 max(0, ceil(log_2 (2 s\/r)))$. Conversely, let the country hold a disc of diameter $s$, and let $r_0 <= s\/2$. Then a measurable strategy that wins all rounds with $r = r_0$ within $k$ guesses, with probability 1, has $k > 2 log_2 (s\/r_0) - 2$.
] <thm-halving>

So the fewest guesses that always suffice lie between about $2 log_2 (s\/r_0)$ and $3 log_2 (s\/r_0)$.

Why is the floor needed? Each halving guess must come nearer than the last, so Halving has to know how far away to start.
No strategy can do without a floor, since the first gap limits how often the screen can change. The number of guesses then grows at least as a power of $1\/r$.

#theorem[no floor, no logarithm][
  Fix a country with an interior point, a step $s$ and a measurable strategy. There are $c > 0$ and $M$ such that, for every small $r$, some round with the opponent at that distance lasts more than $floor(c r^(-2\/(M + 1)))$ guesses with probability at least $1\/4$.
] <thm-no-floor>

== What rounding costs on the Earth

#let loss(s, step) = estimate(row("earth_rounding", strategy: s, step: step), key: "loss", digits: if s == "Bayes" { 3 } else { 2 })
The mean is more forgiving than the worst case (@fig-rounding). We played #count(rows("earth_rounding").first().games) rounds in Spain, with target and opponent uniform.
A step of 1 km costs Bayes, the strategy of the next section, nothing that we can measure: its mean changes by #loss("Bayes", 1) guesses. With that step Trilateration never took more than #row("earth_rounding", strategy: "Trilateration", step: 1).most guesses.
But ApolloniusSimplex needs #loss("ApolloniusSimplex", 1) more than with exact gaps, since its guesses close in on one spot, and rounding hides their gains.
For Halving on the Earth we have measurements and no proof (@sec-halving-earth). Against opponents with the errors of real players (@sec-priors), it needs about twice as many guesses as Bayes on average (@tab-halving).
#assert(("Spain", "Brazil").all(c => calc.round(float(row("halving_real", country: c, strategy: "Halving").mean) / float(row("halving_real", country: c, strategy: "Bayes").mean)) == 2))
