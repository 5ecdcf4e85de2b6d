#import "lib.typ": *

#let network = row("area_ladder", opening: 2, player: "Network", opponent: "Greedy", colour: "both")
#let greedy = rows("area_greedy_exact").first()
#let champion = row("area_champion_matches", opponent: "NetworkSearch")
#let value = rows("area_value").first()
#let estimated-lead = count(-float(value.estimate))
#let short(turns) = row("area_short_games", size: 100, turns: turns)
#let lead(turns) = count(calc.abs(int(short(turns).high)))
#assert(short(3).low == short(3).high and int(short(1).low) > 0 and int(short(2).high) < 0 and int(short(3).high) < 0 and float(value.estimate) < 0)

#abstract[
  Two players take turns to place five sites each on a grid of 100 × 100 cells, at least 10 apart, and each owns the cells nearest to its sites.
  A recent report asks whether either player has the advantage and whether greedy play is optimal, and proposes to find out by self-play. We carry out that programme, and add exact answers.
  Bounds on pairs of moves let us solve the last four moves of any game. With them we prove by computer that the second player wins if each has two sites, by #lead(2) cells, or three, by #lead(3), and that greedy play is not optimal.
  A network taught by search scores #percent(network.score) against greedy play after two random opening moves, where our reading of the report's own recipe stalls. It learns to take the centres of the board's quarters first.
  With five sites each, long searches put the second player ahead by about #estimated-lead cells, and from the empty board no attacker beat our strongest player in that seat. The lead is an estimate, and even its sign is not proved.

  *Keywords.* Voronoi game, competitive facility location, game solving, self-play, expert iteration.
]

= Introduction

Two chains open shops in a square town, one at a time, and every customer goes to the nearest. Is it better to open first or last? This is the Voronoi game (@fig-area-game).
Its winner is known on a segment and on a circle, and in a rectangle when each player places all its sites at once. We know no solution for players who alternate in the plane.

#plot("area_game", placement: bottom)[A game between two greedy players, and Red's share of the board after each move. The spacing forbids the darker discs.] <fig-area-game>

#cite(<dileep2024>, form: "prose"), which we call _the report_, pose that game on a grid, with a least distance between sites. They ask two questions. Does either player have the advantage? And is it best to be greedy, taking the most area at each move?
Their report builds the game and lays out a programme: learn it by self-play with a convolutional network (CNN), compare other learners, and read the answers from their play.

We carry out that programme. But a learner that plays itself cannot show what it has missed, and we find that self-play favours the first player with some strategies and the second with others. So we also compute exact answers wherever we can.
The obstacle is the breadth of the game: it lasts only ten moves, but each is one of thousands.

== Contributions

+ *An exact engine* (@sec-area). It values all moves on a board of side $n$ in about $n^3$ steps.
+ *Exact endings and short games* (@sec-exact). Bounds on pairs of moves make the last four moves solvable. On the report's board, the first player wins by #lead(1) cells if each has one site. The second wins by #lead(2) if each has two, and by #lead(3) if each has three.
  The proofs are by computer. A separate program checks the proof for two sites in full, and only a sample of the proof for three.
+ *Learners* (@sec-learning). We compare four ways to describe a position and five learners, each trained once. A network taught by search scores #proportion(network, key: "score") against greedy play after two random moves.
+ *Greedy play is not optimal* (@sec-greedy). At the first player's last move, every greedy choice is provably worse than the best in #greedy.greedy_worse of #greedy.positions positions from greedy games.
+ *A stronger player* (@sec-champion). A search to the end of the game leads the network's own search by #estimate(champion, key: "lead", digits: 0) cells a game, over #champion.openings random openings played in both colours.
+ *An estimate of who wins* (@sec-value). Long runs of that search put the second player ahead by #estimated-lead cells in the report's game. Strong attackers' best results against our player, with its finished opening book, give her from #count(-float(value.high)) to #count(-float(value.low)). These are estimates and not bounds.

The appendices hold the proofs, the tables of measurements, a trial of other rules, a list of our players (@tab-players), and our verdict on each question and goal of the report (@tab-claims-area).

= Related work <sec-area-related>

