"""The setup, turns and phases, and the game's end."""

from typing import ClassVar

from attrs import frozen

from plaguecore.games.black_death.components import MarkerId, SquareId
from plaguecore.games.black_death.state import Ending
from plaguecore.kit import BaseEvent, SeatId


@frozen
class DraftOrdered(BaseEvent):
    """Chance fixed the order in which the diseases are designed."""

    tag: ClassVar[str] = "draft_ordered"
    order: tuple[SeatId, ...]


@frozen
class DesignBegan(BaseEvent):
    """A seat's time came to design its disease, perhaps picking a marker first."""

    tag: ClassVar[str] = "design_began"
    seat: SeatId
    picks_marker: bool


@frozen
class MarkerPicked(BaseEvent):
    """A seat took a disease track marker."""

    tag: ClassVar[str] = "marker_picked"
    seat: SeatId
    marker: MarkerId


@frozen
class DiseaseDesigned(BaseEvent):
    """A disease got its ratings."""

    tag: ClassVar[str] = "disease_designed"
    seat: SeatId
    virulence: int
    mortality: int


@frozen
class TurnBegan(BaseEvent):
    """A turn began, in which the seats take their phases in this order."""

    tag: ClassVar[str] = "turn_began"
    turn: int
    order: tuple[SeatId, ...]


@frozen
class PhaseBegan(BaseEvent):
    """A seat's phase began, with the window for cards."""

    tag: ClassVar[str] = "phase_began"
    seat: SeatId


@frozen
class WindowOpened(BaseEvent):
    """The game began to wait for these seats to play a card or pass."""

    tag: ClassVar[str] = "window_opened"
    waiting: tuple[SeatId, ...]


@frozen
class Passed(BaseEvent):
    """A seat played no card; if `resting`, it is not waited for until its own phase."""

    tag: ClassVar[str] = "passed"
    seat: SeatId
    resting: bool


@frozen
class DroppedOut(BaseEvent):
    """A seat gave up its disease, to start again with a new one.

    Attributes:
        squares: Where its units were.
        abandoned: They stay there, owned by nobody; otherwise they left the map.
        drop_outs: How often the seat has now dropped out.
    """

    tag: ClassVar[str] = "dropped_out"
    seat: SeatId
    squares: tuple[SquareId, ...]
    abandoned: bool
    drop_outs: int


@frozen
class PhaseEnded(BaseEvent):
    """A seat's phase ended."""

    tag: ClassVar[str] = "phase_ended"
    seat: SeatId


@frozen
class GameEnded(BaseEvent):
    """The game ended."""

    tag: ClassVar[str] = "game_ended"
    winners: tuple[SeatId, ...]
    reason: Ending
