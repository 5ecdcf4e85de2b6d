#import "lib.typ": *

#place.flush()

= More of the replication <sec-more-replication>

== One round

@tab-one repeats the preprint's Table 1, with $x$ and $b$ uniform in a square. Its two best strategies, MedVorCirApoll and MedVorCir, differ by less than its own sampling error. But their order is right: on paired games, solving saves #estimate(rows("solving_saves").first()) guesses.
Shrinking or enlarging the square changed the length of #count(column(rows("scale"), "games_changed").sum()) of #count(rows("scale").first().games) games.

#let t1 = rows("table_1").filter(r => r.published_mean != "")
#results(
  ([Strategy], [Our mean \[95%\]], [Our longest], [Published], [Its longest], [Reruns], [Verdict]),
  t1.map(r => (
    r.strategy,
    if r.mean == "inf" [∞] else { estimate(r) },
    count(r.largest) + if r.cut_off != "0" [+],
    num(r.published_mean),
    count(r.published_largest),
    num(r.rerun_low) + "–" + num(r.rerun_high),
    r.verdict,
  )),
)[
  Guesses to win one round, in #count(t1.first().games) games a strategy, beside the published figures. _Reruns_ is the middle 95% of the means of
  runs as short as the published one, drawn from our games; a published mean _agrees_ if it lies there. We cut off #row("table_1", strategy: "Random").cut_off games of
  Random.
] <tab-one>

#let heavy(interval) = row("one_round_heavy_tail", interval: interval)
The random strategies have heavy tails (@fig-tails). The share of RandCircles' games that outlast $k$ guesses falls roughly like $k^(-#num(heavy("Student").alpha, digits: 1))$, so its variance appears to be infinite.
On Pareto samples with such a tail, Student's interval held the true mean in only #proportion(heavy("Student")) of #heavy("Student").trials trials. For that row we instead take the distribution of the $t$ ratio from subsamples, which held it in #proportion(heavy("subsampled")).

#plot("one_round_tails")[
  Left and middle: the share of games that last beyond $k$ guesses. Right: a near opponent makes the sampling strategies slow, and leaves the constructions
  almost untouched. CentreFirst is RandVorCir with a central opening. Bands are 95% intervals.
] <fig-tails>

#let m(n) = row("medoid_samples", samples: n)
The preprint does not give the size of the medoid's sample, and it matters (@fig-medoid). We use #m(100).samples points. With #m(400).samples, MedVorCir needs #estimate(m(400), key: "extra", ends: "extra_") guesses _more_.
A truer medoid opens at the very centre, where a lost guess leaves no hint of a direction. The preprint gives two warnings, and both are right. The medoid of a ring can be anywhere on its inner edge. And the _geometric median_, which need not be a sampled point, can lie in the hole and repeat a guess for ever.

#plot("medoid")[The medoid's sample size, with 95% intervals, and the preprint's two warnings.] <fig-medoid>

== Taking turns

The preprint carries its sampling strategies over to the turn-based game. A player who is behind by $g$ rules out the disc of radius $g$
about each of its own guesses, and each guess keeps the largest disc that it ever had.

#let t2 = rows("table_2").filter(r => r.published != "")
#plot("table_2")[
  The preprint's Table 2, from #count(t2.first().games) games a cell; +1 is a win for A. Left: our mean outcomes, each good to
  ±#num(calc.max(..t2.map(r => float(r.high) - float(r.mean))), digits: 3) at 95%, with the published ones in brackets. Right: the mean length of a game.
] <fig-two>

The preprint does not give its number of games, but every entry is a multiple of 0.02, as means of a hundred outcomes are. On that reading no entry is more than
#num(calc.max(..t2.map(r => calc.abs(float(r.z)))), digits: 1) standard errors from ours (@fig-two).

#let leak(a) = estimate(row("turn_based_leak", a: a), key: "extra", digits: 2)
#let lasts(b) = estimate(row("table_2", a: "MedVorCir", b: b), key: "turns", ends: "turns_", digits: 1)
The preprint remarks that a bad player gives less away. Indeed MedVorCir's games last #lasts("Random") turns against Random, and #lasts("RandVorCir") against RandVorCir. But a good opponent also ends games by winning them.
With opponents that are kept from winning, MedVorCir still needs #leak("MedVorCir") more guesses against Random than against RandVorCir. For RandVoronoi, which ignores the discs, that difference is #leak("RandVoronoi"). So the remark is true, and the effect is small.

