"""Luck, infection and movement."""

from __future__ import annotations

from bisect import insort
from typing import TYPE_CHECKING

from plaguecore.games.black_death import events as e
from plaguecore.games.black_death.evolve.pieces import EVOLVE, forgotten, need, unit_taken
from plaguecore.games.black_death.state import State
from plaguecore.kit import amend, including, put, without

if TYPE_CHECKING:
    from plaguecore.games.black_death.rules import BlackDeath


def _unit_added(rules: BlackDeath, state: State, seat: int, square: str, spent: int) -> State:
    """`spent` is the attempts that it took."""
    bit = rules.index.board.bit[square]
    return amend(
        state,
        attempts=state.attempts - spent,
        attempted=spent > 0,
        units=put(state.units, seat, including(state.units[seat], square)),
        _free=state._free & ~bit,
    )


@EVOLVE.on(e.PlacingBegan)
def _placing_began(rules: BlackDeath, state: State, event: e.PlacingBegan) -> State:
    return amend(state, phase="place")


@EVOLVE.on(e.UnitPlaced)
def _unit_placed(rules: BlackDeath, state: State, event: e.UnitPlaced) -> State:
    return _unit_added(rules, state, event.seat, event.square, spent=0)


@EVOLVE.on(e.LuckRolled)
def _luck_rolled(rules: BlackDeath, state: State, event: e.LuckRolled) -> State:
    return amend(state, phase="luck", dice=event.dice)


@EVOLVE.on(e.LuckAssigned)
def _luck_assigned(rules: BlackDeath, state: State, event: e.LuckAssigned) -> State:
    return amend(state, dice=(event.infection, event.movement))


@EVOLVE.on(e.InfectionBegan)
def _infection_began(rules: BlackDeath, state: State, event: e.InfectionBegan) -> State:
    sources = state.units[event.seat]
    return amend(
        state, phase="infect", attempts=event.attempts, entering=event.entering, sources=sources
    )


@EVOLVE.on(e.InfectionFailed)
def _infection_failed(rules: BlackDeath, state: State, event: e.InfectionFailed) -> State:
    return amend(state, attempts=state.attempts - 1 - event.boosted, attempted=True)


@EVOLVE.on(e.SquareInfected)
def _square_infected(rules: BlackDeath, state: State, event: e.SquareInfected) -> State:
    return _unit_added(rules, state, event.seat, event.square, 1 + event.boosted)


@EVOLVE.on(e.UnitConverted)
def _unit_converted(rules: BlackDeath, state: State, event: e.UnitConverted) -> State:
    if event.owner is None:
        state = amend(state, abandoned=without(state.abandoned, event.square))
    else:
        state = unit_taken(rules, state, event.owner, event.square)
    return _unit_added(rules, state, event.seat, event.square, 1 + event.boosted)


@EVOLVE.on(e.MovementBegan)
def _movement_began(rules: BlackDeath, state: State, event: e.MovementBegan) -> State:
    return amend(
        state,
        phase="move",
        move_points=event.points,
        duties=event.duties,
        attempts=0,
        attempted=False,
        entering=False,
        sources=(),
    )


@EVOLVE.on(e.UnitPicked)
def _unit_picked(rules: BlackDeath, state: State, event: e.UnitPicked) -> State:
    need(event.square in rules.index.board.bit)
    return amend(state, phase="move_to", picked=event.square)


@EVOLVE.on(e.UnitMoved)
def _unit_moved(rules: BlackDeath, state: State, event: e.UnitMoved) -> State:
    owner, origin, square = event.owner, event.origin, event.square
    both = rules.index.board.bit[origin] | rules.index.board.bit[square]
    moved, before = state.moved, state.moved.get(origin, 0)
    if before:
        moved = moved.without(origin)
    units = list(state.units[owner])
    units.remove(origin)
    insort(units, square)
    return amend(
        state,
        phase="move",
        picked=None,
        move_points=state.move_points - event.cost,
        moved=moved.set(square, before + 1),
        units=put(state.units, owner, tuple(units)),
        _free=state._free ^ both,
    )


@EVOLVE.on(e.UnitMovedOff)
def _unit_moved_off(rules: BlackDeath, state: State, event: e.UnitMovedOff) -> State:
    return amend(
        unit_taken(rules, state, event.owner, event.origin),
        phase="move",
        picked=None,
        move_points=state.move_points - event.cost,
        moved=forgotten(state.moved, event.origin),
    )


@EVOLVE.on(e.DutyMet)
def _duty_met(rules: BlackDeath, state: State, event: e.DutyMet) -> State:
    return amend(state, duties=without(state.duties, event.card))
