"""What one seat could do with an action, city by city, and what each would bring."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from plaguecore.games.iberia import commands as c
from plaguecore.games.iberia.bot.cards import card_actions
from plaguecore.games.iberia.bot.ending import WORTHWHILE, Ending
from plaguecore.games.iberia.bot.forecast import Forecast
from plaguecore.games.iberia.bot.memory import remembered
from plaguecore.games.iberia.bot.taste import TASTE
from plaguecore.games.iberia.bot.travel import network
from plaguecore.games.iberia.components import Line, city_cards
from plaguecore.games.iberia.index import line

_STEP = 3  # what a move costs, so that the shorter of two equal ways is taken


class Done(NamedTuple):
    """What a plan has done so far."""

    cards: Forecast
    treated: tuple[str, ...] = ()  # a city for each cube
    purified: tuple[str, ...] = ()
    built: tuple[Line, ...] = ()
    peeked: bool = False


Rides = frozenset[tuple[str, int]]
"""Cities, each with the cost of going there."""

Job = tuple[c.Command, int, str, Done]
"""An action, what it brings, where it leaves the pawn, and the plan after it."""


class Jobs:
    """Cubes, tokens and railroads are simply added up. Cards are weighed when the turn ends."""

    def __init__(self, forecast: Forecast, seat: int, ending: Ending) -> None:
        self.forecast, self.seat, self.ending = forecast, seat, ending
        self.state, self.index = forecast.state, forecast.index
        self.role = self.state.roles[seat]

    @remembered
    def hub(self, city: str) -> list[Rides]:
        """By carriage, train and ship. Stations share their trains, and ports their ships."""
        index = self.index
        stations = network(index, self.state.railroads, city)
        lists = [[it for it in index.neighbours[city] if it not in stations]]
        lists += [sorted([city, *stations])] * bool(stations)
        hub = [Rides((to, _STEP) for to in it) for it in lists]
        hub += [Rides((to, cost) for to, cost, _ in self._voyages())] * index.cities[city].port
        return [it for it in hub if it]

    @remembered
    def moves(self, city: str) -> list[tuple[str, int, c.Command]]:
        index = self.index
        by_land = index.carriages[city] + index.trains(city, self.state.railroads)
        moves: list[tuple[str, int, c.Command]] = [(it.to, _STEP, it) for it in by_land]
        return moves + [it for it in self._voyages() if it[0] != city] * index.cities[city].port

    @remembered
    def _voyages(self) -> list[tuple[str, int, c.Command]]:
        fares = {} if self.role != "sailor" else dict.fromkeys(self.index.colours, 0)
        for card, price in self._prices():
            fares.setdefault(self.index.colour[card], price)
        return [
            (port, fares[colour] + 2 * _STEP, c.Ship(port))
            for port in self.index.ports
            if (colour := self.index.colour[port]) in fares
        ]

    @remembered
    def _prices(self) -> list[tuple[str, int]]:
        """The City cards in hand, the cheapest first."""
        hand = city_cards(self.state.hands[self.seat])
        prices = [(card, self.forecast.price(self.seat, card)) for card in hand]
        return sorted(prices, key=lambda pair: pair[1])

    @remembered
    def at(self, done: Done, city: str) -> list[Job]:
        cards, treated, purified, built, peeked = done
        jobs: list[Job] = [
            (command, 0, to, Done(then, treated, purified, built, peeked))
            for command, to, then in self._card_jobs(cards, city)
        ]
        if city in self.state.cubes and (treat := self._treat(treated, city)):
            command, gain, more = treat
            if purified and any(it in purified for it in self.index.regions_of[city]):
                gain = gain * 6 // 10
            jobs.append((command, gain, city, Done(cards, more, purified, built, peeked)))
        for command, gain, region in self._waters(len(purified), city):
            overlap = purified.count(region) + sum(
                it in treated for it in self.index.regions[region]
            )
            then = Done(cards, treated, (*purified, region), built, peeked)
            jobs.append((command, gain // (1 + overlap), city, then))
        for command, gain, lines in self._railroads(built, city):
            jobs.append((command, gain, city, Done(cards, treated, purified, lines, peeked)))
        if self.role == "royal_academy_scientist" and done == Done(self.forecast) and self._peek():
            jobs.append((c.Peek(), self._peek(), city, done._replace(peeked=True)))
        return jobs

    @remembered
    def _treat(
        self, treated: tuple[str, ...], city: str
    ) -> tuple[c.Command, int, tuple[str, ...]] | None:
        if not (left := self._cubes(city)[treated.count(city) :]):
            return None
        (gain, command), treated = left[0], (*treated, city)
        if self.role == "rural_doctor":
            near = [(self._cubes(it)[treated.count(it) :], it) for it in self.index.vicinity[city]]
            if seconds := [(left[0][0], it) for left, it in near if left]:
                gain, treated = gain + max(seconds)[0], (*treated, max(seconds)[1])
        return command, gain, tuple(sorted(treated))

    @remembered
    def _cubes(self, city: str) -> list[tuple[int, c.Command]]:
        """The worst first. Those that a teammate is near are less pressing."""
        share = 1 - TASTE["cover"] * self.ending.covered(city)
        cubes: list[tuple[int, c.Command]] = [
            (int(worth * share) + 2 * _STEP, c.Treat(colour))
            for colour in sorted(self.state.cubes.get(city, ()))
            for worth in self.forecast.cubes(city, colour)
        ]
        return sorted(cubes, key=lambda pair: -pair[0])

    @remembered
    def _waters(self, before: int, city: str) -> list[tuple[c.Command, int, str]]:
        """The best purification here, and the Agronomist's best free token."""
        state, found = self.state, []
        tokens = min(state.token_supply - 2 * before, 2 + (self.role == "agronomist"))
        if tokens <= 0:
            return []
        for region in self.index.regions_of[city]:
            shelter, prices = self._shelter(region), self._payments(region)
            if len(prices) > before:
                found.append((shelter * (4 + 6 * tokens) // 10 - prices[before], region))
        waters: list[tuple[c.Command, int, str]] = [
            (c.Purify(region), gain, region) for gain, region in sorted(found)[-1:]
        ]
        if self.role == "agronomist":
            region = max(self.index.regions_of[city], key=self._shelter)
            waters.append((c.PlaceToken(region), self._shelter(region), region))
        return [it for it in waters if it[1] > WORTHWHILE]

    @remembered
    def _payments(self, region: str) -> list[int]:
        wild = self.role == "royal_academy_scientist"
        colours = self.index.region_colours[region].union(self.state.researched)
        return [
            price for card, price in self._prices() if wild or self.index.colour[card] in colours
        ]

    @remembered
    def _shelter(self, region: str) -> int:
        return self.forecast.shelter(region)

    @remembered
    def _railroads(
        self, built: tuple[Line, ...], city: str
    ) -> list[tuple[c.Command, int, tuple[Line, ...]]]:
        """The two best lines from a city. The Railwayman goes on to a second."""
        found = []
        for gain, to in self._lines(built, city)[:2]:
            lines = (*built, line(city, to))
            if self.role == "railwayman" and not built and not self.state.second_line_built:
                for more, end in self._lines(lines, to)[:1]:
                    gain, lines = gain + more, (*lines, line(to, end))
            found.append((c.BuildRailroad(to), gain, lines))
        return [it for it in found if it[1] > WORTHWHILE]

    def _lines(self, built: tuple[Line, ...], city: str) -> list[tuple[int, str]]:
        if len(built) >= self.state.railroad_supply:
            return []
        free = self.index.new_railroads(city, self.state.railroads.union(built))
        return sorted([(self.forecast.railroad(city, it.to, built), it.to) for it in free])[::-1]

    @remembered
    def _peek(self) -> int:
        """The Scientist can steer cards to her own hand and to the next one."""
        deck, forecast = self.state.deck, self.forecast
        if deck.known or deck.size < 3 or not deck.cities:
            return 0
        following = (self.seat + 1) % forecast.rules.players
        gaps = [
            abs(forecast.gain(self.seat, it) - forecast.gain(following, it)) for it in deck.cities
        ]
        return sum(gaps) // deck.size

    @remembered
    def _card_jobs(self, cards: Forecast, city: str) -> list[tuple[c.Command, str, Forecast]]:
        return [*card_actions(cards, self.seat, city), *self._lifts(cards, city)]

    def _lifts(self, cards: Forecast, city: str) -> Iterator[tuple[c.Command, str, Forecast]]:
        """The Sailor and the Railwayman take a passenger to where a card can change hands."""
        if self.role not in ("sailor", "railwayman"):
            return
        pawns, kind = cards.state.pawns, c.Ship if self.role == "sailor" else c.Train
        for _, card, giver, receiver in cards.transfers:
            other = giver + receiver - self.seat
            if self.seat in (giver, receiver) and pawns[other] == city:
                for to, _, command in self.moves(city):
                    if to == card and isinstance(command, kind):
                        yield command, to, cards.after(pawns=moved(pawns, other, to))


def moved(pawns: tuple[str | None, ...], seat: int, city: str) -> tuple[str | None, ...]:
    return (*pawns[:seat], city, *pawns[seat + 1 :])
