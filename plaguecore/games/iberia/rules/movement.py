"""Moving pawns: carriage, train and ship, with fares and passengers."""

from __future__ import annotations

from typing import TYPE_CHECKING, Literal

from plaguecore.games.iberia import commands
from plaguecore.games.iberia.index import EVERY_COLOUR
from plaguecore.games.iberia.rules.costs import discard
from plaguecore.games.iberia.rules.dispatch import QUESTIONS, Commands, Draft, ask, c, e
from plaguecore.games.iberia.state import State, questions as q

if TYPE_CHECKING:
    from plaguecore.games.iberia.rules import Iberia


def moves(rules: Iberia, state: State, seat: int) -> Commands:
    """Every way out of a seat's city.

    A carriage goes along one line, and a train as far as the railroads lead. A ship goes from port
    to port, for a card of its destination's colour.
    """
    index, here = rules.index, state.city_of(seat)
    by_land = index.carriages[here] + index.trains(here, state.railroads)
    if not index.cities[here].port:
        return by_land
    fares = EVERY_COLOUR if state.roles[seat] == "sailor" else index.colours_of(state.hands[seat])
    return by_land + index.ships(here, fares)


def move_pawn(
    draft: Draft, seat: int, to: str, by: e.Transport, carried_by: int | None = None
) -> None:
    state = draft.state
    draft.emit(e.PawnMoved(seat, state.city_of(seat), to, by, carried_by))
    if state.prevention and state.roles[seat] == "nurse":
        draft.emit(e.PreventionLifted(state.prevention))


def travel(rules: Iberia, draft: Draft, seat: int, move: c.Carriage | c.Train | c.Ship) -> None:
    """The Railwayman can take a passenger by train. The Sailor can by ship, and pays no fare."""
    role = draft.state.roles[seat]
    if isinstance(move, commands.Carriage):
        move_pawn(draft, seat, move.to, "carriage")
    elif isinstance(move, commands.Train):
        _ride(rules, draft, seat, "train", move.to, with_room=role == "railwayman")
    elif role == "sailor":
        _ride(rules, draft, seat, "ship", move.to, with_room=True)
    else:
        ask(rules, draft, q.WhichFare(seat, move.to))


def _ride(
    rules: Iberia, draft: Draft, seat: int, by: Literal["train", "ship"], to: str, with_room: bool
) -> None:
    state = draft.state  # an event's free move has no passenger (IB-10)
    if with_room and not state.playing and state.pawns.count(state.pawns[seat]) > 1:
        ask(rules, draft, q.WhichPassenger(seat, by, to))
    else:
        move_pawn(draft, seat, to, by)


@QUESTIONS.offer(q.WhichFare)
def _fares(rules: Iberia, state: State, asked: q.WhichFare) -> Commands:
    colour = rules.index.colour[asked.to]
    return tuple(map(c.Pay, rules.index.cards_of(state.hands[asked.seat], [colour])))


@QUESTIONS.answer(q.WhichFare, c.Pay)
def _sail(rules: Iberia, draft: Draft, asked: q.WhichFare, command: c.Pay) -> None:
    discard(draft, asked.seat, command.card, "ship")
    move_pawn(draft, asked.seat, asked.to, "ship")


@QUESTIONS.offer(q.WhichPassenger)
def _passengers(rules: Iberia, state: State, asked: q.WhichPassenger) -> Commands:
    return (*map(c.Carry, companions(state, asked.seat)), c.Done())


@QUESTIONS.answer(q.WhichPassenger, c.Carry, c.Done)
def _depart(
    rules: Iberia, draft: Draft, asked: q.WhichPassenger, command: c.Carry | c.Done
) -> None:
    move_pawn(draft, asked.seat, asked.to, asked.by)
    if isinstance(command, commands.Carry):  # nobody is asked for permission (IB-6)
        move_pawn(draft, command.seat, asked.to, asked.by, asked.seat)


def companions(state: State, seat: int) -> list[int]:
    """The other seats whose pawns stand in this seat's city."""
    here = state.pawns[seat]
    return [other for other, city in enumerate(state.pawns) if city == here and other != seat]
