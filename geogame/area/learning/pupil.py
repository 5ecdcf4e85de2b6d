"""Fitting a network to lessons from Champion's search: first its margin head, and then its choice of move."""

import math

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional

from geogame.area.learning import networks
from geogame.area.learning.models import Model
from geogame.area.learning.networks import MarginHead, MoveHead, PolicyHead, descend, tensor
from geogame.area.learning.players import margin_layers
from geogame.area.learning.tuition import PLIES, MoveLessons, move_lessons
from geogame.area.symmetry import turn_planes, turn_points
from geogame.lab import check_count

_PASSES, _BATCH = 20, 256  # of the margin head over its lessons
_MOVE_PASSES, _POSITIONS = 12, 32  # the same for the move head, whose batch has this many of each ply
_REMEMBERED = 5  # rounds of lessons
_TEMPERATURE = 0.012  # of the targets, in units of margin


def fit_margins(
    model: Model, ply: int, features: np.ndarray, values: np.ndarray, rng: np.random.Generator
) -> tuple[Model, dict[str, float]]:
    """Fit one ply of a Network's margin head. Also its error before and after, on a held-out tenth."""
    head = networks.restore(lambda: MarginHead(model.rules.plies), model.weights, "margin.")
    head = head.to(networks.device())
    for i, layer in enumerate(head.layers):
        head.layers[i] = torch.nn.Parameter(layer.detach()[ply : ply + 1].clone())
    optimiser = torch.optim.AdamW(head.parameters(), weight_decay=0.2, fused=True)
    inputs, targets, taught = tensor(features)[None], tensor(values)[None], len(values) * 9 // 10

    def errors(cases: slice | np.ndarray) -> Tensor:
        return head(inputs[:, cases]) - targets[:, cases]

    def held_out_error() -> float:
        return model.rules.cells * errors(slice(taught, None)).square().mean().sqrt().item()

    before, steps = held_out_error(), 1 + _PASSES * taught // _BATCH
    for step in range(steps):
        wrong = 10 * errors(rng.integers(taught, size=_BATCH))
        loss = functional.smooth_l1_loss(wrong, torch.zeros_like(wrong), beta=0.05)
        descend(optimiser, loss, 2e-3 * min(1, (step + 1) / 50) * (1 - step / steps))
    weights = {name: array.copy() for name, array in model.weights.items()}
    for name, layer in networks.arrays(head, "margin.").items():
        weights[name][ply] = layer[0]
    return Model(model.kind, model.rules, weights), {"error_before": before, "error_after": held_out_error()}


class Pupil:
    """A learner for `train`. It teaches a Network to choose moves, from the lessons of `games` games a round.

    The network's margin head values the moves, and stays as it is. A new move head learns those values, and
    the policy head learns what the move head gets wrong.
    """

    kind = "Network"

    def __init__(self, rng: np.random.Generator, model: Model, games: int = 1000) -> None:
        self.rules, self.games, self._start = model.rules, check_count("games", games), model.weights
        policy = networks.restore(lambda: PolicyHead(self.rules.plies), model.weights, "policy.")
        policy.silence()
        self.policy = policy.to(networks.device()).requires_grad_()
        with networks.seeded(rng):
            self.moves = MoveHead(self.rules.plies).to(networks.device())
        self._policy_optimiser = torch.optim.AdamW(self.policy.parameters(), weight_decay=0.02, fused=True)
        self._move_optimiser = torch.optim.AdamW(self.moves.parameters(), weight_decay=0.05, fused=True)
        self._memory: list[tuple[np.ndarray, np.ndarray]] = []

    def weights(self) -> dict[str, np.ndarray]:
        return self._start | networks.arrays(self.policy, "policy.") | networks.arrays(self.moves, "moves.")

    def improve(self, rng: np.random.Generator, progress: float) -> dict[str, float]:
        lessons = move_lessons(self.games, margin_layers(self._start, self.rules), rng)
        rate = 0.01 + 0.99 * math.cos(math.pi / 2 * progress) ** 2
        # The policy head goes first, as it must see the move head's errors on lessons that are new to it.
        losses = self._fit_policy(lessons, rng, 1e-3 * rate)
        self._memory = [*self._memory[1 - _REMEMBERED :], (lessons.shapes, lessons.values)]
        self._fit_moves(rng, 3e-3 * rate)
        return losses

    def _move_scores(self, shapes: np.ndarray) -> Tensor:
        """Scores (ply, position, move)."""
        features = torch.from_numpy(shapes).to(networks.device(), torch.float32)
        return self.moves(features.flatten(1, 2)).view(shapes.shape[:3])

    def _fit_moves(self, rng: np.random.Generator, rate: float) -> None:
        for _ in range(1 + _MOVE_PASSES * self.games // _POSITIONS):
            shapes, values = self._memory[rng.integers(len(self._memory))]
            batch = rng.integers(self.games, size=_POSITIONS)
            loss = networks.divergence(
                self._move_scores(shapes[:, batch]), tensor(values[:, batch]), _TEMPERATURE
            )
            descend(self._move_optimiser, loss, rate)

    def _fit_policy(self, lessons: MoveLessons, rng: np.random.Generator, rate: float) -> dict[str, float]:
        """One pass. Returns the mean cells lost by the move head's choice alone, and by both heads'."""
        losses, plies = [], torch.arange(PLIES, device=networks.device())
        for games in np.array_split(np.arange(self.games), math.ceil(self.games / 8)):
            batch, symmetry = MoveLessons(*(array[:, games] for array in lessons)), int(rng.integers(8))
            values, alone = tensor(batch.values), self._move_scores(batch.shapes).detach()
            both = alone + self.policy(
                tensor(turn_planes(batch.fields, symmetry)).flatten(0, 1),
                plies.repeat_interleave(len(games)),
                tensor(turn_points(batch.points, symmetry, 0)).flatten(0, 1),
                tensor(batch.gains).flatten(0, 1),
            ).view_as(alone)
            descend(self._policy_optimiser, networks.divergence(both, values, _TEMPERATURE), rate)
            losses.append([_mean_loss(alone, values), _mean_loss(both, values)])
        return dict(zip(["loss_alone", "loss"], self.rules.cells * np.mean(losses, axis=0), strict=True))


def _mean_loss(scores: Tensor, values: Tensor) -> float:
    """How far the move with the top score falls short of the best one."""
    chosen = values.gather(-1, scores.argmax(-1, keepdim=True))[..., 0]
    return (values.amax(-1) - chosen).mean().item()
