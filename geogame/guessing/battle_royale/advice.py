"""Veteran's move in a round of one's own. It is for review: in a live game, outside help is cheating."""

import math
import warnings
from dataclasses import dataclass
from typing import Any

import numpy as np

from geogame.geometry.countries import Country, check_country
from geogame.guessing.battle_royale.inference.belief import Belief, sampled_belief
from geogame.guessing.battle_royale.inference.gains import gains
from geogame.guessing.battle_royale.notes import read_notes, screens
from geogame.guessing.battle_royale.rules import MAX_GUESSES, MAX_MOVES, MAX_PLAYERS, Rules, View
from geogame.guessing.battle_royale.veteran import Veteran
from geogame.guessing.core.priors import REAL, Prior
from geogame.guessing.core.typed import KM_IN, UNITS, read_guesses, swap_note
from geogame.guessing.core.views import check_rounding
from geogame.lab import check_count, lookup, stream

_POINTS = 2000


@dataclass(frozen=True, eq=False)
class Advice:
    """The next `guess` for a `view`, or None to wait.

    `chance` is that of the guess passing the player ahead, as he stands, under the `belief`. It is NaN if
    there is no guess, or nobody ahead. A `note` is a sentence that the player should read first.
    """

    view: View
    guess: np.ndarray | None
    chance: float
    belief: Belief
    note: str = ""

    def __str__(self) -> str:
        if self.guess is None:
            move = "Wait, and keep your guesses." if self.view.guesses_left else "You have no guess left."
        else:
            move = f"Guess {', '.join(f'{coordinate:.4f}' for coordinate in self.guess)} next."
        if not math.isnan(self.chance):
            chance = "over 99%" if self.chance > 0.99 else f"{self.chance:.0%}"
            move += f" Its chance of passing the player ahead is {chance}."
        return f"{self.note} {move}".strip()


def advise(
    country: Country,
    guesses: Any,
    notes: Any,
    *,
    players: int = 8,
    guesses_left: int | None = None,
    moves_left: int | None = None,
    unit: str = "km",
    rounding: float | None = 1.0,
    seed: int = 0,
    prior: Prior = REAL,
    hunch: Any = None,
) -> Advice:
    """Veteran's next move in a round that you played. Gaps may rise, since rivals guess again too.

    Parameters
    ----------
    country, guesses, unit, rounding, seed, prior
        As for `guessing.advise`. There must be at least one guess.
    notes
        After each guess, (your place, the gap to the player ahead, the gap to the player behind), with None
        where there was nobody. Or one text with a line for each, such as "5, 120, 35" or "8, 352, -".
    players
        How many were still in the game, you included.
    guesses_left, moves_left
        What you had after your last guess. By default you began with five guesses and six moves, used one of
        each for every guess, and have at least one left.
    hunch
        Where you thought the target was. By default it is your first guess.

    >>> from geogame.geometry import load_country
    >>> print(advise(load_country("World"), ["45.8N 4.8E"], [(3, 40, 95)]))
    Wait, and keep your guesses.
    """
    unit, usual = lookup("unit", str(unit).strip().lower(), UNITS), Rules()
    points = read_guesses(check_country(country), guesses)
    noted = read_notes(notes, check_count("players", players, 2, MAX_PLAYERS), unit)
    if not 0 < len(points) == len(noted):
        raise ValueError(f"a review needs a guess, and a note for each: not {len(noted)} for {len(points)}")
    if guesses_left is None:
        guesses_left = max(usual.guesses - len(points), 1)
    if moves_left is None:
        moves_left = max(usual.moves - len(points), 1)
    seen = screens(
        noted, players, check_count("guesses_left", guesses_left, 0, MAX_GUESSES), usual.guesses - 1
    )
    moves = max(usual.moves, check_count("moves_left", moves_left, 1, MAX_MOVES))
    rules = Rules(players, moves=moves, rounding=KM_IN[unit] * check_rounding(rounding))
    hunch = points[0] if hunch is None else hunch
    view = View(country, prior, rules, 0, range(players), hunch, points, seen, moves_left)
    view.anonymous = True
    _check_gaps(view, unit)
    _check_gains(view, unit)
    if note := swap_note(country, guesses) or _absent_note(view):
        warnings.warn(note, stacklevel=2)
    rng = stream(seed, "advice")
    guess, held = Veteran()(view, rng), sampled_belief(view, _POINTS, rng)
    return Advice(view, guess, passing_chance(view, held, guess), held, note)


def passing_chance(view: View, held: Belief, guess: np.ndarray | None) -> float:
    if guess is None or view.screen.ahead is None:
        return math.nan
    spans = view.country.space.between(guess[None], held.targets)[0]
    return float(held.weights @ (spans < held.own - view.screen.ahead))


def _absent_note(view: View) -> str:
    """It is easy to forget `players`, and then a player who is last seems safe."""
    ranked, players = len(view.screen.ranking), len(view.players)
    if ranked == players:
        return ""
    return (
        f"Nobody was behind you, so {players - ranked} of the {players} players had yet to guess. "
        f"If only {ranked} were still in, set the number of players to {ranked}."
    )


def _check_gaps(view: View, unit: str) -> None:
    """The gap ahead is at most the distance from the player's best guess to the target."""
    country = view.country
    reaches = np.minimum.accumulate(country.space.distance(view.guesses, country.centre) + country.radius)
    for k, (screen, reach) in enumerate(zip(view.screens, reaches, strict=True), 1):
        if screen.ahead and screen.ahead > reach + view.rounding + country.noise:
            raise ValueError(
                f"note {k} has a gap of {screen.ahead / KM_IN[unit]:,.0f} {unit}, but no point of the map is "
                "that far from your best guess. Check the gap and the map"
            )


def _check_gains(view: View, unit: str) -> None:
    """No guess gains more than its distance from the best before it, which is one of the earlier ones."""
    for k, gain in enumerate(gains(view)[1:], 1):
        reach = view.country.space.distance(view.guesses[:k], view.guesses[k]).max()
        if gain.least > reach + 1.01 * view.rounding + view.country.noise:
            gained, step = (f"{km / KM_IN[unit]:,.0f} {unit}" for km in (gain.least, reach))
            raise ValueError(
                f"by notes {k} and {k + 1}, guess {k + 1} gained at least {gained}, but it lies within "
                f"{step} of your earlier guesses. Check the guess and both notes"
            )
