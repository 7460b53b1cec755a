"""Where things go on a map. The same input always gives the same places."""

from __future__ import annotations

import itertools
import math
from collections.abc import Callable, Iterable, Mapping
from typing import NamedTuple, Self, TypeVar

K = TypeVar("K")
Point = tuple[float, float]

_SPREAD_ROUNDS = 300
_LABEL_ROUNDS = 4
# A map too crowded for any tidy layout gets a rough one quickly. No built-in map is.
_MOST_NUDGES = 600_000
_MOST_NEAR = 40
_MOST_DOTS = 500
_SIDES = ((0, 1), (0, -1), (1, 0), (-1, 0), (1, 1), (-1, 1), (1, -1), (-1, -1))


class Box(NamedTuple):
    """A rectangle, by its top left corner and its size."""

    x: float
    y: float
    width: float
    height: float

    @classmethod
    def around(cls, centre: Point, width: float, height: float) -> Self:
        """The box of this size with its middle at a point."""
        return cls(centre[0] - width / 2, centre[1] - height / 2, width, height)

    @property
    def centre(self) -> Point:
        """Its middle."""
        return self.x + self.width / 2, self.y + self.height / 2

    def grown(self, margin: float) -> Box:
        """The box with a margin on every side."""
        return Box.around(self.centre, self.width + 2 * margin, self.height + 2 * margin)

    def overlap(self, other: Box) -> float:
        """The area that it shares with another."""
        across = min(self.x + self.width, other.x + other.width) - max(self.x, other.x)
        down = min(self.y + self.height, other.y + other.height) - max(self.y, other.y)
        return across * down if across > 0 and down > 0 else 0


def projection(places: Iterable[Point], within: Box) -> Callable[[float, float], Point]:
    """A function from latitude and longitude to a point, at which these places just fill a box."""
    latitudes, longitudes = zip(*places, strict=True)
    south, north, west, east = min(latitudes), max(latitudes), min(longitudes), max(longitudes)
    latitude, longitude = (south + north) / 2, (west + east) / 2
    narrowing = math.cos(math.radians(latitude))
    scale = 1 / (
        max((east - west) * narrowing / within.width, (north - south) / within.height) or 1
    )
    x, y = within.centre
    return lambda lat, lon: (
        round(x + (lon - longitude) * narrowing * scale, 1),
        round(y - (lat - latitude) * scale, 1),
    )


