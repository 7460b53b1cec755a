"""How far apart cities are for a pawn, and which railroads would bring them closer."""

from __future__ import annotations

import functools
from collections import Counter

from plaguecore.games.iberia.components import Line, distances
from plaguecore.games.iberia.index import Index, line


class Journeys(dict[str, dict[str, int]]):
    """The actions from a city to each other one, worked out when first asked for."""

    def __init__(self, index: Index, railroads: frozenset[Line], by_sea: bool) -> None:
        self._steps = index.steps(railroads)
        for port in index.ports if by_sea else ():
            self._steps[port] += index.ports

    def __missing__(self, city: str) -> dict[str, int]:
        found = self[city] = distances(city, self._steps)
        return found


journeys = functools.lru_cache(maxsize=256)(Journeys)
network = functools.lru_cache(maxsize=1 << 12)(Index.rail_network)


@functools.lru_cache(maxsize=32)
def traffic(index: Index) -> dict[Line, int]:
    """How many shortest ways between cities use each line, in per cent of the busiest line's."""
    uses: Counter[Line] = Counter()
    for away in index.distance.values():
        behind = dict.fromkeys(away, 1)
        for city in list(away)[:0:-1]:  # the farthest first
            nearer = next(it for it in index.neighbours[city] if away[it] < away[city])
            behind[nearer] += behind[city]
            uses[line(city, nearer)] += behind[city]
    most = max(uses.values())
    return {ends: 100 * uses[ends] // most for ends in index.solid}
