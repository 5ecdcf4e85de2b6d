"""Trained models: what a learner leaves, how it plays, and its safetensors file."""

import functools
import json
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Any

import numpy as np
import safetensors.numpy

from geogame.area.engine.polygons.line import Line
from geogame.area.learning import neighbours, players, qlearning, report
from geogame.area.learning.encodings import signature
from geogame.area.rules import Move, Position, Rules, require_unfinished
from geogame.lab import atomic, lookup

_VERSION = 3  # a Network may have a move head, which a reader of version 2 would pass over
# Version 1 named no encodings. These are the signatures of those that its models were trained on.
_VERSION_1_ENCODINGS = {"image": -25.451, "fields": 3.709, "regions": 9.447}
_KINDS = {
    "Network": players.Network,
    "Perceptron": players.Perceptron,
    "ReportCNN": report.ReportPlayer,
    "QLearning": qlearning.LinearQPlayer,
    "NearestNeighbour": neighbours.NeighbourPlayer,
}
_READS = {
    "Network": ["fields", "regions"],
    "Perceptron": ["regions"],
    "ReportCNN": ["image"],
    "QLearning": ["regions"],
    "NearestNeighbour": [],  # it reads the moves themselves
}
SHIPPED = Path(__file__).with_name("weights")


@dataclass(frozen=True, eq=False)
class Model:
    """A trained player: its `kind`, the `rules` that it was trained on, and its `weights`.

    It is a function `(position, rng) -> (x, y)`, so it can play wherever a player's name can.

    >>> model = shipped("QLearning")
    >>> area.play(model, "Random", np.random.default_rng(0)).margin > 0
    True
    """

    kind: str
    rules: Rules
    weights: dict[str, np.ndarray] = field(repr=False)

    def __call__(self, position: Position, rng: np.random.Generator) -> Move:
        return self._player_for(position)(position, rng)

    def scores(self, position: Position) -> np.ndarray:
        """A Network's liking for each move, indexed [x, y], in fractions of the board; -inf if illegal."""
        return self._network_for(position).scores(position)

    def search(self, position: Position, rng: np.random.Generator, effort: int = players.EFFORT) -> Move:
        """A Network's move after looking ahead."""
        return self._network_for(position).search(position, rng, effort)

    def forecast(self, position: Position) -> float:
        """A Network's estimate of Red's final margin, in cells."""
        if position.over:
            return position.margin
        layers = self._network_for(position).layers
        return (-1) ** position.mover * self.rules.cells * Line(position).estimate(layers)

    def _network_for(self, position: Position) -> players.Network:
        if self.kind != "Network":
            raise ValueError(f"this needs a model of kind Network, not {self.kind}")
        return self._player_for(position)

    def _player_for(self, position: Position) -> Any:
        if position.rules != self.rules:
            raise ValueError(
                f"{self.kind} was trained on {self.rules} and cannot play {position.rules}. "
                "Train a model for those rules, or use Search, which plays any"
            )
        require_unfinished(position)
        return self._player

    @functools.cached_property
    def _player(self) -> Any:
        return lookup("kind", self.kind, _KINDS)(self.weights, self.rules)

    def __reduce__(self) -> tuple:
        return Model, (self.kind, self.rules, self.weights)


def save_model(model: Model, path: str | Path) -> None:
    """Write a model as safetensors, with its kind, its rules and the encodings that it reads.

    >>> save_model(shipped("QLearning"), "build/mine.safetensors")
    """
    _check_finite(model.weights)
    encodings = {name: signature(name) for name in _encodings(model.kind, model.weights)}
    about = {"version": _VERSION, "kind": model.kind, "rules": asdict(model.rules), "encodings": encodings}
    # safetensors copies an array's memory as it lies, and writes several keys of metadata in no fixed order.
    weights = {name: np.asarray(array, order="C") for name, array in model.weights.items()}
    with atomic(path) as part:
        part.write_bytes(safetensors.numpy.save(weights, {"geogame": json.dumps(about)}))


def read_model(path: str | Path) -> Model:
    """Read what `save_model` wrote. A model is refused if an encoding has changed since it was trained.

    >>> save_model(shipped("QLearning"), "build/mine.safetensors")
    >>> read_model("build/mine.safetensors").kind
    'QLearning'
    """
    try:
        with safetensors.safe_open(Path(path).expanduser(), "numpy") as file:
            about = json.loads((file.metadata() or {})["geogame"])
            weights = {name: file.get_tensor(name) for name in file.keys()}  # noqa: SIM118 (not a dict)
        if about["version"] not in (1, 2, _VERSION):
            raise ValueError(f"version must be 1, 2 or {_VERSION}, not {about['version']!r}")
        trained_on = _VERSION_1_ENCODINGS if about["version"] == 1 else about["encodings"]
        _check_encodings(_encodings(about["kind"], weights), trained_on)
        _check_finite(weights)
        model = Model(about["kind"], Rules(**about["rules"]), weights)
        model._player  # noqa: B018 (building the player checks the weights)
    except KeyError as error:
        raise ValueError(f"{path} is not a model of the area game: it lacks {error}") from None
    except (OSError, RuntimeError, TypeError, ValueError, safetensors.SafetensorError) as error:
        raise ValueError(f"cannot read the model {path}: {error}") from None
    return model


def _encodings(kind: str, weights: dict[str, np.ndarray]) -> list[str]:
    return lookup("kind", kind, _READS) + (["shapes"] if players.has_move_head(weights) else [])


def _check_encodings(names: list[str], trained_on: dict[str, float]) -> None:
    for name in names:
        if not abs(signature(name) - trained_on[name]) < 0.01:  # processors differ by far less
            raise ValueError(f"it was trained on another {name!r} encoding than this code's; train it again")


def _check_finite(weights: dict[str, np.ndarray]) -> None:
    for name, array in weights.items():
        if not np.isfinite(array).all():
            raise ValueError(f"the weights {name!r} must be finite, and hold NaN or infinity")


@functools.cache
def shipped(kind: str) -> Model:
    """The model of this kind that comes with the package.

    >>> shipped("Perceptron").rules
    Rules(size=100, turns=5, spacing=10)
    """
    lookup("kind", kind, _KINDS)
    model = read_model(SHIPPED / f"{kind}.safetensors")
    for array in model.weights.values():
        array.flags.writeable = False  # every caller gets this one model
    return model
