"""The course of the game: its setup, rounds, phases and turns."""

from typing import ClassVar

from attrs import frozen

from plaguecore.games.orleans.state import Phase, Score
from plaguecore.games.orleans.state.questions import Question
from plaguecore.kit import BaseEvent, FrozenMap


@frozen
class GoodsRemoved(BaseEvent):
    """Goods left the goods market, and the game, during the setup."""

    tag: ClassVar[str] = "goods_removed"
    goods: tuple[str, ...]


@frozen
class GoodsDealt(BaseEvent):
    """Goods from the goods market were laid on the routes."""

    tag: ClassVar[str] = "goods_dealt"
    routes: FrozenMap[str, tuple[str, ...]]


@frozen
class PlaceTilesOffered(BaseEvent):
    """These place tiles were laid out."""

    tag: ClassVar[str] = "place_tiles_offered"
    tiles: tuple[str, ...]


@frozen
class PlagueCardDrawn(BaseEvent):
    """A plague card was turned up for this game."""

    tag: ClassVar[str] = "plague_card_drawn"
    card: str


@frozen
class SupplyReduced(BaseEvent):
    """A plague card took followers of one type, or `technology`, out of the supply."""

    tag: ClassVar[str] = "supply_reduced"
    item: str
    count: int


@frozen
class RouteCleared(BaseEvent):
    """A plague card took a route's goods out of the game."""

    tag: ClassVar[str] = "route_cleared"
    route: str
    goods: tuple[str, ...]


@frozen
class PlaceTilesRemoved(BaseEvent):
    """A plague card took place tiles out of the offer."""

    tag: ClassVar[str] = "place_tiles_removed"
    tiles: tuple[str, ...]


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
    start_seat: int
    event: str


@frozen
class DrawingBegan(BaseEvent):
    """The followers phase began. The seats in `clearing` first decide about a crowded market."""

    tag: ClassVar[str] = "drawing_began"
    allowances: tuple[int, ...]
    clearing: tuple[int, ...]


@frozen
class PhaseBegan(BaseEvent):
    """The planning, the actions or the event began, and every seat has its part to come."""

    tag: ClassVar[str] = "phase_began"
    phase: Phase


@frozen
class ClearingBegan(BaseEvent):
    """The round's last step began: these seats may throw corpses back."""

    tag: ClassVar[str] = "clearing_began"
    seats: tuple[int, ...]


@frozen
class TurnBegan(BaseEvent):
    """A seat is to act or pass."""

    tag: ClassVar[str] = "turn_began"
    seat: int


@frozen
class ActionBegan(BaseEvent):
    """A seat took the action of a place."""

    tag: ClassVar[str] = "action_began"
    seat: int
    place: str


@frozen
class ActionEnded(BaseEvent):
    """The action was complete."""

    tag: ClassVar[str] = "action_ended"
    seat: int
    place: str


@frozen
class Passed(BaseEvent):
    """A seat passed for the rest of the round."""

    tag: ClassVar[str] = "passed"
    seat: int


@frozen
class EventMet(BaseEvent):
    """A seat's part of the event began."""

    tag: ClassVar[str] = "event_met"
    seat: int
    event: str


@frozen
class EventShielded(BaseEvent):
    """A seat used a place to skip the event."""

    tag: ClassVar[str] = "event_shielded"
    seat: int
    event: str
    place: str


@frozen
class EventResolved(BaseEvent):
    """A seat's part of the event was complete."""

    tag: ClassVar[str] = "event_resolved"
    seat: int


@frozen
class QuestionAsked(BaseEvent):
    """An effect stopped for a decision."""

    tag: ClassVar[str] = "question_asked"
    question: Question


@frozen
class QuestionAnswered(BaseEvent):
    """That decision was made."""

    tag: ClassVar[str] = "question_answered"
    seat: int


@frozen
class Declined(BaseEvent):
    """A seat passed up what an event offered, or the goods on a route."""

    tag: ClassVar[str] = "declined"
    seat: int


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
