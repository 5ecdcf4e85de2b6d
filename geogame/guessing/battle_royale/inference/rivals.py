"""What the belief assumes of a rival's guesses after its first. It is told nobody's strategy.

A guess gains nothing, or it is a *step*, or a *strike*. With u uniform, a step gains the share u² of the
distance, which is mostly little. A strike leaves only the share u⁴: the rival has worked the target out.
Later guesses are more often strikes. The chances are rounded from games of the package's strategies.
"""

from typing import NamedTuple

import numpy as np

# By the number of guesses that the rival has made, this one included. The last entry is for any more too.
GAINS = np.array([0.0, 0.0, 0.55, 0.6, 0.6])  # the chance that the guess gains
STRIKES = np.array([0.0, 0.01, 0.15, 0.3, 0.45])  # and if so, that it is a strike
MOST_MADE = len(GAINS) - 1

# The share of first guesses that go to the middle of the country, where a hunch says nothing.
MIDDLE_OPENINGS = 0.3
CASUAL_RIVALS = 0.3  # the share of "human" rivals who turn out to be casual


class Field(NamedTuple):
    """A kind of lobby. A careful belief pools several, as a few screens cannot tell which it faces."""

    far_openings: float = 0.06  # the share of first guesses that are no hunch, but far away on purpose
    error: float = 1.0  # a factor on the distances of the others
    counted_as: tuple[int, ...] = (0, 1, 2, 3, 4)  # the entry of STRIKES, by the guesses made
    gaining: float = 1.0  # a guess is as likely to gain as so many usual ones


USUAL = Field()
BLIND = Field(far_openings=0.01, error=1.5, counted_as=(0, 1, 1, 1, 1), gaining=0.6)
SHARP = Field(error=0.7, counted_as=(0, 1, 3, 4, 4), gaining=1.5)
SURVEYING = Field(far_openings=0.4, counted_as=(0, 1, 1, 2, 4))
FIELDS = (USUAL, USUAL, USUAL, BLIND, BLIND, SHARP, SURVEYING, SURVEYING)


def left_below(shares: np.ndarray, made: int) -> np.ndarray:
    """The chance that a guess which gains leaves less than each of these shares of the distance."""
    return (1 - STRIKES[made]) * (1 - np.sqrt(1 - shares)) + STRIKES[made] * shares**0.25
