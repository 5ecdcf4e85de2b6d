"""The workspace of Champion's search, and how broadly it looks at each level.

Values are the mover's final margin, and like areas they are fractions of the board.
"""

import functools
from typing import NamedTuple

import numpy as np

from geogame.area.rules import Rules

LOST = -9.0  # below any value
NOWHERE = -999.0  # the coordinates of no move
KILLERS = 16  # how many recent best moves each level remembers
PATCH = 8  # a patch is this many neighbouring points by this many
BROADEST = 16
_SECTORS = 48  # of the ring around a site

BREADTH = np.dtype(
    [
        ("killers", np.int64),  # how many of the level's recent best moves are tried first
        ("lattice", np.int64),  # the survey has this many points by this many,
        ("stride", np.int64),  # and of each ring, one point in this many
        ("guided", np.bool_),  # whether the perceptron ranks the survey, and not the area taken
        ("doubt", np.float64),  # how far below the bar the perceptron must put a move to drop it
        ("width", np.int64),  # how many surveyed moves are tried,
        ("gap", np.float64),  # no two of them nearer than this
        ("borrowed", np.int64),  # how many best moves of the next two levels are tried
        ("hills", np.int64),  # from how many of the best moves the search climbs,
        ("steps", np.int64),  # by trying this many neighbours,
        ("slack", np.float64),  # if they are no further than this below the bar
    ],
    align=True,
)
NODE = np.dtype(
    [
        ("floor", np.float64),  # values below the floor or above the ceiling change nothing higher up
        ("ceiling", np.float64),
        ("best", np.float64),
        ("first", np.float64),  # the value of the first move tried
        ("tried", np.int64),
        ("surveyed", np.int64),  # the length of the survey, or -1 before it is made
        ("killers", np.int64),  # these four count what has been used of BREADTH's allowances
        ("picked", np.int64),
        ("borrowed", np.int64),
        ("steps", np.int64),
        ("summit", np.int64),  # which tried move is the top of the hill being climbed
        ("judged", np.int64),  # how many tried moves have been compared with it
    ]
)


class Stage(NamedTuple):
    """The grade of breadth off the principal line, on it, and at the root; and how many plies deep."""

    off: int
    on: int
    root: int
    depth: int = 10


class Scout(NamedTuple):
    """A batch of moves is an array (X, Y, GAIN or SPARE; move), as `Tree.trial` is."""

    ring: np.ndarray  # (point, 2): offsets from a site, as near as the spacing allows
    shift: np.ndarray  # (2,): where in its squares the lattice's points lie
    breadths: np.ndarray  # (level, off or on the principal line) of BREADTH
    nodes: np.ndarray  # (level,) of NODE
    surveys: np.ndarray  # a batch for each level
    killers: np.ndarray  # a batch for each level, the latest first
    patch: np.ndarray  # a batch
    caps: np.ndarray  # (move,): upper bounds for the survey of the last ply but one
    tried: np.ndarray  # (level, move, X, Y or VALUE)


def new_scout(rules: Rules) -> Scout:
    levels, widest = rules.plies + 1, np.array(breadth(BROADEST, False, rules.size), BREADTH)
    surveyed = 40**2 + _SECTORS * rules.turns + KILLERS
    tried = sum(widest[name] for name in ("killers", "width", "borrowed")) + widest["hills"] * widest["steps"]
    return Scout(
        _ring(rules.clearance),
        np.full(2, 0.5),
        np.zeros((levels, 2), BREADTH),
        np.zeros(levels, NODE),
        np.zeros((levels, 4, surveyed), np.float32),
        np.full((levels, 4, KILLERS), NOWHERE, np.float32),
        np.zeros((4, PATCH**2), np.float32),
        np.zeros(surveyed, np.float32),
        np.zeros((levels, tried, 3), np.float32),
    )


@functools.cache
def breadths(rules: Rules, root: int, stage: Stage, guided: bool) -> np.ndarray:
    """What `Scout.breadths` is to hold for a search from the level `root`."""
    rows = np.zeros((rules.plies + 1, 2), BREADTH)
    for level in range(root, rules.plies):
        # Near the end, searching a move costs less than asking the perceptron about it.
        left = rules.plies - level
        rows[level, 0] = breadth(stage.off, guided and left > 4, rules.size)
        rows[level, 1] = breadth(stage.root if level == root else stage.on, guided and left > 3, rules.size)
    return rows


def breadth(grade: int, guided: bool, size: int) -> tuple:
    """A row of BREADTH. Every allowance grows with the `grade`, which runs from 0 to BROADEST."""
    allowances = {
        "killers": 2 + grade // 2,
        "lattice": min(8 + 2 * grade, size),
        "stride": 2 if guided and grade < 4 else 1,
        "guided": guided,
        "doubt": 0.015 + 0.004 * grade,
        "width": 5 + 4 * grade if guided else 12 + 10 * grade,
        "gap": max(max(0.03, 0.07 - 0.005 * grade) * size, 1),
        "borrowed": 4 + grade,
        "hills": 1 + grade // 2,
        "steps": 4 + 2 * grade,
        "slack": 0.005 + 0.0025 * grade,
    }
    return tuple(allowances[name] for name in BREADTH.names or ())


def _ring(clearance: int) -> np.ndarray:
    """In each sector around a site, the nearest legal grid point."""
    reach = int(np.sqrt(clearance)) + 2
    points = np.mgrid[-reach : reach + 1, -reach : reach + 1].reshape(2, -1).T
    squares = (points**2).sum(axis=1)
    order = np.argsort(squares, kind="stable")
    points = points[order][(squares[order] >= clearance) & (squares[order] < (np.sqrt(clearance) + 1) ** 2)]
    sectors = np.round(np.arctan2(points[:, 1], points[:, 0]) / (2 * np.pi) * _SECTORS) % _SECTORS
    return points[np.unique(sectors, return_index=True)[1]].astype(np.float32)
