"""Cards."""

from typing import ClassVar

from attrs import frozen

from plaguecore.games.black_death.components import CardId, SquareId
from plaguecore.games.black_death.state import Target
from plaguecore.kit import BaseEvent, Hidden, SeatId


@frozen
class CardDrawn(BaseEvent):
    """A seat drew a card, which only it sees."""

    tag: ClassVar[str] = "card_drawn"
    seat: SeatId
    card: CardId | Hidden


@frozen
class DeckRemade(BaseEvent):
    """The discards became the deck."""

    tag: ClassVar[str] = "deck_remade"
    cards: int


@frozen
class CardPlayed(BaseEvent):
    """A seat played a card.

    Attributes:
        target: The region, the square or the change to Virulence and Mortality.
        active: The seat whose phase it was.
    """

    tag: ClassVar[str] = "card_played"
    seat: SeatId
    card: CardId
    target: Target
    active: SeatId


@frozen
class UnitBurnt(BaseEvent):
    """A unit died in a fire, which raised its owner's Body Count to `body_count`."""

    tag: ClassVar[str] = "unit_burnt"
    seat: SeatId
    square: SquareId
    body_count: int


@frozen
class CardExpired(BaseEvent):
    """A card that a seat had played went to the discards."""

    tag: ClassVar[str] = "card_expired"
    seat: SeatId
    card: CardId
    target: Target


@frozen
class CardDiscarded(BaseEvent):
    """A seat that dropped out discarded a card from its hand."""

    tag: ClassVar[str] = "card_discarded"
    seat: SeatId
    card: CardId
