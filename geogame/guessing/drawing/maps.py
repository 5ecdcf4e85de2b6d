"""Maps of two-dimensional countries. The Earth is drawn in km, true to scale from the map's centre."""

from collections.abc import Callable
from typing import Any
from weakref import WeakKeyDictionary

import numpy as np
from matplotlib.axes import Axes
from matplotlib.lines import Line2D
from matplotlib.patches import PathPatch
from matplotlib.path import Path
from matplotlib.patheffects import withStroke
from numpy.typing import ArrayLike

from geogame.geometry.countries import Country
from geogame.geometry.regions import Region
from geogame.guessing.drawing.charts import RIM, Azimuthal, around, middle
from geogame.lab import PALETTE
from geogame.lab.style import scaled

LEFT, _LAND = "#F6E27F", "#F1F1F1"
_CENTRES: WeakKeyDictionary[Axes, np.ndarray] = WeakKeyDictionary()  # of the maps that have their own


def chart_of(country: Country, ax: Axes | None = None) -> Azimuthal:
    return Azimuthal(country.centre if ax is None else _CENTRES.get(ax, country.centre))


def project(country: Country, points: ArrayLike, ax: Axes | None = None) -> np.ndarray:
    """Where points of a country go on its map. On the Earth the result is km east and north of the centre.

    Give the axes too if they are a close-up, which has its own centre.

    >>> spain = geometry.load_country("Spain")
    >>> project(spain, geometry.EARTH.step(spain.centre, (100, 50))).round().tolist()
    [50.0, 100.0]
    """
    array = country.space.check("points", points)
    return array if country.space.flat else chart_of(country, ax).project(array)


def unproject(country: Country, page: np.ndarray, ax: Axes | None = None) -> np.ndarray:
    """The points of a country that are drawn at these places of its map. It undoes `project`.

    >>> spain = geometry.load_country("Spain")
    >>> unproject(spain, project(spain, (40.4, -3.7))).round(6).tolist()
    [40.4, -3.7]
    """
    return page if country.space.flat else chart_of(country, ax).unproject(page)


def draw_country(ax: Axes, country: Country, including: ArrayLike = (), *, square: bool = False) -> None:
    """Draw a country on the axes. Every map starts with this.

    The frame holds the country and any points in `including`. It fits them tightly, or is a `square`.

    >>> figure, ax = plt.subplots(figsize=(4, 4))
    >>> draw_country(ax, geometry.load_country("Spain"), including=[(48.9, 2.4)])  # as far as Paris
    """
    if country.dim != 2:
        raise ValueError(f"only two dimensions can be drawn, not {country!r}")
    _CENTRES.pop(ax, None)
    outline = _draw_land(ax, country, square)
    set_frame(ax, np.concatenate([outline, project(country, np.reshape(including, (-1, 2)))]), square)


def draw_close_up(ax: Axes, country: Country, points: np.ndarray, least: float) -> None:
    """Draw a square of the Earth around these points, at least `least` km across, with north up."""
    centre = middle(points)
    # From far away, the country's own rings could surround the antipode.
    if country.space.distance(centre, country.centre) + country.radius < 0.9 * RIM:
        _CENTRES[ax] = centre
    frame = chart_of(country, ax).box(points, least)
    _draw_land(ax, country, True, frame)
    set_frame(ax, frame, True, margin=0)


def _draw_land(ax: Axes, country: Country, square: bool, frame: np.ndarray | None = None) -> np.ndarray:
    """Returns points of the page that a frame must hold to show it all."""
    rim = np.pi * country.space.radius  # the far side of the Earth is spread along a circle of this radius
    if country.locations is not None:
        outline = project(country, _thinned(country.locations), ax)
        size = scaled(float(np.clip(40 / np.sqrt(len(outline)), 1, 5)))
        ax.plot(*outline.T, ".", ms=size, mew=0, color=PALETTE["grey"], zorder=0)
    else:
        rings = country.rings()
        points, ends = np.concatenate(rings), np.cumsum([len(ring) for ring in rings])
        outline = project(country, points, ax)
        border = np.insert(outline, [*ends, *_seams(country, points)], np.nan, axis=0)
        _draw_line(
            ax, country, border, color=PALETTE["grey"], lw=scaled(0.6), solid_capstyle="round", zorder=1.5
        )
        if country.radius < 0.9 * rim:
            paths = (Path(ring, closed=True) for ring in np.split(outline, ends[:-1]))
            ax.add_patch(PathPatch(Path.make_compound_path(*paths), facecolor=_LAND, lw=0, zorder=0))
        else:  # a ring near the rim may surround the sea and not the land
            outline = np.array([[-rim, -rim], [rim, rim]])
            set_frame(ax, outline if frame is None else frame, square)
            _fill(ax, country, country.holds, _LAND, zorder=0)
    ax.set_axis_off()
    return outline


def draw_circle(ax: Axes, country: Country, centre: ArrayLike, radius: float, **line: object) -> None:
    """Draw the points at a distance from a centre, without moving the frame. Keywords style the line.

    >>> spain, ax = geometry.load_country("Spain"), plt.figure().add_subplot()
    >>> draw_country(ax, spain)
    >>> draw_circle(ax, spain, (40.4, -3.7), 200, linestyle="--")  # 200 km around Madrid
    """
    circle = project(country, around(country.space, country.space.check("centre", centre), radius), ax)
    _draw_line(ax, country, circle, **{"color": PALETTE["blue"], "lw": scaled(0.8), **line})


