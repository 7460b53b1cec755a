"""SVG elements as finished, escaped text, which a picture can cache and join."""

from __future__ import annotations

import functools
import html
from collections.abc import Iterable
from typing import TypeAlias

import svg

from plaguecore.drawing.layout import Point
from plaguecore.drawing.style import FONTS, INK, PAPER
from plaguecore.engine.codec.notation import write_value
from plaguecore.engine.text import printable


class Svg(str):
    """A finished part of a picture. Any other string that is given as a child is shown as text."""

    __slots__ = ()


Child: TypeAlias = "str | Iterable[Child] | None"


def _escaped(text: str) -> Svg:
    # svg.py escapes nothing, neither text nor attributes.
    return Svg(html.escape(printable(text)))


def _parts(children: Iterable[Child]) -> list[Svg]:
    parts = []
    for child in children:
        if isinstance(child, Svg):
            parts.append(child)
        elif isinstance(child, str):
            parts.append(_escaped(child))
        elif child is not None:
            parts += _parts(child)
    return parts


def _value(value: object) -> str:
    if isinstance(value, float):
        return f"{round(value, 2) + 0:g}"
    if isinstance(value, tuple | list):
        return " ".join(map(_value, value))
    return str(value) if isinstance(value, int) else _escaped(str(value))


@functools.cache
def _element_class(name: str) -> type[svg.Element]:
    # The library's own classes have some fifty fields each, which makes them slow to write out.
    return type(name, (svg.Element,), {"element_name": name})


def element(name: str, /, *children: Child, **attributes: object) -> Svg:
    """Any SVG element, such as `element("circle", cx=5, cy=5, r=2.5, stroke_width=2)`.

    Args:
        name: The element's name.
        *children: Parts, text, None for nothing, or iterables of these.
        **attributes: An underscore becomes a hyphen, and a last one is dropped (`class_`). None is
            left out, a float is rounded, and tuples and lists are joined by spaces.
    """
    written = {
        key.rstrip("_").replace("_", "-"): _value(value)
        for key, value in attributes.items()
        if value is not None
    }
    return Svg(_element_class(name)(text="".join(_parts(children)), extra=written).as_str())


def group(*children: Child, at: Point | None = None, **attributes: object) -> Svg:
    """Parts that belong together, drawn with their origin moved to `at`."""
    if at is not None:
        attributes["transform"] = (
            f"translate({_value(at)}) {attributes.get('transform', '')}".strip()
        )
    return element("g", *children, **attributes)


def target(
    *children: Child, id: str | Iterable[str] | None = None, tip: str = "", **fields: object
) -> Svg:
    """Parts that a page can make clickable: they carry the `data-` attributes that commands match.

    A click means the legal commands that meet every attribute.

    Args:
        *children: What is drawn.
        id: An id, or several, that a command must name in any of its fields.
        tip: What is shown while the pointer rests there.
        **fields: Values that a command must have in just these fields, such as `x=3, y=-1`.
    """
    ids = id if id is None or isinstance(id, str) else tuple(id)
    data = {f"data_{name}": write_value(value) for name, value in fields.items()}
    return element("g", element("title", tip) if tip else None, *children, data_id=ids, **data)


def document(width: float, height: float, *parts: Child, title: str, at: Point = (0, 0)) -> Svg:
    """A whole picture on paper, which scales to its container.

    Each part stands on a line of its own, and the replay viewer stores equal lines once. So give
    what never changes as one group, and each thing that changes as a part of its own.

    Args:
        width: Its width, in the units that the parts use.
        height: Its height.
        *parts: What is drawn, from back to front.
        title: What a screen reader calls it.
        at: Its top left corner, for a board that grows in every direction.
    """
    lines = [part.replace("\n", " ") if "\n" in part else part for part in _parts(parts)]
    start, paper, end = _blank(*at, width, height, title)
    return Svg("\n".join([start, paper, *lines, end]))


@functools.lru_cache(maxsize=1024)
def _blank(x: float, y: float, width: float, height: float, title: str) -> list[str]:
    """The three lines of a document with nothing on its paper."""
    paper = element("rect", x=x or None, y=y or None, width=width, height=height, fill=PAPER)
    return element(
        "svg",
        Svg(f"\n{paper}\n"),
        xmlns="http://www.w3.org/2000/svg",
        viewBox=(x, y, width, height),
        font_family=FONTS,
        fill=INK,
        stroke_linejoin="round",
        role="img",
        aria_label=title,
    ).split("\n")
