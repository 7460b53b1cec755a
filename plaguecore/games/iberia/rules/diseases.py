"""The Historical Diseases challenge: one function for each disease."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING

from plaguecore.games.iberia.components import Colour, Disease
from plaguecore.games.iberia.rules.dispatch import Draft, e
from plaguecore.games.iberia.state import State

if TYPE_CHECKING:
    from plaguecore.games.iberia.rules import Iberia


def _rages(rules: Iberia, state: State, disease: Disease, colour: Colour) -> bool:
    return disease in state.diseases and rules.components.diseases[disease].colour == colour


def infection_cubes(rules: Iberia, state: State, city: str, colour: Colour) -> int:
    """The cubes that a card of the infection step brings: Malaria doubles the first (IB-22)."""
    if _rages(rules, state, "malaria", colour) and not state.cubes_in(city, colour):
        return rules.components.diseases["malaria"].first_infection_cubes
    return 1


def treat_cost(rules: Iberia, state: State, city: str, colour: Colour) -> int:
    """The actions that treating takes: more with Typhus, except for the last cube (IB-23)."""
    if _rages(rules, state, "typhus", colour) and state.cubes_in(city, colour) > 1:
        return rules.components.diseases["typhus"].treat_cost
    return 1


def outbreak_reach(rules: Iberia, state: State, city: str, colour: Colour) -> Iterable[str]:
    """The neighbours, and with Cholera the clean cities two lines away (IB-24)."""
    near = rules.index.neighbours[city]
    if _rages(rules, state, "cholera", colour):
        return sorted([*near, *(it for it in rules.index.two_away[city] if it not in state.cubes)])
    return near


def spills(rules: Iberia, state: State, colour: Colour) -> bool:
    return _rages(rules, state, "yellow_fever", colour)


def spill(rules: Iberia, draft: Draft, gained: list[str]) -> None:
    """With Yellow Fever, each port that gained cubes threatens the ports beside it (IB-25)."""
    index, now = rules.index, draft.state.resolution
    assert now is not None
    routes = [
        (port, other)
        for port in gained
        for other in index.neighbours[port]
        if index.cities[port].port and index.cities[other].port and other not in now.burst
    ]
    if routes:
        ports, targets = zip(*routes, strict=True)
        draft.emit(e.FeverSpilled(tuple(sorted(set(ports))), tuple(sorted(targets))))