== One dimension

On a line, the preprint's Theorem 4.1 wins in two guesses: the left end $a_1$, and then $a_1 + f_1$. That point is $x - r$, not $x$ as the preprint has it, and it wins by a tie.

In _higher-or-lower_, two players in turn name one of $n$ equally likely prices, both hear whether it was too high or too low, and whoever names the target wins.
The preprint's Theorem 4.2 promises the first player more than $1\/2 - 1\/(2n)$, and the second more than $1\/2 - 3\/(2n)$, for naming the lowest price left. The bounds are true but not tight
(@fig-higher-lower).

#theorem[the value of higher-or-lower][
  If each player must name a price that is still possible, so that neither can pass, then under best play the first player wins with probability $ceil(n\/2)\/n$, and naming the lowest price left is a best strategy for both.
] <thm-higher-lower>

#proof(<thm-higher-lower>)[
  Let $W(n)$ be $n$ times the mover's chance, with $W(0) = 0$. A guess with $i$ prices below it and $j = n - 1 - i$ above gives $n - W(i) - W(j)$. By induction
  $W(i) + W(j) = ceil(i\/2) + ceil(j\/2) >= ceil((n - 1)\/2)$, with equality at $i = 0$. So $W(n) = n - ceil((n-1)\/2) = ceil(n\/2)$.
]

#plot("higher_lower")[Exact chances in higher-or-lower for a player who names the lowest price left, against best play and against _Bisection_, which names the middle price. The dashed line is the preprint's bound.] <fig-higher-lower>

== Higher dimensions <sec-dimensions>

#let dim(strategy, m, opponent: "uniform") = row("dimensions", opponent: opponent, strategy: strategy, m: m)
#let leads = select("dimensions", opponent: "uniform", strategy: "ApolloniusSimplex")
#let near = select("dimensions", opponent: "near", strategy: "ApolloniusSimplex")
The preprint asks whether MedVorCirApoll stays ahead of its construction in every dimension. Against a uniform opponent, on cubes of #leads.first().m to #leads.last().m dimensions, it is ahead of ApolloniusSimplex in each, by at least #num(calc.min(..column(leads, "extra_low"))) guesses at 95% (@fig-dimensions).
In many dimensions most of that lead is its central opening, which usually wins at once. If the simplex strategy opens there too, the lead at $m = #leads.last().m$ is #estimate(dim("Simplex from the centre", leads.last().m), key: "extra", ends: "extra_", digits: 2).
Against an opponent close to the target the order is reversed, at each $m$ up to #near.last().m.

#plot("dimensions", placement: none)[
  Mean guesses in the unit cube, with 95% intervals, from #count(leads.first().games) games a point on the left and #count(near.first().games) on the right, which stops at $m = #near.last().m$.
] <fig-dimensions>

#place.flush()

= Further measurements

== Hard rounds, and floating point <sec-floats>

#let precise = rows("guarantees_precise")
#let floats = rows("guarantees_floats")
#assert(floats.all(r => (r.kept == "True") == (r.rounds == "the rest")) and precise.all(r => int(r.largest) <= int(r.bound)))
#let total(table) = count(column(table, "games").sum())
We tested the guarantees on rounds that were built to be hard. In floating point, neither Apollonius5 nor Apollonius7 exceeded its bound in #total(rows("hard_cases")) games. Their targets lay on corners and edges, and on and near the line $a_1 a_2$, with the opponent from far off to exactly on the target.
Trilateration kept its bound in all #total(rows("trilateration_bounds")) hard games, up to $m = #rows("trilateration_bounds").last().m$.

