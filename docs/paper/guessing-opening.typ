#import "lib.typ": *

#let bayes = row("bayes", country: "square")
#let floor = num(row("lower_bound_bayes", horizon: 1).proved)
#let (value-low, value-high) = ("a", "b").map(seat => num(row("turn_based_bracket", seat: seat).mean, sign: true))
#let countries = rows("earth_countries").len()
#let small-countries = select("earth_countries", guarantee: 4).len()
#let misled = row("real_prices", truth: "real", belief: "paper")
#let royale(strategy) = row("royale_wins", setting: "standard", strategy: strategy, rivals: "Cautious", error: 1)

#abstract[
  In a multiplayer mode of GeoGuessr a player hunts a hidden target. After each guess it learns only the _gap_: how much farther from the target its best guess is than an opponent's.
  We replicate the study that modelled this game, correct several of its statements, and answer its open question: how many guesses always suffice to draw level?
  With exact gaps the answer is $m + 2$ in $m >= 2$ dimensions, if guesses may leave the country that holds the target. In a convex country of the plane it is four even if they may not, and on the whole sphere it is six.
  With rounded gaps no fixed number suffices. In the plane, given a floor on the opponent's distance, the number grows as the logarithm of the rounding step over that floor.
  On average far fewer are needed. With target and opponent uniform on a square, a Bayesian strategy needs #num(bayes.mean) guesses against #num(bayes.rival) for the best published one, and we prove that none needs fewer than #floor.
  When two players take turns on the square, we prove that moving first is an advantage, and estimate its size.
  In our model of the full game on the world map, among seven simulated players who step in random directions, our strategy wins #percent(royale("Veteran").wins) of games, and a rule that fits on a card wins #percent(royale("Card").wins).

  *Keywords.* Search games, multilateration, problem of Apollonius, Bayesian search, replication.
]

= Introduction

GeoGuessr shows its players a street somewhere on the Earth, and each marks on a map where it might be. In one of its multiplayer modes, _Battle Royale_, a player may guess several times.
It is never told its distance from the target, nor where the others have guessed. It sees only a ranking, and how much nearer or farther its two neighbours in the ranking are (@fig-ranking). How many guesses does it take to draw level with the player ahead?

#plot("figure_1", width: 85%, placement: bottom)[A round with four players, and the part of it that player A sees. The star $x$ is the target, $a_1, a_2, a_3$ are A's guesses, and so on.] <fig-ranking>

#cite(<gutierrez2022>, form: "prose"), which we call _the preprint_, made this a problem of geometry. It proves that five guesses suffice in the plane, compares eight strategies by simulation, and treats a turn-based and a one-dimensional version.
It leaves open the least number of guesses that always suffices, finds no plan for the turn-based game, and only sketches the sphere. We take up each of these, and then return to the full game, with its many players and few guesses.

The difficulty is that the screen reports only the best guess so far. A guess that improves on all earlier ones gives an equation for the target. Any other guess leaves the screen as it was.
So a player must find guesses that are sure to improve before it knows where the target is, and that still tell it something new.

== Contributions

+ *A replication* (@sec-replication). Both published tables hold up within their sampling error, except for two means. One is really infinite, and the other lies just outside that error. We complete the proof that five guesses suffice, and repair the published strategies for the sphere and for higher dimensions.
+ *The fewest guesses that always suffice* (@sec-guarantees). With exact gaps we prove matching upper and lower bounds in flat space, inside a convex country, and on the whole sphere (@tab-guarantees). If guesses may lie abroad, four suffice in #small-countries of the Earth's #countries countries and territories.
+ *Rounded gaps* (@sec-rounding). A real screen rounds the gap, and then no fixed number of guesses suffices. In the plane we find how the number grows as the opponent nears the target.
+ *The mean* (@sec-mean). With target and opponent uniform on a square, the least mean lies between #floor, which is proved, and #estimate(bayes), which our Bayesian strategy achieves.
+ *Taking turns* (@sec-turns). On the square, where +1 is a sure win for the first player, we prove that the game's value lies between #num(1 - 2 * up(lone-hit), sign: true) and #num(up(1 - 2 * (1 - lone-hit) / 9), sign: true). A search for best replies puts it between #value-low and #value-high, which is an estimate and not a bound.
+ *Real targets and opponents* (@sec-priors). We fit a prior to summaries of real games between two players. In rounds simulated from it, believing the uniform prior instead costs #estimate(misled, key: "extra", digits: 2) guesses, and makes the strategy overconfident.
+ *The full game* (@sec-royale). We model Battle Royale, infer the target while rivals move, and give a strategy that a search for best replies could not exploit, and a rule for people. All are measured against simulated rivals, under rules that we partly assume.

The main text gives the idea of each proof, and the appendices give the proofs in full. They also hold the tables of measurements, a list of the strategies (@tab-strategies), and our verdict on each claim of the preprint (@tab-claims-guessing).

#results(
  ([Where the target lies], [Where guesses may lie], [The preprint], [The fewest], [Proved in]),
  (
    ([the plane], [anywhere], [at most 5], [4], [@thm-trilateration, @thm-lower]),
    ([$m >= 3$ dimensions], [anywhere], [at most $(m + 1) m + 2$], [$m + 2$], [@thm-trilateration, @thm-lower]),
    ([a convex plane country], [in the country], [–], [4], [@thm-inside]),
    ([a hexagon with six lakes], [in the country], [–], [at least 5], [@thm-lakes]),
    ([a small cap of the sphere], [anywhere], [at most 8], [at most 4], [@thm-cap]),
    ([the whole sphere], [anywhere], [at most 8], [6], [@thm-six, @thm-not-five]),
  ),
  align: left,
)[The fewest guesses that win every round, if gaps are exact. A country is compact and has an interior point.] <tab-guarantees>

