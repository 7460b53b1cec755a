"""What hour glass tiles do."""

from typing import Literal

from attrs import frozen

from plaguecore.games.orleans.components.kinds.places import CoinsPer, DrawAndPlace
from plaguecore.games.orleans.components.names import Track


@frozen
class Forbid:
    """These places cannot act this round."""

    kind: Literal["forbid"]
    places: tuple[str, ...]


@frozen
class Decree:
    """A rule for the whole round that needs no figures."""

    kind: Literal["no_technology", "no_indulgence", "no_doctor", "wake", "none"]


@frozen
class Uprising:
    """In planning, farmers stand for these types."""

    kind: Literal["uprising"]
    stands_for: tuple[Track, ...]


@frozen
class Tax:
    """A coin is owed for `every` so many goods, or levels of status."""

    kind: Literal["tax"]
    per: Literal["goods", "status"]
    every: int


@frozen
class Harvest:
    """Food is given, or coins are owed."""

    kind: Literal["harvest"]
    coins: int
    food_first: bool


@frozen
class LoseFollower:
    """Of the tiles drawn, the corpses and one neutral follower return to the supply."""

    kind: Literal["lose_follower"]
    draw: int


@frozen
class Outbreak:
    """The plague doctors arrive, with a corpse for every market."""

    kind: Literal["outbreak"]


@frozen
class Training:
    """A step on a track may be bought."""

    kind: Literal["training"]
    cost: int


@frozen
class BuyIndulgence:
    """A card may be bought from the pile."""

    kind: Literal["buy_indulgence"]
    cost: int


@frozen
class BuyFollower:
    """A follower other than a monk may be bought."""

    kind: Literal["buy_follower"]
    cost: int


@frozen
class PaidMove:
    """A move by road or water may be bought."""

    kind: Literal["paid_move"]
    cost: int


@frozen
class ExtendDisplay:
    """One more card is turned up."""

    kind: Literal["extend_display"]


@frozen
class LoseTechnology:
    """A technology returns to the supply."""

    kind: Literal["lose_technology"]


@frozen
class PaidBurial:
    """Corpses on the market may be returned, at a price for each."""

    kind: Literal["paid_burial"]
    cost: int


@frozen
class Retraining:
    """A good is turned into development, or coins are owed."""

    kind: Literal["retraining"]
    coins: int


@frozen
class LosePlaceTile:
    """A place tile leaves the game."""

    kind: Literal["lose_place_tile"]


@frozen
class FastTravel:
    """The merchant may go to a nearby town, taking nothing."""

    kind: Literal["fast_travel"]
    max_steps: int


EventEffect = (
    Forbid
    | Decree
    | Uprising
    | CoinsPer
    | Tax
    | Harvest
    | LoseFollower
    | Outbreak
    | Training
    | DrawAndPlace
    | BuyIndulgence
    | BuyFollower
    | PaidMove
    | ExtendDisplay
    | LoseTechnology
    | PaidBurial
    | Retraining
    | LosePlaceTile
    | FastTravel
)
