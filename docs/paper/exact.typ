#import "lib.typ": *

= Solving the endings and the short games <sec-exact>

== The last four plies

Four plies on the standard board hold about $100^8$ lines of play, far too many to count. Our solver dismisses nearly all of them unseen. Call the four plies the mover's _move_, the opponent's _reply_, the mover's _follow-up_ and the opponent's _answer_.

The first idea is that one good reply refutes most moves. To refute a move we need not find its value. It is enough to show that, after this reply, no follow-up beats the best value so far. And for that it is enough to name an answer to each follow-up.

The second idea handles all those pairs of a move and a follow-up at once. Since the order of the sites does not matter, put the reply and an answer on the board first, and make one map.
Two sites together gain what each gains alone, less what both would take. So the sum of their two entries in the map is an upper bound, or _cap_, on what the pair gains.

That cap is rough when the two sites take the same cells. The third idea sharpens it for a whole block of moves at once: a cell that all four corners of a block would take is taken by every move in it. Only the pairs that are still in doubt are counted exactly (@fig-caps).
@sec-caps states and proves these three bounds, and gives the solver.

#plot("area_caps")[
  An ending of three plies on the standard board. The middle picture colours each of Blue's moves by the cap that refutes it, given the one reply that the small disc marks. White moves are illegal.
  The rough cap counts twice the cells that both of her sites would take, and the sharp cap counts them once.
] <fig-caps>

#let cost(plies) = row("area_benchmark_endings", plies: plies, games: "all")
We timed the solver on one core, in #cost(3).positions positions from random, greedy and searching players. Three plies took a median of #count(cost(3).ms) ms, and at worst #count(cost(3).worst_ms) ms. Four plies took a median of #count(cost(4).ms) ms, and at worst #count(cost(4).worst_ms) ms.
For comparison, four plies typically take as long as finding #num(cost(4).moves, digits: 1) greedy moves by recounting the cells.

== One, two and three turns

#let game(turns) = row("area_short_games", size: 100, turns: turns)
#assert(rows("area_short_games").all(r => r.low == r.high))
#let lead(turns) = count(calc.abs(int(game(turns).high)))
A game of two turns is an ending of four plies. A game of three turns is such an ending after each opening and reply, and Blue needs only one good reply to each opening. So both are within reach.

#theorem[the short games][
  On the standard board, with the standard spacing, Red wins the game of one turn by #lead(1) cells. Blue wins the game of two turns by #lead(2) cells, and that of three turns by #lead(3).
] <thm-short>

The proof is by computer, and we store it as a _certificate_ for each colour (@sec-certificates). A separate program, which shares no code with the solver, checks the certificates for two turns in full.
For three turns it checks only a sample of the lines, so that value rests on the solver.

#plot("area_short_games")[The games of @thm-short under best play.] <fig-short-games>

Blue's lead is a small part of the board (@fig-short-games), and Red keeps it so small only from a few openings (@fig-short-openings). With three turns, every opening but (#game(3).x, #game(3).y) and its images is proved to be worse.
Blue also wins with two or three turns on the smaller boards of @tab-short-games, where the spacing is in proportion. But these games do not settle four or five turns.
#assert(rows("area_short_games").all(r => r.turns == "1" or int(r.high) < 0))
#assert(select("area_certificate_blue", size: 100, turns: 3).filter(r => int(r.cap) >= int(game(3).high)).len() == 1)

#plot("area_short_openings")[The exact value of every opening, with two turns on the standard board and with three on a small one. Stars mark the best.] <fig-short-openings>
