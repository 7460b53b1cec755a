"""A picture in parts: panels that a page lays out for itself, and the poster of them all."""

from __future__ import annotations

import functools
import re
from collections.abc import Mapping

from plaguecore.drawing.layout import Box
from plaguecore.drawing.lettering import text, text_width, wrap
from plaguecore.drawing.marks import mark
from plaguecore.drawing.markup import Child, Svg, document, group
from plaguecore.drawing.style import MUTED

PANEL_WIDTH = 340
"""The width of every panel but the board. Text of size 12 in it can be read on a phone."""

_GAP = 8
_COLUMN = 980  # the height to which a column beside a low board may grow
_VIEW_BOX = re.compile(r'viewBox="\S+ \S+ (\S+) ([^"]+)"')


def panel(height: float, *parts: Child, title: str) -> Svg:
    """A `document` of the usual width, for beside or under the board."""
    return document(PANEL_WIDTH, height, *parts, title=title)


@functools.lru_cache(maxsize=1024)
def heading(turn: str, phase: str, waiting: str, *, marked: bool = False) -> Svg:
    """The top of a status panel, 92 high: the turn, the phase, and what the game waits for.

    Mark it after a step that changed nothing else that can be seen.
    """
    room = PANEL_WIDTH - 20
    lines = wrap(waiting, room, 14)
    lines[2:] = [" ".join(lines[2:])]
    beside = room - text_width(turn, 20, bold=True) - 10
    return group(
        text(turn, 10, 19, 20, bold=True),
        text(phase, 10 + room, 21, 14, anchor="end", fill=MUTED, width=beside),
        [text(line, 10, 44 + 17 * row, 14, width=room) for row, line in enumerate(lines) if line],
        mark(Box(8, 7, room + 4, 79)) if marked else None,
    )


def poster(panels: Mapping[str, str], *, title: str) -> Svg:
    """One picture of an artist's `panels`: the first on the left, and the others in columns.

    Seats with tall panels stand in a row under all the rest.
    """
    sized = {name: (each, *_size(each)) for name, each in panels.items()}
    seats = [name for name in sized if name.startswith("seat-")]
    large = any(sized[name][2] > _COLUMN / 3 for name in seats)
    row = [sized.pop(name) for name in seats if large]
    (board, width, height), *others = sized.values()
    total = sum(tall + _GAP for _, _, tall in others)
    share = total / (1 + total // max(height, _COLUMN))
    parts, x, y = [_placed(board, Box(0, 0, width, height))], width + _GAP, 0.0
    for each, wide, tall in others:
        if y and y + tall / 2 > share:
            x, y = width + _GAP, 0
        parts.append(_placed(each, Box(x, y, wide, tall)))
        width, height, y = max(width, x + wide), max(height, y + tall), y + tall + _GAP
    x, y = 0.0, height + _GAP
    for each, wide, tall in row:
        parts.append(_placed(each, Box(x, y, wide, tall)))
        width, height, x = max(width, x + wide), max(height, y + tall), x + wide + _GAP
    return document(width, height, parts, title=title)


def _size(picture: str) -> tuple[float, float]:
    found = _VIEW_BOX.search(picture)
    assert found is not None
    return float(found[1]), float(found[2])


def _placed(picture: str, box: Box) -> Svg:
    place = "".join(f' {name}="{value:g}"' for name, value in box._asdict().items())
    return Svg(picture.replace("<svg", f"<svg{place}", 1))
