"""Mortality, cures and milestones."""

from typing import ClassVar

from attrs import frozen

from plaguecore.games.black_death.components import FateId, SquareId
from plaguecore.kit import BaseEvent, SeatId


@frozen
class MortalityRolled(BaseEvent):
    """A disease rolled on the Death Results Table.

    Attributes:
        mortality: The row: its Mortality with the cards in play.
        modifier: What cards add to the roll.
        result: The cell, such as `1/3!`, `0` or `cure`.
        units: Its units on the map.
        deaths: How many of them must die.
        skull: A square that they leave may fall into ruin.
    """

    tag: ClassVar[str] = "mortality_rolled"
    seat: SeatId
    mortality: int
    roll: int
    modifier: int
    result: FateId
    units: int
    deaths: int
    skull: bool


@frozen
class UnitDied(BaseEvent):
    """A unit died, which raised its owner's Body Count to `body_count`."""

    tag: ClassVar[str] = "unit_died"
    seat: SeatId
    square: SquareId
    body_count: int


@frozen
class CatastropheStruck(BaseEvent):
    """After a skull, a seat must ruin one of these squares."""

    tag: ClassVar[str] = "catastrophe_struck"
    seat: SeatId
    squares: tuple[SquareId, ...]


@frozen
class SquareRuined(BaseEvent):
    """A seat ruined a square for the rest of the game."""

    tag: ClassVar[str] = "square_ruined"
    seat: SeatId
    square: SquareId


@frozen
class OrderFixed(BaseEvent):
    """The next turn's order was fixed early, to know who carries out a cure."""

    tag: ClassVar[str] = "order_fixed"
    order: tuple[SeatId, ...]


@frozen
class CureFound(BaseEvent):
    """A disease must lose this many units without score, chosen by `remover`."""

    tag: ClassVar[str] = "cure_found"
    seat: SeatId
    remover: SeatId
    units: int


@frozen
class UnitCured(BaseEvent):
    """A unit went back to stock without score."""

    tag: ClassVar[str] = "unit_cured"
    seat: SeatId
    remover: SeatId
    square: SquareId


@frozen
class MilestoneReached(BaseEvent):
    """A Body Count reached a number that brings cards or a mutation."""

    tag: ClassVar[str] = "milestone_reached"
    seat: SeatId
    milestone: int


@frozen
class DiseaseMutated(BaseEvent):
    """A die for each rating left a disease with these ratings."""

    tag: ClassVar[str] = "disease_mutated"
    seat: SeatId
    dice: tuple[int, int]
    virulence: int
    mortality: int
