"""The decisions that an action or an event can wait for."""

from typing import ClassVar

from attrs import frozen

from plaguecore.games.orleans.components.names import DeedId, EventId, PlaceId, RouteId
from plaguecore.kit import SeatId


@frozen
class WhichEffect:
    """The acting place or the hour glass tile, named by `source`, asks for a decision."""

    tag: ClassVar[str] = "effect"
    seat: SeatId
    source: PlaceId | EventId


@frozen
class WhichTile:
    """A step on the trader track gives a place tile of this category or a lower one."""

    tag: ClassVar[str] = "tile"
    seat: SeatId
    category: int


@frozen
class WhichGood:
    """The merchant may take a good from the route just travelled."""

    tag: ClassVar[str] = "good"
    seat: SeatId
    route: RouteId


@frozen
class WhichPlacement:
    """Up to `left` of the drawn followers go onto slots. Then Alchemy makes `draws` more draws."""

    tag: ClassVar[str] = "placement"
    seat: SeatId
    left: int
    draws: int


@frozen
class WhichDeed:
    """A follower goes to a deed. Alchemy's `draws` wait until the sending is over."""

    tag: ClassVar[str] = "deed"
    seat: SeatId
    optional: bool
    draws: int


@frozen
class WhichReward:
    """A deed gives one of its rewards. Alchemy's `draws` wait until the sending is over."""

    tag: ClassVar[str] = "reward"
    seat: SeatId
    deed: DeedId
    draws: int


@frozen
class WhichShield:
    """The seat may empty this place to skip the event."""

    tag: ClassVar[str] = "shield"
    seat: SeatId
    place: PlaceId


@frozen
class TechnologyWindow:
    """The seat may place the technology that it holds."""

    tag: ClassVar[str] = "technology_window"
    seat: SeatId


@frozen
class CardWindow:
    """The seat may fulfil indulgence cards, after its action or its part of the event."""

    tag: ClassVar[str] = "card_window"
    seat: SeatId


@frozen
class Debt:
    """Under torture, the seat forfeits one thing for each of these missing coins."""

    tag: ClassVar[str] = "debt"
    seat: SeatId
    coins: int


Question = (
    WhichEffect
    | WhichTile
    | WhichGood
    | WhichPlacement
    | WhichDeed
    | WhichReward
    | WhichShield
    | TechnologyWindow
    | CardWindow
    | Debt
)
