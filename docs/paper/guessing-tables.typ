#import "lib.typ": *

#pagebreak(weak: true)

= The strategies, and the preprint's claims <sec-guessing-claims>

@tab-strategies lists the strategies for one round and for taking turns; @sec-royale defines those of Battle Royale. @tab-claims-guessing gives our verdict on each statement of the preprint.

#glossary((
  ([Random], [Guesses anywhere in the country.]),
  ([RandCircles], [Guesses outside the discs that the gaps rule out.]),
  ([RandVoronoi], [Guesses in the Voronoi cell of the best guess.]),
  ([RandVorCir], [Keeps to both of these regions.]),
  ([MedVorCir], [Guesses the medoid of a sample of that region.]),
  ([MedVorCirApoll], [Plays MedVorCir until it has enough equations, and then solves them.]),
  ([Apollonius7, Apollonius5], [The preprint's constructions, with seven and five guesses (@sec-five).]),
  ([ApolloniusSimplex], [The preprint's construction for any dimension, repaired (@thm-simplex).]),
  ([Trilateration], [Surrounds the country from outside, and solves (@thm-trilateration).]),
  ([InsideFour], [Takes two short steps from a far corner, and tries a bearing (@thm-inside).]),
  ([SphereSix], [Probes with short steps, and learns from its misses (@thm-six).]),
  ([Halving], [Halves three slabs from far away, when gaps are rounded (@thm-halving).]),
  ([Bayes], [Looks two guesses ahead over its belief (@sec-mean).]),
  ([MedVorCirSolve], [In turns, plays MedVorCir until any three of its guesses have improved, and solves.]),
  ([Gambler], [In turns, plays two fixed guesses, and then the one likeliest to hit.]),
  ([Eavesdropper], [In turns, uses Gambler's two fixed guesses as its own.]),
))[The strategies. Those down to Apollonius5 are the preprint's.] <tab-strategies>

#show figure: set block(breakable: true)
#claims("Gutiérrez Cáceres (2022)")[The claims of #cite(<gutierrez2022>, form: "prose").] <tab-claims-guessing>
