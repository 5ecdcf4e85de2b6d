"""The positions on which a network is taught, and what Champion's search says of them.

All is on the standard board, as only there does a network guide that search.
"""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from geogame.area.engine.polygons.line import Line
from geogame.area.engine.polygons.scout import Stage
from geogame.area.engine.polygons.search import Layers
from geogame.area.learning.encodings import line_fields
from geogame.area.learning.practice import appraise_moves, explore, scaled
from geogame.area.rules import STANDARD, Position

PLIES = STANDARD.plies - 1  # the last move is counted, not learned
BRANCHES = 24  # moves kept at each ply of a game, besides the one played
_QUARTERS = np.array([(24, 24), (75, 75), (24, 75), (75, 24)])
_SIDES = np.array([(24, 49), (75, 49), (49, 24), (49, 75), (49, 49)])
# A lesson's moves: the best candidates, any others, and some near the best.
_BEST, _OTHERS, _NEAR = 16, 12, 28


class _Turn(NamedTuple):
    """A position in a game, its appraised moves, and the move that will be played."""

    line: Line
    moves: np.ndarray
    values: np.ndarray
    played: np.ndarray


class MoveLessons(NamedTuple):
    """Positions with valued moves. Each array starts (ply, game), and all but `fields` go on by move."""

    shapes: np.ndarray
    values: np.ndarray
    fields: np.ndarray
    points: np.ndarray
    gains: np.ndarray


def branching_games(count: int, layers: Layers, rng: np.random.Generator) -> np.ndarray:
    """Games as (game, ply, branch, x or y). Branch 0 was played, and the rest are likely other moves."""
    games = np.zeros((count, PLIES, 1 + BRANCHES, 2), np.int8)
    for game in games:
        for line, moves, values, played in _game(layers, rng):
            likeliest = np.argsort(-values - 0.015 * rng.gumbel(size=len(values)))
            game[line.ply] = [played, *np.resize(moves[likeliest], (BRANCHES, 2))]
    return games


def margin_lessons(
    games: np.ndarray, ply: int, branches: int, stage: Stage, layers: Layers, rng: np.random.Generator
) -> tuple[np.ndarray, np.ndarray]:
    """The positions after `ply` moves on some branches of the games: their features, and their values."""
    line, features, values = Line(Position()), [], []
    for game in games:
        moves = game[:ply, 0].copy()
        for branch in range(branches):
            moves[-1:] = game[ply - 1, branch]
            line.take_back(line.ply)
            for move in moves:
                line.play(move)
            features.append(line.features())
            values.append(line.analyse(stage, layers, rng))
    return np.array(features, np.float16), np.array(values, np.float32)


def move_lessons(count: int, layers: Layers, rng: np.random.Generator) -> MoveLessons:
    """A lesson for each ply of `count` games."""
    games = [[_move_lesson(turn, layers, rng) for turn in _game(layers, rng)] for _ in range(count)]
    plies = [zip(*lessons, strict=True) for lessons in zip(*games, strict=True)]
    return MoveLessons(*map(np.array, zip(*plies, strict=True)))


def _move_lesson(turn: _Turn, layers: Layers, rng: np.random.Generator) -> tuple[np.ndarray, ...]:
    line, order = turn.line, np.argsort(-turn.values)
    listed = np.concatenate([order[:_BEST], rng.choice(order, _OTHERS)])
    centres = turn.moves[order[np.minimum(rng.geometric(0.3, 8 * _NEAR), len(order)) - 1]]
    near = centres + rng.normal(0, 2.2, centres.shape).round().astype(int)
    near = near[line.gains(near, line.ply % 2) >= 0][:_NEAR]
    moves = np.concatenate([turn.moves[listed], near])
    if STANDARD.plies - line.ply == 3:  # here a search to the end is cheap enough for every move
        values = np.array([_searched(line, move, layers, rng) for move in moves], np.float32)
    else:
        values = np.concatenate([turn.values[listed], line.appraise(near, layers)], dtype=np.float32)
    slots = np.arange(_BEST + _OTHERS + _NEAR) % len(moves)
    moves = moves[slots]
    shapes, gains = line.move_features(moves).astype(np.float16), line.gains(moves, line.ply % 2)
    return shapes, values[slots], line_fields(line), scaled(moves, STANDARD.size), gains


def _searched(line: Line, move: np.ndarray, layers: Layers, rng: np.random.Generator) -> float:
    line.play(move)
    value = -line.analyse(Stage(0, 0, 0), layers, rng)
    line.take_back()
    return value


def _game(layers: Layers, rng: np.random.Generator) -> Iterator[_Turn]:
    """A game by the margin head, with lapses. It opens at random, by a script, or as the head likes."""
    opening = rng.choice(["random", "script", "own"], p=[0.5, 0.3, 0.2])
    greedy_colour = rng.choice([0, 1, -1], p=[0.08, 0.08, 0.84])
    line = Line(Position())
    for ply in range(PLIES):
        moves, gains, values = appraise_moves(line, layers, rng)
        played = moves[gains.argmax() if ply % 2 == greedy_colour else explore(gains, values, ply, rng)]
        if opening == "random" and ply < 2:
            played = _any_legal(line, rng.integers(STANDARD.size, size=(8, 2)), played, rng)
        elif opening == "script" and ply < 4 and rng.random() < 0.8:
            points = _QUARTERS if rng.random() < 0.8 else _SIDES
            played = _any_legal(line, points + rng.normal(0, 1.5, points.shape).round(), played, rng)
        yield _Turn(line, moves, values, played)
        line.play(played)


def _any_legal(line: Line, moves: np.ndarray, otherwise: np.ndarray, rng: np.random.Generator) -> np.ndarray:
    legal = moves[line.gains(moves, line.ply % 2) >= 0]
    return rng.choice(legal) if len(legal) else otherwise
