"""What places do."""

from typing import Literal

from attrs import frozen

from plaguecore.games.orleans.components.names import Follower, Track, Way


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
