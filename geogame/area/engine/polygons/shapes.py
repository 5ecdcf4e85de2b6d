"""A move as the numbers that the move head reads: the shapes of the regions just after it.

No reply is tried. No symmetry of the board changes the numbers.
"""

import numpy as np

from geogame.area.engine.compiler import inner, outer
from geogame.area.engine.polygons.candidates import richest, survey
from geogame.area.engine.polygons.diagram import margin, place
from geogame.area.engine.polygons.features import moments, nearest_sites
from geogame.area.engine.polygons.workspace import GAIN, LATTICE, RING, Tree, X, Y

# A region's features. The constants below bring each to about unit size.
_OVERHANG = 0  # how much of it lies over half a spacing from its site, on the side of its centroid
_AREA = 1
_LOPSIDEDNESS = 2  # the distance from its site to its centroid
_REACH = 3  # and to its farthest corner
_NEAREST_FRIEND, _NEAREST_FOE = 4, 5  # from its site
_FRIEND_AHEAD, _FOE_AHEAD = 6, 7  # the same from a spacing further on, towards the centroid
_FAR_OFF_CENTRE, _NEAR_OFF_CENTRE = 8, 9  # the larger and the smaller of its site's offsets from the middle
_LOST = 10  # the area that the move took from it
_DISTANCE = 11  # from its site to the move
_THREAT = 12  # what the best attack on it took, before the move
_THREAT_DISTANCE = 13  # from that attack to the move
_BLOCKED = 14  # whether the move makes that attack illegal
_REGION_FEATURES = 15
_SHOWN = 3  # regions of each colour, besides the new one
MOVE_FEATURES = 1 + (1 + 2 * _SHOWN) * _REGION_FEATURES


@outer
def describe_moves(tree: Tree, level: int, moves: np.ndarray) -> np.ndarray:
    """For each legal move: the margin, the new region, and the others, those that overhang most first."""
    features = np.zeros((len(moves), MOVE_FEATURES), np.float32)
    rows, threats = np.zeros((level + 1, _REGION_FEATURES), np.float32), _threats(tree, level)
    for k in range(len(moves)):
        place(tree, level, float(moves[k, X]), float(moves[k, Y]))
        for site in range(level + 1):
            _describe_region(tree, level + 1, site, rows[site])
        for site in range(level):
            _describe_change(tree, level, site, threats[site], rows[site])
        features[k, 0] = -8 * margin(tree, level + 1)
        _show(rows[level], features[k], 0)
        for colour in range(2):
            for rank in range(min(_SHOWN, (level + 1 - colour) // 2)):
                site = colour + 2 * int(rows[colour:level:2, _OVERHANG].argmax())
                _show(rows[site], features[k], 1 + 2 * rank + (level - colour) % 2)
                rows[site, _OVERHANG] = -np.inf  # so that it is not picked again
    return features


@inner
def _show(row: np.ndarray, features: np.ndarray, slot: int) -> None:
    for i in range(_REGION_FEATURES):
        features[1 + slot * _REGION_FEATURES + i] = row[i]


@outer
def _threats(tree: Tree, level: int) -> np.ndarray:
    """For each site, the richest opposing move on the ring around it, as X, Y and GAIN."""
    threats = np.zeros((level, 3), np.float32)
    for attacker in range(2):
        survey(tree, level, attacker)
        for site in range(1 - attacker, level, 2):
            start = LATTICE**2 + RING * (site // 2)
            best = richest(tree, start, start + RING)
            for i in range(3):
                threats[site, i] = tree.trial[i, best]
    return threats


@inner
def _describe_change(tree: Tree, level: int, site: int, threat: np.ndarray, row: np.ndarray) -> None:
    x, y = tree.sites[level, X], tree.sites[level, Y]
    to_threat = (threat[X] - x) ** 2 + (threat[Y] - y) ** 2
    row[_LOST] = 25 * (tree.areas[level, site] - tree.areas[level + 1, site])
    row[_DISTANCE] = _nearness((tree.sites[site, X] - x) ** 2 + (tree.sites[site, Y] - y) ** 2, tree.size)
    row[_THREAT] = 20 * max(threat[GAIN], 0) - 2
    row[_THREAT_DISTANCE], row[_BLOCKED] = _nearness(to_threat, tree.size), to_threat < tree.clearance


@inner
def _describe_region(tree: Tree, level: int, site: int, row: np.ndarray) -> None:
    area = tree.areas[level, site]
    sx, sy = tree.sites[site, X], tree.sites[site, Y]
    moment_x, moment_y, farthest = moments(tree, level, site)
    moment = np.sqrt(moment_x**2 + moment_y**2) + 1e-9
    step_x, step_y = np.sqrt(tree.clearance) * moment_x / moment, np.sqrt(tree.clearance) * moment_y / moment
    off_x, off_y = abs((sx + 0.5) / tree.size - 0.5), abs((sy + 0.5) / tree.size - 0.5)
    row[_OVERHANG] = 30 * _beyond(tree, level, site, step_x / 2, step_y / 2) - 2
    row[_AREA] = 15 * area - 2
    row[_LOPSIDEDNESS] = 15 * moment / (6 * area * tree.size**3) - 1
    row[_REACH] = 8 * np.sqrt(farthest) / tree.size - 3
    row[_NEAREST_FRIEND], row[_NEAREST_FOE] = _neighbours(tree, level, site, sx, sy)
    row[_FRIEND_AHEAD], row[_FOE_AHEAD] = _neighbours(tree, level, site, sx + step_x, sy + step_y)
    row[_FAR_OFF_CENTRE], row[_NEAR_OFF_CENTRE] = 8 * max(off_x, off_y) - 2, 8 * min(off_x, off_y) - 1


@inner
def _beyond(tree: Tree, level: int, site: int, dx: float, dy: float) -> float:
    """The area of a region past the line that crosses the step (dx, dy) from its site, as in `weigh`."""
    polygon, total = tree.polygons[level, site], 0.0
    x, y = tree.sites[site, X] + dx, tree.sites[site, Y] + dy
    for i in range(tree.corners[level, site]):
        ux, uy, vx, vy = polygon[i, X] - x, polygon[i, Y] - y, polygon[i + 1, X] - x, polygon[i + 1, Y] - y
        a, b = ux * dx + uy * dy, vx * dx + vy * dy
        total += ((a + b) / (abs(a) + abs(b) + 1e-9) + 1) * (ux * vy - uy * vx)
    return abs(total) / (4 * tree.size**2)


@inner
def _neighbours(tree: Tree, level: int, site: int, x: float, y: float) -> tuple[float, float]:
    """How near (x, y) is to another site of this site's colour, and to one of the other colour."""
    friend, foe = nearest_sites(tree, level, site, x, y)
    return _nearness(friend, tree.size), _nearness(foe, tree.size)


@inner
def _nearness(square: float, size: int) -> float:
    """A squared distance on a scale that spreads out the short ones, which matter most."""
    return 1.2 / (0.2 + np.sqrt(square) / size) - 2.5
