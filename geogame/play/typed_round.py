"""A round as its player typed it into two boxes. Her lines are read, and never reworded."""

import ast
import contextlib
import itertools
import re
from typing import NamedTuple

import numpy as np

from geogame.geometry import Country
from geogame.guessing.core.priors import Prior
from geogame.guessing.core.typed import KM_IN, LARGEST_GAP, UNITS, read_gaps
from geogame.play.round_panel import MOST_GUESSES, Clues, Point
from geogame.play.words import counted, read_place


class Lines(NamedTuple):
    """A line for each guess and for each gap. Gaps that name no unit are in `unit`."""

    places: list[str]
    gaps: list[str]
    unit: str

    @classmethod
    def of(cls, places: str, gaps: str, unit: str) -> "Lines":
        """A list on one line is spread over several, and a line that is blank in both boxes is dropped."""
        guesses = _spread_places(places)
        named = {name for word in re.findall("[a-z]+", gaps.lower()) if (name := UNITS.get(word))}
        unit = named.pop() if len(named) == 1 else unit
        pairs = itertools.zip_longest(guesses, _spread_gaps(gaps, len(guesses), unit))
        kept = [pair for pair in pairs if any(line and line.strip() for line in pair)]
        return cls([a for a, _ in kept if a is not None], [b for _, b in kept if b is not None], unit)

    def with_gap(self, text: str, unit: str) -> "Lines":
        """If its unit is new, every gap is labelled with its own, so that none changes its meaning."""
        if (unit := _read_gap(text, unit)[1]) == self.unit or not self.gaps:
            return self._replace(gaps=[*self.gaps, text], unit=unit)
        return self._replace(gaps=[*(_labelled(gap, self.unit) for gap in self.gaps), _labelled(text, unit)])

    def clues(self, country: Country, prior: Prior) -> Clues:
        """Raises a ValueError that says what to mend."""
        if len(self.places) > MOST_GUESSES:
            raise ValueError(f"a round may have at most {MOST_GUESSES} guesses here, not {len(self.places)}")
        for lines, question in ((self.gaps, "which gap came after guess"), (self.places, "where was guess")):
            for k in (k for k, line in enumerate(lines, 1) if not line.strip()):
                raise ValueError(f"line {k} is blank: {question} {k}? Type it there, or delete the line")
        points = [read_line(line, f"guess {k}", country) for k, line in enumerate(self.places, 1)]
        read = [_read_gap(line, self.unit) for line in self.gaps]
        if not 0 <= len(points) - len(read) <= 1:
            have = f"{counted(len(points))} and {counted(len(read), 'gap', 'gaps')}"
            raise ValueError(f"the boxes hold {have}. Each guess needs one gap, on the same line")
        # Gaps in both units are rounded once more, so they are less exact.
        mixed = any(unit != self.unit for _, unit in read)
        gaps = [round(gap * KM_IN[unit] / KM_IN["miles"]) if mixed else gap for gap, unit in read]
        for k, gap in enumerate(gaps[: len(points) - 1]):
            if gap < 0:
                raise ValueError(f"guess {k + 1} has won, as its gap is negative, so no guess can follow it")
        for k in np.flatnonzero(np.diff(gaps) > 0).tolist():
            raise ValueError(
                f"a gap cannot grow, as your best guess counts, but {self.gaps[k + 1].strip()} after guess "
                f"{k + 2} is more than {self.gaps[k].strip()}. In Battle Royale it can: choose that game "
                "in the menu"
            )
        return Clues(country, prior, "miles" if mixed else self.unit, tuple(points), tuple(gaps), 1 + mixed)


def names_a_unit(text: str) -> bool:
    return bool(re.search(r"[a-z]\s*$", text, re.IGNORECASE | re.MULTILINE))


def _labelled(gap: str, unit: str) -> str:
    return gap if names_a_unit(gap) else f"{gap} {unit}"


def _spread_places(text: str) -> list[str]:
    with contextlib.suppress(ValueError, SyntaxError, TypeError, RecursionError, MemoryError):
        items = ast.literal_eval(text.strip())
        if isinstance(items, list | tuple) and all(isinstance(item, list | tuple | str) for item in items):
            return list(map(str, items))
    return text.rstrip().splitlines()


def _spread_gaps(text: str, guesses: int, unit: str) -> list[str]:
    """A comma parts two gaps, or a gap's thousands. The size of the Earth or the number of guesses tells."""
    if len(lines := text.rstrip().splitlines()) != 1:
        return lines
    with contextlib.suppress(ValueError):
        if _read_gap(text, unit):
            return lines
    for count in () if re.search(r"[,;]\s*[,;]", text) else (guesses, guesses - 1):
        with contextlib.suppress(ValueError):
            return [f"{gap:g}" + f" {unit}" * names_a_unit(text) for gap in read_gaps(text, count, unit)]
    return re.split(r"[,;] *", lines[0].strip("[]() "))


def read_line(line: str, name: str, country: Country) -> Point:
    try:
        lat, lon = read_place(line.strip().rstrip(",;"), country)[0].tolist()
    except ValueError as error:
        raise ValueError(f"{name}: {error}") from None
    return lat, lon


def _read_gap(text: str, unit: str) -> tuple[float, str]:
    text = text.strip().rstrip(",;")
    unit = UNITS.get("".join(re.findall("[a-z]+$", text.lower())), unit)
    try:
        (gap,) = read_gaps([text], 1, unit).tolist()
    except ValueError:
        raise ValueError(
            f"cannot read {text!r} as a gap, which is a number such as 352 or 219 miles"
        ) from None
    if abs(gap) * KM_IN[unit] > LARGEST_GAP:
        raise ValueError(f"a gap cannot be {text}, as no two places on the Earth are that far apart")
    return gap, unit
