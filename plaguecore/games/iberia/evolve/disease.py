"""Epidemics, infections, outbreaks and patients."""

from __future__ import annotations

from collections import Counter
from typing import TYPE_CHECKING

from plaguecore.games.iberia import events as e
from plaguecore.games.iberia.evolve.pieces import (
    EVOLVE,
    NOTHING,
    infection_deck_without,
    more_cubes,
    more_supply,
)
from plaguecore.games.iberia.state import Resolution, State
from plaguecore.kit import FrozenMap, amend, including

if TYPE_CHECKING:
    from plaguecore.games.iberia.rules import Iberia


def _resolution(state: State) -> Resolution:
    assert state.resolution is not None
    return state.resolution


def _fewer_hits(state: State, city: str, count: int) -> Resolution:
    resolution = _resolution(state)
    return amend(resolution, hits=resolution.hits.add(city, -count))


@EVOLVE.on(e.EpidemicBegan)
def _epidemic_began(rules: Iberia, state: State, event: e.EpidemicBegan) -> State:
    return amend(
        state,
        phase="epidemic",
        epidemics=event.number,
        infection_rate=event.rate,
        epidemics_due=state.epidemics_due - 1,
    )


@EVOLVE.on(e.DeckIntensified)
def _deck_intensified(rules: Iberia, state: State, event: e.DeckIntensified) -> State:
    return amend(
        state,
        phase="draw" if state.phase == "epidemic" and not state.epidemics_due else state.phase,
        infection_deck=(state.infection_discards, *state.infection_deck),
        infection_discards=(),
    )


@EVOLVE.on(e.InfectionsBegan)
def _infections_began(rules: Iberia, state: State, event: e.InfectionsBegan) -> State:
    return amend(state, phase="infect", infections_left=event.cards, good_season=False)


@EVOLVE.on(e.CityInfected)
def _city_infected(rules: Iberia, state: State, event: e.CityInfected) -> State:
    return amend(
        state,
        infection_deck=infection_deck_without(state, event.city, event.from_bottom),
        infections_left=state.infections_left - (state.phase == "infect"),
        infection_discards=including(state.infection_discards, event.city),
        cubes=more_cubes(state.cubes, event.city, event.colour, event.count),
        cube_supply=more_supply(state, event.colour, -event.count),
    )


@EVOLVE.on(e.CityThreatened)
def _city_threatened(rules: Iberia, state: State, event: e.CityThreatened) -> State:
    return amend(
        state,
        infection_deck=infection_deck_without(state, event.city, event.from_bottom),
        infections_left=state.infections_left - (state.phase == "infect"),
        resolution=Resolution(event.colour, event.city, FrozenMap({event.city: event.count})),
    )


@EVOLVE.on(e.CubesPrevented)
def _cubes_prevented(rules: Iberia, state: State, event: e.CubesPrevented) -> State:
    return amend(state, resolution=_fewer_hits(state, event.city, event.count))


@EVOLVE.on(e.TokenSpent)
def _token_spent(rules: Iberia, state: State, event: e.TokenSpent) -> State:
    return amend(
        state,
        tokens=state.tokens.add(event.region, -1),
        token_supply=state.token_supply + 1,
        resolution=_fewer_hits(state, event.city, 1),
    )


@EVOLVE.on(e.CubesPlaced)
def _cubes_placed(rules: Iberia, state: State, event: e.CubesPlaced) -> State:
    return amend(
        state,
        cubes=more_cubes(state.cubes, event.city, event.colour, event.count),
        cube_supply=more_supply(state, event.colour, -event.count),
        resolution=_fewer_hits(state, event.city, event.count),
    )


@EVOLVE.on(e.CityOverflowed)
def _city_overflowed(rules: Iberia, state: State, event: e.CityOverflowed) -> State:
    city, now = event.city, state.resolution or Resolution(event.colour, None, NOTHING)
    hits = now.hits.without(city) if city in now.hits else now.hits
    now = amend(now, hits=hits, burst=(*now.burst, city), queue=(*now.queue, city))
    return amend(state, resolution=now)


@EVOLVE.on(e.OutbreakOccurred)
def _outbreak_occurred(rules: Iberia, state: State, event: e.OutbreakOccurred) -> State:
    now, hits = _resolution(state), FrozenMap(dict.fromkeys(event.targets, 1))
    now = amend(now, hits=hits, spilling=False, queue=now.queue[1:])
    return amend(state, outbreaks=event.number, resolution=now)


@EVOLVE.on(e.FeverSpilled)
def _fever_spilled(rules: Iberia, state: State, event: e.FeverSpilled) -> State:
    hits = FrozenMap(Counter(event.targets))
    return amend(state, resolution=amend(_resolution(state), hits=hits, spilling=True))


@EVOLVE.on(e.InfectionResolved)
def _infection_resolved(rules: Iberia, state: State, event: e.InfectionResolved) -> State:
    if event.card is None:
        return amend(state, resolution=None)
    discards = including(state.infection_discards, event.card)
    return amend(state, resolution=None, infection_discards=discards)


@EVOLVE.on(e.PatientsCalled)
def _patients_called(rules: Iberia, state: State, event: e.PatientsCalled) -> State:
    return amend(state, phase="patients", patients_due=event.colours)


@EVOLVE.on(e.PatientMoved)
def _patient_moved(rules: Iberia, state: State, event: e.PatientMoved) -> State:
    cubes = more_cubes(state.cubes, event.origin, event.colour, -1)
    return amend(
        state,
        cubes=more_cubes(cubes, event.to, event.colour, 1),
        patients_due=state.patients_due if event.fleeing else state.patients_due[1:],
    )


@EVOLVE.on(e.PatientLost)
def _patient_lost(rules: Iberia, state: State, event: e.PatientLost) -> State:
    return amend(
        state,
        cubes=more_cubes(state.cubes, event.origin, event.colour, -1),
        cube_supply=more_supply(state, event.colour, 1),
        patients_due=state.patients_due if event.fleeing else state.patients_due[1:],
    )


@EVOLVE.on(e.HospitalOverrun)
def _hospital_overrun(rules: Iberia, state: State, event: e.HospitalOverrun) -> State:
    return amend(state, resolution=amend(_resolution(state), fleeing=True))


@EVOLVE.on(e.OverrunEnded)
def _overrun_ended(rules: Iberia, state: State, event: e.OverrunEnded) -> State:
    now = _resolution(state)
    now = amend(now, fleeing=False, queue=now.queue[1:])
    return amend(state, outbreaks=event.number, resolution=now)
