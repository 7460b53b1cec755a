"""What a person sees on a tile: its name however it is turned, and its segments as it lies."""

from __future__ import annotations

import cmath
import functools
from collections.abc import Iterator

from plaguecore.games.carcassonne.components import Tile
from plaguecore.games.carcassonne.index import shapes
from plaguecore.games.carcassonne.index.faces import OPPOSITE, Face, Piece, faces
from plaguecore.kit import listed

DIRECTIONS = ("north", "east", "south", "west")
TERRAINS = {"C": "city", "R": "road", "F": "field"}

_CORNERS = ("north-east", "south-east", "south-west", "north-west")
_NUMBERS = {2: "two", 3: "three", 4: "four"}
_CITIES = {
    "one": ("city cap", "city caps"),
    "corner": ("corner city", "corner cities"),
    "across": ("city band", "city bands"),
    "three": ("three-sided city", ""),
    "four": ("full city", ""),
}
_ROADS = {
    "corner": ("road bend", "road bends"),
    "across": ("straight road", "roads crossing at a bridge"),
    "three": ("forked road", ""),
    "four": ("four-armed road", ""),
}
_ENDS = {1: "dead end", 2: "two-way junction", 3: "three-way junction", 4: "crossroads"}


def _some(number: int, one: str, several: str) -> str:
    return f"a {one}" if number == 1 else f"{_NUMBERS[number]} {several}"


def name(tile: Tile) -> str:
    """Such as "city cap with a road bend on the left", which is with the city at the top."""
    face = faces(tile)[0]
    cities = [piece for piece in face.pieces if piece.kind == "city"]
    cities.sort(key=lambda city: -len(city.sides))
    first, *others = [*_cities(cities), *["a cloister"] * tile.cloister, *_roads(face, cities)] or [
        "a field"
    ]
    seen = [
        *("a shield" for city in tile.cities if city.pennant),
        *("a cathedral" for city in tile.cities if city.cathedral),
        *(city.goods for city in tile.cities if city.goods),
        *["a spur"] * bool(shapes.layout(face).spurs),
        *others,
        *("an inn" for road in tile.roads if road.inn),
        *["a plague source"] * tile.plague_source,
    ]
    return first.removeprefix("a ") + (f" with {listed(seen)}" if seen else "")


def _cities(cities: list[Piece]) -> Iterator[str]:
    outlines = [shapes.outline(city.sides)[0] for city in cities]
    if outlines == ["one", "one"]:
        opposite = OPPOSITE[cities[0].sides[0]] in cities[1].sides
        yield "two opposite city caps" if opposite else "two adjacent city caps"
    else:
        yield from (_some(outlines.count(it), *_CITIES[it]) for it in dict.fromkeys(outlines))


def _roads(face: Face, cities: list[Piece]) -> Iterator[str]:
    roads = [piece.sides for piece in face.pieces if piece.kind == "road"]
    gates = [side for side, _ in shapes.layout(face).gates]
    outlines = [shapes.outline(sides)[0] for sides in roads if sides[0] not in gates]
    if gates:
        yield _some(len(gates), "gate", "gates") + _hand(cities, tuple(gates))
    for shape in dict.fromkeys(outlines):
        number = outlines.count(shape)
        if shape != "one":
            yield _some(number, *_ROADS[shape]) + _hand(cities, sum(roads, ()))
        elif face.pieces[-1].kind == "cloister":
            yield _some(number, "road", "roads")
        else:
            yield f"a {_ENDS[number]}"


def _hand(cities: list[Piece], sides: tuple[int, ...]) -> str:
    """What tells a tile from its mirror image."""
    if not cities or (cities[1:] and len(cities[1].sides) == len(cities[0].sides)):
        return ""  # no one city is the one to hold at the top
    lean = (
        sum(1j**side for side in sides) * sum(1j**it for it in cities[0].sides).conjugate()
    ).imag
    return " on the right" if lean > 0.5 else " on the left" if lean < -0.5 else ""


def chart(tile: Tile) -> str:
    """Where the cities and roads of an unturned tile lie, for finding it at a real table."""
    parts = [f"city {'-'.join(city.sides)}" for city in tile.cities]
    parts += (f"road {'-'.join(road.sides)}{' with inn' * road.inn}" for road in tile.roads)
    return ", ".join(parts)


def sides(face: Face) -> str:
    """Such as "city to the north, road to the east and south"."""
    reached = {
        TERRAINS[terrain]: listed(DIRECTIONS[n] for n in range(4) if face.edges[n] == terrain)
        for terrain in "CR"
    }
    return (
        ", ".join(f"{it} to the {way}" for it, way in reached.items() if way) or "field all round"
    )


@functools.lru_cache(maxsize=1024)
def segments(face: Face) -> dict[str, str]:
    """Such as "road to the north", for each segment that its place tells from the others."""
    names = [f"{piece.kind} {_whereabouts(face, piece)}".strip() for piece in face.pieces]
    return {id: it for id, it in zip(face.ids, names, strict=True) if names.count(it) == 1}


def _whereabouts(face: Face, piece: Piece) -> str:
    ways = [DIRECTIONS[side] for side in piece.sides]
    if piece.kind == "road" and len(ways) == 2:
        return f"from {ways[0]} to {ways[1]}"
    if 0 < len(ways) < 4:
        return f"to the {listed(ways)}"
    if [each.kind for each in face.pieces].count(piece.kind) == 1:
        return ""
    if len(piece.halves) == 1:  # so a road takes the middle of its side
        side, second = divmod(piece.halves[0], 2)
        hand = DIRECTIONS[(side + (1 if second else -1)) % 4]
        return f"to the {DIRECTIONS[side]} ({hand} of the road)"
    if piece.touches and len(piece.halves) == 2 and piece.halves[1] - piece.halves[0] in (3, 5):
        return "between the city and the road"
    pull = sum(cmath.rect(1, cmath.pi / 4 * (half - 0.5)) for half in piece.halves)
    if abs(pull) < 0.1:
        return "in the middle"
    side, corner = divmod(round(round(cmath.phase(pull) * 4 / cmath.pi, 3)) % 8, 2)
    return f"to the {(_CORNERS if corner else DIRECTIONS)[side]}"
