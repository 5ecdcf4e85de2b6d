"""Self-play games, recorded as what the two heads are to learn."""

from typing import NamedTuple

import numpy as np

from geogame.area.engine.polygons.line import Line, most_candidates
from geogame.area.engine.polygons.search import Layers
from geogame.area.engine.polygons.workspace import feature_count
from geogame.area.learning.encodings import COARSE, FIELDS, line_fields
from geogame.area.rules import Position, Rules

_NUDGES = 8  # moves tried near the best candidate


class Games(NamedTuple):
    """Self-play games as targets. Each array starts (ply, game), and `played` says which entries hold."""

    played: np.ndarray
    regions: np.ndarray
    margins: np.ndarray


class Lessons(NamedTuple):
    """Positions with appraised moves, for the policy head. Unused slots have the value -inf."""

    fields: np.ndarray
    plies: np.ndarray
    points: np.ndarray
    gains: np.ndarray
    values: np.ndarray


def practise(
    rules: Rules, count: int, layers: Layers, rng: np.random.Generator, policy: bool
) -> tuple[Games, Lessons]:
    """Play `count` games by the margin head's `layers`. The lessons are filled in only for a `policy`."""
    shape, slots = (rules.plies - 1, count), most_candidates(rules) + _NUDGES
    games = Games(
        played=np.zeros(shape, bool),
        regions=np.zeros((*shape, feature_count(rules.plies)), np.float16),
        margins=np.zeros(shape, np.float32),
    )
    lessons = Lessons(
        fields=np.zeros((*shape, FIELDS, COARSE, COARSE), np.float32),
        plies=np.indices(shape)[0],
        points=np.zeros((*shape, slots, 2), np.float32),
        gains=np.zeros((*shape, slots), np.float32),
        values=np.full((*shape, slots), -np.inf, np.float32),
    )
    line = Line(Position((), rules))
    for game in range(count):
        line.take_back(line.ply)
        for ply in range(rules.plies - 1):
            moves, gains, values = appraise_moves(line, layers, rng)
            if not len(moves):
                break
            games.played[ply, game] = True
            games.regions[ply, game] = line.features()
            games.margins[ply, game] = values.max()  # a position is worth its best move
            if policy:
                used = ply, game, slice(len(moves))
                lessons.fields[ply, game] = line_fields(line)
                lessons.points[used] = scaled(moves, rules.size)
                lessons.gains[used], lessons.values[used] = gains, values
            line.play(moves[explore(gains, values, ply, rng)])
    return games, Lessons(*(array[games.played] for array in lessons))


def appraise_moves(
    line: Line, layers: Layers, rng: np.random.Generator
) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """Legal candidates, the area each takes, and the margin that each is estimated to end with."""
    moves, gains = line.candidates(rng)
    values = line.appraise(moves, layers)
    if not len(moves):
        return moves, gains, values
    reach = max(1, line.rules.size // 30)
    near = moves[values.argmax()] + rng.integers(-reach, reach + 1, (2, _NUDGES)).T
    near_gains = line.gains(near, line.ply % 2)
    near, near_gains = near[near_gains >= 0], near_gains[near_gains >= 0]
    return (
        np.concatenate([moves, near]),
        np.concatenate([gains, near_gains]),
        np.concatenate([values, line.appraise(near, layers)]),
    )


def explore(gains: np.ndarray, values: np.ndarray, ply: int, rng: np.random.Generator) -> int:
    """A good move, or now and then any move, above all in the opening, or the greedy one."""
    draw = rng.random()
    if draw < (0.3 if ply < 2 else 0.08):
        return int(rng.integers(len(values)))
    if draw > 0.75 and ply:
        return int(gains.argmax())
    return int(np.argmax(values + (0.012 if draw < 0.4 else 0.002) * rng.gumbel(size=len(values))))


def scaled(moves: np.ndarray, size: int) -> np.ndarray:
    """Moves as the policy head takes them, from -1 to 1."""
    return ((2 * moves + 1) / size - 1).astype(np.float32)
