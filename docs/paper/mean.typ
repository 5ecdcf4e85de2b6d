#import "lib.typ": *

= Fewer guesses on average <sec-mean>

== A Bayesian strategy

A player who wants a low mean should weigh every round that still fits its gaps. We call that posterior its _belief_. In the plane a round has three unknowns that matter: the two coordinates of $x$, and $r$.
With $x$ and $b$ uniform, their prior density is proportional to the length of the circle $C(x, r)$ inside the country. An improving guess adds an equation, and a miss an inequality.
The belief is thus a surface, then a curve, then one or two points (@fig-belief). Each round in it is weighted by its prior density, divided by the Jacobian of the equations. So a round counts for more where the gaps change slowly. In simulated games its forecasts come true as often as they say (@fig-calibration).

The strategy Bayes draws weighted points from its belief, and looks two guesses ahead. It prices each candidate guess in three steps, and plays the cheapest.

+ Group the points by the gap that they would show after this guess.
+ For each group, find the best next guess.
+ Charge for the points that both guesses lose, by the number of equations still missing.

#plot("belief")[
  Targets drawn from the belief after one, two and three improving guesses, coloured by the opponent's distance; the star is the true one. In the last panel, from another round, three improving guesses leave two points.
] <fig-belief>

#let bayes = row("bayes", country: "square")
#let alike(h) = row("lower_bound_bayes", horizon: h)
#let within(name, k) = proportion(row("budget", strategy: name, k: k), key: "share", digits: 1)
Over #count(bayes.games) games on the square, Bayes needs #estimate(bayes) guesses. That is #estimate(bayes, key: "saved", ends: "saved_") fewer than MedVorCirApoll on the same rounds.
It does not open at the centre, since a first guess that loses there leaves no hint of a direction. Made to open there, it needs #estimate(row("bayes", country: "square, opening at the centre"), digits: 2). Kept inside the square, it needs #estimate(row("trilateration_price", strategy: "Bayes at home"), digits: 2).

The real game allows only a few guesses, so the chance of winning within a budget matters too (@fig-budget). Within three guesses Bayes wins #within("Bayes", 3) of rounds, and MedVorCirApoll #within("MedVorCirApoll", 3).
Within four Bayes wins #within("Bayes", 4), and Trilateration wins all.

#let savings = rows("earth_atlas_savings")
The lead carries over to real countries that are long, hollow, scattered or huge. Bayes beats MedVorCirApoll in #savings.filter(r => float(r.low) > 0).len() of the #savings.len() that we tried,
by #num(calc.min(..column(savings, "mean"))) to #num(calc.max(..column(savings, "mean"))) guesses (@tab-atlas). @sec-flat-maps measures the cost of playing them on a flat map, and @sec-dimensions compares the strategies in higher dimensions.

#plot("budget")[
  One round on the square, with target and opponent uniform. Left: the chance of winning within each budget, from at least #count(calc.min(..column(rows("budget"), "games"))) games a strategy. Each is good to
  ±#num(100 * calc.max(..rows("budget").map(r => (float(r.high) - float(r.low)) / 2)), digits: 1) points at 95%. Right: each strategy's mean, with its proved worst case or else the longest game seen, on a logarithmic scale.
] <fig-budget>

== How much is left to gain

Suppose that guess $h + 1$ always won. That could only lower a strategy's mean. So the least mean of all strategies in this shortened game, with the _horizon_ $h$, is a lower bound. We can bound it from below only for $h = 1$.

#theorem[a floor on the mean][
  With target and opponent independent and uniform on the unit square, every strategy needs at least #num(alike(1).proved) guesses on average.
] <thm-mean>

The proof is by computer, and bounds the chance that the first guess loses, wherever it is (@sec-proof-mean).

At horizons 2 and 3 we only search, over finitely many guesses and grouped gaps (@fig-opening-values). That gives estimates, and not bounds. At horizon 2 the estimate is #num(alike(2).search, digits: 3), from one search and so without an interval. At horizon 3 we repeated a finer search, and it gives #estimate(row("lower_bound", horizon: 3), key: "finer"). That interval covers the luck of the repeats, and not the guesses that were never tried.
Bayes's own games, cut short in the same way, give #estimate(alike(2), key: "bayes") and #estimate(alike(3), key: "bayes").
So at horizon 3 the search finds nothing better than Bayes. The little that is left of Bayes's mean comes from guesses after the fourth. But the search and Bayes share their look-ahead, and so may share a blind spot.
