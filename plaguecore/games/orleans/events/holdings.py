"""What seats gain and lose: coins, goods, steps, stations, tiles and technology."""

from typing import ClassVar, Literal

from attrs import frozen

from plaguecore.games.orleans.components.names import (
    CitizenId,
    GoodId,
    PlaceId,
    RouteId,
    TownId,
    TrackId,
    WayId,
)
from plaguecore.kit import BaseEvent, SeatId

Cause = Literal[
    "plague_card", "census", "action", "fee", "track", "development", "deed", "event", "card"
]


@frozen
class CoinsGained(BaseEvent):
    """A seat gained coins."""

    tag: ClassVar[str] = "coins_gained"
    seat: SeatId
    coins: int
    cause: Cause


@frozen
class CoinsPaid(BaseEvent):
    """A seat paid coins."""

    tag: ClassVar[str] = "coins_paid"
    seat: SeatId
    coins: int
    cause: Cause


@frozen
class Tortured(BaseEvent):
    """A seat was so many coins short of what it owed."""

    tag: ClassVar[str] = "tortured"
    seat: SeatId
    coins: int


@frozen
class GoodGained(BaseEvent):
    """A seat took a good from a route or, with no `route`, from the goods market."""

    tag: ClassVar[str] = "good_gained"
    seat: SeatId
    good: GoodId
    route: RouteId | None


@frozen
class GoodsGiven(BaseEvent):
    """A seat returned goods to the goods market."""

    tag: ClassVar[str] = "goods_given"
    seat: SeatId
    good: GoodId
    count: int


@frozen
class GoodForfeited(BaseEvent):
    """Under torture, a good left the game."""

    tag: ClassVar[str] = "good_forfeited"
    seat: SeatId
    good: GoodId


@frozen
class TrackAdvanced(BaseEvent):
    """A seat's marker moved up a follower track, to this position."""

    tag: ClassVar[str] = "track_advanced"
    seat: SeatId
    track: TrackId
    position: int


@frozen
class DevelopmentMoved(BaseEvent):
    """A seat's development marker moved: up or, under torture, down."""

    tag: ClassVar[str] = "development_moved"
    seat: SeatId
    steps: int
    position: int
    status: int


@frozen
class CitizenGained(BaseEvent):
    """A seat gained the citizen that waited at `source`."""

    tag: ClassVar[str] = "citizen_gained"
    seat: SeatId
    source: CitizenId


@frozen
class MerchantMoved(BaseEvent):
    """A merchant went to another town. `by` is None for Fast Travel."""

    tag: ClassVar[str] = "merchant_moved"
    seat: SeatId
    origin: TownId
    to: TownId
    by: WayId | None


@frozen
class StationBuilt(BaseEvent):
    """A seat built a trading station."""

    tag: ClassVar[str] = "station_built"
    seat: SeatId
    town: TownId


@frozen
class StationForfeited(BaseEvent):
    """Under torture, a station left the game: from a town, or an unbuilt one."""

    tag: ClassVar[str] = "station_forfeited"
    seat: SeatId
    town: TownId | None


@frozen
class PlaceTileTaken(BaseEvent):
    """A seat took a place tile from the offer."""

    tag: ClassVar[str] = "place_tile_taken"
    seat: SeatId
    tile: PlaceId


@frozen
class PlaceTileLost(BaseEvent):
    """A seat's place tile left the game."""

    tag: ClassVar[str] = "place_tile_lost"
    seat: SeatId
    tile: PlaceId


@frozen
class TechnologyGained(BaseEvent):
    """A seat took technology from the supply."""

    tag: ClassVar[str] = "technology_gained"
    seat: SeatId
    count: int


@frozen
class TechnologyPlaced(BaseEvent):
    """A seat put a technology on a slot."""

    tag: ClassVar[str] = "technology_placed"
    seat: SeatId
    place: PlaceId
    slot: int


@frozen
class TechnologyLost(BaseEvent):
    """A technology, placed or held, returned to the supply or left the game."""

    tag: ClassVar[str] = "technology_lost"
    seat: SeatId
    place: PlaceId | None
    to_supply: bool


HoldingEvent = (
    CoinsGained
    | CoinsPaid
    | Tortured
    | GoodGained
    | GoodsGiven
    | GoodForfeited
    | TrackAdvanced
    | DevelopmentMoved
    | CitizenGained
    | MerchantMoved
    | StationBuilt
    | StationForfeited
    | PlaceTileTaken
    | PlaceTileLost
    | TechnologyGained
    | TechnologyPlaced
    | TechnologyLost
)
