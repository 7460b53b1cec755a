"""Mortality: the Death Results Table, catastrophic kills and cures."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING

from plaguecore.games.black_death import commands as c
from plaguecore.games.black_death.components import DIE
from plaguecore.games.black_death.rules import turn
from plaguecore.games.black_death.rules.dispatch import DECIDE, OFFERS, Commands, Draft, e
from plaguecore.games.black_death.state import State

if TYPE_CHECKING:
    from plaguecore.games.black_death.rules import BlackDeath


def column(rules: BlackDeath, state: State, roll: int) -> int:
    """Where a roll falls in a row of the table, with the cards in play."""
    return max(1, min(roll + rules.index.conditions(state).drt_die, 6)) - 1


def roll_for_deaths(rules: BlackDeath, draft: Draft) -> None:
    state = draft.state
    seat, conditions = state.active, rules.index.conditions(state)
    if units := len(state.units[seat]):
        row, roll = conditions.mortalities[seat], draft.draw(rules.index.mortality_die[seat], DIE)
        cell = column(rules, state, roll)
        fate, result = rules.index.fates[row][cell], rules.components.drt.rows[row][cell]
        deaths, modifier = fate.of(units), conditions.drt_die
        draft.emit(e.MortalityRolled(seat, row, roll, modifier, result, units, deaths, fate.skull))
        if fate.cure:
            _find_cure(rules, draft, units)
    if not draft.state.removals:
        turn.end_phase(rules, draft)


def _find_cure(rules: BlackDeath, draft: Draft, units: int) -> None:
    """The seat that plays next removes a share of the units: one in six, rounded down."""
    seat = draft.state.active
    relief = rules.index.marker(draft.state).cure_relief
    if (cured := min(rules.index.cured.of(units) - relief, units)) > 0:
        remover = turn.following(draft.state)
        if remover is None:  # BD-16: it is the first seat of the next turn
            draft.emit(e.OrderFixed(turn.next_order(draft)))
            remover = draft.state.next_order[0]
        draft.emit(e.CureFound(seat, remover, cured))


@OFFERS.on("kill", "cure")
def removals(rules: BlackDeath, state: State) -> Commands:
    remove = rules.index.board.remove
    return tuple([remove[square] for square in state.units[state.active]])


@DECIDE.on(c.Remove)
def _remove(rules: BlackDeath, draft: Draft, seat: int, command: c.Remove) -> None:
    state = draft.state
    if state.phase == "cure":
        draft.emit(e.UnitCured(state.active, seat, command.square))
    else:
        draft.emit(e.UnitDied(seat, command.square, state.seats[seat].body_count + 1))
        if turn.wins(draft, seat):
            return
    if draft.state.removals:
        return
    if state.skull and (squares := ruinable(rules, draft.state, draft.state.vacated)):  # BD-14
        draft.emit(e.CatastropheStruck(seat, squares))
    else:
        turn.end_phase(rules, draft)


def ruinable(rules: BlackDeath, state: State, squares: Iterable[str]) -> tuple[str, ...]:
    """Those that may fall into ruin: up to half of a region, rounded up, but never all of it."""
    board, found = rules.index.board, []
    ruined = [board.region_of[square] for square in state.ruins]
    for square in squares:
        region = board.region_of[square]
        size = len(board.squares_in[region])  # BD-15: only this era's squares count
        lost = ruined.count(region)
        if lost < size / 2 and lost + 1 < size and square not in state.ruins:
            found.append(square)
    return tuple(found)


@OFFERS.on("ruin")
def ruins(rules: BlackDeath, state: State) -> Commands:
    return tuple(map(c.Ruin, ruinable(rules, state, state.vacated)))


@DECIDE.on(c.Ruin)
def _ruin(rules: BlackDeath, draft: Draft, seat: int, command: c.Ruin) -> None:
    draft.emit(e.SquareRuined(seat, command.square))
    turn.end_phase(rules, draft)