def spread(boxes: Mapping[K, Box], within: Box, gap: float = 4) -> dict[K, Box]:
    """Crowded boxes nudged apart until `gap` lies between them, as far as there is room.

    It takes a moment, so call it once for a map and keep the answer.
    """
    centres = [list(box.centre) for box in boxes.values()]
    sizes = [(box.width, box.height) for box in boxes.values()]
    rounds = min(_SPREAD_ROUNDS, 1 + _MOST_NUDGES // (math.comb(len(sizes), 2) or 1))
    for rounds_left in reversed(range(rounds)):
        for centre, size in zip(centres, sizes, strict=True):
            for axis in (0, 1):
                low, high = within[axis], within[axis] + within[axis + 2]
                centre[axis] = min(max(centre[axis], low + size[axis] / 2), high - size[axis] / 2)
        if not rounds_left or not _nudge(centres, sizes, gap):
            break
    return {
        key: Box.around((round(x), round(y)), *size)
        for key, (x, y), size in zip(boxes, centres, sizes, strict=True)
    }


def _nudge(centres: list[list[float]], sizes: list[Point], gap: float) -> bool:
    """Moves each pair that is too close a little apart, and says whether there was one."""
    crowded = False
    for (a, size_a), (b, size_b) in itertools.combinations(zip(centres, sizes, strict=True), 2):
        across = (size_a[0] + size_b[0]) / 2 + gap - abs(b[0] - a[0])
        if across > 0 and (down := (size_a[1] + size_b[1]) / 2 + gap - abs(b[1] - a[1])) > 0:
            crowded = True
            # Along the line between the two, so that north stays north and west stays west.
            dx, dy = b[0] - a[0] or 0.1, b[1] - a[1] or 0.1
            push = (min(across, down) / 3 + 0.5) / math.sqrt(dx * dx + dy * dy)
            a[:] = a[0] - dx * push, a[1] - dy * push
            b[:] = b[0] + dx * push, b[1] + dy * push
    return crowded


def warp(outline: Iterable[Point], moves: Iterable[tuple[Point, Point]]) -> list[Point]:
    """An outline, such as a coast, bent to follow places that moved from one point to another."""
    shifts = [(x, y, to[0] - x, to[1] - y) for (x, y), to in moves]
    bent = []
    for x, y in outline:
        total = across = down = 0.0
        for from_x, from_y, dx, dy in shifts:
            weight = 1 / ((x - from_x) ** 2 + (y - from_y) ** 2 + 100) ** 2
            total, across, down = total + weight, across + weight * dx, down + weight * dy
        bent.append((round(x + across / total, 1), round(y + down / total, 1)))
    return bent


def place_labels(
    places: Mapping[K, Box],
    sizes: Mapping[K, Point],
    within: Box,
    *,
    avoid: Iterable[Box] = (),
    lines: Iterable[tuple[Point, Point]] = (),
) -> dict[K, Box]:
    """A box for each label, beside its place and clear of the others, as far as there is room.

    It takes a moment, so call it once for a map and keep the answer.

    Args:
        places: The room that each place takes, with all that can stand on it.
        sizes: The width and height of each place's label.
        within: Where labels must stay.
        avoid: Other things that no label may cover.
        lines: Lines that a label should rather not cross.
    """
    fixed = [*places.values(), *avoid]
    dots = [dot for line in lines for dot in _dots(*line)]
    choices = {key: _spots(places[key], size, within, fixed, dots) for key, size in sizes.items()}
    chosen: dict[K, Box] = {}
    for key in [*choices] * _LABEL_ROUNDS:
        chosen.pop(key, None)
        reach = places[key].grown(max(sizes[key]) + 20)
        near = [other.grown(2) for other in _near(reach, chosen.values())]
        _, chosen[key] = min((cost + _clash(box, near), box) for cost, box in choices[key])
    return chosen


def _near(reach: Box, boxes: Iterable[Box]) -> list[Box]:
    near, middle = [box for box in boxes if reach.overlap(box)], reach.centre
    return sorted(near, key=lambda box: math.dist(box.centre, middle))[:_MOST_NEAR]


def _dots(start: Point, end: Point) -> list[Point]:
    count = min(200, int(math.dist(start, end) / 6)) + 1
    (x, y), dx, dy = start, (end[0] - start[0]) / count, (end[1] - start[1]) / count
    return [(x + dx * step, y + dy * step) for step in range(count)]


def _clash(box: Box, others: Iterable[Box]) -> float:
    return sum(500 + round(area) for other in others if (area := box.overlap(other)) > 0.5)


def _spots(
    place: Box, size: Point, within: Box, fixed: list[Box], dots: list[Point]
) -> list[tuple[float, Box]]:
    """Where one label could stand, each with what speaks against it apart from other labels."""
    (x, y), (width, height) = place.centre, size
    reach = place.grown(max(size) + 20)
    fixed, dots = _near(reach, fixed), _inside(reach, dots)
    dots = dots[:: 1 + len(dots) // _MOST_DOTS]
    spots = []
    for gap, (rank, (side, level)) in itertools.product((1, 7, 14), enumerate(_SIDES)):
        across = side * (width / 2 + (0 if level else place.width / 2 + gap + 1))
        box = Box.around((x + across, y + level * ((place.height + height) / 2 + gap)), *size)
        outside = round(width * height - box.overlap(within))
        cost = rank + 3 * gap + 4 * len(_inside(box, dots)) + _clash(box, fixed) + 100 * outside
        spots.append((cost, box))
    return spots


def _inside(box: Box, dots: list[Point]) -> list[Point]:
    left, top, width, height = box
    return [(x, y) for x, y in dots if left <= x <= left + width and top <= y <= top + height]
