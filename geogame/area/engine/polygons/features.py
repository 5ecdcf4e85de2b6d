"""A position as the numbers that the perceptron reads. No symmetry of the board changes them."""

import numpy as np

from geogame.area.engine.compiler import inner
from geogame.area.engine.polygons.candidates import richest, survey
from geogame.area.engine.polygons.diagram import margin
from geogame.area.engine.polygons.workspace import (
    BOARD_FEATURES,
    GAIN,
    LATTICE,
    RING,
    SITE_FEATURES,
    Tree,
    X,
    Y,
)

# A site's features. The constants below bring each to about unit size.
BEST_ATTACK = 0  # the most that an opposing site on the ring around it takes
MEAN_ATTACK = 1  # the mean of that over the ring's legal moves
REAR_ATTACK = 2  # the most that one takes from the side opposite the best
OPENNESS = 3  # how much of the ring is legal
AREA = 4  # of its region
LOPSIDEDNESS = 5  # its distance from the centroid of its region
REACH = 6  # its distance from the farthest corner of its region
NEAREST_FRIEND = 7
NEAREST_FOE = 8
FAR_OFF_CENTRE = 9  # the larger of its two offsets from the middle of the board
NEAR_OFF_CENTRE = 10  # the smaller
ATTACKS_APART = 11  # how far its best attack is from the mover's richest one, which may spoil it
_ATTACK_X, _ATTACK_Y = 11, 12  # until that is known, the best attack is kept here

# The board's features are the margin, and then three for the mover and three for the opponent.
_MARGIN = 0
_BEST_GAIN, _BEST_LATTICE_GAIN, _MEAN_LATTICE_GAIN = 1, 2, 3


@inner
def describe(tree: Tree, level: int, features: np.ndarray) -> None:
    """Write the board's features, and then the sites': the colours in turn, the most exposed first."""
    features[:] = 0
    features[_MARGIN] = 5 * margin(tree, level)
    top_x, top_y = 0.0, 0.0
    for side in range(2):
        attacker = (level + side) % 2
        _describe_gains(tree, survey(tree, level, attacker), features[3 * side :])
        for site in range(1 - attacker, level, 2):
            _describe_attacks(tree, site, LATTICE**2 + RING * (site // 2))
            _describe_region(tree, level, site)
            _describe_place(tree, level, site)
        for rank in range((level + attacker) // 2):
            row = tree.rows[_most_exposed(tree, level, 1 - attacker)]
            if side == 0 and rank == 0:
                top_x, top_y = row[_ATTACK_X], row[_ATTACK_Y]
            row[ATTACKS_APART] = 4 * np.sqrt((row[_ATTACK_X] - top_x) ** 2 + (row[_ATTACK_Y] - top_y) ** 2)
            row[ATTACKS_APART] = row[ATTACKS_APART] / tree.size - 1
            for i in range(SITE_FEATURES):
                features[BOARD_FEATURES + SITE_FEATURES * (2 * rank + side) + i] = row[i]
            row[BEST_ATTACK] = -np.inf  # so that it is not picked again


@inner
def _most_exposed(tree: Tree, level: int, colour: int) -> int:
    first = colour
    for site in range(colour, level, 2):
        if tree.rows[site, BEST_ATTACK] > tree.rows[first, BEST_ATTACK]:
            first = site
    return first


@inner
def _describe_gains(tree: Tree, count: int, features: np.ndarray) -> None:
    """What the `count` moves that were just surveyed take."""
    total = 0.0
    for k in range(LATTICE**2):
        total += max(tree.trial[GAIN, k], 0)
    features[_BEST_GAIN] = 20 * max(tree.trial[GAIN, richest(tree, 0, count)], 0) - 2.5
    features[_BEST_LATTICE_GAIN] = 20 * max(tree.trial[GAIN, richest(tree, 0, LATTICE**2)], 0) - 2.5
    features[_MEAN_LATTICE_GAIN] = 40 * total / LATTICE**2 - 2


@inner
def _describe_attacks(tree: Tree, site: int, ring_start: int) -> None:
    """What the ring of moves around the site takes. It has just been weighed."""
    row, best = tree.rows[site], richest(tree, ring_start, ring_start + RING)
    total, legal = 0.0, 0
    for k in range(ring_start, ring_start + RING):
        total += max(tree.trial[GAIN, k], 0)
        legal += tree.trial[GAIN, k] >= 0
    behind = 0.0
    for turn in (RING // 2 - 2, RING // 2, RING // 2 + 2):
        behind = max(behind, tree.trial[GAIN, ring_start + (best - ring_start + turn) % RING])
    row[BEST_ATTACK] = 20 * max(tree.trial[GAIN, best], 0) - 2
    row[MEAN_ATTACK] = 20 * total / max(legal, 1) - 1.5
    row[REAR_ATTACK] = 20 * behind - 1
    row[OPENNESS] = 3 * legal / RING - 2
    row[_ATTACK_X], row[_ATTACK_Y] = tree.trial[X, best], tree.trial[Y, best]


@inner
def moments(tree: Tree, level: int, site: int) -> tuple[float, float, float]:
    """Six times a region's moments about its site, and the squared distance to its farthest corner."""
    polygon = tree.polygons[level, site]
    sx, sy = tree.sites[site, X], tree.sites[site, Y]
    moment_x, moment_y, farthest = 0.0, 0.0, 0.0
    for i in range(tree.corners[level, site]):
        ax, ay = polygon[i, X] - sx, polygon[i, Y] - sy
        bx, by = polygon[i + 1, X] - sx, polygon[i + 1, Y] - sy
        moment_x += (ax + bx) * (ax * by - ay * bx)
        moment_y += (ay + by) * (ax * by - ay * bx)
        farthest = max(farthest, ax * ax + ay * ay)
    return moment_x, moment_y, farthest


@inner
def nearest_sites(tree: Tree, level: int, site: int, x: float, y: float) -> tuple[float, float]:
    """The squared distances from (x, y) to another site of this site's colour, and to an opposing one."""
    friend, foe = tree.size**2 / 2, tree.size**2 / 2
    for rival in range(level):
        square = (tree.sites[rival, X] - x) ** 2 + (tree.sites[rival, Y] - y) ** 2
        if (rival - site) % 2:
            foe = min(foe, square)
        elif rival != site:
            friend = min(friend, square)
    return friend, foe


@inner
def _describe_region(tree: Tree, level: int, site: int) -> None:
    row, unit = tree.rows[site], 1 / tree.size
    moment_x, moment_y, farthest = moments(tree, level, site)
    area = tree.areas[level, site]
    row[AREA] = 15 * area - 2
    row[LOPSIDEDNESS] = 15 * np.sqrt(moment_x**2 + moment_y**2) * unit**3 / (6 * area) - 1
    row[REACH] = 8 * np.sqrt(farthest) * unit - 3


@inner
def _describe_place(tree: Tree, level: int, site: int) -> None:
    row, unit = tree.rows[site], 1 / tree.size
    sx, sy = tree.sites[site, X], tree.sites[site, Y]
    friend, foe = nearest_sites(tree, level, site, sx, sy)
    off_x, off_y = abs((sx + 0.5) * unit - 0.5), abs((sy + 0.5) * unit - 0.5)
    row[NEAREST_FRIEND] = 8 * np.sqrt(friend) * unit - 2.5
    row[NEAREST_FOE] = 10 * np.sqrt(foe) * unit - 1.5
    row[FAR_OFF_CENTRE] = 8 * max(off_x, off_y) - 2
    row[NEAR_OFF_CENTRE] = 8 * min(off_x, off_y) - 1
