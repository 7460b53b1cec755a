"""Pictures in plain text: rows of items, a position cut down to a screen, and a map."""

from __future__ import annotations

import itertools
import textwrap
from collections.abc import Iterable, Mapping, Sequence

from plaguecore.drawing.layout import Point

_GLUE = "\0"  # a space that no line is broken at
_NUDGES = sorted(
    itertools.product(range(-20, 21), range(-6, 7)), key=lambda by: by[0] ** 2 + 5 * by[1] ** 2
)


def text_row(head: str, items: Iterable[str], columns: int, indent: int) -> list[str]:
    """A heading with a list, broken between its items; nothing if there are none."""
    glued = (item if len(item) > columns - indent else item.replace(" ", _GLUE) for item in items)
    wrapper = textwrap.TextWrapper(columns, head.ljust(indent), " " * indent)
    wrapper.break_on_hyphens = False
    return [line.replace(_GLUE, " ") for line in wrapper.wrap(", ".join(glued))]


def abridged(parts: Iterable[tuple[int, Sequence[str]]], rows: int) -> str:
    """The parts that fit so many rows, in their order, and a last row if any was left out.

    Each part has a rank and its lines. Room is given to the lowest ranks first.
    """
    given = list(parts)
    if sum(len(lines) for _, lines in given) <= rows:
        return "\n".join(line for _, lines in given for line in lines)
    kept, room = set(), rows - 1
    for number, (_, lines) in sorted(enumerate(given), key=lambda part: part[1][0]):
        if len(lines) <= room:
            kept.add(number)
            room -= len(lines)
    shown = (line for number in sorted(kept) for line in given[number][1])
    return "\n".join([*shown, "(Not all fits here: `look` shows the rest.)"])


def text_map(
    places: Mapping[str, tuple[Point, str]],
    lines: Sequence[tuple[str, str, str]],
    around: str,
    columns: int,
    rows: int,
) -> str:
    """A map of names and the lines between them, stretched over so many columns and rows.

    Args:
        places: By id, a point (x grows to the east, y to the south) and what to write there.
        lines: Two ids, and the character that joins them. Later lines cover earlier ones.
        around: An id, to show only what is within two lines of it; or nothing.
        columns: The width.
        rows: The height.
    """
    near = {around} if around in places else set(places)
    for _ in range(2):
        near |= {end for a, b, _ in lines if a in near or b in near for end in (a, b)}
    shown = {
        id: (point, f" {name} "[:columns]) for id, (point, name) in places.items() if id in near
    }
    spots = _spots(shown, columns, rows)
    grid = [[" "] * columns for _ in range(rows)]
    for a, b, sign in lines:
        if a in spots and b in spots:
            (x, y), (to_x, to_y) = spots[a], spots[b]
            steps = max(abs(to_x - x), abs(to_y - y), 1)
            for share in (step / steps for step in range(steps + 1)):
                grid[round(y + (to_y - y) * share)][round(x + (to_x - x) * share)] = sign
    for id, (x, y) in spots.items():
        name = shown[id][1]
        grid[y][x - len(name) // 2 : x - len(name) // 2 + len(name)] = name
    return "\n".join("".join(row).rstrip() for row in grid)


def _spots(
    places: Mapping[str, tuple[Point, str]], columns: int, rows: int
) -> dict[str, tuple[int, int]]:
    """The middle of each name. One for which there is no room is left out."""
    xs, ys = (sorted(point[axis] for point, _ in places.values()) for axis in (0, 1))
    taken: set[tuple[int, int]] = set()
    spots = {}
    for id, ((x, y), name) in places.items():
        half = len(name) // 2
        column = half + round(_share(x, xs) * (columns - len(name)))
        row = round(_share(y, ys) * (rows - 1))
        for right, down in _NUDGES:
            left, top = column + right - half, row + down
            cells = {(left + n, top) for n in range(len(name))}
            if 0 <= left <= columns - len(name) and 0 <= top < rows and taken.isdisjoint(cells):
                spots[id] = left + half, top
                taken |= {(x, y + dy) for x, y in cells for dy in (-1, 0, 1)[: 1 + 2 * (rows > 30)]}
                taken |= cells
                break
    return spots


def _share(value: float, among: list[float]) -> float:
    """How far along a value lies: half by its size and half by its rank, which parts a crowd."""
    by_size = (value - among[0]) / (among[-1] - among[0] or 1)
    return (by_size + among.index(value) / max(len(among) - 1, 1)) / 2
