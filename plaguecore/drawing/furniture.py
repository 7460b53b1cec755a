"""What stands on every board: pieces, badges, seat panels and tracks."""

from __future__ import annotations

import functools
from collections.abc import Sequence

from plaguecore.drawing.layout import Box
from plaguecore.drawing.lettering import text, text_width
from plaguecore.drawing.markup import Svg, element, group
from plaguecore.drawing.style import FAINT, INK, MUTED, PANEL, ink_on, seat_colour

# Corners on a radius of 1, sized to look equally heavy. Seat 0 is round.
_SHAPES = (
    (),
    (-0.88, -0.88, 0.88, -0.88, 0.88, 0.88, -0.88, 0.88),
    (0, -1.2, 1.15, 0.85, -1.15, 0.85),
    (0, -1.2, 1.2, 0, 0, 1.2, -1.2, 0),
    (-1.15, -0.85, 1.15, -0.85, 0, 1.2),
    (-1, -1, 0, -0.62, 1, -1, 0.62, 0, 1, 1, 0, 0.62, -1, 1, -0.62, 0),
)


def rect(box: Box, **attributes: object) -> Svg:
    """A rectangle that fills a box, with attributes as `element` takes them."""
    return element("rect", **box._asdict(), **attributes)


@functools.lru_cache(maxsize=8192)
def piece(seat: int, x: float, y: float, radius: float = 9, label: str | int = "") -> Svg:
    """A seat's piece, in its colour and its own shape, with room for a digit or a letter."""
    colour = seat_colour(seat)
    paint = {"fill": colour, "stroke": "#fff", "stroke_width": radius / 4, "paint_order": "stroke"}
    if corners := _SHAPES[seat % len(_SHAPES)]:
        points = [round((x, y)[i % 2] + radius * corner, 1) for i, corner in enumerate(corners)]
        shape = element("polygon", points=points, **paint)
    else:
        shape = element("circle", cx=x, cy=y, r=radius, **paint)
    if label == "":
        return shape
    size = radius * (1.25 if len(str(label)) == 1 else 1)
    return Svg(shape + text(label, x, y, size, anchor="middle", bold=True, fill=ink_on(colour)))


@functools.lru_cache(maxsize=8192)
def badge(words: str | int, x: float, y: float, fill: str = INK, size: float = 11) -> Svg:
    """A few letters on a rounded patch of a `#rrggbb` colour, with its middle at a point.

    It is `1.5 * size` high, and `0.7 * size` wider than its bold text.
    """
    width = max(1.5 * size, text_width(str(words), size, bold=True) + 0.7 * size)
    patch = rect(Box.around((x, y), width, 1.5 * size), rx=0.4 * size, fill=fill)
    return Svg(patch + text(words, x, y, size, anchor="middle", bold=True, fill=ink_on(fill)))


@functools.lru_cache(maxsize=1024)
def seat_panel(seat: int, name: str, box: Box, *, note: str = "", active: bool = False) -> Svg:
    """A seat's card. Its heading is 30 high, and the rest is left for the game to fill.

    Args:
        seat: Whose it is.
        name: The player's name, which is shortened to fit.
        box: Where it lies.
        note: A word or two for the right of the heading, such as the score.
        active: Whether the game waits for this seat: shown by a heavy edge and an arrow.
    """
    x, y, width, _ = box
    colour = seat_colour(seat)
    room = width - 44 - text_width(note, 14, bold=True) - 8 * bool(note)
    arrow = (x - 5, y + 8, x + 5, y + 15, x - 5, y + 22)
    return group(
        rect(
            box, rx=7, fill=PANEL, stroke=colour if active else FAINT, stroke_width=1 + 2 * active
        ),
        rect(Box(x, y, width, 30), rx=7, fill=colour, opacity=0.16),
        element("polygon", points=arrow, stroke=PANEL) if active else None,
        piece(seat, x + 19, y + 15, 8),
        text(name, x + 34, y + 15, 15, bold=True, width=room),
        text(note, x + width - 10, y + 15, 14, anchor="end", bold=True) if note else None,
    )


def track(labels: Sequence[str | int], at: int | None, box: Box, fill: str = INK) -> Svg:
    """A row of labelled spaces that fills a box. Space `at` is coloured, those before it tinted."""
    return _track(tuple(labels), at, box, fill)


@functools.lru_cache(maxsize=1024)
def _track(labels: tuple[str | int, ...], at: int | None, box: Box, fill: str) -> Svg:
    width = box.width / max(1, len(labels))
    widest = max((text_width(str(label), 1, bold=True) for label in labels), default=0)
    size = round(min(0.6 * box.height, 0.8 * width / (widest or 1)), 1)
    parts = []
    for index, label in enumerate(labels):
        space = Box(box.x + index * width, box.y, width, box.height)
        here = index == at
        parts.append(rect(space, fill=fill if here else PANEL, stroke=FAINT))
        if at is not None and index < at:
            parts.append(rect(space, fill=fill, opacity=0.18))
        if label != "":
            ink = ink_on(fill) if here else MUTED
            parts.append(text(label, *space.centre, size, anchor="middle", bold=here, fill=ink))
    return group(parts)
