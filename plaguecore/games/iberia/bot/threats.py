"""How likely each cube is to end in an outbreak, from what is known of the two decks."""

from __future__ import annotations

from plaguecore.games.iberia.bot.taste import TASTE
from plaguecore.games.iberia.components import EPIDEMIC, Colour
from plaguecore.games.iberia.rules import Iberia
from plaguecore.games.iberia.state import State

_FADE = 0.12  # of a threat, for each turn that the team has to meet it
_STRAY_HIT = 0.1  # from a neighbour's outbreak or an Epidemic, in a whole game
_PATIENTS = 2.0  # the hits on a hospital, with Influx of Patients
_CHAIN = 0.6  # further outbreaks, for each full neighbour
_SCARCE = 0.025  # for each cube that its supply is short of nine


class Threats:
    """All figures are in outbreaks. One that is far off counts for less."""

    def __init__(self, rules: Iberia, state: State) -> None:
        self.state, self.index = state, rules.index
        self.turns = state.deck.size // rules.components.turn.cards_drawn
        due = _epidemic_odds(state, rules.components.turn.cards_drawn)
        coming = rules.options.epidemics - state.epidemics
        self._again = TASTE["again"] * (coming + 0.3) / (coming + 1)
        self._stray = _STRAY_HIT * (self.turns + 5) / 30
        self.soon: dict[str, float] = {}  # the chance of a hit within a round
        self.heat: dict[str, float] = {}  # the chance of one at all
        self._hits: dict[str, float] = {}
        depth = 0
        for layer in state.infection_deck:
            self._foresee(layer, depth, due, rules.players)
            depth += len(layer)
        self._foresee(state.infection_discards, None, due, rules.players)
        if rules.options.influx:  # a patient arrives in most turns
            self.heat |= dict.fromkeys(state.hospitals.values(), _PATIENTS)

    def _foresee(
        self, cities: tuple[str, ...], depth: int | None, due: list[float], players: int
    ) -> None:
        """For cards at a depth in the deck, or in the discards, which an Epidemic puts on top."""
        rate, size = self.state.infection_rate, len(cities) or 1
        soon = heat = intensified = drawn = 0.0
        weight = 1.0
        for turn in range(min(self.turns, 12)):
            intensified += due[turn] if turn < len(due) else 0
            pile = len(self.state.infection_discards) + rate * turn // 2 + 2
            after = min(1 - drawn, rate / pile)
            if depth is None:
                chance = intensified * after
            else:
                reached = min(rate * (turn + 1) - depth, size) - max(rate * turn - depth, 0)
                chance = (1 - intensified) * max(0, reached) / size
                chance += intensified * after * (0.4 if turn > 3 and size < 24 else 0)
            drawn = min(1, drawn + chance)
            soon += chance * (turn < players)
            heat += chance * weight
            weight *= 1 - _FADE
        self.soon |= dict.fromkeys(cities, soon)
        self.heat |= dict.fromkeys(cities, heat)

    def cube(self, city: str, colour: Colour, height: int) -> float:
        """The harm of a city's first, second or third cube. The fourth is an outbreak."""
        state, index = self.state, self.index
        harm, room = 1.0, index.most_cubes - height
        if room >= 0:
            harm = self.heat.get(city, 0) * (colour == index.colour[city]) + self._stray
        if room <= 0:
            full = [state.cubes_in(it, colour) >= index.most_cubes for it in index.neighbours[city]]
            harm *= 0.65 + 0.1 * len(full) + _CHAIN * sum(full)
        for _ in range(room):
            harm *= self._again
        return harm + _SCARCE * max(0, 9 - state.cube_supply[colour])

    def exposure(self, city: str) -> float:
        """The share of a city's danger that the tokens around it leave."""
        tokens = sum([self.state.tokens.get(it, 0) for it in self.index.regions_of[city]])
        return 1 / (1 + 0.4 * tokens) * (0.8 if self._is_nursed(city) else 1)

    def _is_nursed(self, city: str) -> bool:
        return self.state.prevention in self.index.regions_of[city]

    def hit(self, city: str) -> float:
        """The harm of drawing a city's card."""
        if city not in self._hits:
            colour = self.index.colour[city]
            harm = self.cube(city, colour, self.state.cubes_in(city, colour) + 1)
            self._hits[city] = harm * self.exposure(city)
        return self._hits[city]

    def token(self, region: str) -> float:
        """What one more token prevents: the first hit on any city around the region."""
        harm = hits = 0.0
        for city in self.index.regions[region]:
            heat = self.heat.get(city, 0)
            harm, hits = harm + heat * self.hit(city), hits + heat
        return TASTE["token"] * harm / (0.35 + 0.65 * hits + 0.2 * self.state.tokens.get(region, 0))

    def prevention(self, region: str) -> float:
        """What the Nurse's token prevents in a round."""
        harm = 0.0
        for city in self.index.regions[region]:
            harm += self.soon.get(city, 0) * self.hit(city)
        return harm


def _epidemic_odds(state: State, drawn: int) -> list[float]:
    """For this turn and those after it, the chance that it brings the next Epidemic."""
    cards = [float(card == EPIDEMIC) for card in state.deck.known]
    for pile in state.deck.piles:
        if any(cards):
            break
        size = pile.cards + pile.epidemic
        cards += [pile.epidemic / (size or 1)] * size
    odds = [0.0] * (len(cards) // drawn + 1)
    for place, chance in enumerate(cards[: cards.index(1) + 1] if 1 in cards else cards):
        odds[place // drawn] += chance
    return odds
