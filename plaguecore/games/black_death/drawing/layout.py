"""Where the regions, lines and coast of a board go. It is worked out once for a map."""

from __future__ import annotations

import functools
import math
from collections.abc import Callable, Iterable
from importlib import resources
from typing import NamedTuple

from plaguecore import drawing as d
from plaguecore.drawing import Box, Point
from plaguecore.games.black_death.components import Line
from plaguecore.games.black_death.index.board import Board

MAP = Box(2, 2, 1240, 970)
SQUARE = 28
NAME_SIZE = 14
NAME_WIDTH = 140

_PITCH = SQUARE + 2
_BENDS = (0, 24, -24, 48, -48, 80, -80, 120, -120, 160, -160)
_SAMPLES = 24
_PATIENCE = 2_000_000  # tests of a point against a box, after which the other lines are straight
_COAST_COVERS = Box(-12, 28, 56, 34)  # in degrees east and north, with a margin of land around it


class Curve(NamedTuple):
    """A line as it is drawn, and where its modifier stands."""

    line: Line
    start: Point
    control: Point
    end: Point
    label: Point


class Layout:
    """A card for each region, with its squares in a row, and curves that keep clear of them."""

    def __init__(self, board: Board) -> None:
        regions = board.regions
        project = d.projection([(r.lat, r.lon) for r in regions.values()], MAP.grown(-42))
        true = {name: project(region.lat, region.lon) for name, region in regions.items()}
        wanted = {name: Box.around(true[name], _width(board, name), 53) for name in regions}
        self.cards = d.spread(wanted, MAP.grown(-26), gap=27)
        self.squares: dict[str, Box] = {}
        for name, card in self.cards.items():
            squares = board.squares_in[name]
            left = round(card.centre[0] - len(squares) * _PITCH / 2) + 1
            for index, square in enumerate(squares):
                self.squares[square] = Box(left + index * _PITCH, card.y + 21, SQUARE, SQUARE)

        self._taken = [card.grown(3) for card in self.cards.values()]
        self._patience = _PATIENCE
        lines = (line for name in regions for line in board.lines[name].values() if line.a == name)
        self.curves = [self._curve(line) for line in lines]
        self.exits = {name: self._exit(self.cards[name]) for name in board.exits}

        european = all(_holds(_COAST_COVERS, (r.lon, r.lat)) for r in regions.values())
        moves = [(true[name], card.centre) for name, card in self.cards.items()]
        self.coast = [_framed(d.warp(ring, moves)) for ring in _coast(project)] if european else []

    def _curve(self, line: Line) -> Curve:
        ends = self.cards[line.a], self.cards[line.b]
        start, end = ends[0].centre, ends[1].centre
        if self._patience < 0:
            return Curve(line, start, _bent(start, end, 0), end, _bent(start, end, 0))
        span = Box.around(_bent(start, end, 0), abs(end[0] - start[0]), abs(end[1] - start[1]))
        near = [box for box in self._taken if span.grown(100).overlap(box)]
        others = [box.grown(3) for box in near if box.centre not in (start, end)]
        self._patience -= len(self._taken) + _SAMPLES * len(near)
        best = None
        for bend in _BENDS:
            self._patience -= _SAMPLES * len(others)
            control = _bent(start, end, bend)
            points = [_along(start, control, end, n / _SAMPLES) for n in range(1, _SAMPLES)]
            hits = sum(_holds(box, point) for box in others for point in points)
            hits += sum(not _holds(MAP, point) for point in points)
            if best is None or hits < best[0]:
                best = hits, control, points
            if not hits:
                break
        assert best is not None
        _, control, points = best
        label = points[len(points) // 2]
        if line.mod:
            seen = [point for point in points if not any(_holds(box, point) for box in ends)]
            label = self._clear_spot(seen or points, near)
        return Curve(line, start, control, end, label)

    def _clear_spot(self, points: list[Point], near: list[Box]) -> Point:
        """The point nearest the middle at which a modifier covers nothing."""

        def cost(index: int) -> tuple[float, float]:
            spot = Box.around(points[index], 22, 20)
            return round(sum(map(spot.overlap, near))), abs(index - (len(points) - 1) / 2)

        point = points[min(range(len(points)), key=cost)]
        self._taken.append(Box.around(point, 22, 20))
        return point

    def _exit(self, card: Box) -> tuple[Point, int]:
        """Where the arrow off the map stands, and its angle: towards the nearest edge."""
        x, y = card.centre
        sides = (
            (MAP.x + MAP.width - x, (card.x + card.width, y), 0),
            (MAP.y + MAP.height - y, (x, card.y + card.height), 90),
            (x - MAP.x, (card.x, y), 180),
            (y - MAP.y, (x, card.y), 270),
        )
        return min(sides)[1:]


layout = functools.lru_cache(maxsize=8)(Layout)


def _width(board: Board, region: str) -> int:
    name = min(d.text_width(board.regions[region].name, NAME_SIZE, bold=True), NAME_WIDTH)
    return 2 * math.ceil(max(name + 6, len(board.squares_in[region]) * _PITCH + 6) / 2)


def _holds(box: Box, point: Point) -> bool:
    return 0 <= point[0] - box.x <= box.width and 0 <= point[1] - box.y <= box.height


def _bent(start: Point, end: Point, bend: float) -> Point:
    dx, dy = end[0] - start[0], end[1] - start[1]
    scale = bend / (math.sqrt(dx * dx + dy * dy) or 1)
    return round(start[0] + dx / 2 - dy * scale), round(start[1] + dy / 2 + dx * scale)


def _along(start: Point, control: Point, end: Point, t: float) -> Point:
    a, b, c = (1 - t) * (1 - t), 2 * t * (1 - t), t * t
    return (
        round(a * start[0] + b * control[0] + c * end[0]),
        round(a * start[1] + b * control[1] + c * end[1]),
    )


def _coast(project: Callable[[float, float], Point]) -> list[list[Point]]:
    rows = resources.files(__package__).joinpath("coast.txt").read_text("utf-8").splitlines()
    return [
        [project(*map(float, pair.split(","))) for pair in row.split()]
        for row in rows
        if not row.startswith("#")
    ]


def _framed(ring: Iterable[Point]) -> list[Point]:
    """A ring pressed into the map's frame."""
    x, y, width, height = MAP
    inside = [(min(max(px, x), x + width), min(max(py, y), y + height)) for px, py in ring]
    return [(round(px), round(py)) for px, py in inside]
