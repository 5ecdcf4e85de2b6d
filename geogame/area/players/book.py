"""Champion's opening book: the moves that long searches chose, for some positions of the standard game."""

import csv
import functools
from collections.abc import Sequence
from importlib import resources

from geogame.area.rules import STANDARD, Move
from geogame.area.saved_games import replay
from geogame.area.symmetry import turned_moves

Sites = tuple[frozenset[Move], frozenset[Move]]  # Red's and Blue's, in whatever order they were placed


class Book:
    """A position's entry serves for all its mirror images, and for every order of the same moves."""

    def __init__(self) -> None:
        self._replies: dict[Sites, set[Move]] = {}

    def add(self, moves: Sequence[Move], reply: Move) -> None:
        """Enter the reply to these moves, in the place of any earlier one."""
        found: dict[Sites, set[Move]] = {}
        for *image, turned in turned_moves([*moves, reply], STANDARD.size):
            found.setdefault(_sites(image), set()).add(turned)
        self._replies |= found

    def replies(self, moves: Sequence[Move]) -> list[Move]:
        """None if the position is not in the book. Several if it is symmetric, and all are then as good."""
        return sorted(self._replies.get(_sites(moves), ()))


def _sites(moves: Sequence[Move]) -> Sites:
    return frozenset(moves[::2]), frozenset(moves[1::2])


@functools.cache
def shipped_book() -> Book:
    """The book that `make area-book` wrote. Each row of its file is a line, whose last move is the reply."""
    book = Book()
    with resources.files(__package__).joinpath("book.csv").open(encoding="utf-8") as file:
        for row in csv.DictReader(file):
            *moves, reply = replay(row["line"]).moves
            book.add(moves, reply)
    return book