We ran SphereSix and InsideFour with 300 digits, under a referee that shares no code with them. The #total(precise) rounds had targets at and near the antipode, corners and borders, in line with two guesses or equally far from two, and opponents from on the target to barely ahead. None exceeded its bound.
With 64-bit floats the bounds held in all #total(floats.filter(r => r.rounds == "the rest")) such rounds that met two conditions. The opponent was at least a millionth of the country's size from the target and, in a disc, the first gap was at least a ten-thousandth of that size.
Outside those limits, which are measured and not proved, some rounds exceeded the bounds.

== Rounded gaps on the Earth <sec-halving-earth>

#let loss(s, step) = estimate(row("earth_rounding", strategy: s, step: step), key: "loss", digits: 2)
#assert(rows("earth_rounding").any(r => r.cut_off != "0"))
@fig-rounding shows the guesses lost to rounding in Spain. At a step of 100 km the extra guesses of Bayes are #loss("Bayes", 100), and those of MedVorCirApoll #loss("MedVorCirApoll", 100). Those are underestimates wherever a round was cut off.

#plot("earth_rounding")[
  Guesses lost to rounding, with 95% intervals from #count(rows("earth_rounding").first().games) paired rounds. Rounds are cut off at
  #calc.max(..rows("earth_rounding").map(r => int(r.most))) guesses.
] <fig-rounding>

#let real = rows("halving_real")
#let close = rows("halving_bounds").filter(r => r.country != "square")
#let usual = close.filter(r => r.floor == "0.001")
#let (passed, kept) = (true, false).map(over => close.filter(r => r.floor == r.distance and r.bound == "4" and (int(r.largest) > 4) == over).first())
#assert(usual.all(r => int(r.largest) <= int(r.bound)) and close.filter(r => r.floor == kept.floor).all(r => r.largest == "4"))
#let metres(km) = [#count(1000 * float(km))~m]
On the Earth, Halving opens as near to a quarter circle away as it can, where circles are straightest. It takes the three directions as they are seen from the solution of its first three gaps. It needs room to stay away, and so does not carry over to the whole world.
We played it in Spain and Brazil, with gaps to 1 km and a floor of #metres(usual.first().floor). None of #total(usual) rounds, against opponents from #metres(calc.min(..column(usual, "distance"))) to #metres(calc.max(..column(usual, "distance"))) off, exceeded the bound of @thm-halving.
But the bound of @thm-rounded-four does not quite carry over. In the plane it promises four guesses against an opponent #metres(passed.floor) off. On the Earth, with that distance as its floor, Halving could need a fifth. With the opponent and the floor at #metres(kept.floor) it never did.

Against opponents with the errors of real players (@sec-priors), the guarantee is dear (@tab-halving). Bayes has a lower mean than Halving, and a lower 99th percentile. Halving's longest rounds are shorter, though that rests on very few rounds.

#results(
  ([Country], [Strategy], [Mean \[95%\]], [99th percentile \[95%\]], [Longest], [Cut off]),
  real.map(r => (r.country, r.strategy, estimate(r, digits: 2), r.p99 + " [" + r.p99_low + ", " + r.p99_high + "]", r.largest + if r.cut_off != "0" [+], r.cut_off)),
)[Guesses with gaps to 1 km, in #count(real.first().games) simulated rounds a country, with no hunch. The percentile's interval is from order statistics.] <tab-halving>

== The Bayesian strategy

@fig-calibration checks the belief of Bayes against simulated games. @fig-opening-values shows what the search of @sec-mean finds for each opening.

#plot("bayes_calibration", width: 92%)[
  The belief in simulated games that follow its prior, while it is a surface and once it is a curve. Left: forecasts come true as often as they say, with 95% intervals. Right: the rank of the true $r$ in the belief, which should be uniform.
] <fig-calibration>
#plot("openings")[The value of each opening on the square, as the search estimates it. The longer the horizon, the worse the centre.] <fig-opening-values>

#let savings = rows("earth_atlas_savings")
#let openings = rows("earth_openings").sorted(key: r => float(r.wins))
On the Earth the strategies are those of the plane, with great circles for straight lines. @tab-atlas compares them in #savings.len() countries, with target and opponent uniform by area.
The opening of Bayes (@fig-openings) wins at once least often in #openings.first().country, in #proportion(openings.first(), key: "wins") of rounds. It does so most often in #openings.last().country, in #proportion(openings.last(), key: "wins").
In #openings.filter(r => r.inland == "False").len() of these countries it lies outside the border.

