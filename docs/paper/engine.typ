#import "lib.typ": *

= An engine and its players <sec-area>

== An exact engine

Every player needs to know what each move would take. Recounting every cell for every move takes $n^4$ steps on a board of side $n$, which makes even greedy play slow.
We count a row at a time instead. The cells of one row that belong to one opposing site form an unbroken run. A new site takes one end of that run, up to the bisector of the two sites, and one division gives the number of cells.
So we value all moves exactly in about $n^3$ steps, for a fixed number of sites. We call the result a _map_: for each move, it says what that move takes.

The last two plies can then be solved. The final diagram does not depend on the order of the moves. So put a known reply on the board first, and make one map.
For every move that leaves the reply legal, the map gives the result if the opponent plays it. The opponent's best reply is at least as good, so this is an upper bound on the move's value.
We try the move with the highest bound, find its best reply, and make that reply's map too. We stop when no bound is above the best value found.

#let speed(task) = row("area_benchmark", task: task, games: "all")
On one core a map takes #num(speed("move_values").ms) ms, and is #count(speed("move_values").ratio) times as fast as recounting the cells for each move with array operations. The last two plies take #num(speed("solve").ms, digits: 1) ms. These are medians of #speed("solve").positions positions.

Our searches use a second engine, which measures each region as a polygon and does not count its cells. The two nearly agree, and the polygons reproduce the known results for continuous boards (@sec-known-theory).

== Players that do not learn

The report's baselines are _Random_, and _Greedy_, which takes the most cells now and breaks ties at random. We add three more.

- _Mirror_ reflects the opponent's move through the centre, and plays greedily when that is illegal.
- _Rollout_ tries some sixty moves, finishes the game greedily after each, and plays the best.
- _Search_ is an _alpha-beta_ search, which tries moves and replies in turn and skips those that cannot change its choice. It works on polygons, nine plies deep, over the moves that take most.
  Its effort is a count of moves weighed, and not a time, so its games can be repeated. _QuickSearch_ is the same with less effort.

#let match(red, blue) = row("area_who_beats_whom", red: red, blue: blue)
#let record(a, b) = [#(int(match(a, b).red_wins) + int(match(b, a).blue_wins)) of #(int(match(a, b).games) + int(match(b, a).games)) games (#(int(match(a, b).distinct) + int(match(b, a).distinct)) distinct)]
Rollout and Search solve the last two plies exactly. From the empty board, over both colours, Search won #record("Search", "Greedy") against Greedy, and #record("Search", "Rollout") against Rollout (@fig-who-beats-whom).
Between greedy players Red's score is only #proportion(match("Greedy", "Greedy"), key: "score").
