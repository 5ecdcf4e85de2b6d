"""One line of play on polygons, for the learners. It hands out copies, and keeps its workspace to itself."""

import functools
from collections.abc import Sequence

import numpy as np

from geogame.area.engine.polygons import candidates, diagram, features, search, shapes
from geogame.area.engine.polygons.principal import principal_search
from geogame.area.engine.polygons.scout import Scout, Stage, breadths, new_scout
from geogame.area.engine.polygons.search import NO_LAYERS, Layers
from geogame.area.engine.polygons.workspace import GAIN, LATTICE, RING, feature_count
from geogame.area.rules import Position, Rules


def most_candidates(rules: Rules) -> int:
    return LATTICE**2 + RING * rules.turns


class Line:
    """The moves from the empty board to a position, and on from there. Areas are fractions of the board."""

    def __init__(self, position: Position) -> None:
        self.rules, self.ply = position.rules, len(position.moves)
        self._tree = diagram.plant(position)

    def play(self, move: Sequence[float] | np.ndarray) -> None:
        """Add a move, which must be legal."""
        diagram.place(self._tree, self.ply, float(move[0]), float(move[1]))
        self.ply += 1

    def take_back(self, plies: int = 1) -> None:
        self.ply -= plies

    def sites(self, colour: int) -> np.ndarray:
        return self._tree.sites[colour : self.ply : 2].copy()

    def candidates(self, rng: np.random.Generator) -> tuple[np.ndarray, np.ndarray]:
        """The legal moves of a shifted lattice and of a ring around each opposing site, and their gains."""
        count = candidates.survey(self._tree, self.ply, self.ply % 2, rng.random(), rng.random())
        trial = self._tree.trial[:, np.flatnonzero(self._tree.trial[GAIN, :count] >= 0)]
        return trial[:GAIN].T.astype(np.int64, order="C"), trial[GAIN]

    def gains(self, moves: np.ndarray, colour: int) -> np.ndarray:
        """The area that each of the moves (n, 2) would take for `colour`; negative if it is illegal."""
        trial = np.zeros((len(self._tree.trial), len(moves)), np.float32)
        trial[:GAIN] = moves.T
        candidates.weigh(self._tree, self.ply, colour, trial, len(moves))
        return trial[GAIN]

    def features(self) -> np.ndarray:
        described = np.empty(feature_count(self._tree.plies), np.float32)
        features.describe(self._tree, self.ply, described)
        return described

    def move_features(self, moves: np.ndarray) -> np.ndarray:
        """A row for each of the legal moves, about the regions that it leaves."""
        return shapes.describe_moves(self._tree, self.ply, moves)

    def estimate(self, layers: Layers = NO_LAYERS) -> float:
        """The mover's final margin, by a perceptron's `layers`, or else after greedy play by both."""
        return search.estimate(self._tree, self.ply, layers)

    def appraise(self, moves: np.ndarray, layers: Layers) -> np.ndarray:
        """The same estimate after each of the legal moves."""
        return search.appraise(self._tree, self.ply, moves, len(moves), 0, 0, layers)

    def analyse(self, stage: Stage, layers: Layers, rng: np.random.Generator) -> float:
        """The mover's final margin by one stage of Champion's search, which the `layers` guide."""
        scout = self._scout
        scout.shift[:] = rng.uniform(0.25, 0.75, 2)
        scout.breadths[:] = breadths(self.rules, self.ply, stage, guided=True)
        principal_search(self._tree, scout, self.ply, self.ply + stage.depth, 2**62, layers)
        return float(scout.nodes[self.ply]["best"])

    @functools.cached_property
    def _scout(self) -> Scout:
        return new_scout(self.rules)
