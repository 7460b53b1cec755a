"""Mortality: the Death Results Table, catastrophic kills and cures."""

from __future__ import annotations

from plaguecore.engine import interned
from plaguecore.games.black_death import commands as c, events as e
from plaguecore.games.black_death.rules import turn
from plaguecore.games.black_death.rules.common import DECIDE, Choices, Draft
from plaguecore.games.black_death.state import State
from plaguecore.games.black_death.tables import DIE, Tables

_mortality_rolled = interned(e.MortalityRolled)


def column(state: State, roll: int) -> int:
    """Where a roll falls in a row of the table, with the cards in play."""
    return max(1, min(roll + state._conditions.drt_die, 6)) - 1


def roll_for_deaths(tables: Tables, draft: Draft) -> None:
    state = draft.state
    seat, conditions = state.active, state._conditions
    if units := len(state.units[seat]):
        row, roll = conditions.mortalities[seat], draft.draw(tables.mortality_die[seat], DIE)
        cell = column(state, roll)
        fate, result = tables.fates[row][cell], tables.results[row][cell]
        deaths, modifier = fate.of(units), conditions.drt_die
        draft.emit(_mortality_rolled(seat, row, roll, modifier, result, units, deaths, fate.skull))
        if fate.cure:
            _find_cure(tables, draft, units)
    if not draft.state.removals:
        turn.end_phase(tables, draft)


def _find_cure(tables: Tables, draft: Draft, units: int) -> None:
    seat = draft.state.active
    relief = tables.marker_of[draft.state.seats[seat].marker].cure_relief
    if (cured := min(tables.cured.of(units) - relief, units)) > 0:
        remover = turn.following(draft.state)
        if remover is None:  # BD-16
            draft.emit(e.OrderFixed(turn.next_order(draft)))
            remover = draft.state.next_order[0]
        draft.emit(e.CureFound(seat, remover, cured))


def removals(tables: Tables, state: State) -> Choices:
    remove = tables.board.remove
    return tuple([remove[square] for square in state.units[state.active]])


@DECIDE.on(c.Remove)
def _remove(tables: Tables, draft: Draft, seat: int, command: c.Remove) -> None:
    state = draft.state
    if state.phase == "cure":
        draft.emit(e.UnitCured(state.active, seat, command.square))
    else:
        draft.emit(e.UnitDied(seat, command.square, state.seats[seat].body_count + 1))
        if turn.wins(draft, seat):
            return
    if draft.state.removals:
        return
    if state.skull and (squares := _ruinable(tables, draft.state)):  # BD-14
        draft.emit(e.CatastropheStruck(seat, squares))
    else:
        turn.end_phase(tables, draft)


def _ruinable(tables: Tables, state: State) -> tuple[str, ...]:
    board = tables.board
    ruinable = board.ruinable(state._ruined)
    return tuple(square for square in state.vacated if ruinable & board.bit[square])


def ruins(tables: Tables, state: State) -> Choices:
    return tuple(tables.board.ruin[square] for square in _ruinable(tables, state))


@DECIDE.on(c.Ruin)
def _ruin(tables: Tables, draft: Draft, seat: int, command: c.Ruin) -> None:
    draft.emit(e.SquareRuined(seat, command.square))
    turn.end_phase(tables, draft)
