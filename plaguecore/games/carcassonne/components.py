"""The grid, and what a pack holds: the tiles, the boxes they come in and the point values."""

from collections import Counter
from typing import Annotated, Literal, NamedTuple, get_args

from attrs import frozen

from plaguecore.kit import (
    FrozenMap,
    Kind,
    PackError,
    check_ids,
    check_known,
    check_range,
    check_typed_ids,
)

Side = Literal["N", "E", "S", "W"]
Half = Literal["N1", "N2", "E1", "E2", "S1", "S2", "W1", "W2"]
Goods = Literal["wine", "grain", "cloth"]
SetName = Literal["base", "plague", "traders_builders", "inns_cathedrals"]
Rotation = Literal[0, 1, 2, 3]
FeatureKind = Literal["road", "city", "cloister", "farm"]
FigureKind = Literal["follower", "big", "builder", "pig"]

TileId = Annotated[str, Kind("tile", "A design of tile.")]
SegmentId = Annotated[str, Kind("segment", "A city, road, field or cloister on one tile.")]
FigureId = Annotated[FigureKind, Kind("figure", "A kind of figure.")]
FeatureId = Annotated[FeatureKind, Kind("feature", "A kind of feature.")]
GoodsId = Annotated[Goods, Kind("goods", "A kind of goods.")]

SIDES: tuple[Side, ...] = get_args(Side)
HALVES: tuple[Half, ...] = get_args(Half)
GOODS: tuple[Goods, ...] = get_args(Goods)
ROTATIONS: tuple[Rotation, ...] = get_args(Rotation)
FIGURE_KINDS: tuple[FigureKind, ...] = get_args(FigureKind)
CLOISTER = "m"

_MOST_TILES = 200  # in one set
_MOST_FIELDS = 8
_MOST_POINTS = 1000


class Cell(NamedTuple):
    """A place for a tile. x grows east and y grows south; the start tile is on (0, 0)."""

    x: int
    y: int


class Segment(NamedTuple):
    """A segment on the board: its tile's cell, and its id on that tile."""

    x: int
    y: int
    id: SegmentId


@frozen
class City:
    """A city segment: the sides of the tile that it reaches, and its symbols."""

    id: str
    sides: tuple[Side, ...]
    pennant: bool = False
    cathedral: bool = False
    goods: Goods | None = None


@frozen
class Road:
    """A road segment. With one side, it ends on the tile."""

    id: str
    sides: tuple[Side, ...]
    inn: bool = False


@frozen
class Field:
    """A field segment: the halves of sides that it reaches, and the cities that it borders."""

    id: str
    halves: tuple[Half, ...]
    touches: tuple[str, ...] = ()


@frozen
class Tile:
    """One design of tile, unturned. `edges` is C, R or F for north, east, south and west."""

    id: str
    set: SetName
    count: int
    edges: str
    note: str = ""
    cloister: bool = False
    plague_source: bool = False
    cities: tuple[City, ...] = ()
    roads: tuple[Road, ...] = ()
    fields: tuple[Field, ...] = ()


@frozen
class BaseSet:
    """The base game's box. `tiles` includes the start tile."""

    tiles: int
    start_tile: str
    followers_per_player: int


@frozen
class PlagueSet:
    """The Plague's box."""

    tiles: int
    fleas: int
    outbreak_tokens: int
    safe_draws: int


@frozen
class TradersSet:
    """The box of Traders & Builders."""

    tiles: int
    builders_per_player: int
    pigs_per_player: int
    goods: FrozenMap[Goods, int]


@frozen
class InnsSet:
    """The box of Inns & Cathedrals."""

    tiles: int
    big_followers_per_player: int


@frozen
class Sets:
    """What each box holds."""

    base: BaseSet
    plague: PlagueSet
    traders_builders: TradersSet
    inns_cathedrals: InnsSet


@frozen
class MorePlayers:
    """How many can play with an expansion's colours."""

    max: int


@frozen
class Players:
    """How many can play."""

    min: int
    max_base: int
    inns_cathedrals: MorePlayers


@frozen
class Rate:
    """Points for each tile and pennant of a road or a city."""

    complete: int
    incomplete: int


@frozen
class Scoring:
    """The point values."""

    road: Rate
    road_with_inn: Rate
    city: Rate
    city_with_cathedral: Rate
    cloister_per_tile: int
    farm_per_city: int
    farm_per_city_with_pig: int
    goods_majority: int
    big_follower_strength: int


