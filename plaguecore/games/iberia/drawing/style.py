"""The four diseases' colours and signs, for the map and the panels alike."""

from __future__ import annotations

import functools

from plaguecore import drawing as d
from plaguecore.games.iberia.components import Colour

PAINT: dict[Colour, str] = {
    "blue": "#2f6fc4",
    "red": "#cf3a2b",
    "black": "#33302e",
    "yellow": "#f2c230",
}
TINT: dict[Colour, str] = {
    "blue": "#cfdff5",
    "red": "#f6d2ca",
    "black": "#d5d1cb",
    "yellow": "#fbedb5",
}
LETTER: dict[Colour, str] = {"blue": "B", "red": "R", "black": "K", "yellow": "Y"}
WATER = "#0d8fa3"
INK_BLUE = "#1c4a63"
RAIL = "#6b3f1d"


@functools.lru_cache(maxsize=2048)
def cube(colour: Colour, x: float, y: float, size: float = 14) -> d.Svg:
    """A cube with its colour's letter, so that colour is not the only sign."""
    face = d.rect(d.Box.around((x, y), size, size), fill=PAINT[colour])
    return d.Svg(face + _letter(colour, x, y, None if colour == "yellow" else "#fff"))


def _letter(colour: Colour, x: float, y: float, fill: str | None = None) -> d.Svg:
    return d.text(
        LETTER[colour], round(x - 4), round(y) - 0.2, 12, fill=fill
    )  # shorter than an anchor


def pawn(seat: int, x: float, y: float) -> d.Svg:
    """A seat's piece on a dark disc, which no city or cube has."""
    return d.Svg(d.element("circle", cx=x, cy=y, r=13) + d.piece(seat, x, y, 8))


def town(colour: Colour, x: float, y: float) -> d.Svg:
    paint = {"fill": TINT[colour], "stroke": PAINT[colour], "stroke_width": 2}
    return d.Svg(d.element("circle", cx=x, cy=y, r=9, **paint) + _letter(colour, x, y))


def harbour(x: float, y: float) -> d.Svg:
    """The ring around a port."""
    return d.element("circle", cx=x, cy=y, r=14, fill="#fff", stroke=INK_BLUE)


def hospital(colour: Colour, x: float, y: float) -> d.Svg:
    """A house with a cross."""
    cross = d.ink_on(PAINT[colour])
    return d.group(
        d.element("path", d="M-11 10V-4L0-13L11-4V10z", fill=PAINT[colour], stroke="#fff"),
        d.element("path", d="M0-5V7M-6 1H6", stroke=cross),
        at=(x, y),
        stroke_width=2.5,
    )


def drop(x: float, y: float, count: int) -> d.Svg:
    """A region's purification tokens."""
    shape = "M0-14C4-8 10-3 10 3A10 10 0 0 1-10 3C-10-3-4-8 0-14z"
    return d.group(
        d.element("path", d=shape, fill=WATER, stroke="#fff", stroke_width=1.5),
        d.text(count, 0, 3, 13, anchor="middle", bold=True, fill="#fff"),
        at=(x, y),
    )


def shield(x: float, y: float) -> d.Svg:
    """The prevention token."""
    return d.group(
        d.element("path", d="M0-12L10-8V1Q10 9 0 13Q-10 9-10 1V-8z", fill="#2e8b4f"),
        d.element("path", d="M-5 0L-1 5L5-4", fill="none"),
        at=(x, y),
        stroke="#fff",
        stroke_width=2,
    )
