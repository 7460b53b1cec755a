"""What is computed once from a pack: the map's geometry, and the commands that it allows."""

from __future__ import annotations

import functools
from collections.abc import Iterable

from plaguecore.engine import Pack, interned
from plaguecore.games.iberia import commands as c
from plaguecore.games.iberia.components import COLOURS, Colour, Components, Line, distances

# A set of colours is a mask, since every list of actions asks which colours a hand holds.
BIT: dict[Colour, int] = {colour: 1 << index for index, colour in enumerate(COLOURS)}
ANY_COLOUR = (1 << len(COLOURS)) - 1

train = interned(c.Train)
remove_cube = interned(c.RemoveCube)


def line(a: str, b: str) -> Line:
    """The one name of the line between two cities."""
    return (a, b) if a < b else (b, a)


class Board:
    """The map. Cities, regions and lines are in id order, except in a region's `cycles`."""

    def __init__(self, box: Components) -> None:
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
        self._tracks = {
            city: [(other, line(city, other)) for other in _ends(city, self.solid)]
            for city in self.cities
        }
        self.distance = {city: distances(city, self.neighbours) for city in self.cities}
        self.regions_of = {
            city: tuple(region for region, cities in self.regions.items() if city in cities)
            for city in self.cities
        }
        self.two_away = {
            city: tuple(other for other in self.cities if self.distance[city][other] == 2)
            for city in self.cities
        }
        self.vicinity = {
            city: tuple(sorted({other for region in regions for other in self.regions[region]}))
            for city, regions in self.regions_of.items()
        }
        self.bits = dict.fromkeys(map(str, box.events), 0)
        self.bits |= {city: BIT[colour] for city, colour in self.colour.items()}
        self.region_colours = {name: self.colours_of(it) for name, it in self.regions.items()}

        self.carriages = {city: tuple(map(c.Carriage, it)) for city, it in self.neighbours.items()}
        self.lay = {ends: c.LayRailroad(*ends) for ends in self.solid}
        self.choose_city = {city: c.ChooseCity(city) for city in self.cities}
        self.place_token = {region: c.PlaceToken(region) for region in self.regions}
        self.place_tokens = {it: tuple(map(c.PlaceToken, rs)) for it, rs in self.regions_of.items()}
        self.protections = {it: tuple(map(c.Protect, rs)) for it, rs in self.regions_of.items()}
        self._ships = {port: c.Ship(port) for port in self.ports}
        self._purify = {region: c.Purify(region) for region in self.regions}
        masks = range(ANY_COLOUR + 1)  # these two go by city, and by the colours that can pay
        self.voyages = {it: [self._voyages(it, mask) for mask in masks] for it in self.cities}
        self.purifications = {
            it: [self._purifications(it, mask) for mask in masks] for it in self.cities
        }
        self.first_builds = {city: self._builds(city, frozenset()) for city in self.cities}
        self.builds = functools.lru_cache(1 << 12)(self._builds)

    def colours_of(self, cards: Iterable[str]) -> int:
        """The colours of the City cards among these, as a mask."""
        mask, bits = 0, self.bits
        for card in cards:
            mask |= bits[card]
        return mask

    def rail_network(self, railroads: frozenset[Line], start: str) -> list[str]:
        """The other cities that a train can reach."""
        found = [start]
        for city in found:
            for other, ends in self._tracks[city]:
                if other not in found and ends in railroads:
                    found.append(other)
        return sorted(found[1:])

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

    def _voyages(self, city: str, colours: int) -> tuple[c.Ship, ...]:
        if city not in self._ships:
            return ()
        ports = (port for port in self.ports if port != city and self.bits[port] & colours)
        return tuple(self._ships[port] for port in ports)

    def _purifications(self, city: str, colours: int) -> tuple[c.Purify, ...]:
        regions = self.regions_of[city]
        return tuple(self._purify[name] for name in regions if self.region_colours[name] & colours)

    def _builds(self, city: str, built: frozenset[Line]) -> tuple[c.BuildRailroad, ...]:
        return tuple(map(c.BuildRailroad, _ends(city, self.solid_at[city] - built)))


def _touching(city: str, lines: Iterable[Line]) -> list[Line]:
    return [ends for ends in lines if city in ends]


def _ends(city: str, lines: Iterable[Line]) -> tuple[str, ...]:
    return tuple(sorted(b if a == city else a for a, b in _touching(city, lines)))


@functools.lru_cache(maxsize=32)
def board_of(pack: Pack[Components]) -> Board:
    """One board serves all options and numbers of players."""
    return Board(pack.components)