#let compared = ("RandVorCir", "Trilateration", "MedVorCirApoll", "Bayes")
#results(
  ([Country], ..compared, [Bayes saves]),
  savings.map(r => (r.country.replace("United States of America", "USA"), ..compared.map(s => estimate(row("earth_atlas", country: r.country, strategy: s), digits: 2)), estimate(r, digits: 2))),
)[
  Mean guesses in #count(savings.first().games) rounds a country, the same for every strategy. The last column is the paired saving on MedVorCirApoll. In Russia and the USA, which are too large for @thm-cap, Trilateration plays ApolloniusSimplex.
] <tab-atlas>

#plot("earth_openings", width: 88%)[
  Where Bayes opens, with its latitude and longitude, over the chance that a first guess wins at once. Each map has its own scale.
] <fig-openings>

== The cost of a flat map <sec-flat-maps>

#let power(p) = row("earth_flat_powers", projection: p)
#let loses(p) = proportion(row("earth_flat_solves", projection: p, size_from: 5000), key: "loses")
#let worst(p) = num(calc.max(..column(select("earth_flat_rounds", projection: p), "high")), digits: 3)
The preprint warns that a flat model fails in large countries. Let the gaps be true, but the player work on a map: the equirectangular grid of latitude and longitude, or the azimuthal equidistant map about the country's centre.
We solved Apollonius' problem on each for three random improving guesses, in every country (@fig-flat).

In countries over 50 km across, the median error grows with the diameter to the power #estimate(power("equirectangular"), key: "power", digits: 2) on the grid, and #estimate(power("azimuthal"), key: "power", digits: 2) on the azimuthal map.
At 1,000 km across, the fitted lines give #num(power("equirectangular").error_at_1000_km, digits: 1) and #num(power("azimuthal").error_at_1000_km) km.
Past 5,000 km the solution loses to the opponent in #loses("equirectangular") and #loses("azimuthal") of cases, so a guarantee needs the sphere.

The mean hardly needs it, as most rounds end before a solve. We let MedVorCirApoll play on a map, and turn to the sphere once the gaps contradicted it.
In #select("earth_flat_rounds", projection: "azimuthal").len() countries up to the size of Russia, it lost at most #worst("equirectangular") guesses on the grid and #worst("azimuthal") on the azimuthal map, at 95%.

#plot("earth_flat")[
  Playing on a flat map. Left: a point for each country over 50 km across. Right: guesses beyond those needed on the sphere, with 95% intervals from #count(rows("earth_flat_rounds").first().games) paired rounds.
] <fig-flat>

== A table of turn-based strategies <sec-table-of-turns>

#let scores(a, b) = estimate(row("table_2_extended", a: a, b: b), digits: 2, sign: true)
@fig-extended adds our strategies to the preprint's table. The preprint describes one refinement and leaves it out: solve after three improvements, if the opponent has made none meanwhile. We call it MedVorCirApoll here too.
As A against MedVorCir it scores #scores("MedVorCirApoll", "MedVorCir"), where MedVorCir itself scores #scores("MedVorCir", "MedVorCir"). Solving after any three improvements, as MedVorCirSolve does, scores #scores("MedVorCirSolve", "MedVorCir").

The mix that Eavesdropper defeats in @sec-turns solves the table of MedVorCir, MedVorCirSolve, Trilateration and Gambler. At every larger tolerance that we tried, A's mix also uses Gambler (@fig-tolerance), and Eavesdropper holds it below what the table promises.
#assert(rows("turn_based_overheard").filter(r => float(r.tolerance) >= 0.056).all(r => float(r.high) < float(r.promised)))

#plot("table_2_extended")[
  The turn-based game with the new strategies, from at least #count(calc.min(..rows("table_2_extended").map(r => int(r.games)))) games a cell. Each mean is good to
  ±#num(calc.max(..rows("table_2_extended").map(r => float(r.high) - float(r.mean)))) at 95%.
] <fig-extended>

