"""What only The Plague brings: corpses, the doctor and indulgence cards."""

from typing import ClassVar, Literal

from attrs import frozen

from plaguecore.games.orleans.components.names import Back, CardId
from plaguecore.kit import BaseEvent, Hidden, SeatId


@frozen
class CorpsesDealt(BaseEvent):
    """Every bag gained so many corpses from the supply."""

    tag: ClassVar[str] = "corpses_dealt"
    count: int


@frozen
class CorpseArrived(BaseEvent):
    """A corpse came from the supply."""

    tag: ClassVar[str] = "corpse_arrived"
    seat: SeatId
    to: Literal["market", "cemetery"]


@frozen
class CorpseLaidOut(BaseEvent):
    """A corpse moved from a market to the Cemetery."""

    tag: ClassVar[str] = "corpse_laid_out"
    seat: SeatId


@frozen
class CorpsesBuried(BaseEvent):
    """Corpses returned to the supply."""

    tag: ClassVar[str] = "corpses_buried"
    seat: SeatId
    count: int
    source: Literal["market", "cemetery", "bag", "drawn"]


@frozen
class CorpsesThrownBack(BaseEvent):
    """A seat threw corpses from its market back into its bag."""

    tag: ClassVar[str] = "corpses_thrown_back"
    seat: SeatId
    count: int


@frozen
class CorpsesKept(BaseEvent):
    """A seat left the corpses on its market."""

    tag: ClassVar[str] = "corpses_kept"
    seat: SeatId


@frozen
class DoctorArrived(BaseEvent):
    """A seat's plague doctor came to its Infirmary. He is ready in the next round."""

    tag: ClassVar[str] = "doctor_arrived"
    seat: SeatId


@frozen
class DoctorReadied(BaseEvent):
    """A seat's spent plague doctor became ready."""

    tag: ClassVar[str] = "doctor_readied"
    seat: SeatId


@frozen
class CardDrawn(BaseEvent):
    """A seat was dealt an indulgence card, or drew one from the pile."""

    tag: ClassVar[str] = "card_drawn"
    seat: SeatId
    back: Back
    card: CardId | Hidden


@frozen
class CardTurnedUp(BaseEvent):
    """A card went from the pile to the display. `seat` drew it and could not use it, if any did."""

    tag: ClassVar[str] = "card_turned_up"
    card: CardId
    seat: SeatId | None


@frozen
class CardTaken(BaseEvent):
    """A seat took a card from the display."""

    tag: ClassVar[str] = "card_taken"
    seat: SeatId
    card: CardId


@frozen
class CardFulfilled(BaseEvent):
    """A seat fulfilled an indulgence card."""

    tag: ClassVar[str] = "card_fulfilled"
    seat: SeatId
    card: CardId
    points: int


PlagueEvent = (
    CorpsesDealt
    | CorpseArrived
    | CorpseLaidOut
    | CorpsesBuried
    | CorpsesThrownBack
    | CorpsesKept
    | DoctorArrived
    | DoctorReadied
    | CardDrawn
    | CardTurnedUp
    | CardTaken
    | CardFulfilled
)
