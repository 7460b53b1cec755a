"""Mortality, cures and milestones."""

from __future__ import annotations

from typing import TYPE_CHECKING

from plaguecore.games.black_death import events as e
from plaguecore.games.black_death.evolve.pieces import EVOLVE, need, scored, unit_taken
from plaguecore.games.black_death.state import NOT_MOVED, State
from plaguecore.kit import amend, including

if TYPE_CHECKING:
    from plaguecore.games.black_death.rules import BlackDeath


@EVOLVE.on(e.OrderFixed)
def _order_fixed(rules: BlackDeath, state: State, event: e.OrderFixed) -> State:
    need(rules.index.is_order(event.order))
    return amend(state, next_order=event.order)


@EVOLVE.on(e.MilestoneReached)
def _milestone_reached(rules: BlackDeath, state: State, event: e.MilestoneReached) -> State:
    return state


@EVOLVE.on(e.MortalityRolled)
def _mortality_rolled(rules: BlackDeath, state: State, event: e.MortalityRolled) -> State:
    return amend(
        state,
        phase="kill",
        removals=event.deaths,
        remover=event.seat,
        skull=event.skull,
        move_points=0,
        moved=NOT_MOVED,
        duties=(),
    )


@EVOLVE.on(e.UnitDied)
def _unit_died(rules: BlackDeath, state: State, event: e.UnitDied) -> State:
    return amend(
        unit_taken(rules, state, event.seat, event.square),
        seats=scored(state, event),
        removals=state.removals - 1,
        vacated=including(state.vacated, event.square),
    )


@EVOLVE.on(e.CatastropheStruck)
def _catastrophe_struck(rules: BlackDeath, state: State, event: e.CatastropheStruck) -> State:
    return amend(state, phase="ruin")


@EVOLVE.on(e.SquareRuined)
def _square_ruined(rules: BlackDeath, state: State, event: e.SquareRuined) -> State:
    bit = rules.index.board.bit[event.square]
    return amend(state, ruins=including(state.ruins, event.square), _free=state._free & ~bit)


@EVOLVE.on(e.CureFound)
def _cure_found(rules: BlackDeath, state: State, event: e.CureFound) -> State:
    need(event.remover in rules.index.seats)
    return amend(state, phase="cure", removals=event.units, remover=event.remover)


@EVOLVE.on(e.UnitCured)
def _unit_cured(rules: BlackDeath, state: State, event: e.UnitCured) -> State:
    need(event.remover == state.remover)
    state = unit_taken(rules, state, event.seat, event.square)
    return amend(state, removals=state.removals - 1)
