"""What a seat can decide."""

from typing import ClassVar

from attrs import frozen

from plaguecore.games.orleans.components.names import (
    AnyPieceId,
    CardId,
    DeedId,
    FollowerId,
    GoodId,
    ItemId,
    PieceId,
    PlaceId,
    RewardId,
    TownId,
    TrackId,
    WayId,
)
from plaguecore.kit import BaseCommand


@frozen
class Trim(BaseCommand):
    """Throw corpses from a crowded market back into the bag, until five are left."""

    tag: ClassVar[str] = "trim"


@frozen
class ThrowBack(BaseCommand):
    """Put every corpse from the market into the bag."""

    tag: ClassVar[str] = "throw_back"


@frozen
class Keep(BaseCommand):
    """Leave the corpses on the market."""

    tag: ClassVar[str] = "keep"


@frozen
class Recall(BaseCommand):
    """Take a follower or the plague doctor back from a slot, in place of one draw."""

    tag: ClassVar[str] = "recall"
    place: PlaceId
    slot: int


@frozen
class Draw(BaseCommand):
    """Draw so many tiles from the bag onto the market."""

    tag: ClassVar[str] = "draw"
    count: int


@frozen
class Place(BaseCommand):
    """Put a follower or the plague doctor on an empty slot. Slots are numbered from 0."""

    tag: ClassVar[str] = "place"
    follower: PieceId
    place: PlaceId
    slot: int


@frozen
class Done(BaseCommand):
    """Stop planning, sending followers, placing technology or fulfilling cards."""

    tag: ClassVar[str] = "done"


@frozen
class Act(BaseCommand):
    """Take the action of an activated place."""

    tag: ClassVar[str] = "act"
    place: PlaceId


@frozen
class Pass(BaseCommand):
    """Take no more actions this round."""

    tag: ClassVar[str] = "pass"


@frozen
class Recruit(BaseCommand):
    """Choose the follower that the Village gives, or that an event sells."""

    tag: ClassVar[str] = "recruit"
    follower: FollowerId


@frozen
class TakeTile(BaseCommand):
    """Take a place tile from the offer."""

    tag: ClassVar[str] = "take_tile"
    tile: PlaceId


@frozen
class Move(BaseCommand):
    """Move the merchant along one road or waterway."""

    tag: ClassVar[str] = "move"
    to: TownId
    by: WayId


@frozen
class TakeGood(BaseCommand):
    """Take a good from the route just travelled."""

    tag: ClassVar[str] = "take_good"
    good: GoodId


@frozen
class Develop(BaseCommand):
    """Buy so many steps of development, for a coin each."""

    tag: ClassVar[str] = "develop"
    steps: int


@frozen
class Send(BaseCommand):
    """Send the follower on a slot of the acting place to a Beneficial Deed."""

    tag: ClassVar[str] = "send"
    slot: int
    deed: DeedId


@frozen
class TakeReward(BaseCommand):
    """Choose one of a deed's rewards."""

    tag: ClassVar[str] = "take_reward"
    reward: RewardId


@frozen
class PlaceTechnology(BaseCommand):
    """Put a technology on an empty slot, for good."""

    tag: ClassVar[str] = "place_technology"
    place: PlaceId
    slot: int


@frozen
class TakeCard(BaseCommand):
    """Take an indulgence card from the display."""

    tag: ClassVar[str] = "take_card"
    card: CardId


@frozen
class DrawCard(BaseCommand):
    """Draw an indulgence card from the pile."""

    tag: ClassVar[str] = "draw_card"


@frozen
class Fulfil(BaseCommand):
    """Pay for a donation or a delivery in the hand."""

    tag: ClassVar[str] = "fulfil"
    card: CardId


@frozen
class Give(BaseCommand):
    """Return a good to the goods market, as the event asks."""

    tag: ClassVar[str] = "give"
    good: GoodId


@frozen
class Pay(BaseCommand):
    """Pay the event's coins, and keep the goods."""

    tag: ClassVar[str] = "pay"


@frozen
class Train(BaseCommand):
    """Buy a step on a track, without a follower."""

    tag: ClassVar[str] = "train"
    track: TrackId


@frozen
class Bury(BaseCommand):
    """Pay to return so many corpses from the market to the supply."""

    tag: ClassVar[str] = "bury"
    count: int


@frozen
class Travel(BaseCommand):
    """Move the merchant to a nearby town, taking no goods."""

    tag: ClassVar[str] = "travel"
    to: TownId


@frozen
class Shield(BaseCommand):
    """Return the monk on the Sacristy to the bag, and skip the event."""

    tag: ClassVar[str] = "shield"


@frozen
class Decline(BaseCommand):
    """Pass up what an event offers, or the goods on a route."""

    tag: ClassVar[str] = "decline"


@frozen
class Forfeit(BaseCommand):
    """Give something up, under torture or to an event.

    `which` names the good, the place tile, the town of a built station, the place of a placed
    technology, or the follower among those that an event drew.
    """

    tag: ClassVar[str] = "forfeit"
    item: ItemId
    which: GoodId | PlaceId | TownId | AnyPieceId | None = None


Command = (
    Trim
    | ThrowBack
    | Keep
    | Recall
    | Draw
    | Place
    | Done
    | Act
    | Pass
    | Recruit
    | TakeTile
    | Move
    | TakeGood
    | Develop
    | Send
    | TakeReward
    | PlaceTechnology
    | TakeCard
    | DrawCard
    | Fulfil
    | Give
    | Pay
    | Train
    | Bury
    | Travel
    | Shield
    | Decline
    | Forfeit
)
