"""What indulgence cards ask for, and what plague cards change."""

from typing import Literal

from attrs import frozen

from plaguecore.games.orleans.components.names import Counter, Follower, Track
from plaguecore.kit import FrozenMap

_NO_GOODS: FrozenMap[str, int] = FrozenMap()

# Indulgence cards


@frozen
class Payment:
    """A donation, paid anywhere, or a delivery, paid with the merchant in `town`."""

    kind: Literal["donate", "deliver"]
    coins: int = 0
    goods: FrozenMap[str, int] = _NO_GOODS
    town: str | None = None


@frozen
class Visit:
    """The merchant ends a move in a town."""

    kind: Literal["visit"]
    town: str


@frozen
class Reach:
    """A counter rises to a value."""

    kind: Literal["reach"]
    counter: Counter
    value: int


Condition = Payment | Visit | Reach

# Plague cards


@frozen
class Amount:
    """A figure of the setup or the rules is another."""

    kind: Literal[
        "start_coins", "start_corpses", "start_stations", "market_spaces", "corpse_penalty"
    ]
    amount: int


@frozen
class RemoveFollowers:
    """Followers leave the supply."""

    kind: Literal["remove_followers"]
    type: Follower
    per_player: int


@frozen
class RemoveGoods:
    """Goods leave the goods market."""

    kind: Literal["remove_goods"]
    goods: FrozenMap[str, int]


@frozen
class LimitTechnology:
    """Only so much technology stays in the supply."""

    kind: Literal["limit_technology"]
    per_player: int


@frozen
class ClearRoutes:
    """The goods on the routes of a town leave the game."""

    kind: Literal["clear_routes"]
    town: str


@frozen
class RemovePlaceTiles:
    """Random place tiles leave the offer."""

    kind: Literal["remove_place_tiles"]
    per_category: int


@frozen
class NoTechnologyOnTiles:
    """Technology may go on the player board only."""

    kind: Literal["no_technology_on_tiles"]


@frozen
class ActionFee:
    """A place's action has a price."""

    kind: Literal["action_fee"]
    place: str
    coins: int


@frozen
class CorpseOnStep:
    """Each step on a track brings a corpse onto the market."""

    kind: Literal["corpse_on_step"]
    track: Track


PlagueEffect = (
    Amount
    | RemoveFollowers
    | RemoveGoods
    | LimitTechnology
    | ClearRoutes
    | RemovePlaceTiles
    | NoTechnologyOnTiles
    | ActionFee
    | CorpseOnStep
)
