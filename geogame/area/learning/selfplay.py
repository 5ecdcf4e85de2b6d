"""The recipe that works best: learn from one ply of search over the network's own estimates.

At each position of a self-play game, the margin head appraises about a hundred moves. The best appraisal is
its new target for that position, and all of them are the policy head's. The last move is not estimated but
counted, so true results spread backwards, a ply a round.
"""

import math

import numpy as np
import torch

from geogame.area.learning import networks
from geogame.area.learning.networks import MarginHead, PolicyHead, descend, tensor
from geogame.area.learning.players import margin_layers
from geogame.area.learning.practice import Games, Lessons, practise
from geogame.area.rules import STANDARD, Rules
from geogame.area.symmetry import turn_planes, turn_points
from geogame.lab import check_count

_TEMPERATURE = 0.015  # of the policy's target, in units of margin


class SelfPlay:
    """A learner for `train`, which makes the player Network. It plays `games` games a round against itself.

    One network estimates the final margin, and a second, the `policy`, proposes moves. Without the second it
    makes the player Perceptron.

    >>> rules = Rules(20, 2, 2)
    >>> model, log = area.learning.train(lambda rng: SelfPlay(rng, rules, games=2, policy=False), rounds=1)
    >>> model.kind
    'Perceptron'
    """

    def __init__(
        self, rng: np.random.Generator, rules: Rules = STANDARD, games: int = 500, policy: bool = True
    ) -> None:
        self.rules, self.games = rules, check_count("games", games)
        self.kind = "Network" if policy else "Perceptron"
        with networks.seeded(rng):
            self.margin = MarginHead(rules.plies).to(networks.device())
            self.policy = PolicyHead(rules.plies).to(networks.device()) if policy else None
        self._margin_optimiser = torch.optim.AdamW(self.margin.parameters(), weight_decay=0.2, fused=True)
        if self.policy:
            self._policy_optimiser = torch.optim.AdamW(
                self.policy.parameters(), weight_decay=0.02, fused=True
            )
        self._memory: list[Games] = []
        self._rounds = 0

    def weights(self) -> dict[str, np.ndarray]:
        policy = networks.arrays(self.policy, "policy.") if self.policy else {}
        return networks.arrays(self.margin, "margin.") | policy

    def improve(self, rng: np.random.Generator, progress: float) -> dict[str, float]:
        layers = margin_layers(self.weights(), self.rules)
        games, lessons = practise(self.rules, self.games, layers, rng, policy=self.policy is not None)
        # Early targets go stale fast, so the margin head keeps only the last quarter of the rounds so far.
        self._rounds += 1
        self._memory = [*self._memory[-3 - self._rounds // 4 :], games]
        rate = 0.02 + 0.98 * math.cos(math.pi / 2 * progress) ** 2
        losses = {"loss": self._fit_margin(rng, 3e-3 * rate)}
        return losses | ({"policy_loss": self._fit_policy(lessons, rng, 2e-3 * rate)} if self.policy else {})

    def _fit_margin(self, rng: np.random.Generator, rate: float) -> float:
        """Returns the root-mean-square error, as a fraction of the board."""
        played, regions, margins = (
            np.concatenate(arrays, axis=1) for arrays in zip(*self._memory, strict=True)
        )
        losses = []
        for batch in rng.integers(played.shape[1], size=(max(20, self.games // 3), 128)):
            errors = self.margin(torch.from_numpy(regions[:, batch]).to(networks.device(), torch.float32))
            errors = (errors - tensor(margins[:, batch])) * tensor(played[:, batch])
            losses.append(descend(self._margin_optimiser, (10 * errors).square().mean(), rate))
        return float(np.mean(losses)) ** 0.5 / 10

    def _fit_policy(self, lessons: Lessons, rng: np.random.Generator, rate: float) -> float:
        """One pass, each batch under a random symmetry. Returns the mean Kullback–Leibler divergence."""
        assert self.policy
        order, losses = rng.permutation(len(lessons.plies)), []
        for batch in np.array_split(order, max(1, len(order) // 32)):
            symmetry, values = int(rng.integers(8)), tensor(lessons.values[batch])
            scores = self.policy(
                tensor(turn_planes(lessons.fields[batch], symmetry)),
                torch.as_tensor(lessons.plies[batch], device=networks.device()),
                tensor(turn_points(lessons.points[batch], symmetry, 0)),
                tensor(lessons.gains[batch]),
            )
            loss = networks.divergence(scores.masked_fill(values.isinf(), -9), values, _TEMPERATURE)
            losses.append(descend(self._policy_optimiser, loss, rate))
        return float(np.mean(losses))
