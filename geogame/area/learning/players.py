"""The players that are made of the heads in `networks`."""

import numpy as np
import torch

from geogame.area.engine.polygons.line import Line
from geogame.area.engine.polygons.search import Layers
from geogame.area.learning import networks
from geogame.area.learning.encodings import fields
from geogame.area.learning.networks import MarginHead, MoveHead, PolicyHead
from geogame.area.learning.practice import appraise_moves, scaled
from geogame.area.players import baselines
from geogame.area.players.search import check_effort, narrow, spread
from geogame.area.rules import Move, Position, Rules
from geogame.area.solver.exact import move_values, solve
from geogame.area.symmetry import turn_planes, turn_points

EFFORT = 230_000  # takes no longer than Search's


def margin_layers(weights: dict[str, np.ndarray], rules: Rules) -> Layers:
    """The margin head for the compiled search. That checks no index, so torch first checks the shapes."""
    head = networks.restore(lambda: MarginHead(rules.plies), weights, "margin.")
    first, second, third = (layer.numpy() for layer in head.parameters())
    return first, second, third


def has_move_head(weights: dict[str, np.ndarray]) -> bool:
    """A Network that `Pupil` taught has one, and one from self-play has none."""
    return any(name.startswith("moves.") for name in weights)


class Perceptron:
    """Plays the candidate whose resulting position the margin head likes best. It has no convolutions."""

    def __init__(self, weights: dict[str, np.ndarray], rules: Rules) -> None:
        self.layers = margin_layers(weights, rules)

    def __call__(self, position: Position, rng: np.random.Generator) -> Move:
        ply = len(position.moves)
        if ply < position.rules.plies - 1:
            moves, _, values = appraise_moves(Line(position), self.layers, rng)
            if len(moves):
                return int(moves[values.argmax(), 0]), int(moves[values.argmax(), 1])
        return baselines.greedy(position, rng)


class Network:
    """Plays the move with the top score, and the last move greedily. It never tries a reply."""

    def __init__(self, weights: dict[str, np.ndarray], rules: Rules) -> None:
        self.policy = networks.restore(lambda: PolicyHead(rules.plies), weights, "policy.")
        self.layers = margin_layers(weights, rules)
        taught = has_move_head(weights)
        self.moves = networks.restore(lambda: MoveHead(rules.plies), weights, "moves.") if taught else None

    def __call__(self, position: Position, rng: np.random.Generator) -> Move:
        if len(position.moves) == position.rules.plies - 1:
            return baselines.greedy(position, rng)
        scores = self.scores(position)
        # Symmetric moves differ only by rounding, which must not choose among them.
        return baselines.pick(position, scores >= scores.max() - 1e-6, rng)

    def scores(self, position: Position) -> np.ndarray:
        """The policy head's mean score over the eight symmetries, plus the move head's; -inf if illegal."""
        rules, ply, moves = position.rules, len(position.moves), np.argwhere(position.legal)
        before = -position.margin if position.mover else position.margin
        gains = (move_values(position)[position.legal] - before) / (2 * rules.cells) * (ply > 0)
        planes, points = fields(position), scaled(moves, rules.size)
        views = self.policy(
            torch.from_numpy(np.stack([turn_planes(planes, k) for k in range(8)])),
            torch.full((8,), ply),
            torch.from_numpy(np.stack([turn_points(points, k, 0) for k in range(8)])),
            torch.from_numpy(gains.astype(np.float32)),
        )
        scores = np.full(position.legal.shape, -np.inf)
        scores[position.legal] = views.mean(dim=0).numpy()
        if self.moves and ply < rules.plies - 1:
            shapes = torch.from_numpy(Line(position).move_features(moves))
            scores[position.legal] += self.moves(shapes[None], slice(ply, ply + 1))[0].numpy()
        elif self.moves:  # the last move is worth what it takes
            scores[position.legal] = 2 * gains
        return scores

    def search(self, position: Position, rng: np.random.Generator, effort: int) -> Move:
        """Search the favourites: to the end if near, else to the margin head's verdict."""
        check_effort(effort)
        left = position.rules.plies - len(position.moves)
        if left <= 2:
            return solve(position)[0]
        moves = spread(position, rng, self.scores(position), 24, 0.04)
        return narrow(position, rng, moves, effort, left - 2 if left <= 5 else 2, self.layers)
