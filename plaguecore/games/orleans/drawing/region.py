"""The map: towns, roads and waterways, with goods, stations and merchants."""

import functools
import math
from collections.abc import Hashable
from itertools import pairwise
from typing import Any, NamedTuple

from plaguecore import drawing as d
from plaguecore.drawing import Box, Point, Svg
from plaguecore.games.orleans.components import Route
from plaguecore.games.orleans.drawing import tokens
from plaguecore.games.orleans.drawing.marks import Marks
from plaguecore.games.orleans.index import Index
from plaguecore.games.orleans.state import State, questions as q

AREA = Box(0, 0, 780, 720)
_LAND, _ROAD, _WATER = "#e6ebcb", "#a98352", "#6db0dd"
_LABEL, _LONGEST, _CHIP = 16, 190, 23
_BENDS = (0, 16, -16, 32, -32, 48, -48, 64, -64)


class Layout(NamedTuple):
    towns: dict[str, Point]
    middles: dict[str, Point]
    labels: dict[str, Box]


@functools.lru_cache(maxsize=32)
def layout(index: Index) -> Layout:
    inner = AREA.grown(-44)._replace(y=AREA.y + 32)
    project = d.projection([(town.lat, town.lon) for town in index.towns.values()], inner)
    boxes = {
        town.id: Box.around(project(town.lat, town.lon), 100, 92) for town in index.towns.values()
    }
    towns: dict[str, Point] = {
        town: (round(box.centre[0]), round(box.centre[1]))
        for town, box in d.spread(boxes, AREA.grown(-4)).items()
    }
    middles = _middles(index, towns)
    taken = {town: Box(x - 14, y - 28, 28, 40) for town, (x, y) in towns.items()}
    start = index.box.game.start_town
    taken[start] = Box.around(taken[start].centre, 22 * index.players, 40)
    labels = d.place_labels(
        taken,
        {
            town.id: (min(_LONGEST, d.text_width(town.name, _LABEL, bold=True)), _LABEL + 2)
            for town in index.towns.values()
        },
        AREA,
        avoid=[Box.around(middles[r.id], _CHIP * len(r.spaces), 24) for r in index.routes.values()],
        lines=[(towns[end], middles[r.id]) for r in index.routes.values() for end in (r.a, r.b)],
    )
    return Layout(towns, middles, labels)


def _curve(a: Point, b: Point, bend: int) -> list[Point]:
    """Points along a route whose middle lies so far to one side, from just off each end."""
    dx, dy, length = b[0] - a[0], b[1] - a[1], math.dist(a, b) or 1
    swings = [(s, 4 * s * (1 - s) * bend / length) for s in (0.05, 0.2, 0.35, 0.5, 0.65, 0.8, 0.95)]
    return [(a[0] + s * dx - swing * dy, a[1] + s * dy + swing * dx) for s, swing in swings]


def _side(a: Point, b: Point, point: Point) -> bool:
    return (b[0] - a[0]) * (point[1] - a[1]) > (b[1] - a[1]) * (point[0] - a[0])


def _crosses(one: list[Point], other: list[Point]) -> bool:
    return math.dist(one[3], other[3]) < math.dist(one[0], one[-1]) + math.dist(
        other[0], other[-1]
    ) and any(
        _side(a, b, c) != _side(a, b, e) and _side(c, e, a) != _side(c, e, b)
        for a, b in pairwise(one)
        for c, e in pairwise(other)
    )


def _middles(index: Index, towns: dict[str, Point]) -> dict[str, Point]:
    """Where each route's goods lie. A route bends to keep clear of towns and other routes."""
    curves = {name: _curve(towns[r.a], towns[r.b], 0) for name, r in index.routes.items()}

    def clutter(route: Route, curve: list[Point]) -> float:
        others = [other for name, other in curves.items() if name != route.id]
        passed = [point for town, point in towns.items() if town not in (route.a, route.b)]
        gaps = [math.dist(point, town) for point in curve for town in passed]
        gaps += [math.dist(curve[3], other[3]) for other in others]
        return 40 * sum(_crosses(curve, other) for other in others) - min([40, *gaps])

    for route in sorted(index.routes.values(), key=lambda r: -math.dist(towns[r.a], towns[r.b])):
        if clutter(route, curves[route.id]) > -40:
            bent = [_curve(towns[route.a], towns[route.b], bend) for bend in _BENDS]
            curves[route.id] = min(bent, key=functools.partial(clutter, route))
    return {name: (round(curve[3][0]), round(curve[3][1])) for name, curve in curves.items()}


