"""The strongest player: an opening book, a broad search to the end of the game, and exact endings."""

from collections.abc import Sequence

import numpy as np

from geogame.area.engine.polygons.search import Layers
from geogame.area.players.analysis import analyse, analyse_with, guide
from geogame.area.players.book import Book, shipped_book
from geogame.area.players.search import check_effort, search
from geogame.area.rules import STANDARD, Move, Position, Rules
from geogame.area.solver.exact import solve, solve_within

EFFORT = 450_000
_LONGEST = 10  # with more plies left than this, the end is out of reach
_HUNCH = 30_000  # the effort that finds a move for the exact solver to start from


def champion(position: Position, rng: np.random.Generator, effort: int = EFFORT) -> Move:
    """Our strongest player: a deep search, and exact play at the end. It plays any rules, without torch.

    Parameters
    ----------
    position, rng
        As for any player.
    effort
        How many batches of moves it may weigh for a move that it cannot solve. That is work and not time, so
        the same seed gives the same game anywhere.

    >>> from geogame.area import replay
    >>> champion(replay("6:41 67:79 75:73 74:21 80:29 77:52"), np.random.default_rng(0))
    (26, 76)
    """
    return play_by(shipped_book(), guide(), position, rng, effort)


def play_by(book: Book, layers: Layers, position: Position, rng: np.random.Generator, effort: int) -> Move:
    """Champion's move with this opening book, and this margin head to guide its search."""
    check_effort(effort)
    left = position.rules.plies - len(position.moves)
    if left > _LONGEST:
        return search(position, rng, effort)
    if left <= 2:
        return solve(position)[0]
    if is_solved(position):
        return improve(position, hunch(position, rng, effort))[0]
    if position.rules == STANDARD and (replies := book.replies(position.moves)):
        return replies[rng.integers(len(replies))]
    *_, last = analyse_with(layers, position, rng, effort)
    return last.move


def is_solved(position: Position) -> bool:
    """Whether Champion plays exactly from here: four plies up to size 100, three up to 200, and else two."""
    return position.rules.plies - len(position.moves) <= solved_plies(position.rules)


def solved_plies(rules: Rules) -> int:
    return 2 + (rules.size <= 200) + (rules.size <= 100)


def hunch(position: Position, rng: np.random.Generator, effort: int) -> Move:
    """A move from a short search. Starting from it, the exact solver has far less to do."""
    *_, last = analyse(position, rng, min(effort, _HUNCH))
    return last.move


def improve(position: Position, move: Move, hints: Sequence[Move] = ()) -> tuple[Move, int, int]:
    """A best move, which is `move` unless another is better; and the mover's final margin after each."""
    after = position.play(move)
    secured = (-1) ** position.mover * after.margin if after.over else -solve_within(after).low
    better = solve_within(position, alpha=secured, first=[*hints, move])
    return (better.move, better.low, secured) if better.low > secured else (move, secured, secured)
