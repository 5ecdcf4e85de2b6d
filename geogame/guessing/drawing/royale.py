"""Pictures of Battle Royale: a game round by round, and the card for people."""

import math
from fractions import Fraction

import matplotlib.pyplot as plt
import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.lines import Line2D
from matplotlib.patches import FancyBboxPatch

from geogame.geometry.countries import Country
from geogame.geometry.earth.outskirts import is_worldwide
from geogame.guessing.battle_royale.card import Card
from geogame.guessing.battle_royale.lobby import Lobby, Round
from geogame.guessing.drawing.maps import draw_circle, draw_close_up, draw_country, project
from geogame.guessing.drawing.surroundings import draw_surroundings
from geogame.lab import PALETTE, literal
from geogame.lab.style import Size, figure_size, scaled

_FOLLOWED, _OUT, _OTHERS = PALETTE["blue"], PALETTE["red"], PALETTE["grey"]


def draw_round(ax: Axes, country: Country, played: Round, seat: int = 0) -> None:
    """Draw every player's guesses in order, and the circle about the target that the survivors are within.

    The frame holds the country and the guesses of `seat`; a rival's wild guess may lie beyond it. On a map of
    the world it holds the last player's best guess in place of the country.
    """
    paths = {one: [guess for guess in played.guesses if guess.seat == one] for one in played.ranking}
    shown = [played.target, *(guess.point for guess in paths.get(seat, []))]
    if not country.space.flat and is_worldwide(country):
        farthest = sorted(paths[played.out[0]], key=lambda guess: guess.distance)[:1]
        draw_close_up(ax, country, np.array([*shown, *(guess.point for guess in farthest)]), least=300)
    else:
        draw_country(ax, country, shown, square=True)
    for one, path in paths.items():
        if path:
            colour = _FOLLOWED if one == seat else _OUT if one in played.out else _OTHERS
            page, layer = project(country, [guess.point for guess in path], ax), 2 if colour == _OTHERS else 3
            best = page[np.argmin([guess.distance for guess in path])]
            ax.add_line(
                Line2D(
                    *page.T,
                    color=colour,
                    lw=scaled(0.7),
                    marker="o",
                    ms=scaled(2.5),
                    mfc="white",
                    zorder=layer,
                )
            )
            ax.add_line(Line2D(best[:1], best[1:], color=colour, marker="o", ms=scaled(3.5), zorder=layer))
    if last := paths[played.out[0]]:
        draw_circle(ax, country, played.target, min(guess.distance for guess in last), color=_OUT, ls=":")
    ax.add_line(
        Line2D(
            *project(country, [played.target], ax).T, marker="*", ms=scaled(8), color=PALETTE["orange"], mew=0
        )
    )
    draw_surroundings(ax, country, towns=1)


def draw_game(lobby: Lobby, seat: int = 0, columns: int = 4, *, figsize: Size | None = None) -> Figure:
    """A map for each finished round, following one seat, and a key. `figsize` is in inches.

    >>> lobby = guessing.battle_royale.play(["Card", "Cautious", "Once"], geometry.Cube(2))
    >>> figure = draw_game(lobby, seat=0, columns=3)
    """
    flat = lobby.country.space.flat
    rows = math.ceil((len(lobby.rounds) + 1) / columns)
    size = figure_size(figsize, 7, max(2.3 * rows, 2.4))
    figure, axes = plt.subplots(rows, columns, figsize=size, squeeze=False, layout="constrained")
    for ax in axes.flat:
        ax.set_axis_off()
    for number, (ax, played) in enumerate(zip(axes.flat, lobby.rounds, strict=False), 1):
        draw_round(ax, lobby.country, played, seat)
        title = f"Round {number}"
        if seat in played.ranking:
            made = sum(guess.seat == seat for guess in played.guesses)
            title += f": rank {played.ranking.index(seat) + 1} of {len(played.ranking)}"
            title += f"\n{made} spent, then holds {played.guesses_left[seat]}"
        if misses := [guess.distance for guess in played.guesses if guess.seat == played.out[0]]:
            title += f"\nloser at {min(misses):.3g}" if flat else f"\nloser at {min(misses):,.0f} km"
        ax.set_title(title, fontsize=scaled(8))
    key = {
        "target": Line2D([], [], ls="", marker="*", ms=scaled(8), mew=0, color=PALETTE["orange"]),
        f"seat {seat}": Line2D([], [], lw=scaled(0.7), marker="o", color=_FOLLOWED),
        "goes out": Line2D([], [], lw=scaled(0.7), marker="o", color=_OUT),
        "its distance": Line2D([], [], lw=scaled(0.8), ls=":", color=_OUT),
        "the others": Line2D([], [], lw=scaled(0.7), marker="o", color=_OTHERS),
        "not a best guess": Line2D([], [], ls="", marker="o", ms=scaled(2.5), mfc="white", color=_OTHERS),
    }
    axes.flat[-1].legend(key.values(), key, loc="center")
    return figure