def _path(index: Index, route: Route) -> str:
    towns, middles, _ = layout(index)
    (ax, ay), (bx, by), (x, y) = towns[route.a], towns[route.b], middles[route.id]
    return f"M{ax} {ay}Q{2 * x - (ax + bx) // 2} {2 * y - (ay + by) // 2} {bx} {by}"


@functools.lru_cache(maxsize=32)
def _land(index: Index) -> Svg:
    water, road = (
        "".join(_path(index, route) for route in index.routes.values() if route.by == way)
        for way in ("water", "road")
    )
    return d.group(
        d.rect(AREA, rx=8, fill=_LAND, stroke=d.FAINT),
        d.element("path", d=water, fill="none", stroke=_WATER, stroke_width=7),
        d.element(
            "path", d=road, fill="none", stroke=_ROAD, stroke_width=3, stroke_dasharray=(7, 4)
        ),
    )


@functools.lru_cache(maxsize=32)
def _towns(index: Index) -> Svg:
    towns, _, labels = layout(index)
    look: dict[str, Any] = {"anchor": "middle", "bold": True, "width": _LONGEST, "halo": True}
    return d.group(
        d.target(
            tokens.pad(Box.around(towns[id], 44, 44)),
            d.element("circle", cx=x, cy=y, r=9, fill=d.PANEL, stroke=d.INK, stroke_width=2),
            d.text(index.towns[id].name, *labels[id].centre, _LABEL, **look),
            id=id,
        )
        for id, (x, y) in towns.items()
    )


@functools.lru_cache(maxsize=4096)
def _goods(index: Index, route: str, goods: tuple[str, ...], offered: bool) -> Svg:
    x, y = layout(index).middles[route]
    left = x - _CHIP / 2 * (len(goods) - 1)
    chips = [tokens.good(index, good, left + _CHIP * n, y, 12) for n, good in enumerate(goods)]
    if offered:
        return d.group(d.target(chip, good=good) for chip, good in zip(chips, goods, strict=True))
    return d.group(chips, pointer_events="none")


@functools.lru_cache(maxsize=256)
def _exits(index: Index, town: str) -> Svg:
    """The routes from a town as targets, since two towns can be joined in two ways."""
    wide = {"fill": "none", "stroke": _ROAD, "stroke_opacity": 0, "stroke_width": 28}
    return d.group(
        d.target(d.element("path", d=_path(index, route), **wide), to=to, by=by)
        for (to, by), route in index.exits[town].items()
    )


@functools.lru_cache(maxsize=4096)
def _pieces(index: Index, town: str, stations: tuple[int, ...], merchants: tuple[int, ...]) -> Svg:
    x, y = layout(index).towns[town]
    parts = []
    for n, seat in enumerate(stations):
        at = x + 22 * n - 11 * (len(stations) - 1)
        parts += [tokens.token("stations", at, y), d.piece(seat, at, y + 1, 5.5)]
    for n, seat in enumerate(merchants):
        parts.append(d.piece(seat, x + 18 * n - 9 * (len(merchants) - 1), y - 20, 8))
    return d.target(parts, id=town)


@functools.lru_cache(maxsize=32)
def _spots(index: Index) -> dict[Hashable, Box]:
    """Where a town or a route is marked."""
    towns, middles, _ = layout(index)
    spots: dict[Hashable, Box] = {id: Box(x - 14, y - 30, 28, 41) for id, (x, y) in towns.items()}
    for id, middle in middles.items():
        spots[id] = Box.around(middle, _CHIP * max(1, index.route_spaces[id]), 24)
    return spots


def panel(index: Index, view: State, marks: Marks) -> Svg:
    parts, asked, towns = [_land(index)], view.question, layout(index).towns
    if isinstance(asked, q.WhichEffect):
        parts.append(_exits(index, view.seats[asked.seat].town))
    parts.append(_towns(index))
    travelled = asked.route if isinstance(asked, q.WhichGood) else None
    parts += [_goods(index, id, on, id == travelled) for id, on in view.routes.items() if on]
    seats = list(enumerate(view.seats))
    for town in sorted({town for _, seat in seats for town in (seat.town, *seat.stations)}):
        stations = tuple([n for n, seat in seats if town in seat.stations])
        merchants = tuple([n for n, seat in seats if seat.town == town])
        parts.append(_pieces(index, town, stations, merchants))
    parts += [d.arrow(towns[origin], towns[to], gap=20) for origin, to in marks.journeys]
    parts += marks.drawn("board", _spots(index))
    return d.document(AREA.width, AREA.height, parts, title="The map")