def draw_point(ax: Axes, country: Country, point: ArrayLike, label: str = "", **marker: object) -> None:
    """Mark a point and name it. Keywords such as `marker`, `color` and `ms` style the mark.

    >>> spain, ax = geometry.load_country("Spain"), plt.figure().add_subplot()
    >>> draw_country(ax, spain)
    >>> draw_point(ax, spain, (40.4, -3.7), "Madrid", marker="*")
    """
    x, y = project(country, point, ax)
    look: dict = {"marker": "o", "color": PALETTE["black"], "ms": scaled(3.5), "zorder": 4, **marker}
    ax.add_line(Line2D([x], [y], **look))
    name = ax.annotate(label, (x, y), xytext=(1 / 3, 1 / 3), textcoords="offset fontsize")
    name.set(
        color=look["color"], zorder=6, path_effects=[withStroke(linewidth=scaled(2), foreground="white")]
    )


def draw_numbered(ax: Axes, country: Country, point: ArrayLike, number: int) -> None:
    """Mark a guess with its number inside the mark, where no other label can run into it."""
    draw_point(
        ax,
        country,
        point,
        color=PALETTE["blue"],
        ms=scaled(8),
        mec="white",
        mew=scaled(0.5),
        zorder=4 + number / 1e4,
    )
    look: dict = {
        "color": "white",
        "size": scaled(5.5),
        "weight": "bold",
        "ha": "center",
        "va": "center_baseline",
    }
    x, y = project(country, point, ax)
    ax.text(x, y, str(number), clip_on=True, in_layout=False, zorder=4 + number / 1e4, **look)


def draw_region(ax: Axes, region: Region, colour: str = LEFT) -> None:
    """Fill a region, such as where the target can still be, as far as the frame shows it.

    >>> square, ax = geometry.Cube(2), plt.figure().add_subplot()
    >>> draw_country(ax, square)
    >>> draw_region(ax, guessing.one_round.View(square, [(0.5, 0.5)], [0.3]).region())
    """
    if (locations := region.country.locations) is not None:
        left = project(region.country, _thinned(locations[region.admits(locations)]), ax)
        size = scaled(float(np.clip(40 / np.sqrt(len(left) + 1), 1.5, 9)))
        ax.add_line(Line2D(*left.T, ls="", marker="o", ms=size, mew=0, color=colour, zorder=1))
    else:
        _fill(ax, region.country, region.contains, colour, zorder=1)


def page_grid(ax: Axes, country: Country) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    xs, ys = np.meshgrid(np.linspace(*ax.get_xlim(), 400), np.linspace(*ax.get_ylim(), 400))
    return xs, ys, unproject(country, np.column_stack([xs.ravel(), ys.ravel()]), ax)


def _fill(ax: Axes, country: Country, holds: Callable, colour: str, zorder: float) -> None:
    xs, ys, points = page_grid(ax, country)
    inside = holds(points).reshape(xs.shape) & on_page(country, xs, ys)
    ax.contourf(xs, ys, inside, levels=[0.5, 2], colors=[colour], zorder=zorder)


def on_page(country: Country, xs: np.ndarray, ys: np.ndarray) -> np.ndarray:
    """False beyond the rim, where the Earth would only repeat."""
    return np.hypot(xs, ys) <= np.pi * country.space.radius


def set_frame(ax: Axes, page: np.ndarray, square: bool, least: float = 0.0, margin: float = 0.06) -> None:
    spans = np.maximum(np.ptp(page, axis=0), least)
    halves = (np.full(2, spans.max()) if square else spans) / 2 + (
        margin * spans.max() if spans.max() else 1.0
    )
    (left, bottom), (right, top) = (page.min(axis=0) + page.max(axis=0)) / 2 + np.array([-halves, halves])
    ax.set(xlim=(left, right), ylim=(bottom, top), aspect="equal")


def _draw_line(ax: Axes, country: Country, page: np.ndarray, **line: Any) -> None:
    """A line that passes the far side of the Earth leaps across the page, so the pen is lifted there."""
    leaps = np.flatnonzero(np.hypot(*np.diff(page, axis=0).T) > country.space.radius / 2)
    ax.add_line(Line2D(*np.insert(page, leaps + 1, np.nan, axis=0).T, **line))


def _seams(country: Country, points: np.ndarray) -> np.ndarray:
    """The ends of the edges that are no border: along a pole, or the antimeridian with land beyond."""
    if country.space.flat:
        return np.empty(0, dtype=int)
    middles = (points[1:] + points[:-1]) / 2
    along = np.flatnonzero(np.abs(middles[:, 1]) == 180)
    inland = along[country.holds(middles[along] * (1, -1 + 1e-9))]
    return 1 + np.union1d(inland, np.flatnonzero(np.abs(middles[:, 0]) == 90))


def _thinned(locations: np.ndarray) -> np.ndarray:
    return locations[:: 1 + len(locations) // 20_000]
