#import "lib.typ": *

= Proofs

== Caps on pairs of moves <sec-caps>

We use the names of the last four plies from @sec-exact. For sets of sites $A$ of the mover and $B$ of the opponent, let
$s_c (A, B)$ be $1$, $0$ or $-1$ as the cell $c$ is nearer to $A$, equally near both, or nearer to $B$. The mover's lead is $M(A, B) = sum_c s_c (A, B)$. The _gain_ of a point $p$ in a cell is
$g_c (p) = s_c (A union {p}, B) - s_c (A, B) >= 0$, and $g(p) = sum_c g_c (p)$. One map of the engine gives $g$ at every point.

#theorem[two moves][
  For any points $p$ and $q$, $ M(A union {p, q}, B) = M(A, B) + g(p) + g(q) - sum_c min(g_c (p), g_c (q)). $ <eq-two-moves>
] <thm-two-moves>

#proof(<thm-two-moves>)[
  The distance from $c$ to a union is the least of the distances, and $s_c$ does not rise with the mover's distance. So with both points the cell gains
  $max(g_c (p), g_c (q)) = g_c (p) + g_c (q) - min(g_c (p), g_c (q))$. Add over the cells.
]

Any lower bound on the last sum thus gives a cap on that lead. Zero gives the rough cap, on all pairs from one map. The next bound serves a whole block of moves.

#theorem[a block of moves][
  If $p$ lies in a rectangle with corners $p_1, dots, p_4$, then $g_c (p) >= min_i g_c (p_i)$ in every cell.
] <thm-block>

#proof(<thm-block>)[
  The distance from $c$ is a convex function, so on the rectangle it is greatest at a corner. The gain does not rise with that distance.
]

So for every $p$ in a block, we can replace $g_c (p)$ in the last sum of @eq-two-moves by its least value at the corners, and still have a cap.
The last bound turns caps into a refutation. In it, the value of a move is the mover's final lead under best play after that move.

#theorem[refutation][
  Let $r$ be a legal reply to the move $p$, after which some follow-up is legal. Suppose that for each legal follow-up $q$ there is a set $E$, either empty or one answer that is legal after $p$, $r$ and $q$,
  with $M(A union {p, q}, B union {r} union E) <= t$. Then the value of $p$ is at most $t$.
] <thm-refutation>

#proof(<thm-refutation>)[
  The opponent plays $r$, and then the answer in $E$. The final diagram depends on the sets of sites and not on their order, so the lead is the one stated. If $E$ is empty, the opponent
  plays any legal answer, or none if there is none, and a further opposing site raises no $s_c$.
]

With three plies left, $E$ is always empty. If no follow-up is legal, the game ends and we count the cells.

The solver keeps the best value $t$ so far, and the moves that are still _open_. Of moves that a symmetry of the position makes alike, it keeps one. It repeats these steps until none is open.

+ Search one open move in full. That gives a reply $r$, and perhaps a higher $t$.
+ Try $r$ against all the other open moves that leave it legal. Each known answer $E$ costs one map. That map serves every pair of a move and a follow-up that leaves $E$ legal, through @eq-two-moves.
  First leave out the last sum. Then bound it by @thm-block, for a block of 4 × 4 moves. Count it exactly only for the pairs still in doubt.
+ For a pair that no known answer holds to $t$, look for a new answer. If there is none, the move stays open. Close each move whose pairs are all held.

== The short games <sec-certificates>

#let counted(turns, size) = count(column(select("area_certificate_checks", turns: turns, size: size), "games").sum())
#restate(<thm-short>)
#proof(<thm-short>)[
  One turn is an ending of two plies, which the engine solves. For two and three turns we store two certificates.
  Blue's gives her reply to each of the #count(select("area_certificate_blue", size: 100, turns: 3).len()) openings that differ up to symmetry, and a cap on what Red can then reach.
  Red's gives one opening, his follow-up to each reply, and a floor on what he then reaches. The solver establishes each cap and each floor. The highest cap equals the lowest floor, and so is the value (@tab-short-games).
]

A separate program of about a hundred lines, which shares no code with the solver, checks the certificates. It tests that every case is present up to symmetry and that every move is legal, and it counts the cells at the end of each game.
The solver suggests the moves that a certificate does not store; a wrong suggestion can only make the check fail.

A full check counts the games in which one colour follows its certificate, and the other plays every legal move. With two turns the program has counted all such games, #counted(2, 100) of them on the full board. With three turns it has done so on side 20, where there are #counted(3, 20). So those values do not rest on the solver.
With three turns on the larger boards, it followed each row of a certificate along one random move of the opponent and all its last moves. On the full board that is #counted(3, 100) games.
This would expose a solver that errs often, but not a single missed refutation. So those values do rest on the solver.

#results(
  ([Turns], [Side], [Red's margin], [Opening], [Reply]),
  rows("area_short_games").map(r => (r.turns, r.size, num(r.high, digits: 0, sign: true), [(#r.x, #r.y)], [(#r.reply_x, #r.reply_y)])),
  [Proved values in cells, with Red's best opening and Blue's best reply. The spacing is a tenth of the side.],
) <tab-short-games>

#let small = rows("area_small_boards").filter(r => r.turns != "1")
#let ends(test) = small.filter(r => test(int(r.margin))).len()
On tiny boards either colour can win. With alpha-beta search above the endings we solved #small.len() of them, with two or three turns and a spacing of at most #calc.max(..small.map(r => int(r.spacing))).
Red wins #ends(m => m > 0), Blue wins #ends(m => m < 0), and the rest are drawn. No margin is above #calc.max(..small.map(r => calc.abs(int(r.margin)))) cells.

== Mirroring

#restate(<thm-mirror>)
#proof(<thm-mirror>)[
  Blue reflects each of Red's moves through the centre. On a board of side $n$ that sends $(x, y)$ to $(n - 1 - x, n - 1 - y)$, which is again a cell. Before Red moves, the sites are symmetric, so the reflection is as far from them as his move is. Its distance from that move is twice the move's distance from the centre,
  and so at least the spacing. Thus Blue always has a legal reply. The game therefore ends after a move of hers, even if it ends early. The reflection then swaps the colours' cells, and the margin is 0. On an even board every point is at least $1\/sqrt(2)$ from the centre.
]
