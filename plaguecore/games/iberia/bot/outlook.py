"""What cards, cubes and railroads are worth to the team, in whole points.

An action is worth about 100. The numbers were found by trial, in four-player games.
"""

from __future__ import annotations

from functools import cached_property

from plaguecore.games.iberia.bot.travel import Journeys, journeys, traffic
from plaguecore.games.iberia.components import Colour
from plaguecore.games.iberia.index import line
from plaguecore.games.iberia.rules import Iberia
from plaguecore.games.iberia.state import State

RESEARCH = 2500
SET = (0, 250, 650, 1150, 1750, 2600, 2640)  # by its size, in the hand that collects its colour
_HOSPITAL = (300, 300, 400, 550, 700, 1500)  # by the size of the largest set of its colour
_STRAY = 16  # a card of a colour that another hand collects
_WANTED = 100  # the same, shared among the cards that the collector still lacks
_BURNT = 600  # a card of an unresearched colour that is gone for good
_CUBE = (145, 45, 9)  # by the room left in its city
_SCARCE = 18  # for each cube that its supply is short of nine
_RAILROAD = 220
_COLD, _DISCARDED, _DUE = 55, 140, 240  # per cent of a cube's worth, by where its city's card is


class Outlook:
    """One position, as the bot weighs it."""

    def __init__(self, rules: Iberia, state: State) -> None:
        self.rules, self.state, self.index = rules, state, rules.index
        self.needed = rules.components.actions.research_cards
        self.sets = {
            it: [0] * rules.players for it in rules.index.colours if it not in state.researched
        }
        self.wanted: dict[str, Colour] = {}
        colours = self.index.colour
        for seat, hand in enumerate(state.hands):
            for card in hand:
                if card in colours and (colour := colours[card]) in self.sets:
                    self.sets[colour][seat] += 1
                    self.wanted[card] = colour
        self._cubes: dict[tuple[str, Colour], list[int]] = {}

    # Cards

    @cached_property
    def collectors(self) -> dict[Colour, int]:
        """Who gathers each colour: the largest sets first, and if possible one to a hand."""
        collectors: dict[Colour, int] = {}
        players, active = self.rules.players, self.state.active
        turns = self.state.deck.size // self.rules.components.turn.cards_drawn
        busy = [100 * ((seat - active) % players > turns) for seat in range(players)]  # too late
        for _, colour in sorted([(-max(held), colour) for colour, held in self.sets.items()]):
            fit = [2 * cards - load for cards, load in zip(self.sets[colour], busy, strict=True)]
            seat = collectors[colour] = fit.index(max(fit))
            busy[seat] += 3
        return collectors

    def set_worth(self, seat: int, colour: Colour, cards: int) -> int:
        """What so many cards of an unresearched colour are worth in a seat's hand."""
        collector = self.collectors[colour]
        if cards <= 0:
            return 0
        if seat == collector:
            return SET[max(1, min(cards + 5 - self.needed, len(SET) - 1))]
        missing = self.needed - self.sets[colour][collector]
        return _STRAY * cards * (cards + 1) // 2 + (_WANTED // missing if missing > 0 else 0)

    def loss(self, seat: int, card: str) -> int:
        """What it costs to part with a card."""
        return self._step(seat, card, 0)

    def gain(self, seat: int, card: str) -> int:
        """What it is worth to get a card."""
        return self._step(seat, card, 1)

    def _step(self, seat: int, card: str, more: int) -> int:
        colour = self.index.colour.get(card)
        if colour is None or colour not in self.sets:
            return 0 if colour else 2 * _STRAY
        cards = self.sets[colour][seat] + more
        return self.set_worth(seat, colour, cards) - self.set_worth(seat, colour, cards - 1)

    def transfer(self, giver: int, receiver: int, card: str) -> int:
        return self.gain(receiver, card) - self.loss(giver, card)

    def price(self, seat: int, card: str) -> int:
        """What it costs to pay a card, which no other hand can then use."""
        crowded = len(self.state.hands[seat]) >= self.rules.index.hand_limit - 1
        return self.loss(seat, card) + _BURNT * (card in self.wanted and not crowded)

    def fare(self, seat: int, port: str) -> int:
        cards = self.index.cards_of(self.state.hands[seat], [self.index.colour[port]])
        return min([self.price(seat, card) for card in cards])

    def hospital(self, seat: int | None, city: str) -> int:
        """What a hospital here is worth, built with this seat's card or else by an event."""
        colour = self.index.colour[city]
        if colour not in self.sets:
            return -1
        held, old = self.sets[colour], self.state.hospitals.get(colour)
        if old is None:
            cost = 0 if seat is None else self.loss(seat, city)
            return _HOSPITAL[max(0, min(max(held) + 5 - self.needed, len(_HOSPITAL) - 1))] - cost
        spare = seat is not None and held[seat] > self.needed and old != city
        return RESEARCH // 2 if spare else -1

    # Cubes

    @cached_property
    def _alarm(self) -> int:
        """How much cubes matter, in per cent: the cards to last through, for each outbreak left."""
        spare = max(1, self.rules.components.tracks.outbreaks_to_lose - self.state.outbreaks)
        return min(250, 22 + 42 * self.state.deck.size // spare)

    @cached_property
    def _heat(self) -> dict[str, int]:
        """How soon cities' cards will come up. Those deep in the Infection deck are left out."""
        state, wait = self.state, 0
        for pile in state.deck.piles:
            wait += pile.cards // 2 if pile.epidemic else pile.cards
            if pile.epidemic:
                break
        else:
            wait = 100
        heat = dict.fromkeys(state.infection_discards, _COLD + _DISCARDED * 6 // (6 + wait))
        depth = 12
        for layer in state.infection_deck[:-1]:
            heat |= dict.fromkeys(layer, _COLD + _DUE * 12 // (depth + len(layer) // 2))
            depth += len(layer)
        return heat

    def cubes(self, city: str, colour: Colour) -> list[int]:
        """What it is worth to remove each of a city's cubes of a colour, one after another."""
        if (worths := self._cubes.get((city, colour))) is None:
            state, regions = self.state, self.index.regions_of[city]
            exposed = colour == self.index.colour[city] and state.prevention not in regions
            heat = self._heat.get(city, _COLD) if exposed else _COLD
            heat *= self._alarm * (5 if state.tokens.keys().isdisjoint(regions) else 3)
            scarce = _SCARCE * max(0, 9 - state.cube_supply[colour])
            most = self.rules.index.most_cubes
            worths = self._cubes[city, colour] = [
                _CUBE[2 if room > 2 else max(0, room)] * heat // 50_000 + scarce
                for room in range(most - state.cubes[city][colour], most)
            ]
        return worths

    def danger(self, city: str) -> int:
        """What it is worth to take the worst cube out of a city."""
        cubes = self.state.cubes.get(city)
        return 0 if cubes is None else max([self.cubes(city, colour)[0] for colour in cubes])

    def shelter(self, region: str) -> int:
        """What a purification token or the prevention token is worth in a region."""
        dangers = [self.danger(city) for city in self.index.regions[region]]
        return (max(dangers) + sum(dangers)) // (3 + 2 * self.state.tokens.get(region, 0))

    # Travel

    def journeys(self, seat: int) -> Journeys:
        return journeys(self.index, self.state.railroads, self.state.roles[seat] == "sailor")

    def railroad(self, a: str, b: str) -> int:
        """What a railroad is worth: most on a busy line that joins others, and early on."""
        railroads, index = self.state.railroads, self.index
        joins = sum([not railroads.isdisjoint(index.solid_at[city]) for city in (a, b)])
        if joins == 2 and b in index.rail_network(railroads, a):
            return 0
        use = (20 + traffic(index)[line(a, b)]) * (100 + 120 * joins)
        return use * _RAILROAD * self.state.deck.size // 500_000
