"""The course of the game: its setup, rounds, phases and turns."""

from typing import ClassVar

from attrs import frozen

from plaguecore.games.orleans.components.names import (
    AnyPieceId,
    EventId,
    GoodId,
    PlaceId,
    PlagueCardId,
    RouteId,
)
from plaguecore.games.orleans.state import Phase, Score
from plaguecore.games.orleans.state.questions import Question
from plaguecore.kit import BaseEvent, FrozenMap, SeatId


@frozen
class GoodsRemoved(BaseEvent):
    """Goods left the goods market, and the game, during the setup."""

    tag: ClassVar[str] = "goods_removed"
    goods: tuple[GoodId, ...]


@frozen
class GoodsDealt(BaseEvent):
    """Goods from the goods market were laid on the routes."""

    tag: ClassVar[str] = "goods_dealt"
    routes: FrozenMap[RouteId, tuple[GoodId, ...]]


@frozen
class PlaceTilesOffered(BaseEvent):
    """These place tiles were laid out."""

    tag: ClassVar[str] = "place_tiles_offered"
    tiles: tuple[PlaceId, ...]


@frozen
class PlagueCardDrawn(BaseEvent):
    """A plague card was turned up for this game."""

    tag: ClassVar[str] = "plague_card_drawn"
    card: PlagueCardId


@frozen
class SupplyReduced(BaseEvent):
    """A plague card took followers of one type, or `technology`, out of the supply."""

    tag: ClassVar[str] = "supply_reduced"
    item: AnyPieceId
    count: int


@frozen
class RouteCleared(BaseEvent):
    """A plague card took a route's goods out of the game."""

    tag: ClassVar[str] = "route_cleared"
    route: RouteId
    goods: tuple[GoodId, ...]


@frozen
class PlaceTilesRemoved(BaseEvent):
    """A plague card took place tiles out of the offer."""

    tag: ClassVar[str] = "place_tiles_removed"
    tiles: tuple[PlaceId, ...]


@frozen
class StationsRemoved(BaseEvent):
    """A plague card took so many unbuilt stations from every seat."""

    tag: ClassVar[str] = "stations_removed"
    count: int


@frozen
class RoundBegan(BaseEvent):
    """A round began with its hour glass tile, and the census is due."""

    tag: ClassVar[str] = "round_began"
    turn: int
    start_seat: SeatId
    event: EventId


@frozen
class DrawingBegan(BaseEvent):
    """The followers phase began. The seats in `clearing` first decide about a crowded market."""

    tag: ClassVar[str] = "drawing_began"
    allowances: tuple[int, ...]
    clearing: tuple[SeatId, ...]


@frozen
class PhaseBegan(BaseEvent):
    """The planning, the actions or the event began, and every seat has its part to come."""

    tag: ClassVar[str] = "phase_began"
    phase: Phase


@frozen
class ClearingBegan(BaseEvent):
    """The round's last step began: these seats may throw corpses back."""

    tag: ClassVar[str] = "clearing_began"
    seats: tuple[SeatId, ...]


@frozen
class TurnBegan(BaseEvent):
    """A seat is to act or pass."""

    tag: ClassVar[str] = "turn_began"
    seat: SeatId


@frozen
class ActionBegan(BaseEvent):
    """A seat took the action of a place."""

    tag: ClassVar[str] = "action_began"
    seat: SeatId
    place: PlaceId


@frozen
class ActionEnded(BaseEvent):
    """The action was complete."""

    tag: ClassVar[str] = "action_ended"
    seat: SeatId
    place: PlaceId


@frozen
class Passed(BaseEvent):
    """A seat passed for the rest of the round."""

    tag: ClassVar[str] = "passed"
    seat: SeatId


@frozen
class EventMet(BaseEvent):
    """A seat's part of the event began."""

    tag: ClassVar[str] = "event_met"
    seat: SeatId
    event: EventId


@frozen
class EventShielded(BaseEvent):
    """A seat used a place to skip the event."""

    tag: ClassVar[str] = "event_shielded"
    seat: SeatId
    event: EventId
    place: PlaceId


@frozen
class EventResolved(BaseEvent):
    """A seat's part of the event was complete."""

    tag: ClassVar[str] = "event_resolved"
    seat: SeatId


@frozen
class QuestionAsked(BaseEvent):
    """An effect stopped for a decision."""

    tag: ClassVar[str] = "question_asked"
    question: Question


@frozen
class QuestionAnswered(BaseEvent):
    """That decision was made."""

    tag: ClassVar[str] = "question_answered"
    seat: SeatId


@frozen
class Declined(BaseEvent):
    """A seat passed up what an event offered, or the goods on a route."""

    tag: ClassVar[str] = "declined"
    seat: SeatId


@frozen
class GameEnded(BaseEvent):
    """The game was scored."""

    tag: ClassVar[str] = "game_ended"
    scores: tuple[Score, ...]


CourseEvent = (
    GoodsRemoved
    | GoodsDealt
    | PlaceTilesOffered
    | PlagueCardDrawn
    | SupplyReduced
    | RouteCleared
    | PlaceTilesRemoved
    | StationsRemoved
    | RoundBegan
    | DrawingBegan
    | PhaseBegan
    | ClearingBegan
    | TurnBegan
    | ActionBegan
    | ActionEnded
    | Passed
    | EventMet
    | EventShielded
    | EventResolved
    | QuestionAsked
    | QuestionAnswered
    | Declined
    | GameEnded
)