= Related work <sec-related>

*Positioning.* Our equations are those of satellite positioning. A receiver measures its distance from each satellite, but its clock is wrong, and so all the distances are off by one unknown amount.
Here a guess is a satellite, its gap is the measured distance, and the opponent's distance from the target is that unknown amount. The same equations locate a source of sound from the times at which sensors hear it.
#cite(<grafarend2002>, form: "prose") reduce the equations of four satellites to one quadratic in the clock error, which leaves two solutions. #cite(<boutin2022>, form: "prose") give an algebraic solution in every dimension, and note that in space five sensors almost always fix the source.
#cite(<compagnoni2014>, form: "prose") determine, for any three receivers in the plane, which measurements can occur and when they fix the source.
#cite(<boutin2025>, form: "prose") show that even many satellites can leave two solutions, both on the Earth. That happens when they all lie on one sheet of a suitable hyperboloid.

*Searching by queries.* Some apps tell a user roughly how far away another is, and try to hide the exact place. #cite(<polakis2015>, form: "prose") show that repeated queries find it all the same, and prove tight bounds on their number.
In the centroidal localization game of #cite(<bosek2018>, form: "prose"), a searcher probes a few points at each turn, and learns only the order of their distances from a moving target.
They work mainly on graphs, and show that in the plane two probes a turn locate the target approximately.
The preprint relates its own model to the Voronoi games, in which players compete for the users nearest to their sites, and we refer to it for that literature.

#block(sticky: true)[*What was known.* We claim none of the following, though we prove some of it to keep the paper whole.]

- The model, its turn-based version, the eight strategies of @sec-replication and the construction with five guesses are the preprint's.
- Solving the equations by a quadratic is known from positioning. So is the fact that the fewest equations can leave two solutions. Our correction of the preprint's Claim 3 (@sec-five) only brings that fact to this game.
- The uniqueness in @thm-five concerns a special case of the three receivers of #cite(<compagnoni2014>, form: "prose").
- That at most one solution lies in the hull of the guesses (@thm-trilateration) is a short step from the hyperboloid of #cite(<boutin2025>, form: "prose"), whose sheet keeps to one side of the two solutions' bisector.
- That enough queries defeat a coarse distance is known @polakis2015. Our bounds for rounded gaps (@sec-rounding) are for a distance with an unknown offset, shown only when it improves.
- Solving a table of strategies, and adding a best reply to the solution, is a known way to approach an equilibrium @lanctot2017. Sampling a posterior is standard, and @thm-random and @thm-higher-lower are elementary.

*What is ours.* In positioning the sensors are given, and every one reports. Our game differs in three ways. The player places each sensor in the light of the earlier ones. A sensor reports only if it improves on them all. And the aim is to land within an unknown distance of the target.
So our five guesses in space are not the five sensors of #cite(<boutin2022>, form: "prose"): four of ours give equations, and the fifth wins.
We have not found these in earlier work: the bounds of @tab-guarantees on the fewest guesses, the bounds under rounding, those on the mean and on the turn-based game, the fitted prior, and the model of Battle Royale. All the measurements are our own.

*How much we read.* We read the preprint in full. Of each other work in this section we could open only the abstract and the start of the introduction. We say no more of them than those parts do.
Their bodies may hold more of our results than we know, and that of #cite(<polakis2015>, form: "prose") may well hold the idea of @thm-halving.

= The model

== One round

A target $x$ lies in a compact set, the _country_, which is in the plane unless we say otherwise. An opponent's best guess is $b$, at the distance $r = d(b, x)$ from the target. The pair $(x, b)$ is a _round_, and we see neither point.
We guess $a_1, a_2, dots$, which may lie outside the country. After each guess we learn only the _gap_
$ f_k = min_(i <= k) d(a_i, x) - r, $
and we win when it is at most 0. A guess _improves_ if it is the first, or lowers the gap. It then gives the equation
$ d(a_k, x) = f_k + r. $ <eq-gps>
Write $C(a, f)$ for the circle of radius $f$ about $a$. The equation says that $C(a_k, f_k)$ touches $C(x, r)$ from outside. A guess that does not improve is a _miss_, and gives only an inequality.

One fact is used throughout. Stand at the best guess, with the target at the distance $rho$ in the unit direction $u$, which we call its _bearing_. By the law of cosines, a step of length $h$ in the unit direction $e$ improves exactly when
$ u dot e > h / (2 rho). $ <eq-step>
We do not know $rho = f + r$, but it is at least the gap $f$. So a step is sure to improve if $u dot e > h\/(2 f)$. The shorter it is, the less well it need point at the target.

A _strategy_ chooses each guess from the earlier guesses and gaps, and may toss coins. Our lower bounds ask only that it be _measurable_, so that its chances of winning are defined.
Its _worst case_ is the most guesses that it needs in any round. Its _mean_ is the expected number when the round is drawn from a given distribution, the _prior_.
Unless we say otherwise, gaps are exact, and $x$ and $b$ are independent and uniform in the unit square. On the sphere, distances in formulas are angles.

== Two players in turn

In the _turn-based game_ players A and B guess alternately, A first. Neither sees the other's guesses, but after each move both learn the difference $g$ of their best distances.
A guess _hits_ if it is within a _tolerance_ $epsilon$ of $x$, and the first player to hit wins. As in the preprint, a disc of that radius has a hundredth of the country's area.
The _outcome_ is +1 if A wins and −1 if B does, and every score below is a mean outcome. So A wants it high, and B low. A _mix_ is a random choice among strategies, and the game's _value_ is the mean outcome under best play.

#include "evidence.typ"
