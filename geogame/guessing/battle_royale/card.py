"""A rule for Battle Royale that fits on a card, played with the slips of a hand."""

import cmath
import itertools
import math
from dataclasses import dataclass
from typing import Any

import numpy as np

from geogame.guessing.battle_royale import paces
from geogame.guessing.battle_royale.borders import middle_of
from geogame.guessing.battle_royale.rules import Screen, View, kilometre
from geogame.lab import check_count, check_number

_EIGHTH = math.tau / 8  # between two points of the compass


@dataclass(frozen=True)
class Card:
    """Step from the best guess; go on if that helped, and turn if not. The defaults are the printed card.

    Parameters
    ----------
    spare
        Guess whenever last, and when last but one if holding at least this many guesses. None: only if last.
    stride, extra
        A step is `stride` times the gap to the player ahead, plus `extra` km.
    least
        The shortest step, as a share of the map's radius, which is that of a disc of its area.
    inward
        Whether the first step heads for the middle of the hunch's country, and not in a random direction.
        On a map of many countries, that is the middle of the country's towns.
    turn
        The degrees to turn after a step that did not help.
    veer
        The degrees to turn after a step that helped, but cut the gap by less than half its own length.
        A negative turn is the other way round.
    compass
        Whether every bearing is one of the eight points of the compass.
    slip, wobble
        The standard deviations of the hand's error: in the logarithm of a step's length, and in degrees.

    >>> from geogame.geometry import Cube
    >>> from geogame.guessing.battle_royale import play
    >>> sorted(play([Card(turn=90), Card(slip=0, wobble=0)], Cube(2)).places.values())
    [1, 2]
    """

    spare: int | None = None
    stride: float = 1.5
    least: float = 0.0
    inward: bool = True
    turn: float = 135.0
    slip: float = 0.2
    wobble: float = 15.0
    extra: float = 25.0
    veer: float = 90.0
    compass: bool = True

    def __post_init__(self) -> None:
        if self.spare is not None:
            check_count("spare", self.spare)
        limits = {"stride": 100, "least": 100, "turn": 360, "slip": 5, "wobble": 360}
        for name, most in (limits | {"extra": 20_000}).items():
            check_number(name, getattr(self, name), 0, most)
        check_number("veer", self.veer, -360, 360)

    def __setstate__(self, state: dict[str, Any]) -> None:
        """A card that was stored with fewer settings plays without the others."""
        vars(self).update({"extra": 0, "veer": 0, "compass": False} | state)

    def __call__(self, view: View, rng: np.random.Generator) -> np.ndarray | None:
        country = view.country
        if country.dim != 2:
            raise ValueError(f"Card is played on a map of two dimensions, not in {country!r}")
        if not view.guesses_left:
            return None
        if not len(view.guesses):
            return view.hunch
        rich = self.spare is not None and view.guesses_left >= self.spare
        if view.rank < len(view.players) - rich:
            return None
        start, bearing = self._course(view, rng)
        radius = math.sqrt(country.area / math.pi) or country.radius
        extra = self.extra * kilometre(country)
        length = max(self.stride * (view.screen.ahead or 0.0) + extra, self.least * radius)
        if not extra:  # such a card would stand still at a gap of 0
            length = max(length, view.rounding)
        if self.compass:
            bearing = _EIGHTH * round(bearing / _EIGHTH)
        slip, wobble = rng.normal(0, [self.slip, math.radians(self.wobble)])
        step = cmath.rect(length * math.exp(slip), bearing + wobble)
        return paces.step(country.space, start, [step.real, step.imag])

    def _course(self, view: View, rng: np.random.Generator) -> tuple[np.ndarray, float]:
        """The guess that seems the best, and the bearing to take from it."""
        space, best = view.country.space, view.guesses[0]
        if len(view.guesses) == 1:
            if not self.inward:
                return best, rng.uniform(0, math.tau)
            return best, paces.bearing(space, best, middle_of(view.country, best))
        start, helped, cut = best, False, math.inf
        for before, after in itertools.pairwise(view.screens):
            if 0 < before.made < after.made:
                start, helped = best, _seems_to_help(before, after, view.seat)
                best = view.guesses[after.made - 1] if helped else best
                same_place = before.ranking.index(view.seat) == after.ranking.index(view.seat)
                cut = (before.ahead or 0.0) - (after.ahead or 0.0) if same_place else math.inf
        length = paces.distance(space, start, view.guesses[-1])
        turn = self.turn if not helped else self.veer if cut < length / 2 else 0
        return best, paces.bearing(space, start, view.guesses[-1]) + math.radians(turn)


def _seems_to_help(before: Screen, after: Screen, seat: int) -> bool:
    """What a person notices: a higher place, or else a smaller gap ahead (for the leader, a wider lead)."""
    was, now = before.ranking.index(seat), after.ranking.index(seat)
    if was != now:
        return now < was
    if now:
        return (after.ahead or 0.0) < (before.ahead or 0.0)
    return (after.behind or 0.0) > (before.behind or 0.0)
