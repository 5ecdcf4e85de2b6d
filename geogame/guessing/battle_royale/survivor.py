"""Survivor, which is ours: spend a guess if it saves more risk than it is worth, where it saves the most."""

from dataclasses import dataclass

import numpy as np

from geogame.guessing.battle_royale.inference.belief import Belief, quick_belief, resample
from geogame.guessing.battle_royale.prospects import RivalHabits, play_out
from geogame.guessing.battle_royale.rules import View
from geogame.guessing.core.inference import belief as one_round
from geogame.guessing.core.inference.lookahead import Lookahead
from geogame.lab import check_number

_POINTS = 320
_CANDIDATES = 32
_REPLIES = 24
_BINS = 6
_SAFE = 2  # with this many rivals behind, all would have to pass, which is too rare to pay for
_HABITS = RivalHabits(restless=0.25, gains=np.array([0.4]), strikes=np.array([0.0]))


@dataclass(frozen=True)
class Survivor:
    """Estimate the *cut*, the farthest rival's distance when the round ends, and try to get inside it.

    Parameters
    ----------
    price
        A guess must raise the chance of surviving the round by the factor 1 + price / (guesses left). It
        costs nothing when the player is last, or in the final round.
    on_hunch
        Whether to open on the hunch itself, as the other strategies do.

    >>> view = guessing.battle_royale.Lobby(geometry.Cube(2)).view()
    >>> Survivor(on_hunch=True)(view, np.random.default_rng(0)).tolist() == view.hunch.tolist()
    True
    """

    price: float = 0.4
    on_hunch: bool = False

    def __post_init__(self) -> None:
        check_number("price", self.price, 0)

    def __call__(self, view: View, rng: np.random.Generator) -> np.ndarray | None:
        if not view.guesses_left:
            return None
        if not len(view.guesses):
            return view.hunch if self.on_hunch else opening(view, rng)
        if len(view.players) - view.rank >= _SAFE:
            return None
        held = quick_belief(view, _POINTS, rng)
        cut = draw_cut(view, held, rng)
        safe = held.weights @ (held.own < cut)
        enough = safe * (1 + self._price_of_a_guess(view))
        if enough >= 1 - 1e-9 and not view.is_last:
            return None
        guess, safe_then = best_move(view, held, cut, rng)
        return guess if view.is_last or safe_then > enough else None

    def _price_of_a_guess(self, view: View) -> float:
        rounds_to_come = len(view.players) - 2
        usable = view.moves_left + rounds_to_come * view.rules.moves
        return self.price / view.guesses_left if rounds_to_come and view.guesses_left < usable else 0.0


def opening(view: View, rng: np.random.Generator) -> np.ndarray:
    """The point, on the way from the hunch to the middle of the belief, that beats the most rivals."""
    space, held = view.country.space, quick_belief(view, _POINTS // 2, rng)
    middle = held.weights @ space.towards(view.hunch, held.targets)
    candidates = space.step(view.hunch, np.linspace(0, 1, 5)[:, None] * middle)
    beaten = space.between(candidates, held.targets)[..., None] < held.rivals
    return candidates[(beaten.mean(axis=2) @ held.weights).argmax()]


def draw_cut(view: View, held: Belief, rng: np.random.Generator) -> np.ndarray:
    """For each point of the belief, how near the player must end to survive, as the rivals may still gain."""
    screen, rivals = view.screen, [seat for seat in view.players if seat != view.seat]
    left = np.array([screen.guesses_left[seat] for seat in rivals])
    # A rival that has not guessed must spend a guess to stand on its hunch.
    left -= [seat not in screen.ranking for seat in rivals]
    distances = np.where(left < 0, np.inf, held.rivals)
    moves = min(view.moves_left, left.max() * len(rivals))
    lots = rng.random((len(distances), max(moves, 0), len(rivals)))
    return play_out(distances, left, np.zeros_like(left), _HABITS, lots)


def best_move(
    view: View, held: Belief, cut: np.ndarray, rng: np.random.Generator
) -> tuple[np.ndarray, float]:
    """The best guess, and the chance of being inside the cut after it.

    If another guess can follow, it is the best pair that counts, so the first may be played to learn.
    """
    space = view.country.space
    # Points at which the player is inside already have no say in the choice.
    risky = held.own >= cut if (held.own >= cut).any() else np.ones(len(cut), dtype=bool)
    targets, own, radii, weights = (part[risky] for part in (held.targets, held.own, cut, held.weights))
    picks = resample(weights, _CANDIDATES, rng)
    best = view.guesses[space.between(view.guesses, targets[picks]).argmin(axis=0)]
    # Every disc to be reached is about a target, so good guesses lie on the way there.
    ways = space.towards(best, targets[picks])
    ways[::2] *= rng.uniform(0.3, 1, (_CANDIDATES // 2, 1))
    candidates = space.step(best, ways)
    replies = targets[resample(weights, _REPLIES, rng)]
    look = Lookahead(space, one_round.Belief(targets, radii, weights), replies, _BINS)
    costs = look.costs(candidates, own, _failures(view))
    guess = candidates[costs.argmin()]
    saved = weights @ (space.between(guess[None], targets)[0] < radii) - weights @ (own < radii)
    return guess, float(held.weights @ (held.own < cut) + saved)


def _failures(view: View) -> list[float]:
    """What it costs, in guesses, if this guess and the next both fail, when 0, 1 or both of them gained."""
    chances = min(view.moves_left, view.guesses_left)
    return [0.0] * 3 if chances == 1 else [8.0] * 3 if chances == 2 else [4.0, 2.5, 1.5]
