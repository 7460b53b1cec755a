"""What must hold after every step."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import chain
from typing import TYPE_CHECKING

from plaguecore.games.iberia.components import EPIDEMIC
from plaguecore.games.iberia.state import State

if TYPE_CHECKING:
    from plaguecore.games.iberia.rules import Iberia


def broken(rules: Iberia, state: State) -> Iterator[str]:
    """A sentence for each invariant that the state breaks."""
    yield from _cubes(rules, state)
    yield from _pieces(rules, state)
    yield from _cards(rules, state)
    yield from _tracks(rules, state)


def _cubes(rules: Iberia, state: State) -> Iterator[str]:
    total = dict(state.cube_supply.items())
    if min(total.values()) < 0:
        yield "a supply of cubes is below zero"
    for city, cubes in state.cubes.items():
        for colour, count in cubes.items():
            total[colour] += count
            if not 0 < count <= rules.index.most_cubes and not _is_overrun(
                rules, state, city, count
            ):
                yield f"{city} holds {count} {colour} cubes"
    for colour in rules.index.colours:
        if total[colour] != rules.components.pieces.cubes_per_colour:
            yield f"there are {total[colour]} {colour} cubes"


def _is_overrun(rules: Iberia, state: State, city: str, count: int) -> bool:
    queued = state.resolution is not None and city in state.resolution.queue
    at_hospital = rules.options.influx and city in state.hospitals.values()
    return queued and at_hospital and count == rules.components.influx.overrun_at


def _pieces(rules: Iberia, state: State) -> Iterator[str]:
    index, start = rules.index, rules.initial()
    railroads = len(state.railroads) + state.railroad_supply
    if railroads != start.railroad_supply or state.railroad_supply < 0:
        yield "a railroad was lost or gained"
    if not state.railroads.issubset(index.solid):
        yield "a railroad lies on no solid line"
    if _tokens(state) != _tokens(start) or min((state.token_supply, *state.tokens.values())) < 0:
        yield "a purification token was lost or gained"
    if any(index.colour.get(city) != colour for colour, city in state.hospitals.items()):
        yield "a hospital stands in a city of another colour"
    if len(set(state.roles)) != rules.players:
        yield "the seats do not have one role each"
    nurse = state.pawns[state.roles.index("nurse")] if "nurse" in state.roles else None
    if state.prevention:
        if nurse not in index.regions[state.prevention]:
            yield "the prevention token is not beside the Nurse"
    elif nurse and state.turn and not state.question and not state.mobilizing:
        yield "the prevention token is off the board"


def _tokens(state: State) -> int:
    return state.token_supply + sum(state.tokens.values()) + sum(state.hospital_tokens.values())


def _cards(rules: Iberia, state: State) -> Iterator[str]:
    deck, start, cities = state.deck, rules.initial().deck, rules.index.cities
    cards = [*deck.cities, *deck.events, *state.discards, *chain(*state.hands)]
    cards += [card for card in (*deck.known, state.playing) if card and card != EPIDEMIC]
    if len(cards) != len(rules.index.player_cards) or rules.index.player_cards != set(cards):
        yield "a Player card is not in exactly one place"
    if len(start.events) - len(deck.events) + deck.event_slots != start.event_slots:
        yield "the game does not have its number of Event cards"
    if state.turn:
        if sum([pile.cards for pile in deck.piles]) != len(deck.cities) + deck.event_slots:
            yield "the piles do not hold the unseen cards"
        to_come = sum([pile.epidemic for pile in deck.piles]) + deck.known.count(EPIDEMIC)
        if to_come + state.epidemics_due + state.epidemics != rules.options.epidemics:
            yield "an Epidemic card was lost or gained"
    cards = [*chain(*state.infection_deck), *state.infection_discards]
    if state.resolution and state.resolution.card:
        cards.append(state.resolution.card)
    if len(cards) != len(cities) or cities.keys() != set(cards):
        yield "an Infection card is not in exactly one place"
    infecting = state.phase == "infect" and state.resolution
    if infecting and max(map(len, state.hands)) > rules.index.hand_limit:
        yield "cities are infected while a hand is over the limit"


def _tracks(rules: Iberia, state: State) -> Iterator[str]:
    tracks = rules.components.tracks
    if tracks.infection_rate[state.epidemics : state.epidemics + 1] != (state.infection_rate,):
        yield "the infection rate is not the one under its marker"
    if (state.outbreaks >= tracks.outbreaks_to_lose) != (state.ending == "outbreaks"):
        yield "the outbreaks and the ending disagree"
    if (len(state.researched) == len(rules.index.colours)) != (state.ending == "all_researched"):
        yield "the research and the ending disagree"
    if state.actions_left < 0:
        yield "more actions were spent than the turn had"
