"""Movement, and the moves that Crusade! and Mongols! compel."""

from __future__ import annotations

from typing import TYPE_CHECKING

from plaguecore.games.black_death import commands as c
from plaguecore.games.black_death.index.board import OFF, Board
from plaguecore.games.black_death.rules import mortality
from plaguecore.games.black_death.rules.dispatch import DECIDE, DONE, OFFERS, Commands, Draft, e
from plaguecore.games.black_death.state import State

if TYPE_CHECKING:
    from plaguecore.games.black_death.rules import BlackDeath


def costs(
    board: Board, closed: frozenset[str], tolls: tuple[str, ...], here: str
) -> dict[str, int]:
    """Where a move from a region can go, and for how many points. `board.costs` remembers it.

    `closed` and `tolls` are what the cards in play do to regions, from `effects.conditions`.
    """
    ways = {here: 1}  # to another square of the same region
    if here not in closed:  # BD-22
        for there, line in board.lines[here].items():
            if there not in closed:
                ways[there] = 1 + abs(line.mod) + tolls.count(here) + tolls.count(there)  # BD-11
        if here in board.exits:
            ways[OFF] = board.off_map_cost
    return ways


def points_for(rules: BlackDeath, state: State, die: int) -> int:
    marker = rules.index.marker(state)
    return max(0, die + marker.move_points + rules.index.conditions(state).move_points)  # BD-19


def begin(rules: BlackDeath, draft: Draft) -> None:
    state = draft.state
    disease = state.seats[state.active]
    # BD-6: a first turn has no dice, and ignores cards.
    points = disease.virulence if disease.fresh else points_for(rules, state, state.dice[1])
    draft.emit(e.MovementBegan(state.active, points, rules.index.conditions(state).duties))


def unspent(rules: BlackDeath, state: State) -> list[str]:
    """The units that the active seat may still move: its own and, after a first turn, rivals'."""
    seat, units = state.active, state.units
    squares: list[str] = []
    for owner in (seat,) if state.seats[seat].fresh else rules.index.round_from[seat]:
        squares += units[owner]
    for square, moves in state.moved.items():
        if moves >= rules.index.conditions(state).moves_per_unit:  # BD-12
            squares.remove(square)
    return squares


def _wanted(rules: BlackDeath, card: str, square: str) -> list[str]:
    """The regions that meet a card's duty: a line nearer to its region, or a line farther."""
    board, duty = rules.index.board, rules.index.cards[card].duty
    assert duty is not None
    step = -1 if duty.direction == "towards" else 1
    return board.neighbours(duty.region, step)[board.region_of[square]]


def _dutiful(rules: BlackDeath, state: State, square: str) -> list[str]:
    """Where a unit can go now to meet an open duty."""
    wanted: list[str] = []
    for card in state.duties:
        wanted += _wanted(rules, card, square)
    return wanted and rules.index.board.reachable(state, square, wanted)


@OFFERS.on("move")
def picks(rules: BlackDeath, state: State) -> Commands:
    """The units that have a destination: a free square, or `OFF`, at a cost that can be paid."""
    if not state.move_points:
        return DONE
    board, squares = rules.index.board, unspent(rules, state)
    # BD-23: a duty that can be met comes before all else.
    if state.duties and (owed := [it for it in squares if _dutiful(rules, state, it)]):
        return board.picks(state, owed)
    return board.picks(state, squares) + DONE


@OFFERS.on("move_to")
def moves(rules: BlackDeath, state: State) -> Commands:
    """The picked unit's destinations; if some meet a duty, only those (BD-23)."""
    assert state.picked is not None
    board = rules.index.board
    if state.duties and (owed := _dutiful(rules, state, state.picked)):
        return board.moves_into(state, owed)
    return board.moves(state, state.picked)


def destinations(rules: BlackDeath, state: State, square: str) -> list[str]:
    """The regions of the `moves` that a unit would have if it were picked."""
    board = rules.index.board
    places = board.costs(state, board.region_of[square])
    return _dutiful(rules, state, square) or board.reachable(state, square, places)


@DECIDE.on(c.Done)
def _done(rules: BlackDeath, draft: Draft, seat: int, command: c.Done) -> None:
    """BD-13: infection and movement are optional."""
    if draft.state.phase == "infect":
        begin(rules, draft)
    else:
        mortality.roll_for_deaths(rules, draft)


@DECIDE.on(c.PickUnit)
def _pick_unit(rules: BlackDeath, draft: Draft, seat: int, command: c.PickUnit) -> None:
    draft.emit(e.UnitPicked(seat, command.square))


def picked(state: State) -> tuple[int, str]:
    """The owner and the square of the unit that is about to move."""
    assert state.picked is not None
    owner = state.owner(state.picked)
    assert owner is not None
    return owner, state.picked


@DECIDE.on(c.MoveTo)
def _move_to(rules: BlackDeath, draft: Draft, seat: int, command: c.MoveTo) -> None:
    state, board, square = draft.state, rules.index.board, command.square
    owner, origin = picked(state)
    here, there = board.region_of[origin], board.region_of[square]
    draft.emit(e.UnitMoved(seat, owner, origin, square, board.costs(state, here)[there]))
    for card in state.duties:
        if there in _wanted(rules, card, origin):
            draft.emit(e.DutyMet(seat, card))


@DECIDE.on(c.MoveOff)
def _move_off(rules: BlackDeath, draft: Draft, seat: int, command: c.MoveOff) -> None:
    draft.emit(e.UnitMovedOff(seat, *picked(draft.state), rules.index.board.off_map_cost))
