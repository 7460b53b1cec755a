"""What is computed once from a pack: the map's geometry, and the commands that it allows."""

from __future__ import annotations

import functools
from collections.abc import Callable, Collection, Iterable, Mapping
from itertools import filterfalse

from plaguecore.games.iberia import commands as c
from plaguecore.games.iberia.components import (
    COLOURS,
    Colour,
    Components,
    EventCard,
    Line,
    distances,
)
from plaguecore.kit import Pack, Weights, selected

Colours = frozenset[Colour]
Hands = tuple[tuple[str, ...], ...]
Odds = Callable[[int, int, int, int | None], tuple[int, ...]]

_COLOUR_SETS = tuple(frozenset(selected(mask, COLOURS)) for mask in range(1 << len(COLOURS)))
EVERY_COLOUR: Colours = _COLOUR_SETS[-1]


def line(a: str, b: str) -> Line:
    """The one name of the line between two cities."""
    return (a, b) if a < b else (b, a)


class Index:
    """The map. Cities, regions and lines are in id order, except in a region's `cycles`."""

    def __init__(self, box: Components, odds: Odds) -> None:
        self.odds: Odds = functools.lru_cache(1 << 12)(lambda *cards: Weights(odds(*cards)))
        self.cities = {city.id: city for city in sorted(box.cities.list, key=lambda it: it.id)}
        self.city_cards = frozenset(self.cities)
        self.colour = {name: city.colour for name, city in self.cities.items()}
        self.ports = tuple(name for name, city in self.cities.items() if city.port)
        self.solid = tuple(sorted(line(*ends) for ends in box.lines.solid))
        self.dashed = tuple(sorted(line(*ends) for ends in box.lines.dashed))
        self.coastal = tuple(ends for ends in self.solid if set(ends) <= set(self.ports))
        self.regions = dict(sorted((it.id, tuple(sorted(it.cities))) for it in box.regions.list))
        self.cycles = {region.id: region.cities for region in box.regions.list}

        self.neighbours = {city: _ends(city, self.solid + self.dashed) for city in self.cities}
        self.solid_at = {city: frozenset(_touching(city, self.solid)) for city in self.cities}
        self.distance = {city: distances(city, self.neighbours) for city in self.cities}
        self.regions_of = {
            city: tuple(region for region, cities in self.regions.items() if city in cities)
            for city in self.cities
        }
        self.two_away = {
            city: tuple(other for other in self.cities if self.distance[city][other] == 2)
            for city in self.cities
        }
        self.vicinity = {  # the cities that share a region with a city, itself among them
            city: tuple(sorted({other for region in regions for other in self.regions[region]}))
            for city, regions in self.regions_of.items()
        }
        self.colours = box.pieces.colours
        self.event_cards: dict[str, EventCard] = dict(box.events.items())
        self.player_cards = self.city_cards | self.event_cards.keys()
        self._bits = dict.fromkeys(self.event_cards, 0)
        self._bits |= {city: 1 << COLOURS.index(colour) for city, colour in self.colour.items()}
        self.region_colours = {name: self.colours_of(it) for name, it in self.regions.items()}
        self.hand_limit = box.turn.hand_limit
        self.most_cubes = box.turn.max_cubes_per_colour_in_city

        self.carriages = {city: tuple(map(c.Carriage, it)) for city, it in self.neighbours.items()}
        self.token_places_anywhere = tuple(map(c.PlaceToken, self.regions))
        self.token_places = {it: tuple(map(c.PlaceToken, rs)) for it, rs in self.regions_of.items()}
        self.protections = {it: tuple(map(c.Protect, rs)) for it, rs in self.regions_of.items()}
        self._layings = {ends: c.LayRailroad(*ends) for ends in self.solid}
        self._choices = {city: c.ChooseCity(city) for city in self.cities}
        self._trains = {city: c.Train(city) for city in self.cities}
        self.ships = functools.cache(self._ships)
        self.purifications = functools.cache(self._purifications)
        self._tracks = {
            city: [(to, line(city, to), c.BuildRailroad(to)) for to in _ends(city, lines)]
            for city, lines in self.solid_at.items()
        }
        self._crowded: tuple[Hands, tuple[int, ...]] = (), ()  # the last question and its answer

    def over_limit(self, hands: Hands) -> tuple[int, ...]:
        """The seats that hold more cards than the hand limit."""
        asked, seats = self._crowded
        if hands is not asked:
            limit, seats = self.hand_limit, ()
            for seat, hand in enumerate(hands):
                if len(hand) > limit:
                    seats += (seat,)
            self._crowded = hands, seats
        return seats

    def colours_of(self, cards: tuple[str, ...]) -> Colours:
        """The colours of the City cards among these."""
        mask, bits = 0, self._bits
        for card in cards:
            mask |= bits[card]
        return _COLOUR_SETS[mask]

    def colours_in(self, cubes: Mapping[str, Mapping[Colour, int]], city: str) -> Iterable[Colour]:
        """The colours of a city's cubes, in the pack's order."""
        if (here := cubes.get(city)) is None:
            return ()
        colours = here.keys()
        return colours if len(colours) == 1 else [it for it in self.colours if it in colours]

    def cards_of(self, cards: Iterable[str], colours: Collection[Colour]) -> list[str]:
        """The City cards among these that have one of the colours."""
        return [card for card in cards if self.colour.get(card) in colours]

    def cities_besides(self, *cities: str) -> tuple[c.ChooseCity, ...]:
        return tuple([choice for city, choice in self._choices.items() if city not in cities])

    def layings(self, lines: Iterable[Line], built: frozenset[Line]) -> tuple[c.LayRailroad, ...]:
        """A `lay_railroad` for each of these lines that has none yet."""
        return tuple(map(self._layings.__getitem__, filterfalse(built.__contains__, lines)))

    def new_railroads(self, city: str, railroads: frozenset[Line]) -> tuple[c.BuildRailroad, ...]:
        """A `build_railroad` for each solid line from a city that has none yet."""
        builds: tuple[c.BuildRailroad, ...] = ()
        for _, ends, build in self._tracks[city]:
            if ends not in railroads:
                builds += (build,)
        return builds

    def trains(self, city: str, railroads: frozenset[Line]) -> tuple[c.Train, ...]:
        """A `train` to each city that railroads lead to, however far."""
        if railroads.isdisjoint(self.solid_at[city]):
            return ()
        return tuple(map(self._trains.__getitem__, self.rail_network(railroads, city)))

    def rail_network(self, railroads: frozenset[Line], start: str) -> list[str]:
        """The other cities that a train can reach."""
        found = [start]
        for city in found:
            for other, ends, _ in self._tracks[city]:
                if ends in railroads and other not in found:
                    found.append(other)
        del found[0]
        found.sort()
        return found

    def steps(self, railroads: frozenset[Line]) -> dict[str, tuple[str, ...]]:
        """For each city, where one carriage or train ride leads."""
        steps = dict(self.neighbours)
        left = {city for ends in railroads for city in ends}
        while left:
            start = left.pop()
            network = {start, *self.rail_network(railroads, start)}
            left -= network
            for city in network:
                steps[city] = tuple(sorted(network.union(steps[city]) - {city}))
        return steps

    def _ships(self, city: str, colours: Colours) -> tuple[c.Ship, ...]:
        """From a port, a `ship` to each other port that has one of the colours."""
        return tuple(c.Ship(port) for port in self.cards_of(self.ports, colours) if port != city)

    def _purifications(self, city: str, colours: Colours) -> tuple[c.Purify, ...]:
        """A `purify` for each region beside a city that borders on one of the colours."""
        regions = self.regions_of[city]
        return tuple(c.Purify(name) for name in regions if self.region_colours[name] & colours)


def _touching(city: str, lines: Iterable[Line]) -> list[Line]:
    return [ends for ends in lines if city in ends]


def _ends(city: str, lines: Iterable[Line]) -> tuple[str, ...]:
    return tuple(sorted(b if a == city else a for a, b in _touching(city, lines)))


@functools.lru_cache(maxsize=32)
def index_of(pack: Pack[Components], odds: Odds) -> Index:
    """One index serves all options and numbers of players."""
    return Index(pack.components, odds)
