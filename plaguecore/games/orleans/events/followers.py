"""What happens to followers: in the bag, on the market, on slots and on deeds."""

from typing import ClassVar

from attrs import frozen

from plaguecore.games.orleans.components.names import (
    DeedId,
    FollowerId,
    PieceId,
    PlaceId,
    TileId,
)
from plaguecore.games.orleans.state import Placement
from plaguecore.kit import BaseEvent, Hidden, SeatId


@frozen
class FollowerRecalled(BaseEvent):
    """A follower went from a slot to the market, or the doctor became ready, for `cost` draws."""

    tag: ClassVar[str] = "follower_recalled"
    seat: SeatId
    follower: PieceId
    place: PlaceId
    slot: int
    cost: int


@frozen
class TilesDrawn(BaseEvent):
    """A seat drew these tiles onto its market, which ended its followers phase."""

    tag: ClassVar[str] = "tiles_drawn"
    seat: SeatId
    tiles: tuple[TileId, ...]


@frozen
class FollowerPlanned(BaseEvent):
    """A seat added a placement to its secret plan."""

    tag: ClassVar[str] = "follower_planned"
    seat: SeatId
    placement: Placement | Hidden


@frozen
class PlanFinished(BaseEvent):
    """A seat finished planning."""

    tag: ClassVar[str] = "plan_finished"
    seat: SeatId


@frozen
class PlansRevealed(BaseEvent):
    """Every seat's plan was carried out."""

    tag: ClassVar[str] = "plans_revealed"
    plans: tuple[tuple[Placement, ...], ...]


@frozen
class FollowersReturned(BaseEvent):
    """Followers went from these slots into the bag. A doctor among them is spent."""

    tag: ClassVar[str] = "followers_returned"
    seat: SeatId
    place: PlaceId
    slots: tuple[int, ...]
    followers: tuple[PieceId, ...]


@frozen
class FollowerRecruited(BaseEvent):
    """A follower went from the supply into a bag."""

    tag: ClassVar[str] = "follower_recruited"
    seat: SeatId
    follower: FollowerId


@frozen
class TilesSetAside(BaseEvent):
    """A place, a deed or an event drew these tiles from a bag."""

    tag: ClassVar[str] = "tiles_set_aside"
    seat: SeatId
    tiles: tuple[TileId, ...]


@frozen
class FollowerPlaced(BaseEvent):
    """A follower that was set aside went onto a slot."""

    tag: ClassVar[str] = "follower_placed"
    seat: SeatId
    follower: TileId
    place: PlaceId
    slot: int


@frozen
class FollowerLost(BaseEvent):
    """A follower that was set aside returned to the supply."""

    tag: ClassVar[str] = "follower_lost"
    seat: SeatId
    follower: FollowerId


@frozen
class TilesPutBack(BaseEvent):
    """The tiles that were still set aside returned to the bag."""

    tag: ClassVar[str] = "tiles_put_back"
    seat: SeatId
    tiles: tuple[TileId, ...]


@frozen
class FollowerSent(BaseEvent):
    """A follower went from a slot to a Beneficial Deed, for good."""

    tag: ClassVar[str] = "follower_sent"
    seat: SeatId
    follower: FollowerId
    place: PlaceId
    slot: int
    deed: DeedId


@frozen
class FollowerForfeited(BaseEvent):
    """Under torture, a follower from the bag left the game."""

    tag: ClassVar[str] = "follower_forfeited"
    seat: SeatId
    follower: FollowerId


@frozen
class MarketResized(BaseEvent):
    """A place tile or a plague card changed how many tiles a market holds."""

    tag: ClassVar[str] = "market_resized"
    seat: SeatId
    spaces: int


FollowerEvent = (
    FollowerRecalled
    | TilesDrawn
    | FollowerPlanned
    | PlanFinished
    | PlansRevealed
    | FollowersReturned
    | FollowerRecruited
    | TilesSetAside
    | FollowerPlaced
    | FollowerLost
    | TilesPutBack
    | FollowerSent
    | FollowerForfeited
    | MarketResized
)
