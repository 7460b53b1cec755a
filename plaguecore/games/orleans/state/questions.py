"""The decisions that an action or an event can wait for."""

from typing import ClassVar

from attrs import frozen


@frozen
class WhichEffect:
    """The acting place or the hour glass tile, named by `source`, asks for a decision."""

    tag: ClassVar[str] = "effect"
    seat: int
    source: str


@frozen
class WhichTile:
    """A step on the trader track gives a place tile of this category or a lower one."""

    tag: ClassVar[str] = "tile"
    seat: int
    category: int


@frozen
class WhichGood:
    """The merchant may take a good from the route just travelled."""

    tag: ClassVar[str] = "good"
    seat: int
    route: str


@frozen
class WhichPlacement:
    """Up to `left` of the drawn followers go onto slots. Then Alchemy makes `draws` more draws."""

    tag: ClassVar[str] = "placement"
    seat: int
    left: int
    draws: int


@frozen
class WhichDeed:
    """A follower goes to a deed. Alchemy's `draws` wait until the sending is over."""

    tag: ClassVar[str] = "deed"
    seat: int
    optional: bool
    draws: int


@frozen
class WhichReward:
    """A deed gives one of its rewards. Alchemy's `draws` wait until the sending is over."""

    tag: ClassVar[str] = "reward"
    seat: int
    deed: str
    draws: int


@frozen
class WhichShield:
    """The seat may empty this place to skip the event."""

    tag: ClassVar[str] = "shield"
    seat: int
    place: str


@frozen
class TechnologyWindow:
    """The seat may place the technology that it holds."""

    tag: ClassVar[str] = "technology_window"
    seat: int


@frozen
class CardWindow:
    """The seat may fulfil indulgence cards, after its action or its part of the event."""

    tag: ClassVar[str] = "card_window"
    seat: int


@frozen
class Debt:
    """Under torture, the seat forfeits one thing for each of these missing coins."""

    tag: ClassVar[str] = "debt"
    seat: int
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