*Continuous boards.* #cite(<ahn2004>, form: "prose") let the players alternate on a circle or a segment. With several sites each the second player wins, but the first can make the margin as small as he likes.
In the _one-round_ game the first player places all $n$ sites, and then the second does. #cite(<cheong2004>, form: "prose") show that on a square, for large $n$, the second can take a fixed fraction more than half.
#cite(<fekete2003>, form: "prose") find the winner for every $n$ and every rectangle, and #cite(<byrne2021>, form: "prose") do so for Manhattan distances. None of these games has a grid or a spacing, and none alternates in the plane.

*Discrete boards.* #cite(<teramoto2011>, form: "prose") play on the vertices of a graph. They solve the game on large complete trees. On general graphs deciding the winner is PSPACE-complete, so no fast method is expected.
#cite(<gerbner2014>, form: "prose") find graphs on which the second player takes almost everything, and show that bounded degree forbids that.
Nearest to our endings is the work of #cite(<banik2017>, form: "prose"). For finitely many customers in the plane, they find both players' best moves in the last round in polynomial time.

*Alternating play in the plane.* Here we found programs and puzzles, but no theorem. #cite(<shasha2016>, form: "prose") sets students to play on a grid with a spacing, though with another rule for who owns a cell.
#cite(<bouzy2011>, form: "prose") play a discretised game by Monte Carlo tree search. They find that it gains much from knowledge of the geometry, above all the balance of the regions.
On a puzzle forum, one post guesses that with four sites each the second player wins by taking the centres of the four quarters @wuforums2014.

*Learning from search.* In _expert iteration_ a search teaches a network, and the network guides the search @anthony2017. AlphaZero is of this kind @silver2018.
It sees only the board, searches by Monte Carlo simulation, and learns values from the results of its games. Our best learner differs in all three ways. It is given geometric features, its teacher is an alpha-beta search, and it learns values from that teacher.
So it is nearer to the older chess programs that #cite(<silver2018>, form: "prose") review, which learn the values of a search from features made by hand.

*What was known.* We claim none of the following. The rules, the two questions and the programme are the report's. The winners of the one-round game and of the game on the circle are known, and we recompute them only as a check (@sec-known-theory).
That the last two moves can be solved in polynomial time is known for a game close to ours @banik2017, and plain on a grid. Alpha-beta search, mirroring (@thm-mirror) and learning from search are standard. That geometric features help a player agrees with #cite(<bouzy2011>, form: "prose"). The centres of the quarters had been guessed; we add that a network finds them by self-play, and measure their worth.

*What is ours.* We have not found these in earlier work: the bounds that make four moves solvable, the exact values of the alternating game on a grid, and the exact counterexamples to greedy play. The players and all the measurements are our own.

*How much we read.* We read the report in full, and the main text and most of the methods of #cite(<silver2018>, form: "prose"). Of the other papers in this section we could open only the abstract and at most the start of the introduction, and of the two web pages only the start. We say no more of them than those parts do, and their bodies may hold more of our results than we know.

The report was written midway through a project. Its authors also wrote a final report, which we could not open. We know at second hand that it builds a nearest-neighbour player, and we owe that idea to it. Our verdicts concern the midway report alone.

= The model

== Rules

Red and Blue alternate, Red first, in placing five _sites_ each on a board of 100 × 100 cells. Any two sites must be at least 10 apart, the _spacing_. A cell belongs to the colour of its nearest site, and the cells of one site are its _region_. The regions together are the _diagram_. The colour with more cells wins.
These are the report's rules, which we call _standard_. It leaves some details open. We take cells and sites to be the integer points, counted from 0. We split a cell that is equally near both colours, and end the game if no move is legal.

A _ply_ is one move, and a _turn_ is one ply by each colour. The _margin_ is Red's cells minus Blue's, and a position's _value_ is the final margin under best play. A player's _lead_ is its own cells minus its opponent's, and its _share_ is its part of the board.
Its _score_ is the fraction of games that it wins, with a draw counted as a half. Two games are _distinct_ unless they are the same up to a symmetry of the board, and games that are not distinct count once. We write _he_ for Red and _she_ for Blue.

#include "evidence.typ"
