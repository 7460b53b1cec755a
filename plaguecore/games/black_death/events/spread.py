"""Luck, infection and movement."""

from typing import ClassVar

from attrs import frozen

from plaguecore.games.black_death.components import CardId, RegionId, SquareId
from plaguecore.kit import BaseEvent, SeatId


@frozen
class PlacingBegan(BaseEvent):
    """A new disease arrived at the east edge, to place its first units."""

    tag: ClassVar[str] = "placing_began"
    seat: SeatId


@frozen
class UnitPlaced(BaseEvent):
    """A unit was placed without a roll."""

    tag: ClassVar[str] = "unit_placed"
    seat: SeatId
    square: SquareId


@frozen
class LuckRolled(BaseEvent):
    """The two Luck dice were rolled."""

    tag: ClassVar[str] = "luck_rolled"
    seat: SeatId
    dice: tuple[int, int]


@frozen
class LuckAssigned(BaseEvent):
    """One Luck die went to infection and the other to movement."""

    tag: ClassVar[str] = "luck_assigned"
    seat: SeatId
    infection: int
    movement: int


@frozen
class InfectionBegan(BaseEvent):
    """A disease got its attempts. If `entering`, it infects from off the map."""

    tag: ClassVar[str] = "infection_began"
    seat: SeatId
    attempts: int
    entering: bool


@frozen
class InfectionFailed(BaseEvent):
    """An infection attempt failed.

    Attributes:
        source: The region that it came from; None from off the map.
        need: The highest roll that succeeds, though a 1 always does and a 6 never.
        boosted: A second attempt was traded for +1, which `need` includes.
    """

    tag: ClassVar[str] = "infection_failed"
    seat: SeatId
    square: SquareId
    source: RegionId | None
    roll: int
    need: int
    boosted: bool


@frozen
class SquareInfected(BaseEvent):
    """An infection attempt put a new unit on an empty square.

    Attributes:
        source: The region that it came from; None from off the map.
        need: The highest roll that succeeds, though a 1 always does and a 6 never.
        boosted: A second attempt was traded for +1, which `need` includes.
    """

    tag: ClassVar[str] = "square_infected"
    seat: SeatId
    square: SquareId
    source: RegionId | None
    roll: int
    need: int
    boosted: bool


@frozen
class UnitConverted(BaseEvent):
    """An infection attempt replaced another disease's unit.

    Attributes:
        source: The region that it came from; None from off the map.
        need: The highest roll that succeeds, though a 1 always does and a 6 never.
        boosted: A second attempt was traded for +1, which `need` includes.
        owner: Whose unit it was; None if it was abandoned.
    """

    tag: ClassVar[str] = "unit_converted"
    seat: SeatId
    square: SquareId
    source: RegionId | None
    roll: int
    need: int
    boosted: bool
    owner: SeatId | None


@frozen
class MovementBegan(BaseEvent):
    """A disease got its movement points, and a duty for each of these cards."""

    tag: ClassVar[str] = "movement_began"
    seat: SeatId
    points: int
    duties: tuple[CardId, ...]


@frozen
class UnitPicked(BaseEvent):
    """A seat chose the unit to move next."""

    tag: ClassVar[str] = "unit_picked"
    seat: SeatId
    square: SquareId


@frozen
class UnitMoved(BaseEvent):
    """A seat moved a unit of `owner` from the square `origin` to another."""

    tag: ClassVar[str] = "unit_moved"
    seat: SeatId
    owner: SeatId
    origin: SquareId
    square: SquareId
    cost: int


@frozen
class UnitMovedOff(BaseEvent):
    """A seat moved a unit of `owner` off the map."""

    tag: ClassVar[str] = "unit_moved_off"
    seat: SeatId
    owner: SeatId
    origin: SquareId
    cost: int


@frozen
class DutyMet(BaseEvent):
    """A move did what a card compelled."""

    tag: ClassVar[str] = "duty_met"
    seat: SeatId
    card: CardId
