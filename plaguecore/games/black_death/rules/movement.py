"""Movement, and the moves that Crusade! and Mongols! compel."""

from __future__ import annotations

from plaguecore.engine import interned
from plaguecore.games.black_death import commands as c, events as e
from plaguecore.games.black_death.rules.common import DECIDE, DONE, Choices, Draft
from plaguecore.games.black_death.state import State
from plaguecore.games.black_death.tables import Tables

_movement_began = interned(e.MovementBegan)
_unit_picked = interned(e.UnitPicked)
_unit_moved = interned(e.UnitMoved)


def points_for(tables: Tables, state: State, die: int) -> int:
    marker = tables.marker_of[state.seats[state.active].marker]
    return max(0, die + marker.move_points + state._conditions.move_points)  # BD-19


def begin(tables: Tables, draft: Draft) -> None:
    state = draft.state
    disease = state.seats[state.active]
    # BD-6: a first turn has no dice, and ignores cards.
    points = disease.virulence if disease.fresh else points_for(tables, state, state.dice[1])
    draft.emit(_movement_began(state.active, points, state._conditions.duties))


def unspent(tables: Tables, state: State) -> list[str]:
    """The units that the active seat may still move, its own first."""
    seat, units = state.active, state.units
    squares: list[str] = []
    for owner in tables.alone[seat] if state.seats[seat].fresh else tables.round_from[seat]:
        squares += units[owner]
    for square, moves in state.moved.items():
        if moves >= state._conditions.moves_per_unit:  # BD-12
            squares.remove(square)
    return squares


def room(tables: Tables, state: State, square: str) -> int:
    """Where a unit can go with the points that are left."""
    board = tables.board
    reach = board.routes(state._conditions).reach[state.move_points]
    return reach[square] & (state._free | board.off)


def dutiful(tables: Tables, state: State, square: str) -> int:
    """The part of `room` that meets an open duty."""
    mask = 0
    for card in state.duties:
        mask |= tables.board.dutiful[card][square]
    return mask and mask & room(tables, state, square)


def picks(tables: Tables, state: State) -> Choices:
    if not state.move_points:
        return DONE
    board, squares = tables.board, unspent(tables, state)
    pick = board.pick
    # BD-23: a duty that can be met comes before all else.
    if state.duties and (owed := [pick[s] for s in squares if dutiful(tables, state, s)]):
        return tuple(owed)
    reach = board.routes(state._conditions).reach[state.move_points]
    free = state._free | board.off
    return tuple([pick[square] for square in squares if reach[square] & free]) + DONE


def destinations(tables: Tables, state: State, square: str) -> int:
    """Where a unit that may be picked can go."""
    owed = dutiful(tables, state, square) if state.duties else 0
    return owed or room(tables, state, square)


def moves(tables: Tables, state: State) -> Choices:
    assert state.picked is not None
    return tables.board.moves(destinations(tables, state, state.picked))


def cost(tables: Tables, state: State, origin: str, square: str) -> int | None:
    """The points that a move takes; None if no open line leads there."""
    board = tables.board
    costs = board.routes(state._conditions).costs[board.region_of[origin]]
    return costs.get(board.region_of[square])


@DECIDE.on(c.PickUnit)
def _pick_unit(tables: Tables, draft: Draft, seat: int, command: c.PickUnit) -> None:
    draft.emit(_unit_picked(seat, command.square))


def picked(state: State) -> tuple[int, str]:
    """The owner and the square of the unit that is about to move."""
    assert state.picked is not None
    owner = state.owner(state.picked)
    assert owner is not None
    return owner, state.picked


@DECIDE.on(c.MoveTo)
def _move_to(tables: Tables, draft: Draft, seat: int, command: c.MoveTo) -> None:
    state, board, square = draft.state, tables.board, command.square
    owner, origin = picked(state)
    points = cost(tables, state, origin, square)
    assert points is not None
    draft.emit(_unit_moved(seat, owner, origin, square, points))
    for card in state.duties:
        if board.dutiful[card][origin] & board.bit[square]:
            draft.emit(e.DutyMet(seat, card))


@DECIDE.on(c.MoveOff)
def _move_off(tables: Tables, draft: Draft, seat: int, command: c.MoveOff) -> None:
    draft.emit(e.UnitMovedOff(seat, *picked(draft.state), tables.board.off_map_cost))
