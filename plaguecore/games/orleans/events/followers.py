"""What happens to followers: in the bag, on the market, on slots and on deeds."""

from typing import ClassVar

from attrs import frozen

from plaguecore.games.orleans.components.names import Follower, Piece, Tile
from plaguecore.games.orleans.state import Placement
from plaguecore.kit import BaseEvent, Hidden


@frozen
class FollowerRecalled(BaseEvent):
    """A follower went from a slot to the market, or the doctor became ready, for `cost` draws."""

    tag: ClassVar[str] = "follower_recalled"
    seat: int
    follower: Piece
    place: str
    slot: int
    cost: int


@frozen
class TilesDrawn(BaseEvent):
    """A seat drew these tiles onto its market, which ended its followers phase."""

    tag: ClassVar[str] = "tiles_drawn"
    seat: int
    tiles: tuple[Tile, ...]


@frozen
class FollowerPlanned(BaseEvent):
    """A seat added a placement to its secret plan."""

    tag: ClassVar[str] = "follower_planned"
    seat: int
    placement: Placement | Hidden


@frozen
class PlanFinished(BaseEvent):
    """A seat finished planning."""

    tag: ClassVar[str] = "plan_finished"
    seat: int


@frozen
class PlansRevealed(BaseEvent):
    """Every seat's plan was carried out."""

    tag: ClassVar[str] = "plans_revealed"
    plans: tuple[tuple[Placement, ...], ...]


@frozen
class FollowersReturned(BaseEvent):
    """Followers went from these slots into the bag. A doctor among them is spent."""

    tag: ClassVar[str] = "followers_returned"
    seat: int
    place: str
    slots: tuple[int, ...]
    followers: tuple[Piece, ...]


@frozen
class FollowerRecruited(BaseEvent):
    """A follower went from the supply into a bag."""

    tag: ClassVar[str] = "follower_recruited"
    seat: int
    follower: Follower


@frozen
class TilesSetAside(BaseEvent):
    """A place, a deed or an event drew these tiles from a bag."""

    tag: ClassVar[str] = "tiles_set_aside"
    seat: int
    tiles: tuple[Tile, ...]


@frozen
class FollowerPlaced(BaseEvent):
    """A follower that was set aside went onto a slot."""

    tag: ClassVar[str] = "follower_placed"
    seat: int
    follower: Tile
    place: str
    slot: int


@frozen
class FollowerLost(BaseEvent):
    """A follower that was set aside returned to the supply."""

    tag: ClassVar[str] = "follower_lost"
    seat: int
    follower: Follower


@frozen
class TilesPutBack(BaseEvent):
    """The tiles that were still set aside returned to the bag."""

    tag: ClassVar[str] = "tiles_put_back"
    seat: int
    tiles: tuple[Tile, ...]


@frozen
class FollowerSent(BaseEvent):
    """A follower went from a slot to a Beneficial Deed, for good."""

    tag: ClassVar[str] = "follower_sent"
    seat: int
    follower: Follower
    place: str
    slot: int
    deed: str


@frozen
class FollowerForfeited(BaseEvent):
    """Under torture, a follower from the bag left the game."""

    tag: ClassVar[str] = "follower_forfeited"
    seat: int
    follower: Follower


@frozen
class MarketResized(BaseEvent):
    """A place tile or a plague card changed how many tiles a market holds."""

    tag: ClassVar[str] = "market_resized"
    seat: int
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