def card_lines(card: Card) -> list[str]:
    """The rule in words. A turn of the bearing is to the right on the Earth."""
    when = "you are last" + (f", or last but one with {card.spare} guesses or more" if card.spare else "")
    length = f"{card.stride:g} times the gap" + (f", plus {card.extra:g} km" if card.extra else "")
    if card.least:
        length += f",\nand at least {Fraction(card.least / 2).limit_denominator(1000)} of the map's width"
    if card.compass:
        length += ",\nalong one of the eight points of the compass"
    way = "towards the middle of your hunch's country" if card.inward else "in any direction"
    veer = f"turn {abs(card.veer):g}° {'right' if card.veer > 0 else 'left'}"
    return [
        "Guess your hunch at once.",
        f"Guess again only while {when}.",
        f"Step from your best guess by {length}.",
        f"Take the first step {way}.",
        "Did you climb, or the gap shrink? Go straight on."
        + (f"\nBut if it shrank by less than half your step, {veer}." if card.veer else ""),
        f"No help? Go back to your best guess, and turn {card.turn:g}° right.",
    ]


def draw_card(card: Card, *, footnote: str = "", figsize: Size | None = None) -> Figure:
    """The rule on a card, beside a sketch of a step that fails, one that helps, and the next.

    The `footnote` can say where it was tested. `figsize` is (width, height) in inches. The writing is as
    large as fills the card.

    >>> figure = draw_card(guessing.battle_royale.Card(), figsize=(12, 5.4))
    """
    width, height = figure_size(figsize, 6, 3)
    figure, ax = plt.subplots(figsize=(width, height), layout="constrained")
    with plt.rc_context({"font.size": 9 * min(width / 6, height / 3)}):
        _draw_card(ax, card, literal(footnote))
    return figure


def _draw_card(ax: Axes, card: Card, footnote: str) -> None:
    ax.set(xlim=(0, 6), ylim=(-0.3, 2.7), aspect="equal")
    ax.set_axis_off()
    ax.add_patch(FancyBboxPatch((0.15, -0.15), 5.7, 2.7, "round,pad=0.12", fc="#FFFDF5", ec=_OTHERS))
    ax.text(0.25, 2.45, "Battle Royale on a card", size=scaled(11), weight="bold", va="top")
    height = 2.1
    for number, line in enumerate(card_lines(card), 1):
        ax.text(0.25, height, str(number), color=_FOLLOWED, weight="bold", va="top")
        ax.text(0.45, height, line, va="top")
        height -= 0.11 + 0.16 * (1 + line.count("\n"))
    ax.text(0.25, -0.15, footnote, size=scaled(7), color=_OTHERS, va="bottom")
    label: dict = {"textcoords": "offset fontsize", "size": scaled(8)}
    hunch, step = 5.0 + 0.7j, 0.62 * np.exp(1j * math.radians(225))
    turned = step * np.exp(-1j * math.radians(card.turn))
    steps = [(hunch, step, "1st: no help", _OUT), (hunch, turned, "2nd: helped", _FOLLOWED)]
    for start, way, word, colour in [*steps, (hunch + turned, turned, "3rd: go on", _FOLLOWED)]:
        end = start + way
        arrow = {"arrowstyle": "-|>", "color": colour, "lw": scaled(1)}
        ax.annotate("", (end.real, end.imag), (start.real, start.imag), arrowprops=arrow)
        ax.plot(end.real, end.imag, "o", color=colour, ms=scaled(4))
        ax.annotate(word, (end.real, end.imag), (5 / 8, -7 / 8), color=colour, **label)
    ax.plot(hunch.real, hunch.imag, "o", color=PALETTE["black"], ms=scaled(4))
    ax.annotate("hunch", (hunch.real, hunch.imag), (5 / 8, -4 / 8), **label)
