"""The moves of cards and cubes that several events share."""

from __future__ import annotations

import functools
from typing import Any

from plaguecore.games.iberia.components import EPIDEMIC, EVENT_CARDS, Colour
from plaguecore.games.iberia.events import Event
from plaguecore.games.iberia.state import Pile, PlayerDeck, State
from plaguecore.kit import FrozenMap, Handlers, amend, including, without

Cubes = FrozenMap[str, FrozenMap[Colour, int]]

EVOLVE = Handlers(Event)
"""For each event, a function of `(rules, state, event)` that gives the next state."""

NOTHING: FrozenMap[Any, int] = FrozenMap()
_pile = functools.lru_cache(1 << 10)(Pile)


def hands_with(state: State, seat: int, card: str) -> tuple[tuple[str, ...], ...]:
    hands = list(state.hands)
    hands[seat] = including(hands[seat], card)
    return tuple(hands)


def hands_without(state: State, seat: int, card: str) -> tuple[tuple[str, ...], ...]:
    hands = list(state.hands)
    hands[seat] = without(hands[seat], card)
    return tuple(hands)


def more_cubes(cubes: Cubes, city: str, colour: Colour, count: int) -> Cubes:
    here = cubes.get(city)
    here = _added(colour, count) if here is None else _added(colour, count, *here.items())
    return cubes.set(city, here) if count > 0 or here else cubes.without(city)


@functools.lru_cache(1 << 10)
def _added(colour: Colour, count: int, *held: tuple[Colour, int]) -> FrozenMap[Colour, int]:
    """A city's cubes. There are few ways to have some, so all positions share them."""
    return FrozenMap(held).add(colour, count)


def more_supply(state: State, colour: Colour, count: int) -> FrozenMap[Colour, int]:
    return state.cube_supply.set(colour, state.cube_supply[colour] + count)


def turned_up(deck: PlayerDeck, card: str) -> PlayerDeck:
    """The deck without its topmost unknown card, which turned out to be this one."""
    piles = deck.piles
    if piles:
        top = piles[0]
        top = _pile(top.cards, False) if card == EPIDEMIC else _pile(top.cards - 1, top.epidemic)
        piles = (top, *piles[1:]) if top.cards or top.epidemic else piles[1:]
    if card == EPIDEMIC:
        return amend(deck, piles=piles)
    if card in EVENT_CARDS:
        events = without(deck.events, card)
        return amend(deck, piles=piles, events=events, event_slots=deck.event_slots - 1)
    return amend(deck, piles=piles, cities=without(deck.cities, card))


def infection_deck_without(
    state: State, city: str, from_bottom: bool
) -> tuple[tuple[str, ...], ...]:
    layers = state.infection_deck
    if from_bottom:
        left = without(layers[-1], city)
        return (*layers[:-1], left) if left else layers[:-1]
    left = without(layers[0], city)
    return (left, *layers[1:]) if left else layers[1:]
