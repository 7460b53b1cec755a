"""What seats gain and lose: coins, goods, steps, stations, tiles and technology."""

from typing import ClassVar, Literal

from attrs import frozen

from plaguecore.games.orleans.components.names import Track, Way
from plaguecore.kit import BaseEvent

Cause = Literal[
    "plague_card", "census", "action", "fee", "track", "development", "deed", "event", "card"
]


@frozen
class CoinsGained(BaseEvent):
    """A seat gained coins."""

    tag: ClassVar[str] = "coins_gained"
    seat: int
    coins: int
    cause: Cause


@frozen
class CoinsPaid(BaseEvent):
    """A seat paid coins."""

    tag: ClassVar[str] = "coins_paid"
    seat: int
    coins: int
    cause: Cause


@frozen
class Tortured(BaseEvent):
    """A seat was so many coins short of what it owed."""

    tag: ClassVar[str] = "tortured"
    seat: int
    coins: int


@frozen
class GoodGained(BaseEvent):
    """A seat took a good from a route or, with no `route`, from the goods market."""

    tag: ClassVar[str] = "good_gained"
    seat: int
    good: str
    route: str | None


@frozen
class GoodsGiven(BaseEvent):
    """A seat returned goods to the goods market."""

    tag: ClassVar[str] = "goods_given"
    seat: int
    good: str
    count: int


@frozen
class GoodForfeited(BaseEvent):
    """Under torture, a good left the game."""

    tag: ClassVar[str] = "good_forfeited"
    seat: int
    good: str


@frozen
class TrackAdvanced(BaseEvent):
    """A seat's marker moved up a follower track, to this position."""

    tag: ClassVar[str] = "track_advanced"
    seat: int
    track: Track
    position: int


@frozen
class DevelopmentMoved(BaseEvent):
    """A seat's development marker moved: up or, under torture, down."""

    tag: ClassVar[str] = "development_moved"
    seat: int
    steps: int
    position: int
    status: int


@frozen
class CitizenGained(BaseEvent):
    """A seat gained the citizen that waited at `source`."""

    tag: ClassVar[str] = "citizen_gained"
    seat: int
    source: str


@frozen
class MerchantMoved(BaseEvent):
    """A merchant went to another town. `by` is None for Fast Travel."""

    tag: ClassVar[str] = "merchant_moved"
    seat: int
    origin: str
    to: str
    by: Way | None


@frozen
class StationBuilt(BaseEvent):
    """A seat built a trading station."""

    tag: ClassVar[str] = "station_built"
    seat: int
    town: str


@frozen
class StationForfeited(BaseEvent):
    """Under torture, a station left the game: from a town, or an unbuilt one."""

    tag: ClassVar[str] = "station_forfeited"
    seat: int
    town: str | None


@frozen
class PlaceTileTaken(BaseEvent):
    """A seat took a place tile from the offer."""

    tag: ClassVar[str] = "place_tile_taken"
    seat: int
    tile: str


@frozen
class PlaceTileLost(BaseEvent):
    """A seat's place tile left the game."""

    tag: ClassVar[str] = "place_tile_lost"
    seat: int
    tile: str


@frozen
class TechnologyGained(BaseEvent):
    """A seat took technology from the supply."""

    tag: ClassVar[str] = "technology_gained"
    seat: int
    count: int


@frozen
class TechnologyPlaced(BaseEvent):
    """A seat put a technology on a slot."""

    tag: ClassVar[str] = "technology_placed"
    seat: int
    place: str
    slot: int


@frozen
class TechnologyLost(BaseEvent):
    """A technology, placed or held, returned to the supply or left the game."""

    tag: ClassVar[str] = "technology_lost"
    seat: int
    place: str | None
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
