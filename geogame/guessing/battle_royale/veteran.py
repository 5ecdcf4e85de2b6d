"""Veteran, our strongest strategy: wait, correct or trilaterate, by the effect on winning the whole game."""

from dataclasses import dataclass, fields

import numpy as np

from geogame.geometry.centres import medoid
from geogame.geometry.spaces import EARTH, directions
from geogame.guessing.battle_royale import prospects, survey
from geogame.guessing.battle_royale.borders import country_at
from geogame.guessing.battle_royale.inference.belief import Belief, sample
from geogame.guessing.battle_royale.rules import View
from geogame.guessing.battle_royale.survivor import best_move, opening
from geogame.lab import check_number

_POINTS = 256
_PROBES = 10
_SAFE = 2  # with this many rivals behind who stand still, no guess can pay
# What a round that opens on the hunch costs and brings, on average: guesses, and the two feats' chances.
_USUAL_COST, _USUALLY_RIGHT, _USUALLY_CLOSE = 1.8, 0.7, 0.25
# The most that a habit may be. The others are chances.
_MOST = {"half": 100, "thrift": 10, "risk": 3, "time": 1000, "time_in_final": 1000, "fear": 100}


@dataclass(frozen=True)
class Veteran:
    """Take the move with the best chance of surviving the round, times the worth of the guesses then in hand.

    notebooks/long/royale_replies.ipynb searches for settings that beat a lobby of these. A *survey* is a
    trilateration from far away.

    Parameters
    ----------
    half, thrift
        The worth of guesses in hand. The chance of winning the later rounds is taken to be half its best
        with `half` of them, and to rise the more steeply there, the greater `thrift` is.
    risk
        How much likelier a round is lost from the hunch than by a survey, as a multiple of 1 / players,
        when it holds just the guesses for one.
    bold
        The chance of making a survey in the final round.
    time, time_in_final
        It opens when so many moves are left, or fewer if it has fewer guesses. A rival cannot answer what
        it has not seen. A fraction is played as a chance.
    fear
        A factor on the odds that a rival's guess is aimed at the target.
    hope
        The chance that each guess beyond those that are planned saves the round.

    >>> from geogame.geometry import Cube
    >>> from geogame.guessing.battle_royale import play
    >>> play([Veteran(time=6), "Once"], Cube(2)).places[0]
    1
    """

    half: float = 3.0
    thrift: float = 1.5
    risk: float = 0.6
    bold: float = 1.0
    time: float = 6.0
    time_in_final: float = 4.0
    fear: float = 1.0
    hope: float = 0.2

    def __post_init__(self) -> None:
        for name in (field.name for field in fields(self)):
            check_number(name, getattr(self, name), 0, _MOST.get(name, 1))
        for name in ("half", "fear"):
            check_number(name, getattr(self, name), above=0)

    def __call__(self, view: View, rng: np.random.Generator) -> np.ndarray | None:
        made, needed = len(view.guesses), survey.guesses_needed(view.country)
        if not view.guesses_left:
            return None
        if not made:
            return self._open(view, rng)
        surveying = made < needed and survey.is_surveying(view)
        if surveying and made < needed - 2 and min(view.moves_left, view.guesses_left) >= needed - made:
            return survey.next_station(view, rng)
        return self.choose(view, rng) if surveying or _worth_a_thought(view) else None

    def _open(self, view: View, rng: np.random.Generator) -> np.ndarray | None:
        needed, final = survey.guesses_needed(view.country), len(view.players) == 2
        time = min(self.time_in_final if final else self.time, view.guesses_left)
        if view.moves_left > 1 and rng.random() < view.moves_left - time:
            return None
        chances = min(view.moves_left, view.guesses_left)
        # In the final round even a survey that is one station short beats the hunch.
        if final and chances >= max(needed - 1, 2) and rng.random() < self.bold:
            return survey.next_station(view, rng)
        if not final and chances >= needed and self._survey_pays(view, needed):
            return survey.next_station(view, rng)
        return opening(view, rng)

    def _survey_pays(self, view: View, needed: int) -> bool:
        """A survey is all but sure to survive, with both bonuses. The hunch is cheaper, and may fail."""
        spare = min(view.moves_left, view.guesses_left) - needed
        risk = self.risk / len(view.players) * (1 - self.hope) ** spare
        from_hunch = (1 - risk) * self._worth(view, _USUAL_COST, _USUALLY_RIGHT, _USUALLY_CLOSE)
        return bool(self._worth(view, needed, 1, 1) > from_hunch)

    def _worth(
        self, view: View, spent: np.ndarray | float, right: np.ndarray | float, close: np.ndarray | float
    ) -> np.ndarray:
        """The chance of winning the game, up to a factor, on surviving this round with these feats."""
        rules = view.rules
        bonus = rules.survival_bonus + rules.country_bonus * right + rules.close_bonus * close
        usable = 0 if rules.reset else (len(view.players) - 2) * rules.moves
        in_hand = np.minimum(np.maximum(view.guesses_left - spent, 0) + bonus, usable)
        return 1 / (1 + ((self.half + 1) / (in_hand + 1)) ** self.thrift)

    def choose(self, view: View, rng: np.random.Generator) -> np.ndarray | None:
        """After the opening: the best of waiting, a correction, and a guess that is made to trilaterate."""
        space, held = view.country.space, sample(view, _POINTS, rng)
        targets = held.targets if space.flat else EARTH.locate(held.targets)
        cut = prospects.draw_cut(view, held, self.fear, rng)
        nearest = space.between(view.guesses, targets).argmin(axis=0)
        at_home = country_at(view.country, view.guesses)[nearest] == held.states
        ahead = prospects.Outlook(held.targets, held.states, held.own, at_home, held.rivals.max(axis=1), cut)
        even = np.full(_POINTS, 1 / _POINTS)
        correction, _ = best_move(view, Belief(targets, held.own, held.rivals, even), cut, rng)
        candidates = np.vstack([correction, *_middle_and_probes(view, targets, held.own, rng)])
        lots, stakes = 1e-9 * view.country.size * rng.random(_POINTS), self._stakes(view, spent=1)
        values = [
            prospects.value(spans, state, 1, ahead, stakes, lots)
            for spans, state in zip(
                space.between(candidates, targets), country_at(view.country, candidates).tolist(), strict=True
            )
        ]
        waiting = prospects.value(held.own, 0, 0, ahead, self._stakes(view, spent=0), lots)
        return candidates[np.argmax(values)] if view.is_last or max(values) > waiting * (1 + 1e-9) else None

    def _stakes(self, view: View, spent: int) -> prospects.Stakes:
        chances = min(view.moves_left - 1, view.guesses_left - spent)
        return prospects.Stakes(
            worth=self._worth(view, *np.indices((4, 2, 2))),
            close=float(view.rules.close_in(view.country)),
            answers=1 - 1 / view.moves_left,
            mends=1.0 - (1 - self.hope) ** max(chances - 1, 0),
            replies=chances > 0,
        )


def _worth_a_thought(view: View) -> bool:
    """A rival behind that has guessed again and again may be surveying, and so is no cover."""
    if view.is_last:
        return True
    first, screen = view.screens[0], view.screen
    behind = [seat for seat in view.players if seat not in screen.ranking[: view.rank]]
    spent = {
        seat: first.guesses_left[seat] - screen.guesses_left[seat] + (seat in first.ranking)
        for seat in behind
    }
    return sum(spent[seat] < 3 or not screen.guesses_left[seat] for seat in behind) < _SAFE


def _middle_and_probes(
    view: View, targets: np.ndarray, own: np.ndarray, rng: np.random.Generator
) -> tuple[np.ndarray, np.ndarray]:
    """The middle of the belief; and, if the best guess is far from all of it, points about half as far."""
    space = view.country.space
    middle = medoid(targets[:: _POINTS // 64], space)
    if np.median(space.between(middle[None], targets)) > np.median(own) / 2 or view.moves_left == 1:
        return middle, targets[:0]
    reaches = np.median(own) * rng.uniform(0.2, 0.6, (_PROBES, 1))
    return middle, space.step(middle, reaches * directions(_PROBES, view.country.dim, rng))
