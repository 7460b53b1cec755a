"""Epidemics, infections, outbreaks and patients."""

from __future__ import annotations

from collections import Counter

from plaguecore.engine import FrozenMap, including, interned, replace
from plaguecore.games.iberia import events as e
from plaguecore.games.iberia.components import Colour
from plaguecore.games.iberia.evolve.pieces import (
    EVOLVE,
    NOTHING,
    infection_deck_without,
    more_cubes,
    more_supply,
)
from plaguecore.games.iberia.state import Resolution, State


def _resolution(state: State) -> Resolution:
    assert state.resolution is not None
    return state.resolution


def _fewer_hits(state: State, city: str, count: int) -> Resolution:
    resolution = _resolution(state)
    return replace(resolution, hits=resolution.hits.add(city, -count))


@interned
def _threat(colour: Colour, city: str, count: int) -> Resolution:
    return Resolution(colour, city, FrozenMap({city: count}))


@EVOLVE.on(e.EpidemicBegan)
def _epidemic_began(state: State, event: e.EpidemicBegan) -> State:
    return replace(
        state,
        phase="epidemic",
        epidemics=event.number,
        infection_rate=event.rate,
        epidemics_due=state.epidemics_due - 1,
    )


@EVOLVE.on(e.DeckIntensified)
def _deck_intensified(state: State, event: e.DeckIntensified) -> State:
    return replace(
        state,
        phase="draw" if state.phase == "epidemic" and not state.epidemics_due else state.phase,
        infection_deck=(state.infection_discards, *state.infection_deck),
        infection_discards=(),
    )


@EVOLVE.on(e.InfectionsBegan)
def _infections_began(state: State, event: e.InfectionsBegan) -> State:
    return replace(state, phase="infect", infections_left=event.cards, good_season=False)


@EVOLVE.on(e.CityInfected)
def _city_infected(state: State, event: e.CityInfected) -> State:
    return replace(
        state,
        infection_deck=infection_deck_without(state, event.city, event.from_bottom),
        infections_left=state.infections_left - (state.phase == "infect"),
        infection_discards=including(state.infection_discards, event.city),
        cubes=more_cubes(state.cubes, event.city, event.colour, event.count),
        cube_supply=more_supply(state, event.colour, -event.count),
    )


@EVOLVE.on(e.CityThreatened)
def _city_threatened(state: State, event: e.CityThreatened) -> State:
    return replace(
        state,
        infection_deck=infection_deck_without(state, event.city, event.from_bottom),
        infections_left=state.infections_left - (state.phase == "infect"),
        resolution=_threat(event.colour, event.city, event.count),
    )


@EVOLVE.on(e.CubesPrevented)
def _cubes_prevented(state: State, event: e.CubesPrevented) -> State:
    return replace(state, resolution=_fewer_hits(state, event.city, event.count))


@EVOLVE.on(e.TokenSpent)
def _token_spent(state: State, event: e.TokenSpent) -> State:
    return replace(
        state,
        tokens=state.tokens.add(event.region, -1),
        token_supply=state.token_supply + 1,
        resolution=_fewer_hits(state, event.city, 1),
    )


@EVOLVE.on(e.CubesPlaced)
def _cubes_placed(state: State, event: e.CubesPlaced) -> State:
    return replace(
        state,
        cubes=more_cubes(state.cubes, event.city, event.colour, event.count),
        cube_supply=more_supply(state, event.colour, -event.count),
        resolution=_fewer_hits(state, event.city, event.count),
    )


@EVOLVE.on(e.CityOverflowed)
def _city_overflowed(state: State, event: e.CityOverflowed) -> State:
    city, now = event.city, state.resolution or Resolution(event.colour, None, NOTHING)
    hits = now.hits.without(city) if city in now.hits else now.hits
    now = replace(now, hits=hits, burst=(*now.burst, city), queue=(*now.queue, city))
    return replace(state, resolution=now)


@EVOLVE.on(e.OutbreakOccurred)
def _outbreak_occurred(state: State, event: e.OutbreakOccurred) -> State:
    now, hits = _resolution(state), FrozenMap(dict.fromkeys(event.targets, 1))
    now = replace(now, hits=hits, spilling=False, queue=now.queue[1:])
    return replace(state, outbreaks=event.number, resolution=now)


@EVOLVE.on(e.FeverSpilled)
def _fever_spilled(state: State, event: e.FeverSpilled) -> State:
    hits = FrozenMap(Counter(event.targets))
    return replace(state, resolution=replace(_resolution(state), hits=hits, spilling=True))


@EVOLVE.on(e.InfectionResolved)
def _infection_resolved(state: State, event: e.InfectionResolved) -> State:
    if event.card is None:
        return replace(state, resolution=None)
    discards = including(state.infection_discards, event.card)
    return replace(state, resolution=None, infection_discards=discards)


@EVOLVE.on(e.PatientsCalled)
def _patients_called(state: State, event: e.PatientsCalled) -> State:
    return replace(state, phase="patients", patients_due=event.colours)


@EVOLVE.on(e.PatientMoved)
def _patient_moved(state: State, event: e.PatientMoved) -> State:
    cubes = more_cubes(state.cubes, event.origin, event.colour, -1)
    return replace(
        state,
        cubes=more_cubes(cubes, event.to, event.colour, 1),
        patients_due=state.patients_due if event.fleeing else state.patients_due[1:],
    )


@EVOLVE.on(e.PatientLost)
def _patient_lost(state: State, event: e.PatientLost) -> State:
    return replace(
        state,
        cubes=more_cubes(state.cubes, event.origin, event.colour, -1),
        cube_supply=more_supply(state, event.colour, 1),
        patients_due=state.patients_due if event.fleeing else state.patients_due[1:],
    )


@EVOLVE.on(e.HospitalOverrun)
def _hospital_overrun(state: State, event: e.HospitalOverrun) -> State:
    return replace(state, resolution=replace(_resolution(state), fleeing=True))


@EVOLVE.on(e.OverrunEnded)
def _overrun_ended(state: State, event: e.OverrunEnded) -> State:
    now = _resolution(state)
    now = replace(now, fleeing=False, queue=now.queue[1:])
    return replace(state, outbreaks=event.number, resolution=now)
