"""The PyTorch modules."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from itertools import pairwise
from typing import TypeVar

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

from geogame.area.engine.polygons.shapes import MOVE_FEATURES
from geogame.area.engine.polygons.workspace import feature_count
from geogame.area.learning.encodings import FIELDS

_Module = TypeVar("_Module", bound=nn.Module)


class PolicyHead(nn.Module):
    """A small U-Net that scores every move from the `fields` encoding.

    It draws two coarse maps, an offset and a slope. A move's score is the offset plus the slope times the
    area it takes, both read between pixels. So the score is as sharp on the full grid as the move values are.
    """

    def __init__(self, plies: int) -> None:
        super().__init__()
        self.fine = nn.Conv2d(FIELDS, 32, 3, padding=1)
        self.middle = nn.Conv2d(32, 48, 2, stride=2)
        self.middle_mix = nn.Conv2d(48, 48, 3, padding=1)
        self.coarse = nn.Conv2d(48, 64, 2, stride=2)
        self.coarse_mix = nn.ModuleList(nn.Conv2d(64, 64, 3, padding=1) for _ in range(2))
        self.whole = nn.Linear(128, 64)
        self.middle_up = nn.ConvTranspose2d(64, 48, 2, stride=2)
        self.fine_up = nn.ConvTranspose2d(48, 32, 2, stride=2)
        self.fine_mix = nn.Conv2d(32, 32, 1)
        self.maps = nn.Conv2d(32, 2, 1)
        self.ply = nn.Parameter(torch.zeros(plies, 32 + 48 + 64, 1, 1))

    def forward(self, fields: Tensor, plies: Tensor, points: Tensor, gains: Tensor) -> Tensor:
        """Scores (position, move) in units of margin, for points (position, move, 2) scaled to -1..1."""
        relu, biases = functional.relu, self.ply[plies].split([32, 48, 64], dim=1)
        fine = relu(self.fine(fields.contiguous(memory_format=torch.channels_last)) + biases[0])
        middle = relu(self.middle(fine) + biases[1])
        middle = middle + relu(self.middle_mix(middle))
        coarse = relu(self.coarse(middle) + biases[2])
        coarse = coarse + relu(self.coarse_mix[0](coarse))
        pooled = torch.cat([coarse.mean((2, 3)), coarse.amax((2, 3))], dim=1)
        coarse = coarse + relu(self.coarse_mix[1](coarse) + self.whole(pooled)[..., None, None])
        middle = relu(middle + self.middle_up(coarse))
        maps = self.maps(relu(self.fine_mix(relu(fine + self.fine_up(middle)))))
        # grid_sample takes the last axis first.
        read = functional.grid_sample(
            maps, points.flip(-1)[:, None], padding_mode="border", align_corners=False
        )
        return 0.1 * read[:, 0, 0] + (0.5 + 0.5 * read[:, 1, 0]) * gains

    def silence(self) -> None:
        """Make every score 0, and keep what the layers before the last have learned to see."""
        self.maps.load_state_dict({"weight": torch.zeros(2, 32, 1, 1), "bias": torch.tensor([0.0, -1.0])})


class Perceptrons(nn.Module):
    """A perceptron for each of `count` plies, from `widths[0]` features to a margin.

    Each layer is one tensor (ply, bias and inputs, outputs), the form in which the compiled search runs it.
    """

    def __init__(self, count: int, widths: Sequence[int]) -> None:
        super().__init__()
        self.layers = nn.ParameterList(
            torch.randn(count, a + 1, b) * 0.5 / a**0.5 for a, b in pairwise(widths)
        )

    def forward(self, signals: Tensor, plies: slice = slice(None)) -> Tensor:
        """Margins (ply, case) from features (ply, case, feature), for all the plies or for some."""
        for i, layer in enumerate(self.layers):
            biases, weights = layer[plies, :1], layer[plies, 1:]
            signals = torch.baddbmm(biases, functional.relu(signals) if i else signals, weights)
        return signals[..., 0] / 10


class MarginHead(Perceptrons):
    """Estimates the final margin from the `regions` encoding."""

    def __init__(self, plies: int) -> None:
        super().__init__(plies - 1, [feature_count(plies), 96, 48, 1])


class MoveHead(Perceptrons):
    """Scores a move from the shapes of the regions that it leaves."""

    def __init__(self, plies: int) -> None:
        super().__init__(plies - 1, [MOVE_FEATURES, 128, 64, 32, 1])


def critic(shape: tuple[int, ...]) -> nn.Sequential:
    """A network from an encoding of this shape to one number: convolutional for pictures, else dense."""
    front: list[nn.Module] = [nn.Linear(shape[0], 256), nn.ReLU(), nn.Linear(256, 64)]
    if len(shape) == 3:
        front = [nn.Conv2d(shape[0], 16, 3, padding=1), nn.ReLU(), nn.Conv2d(16, 32, 3, stride=2, padding=1)]
        front += [
            nn.ReLU(),
            nn.Conv2d(32, 32, 3, stride=2, padding=1),
            nn.ReLU(),
            nn.Flatten(),
            nn.Linear(800, 64),
        ]
    return nn.Sequential(*front, nn.ReLU(), nn.Linear(64, 1), nn.Flatten(0))


def device() -> torch.device:
    """Where to train. Play is on the CPU, as its batches are small."""
    return torch.device("cuda" if torch.cuda.is_available() else "cpu")


def tensor(array: np.ndarray) -> Tensor:
    return torch.as_tensor(array, dtype=torch.float32, device=device())


@contextmanager
def seeded(rng: np.random.Generator) -> Iterator[None]:
    """Draw initial weights from `rng`, and leave torch's own generator as it was."""
    with torch.random.fork_rng(devices=[]):
        torch.default_generator.manual_seed(int(rng.integers(2**63)))
        yield


def divergence(scores: Tensor, values: Tensor, temperature: float) -> Tensor:
    """The mean Kullback–Leibler divergence of a soft choice by `scores` from one by `values`, (..., move)."""
    beliefs = functional.log_softmax(scores.flatten(0, -2) / temperature, dim=1)
    targets = functional.softmax(values.flatten(0, -2) / temperature, dim=1)
    return functional.kl_div(beliefs, targets, reduction="batchmean")


def descend(optimiser: torch.optim.Optimizer, loss: Tensor, rate: float) -> float:
    """Take one step down `loss`, and return it."""
    optimiser.param_groups[0]["lr"] = rate
    optimiser.zero_grad()
    loss.backward()
    optimiser.step()
    return loss.item()


def arrays(module: nn.Module, prefix: str) -> dict[str, np.ndarray]:
    return {prefix + name: value.cpu().numpy().copy() for name, value in module.state_dict().items()}


def restore(build: Callable[[], _Module], weights: dict[str, np.ndarray], prefix: str) -> _Module:
    """Build a module for play, and load what `arrays` gave."""
    with torch.random.fork_rng(devices=[]):
        module = build()
    module.load_state_dict({name: torch.tensor(weights[prefix + name]) for name in module.state_dict()})
    return module.requires_grad_(False)
