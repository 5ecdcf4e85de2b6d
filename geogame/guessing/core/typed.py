"""A round as its player types or pastes it, read into guesses and gaps. Messages use the player's unit."""

import ast
import contextlib
import re
from typing import Any

import numpy as np

from geogame.geometry.countries import Country
from geogame.geometry.earth.outskirts import distance_outside, is_worldwide

LARGEST_GAP = 20_100  # km on the Earth
KM_IN = {"km": 1.0, "miles": 1.609344}
UNITS = {"km": "km", "miles": "miles", "mile": "miles", "mi": "miles"}

_MAX_TEXT = 100_000  # characters
_FAR = 500.0  # km outside the country, from where a guess may be a slip
_GAP = re.compile(r"([+-]?(?:\d+\.?\d*|\.\d+)(?:e[+-]?\d+)?)(?: ?([a-z]+))?")
_THOUSANDS = re.compile(r"(?<=\d)[,\u00a0\u202f ](?=\d{3}(?!\d))")
_HEMISPHERE = re.compile(r"(?<![a-z])[nsew](?![a-z])|north|south|east|west|https?:", re.IGNORECASE)


def read_guesses(country: Country, guesses: Any) -> np.ndarray:
    """(k, dim)."""
    if isinstance(guesses, str):
        guesses = _unquoted("guesses", guesses)
    if isinstance(guesses, list | tuple | np.ndarray) and not np.size(np.array(guesses, dtype=object)):
        return np.empty((0, country.dim))
    points = country.space.check("guesses", guesses)
    if points.ndim > 2:
        raise ValueError(f"guesses must be a list of points, not of the shape {points.shape}")
    return points.reshape(-1, country.dim)


def swap_note(country: Country, guesses: Any) -> str:
    """A doubt about the first guess whose latitude and longitude look swapped, or nothing."""
    points = read_guesses(country, guesses)
    if country.space.flat or is_worldwide(country) or not len(points):
        return ""
    typed = _unquoted("guesses", guesses) if isinstance(guesses, str) else guesses
    lines = [line for line in typed.splitlines() if line.strip()] if isinstance(typed, str) else typed
    far = np.flatnonzero((distance_outside(country, points) > _FAR) & (np.abs(points[:, 1]) <= 90))
    # A list of locations has no inside, so being near one must do.
    for k in far[distance_outside(country, points[far, ::-1]) <= (20 if country.area else 100)]:
        if not (isinstance(lines, list | tuple) and _HEMISPHERE.search(str(lines[k]))):
            lat, lon = points[k]
            return (
                f"Guess {k + 1} at ({lat:g}, {lon:g}) is far from the country. It is taken as written; if "
                f"its latitude and longitude are swapped, write ({lon:g}, {lat:g})."
            )
    return ""


def read_gaps(gaps: Any, count: int, unit: str) -> np.ndarray:
    """`count` gaps in `unit`, from numbers, from texts such as "1,234 km", or from one text with them all."""
    if isinstance(gaps, str):
        values = _in_text(gaps, count, unit)
    else:
        try:
            items = np.array(gaps, dtype=object, ndmin=1).tolist()
            values = [_gap(item, unit) if isinstance(item, str) else float(item) for item in items]
        except (TypeError, OverflowError):
            raise ValueError(f"gaps must be a list of numbers, not {gaps!r}") from None
    if len(values) != count:
        raise ValueError(f"each guess needs one gap, so gaps must list {count}, not {len(values)}")
    if not (np.abs(values) <= 1e100).all():
        raise ValueError(f"gaps must be finite, not {values}")
    return np.array(values)


def _unquoted(name: str, text: str) -> Any:
    """The list that the text spells in Python, if it does; a blank is an empty one."""
    if len(text) > _MAX_TEXT:
        raise ValueError(f"{name} must be at most {_MAX_TEXT:,} characters long, not {len(text):,}")
    if text.lstrip().startswith(("[", "(")):
        with contextlib.suppress(ValueError, SyntaxError, TypeError, RecursionError, MemoryError):
            return ast.literal_eval(text.strip())
    return text if text.strip() else []


def _in_text(text: str, count: int, unit: str) -> list[float]:
    """A comma parts two gaps, or a gap's thousands. The number of guesses tells which."""
    if len(text) > _MAX_TEXT:
        raise ValueError(f"gaps must be at most {_MAX_TEXT:,} characters long, not {len(text):,}")
    bare = re.sub(r"""[][()'"]""", " ", text)
    commas_only = re.sub(r"(?<=\d),(?=\d{3}(?!\d))", "", bare)
    for reading in (bare, commas_only, _THOUSANDS.sub("", bare)):
        items = re.split(r"[,;\n]|\s(?=[-+−–.\d])", reading)
        if len(items := [item for item in items if item.strip()]) == count:
            break
    else:
        if re.search(r"\d,\d{1,2}(?!\d)", bare) and len(items) > count:
            raise ValueError(f"gaps must be written with a decimal point, not a comma as in {text.strip()!r}")
    return [_gap(item, unit) for item in items]


def _gap(text: str, unit: str) -> float:
    plain = " ".join(_THOUSANDS.sub("", text).lower().replace("−", "-").replace("–", "-").split())
    if not (match := _GAP.fullmatch(plain)):
        raise ValueError(f"gaps must be numbers such as 352 or 12.5, not {text.strip()!r}")
    if match[2] and UNITS.get(match[2]) != unit:
        raise ValueError(f"gaps must all be in {unit}, as unit says, not {text.strip()!r}")
    return float(match[1])
