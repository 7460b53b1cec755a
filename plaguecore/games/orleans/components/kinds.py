"""The kinds of effect that places, hour glass tiles and cards are made of."""

from typing import Literal

from attrs import frozen

from plaguecore.engine import FrozenMap
from plaguecore.games.orleans.components.words import Counter, Follower, Track, Way

NO_GOODS: FrozenMap[str, int] = FrozenMap()

# Places


@frozen
class Recruit:
    """A follower of one of these types goes into the bag, with a step on its track."""

    kind: Literal["recruit"]
    types: tuple[Follower, ...]


@frozen
class Move:
    """The merchant crosses one route, and may take a good from it."""

    kind: Literal["move"]
    by: Way


@frozen
class BuildStation:
    """A trading station goes into the merchant's town."""

    kind: Literal["build_station"]


@frozen
class Gain:
    """All that is listed. `bury` returns corpses from the market to the supply."""

    kind: Literal["gain"]
    good: str | None = None
    coins: int = 0
    development: int = 0
    technology: int = 0
    bury: int = 0


@frozen
class CoinsPer:
    """Coins for each level of status, or for each trading station."""

    kind: Literal["coins_per"]
    per: Literal["status", "stations"]
    amount: int


@frozen
class BuyDevelopment:
    """Development for a coin apiece."""

    kind: Literal["buy_development"]
    max: int


@frozen
class DrawAndPlace:
    """Tiles are drawn from the bag, and followers among them go straight onto slots."""

    kind: Literal["draw_and_place"]
    draw: int
    place: int


@frozen
class SendToDeeds:
    """The followers here may go to the Beneficial Deeds."""

    kind: Literal["send_to_deeds"]
    extra_market_spaces: int = 0


@frozen
class TakeIndulgence:
    """An indulgence card from the display or the pile."""

    kind: Literal["take_indulgence"]


@frozen
class Substitute:
    """One type of follower may stand for others."""

    kind: Literal["substitute"]
    follower: Follower
    stands_for: tuple[Track, ...]


@frozen
class Shield:
    """Once filled, the place may be emptied to skip one of these events."""

    kind: Literal["shield"]
    events: tuple[str, ...]


@frozen
class HoldCorpse:
    """One corpse lies here and takes no market space."""

    kind: Literal["hold_corpse"]


@frozen
class CleanseBag:
    """Each fulfilled card also returns corpses from the bag."""

    kind: Literal["cleanse_bag"]
    per_card: int


Passive = Substitute | Shield | HoldCorpse | CleanseBag
PlaceEffect = (
    Recruit
    | Move
    | BuildStation
    | Gain
    | CoinsPer
    | BuyDevelopment
    | DrawAndPlace
    | SendToDeeds
    | TakeIndulgence
    | Passive
)

# Hour glass tiles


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

# Indulgence cards


@frozen
class Payment:
    """A donation, paid anywhere, or a delivery, paid with the merchant in `town`."""

    kind: Literal["donate", "deliver"]
    coins: int = 0
    goods: FrozenMap[str, int] = NO_GOODS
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
