"""What a move of Battle Royale is worth: the chance of surviving the round, times the worth of what is left.

Each candidate is played against every point of a belief. Where it fails, the player guesses again, at a
point of the belief that would have shown her nearly the same gain. So a guess is valued for what it teaches
as well as for where it lands.
"""

import math
from typing import NamedTuple

import numpy as np

from geogame.guessing.battle_royale.inference.belief import Sample
from geogame.guessing.battle_royale.inference.rivals import GAINS, STRIKES
from geogame.guessing.battle_royale.rules import View
from geogame.lab.kernels import kernel

_ALIKE = (-4, -2, 2, 4)  # places in the order of gains; the very next is often a copy of the same point


class RivalHabits(NamedTuple):
    """How rivals are taken to play. Each array is by the number of a guess, and its last entry repeats."""

    restless: float  # the chance, in a move, that a rival guesses although another is farther
    gains: np.ndarray  # the chance that a guess gains anything
    strikes: np.ndarray  # and then, that it is aimed at the target


class Outlook(NamedTuple):
    """An entry for each point of a belief."""

    targets: np.ndarray  # in Cartesian coordinates
    states: np.ndarray
    own: np.ndarray  # the player's best distance
    at_home: np.ndarray  # whether that guess lies in the target's country
    last: np.ndarray  # the farthest rival's distance now
    cut: np.ndarray  # and when the round ends


class Stakes(NamedTuple):
    """`worth[spent, right country, close]` is that of surviving after so many more guesses, from 0 to 3."""

    worth: np.ndarray
    close: float
    answers: float  # the chance of having time to answer, if a rival passes the player later
    mends: float  # the chance of surviving although the next guess has failed too
    replies: bool  # whether there can be a next guess


def draw_cut(view: View, held: Sample, fear: float, rng: np.random.Generator) -> np.ndarray:
    """For each point, the farthest rival's distance at the end. `fear` multiplies the odds of a strike."""
    screen, rivals = view.screen, [seat for seat in view.players if seat != view.seat]
    # A rival that has not guessed must spend a guess to stand on its hunch.
    left = np.array([screen.guesses_left[seat] - (seat not in screen.ranking) for seat in rivals])
    tried = held.seen.tried[-1].clip(1)
    strikes = fear * STRIKES / (fear * STRIKES + 1 - STRIKES)
    lots = rng.random((len(held.own), view.moves_left, len(rivals)))
    habits = RivalHabits(restless=0.15, gains=GAINS, strikes=strikes)
    return play_out(np.where(left < 0, np.inf, held.rivals), left, tried, habits, lots)


@kernel()
def play_out(
    distances: np.ndarray, left: np.ndarray, tried: np.ndarray, habits: RivalHabits, lots: np.ndarray
) -> np.ndarray:
    """Let the rivals make their remaining moves, changing `distances` (point, rival). Returns the cuts."""
    restless, gains, strikes = habits
    cut, spent = np.empty(len(distances)), np.zeros_like(left)
    for p in range(len(distances)):
        now = distances[p]
        spent[:] = 0
        for move in range(lots.shape[1]):
            farthest = now.argmax()
            for j in range(len(left)):
                # In the present move, half of the rivals have had their turn.
                tries = (1.0 if j == farthest else restless) * (1.0 if move else 0.5)
                if lots[p, move, j] < tries and spent[j] < left[j]:
                    spent[j] += 1
                    made = min(tried[j] + spent[j], len(gains) - 1)
                    lot = lots[p, move, j] / (tries * gains[made])
                    if lot < strikes[made]:
                        now[j] *= (lot / strikes[made]) ** 4
                    elif lot < 1:
                        now[j] *= 1 - ((1 - lot) / (1 - strikes[made])) ** 2
        cut[p] = now.max()
    return cut


@kernel()
def value(
    spans: np.ndarray, state: int, spent: int, ahead: Outlook, stakes: Stakes, lots: np.ndarray
) -> float:
    """The mean worth after a guess in this `state`, at `spans` from the targets. A pass has `spent` 0.

    `lots` are far smaller than any gap, and shuffle the points that show the same gain.
    """
    n, total, worth = len(spans), 0.0, stakes.worth
    order = np.argsort(np.maximum(ahead.own - spans, 0.0) + lots)
    for k in range(n):
        p = order[k]
        own = min(ahead.own[p], spans[p])
        if own < ahead.cut[p]:
            at_home = ahead.at_home[p] if own == ahead.own[p] else state == ahead.states[p]
            total += worth[spent, int(at_home), int(own <= stakes.close)]
        elif stakes.replies:
            after = 0.0
            for offset in _ALIKE:
                q, square = order[(k + offset if 0 <= k + offset < n else k - offset) % n], 0.0
                for axis in range(ahead.targets.shape[1]):
                    square += (ahead.targets[p, axis] - ahead.targets[q, axis]) ** 2
                miss, at_home = math.sqrt(square), ahead.states[p] == ahead.states[q]
                if miss < ahead.cut[p]:
                    after += worth[spent + 1, int(at_home), int(miss <= stakes.close)]
                else:
                    after += stakes.mends * worth[spent + 2, 1, 0]
            total += after / len(_ALIKE) * (1.0 if own >= ahead.last[p] else stakes.answers)
    return total / n
