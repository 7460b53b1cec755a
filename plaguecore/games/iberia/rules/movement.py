"""Moving pawns: carriage, train and ship, with fares and passengers."""

from __future__ import annotations

from typing import TYPE_CHECKING, Literal

from plaguecore.engine import interned
from plaguecore.games.iberia import commands as c
from plaguecore.games.iberia import events as e
from plaguecore.games.iberia import questions as q
from plaguecore.games.iberia.rules.asking import ANSWERED, ANSWERS, DONE, Commands, Step, ask
from plaguecore.games.iberia.state import State
from plaguecore.games.iberia.tables import ANY_COLOUR, Board, train

if TYPE_CHECKING:
    from plaguecore.games.iberia.rules import Iberia

_pawn_moved = interned(e.PawnMoved)
_card_discarded = interned(e.CardDiscarded)
_prevention_lifted = interned(e.PreventionLifted)
_which_fare = interned(q.WhichFare)
_pay = interned(c.Pay)


def moves(board: Board, state: State, seat: int, here: str, colours: int) -> Commands:
    """Every way out of a city, for a seat whose hand holds these colours."""
    found: Commands = board.carriages[here]
    if not state.railroads.isdisjoint(board.solid_at[here]):
        found += tuple(map(train, board.rail_network(state.railroads, here)))
    return found + board.voyages[here][ANY_COLOUR if state.roles[seat] == "sailor" else colours]


def move_pawn(
    draft: Step, seat: int, to: str, by: e.Transport, carried_by: int | None = None
) -> None:
    state = draft.state
    draft.emit(_pawn_moved(seat, state.city_of(seat), to, by, carried_by))
    if state.prevention and state.roles[seat] == "nurse":
        draft.emit(_prevention_lifted(state.prevention))


def travel(rules: Iberia, draft: Step, seat: int, move: c.Carriage | c.Train | c.Ship) -> None:
    role = draft.state.roles[seat]
    if isinstance(move, c.Carriage):
        move_pawn(draft, seat, move.to, "carriage")
    elif isinstance(move, c.Train):
        _ride(rules, draft, seat, "train", move.to, with_room=role == "railwayman")
    elif role == "sailor":
        _ride(rules, draft, seat, "ship", move.to, with_room=True)
    else:
        ask(rules, draft, _which_fare(seat, move.to))


def _ride(
    rules: Iberia, draft: Step, seat: int, by: Literal["train", "ship"], to: str, with_room: bool
) -> None:
    state = draft.state  # an event's free move has no passenger (IB-10)
    if with_room and not state.playing and state.pawns.count(state.pawns[seat]) > 1:
        ask(rules, draft, q.WhichPassenger(seat, by, to))
    else:
        move_pawn(draft, seat, to, by)


def discard(draft: Step, seat: int, card: str, purpose: e.Purpose) -> None:
    draft.emit(_card_discarded(seat, card, purpose))


def payments(board: Board, hand: tuple[str, ...], colours: int) -> tuple[c.Pay, ...]:
    """A `pay` for each City card of these colours."""
    return tuple([_pay(card) for card in hand if board.bits[card] & colours])


@ANSWERS.on(q.WhichFare)
def _fares(rules: Iberia, state: State, asked: q.WhichFare) -> Commands:
    return payments(rules.board, state.hands[asked.seat], rules.board.bits[asked.to])


@ANSWERED.on(q.WhichFare)
def _sail(rules: Iberia, draft: Step, asked: q.WhichFare, command: c.Pay) -> None:
    discard(draft, asked.seat, command.card, "ship")
    move_pawn(draft, asked.seat, asked.to, "ship")


@ANSWERS.on(q.WhichPassenger)
def _passengers(rules: Iberia, state: State, asked: q.WhichPassenger) -> Commands:
    return (*map(c.Carry, companions(state, asked.seat)), *DONE)


@ANSWERED.on(q.WhichPassenger)
def _depart(rules: Iberia, draft: Step, asked: q.WhichPassenger, command: c.Carry | c.Done) -> None:
    move_pawn(draft, asked.seat, asked.to, asked.by)
    if isinstance(command, c.Carry):  # nobody is asked for permission (IB-6)
        move_pawn(draft, command.seat, asked.to, asked.by, asked.seat)


def companions(state: State, seat: int) -> list[int]:
    """The other seats whose pawns stand in this seat's city."""
    here = state.pawns[seat]
    return [other for other, city in enumerate(state.pawns) if city == here and other != seat]
