"""What cards, cubes and places are worth to the team, in whole points. A cube is about 10."""

from __future__ import annotations

from itertools import chain

from plaguecore.games.iberia.bot.travel import Journeys, journeys, traffic
from plaguecore.games.iberia.components import Colour
from plaguecore.games.iberia.rules import Iberia
from plaguecore.games.iberia.state import State
from plaguecore.games.iberia.tables import line

RESEARCH = 1500
HOSPITAL = (150, 200, 250, 350, 600, 1000)  # by the most cards of its colour in one hand
SET = (0, 120, 340, 620, 960, 1400, 1430)  # in the hand that collects its colour
BURN = 120  # a card of an unresearched colour that is gone for good
STRAY = 25  # a card that another hand collects
HEAT = (45, 85, 130)  # per cent: a city's card is far down, discarded, or due soon
SCARCE = 8
ALARM = (30, 11)
TOKEN = 3
MEET = (75, 45, 10)
FAR = 35
PACE = 70
FARE = 10
RAIL = 60
JOIN = 100
TRAFFIC = 15
PURIFY = 90
LOAD = 30
CUBES = (110, 45, 18)  # by the room left in the city
PATIENCE = (100, 72, 52, 37, 27, 20, 15, 11, 8, 6, 4, 3)  # per cent left after so many actions


def later(worth: int, actions: int) -> int:
    """What a gain is worth if it takes some actions to get there."""
    return worth * (PATIENCE[actions] if actions < len(PATIENCE) else 2) // 100


class Outlook:
    """One position, as the bot weighs it."""

    def __init__(self, rules: Iberia, state: State) -> None:
        self.rules, self.state, self.board = rules, state, rules.board
        self.needed = rules.components.actions.research_cards
        self.sets = {it: [0] * rules.players for it in rules.colours if it not in state.researched}
        self.wanted: dict[str, Colour] = {}
        spare = max(1, rules.components.tracks.outbreaks_to_lose - state.outbreaks)
        self._alarm = min(250, ALARM[0] + ALARM[1] * state.deck.size // spare)
        self._due = set(chain(*state.infection_deck[:-1]))
        self._sheltered = self.board.regions[state.prevention] if state.prevention else ()
        colours = self.board.colour
        for seat, hand in enumerate(state.hands):
            for card in hand:
                if card in colours and (colour := colours[card]) in self.sets:
                    self.sets[colour][seat] += 1
                    self.wanted[card] = colour
        self.collectors = self._collectors()

    def _collectors(self) -> dict[Colour, int]:
        """Who gathers each colour: the largest sets first, and if possible one to a hand."""
        collectors: dict[Colour, int] = {}
        players, active = self.rules.players, self.state.active
        turns = self.state.deck.size // self.rules.components.turn.cards_drawn
        busy = [1000 * ((seat - active) % players > turns) for seat in range(players)]  # too late
        for _, colour in sorted([(-max(held), colour) for colour, held in self.sets.items()]):
            fit = [20 * cards - load for cards, load in zip(self.sets[colour], busy, strict=True)]
            seat = collectors[colour] = fit.index(max(fit))
            busy[seat] += LOAD
        return collectors

    def set_worth(self, seat: int, colour: Colour, cards: int) -> int:
        """What so many cards of an unresearched colour are worth in a seat's hand."""
        if cards and self.collectors[colour] == seat:
            return SET[max(1, min(cards + 5 - self.needed, len(SET) - 1))]
        return STRAY * cards * (cards + 1) // 2

    def loss(self, seat: int, card: str) -> int:
        """What it costs to part with a card."""
        return self._step(seat, card, 0)

    def gain(self, seat: int, card: str) -> int:
        """What it is worth to get a card."""
        return self._step(seat, card, 1)

    def _step(self, seat: int, card: str, more: int) -> int:
        colour = self.board.colour.get(card)
        if colour is None or colour not in self.sets:
            return 0 if colour else 2 * STRAY
        cards = self.sets[colour][seat] + more
        return self.set_worth(seat, colour, cards) - self.set_worth(seat, colour, cards - 1)

    def price(self, seat: int, card: str) -> int:
        """What it costs to pay a card, which no other hand can then use."""
        crowded = len(self.state.hands[seat]) >= self.rules.hand_limit - 1
        return self.loss(seat, card) + BURN * (card in self.wanted and not crowded)

    def transfer(self, giver: int, receiver: int, card: str) -> int:
        return self.gain(receiver, card) - self.loss(giver, card)

    def cheapest(self, seat: int, colours: int) -> int:
        """The least that a seat loses by paying a City card of these colours."""
        cards = (card for card in self.state.hands[seat] if self.board.bits[card] & colours)
        return min([self.price(seat, card) for card in cards], default=0)

    def hospital(self, seat: int | None, city: str) -> int:
        """What a hospital here is worth, built with this seat's card or else by an event."""
        colour = self.board.colour[city]
        if colour not in self.sets:
            return -1
        held, old = self.sets[colour], self.state.hospitals.get(colour)
        cost = 0 if seat is None else self.loss(seat, city)
        if old is None:
            return HOSPITAL[max(0, min(max(held) + 5 - self.needed, len(HOSPITAL) - 1))] - cost
        spare = seat is not None and held[seat] > self.needed and old != city
        return RESEARCH * 3 // 4 if spare else -1

    def danger(self, city: str) -> int:
        """What it is worth to take the worst cube out of a city."""
        cubes = self.state.cubes.get(city)
        return 0 if cubes is None else max([self.cube(city, colour) for colour in cubes])

    def cube(self, city: str, colour: Colour, after: int = 0) -> int:
        """What it is worth to remove a cube, once so many others are gone."""
        state = self.state
        room = self.rules.most_cubes - state.cubes[city][colour] + after
        if colour != self.board.colour[city] or city in self._sheltered:
            heat = HEAT[0]
        else:
            heat = HEAT[2] if city in self._due else HEAT[city in state.infection_discards]
        worth = CUBES[2 if room > 2 else max(0, room)] * heat * self._alarm // 10_000
        return worth + SCARCE * max(0, 9 - state.cube_supply[colour])

    def shelter(self, region: str) -> int:
        """What a purification token or the prevention token is worth in a region."""
        dangers = [self.danger(city) for city in self.board.regions[region]]
        return (max(dangers) + sum(dangers)) // (TOKEN + 2 * self.state.tokens.get(region, 0))

    def journeys(self, seat: int) -> Journeys:
        return journeys(self.board, self.state.railroads, self.state.roles[seat] == "sailor")

    def railroad(self, a: str, b: str) -> int:
        """What a railroad is worth: most on a busy line that joins others, and early on."""
        railroads, board = self.state.railroads, self.board
        joins = [city for city in (a, b) if not railroads.isdisjoint(board.solid_at[city])]
        if len(joins) == 2 and b in board.rail_network(railroads, a):
            return 0
        use = (TRAFFIC + traffic(board)[line(a, b)]) * (100 + JOIN * len(joins))
        return use * RAIL * self.state.deck.size // 500_000
