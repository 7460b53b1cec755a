"""What happens in the setup, and the course of a turn."""

from __future__ import annotations

from typing import ClassVar

from attrs import frozen

from plaguecore.games.iberia.components import (
    CardId,
    CityId,
    DiseaseId,
    RoleId,
)
from plaguecore.games.iberia.state import Ending, Pile, Window
from plaguecore.games.iberia.state.questions import Question
from plaguecore.kit import BaseEvent, SeatId


@frozen
class DiseaseAdded(BaseEvent):
    """A historical disease came into play."""

    tag: ClassVar[str] = "disease_added"
    disease: DiseaseId


@frozen
class RoleDealt(BaseEvent):
    """A seat got its role."""

    tag: ClassVar[str] = "role_dealt"
    seat: SeatId
    role: RoleId


@frozen
class CardDealt(BaseEvent):
    """A seat got a card of its starting hand."""

    tag: ClassVar[str] = "card_dealt"
    seat: SeatId
    card: CardId


@frozen
class PawnPlaced(BaseEvent):
    """A pawn was put in its starting city."""

    tag: ClassVar[str] = "pawn_placed"
    seat: SeatId
    city: CityId


@frozen
class DeckStacked(BaseEvent):
    """The Player deck was made of these piles, the top one first."""

    tag: ClassVar[str] = "deck_stacked"
    piles: tuple[Pile, ...]


@frozen
class TurnBegan(BaseEvent):
    """A seat's turn began."""

    tag: ClassVar[str] = "turn_began"
    seat: SeatId
    turn: int
    actions: int


@frozen
class ActionsSpent(BaseEvent):
    """The active seat paid for an action."""

    tag: ClassVar[str] = "actions_spent"
    seat: SeatId
    count: int


@frozen
class ActionsForfeited(BaseEvent):
    """The active seat gave up the rest of its actions."""

    tag: ClassVar[str] = "actions_forfeited"
    seat: SeatId
    count: int


@frozen
class CardDrawn(BaseEvent):
    """A seat drew a Player card, which is `epidemic` or else went to its hand."""

    tag: ClassVar[str] = "card_drawn"
    seat: SeatId
    card: CardId


@frozen
class WindowOpened(BaseEvent):
    """The turn paused, so that events could be played."""

    tag: ClassVar[str] = "window_opened"
    window: Window


@frozen
class WindowClosed(BaseEvent):
    """The turn went on after a pause."""

    tag: ClassVar[str] = "window_closed"


@frozen
class QuestionAsked(BaseEvent):
    """The game stopped for a seat's answer."""

    tag: ClassVar[str] = "question_asked"
    question: Question


@frozen
class QuestionAnswered(BaseEvent):
    """The seat that was asked gave its answer."""

    tag: ClassVar[str] = "question_answered"
    seat: SeatId


@frozen
class GameEnded(BaseEvent):
    """The game was won or lost."""

    tag: ClassVar[str] = "game_ended"
    reason: Ending


TurnEvent = (
    DiseaseAdded
    | RoleDealt
    | CardDealt
    | PawnPlaced
    | DeckStacked
    | TurnBegan
    | ActionsSpent
    | ActionsForfeited
    | CardDrawn
    | WindowOpened
    | WindowClosed
    | QuestionAsked
    | QuestionAnswered
    | GameEnded
)
