"""Ways to show a position to a learner. Each is from the side of the player to move, as float32."""

from collections.abc import Callable

import numpy as np

from geogame.area.engine.polygons.line import Line
from geogame.area.rules import Position

COARSE = 20  # pictures have this many pixels a side, whatever the board
FIELDS = 10


def coordinates(position: Position) -> np.ndarray:
    """Each site as (placed, x, y), the latest first, so that even slots are the opponent's."""
    slots = np.zeros((position.rules.plies, 3), np.float32)
    for slot, (x, y) in zip(slots, reversed(position.moves), strict=False):
        slot[:] = 1, (4 * x + 2) / position.rules.size - 2, (4 * y + 2) / position.rules.size - 2
    return slots.ravel()


def image(position: Position) -> np.ndarray:
    """The diagram as a picture: who owns each pixel, the mover's sites, and the opponent's."""
    size, at = position.rules.size, _pixel_centres(position.rules.size)
    red, blue = (near[np.ix_(at, at)] for near in position.squared_distances)
    planes = np.zeros((3, COARSE, COARSE), np.float32)
    planes[0] = np.sign(red - blue if position.mover else blue - red)
    for ply, (x, y) in enumerate(position.moves):
        row, column = (2 * x + 1) * COARSE // (2 * size), (2 * y + 1) * COARSE // (2 * size)
        planes[1 + (ply - position.mover) % 2, row, column] = 4
    return planes


def fields(position: Position) -> np.ndarray:
    """Pictures of the distance to each colour, what a move would take for each, the board and the ply."""
    return line_fields(Line(position))


def regions(position: Position) -> np.ndarray:
    """Twelve measures of each site's region, such as its area and the most that a neighbour could take."""
    return Line(position).features()


ENCODINGS: dict[str, Callable[[Position], np.ndarray]] = {
    "coordinates": coordinates,
    "image": image,
    "fields": fields,
    "regions": regions,
}
"""The ways to show a position to a learner, by name. Each is from the side of the player to move.

>>> ENCODINGS["image"](area.Position([(50, 50)])).shape
(3, 20, 20)
"""


def signature(encoding: str) -> float:
    """A weighted sum of what the encoding gives for one position. Almost any change to it moves the sum."""
    encode = (ENCODINGS | {"shapes": _shapes})[encoding]
    numbers = encode(Position([(23, 31), (78, 66), (30, 83), (69, 18), (52, 47)])).ravel()
    return round(float(numbers @ np.sin(1 + np.arange(len(numbers)) ** 2)), 3)


def _shapes(position: Position) -> np.ndarray:
    """What the move head reads for two of the moves."""
    return Line(position).move_features(np.array([(13, 28), (80, 90)]))


def line_fields(line: Line) -> np.ndarray:
    size, at = line.rules.size, _pixel_centres(line.rules.size)
    pixels = np.array([at.repeat(COARSE), np.tile(at, COARSE)], np.float32)
    distances, gains = [], []
    for colour in (line.ply % 2, 1 - line.ply % 2):
        sites = line.sites(colour)
        squares = (pixels[0] - sites[:, :1]) ** 2 + (pixels[1] - sites[:, 1:]) ** 2
        distances.append(5 * np.sqrt(squares.min(axis=0, initial=size**2 / 2)) / size - 1.5)
        gains.append(line.gains(pixels.T, colour))
    off_centre = np.abs((pixels + 0.5) / size - 0.5)
    # The constants bring each picture to about unit size.
    planes = np.empty((FIELDS, COARSE**2), np.float32)
    planes[0:2] = distances
    planes[2:4] = 12 * np.maximum(gains, 0) - 1
    planes[4] = gains[0] >= 0  # legal
    planes[5] = np.tanh(4 * (distances[1] - distances[0]))  # whose it is
    planes[6], planes[7] = 6 * off_centre.max(axis=0) - 2, 6 * np.hypot(*off_centre) - 2
    planes[8], planes[9] = 4 * line.ply / line.rules.plies - 2, 2 * (line.ply % 2) - 1
    return planes.reshape(FIELDS, COARSE, COARSE)


def _pixel_centres(size: int) -> np.ndarray:
    return (2 * np.arange(COARSE) + 1) * size // (2 * COARSE)
