"""What the last step touched."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Literal, NamedTuple

from attrs import Factory, define

from plaguecore.games.black_death import events as e
from plaguecore.games.black_death.state import Effect


class Touch(NamedTuple):
    """How a square is marked. `lost` is the seat whose unit has just left it."""

    kind: Literal["from", "scored", "failed"] | None = None
    caption: str = ""
    lost: int | None = None


@define
class Marks:
    stepped: bool
    squares: dict[str, Touch] = Factory(dict)
    attempts: list[tuple[int, str | None, str]] = Factory(list)  # seat, source region and square
    moves: list[tuple[str, str | None]] = Factory(list)  # to a square, or off the map
    played: list[Effect] = Factory(list)
    spent: list[Effect] = Factory(list)  # the cards that expired or were discarded
    drawn: list[tuple[int, str]] = Factory(list)
    rolls: dict[int, e.MortalityRolled] = Factory(dict)
    scored: list[int] = Factory(list)  # a seat for each million
    seats: set[tuple[int, str]] = Factory(set)  # parts of a seat's panel
    parts: set[str] = Factory(set)  # parts of the shared panels
    turn: bool = False  # a phase began, or the game ended

    @property
    def the_turn(self) -> bool:
        """Whether the step moved the turn on, or did nothing else that can be seen."""
        return self.turn or self == Marks(stepped=True)


def marks_of(events: Sequence[e.Event]) -> Marks:
    marks = Marks(bool(events))
    for event in events:
        _on_the_map(marks, event)
        _beside_the_map(marks, event)
    return marks


def _on_the_map(marks: Marks, event: e.Event) -> None:
    squares = marks.squares
    if isinstance(event, e.InfectionFailed | e.SquareInfected | e.UnitConverted):
        marks.attempts.append((event.seat, event.source, event.square))
    match event:
        case e.UnitPlaced() | e.SquareInfected() | e.UnitPicked():
            squares[event.square] = Touch()
        case e.InfectionFailed():
            squares[event.square] = Touch("failed", "failed")
        case e.UnitConverted():
            squares[event.square] = Touch(caption="converted")
        case e.UnitMoved():
            squares |= {event.origin: Touch("from"), event.square: Touch()}
            marks.moves.append((event.origin, event.square))
        case e.UnitMovedOff():
            squares[event.origin] = Touch("from", lost=event.owner)
            marks.moves.append((event.origin, None))
        case e.UnitDied() | e.UnitBurnt():
            squares[event.square] = Touch("scored", "+1 million", event.seat)
            marks.scored.append(event.seat)
        case e.UnitCured():
            squares[event.square] = Touch(None, "cured", event.seat)
        case e.SquareRuined():
            squares.setdefault(event.square, Touch(caption="ruined"))
        case e.DroppedOut():
            squares |= dict.fromkeys(event.squares, Touch())


def _beside_the_map(marks: Marks, event: e.Event) -> None:
    match event:
        case e.CardDrawn(seat, card):
            marks.drawn.append((seat, card))
        case e.CardPlayed(seat, card, target):
            marks.played.append(Effect(seat, card, target))
            marks.seats.add((seat, "hand"))
        case e.CardExpired(seat, card, target):
            marks.spent.append(Effect(seat, card, target))
        case e.CardDiscarded(seat, card):
            marks.spent.append(Effect(seat, card))
            marks.seats.add((seat, "hand"))
        case e.MortalityRolled(seat):
            marks.rolls[seat] = event
        case e.DiseaseDesigned(seat) | e.DiseaseMutated(seat):
            marks.seats.add((seat, "ratings"))
        case e.MarkerPicked(seat):
            marks.seats.add((seat, "marker"))
        case e.Passed(seat) | e.DroppedOut(seat):
            marks.seats.add((seat, "name"))
        case e.DraftOrdered() | e.TurnBegan():
            marks.parts.add("order")
        case e.LuckRolled() | e.LuckAssigned():
            marks.parts.add("dice")
        case e.InfectionBegan():
            marks.parts.add("infect")
        case e.MovementBegan():
            marks.parts.add("move")
        case e.PhaseBegan() | e.GameEnded():
            marks.turn = True
