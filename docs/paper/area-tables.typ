#import "lib.typ": *

#pagebreak(weak: true)

= The players, and the report's questions and goals <sec-area-claims>

@tab-players lists the players of the standard game. @tab-claims-area gives our verdict on each question and goal of the report.

#glossary((
  ([Random], [Makes any legal move.]),
  ([Greedy], [Takes the most cells now.]),
  ([Mirror], [Reflects the opponent's move through the centre while it can.]),
  ([Rollout], [Finishes the game greedily after each of some moves, and plays the best.]),
  ([Search], [Alpha-beta search over the moves that take most. QuickSearch makes less effort.]),
  ([ReportCNN], [Our reading of the report's recipe: a CNN that learns from the results of its own games.]),
  ([NearestNeighbour], [Copies the earlier games that are most like this one.]),
  ([QLearning], [Q-learning with a linear function of the regions.]),
  ([Perceptron], [Plays the move that a margin head likes best.]),
  ([Network], [Plays the move that the policy head and the move head together like best.]),
  ([NetworkSearch], [Searches those heads' favourites, guided by the margin head.]),
  ([Champion], [Has an opening book, searches to the end of the game, and plays the last four plies exactly.]),
))[The players. The first two are the report's.] <tab-players>

#show figure: set block(breakable: true)
#claims("Dileep and Samanta (2024)")[The questions and goals of #cite(<dileep2024>, form: "prose").] <tab-claims-area>
