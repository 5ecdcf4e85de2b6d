#import "lib.typ": *

= Battle Royale <sec-royale>

#let trial(strategy, rivals: "Cautious", setting: "standard") = row("royale_wins", setting: setting, strategy: strategy, rivals: rivals, error: 1)
#let wins(..which) = proportion(trial(..which), key: "wins")
Section 1 of the preprint describes GeoGuessr's Battle Royale, and then simplifies it to two players with unlimited guesses. We found no study of the game
itself, and take the rules that the preprint omits from a players' wiki @geoskills. Eight players hunt one target, and the one whose best guess is farthest goes out each round. Each starts with five guesses and keeps those unused. A survivor gains one,
another for a best guess in the right country, and a third for a close one. A player sees the ranking, everybody's guesses left, and the gaps to its two neighbours in the ranking.

The rest we assume: a round has six moves, in each of which the players may guess in random order; a player sees the screen only at its own moves; gaps are rounded to 1 km; and
close is 50 km. We play on the world map, with the targets and hunches of @sec-hunch, and make a third of the players _casual_ ones, whose hunches err about three times as far. Their errors are fitted to the public games of eleven friends @hisuian. Every strategy meets the same
targets and hunches. _Par_ is an equal share of the wins, one game in eight.

== Inference when the neighbours move

#let held(kind) = {
  let cases = select("royale_calibration", kind: kind, stated: 0.9).sorted(key: r => float(r.held))
  (cases.first(), cases.last()).map(r => proportion(r, key: "held", digits: 1)).join(" to ")
}
Between two looks, a player's lead over a rival grows by its own improvement less the rival's. So the change bounds its own improvement from below, and equals it if the rival's
guesses left are unchanged. Known improvements give the equations of the one-round game.

In general, a candidate target fixes the player's own distances, so that each gap measures a neighbour's. We take a rival's first measurement for a draw from the errors of a hunch, at a difficulty that the round's players share. A
later one must be the same unless the rival has guessed, in which case it may have improved. We sample this posterior by sequential Monte Carlo,
sharpening the equations in steps, and pool four models of the rivals. In four settings, its 90% intervals for the target's latitude, the player's distance and the farthest rival's hold the truth
from #held("belief") of the time. The brackets take the rounds of a game as independent. In one of the settings, a belief that takes rivals to stand still holds the truth from #held("as if rivals stood still") of the time.

== Strategies

_Once_ never guesses twice. _Cautious_ guesses again while last, one to two gaps from its best guess in a random direction, and _Spender_ does so whenever it is not first. We say that they guess _blindly_. _Sensible_ makes its second guess in the middle of its hunch's country, and then takes blind steps that are 25 km longer. MedVorCirApoll
plays, while last, against whoever is just ahead. _Survivor_ plays out the rivals' remaining moves for each point of its belief, which gives the distance that it must beat, and corrects its guess when that is worth a price.
_Ambusher_ adds a _survey_ when it can afford one: it trilaterates from far away, stays last meanwhile, and guesses the target at the last move.
_Veteran_ chooses between waiting, correcting and surveying by the chance of surviving, times the worth of the guesses that it will then hold.

#plot("royale_wins")[Games won on the world map, with 95% intervals; the dotted line is par. Two variants of Cautious use the middle of the hunch's country for their first or second guess. The mixed lobby has one seat for each of eight strategies. One Ambusher surveys in every round in which it has the guesses.] <fig-royale>

Among seven Cautious players Veteran wins #wins("Veteran") of games, Survivor #wins("Survivor"), and MedVorCirApoll #wins("MedVorCirApoll"), which is par (@fig-royale).
Veteran wins #wins("Veteran", rivals: "Survivor") among seven Survivors, and #wins("Veteran", rivals: "Ambusher") among seven Ambushers.
An ambush works by its survey, and not by its last move. Alone against Survivor, where par is 50%, it wins #wins("Ambusher", rivals: "Survivor", setting: "2 players"), and #wins("Ambusher, strikes at once", rivals: "Survivor", setting: "2 players") if it strikes at once and plays on.

We set Veteran's eight parameters by best replies. A search varies them, tests its best variant among seven unchanged Veterans, and adopts it if it clearly beats par. From Veteran's present parameters, #rows("royale_replies").len() such passes adopted nothing.
The best of their variants, the _searched attacker_, wins #wins("Searched attacker", rivals: "Veteran") of fresh games among seven Veterans, and Ambusher wins #wins("Ambusher", rivals: "Veteran").
That is no proof of an equilibrium, since the search changes each parameter by one step at most. It also has a price. A thriftier Veteran wins #wins("Thrifty Veteran") among Cautious players, but among seven of it Veteran wins #wins("Veteran", rivals: "Thrifty Veteran").

== Advice for people

#let factor(name) = estimate(row("royale_geography", strategy: name), key: "factor", digits: 2)
The rule of @fig-card, the _card_, needs no computer. With slips of 20% in distance and 15° in direction it wins #wins("Card") among Cautious players, #wins("Card", rivals: "three Card") if three of them use it too, and #wins("Card", rivals: "Veteran") among Veterans.
Part of its gain needs no geometry: Sensible wins #wins("Sensible") among Cautious players, and among seven of Sensible the card wins #wins("Card", rivals: "Sensible").
To win as often by geography alone, a Cautious player needs its errors multiplied by #factor("Card") to match the card, and by #factor("Veteran") to match Veteran.

#plot("royale_card", width: 75%)[The rule for people.] <fig-card>

== Other assumptions

#let span(name) = {
  let shares = column(select("royale_wins", strategy: name, rivals: "Cautious", error: 1), "wins")
  percent(calc.min(..shares)) + " to " + percent(calc.max(..shares))
}
The rivals are simulated, since we found no log of Battle Royale, and their errors come mostly from duels. Changing one assumption
at a time (@fig-assumptions), Veteran wins from #span("Veteran") among Cautious players, and the card from #span("Card"). Rivals with half its errors bring the card down to par. Gaps that are rounded to 100 km nearly do, at #wins("Card", setting: "gaps to 100 km"), unless it adds 100 km to each step in place of 25, which wins #wins("Card that adds 100 km", setting: "gaps to 100 km").

#plot("royale_sensitivity")[Wins under other assumptions, with 95% intervals. The thin lines mark the standard game. Strategies do not know of a change that is "untold". An "instant screen" is seen again straight after each guess.] <fig-assumptions>
