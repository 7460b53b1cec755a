"""The empty table, and the moves that several events share."""

from __future__ import annotations

from typing import TYPE_CHECKING

from plaguecore.games.black_death import events as e
from plaguecore.games.black_death.state import Seat, State
from plaguecore.kit import FrozenMap, Handlers, amend, put, without

if TYPE_CHECKING:
    from plaguecore.games.black_death.rules import BlackDeath

EVOLVE = Handlers(e.Event)
"""For each event, a function of `(rules, state, event)` that gives the next state."""


def initial(rules: BlackDeath) -> State:
    state = State(
        goal=rules.index.goal,
        unit_limit=rules.components.game.units_per_player,
        seats=(Seat(),) * rules.players,
        units=((),) * rules.players,
        deck_size=rules.index.deck_size,
        spare_colours=rules.components.game.colours - rules.players,
    )
    return rules.reindex(state)


def need(fits: bool) -> None:
    """A forged log is refused as it is read, rather than when it is told or drawn."""
    if not fits:
        raise ValueError("the event does not fit")


def seated(state: State, seat: int, disease: Seat) -> State:
    return amend(state, seats=put(state.seats, seat, disease))


def unit_taken(rules: BlackDeath, state: State, seat: int, square: str) -> State:
    units = put(state.units, seat, without(state.units[seat], square))
    return amend(state, units=units, _free=state._free | rules.index.board.bit[square])


def forgotten(moved: FrozenMap[str, int], square: str) -> FrozenMap[str, int]:
    return moved.without(square) if square in moved else moved


def scored(state: State, event: e.UnitDied | e.UnitBurnt) -> tuple[Seat, ...]:
    disease = amend(state.seats[event.seat], body_count=event.body_count)
    return put(state.seats, event.seat, disease)
