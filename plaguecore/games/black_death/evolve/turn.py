"""The setup, turns and phases, and the game's end."""

from __future__ import annotations

from typing import TYPE_CHECKING

from plaguecore.games.black_death import events as e
from plaguecore.games.black_death.evolve.pieces import EVOLVE, need, seated
from plaguecore.games.black_death.state import NOT_MOVED, State
from plaguecore.kit import amend, put, without

if TYPE_CHECKING:
    from plaguecore.games.black_death.rules import BlackDeath


@EVOLVE.on(e.DraftOrdered)
def _draft_ordered(rules: BlackDeath, state: State, event: e.DraftOrdered) -> State:
    need(rules.index.is_order(event.order))
    return amend(state, order=event.order)


@EVOLVE.on(e.DesignBegan)
def _design_began(rules: BlackDeath, state: State, event: e.DesignBegan) -> State:
    return amend(state, active=event.seat, phase="marker" if event.picks_marker else "design")


@EVOLVE.on(e.MarkerPicked)
def _marker_picked(rules: BlackDeath, state: State, event: e.MarkerPicked) -> State:
    disease = amend(state.seats[event.seat], marker=rules.index.markers[event.marker].id)
    return amend(seated(state, event.seat, disease), phase="design")


@EVOLVE.on(e.DiseaseDesigned, e.DiseaseMutated)
def _rated(rules: BlackDeath, state: State, event: e.DiseaseDesigned | e.DiseaseMutated) -> State:
    disease = amend(state.seats[event.seat], virulence=event.virulence, mortality=event.mortality)
    return rules.index.reckoned(seated(state, event.seat, disease))


@EVOLVE.on(e.TurnBegan)
def _turn_began(rules: BlackDeath, state: State, event: e.TurnBegan) -> State:
    need(rules.index.is_order(event.order))
    return amend(state, turn=event.turn, order=event.order, next_order=())


@EVOLVE.on(e.PhaseBegan)
def _phase_began(rules: BlackDeath, state: State, event: e.PhaseBegan) -> State:
    disease = state.seats[event.seat]
    if disease.resting:
        state = seated(state, event.seat, amend(disease, resting=False))
    return amend(state, active=event.seat, phase="window")


@EVOLVE.on(e.PhaseEnded)
def _phase_ended(rules: BlackDeath, state: State, event: e.PhaseEnded) -> State:
    disease = state.seats[event.seat]
    if disease.fresh:
        state = seated(state, event.seat, amend(disease, fresh=False))
    return amend(
        state,
        dice=(),
        move_points=0,
        moved=NOT_MOVED,
        duties=(),
        remover=None,
        skull=False,
        vacated=(),
    )


@EVOLVE.on(e.WindowOpened)
def _window_opened(rules: BlackDeath, state: State, event: e.WindowOpened) -> State:
    need(rules.index.seats.issuperset(event.waiting))
    return amend(state, waiting=event.waiting)


@EVOLVE.on(e.Passed)
def _passed(rules: BlackDeath, state: State, event: e.Passed) -> State:
    if event.resting:
        state = seated(state, event.seat, amend(state.seats[event.seat], resting=True))
    return amend(state, waiting=without(state.waiting, event.seat))


@EVOLVE.on(e.DroppedOut)
def _dropped_out(rules: BlackDeath, state: State, event: e.DroppedOut) -> State:
    seat = event.seat
    need(len(event.squares) <= len(state.units[seat]))
    disease = amend(state.seats[seat], body_count=0, fresh=True, drop_outs=event.drop_outs)
    state = amend(seated(state, seat, disease), units=put(state.units, seat, ()))
    if event.abandoned:
        abandoned = tuple(sorted(state.abandoned + event.squares))
        state = amend(state, abandoned=abandoned, spare_colours=state.spare_colours - 1)
    return rules.reindex(state)


@EVOLVE.on(e.GameEnded)
def _game_ended(rules: BlackDeath, state: State, event: e.GameEnded) -> State:
    return amend(state, phase="over", ending=event.reason, waiting=())
