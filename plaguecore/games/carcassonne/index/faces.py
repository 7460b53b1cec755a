"""Each tile in each rotation, and where it fits."""

import functools

from attrs import field, frozen

from plaguecore.games.carcassonne.components import (
    CLOISTER,
    HALVES,
    ROTATIONS,
    SIDES,
    FeatureKind,
    Goods,
    Rotation,
    Side,
    Tile,
)

STEPS = ((0, -1), (1, 0), (0, 1), (-1, 0))
"""From a cell to the one beyond each side. Sides are numbered clockwise from north, which is 0."""

OPPOSITE = (2, 3, 0, 1)


@frozen(eq=False)
class Piece:
    """A segment of a tile as it is turned."""

    id: str
    kind: FeatureKind
    sides: tuple[int, ...] = ()  # of a road or a city
    halves: tuple[int, ...] = ()  # of a field: N1 is 0, and on clockwise
    touches: tuple[int, ...] = ()  # the city pieces that a field borders
    pennants: int = 0
    landmark: bool = False  # an inn or a cathedral
    goods: Goods | None = None
    meets: tuple[tuple[int, int], ...] = field(init=False)  # a side, and the port met beyond it

    @meets.default
    def _meets(self) -> tuple[tuple[int, int], ...]:
        """Each side has three ports, clockwise: half, middle, half. Halves join crosswise."""
        own = [(side, 1) for side in self.sides] + [(h // 2, h % 2 * 2) for h in self.halves]
        return tuple((side, 3 * OPPOSITE[side] + 2 - place) for side, place in own)


@frozen(eq=False)
class Face:
    """A tile in one rotation. Its pieces keep their order however it is turned."""

    tile: str
    rotation: Rotation
    edges: str
    pieces: tuple[Piece, ...]
    ids: tuple[str, ...]
    along: tuple[tuple[int, ...], ...]  # the pieces along each side, clockwise
    ports: tuple[int, ...]  # the piece at each port
    demands: tuple[int, ...]  # the `need` that it puts on the cell beyond each side
    lanes: int  # how many of the pieces are cities and roads, which come first
    source: bool


def need(side: int, terrain: str) -> int:
    """A cell's need for a terrain on one side. Its needs on all four sides add up to one byte."""
    return (1 + "CRF".index(terrain)) << 2 * side


def _turned(sides: tuple[Side, ...], rotation: int) -> tuple[int, ...]:
    return tuple(sorted((SIDES.index(side) + rotation) % 4 for side in sides))


def _pieces(tile: Tile, rotation: int) -> tuple[Piece, ...]:
    cities = [city.id for city in tile.cities]
    return (
        *(
            Piece(
                city.id,
                "city",
                _turned(city.sides, rotation),
                pennants=int(city.pennant),
                landmark=city.cathedral,
                goods=city.goods,
            )
            for city in tile.cities
        ),
        *(Piece(r.id, "road", _turned(r.sides, rotation), landmark=r.inn) for r in tile.roads),
        *(
            Piece(
                each.id,
                "farm",
                halves=tuple(sorted((HALVES.index(h) + 2 * rotation) % 8 for h in each.halves)),
                touches=tuple(sorted(set(map(cities.index, each.touches)))),
            )
            for each in tile.fields
        ),
        *[Piece(CLOISTER, "cloister")] * tile.cloister,
    )


def _along(pieces: tuple[Piece, ...], side: int) -> tuple[int, ...]:
    return (
        *(index for index, piece in enumerate(pieces) if 2 * side in piece.halves),
        *(index for index, piece in enumerate(pieces) if side in piece.sides),
        *(index for index, piece in enumerate(pieces) if 2 * side + 1 in piece.halves),
    )


def _edges(edges: str, rotation: int) -> str:
    return edges[4 - rotation :] + edges[: 4 - rotation]


@functools.lru_cache(maxsize=1024)
def faces(tile: Tile) -> tuple[Face, ...]:
    turned, lanes = [], len(tile.cities) + len(tile.roads)
    for rotation in ROTATIONS:
        pieces, edges = _pieces(tile, rotation), _edges(tile.edges, rotation)
        ids = tuple(piece.id for piece in pieces)
        along = tuple(_along(pieces, side) for side in range(4))
        demands = tuple(map(need, OPPOSITE, edges))
        ports = tuple(side[place] for side in along for place in (0, len(side) // 2, -1))
        source = tile.plague_source
        turned.append(
            Face(tile.id, rotation, edges, pieces, ids, along, ports, demands, lanes, source)
        )
    return tuple(turned)


@functools.cache
def fits(edges: str) -> bytes:
    """For each sum of a cell's needs, the rotations that meet them, as a mask."""
    table = bytearray(256)
    for rotation in ROTATIONS:  # CA-2: a symmetric tile has all its rotations
        met = [0]
        for side, terrain in enumerate(_edges(edges, rotation)):
            met += [needs + need(side, terrain) for needs in met]
        for needs in met:
            table[needs] |= 1 << rotation
    return bytes(table)
