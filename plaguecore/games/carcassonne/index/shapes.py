"""Where a tile's segments lie in a picture of it. The tile reaches from -50 to 50, y downwards.

A pack says only what joins what, so the gates and spurs that divide fields are inferred from that.
"""

import functools
from typing import NamedTuple

from plaguecore.games.carcassonne.index.faces import OPPOSITE, Face, Piece

Point = tuple[int, int]


class Layout(NamedTuple):
    """An unturned tile."""

    anchors: tuple[Point, ...]  # by piece: where a figure stands
    gates: tuple[tuple[int, int], ...]  # a side whose road ends at a gate, and that gate's city
    spurs: tuple[int, ...]  # corners that a city reaches between two fields; north-east is 0


def turn(point: Point, quarters: int) -> Point:
    """A point, turned clockwise about the tile's middle."""
    x, y = point
    return ((x, y), (-y, x), (-x, -y), (y, -x))[quarters % 4]


def outline(sides: tuple[int, ...]) -> tuple[str, int]:
    """The kind of shape that reaches these sides, and how far it is turned."""
    first = next((side for side in sides if (side - 1) % 4 not in sides), 0)
    if len(sides) == 2 and OPPOSITE[sides[0]] == sides[1]:
        return "across", first
    return ("one", "corner", "three", "four")[len(sides) - 1], first


_CITY_ANCHORS = {"one": (0, -38), "corner": (22, -24), "three": (10, 0)}
# A figure on a road that ends on the tile stands well back, so that the road shows before it.
_ROAD_ANCHORS = {"one": (0, -24), "corner": (12, -12), "across": (0, -20)}


@functools.lru_cache(maxsize=1024)
def layout(face: Face) -> Layout:
    gates = tuple(
        (road.sides[0], city)
        for road in face.pieces
        if road.kind == "road" and len(road.sides) == 1
        if (city := _gate(face, road.sides[0])) is not None
    )
    has_city = "C" in face.edges
    spurs = tuple(
        side
        for side in range(4)
        if has_city and "C" not in (face.edges[side], face.edges[(side + 1) % 4])
        if face.along[side][-1] != face.along[(side + 1) % 4][0]
    )
    return Layout(tuple(_anchor(face, piece) for piece in face.pieces), gates, spurs)


def _gate(face: Face, side: int) -> int | None:
    """The city that a dead-end road leads to, if it must in order to divide the fields."""
    left, _, right = (face.pieces[index] for index in face.along[side])
    if left is not right and (shared := [city for city in left.touches if city in right.touches]):
        return shared[0]
    far = OPPOSITE[side]
    if face.edges[far] == "C" and face.along[far - 1][-1] != face.along[(far + 1) % 4][0]:
        return face.along[far][0]
    return None


def _anchor(face: Face, piece: Piece) -> Point:
    if piece.sides:
        shape, quarters = outline(piece.sides)
        anchors = _CITY_ANCHORS if piece.kind == "city" else _ROAD_ANCHORS
        return turn(anchors.get(shape, (0, 0)), quarters)
    halves = piece.halves
    for side in range(4):
        if 2 * side + 1 in halves and (2 * side + 2) % 8 in halves:
            return turn((30, -30), side)
    for side in range(4):
        if 2 * side in halves and 2 * side + 1 in halves:
            return turn((0, -39), side)
    if halves:
        return turn((19 if halves[0] % 2 else -19, -39), halves[0] // 2)
    cities = [each.sides for each in face.pieces if each.kind == "city"]
    caps = [sides[0] for sides in cities if len(sides) == 1]
    if piece.kind == "farm" and caps and any(outline(sides)[0] == "across" for sides in cities):
        return turn((22, -29), caps[0])  # enclosed between a band of city and a cap
    return 0, 0
