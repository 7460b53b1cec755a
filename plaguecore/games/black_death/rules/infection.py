"""Luck and infection, and the placing that opens a first turn instead of luck."""

from __future__ import annotations

from plaguecore.engine import interned
from plaguecore.games.black_death import commands as c, events as e
from plaguecore.games.black_death.rules import movement
from plaguecore.games.black_death.rules.common import DECIDE, DONE, Choices, Draft
from plaguecore.games.black_death.state import State
from plaguecore.games.black_death.tables import DIE, Tables

_ASSIGNMENTS: Choices = (c.Assign("high"), c.Assign("low"))

_luck_rolled = interned(e.LuckRolled)
_luck_assigned = interned(e.LuckAssigned)
_infection_began = interned(e.InfectionBegan)


@DECIDE.on(c.Begin)
def _begin(tables: Tables, draft: Draft, seat: int, command: c.Begin) -> None:
    if draft.state.seats[seat].fresh:
        begin_placing(tables, draft)
        return
    stream = tables.luck_die[seat]
    dice = draft.draw(stream, DIE), draft.draw(stream, DIE)
    draft.emit(_luck_rolled(seat, dice))
    if dice[0] == dice[1]:
        _use_luck(tables, draft, *dice)


# The first turn


def begin_placing(tables: Tables, draft: Draft) -> None:
    draft.emit(e.PlacingBegan(draft.state.active))
    _go_on_placing(tables, draft)


def placements(tables: Tables, state: State) -> Choices:
    board = tables.board
    room = board.starts & state._free & board.routes(state._conditions).open  # BD-22
    return tuple(board.place[square] for square in board.squares.of(room))


@DECIDE.on(c.Place)
def _place(tables: Tables, draft: Draft, seat: int, command: c.Place) -> None:
    draft.emit(e.UnitPlaced(seat, command.square))  # BD-4
    _go_on_placing(tables, draft)


def _go_on_placing(tables: Tables, draft: Draft) -> None:
    state = draft.state
    if len(state.units[state.active]) == tables.game.start_units or not placements(tables, state):
        _begin_infection(tables, draft, state.seats[state.active].mortality)  # BD-6


# Luck


def assignments(tables: Tables, state: State) -> Choices:
    return _ASSIGNMENTS


def assigned(state: State, command: c.Assign) -> tuple[int, int]:
    """The die for infection, and the one for movement."""
    low, high = sorted(state.dice)
    return (high, low) if command.die == "high" else (low, high)


def attempts_for(tables: Tables, state: State, die: int) -> int:
    marker = tables.marker_of[state.seats[state.active].marker]
    return max(0, max(die, marker.min_attempts) + state._conditions.attempts)


@DECIDE.on(c.Assign)
def _assign(tables: Tables, draft: Draft, seat: int, command: c.Assign) -> None:
    _use_luck(tables, draft, *assigned(draft.state, command))


def _use_luck(tables: Tables, draft: Draft, for_infection: int, for_movement: int) -> None:
    draft.emit(_luck_assigned(draft.state.active, for_infection, for_movement))
    _begin_infection(tables, draft, attempts_for(tables, draft.state, for_infection))


# Infection


def _begin_infection(tables: Tables, draft: Draft, attempts: int) -> None:
    seat = draft.state.active
    draft.emit(_infection_began(seat, attempts, not draft.state.units[seat]))
    if not attempts:
        movement.begin(tables, draft)


def exposed(tables: Tables, state: State) -> int:
    """The squares that the disease reaches, whatever is on them."""
    board = tables.board
    routes = board.routes(state._conditions)
    if state.entering:  # BD-27
        return routes.open & (board.starts if state.seats[state.active].fresh else board.entrances)
    mask, spread = 0, routes.spread
    for source in state.sources:  # BD-8
        mask |= spread[source]
    return mask


def targets(tables: Tables, state: State) -> int:
    """BD-7: the squares that the active seat may try to infect."""
    seat = state.active
    units = state.units[seat]
    if len(units) >= state.unit_limit:  # BD-10
        return 0
    if state.seats[seat].fresh and (units or not state.entering):  # BD-5
        return exposed(tables, state) & state._free
    return exposed(tables, state) & ~(tables.board.mask(units) | state._ruined)


def attempts(tables: Tables, state: State) -> Choices:
    board, mask = tables.board, targets(tables, state)
    if state.attempted or state.attempts < 2:  # BD-9
        return board.infect.of(mask) + DONE
    return board.infect.of(mask) + board.boosted.of(mask) + DONE


def approach(tables: Tables, state: State, region: str) -> tuple[str | None, int]:
    """The best region to infect another from, and what that way adds to the roll needed."""
    board, conditions = tables.board, state._conditions
    eased = tables.marker_of[state.seats[state.active].marker].ease_lines
    near = board.routes(conditions).costs[region]
    source, best = None, 0
    for square in state.sources:
        if (other := board.region_of[square]) in near:
            mod = 0
            if other != region:
                line = board.lines[region][other]
                mod = line.mod + (line.mod < 0 and line.kind in eased)
                mod += conditions.infect_out_of.get(other, 0) if state.effects else 0
            if source is None or mod > best or (mod == best and other == region):
                source, best = other, mod
    return source, best


def need(tables: Tables, state: State, square: str, way: int, boost: bool) -> int:
    """The highest roll that infects a square, over a way with this modifier."""
    board, conditions, seat = tables.board, state._conditions, state.active
    marker, mod = tables.marker_of[state.seats[seat].marker], board.mod[square]
    total = conditions.virulences[seat] + way + mod + (mod < 0 and marker.ease_squares) + boost
    if state.effects:
        total += conditions.infect_into.get(board.region_of[square], 0)
    if not state._free & board.bit[square]:
        total += tables.game.convert_mod + (0 if state.attempted else marker.first_convert_bonus)
    return total


def sixths(needed: int) -> int:
    """How many faces of the die succeed: a 1 always does, and a 6 never."""
    return 1 if needed < 1 else 5 if needed > 5 else needed


@DECIDE.on(c.Infect)
def _infect(tables: Tables, draft: Draft, seat: int, command: c.Infect) -> None:
    state, square, boost = draft.state, command.square, command.boost
    source, way = approach(tables, state, tables.board.region_of[square])
    needed = need(tables, state, square, way, boost)
    roll = draft.draw(tables.infection_die[seat], DIE)
    if roll > sixths(needed):
        draft.emit(e.InfectionFailed(seat, square, source, roll, needed, boost))
    elif state._free & tables.board.bit[square]:
        draft.emit(e.SquareInfected(seat, square, source, roll, needed, boost))
    else:
        draft.emit(e.UnitConverted(seat, square, source, roll, needed, boost, state.owner(square)))
    if not draft.state.attempts:
        movement.begin(tables, draft)