@frozen
class Components:
    """All that a pack holds. `tile` lists the designs of every set."""

    sets: Sets
    players: Players
    scoring: Scoring
    tile: tuple[Tile, ...]

    def check(self) -> None:
        """Raises `PackError` unless games can be played with these components."""
        check_ids((tile.id for tile in self.tile), "tile")
        for tile in self.tile:
            _check_tile(tile, f"tile.{tile.id}")
        _check_sets(self.sets, self.tile)
        _check_players(self.players)
        _check_scoring(self.scoring)


def _check_tile(tile: Tile, where: str) -> None:
    check_range(tile.count, 1, _MOST_TILES, f"{where}.count")
    if len(tile.edges) != len(SIDES) or not set(tile.edges) <= set("CRF"):
        raise PackError(f"{where}.edges: expected four letters, each C, R or F")
    if tile.plague_source and tile.set != "plague":
        raise PackError(f"{where}.plague_source: only a tile of the set plague can be a source")
    check_range(len(tile.fields), 0, _MOST_FIELDS, f"the number of {where}.fields")
    lanes: tuple[City | Road, ...] = (*tile.cities, *tile.roads)
    ids = [lane.id for lane in lanes] + [field.id for field in tile.fields]
    check_typed_ids([CLOISTER, *ids], where)
    if sideless := next((lane for lane in lanes if not lane.sides), None):
        raise PackError(f"{where}: {sideless.id} reaches no side")

    for key, reached, needed in (
        ("cities", [s for c in tile.cities for s in c.sides], _showing(tile, "C")),
        ("roads", [s for r in tile.roads for s in r.sides], _showing(tile, "R")),
        (
            "fields",
            [half for field in tile.fields for half in field.halves],
            [side + digit for side in _showing(tile, "RF") for digit in "12"],
        ),
    ):
        if sorted(reached) != sorted(needed):
            places = ", ".join(needed) or "nothing"
            raise PackError(f"{where}.{key}: on {tile.edges} they must reach {places}, once each")
    for field in tile.fields:
        for city in field.touches:
            check_known(city, [each.id for each in tile.cities], f"{where}.{field.id}.touches")


def _showing(tile: Tile, terrains: str) -> list[str]:
    return [side for side, edge in zip(SIDES, tile.edges, strict=True) if edge in terrains]


def _check_sets(sets: Sets, tiles: tuple[Tile, ...]) -> None:
    for name in get_args(SetName):
        stated, found = getattr(sets, name).tiles, sum(t.count for t in tiles if t.set == name)
        check_range(stated, 2 if name == "base" else 0, _MOST_TILES, f"sets.{name}.tiles")
        if stated != found:
            raise PackError(f"sets.{name}.tiles: it says {stated}, but the set has {found} tiles")
    base, plague, traders = sets.base, sets.plague, sets.traders_builders
    check_known(base.start_tile, [t.id for t in tiles if t.set == "base"], "sets.base.start_tile")
    check_range(base.followers_per_player, 1, 30, "sets.base.followers_per_player")
    check_range(plague.fleas, 1, 100, "sets.plague.fleas")
    check_range(plague.safe_draws, 0, base.tiles - 1, "sets.plague.safe_draws")
    sources = sum(tile.count for tile in tiles if tile.plague_source)
    check_range(plague.outbreak_tokens, sources, _MOST_TILES, "sets.plague.outbreak_tokens")
    check_range(traders.builders_per_player, 0, 5, "sets.traders_builders.builders_per_player")
    check_range(traders.pigs_per_player, 0, 5, "sets.traders_builders.pigs_per_player")
    big = sets.inns_cathedrals.big_followers_per_player
    check_range(big, 0, 5, "sets.inns_cathedrals.big_followers_per_player")
    symbols = Counter(c.goods for tile in tiles for c in tile.cities * tile.count)
    for goods in GOODS:  # tokens never run out
        where = f"sets.traders_builders.goods.{goods}"
        check_range(traders.goods.get(goods, 0), symbols[goods], 16 * _MOST_TILES, where)


def _check_players(players: Players) -> None:
    check_range(players.min, 2, 6, "players.min")
    check_range(players.max_base, players.min, 6, "players.max_base")
    check_range(players.inns_cathedrals.max, players.max_base, 6, "players.inns_cathedrals.max")


def _check_scoring(scoring: Scoring) -> None:
    for name in ("road", "road_with_inn", "city", "city_with_cathedral"):
        rate = getattr(scoring, name)
        check_range(rate.complete, 0, _MOST_POINTS, f"scoring.{name}.complete")
        check_range(rate.incomplete, 0, _MOST_POINTS, f"scoring.{name}.incomplete")
    for name in ("cloister_per_tile", "farm_per_city", "farm_per_city_with_pig", "goods_majority"):
        check_range(getattr(scoring, name), 0, _MOST_POINTS, f"scoring.{name}")
    check_range(scoring.big_follower_strength, 1, 30, "scoring.big_follower_strength")
