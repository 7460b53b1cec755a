"""The small pieces, and the frames and strips that the panels share."""

import functools
from collections.abc import Iterable

from plaguecore import drawing as d
from plaguecore.drawing import Box, Svg
from plaguecore.games.orleans.components.names import WORKS_AS
from plaguecore.games.orleans.index import Index
from plaguecore.games.orleans.text import effects

LEFT, WIDTH = 10, d.PANEL_WIDTH - 20
STRIP = 32
ACTIVATED = "#14875f"

_COLOURS = {
    "farmer": "#ffffff",
    "boatman": "#3b8fd4",
    "craftsman": "#94602f",
    "trader": "#2f2f36",
    "knight": "#d2452f",
    "scholar": "#a9adb3",
    "monk": "#f3cf3f",
    "doctor": "#128577",
    "corpse": "#6b7f3a",
}
_TINTS = {
    "boatman": "#d8e9f6",
    "craftsman": "#eadccc",
    "trader": "#d9d9dc",
    "knight": "#f7d9d3",
    "scholar": "#eceef0",
    "monk": "#fcf2c4",
}
_LETTERS = {"corpse": "†", "any": "?"}
_GOODS = ("#f0d77b", "#f29d38", "#8e2450", "#e9eef2", "#5a48b5")
_HOUSE = "m-10 9v-11l10-9 10 9v11z"
# Each is a path from the middle, and how it is painted.
_SIGNS: dict[str, tuple[str, dict[str, object]]] = {
    "coins": ("m-9 0a9 9 0 1 0 0-.1m4 0a5 5 0 1 0 0-.1", {"fill": "#e2b33c", "stroke": "#8a6a17"}),
    "citizens": ("m-6 8q0-9 4-9a4.2 4.2 0 1 1 4 0q4 0 4 9z", {"fill": "#b5651d", "stroke": d.INK}),
    "stations": (_HOUSE, {"fill": d.PANEL, "stroke": d.INK, "stroke_width": 1.5}),
    "unbuilt": (_HOUSE, {"fill": d.PANEL, "stroke": d.MUTED, "stroke_dasharray": 2}),
    "technology": (
        "m-8 0a8 8 0 1 0 0-.1",
        {"fill": "#c08a3e", "stroke": "#6d4a1c", "stroke_width": 5, "stroke_dasharray": 3.14},
    ),
}


def _letter(letter: str | int, x: float, y: float, radius: float, fill: str) -> Svg:
    ink = None if fill == d.INK else fill
    return d.text(letter, x, y, max(12, radius + 2), anchor="middle", fill=ink)


@functools.lru_cache(maxsize=8192)
def token(name: str, x: float, y: float, radius: float = 10) -> Svg:
    """A piece or a sign with its middle at a point. Own followers are square."""
    if name in _SIGNS:
        path, paint = _SIGNS[name]
        return d.element("path", d=f"M{x:g} {y:g}{path}", **paint)
    kind = WORKS_AS.get(name, name)
    colour = _COLOURS[kind]
    if kind == name:
        shape = d.element("circle", cx=x, cy=y, r=radius, fill=colour, stroke=d.INK)
    else:
        square = Box.around((x, y), 2 * radius - 2, 2 * radius - 2)
        shape = d.rect(square, rx=2, fill=colour, stroke=d.INK, stroke_width=2)
    return Svg(shape + _letter(_LETTERS.get(kind, kind[0].upper()), x, y, radius, d.ink_on(colour)))


@functools.lru_cache(maxsize=8192)
def slot(shown: str, x: float, y: float, radius: float = 10) -> Svg:
    """An empty slot, with the small letter of what it takes."""
    ring = d.element("circle", cx=x, cy=y, r=radius, fill=_TINTS.get(shown, "#fff"), stroke=d.FAINT)
    return Svg(ring + _letter(_LETTERS.get(shown, shown[0]), x, y, radius, d.MUTED))


@functools.lru_cache(maxsize=4096)
def good(index: Index, name: str, x: float, y: float, size: float = 10) -> Svg:
    """A good, with its points on it."""
    colour = _GOODS[list(index.goods).index(name) % len(_GOODS)]
    chip = d.rect(Box.around((x, y), 2 * size - 2, 2 * size), rx=6, fill=colour, stroke=d.INK)
    points = d.text(
        index.goods[name].points, x, y, size + 4, anchor="middle", fill=d.ink_on(colour)
    )
    return Svg(chip + points)


_panel = functools.lru_cache(maxsize=128)(d.panel)


def panel(height: float, *parts: Svg | Iterable[Svg] | None, title: str) -> Svg:
    """A `drawing.panel` that is put together once, since a step leaves most panels as they were."""
    flat = [it for part in parts if part for it in ([part] if isinstance(part, Svg) else part)]
    return _panel(height, *flat, title=title)


def frame(box: Box, fill: str = d.PANEL) -> Svg:
    return d.rect(box, rx=4, fill=fill, stroke=d.FAINT)


def pad(box: Box) -> Svg:
    """Nothing to see, but it makes a target as big as a box."""
    return d.rect(box, fill_opacity=0)


@functools.lru_cache(maxsize=64)
def heading(words: str, y: float) -> Svg:
    return d.text(words, LEFT, y, 13, bold=True, width=WIDTH)


def strip(top: float, row: int, rows: int = 1) -> Box:
    """Where a card lies in a list, or several do."""
    return Box(LEFT, top + STRIP * row, WIDTH, STRIP * rows - 4)


@functools.lru_cache(maxsize=1024)
def card(index: Index, id: str, box: Box) -> Svg:
    """An indulgence card as a strip: its condition and its points."""
    (_, y), points = box.centre, index.cards[id].points
    return d.target(
        frame(box, "#efe3f3"),
        d.text(effects.condition(index, id), box.x + 6, y, 13, width=box.width - 36),
        d.text(points, box.x + box.width - 8, y, 14, anchor="end", bold=True),
        card=id,
    )