#plot("turn_based_tolerance")[
  The solution of a table of four strategies, against the tolerance. It is no equilibrium of the game: a mix for A that uses Gambler can be overheard. The band is a 95% interval from resampling the games.
] <fig-tolerance>

== The real prior <sec-prior-details>

*Targets and opponent.* Targets lie in towns, or in the countryside with a density that falls with the distance to the third nearest town. The opponent's error is a mixture of three log-normals, one of which grows with the country. @fig-real-fit shows the fit.

#plot("real_fit")[
  The opponent's error in countries of four sizes, by the radius in km of a disc of their area, and the target's distance from the nearest town. Dashed lines are the preprint's uniform prior. The dots set the model's constants, so
  this is a fit and no test.
] <fig-real-fit>

*Sampling the belief.* Our borders leave some coasts in the sea, so the belief also keeps a little weight on every point of the Earth and every distance of the opponent. We sample it in polar coordinates about the best guess.
On each circle the other rounded gaps allow arcs of known length, so even a thin band is drawn with a known density. Those points are pooled with draws from the prior, and each is weighted by its posterior density over that of the pool.
@tab-real-prices gives the cost of each wrong belief.

#let names = ("paper", "human", "real", "expert")
#let played(truth, belief) = column(select("real_games_beliefs", truth: truth, belief: belief), "guesses")
#results(
  ([Truth], ..names.map(name => [Believes #name]), [Rounds]),
  names.map(truth => (truth, ..names.map(belief => estimate(student(played(truth, belief)), digits: 2)), count(played(truth, truth).len()))),
)[
  Mean guesses of Bayes in six countries, with gaps to 1 km. _Paper_ is the preprint's uniform prior; _human_ has uniform targets and the real opponent; _expert_ has real targets and an opponent with a median error of 20 km.
  The #count(column(rows("real_prices"), "cut_off").sum()) rounds that were cut off count as #count(calc.max(..column(rows("real_games_beliefs"), "guesses"))) guesses.
] <tab-real-prices>

#let misfits = rows("hunch_summaries").filter(r => "casual" not in r.sample).map(r => calc.abs(float(r.model) - float(r.real)))
*The hunch.* On the world map each country gets its smoothed share of the real targets. A player's error is a mixture of four log-normals that depends on the size of the target's country, and its bearing prefers that country.

To link two players' errors, let a player's _score_ be the standard normal number with the rank of its error. We set it to $lambda z + sqrt(1 - lambda^2) z'$. Here the _difficulty_ $z$ is shared by all players of the round, $z'$ is the player's own, and both are standard normal.
The loading $lambda$ is drawn for each guess from three values, one of them nearly 1. Two errors are thus joined by a mixture of Gaussian copulas, and the likelihood of hunch and gap has a closed form.

The model meets #misfits.len() summaries of the real duels, as shares, to within #num(average(misfits)) on average and #num(calc.max(..misfits)) at worst. These set its constants, so this too is a fit and no test. @tab-hunch shows what the hunch is worth.

#let boast(truth, belief, guess) = {
  let r = row("hunch_calibration", truth: truth, belief: belief, guess: guess)
  let over(key) = float(r.stated) - float(r.at(key))
  estimate((mean: over("won"), low: over("high"), high: over("low")), scale: 100, digits: 0, sign: true)
}
#results(
  ([Truth], [Belief], [Rounds], [Further guesses], [Guess 2], [Guess 3], [Later]),
  for (truth, label) in (places: "second account", model: "the model", expert: "expert opponent") {
    for (belief, name) in (towns: "no hunch", real: "hunch") {
      let guesses = column(select("hunch_games", truth: truth, belief: belief), "guesses")
      ((label, name, count(guesses.len()), estimate(student(guesses), digits: 2), ..("2", "3", "later").map(k => boast(truth, belief, k))),)
    }
  },
  align: (x, _) => if x < 2 { left } else { right },
)[
  Bayes on the world map after a lost hunch, with gaps to 1 km. The last three columns give its overconfidence: the stated chance less the share that won, in points. The expert's median error is 20 km. We leave out other truths and beliefs, which are in notebook 43 of the repository.
] <tab-hunch>
