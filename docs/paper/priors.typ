#import "lib.typ": *

= Real targets and opponents <sec-priors>

== A prior fitted to duels

So far the target and the opponent have been uniform. Real ones are not. Our evidence comes from _duels_, in which two players make one guess each a round @guessrfetch.
We use summaries of #count(select("hunch_summaries", sample: "all").first().n) guesses. One player took part in all those duels, so they are not a random sample of GeoGuessr's games. Half the targets lie within #num(row("real_fit", sample: "to a town", level: "0.5").km, digits: 1) km of a town, and some opponents know the very street.
So we put targets in the towns of #cite(<geonames>, form: "prose") and the countryside around them, and give the opponent an error that grows with the size of the country. We call this the _real_ prior.
It is fitted to those summaries (@sec-prior-details), and every round below is simulated.

#let price(truth, belief) = row("real_prices", truth: truth, belief: belief)
#let guesses(truth, belief) = estimate(student(column(select("real_games_beliefs", truth: truth, belief: belief), "guesses")), digits: 2)
#let versus(belief) = {
  let r = row("real_calibration", truth: "real", belief: belief, band: "80–100%")
  [#percent(r.stated) and win #proportion(r, key: "won")]
}
What does it cost to believe the wrong prior? We drew rounds from the real one, in six countries and with gaps to 1 km. Bayes needs #guesses("real", "real") guesses if it believes that prior, and #estimate(price("real", "paper"), key: "extra", digits: 2) more if it believes the uniform one (@tab-real-prices).
With each guess Bayes also states its chance of winning, and here the wrong prior does more harm (@fig-real-calibration). Take the guesses for which it states the highest chances. If it believes the uniform prior, on average they state #versus("paper"). If it believes the real one, they state #versus("real").

#plot("real_calibration")[
  Stated chances against wins, with 95% intervals, in bands of at least 30 guesses. Left: four beliefs, in rounds from the real prior. Middle and right: the real belief, in rounds with other targets or opponents.
  _Paper_ is the preprint's uniform prior, _human_ has uniform targets and the real opponent, and _expert_ has real targets and a far better opponent (@tab-real-prices). _Rural_ targets lie up to 50 km from a town and _coastal_ ones within 5 km of the border. A _steady_
  opponent's median error is 150 km, and a _hedging_ one leans to the middle of the country.
] <fig-real-calibration>

#let mean(strategy, opponent, country: "Spain") = estimate(row("real_ranking", country: country, opponent: opponent, strategy: strategy), digits: 2)
Against a good opponent, a strategy that solves can overtake one that samples. In Spain, against a uniform opponent, MedVorCirApoll needs #mean("MedVorCirApoll", "uniform") guesses and Trilateration #mean("Trilateration", "uniform").
Against one with a median error of 20 km they need #mean("MedVorCirApoll", "20") and #mean("Trilateration", "20").
It also pays to know the opponent. In the USA, Bayes needs #mean("Bayes", "20", country: "USA") guesses against that good one if it takes the opponent to be uniform, and #mean("Bayes, knowing", "20", country: "USA") if it is told the opponent's skill.

== The player's own hunch <sec-hunch>

#let worth(truth, belief) = estimate(row("hunch_worth", truth: truth, belief: belief), key: "extra", digits: 2)
A real player opens on its _hunch_, the place that the pictures suggest. So the first guess is itself evidence of where the target is.
A belief that takes it for a mere probe expects the target too far away, and with it an opponent who is too easy to beat (@fig-hunch-round).

We therefore model the errors of both players. They are linked, since some places are hard for everybody, and players often fall for the same wrong one.
On the world map we also give each country its share of the real targets, which we call the _coverage_. @sec-prior-details gives this model too.

#plot("hunch_round")[
  One lost opening, and the disc that its gap rules out. The dots are likely targets, and the diamond is the advised guess. On the right the belief counts the hunch and the coverage.
] <fig-hunch-round>

A model should not be tested on its own draws alone. So we wrote a second simulation of the duels, the _second account_. Its players name a country, and click on a town there or on the country's middle. It is fitted to the same summaries and shares the model's targets, so it is only a weak test.
Against it, on the world map, the hunch and the coverage together save #worth("places", "towns") guesses, and remove the overconfidence (@tab-hunch). The coverage adds only #worth("places", "hunch") to what the hunch saves, which is too little to measure.
If Bayes is told the country, and opens on a probe of its own, the fuller model saves #worth("named", "towns"), which is no measurable gain.
And one gap cannot tell an expert from a lucky duellist, so against an unannounced expert the stated chances stay too high.
