#import "lib.typ": *

= The turn-based game <sec-turns>

== Trilateration in turns

#let cell(a, b) = row("table_2_extended", a: a, b: b)
#let scores(a, b) = estimate(cell(a, b), digits: 2, sign: true)
The preprint finds no construction for this game like its five guesses, as the opponent's best guess keeps moving. But the difference is shown after every move, and the opponent stands still during ours. So the change across our own move is our own improvement.
The proof of @thm-trilateration needs no more: Trilateration hits on its fourth guess, unless the opponent hits first. Its distances must be random, though. The opponent sees the same changes, and one who knew the guesses could solve first.

As A it scores #scores("Trilateration", "MedVorCir") against MedVorCir, the preprint's best strategy. As B it holds MedVorCir to #scores("MedVorCir", "Trilateration").

If A plays Trilateration, B must hit within three guesses. Our strategy Gambler spends two fixed guesses on learning a curve of targets, and the third on its likeliest stretch. It holds A to #scores("Trilateration", "Gambler").

#let overheard = row("turn_based_overheard", tolerance: 0.056)
#let promised = row("turn_based_tolerance", tolerance: 0.056)
It is tempting to play all such strategies against each other, and solve the table of their scores for the best mixes (@sec-table-of-turns). That gives A a mix of Trilateration and Gambler, and promises it #estimate(promised, key: "value", digits: 2, sign: true).
But B can use Gambler's fixed guesses as its own, add one, and solve. Against this strategy, Eavesdropper, the mix scores #estimate(overheard, digits: 2, sign: true). So solving a table does not solve the game.

== The first move is an advantage

A player can hide what its guesses learn, by guessing from a secret, random distance. Its opponent then learns almost nothing from them, and is as good as alone. This bounds the game's value by a problem for one player.

#theorem[secret guesses][
  On the unit square, with a uniform target and a tolerance above $1\/18$, let $p$ be the best chance of a hit within three guesses for a player who is told only its own improvements. For every $delta > 0$, A can secure a mean outcome of
  $1 - 2 p - delta$, and B can hold it to $1 - 2 (1 - p)\/9 + delta$.
] <thm-secret>

Both bounds need a ceiling on $p$. Two guesses leave a lone player a hyperbola, of which the third covers a short piece. The hyperbolas fan out, so the best pieces lie where they leave the square, and together make a band along part of its border.
We bound the area of that band, wherever the two guesses are. @sec-proofs-turns has both proofs.

#theorem[a lone hit is unlikely][
  On the unit square, with a uniform target and the tolerance $epsilon$,
  $ p <= 3 pi epsilon^2 + (2 pi epsilon)/3 ((2 + pi\/2)/sqrt(2) + 2 epsilon + epsilon "arsinh" sqrt(2)/epsilon). $
  At the preprint's tolerance this is less than #num(up(lone-hit)). So by @thm-secret, A can secure a mean outcome of #num(1 - 2 * up(lone-hit), sign: true), and B can hold it to #num(up(1 - 2 * (1 - lone-hit) / 9), sign: true).
] <thm-lone-hit>

#let attack(a, b) = row("turn_based_attacks", a: a, b: b)
#let hits(r) = estimate((mean: 1 - float(r.mean), low: 1 - float(r.high), high: 1 - float(r.low)), scale: 0.5)
So moving first is an advantage, and no sure win. The ceiling is probably loose. Against Trilateration, Gambler hits in time with a chance of #hits(cell("Trilateration", "Gambler")), and the best reply that we found by search has a chance of #hits(attack("Trilateration", "Search silent")).

== An estimate of the value

#let (on-a, on-b) = ("a", "b").map(seat => row("turn_based_bracket", seat: seat))
To narrow the value, we search for best replies in a family of strategies that we call _plans_. A plan opens with two random guesses, either near the square or far from it, which leave a curve of targets.
It then listens: it weighs those targets by how well they fit the opponent's moves, from a table learned against that opponent. Its third guess is a gamble on the likeliest target, or a bluff off the mark.
After two far guesses a gamble costs no time, as it still gives the last equation. But it tells a listening opponent much.

The search keeps a mix of plans for each player, and repeats three steps. It solves the table of the plans found so far. It moves both mixes halfway to that solution. And it looks for a new plan that is a good reply to each mix.
After #rows("turn_based_search").len() such rounds we attacked each final mix with three stronger searches. The search _far_ starts from plans with far openings, _near_ from plans with near ones, and _own_ from the attacking player's own final mix. Each mix also met ten fixed strategies, which @tab-strategies defines. All these games were fresh (@fig-replies).

#plot("best_replies")[
  Left: the rounds of the search, scored by the quick forecasts that it uses in place of full games; these have no intervals. Middle: every reply to the final mixes, in full games. Right: the same, magnified. The grey band is our estimate of the value, and runs between the best replies to the two mixes.
  Bars are 95% intervals, from #count(attack("Mix", "Mix").games) games for a search and at least #count(attack("Mix", "Random").games) for the others.
] <fig-replies>

Against each other the final mixes score #estimate(attack("Mix", "Mix"), sign: true). The best reply to A's mix holds it to #estimate(on-a, sign: true), and the best reply to B's scores #estimate(on-b, sign: true).
So the replies gain #num(on-a.exploitability, digits: 3) and #num(on-b.exploitability, digits: 3), each ±#num(on-a.error, digits: 3), and the mixes are near an equilibrium but not at one. We put the value between #num(on-a.mean, sign: true) and #num(on-b.mean, sign: true).
Plans gain little for A. Plain Trilateration scores #estimate(attack("Trilateration", "Search silent"), sign: true) against the best reply that our search found to it, and that cannot be told from what the mix secures.

Our range for the value is an estimate and not a bound. It covers the replies that we tried, at the preprint's tolerance, and a stronger one could widen it.
In particular B's mix keeps a fixed opening in #percent(row("turn_based_plans", plan: "B0").share) of its games, and the learned tables are too coarse to overhear that exactly.
