"""Text in a picture: measured without a font file, shortened to fit, and always just text."""

from __future__ import annotations

import functools
import unicodedata

from plaguecore.drawing.markup import Svg, element
from plaguecore.drawing.style import PAPER
from plaguecore.engine.text import printable

# Arial's letters, by their width in hundredths of the type size, rounded up.
_WIDTHS = {
    letter: width
    for width, letters in {
        23: "'ijl‘’",
        28: " !,./:;I[\\]ft|",
        34: "()-`r{}·“”",
        39: '"*',
        50: "^Jcksvxyz",
        56: "#$0123456789?L_abdeghnopqu–",
        62: "+<=>~FTZ×−ßø",
        67: "&ABEKPSVXY",
        73: "CDHNRUw",
        78: "GOQ",
        84: "Mm",
        95: "%W",
    }.items()
    for letter in letters
}
_UNKNOWN = 105
_PICTURE = 130
_BOLDER = 6


@functools.lru_cache(maxsize=4096)
def _letter_width(letter: str) -> int:
    base = unicodedata.normalize("NFD", letter)[0]
    if unicodedata.combining(base):
        return 0
    if base == "i" != letter:
        base = "I"
    return _WIDTHS.get(base, _PICTURE if base > "\uffff" else _UNKNOWN)


def text_width(words: str, size: float = 14, *, bold: bool = False) -> float:
    """How wide `text` draws these words. It errs on the wide side."""
    return (sum(map(_letter_width, words)) + _BOLDER * bold * len(words)) * size / 100


def _shortened(words: str, width: float, size: float, bold: bool) -> str:
    if text_width(words, size, bold=bold) <= width:
        return words
    room = width - text_width("…", size, bold=bold)
    kept = 0
    while (room := room - text_width(words[kept], size, bold=bold)) >= 0:
        kept += 1
    return f"{words[:kept].rstrip()}…"


def wrap(words: str, width: float, size: float = 14, *, bold: bool = False) -> list[str]:
    """The words as lines of at most this width, broken at spaces."""
    lines: list[str] = []
    for word in words.split(" "):
        if lines and text_width(f"{lines[-1]} {word}", size, bold=bold) <= width:
            lines[-1] += f" {word}"
        else:
            lines.append(word)
    return lines


@functools.lru_cache(maxsize=8192)
def text(
    words: str | int,
    x: float,
    y: float,
    size: float = 14,
    *,
    anchor: str = "start",
    bold: bool = False,
    fill: str | None = None,
    width: float | None = None,
    halo: bool = False,
) -> Svg:
    """One line of text.

    Args:
        words: What it says. Markup in it is shown, never obeyed.
        x: Where its `anchor` is.
        y: The middle of its height.
        size: The size of the type, which is also the height that it needs.
        anchor: `start`, `middle` or `end`.
        bold: Whether it is bold.
        fill: Its colour, if not that of its group.
        width: The room that it has. Longer text ends in an ellipsis, and is whole in a tooltip.
        halo: Whether to edge it with paper, so that it reads on top of lines.
    """
    whole = printable(str(words))
    shown = _shortened(whole, width, size, bold) if whole and width is not None else whole
    edge = {"stroke": PAPER, "stroke_width": 3, "paint_order": "stroke"} if halo else {}
    return element(
        "text",
        element("title", whole) if shown != whole else None,
        shown,
        x=x,
        y=round(y + 0.35 * size, 1),
        font_size=size,
        text_anchor=None if anchor == "start" else anchor,
        font_weight="bold" if bold else None,
        fill=fill,
        **edge,
    )
