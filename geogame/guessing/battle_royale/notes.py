"""What a player noted after each guess of Battle Royale, read into the screens that she saw.

She notes no names. So she takes seat 0, and seat k stands for whoever was the k-th best of her rivals.
A rival's gain can only bring that place nearer to the target, just as if the seat itself had gained.
"""

import math
import re
from collections.abc import Sequence
from typing import Any, NamedTuple

from geogame.guessing.battle_royale.rules import Screen
from geogame.guessing.core.typed import KM_IN, LARGEST_GAP, read_gaps
from geogame.lab import check_count

MOST_NOTES = 100
_PLACE = r"(?P<place>\d{1,3}|last)(?:st|nd|rd|th)?(?:(?:\s?/\s?| of )(?P<players>\d{1,3}))?"
_LINE = re.compile(rf"[(\[]?{_PLACE}(?P<separator>[,;:\s]+)(?P<gaps>.*?)[)\],;\s]*")
_NOBODY = r"(?:[-–—]|none)"


class Note(NamedTuple):
    """The player's place, and her gaps in km. A gap is None if nobody stood on that side."""

    place: int
    ahead: float | None
    behind: float | None


def read_notes(notes: Any, players: int, unit: str) -> list[Note]:
    lines = list(filter(str.strip, notes.splitlines())) if isinstance(notes, str) else notes
    if not hasattr(lines, "__len__") or len(lines) > MOST_NOTES:
        raise ValueError(f"notes must list one note for each of at most {MOST_NOTES} guesses")
    read = []
    for k, line in enumerate(lines, 1):
        try:
            parts = _in_text(line, players, unit) if isinstance(line, str) else _in_numbers(*line)
            read.append(_checked(Note(*parts), players, unit))
        except TypeError:
            raise ValueError(f"note {k} must be (place, gap ahead, gap behind), not {line!r}") from None
        except ValueError as error:
            raise ValueError(f"note {k}: {error}") from None
    return read


def _in_numbers(place: Any, ahead: Any, behind: Any = None) -> tuple[Any, Any, Any]:
    """A row of an array or a table holds floats, with NaN for nobody."""
    whole = isinstance(place, float) and place.is_integer()
    ahead, behind = (None if isinstance(gap, float) and math.isnan(gap) else gap for gap in (ahead, behind))
    return int(place) if whole else place, ahead, behind


def _in_text(line: str, players: int, unit: str) -> tuple[int, float | None, float | None]:
    """The leader may leave out the gap ahead, and the last the gap behind. Anyone else writes a dash."""
    unclear = ValueError(
        f"cannot read {line.strip()!r}. Write your place of {players}, the gap ahead and the gap behind, "
        "such as 5, 120, 35, with a dash where there is nobody"
    )
    if not (match := _LINE.fullmatch(line.strip().lower())):
        raise unclear
    if int(match["players"] or players) != players:
        raise ValueError(f"it says that {match['players']} players were in, but players is {players}")
    place = players if match["place"] == "last" else check_count("the place", int(match["place"]), 1, players)
    separator, gaps = match["separator"], match["gaps"]
    gaps, nobody_ahead = re.subn(rf"^{_NOBODY}[,;\s]+", "", gaps)
    gaps, nobody_behind = re.subn(rf"[,;\s]+{_NOBODY}$", "", gaps)
    if re.fullmatch(_NOBODY, gaps):
        return place, None, None
    has_ahead, has_behind = place > 1 and not nobody_ahead, place < players and not nobody_behind
    if has_ahead and has_behind and separator != "," and re.fullmatch(r"\d{1,2},\d{3}\D*", gaps):
        raise unclear  # one gap of thousands, and the other is missing
    try:
        read = read_gaps(gaps, has_ahead + has_behind, unit).tolist()
    except ValueError as error:
        raise (error if "must all be in" in str(error) else unclear) from None
    return place, read[0] if has_ahead else None, read[-1] if has_behind else None


def _checked(note: Note, players: int, unit: str) -> Note:
    place, ahead, behind = check_count("the place", note.place, 1, players), note.ahead, note.behind
    if (ahead is None) != (place == 1):
        raise ValueError(f"in place {place} there is {'a' if place > 1 else 'no'} gap ahead, not {ahead!r}")
    if behind is not None and place == players:
        raise ValueError(f"in place {place} of {players} there is no gap behind, not {behind!r}")
    ahead, behind = _in_km(ahead, unit), _in_km(behind, unit)
    if (ahead or 0) + (behind or 0) > LARGEST_GAP:
        raise ValueError("the two gaps add up to more than half the way round the Earth")
    return Note(place, ahead, behind)


def _in_km(gap: Any, unit: str) -> float | None:
    if gap is None:
        return None
    km = KM_IN[unit] * read_gaps([gap], 1, unit).item()
    if not 0 <= km <= LARGEST_GAP:
        raise ValueError(f"a gap must be from 0 to {LARGEST_GAP / KM_IN[unit]:,.0f} {unit}, not {gap}")
    return km


def screens(notes: Sequence[Note], players: int, guesses_left: int, rivals_left: int) -> list[Screen]:
    """A note with nobody behind tells how many had guessed by then. Else we take it that all had."""
    found, ranked = [], players
    for made, (place, ahead, behind) in reversed(list(enumerate(notes, 1))):
        if place + (behind is not None) > ranked:
            raise ValueError(
                f"a later note has nobody behind place {ranked}, but by note {made} more had guessed. "
                "Write the gap behind unless you were last"
            )
        ranked = place if behind is None else ranked
        ranking = (*range(1, place), 0, *range(place, ranked))
        left = (guesses_left + len(notes) - made, *[rivals_left] * (players - 1))
        found.append(Screen(ranking, left, ahead, behind, made))
    return found[::-1]
