"""Hospitals, and the Influx of Patients challenge. An overrun takes its course in `infection`."""

from __future__ import annotations

from typing import TYPE_CHECKING

from plaguecore.games.iberia import commands
from plaguecore.games.iberia.components import Colour, distances
from plaguecore.games.iberia.rules.dispatch import QUESTIONS, Commands, Draft, ask, c, e
from plaguecore.games.iberia.state import State, questions as q

if TYPE_CHECKING:
    from plaguecore.games.iberia.rules import Iberia


def open_hospital(rules: Iberia, draft: Draft, seat: int, city: str) -> None:
    """Builds or moves a hospital. With Influx it clears its city and frees its tokens (IB-16)."""
    state, colour = draft.state, rules.index.colour[city]
    draft.emit(e.HospitalBuilt(seat, city, colour, state.hospitals.get(colour)))
    if tokens := state.hospital_tokens.get(colour):
        draft.emit(e.TokensReleased(colour, tokens))
    if rules.options.influx and (cubes := state.cubes_in(city, colour)):
        draft.emit(e.CubesRemoved(seat, city, colour, cubes))


def can_be_overrun(rules: Iberia, state: State, city: str) -> bool:
    """Any colour can overrun any hospital (IB-20)."""
    return rules.options.influx and city in state.hospitals.values()


def call_patients(rules: Iberia, draft: Draft) -> None:
    """Each hospital calls one patient, in colour order (IB-17)."""
    state = draft.state
    built = (colour for colour in rules.index.colours if colour in state.hospitals)
    draft.emit(e.PatientsCalled(tuple(it for it in built if _closest(rules, state, it))))


def _closest(rules: Iberia, state: State, colour: Colour) -> list[str]:
    """The cities with the nearest patients, in lines: railroads do not count here."""
    lines = rules.index.distance[state.hospitals[colour]]
    patients = [city for city, cubes in state.cubes.items() if colour in cubes and lines[city] > 0]
    fewest = min((lines[city] for city in patients), default=0)
    return sorted(city for city in patients if lines[city] == fewest)


@QUESTIONS.offer(q.WhichPatient)
def _patients(rules: Iberia, state: State, asked: q.WhichPatient) -> Commands:
    """First which of the closest patients moves, and then by which of the fastest ways."""
    if asked.city is None:
        return tuple(map(c.ChooseCity, _closest(rules, state, asked.colour)))
    steps = rules.index.steps(state.railroads)  # a whole train ride is one step (IB-18)
    away = distances(state.hospitals[asked.colour], steps)
    return tuple(c.MovePatient(to) for to in steps[asked.city] if away[to] < away[asked.city])


@QUESTIONS.answer(q.WhichPatient, c.ChooseCity, c.MovePatient)
def _move_patient(
    rules: Iberia, draft: Draft, asked: q.WhichPatient, command: c.ChooseCity | c.MovePatient
) -> None:
    if isinstance(command, commands.ChooseCity):
        ask(rules, draft, q.WhichPatient(asked.seat, asked.colour, command.city))
    else:
        assert asked.city is not None
        _patient_arrives(rules, draft, asked.city, command.to, asked.colour, fleeing=False)


def _patient_arrives(
    rules: Iberia, draft: Draft, origin: str, to: str, colour: Colour, fleeing: bool
) -> None:
    """No token stops a moving cube, and a full city overflows (IB-19).

    Only a hospital's city takes the fourth cube. From any other, it returns to the supply.
    """
    full = draft.state.cubes_in(to, colour) >= rules.index.most_cubes
    if full and not can_be_overrun(rules, draft.state, to):
        draft.emit(e.PatientLost(origin, to, colour, fleeing))
    else:
        draft.emit(e.PatientMoved(origin, to, colour, fleeing))
    if full:
        draft.emit(e.CityOverflowed(to, colour))


def flee(rules: Iberia, draft: Draft, city: str, colour: Colour) -> None:
    """One patient leaves an overrun hospital, for the supply if there is no refuge (IB-21)."""
    question = q.WhichRefuge(draft.state.active, colour, city)
    if _refuges(rules, draft.state, question):
        ask(rules, draft, question)
    else:
        draft.emit(e.PatientLost(city, None, colour, True))


@QUESTIONS.offer(q.WhichRefuge)
def _refuges(rules: Iberia, state: State, asked: q.WhichRefuge) -> Commands:
    assert state.resolution is not None
    burst = state.resolution.burst  # these take no patient (IB-21)
    return tuple(c.MovePatient(to) for to in rules.index.neighbours[asked.city] if to not in burst)


@QUESTIONS.answer(q.WhichRefuge, c.MovePatient)
def _take_refuge(rules: Iberia, draft: Draft, asked: q.WhichRefuge, command: c.MovePatient) -> None:
    _patient_arrives(rules, draft, asked.city, command.to, asked.colour, fleeing=True)
