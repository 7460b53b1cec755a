"""The map of one era: its geometry, and where there is room on it."""

from __future__ import annotations

import functools
from collections.abc import Callable, Iterable, Iterator

from plaguecore.games.black_death import commands as c
from plaguecore.games.black_death.components import Components, Line
from plaguecore.games.black_death.state import Conditions, State
from plaguecore.kit import Pack, menu, selected

OFF = "off the map"
"""A destination like a region, which always has room. No region can have this id."""

Costs = Callable[["Board", frozenset[str], tuple[str, ...], str], dict[str, int]]


class Board:
    """The regions, squares and lines of an era. Inside, a set of squares is a mask."""

    def __init__(self, pack: Pack[Components], era: int, costs: Costs) -> None:
        box = pack.components
        self.regions = {region.id: region for region in box.map.regions_in(era)}
        self.region_of: dict[str, str] = {}
        self.mod: dict[str, int] = {}
        self.squares_in: dict[str, tuple[str, ...]] = {}
        for name, region in self.regions.items():
            numbered = enumerate(region.squares, 1)
            mods = {
                f"{name}.{n}": square.mod for n, square in numbered if square.era in (None, era)
            }
            self.mod |= mods
            self.region_of |= dict.fromkeys(mods, name)
            self.squares_in[name] = tuple(mods)
        self.squares = tuple(self.mod)
        self.bit = {square: 1 << index for index, square in enumerate(self.squares)}
        self._off = 1 << len(self.squares)
        self.everywhere = self._off - 1
        self._area = {name: self.mask(squares) for name, squares in self.squares_in.items()}
        self._area[OFF] = self._off

        self.lines: dict[str, dict[str, Line]] = {name: {} for name in self.regions}
        for line in box.map.lines:
            if line.era in (None, era) and line.a in self.regions and line.b in self.regions:
                self.lines[line.a][line.b] = self.lines[line.b][line.a] = line
        routes = [route for route in box.map.off_map if route.region in self.regions]
        self.exits = {route.region: route for route in routes}
        self.starts = frozenset(route.region for route in routes if route.start)
        self.entrances = frozenset(route.region for route in routes if route.enter)
        self.off_map_cost = box.game.off_map_cost
        self.neighbours = functools.cache(self._neighbours)
        self._open_routes = usual = _Routes(self, costs, None, frozenset(), ())
        self._routes_with = functools.lru_cache(256)(functools.partial(_Routes, self, costs, usual))

        self._infect = [c.Infect(square) for square in self.squares]
        self._boosted = [c.Infect(square, True) for square in self.squares]
        self.remove = {square: c.Remove(square) for square in self.squares}
        self.place = {square: c.Place(square) for square in self.squares}
        self.pick = {square: c.PickUnit(square) for square in self.squares}
        moves: list[c.Command] = [*map(c.MoveTo, self.squares), c.MoveOff()]
        self._moves = menu(moves)

    def mask(self, squares: Iterable[str]) -> int:
        mask = 0
        for square in squares:
            mask |= self.bit[square]
        return mask

    def areas(self, regions: Iterable[str]) -> int:
        mask = 0
        for region in regions:
            mask |= self._area[region]
        return mask

    def is_free(self, state: State, square: str) -> bool:
        """Whether a square has neither a unit nor a ruin."""
        return state._free & self.bit[square] != 0

    def free_in(self, state: State, regions: Iterable[str]) -> Iterator[str]:
        """The free squares of some regions."""
        return selected(self.areas(regions) & state._free, self.squares)

    def costs(self, state: State, region: str) -> dict[str, int]:
        """The rule's answer: where a move from a region can go, and for how many points."""
        return self._routes(state._conditions).costs[region]

    def infections_in(
        self, regions: Iterable[str], besides: Iterable[str], boost: bool
    ) -> tuple[c.Infect, ...]:
        """An `infect` for the regions' squares `besides` some; with `boost`, boosted ones too."""
        return self._infections(self.areas(regions) & ~self.mask(besides), boost)

    def infections_near(
        self, state: State, sources: Iterable[str], besides: Iterable[str], boost: bool
    ) -> tuple[c.Infect, ...]:
        """Likewise, for the regions of some squares and those that an open line joins to them."""
        near, spread = 0, self._routes(state._conditions).spread
        for source in sources:
            near |= spread[source]
        return self._infections(near & ~self.mask(besides), boost)

    def room_near(self, state: State, region: str) -> int:
        """How many free squares are in a region, or an open line away."""
        near = self._routes(state._conditions).spread[self.squares_in[region][0]]
        return (near & state._free).bit_count()

    def reachable(self, state: State, square: str, places: Iterable[str]) -> list[str]:
        """Those of the places that have room, and whose `costs` a unit can pay now."""
        room = self._routes(state._conditions).reach(state.move_points)[square]
        room &= state._free | self._off
        return [place for place in places if room & self._area[place]]

    def picks(self, state: State, squares: Iterable[str]) -> tuple[c.PickUnit, ...]:
        """A `pick_unit` for each of these units for which any place is `reachable`."""
        reach = self._routes(state._conditions).reach(state.move_points)
        room, pick = state._free | self._off, self.pick
        return tuple([pick[square] for square in squares if reach[square] & room])

    def moves(self, state: State, square: str) -> tuple[c.Command, ...]:
        """A move to each free square of the places that are `reachable`."""
        reach = self._routes(state._conditions).reach(state.move_points)
        return self._moves(reach[square] & (state._free | self._off))

    def moves_into(self, state: State, regions: Iterable[str]) -> tuple[c.Command, ...]:
        return self._moves(self.areas(regions) & state._free)

    def _routes(self, conditions: Conditions) -> _Routes:
        if conditions.closed or conditions.tolls:
            return self._routes_with(conditions.closed, conditions.tolls)
        return self._open_routes

    def _infections(self, mask: int, boost: bool) -> tuple[c.Infect, ...]:
        plain = tuple(selected(mask, self._infect))
        return (*plain, *selected(mask, self._boosted)) if boost else plain

    def _neighbours(self, origin: str, step: int) -> dict[str, list[str]]:
        """By region, its neighbours that are `step` more lines from `origin` than it is."""
        found = {origin: 0} if origin in self.regions else {}
        queue = list(found)
        for region in queue:
            for other in self.lines[region]:
                if other not in found:
                    found[other] = found[region] + 1
                    queue.append(other)
        return {
            here: [it for it in lines if here in found and found[it] == found[here] + step]
            for here, lines in self.lines.items()
        }


class _Routes:
    """The ways across a board while some regions are closed, and some cost more to cross into.

    Attributes:
        costs: By region, what a move costs to each place that it can go to, itself included.
        spread: By square, the squares of those places.
        reach: By movement points, then by square, where a unit there can go if there is room.
    """

    def __init__(
        self,
        board: Board,
        costs: Costs,
        usual: _Routes | None,
        closed: frozenset[str],
        tolls: tuple[str, ...],
    ) -> None:
        """Only what the cards change is worked out: the rest is as `usual`."""
        self._board, self._usual = board, usual
        beside = {r for region in (*closed, *tolls) for r in (region, *board.lines[region])}
        self._changed = beside if usual else set(board.regions)
        self.costs: dict[str, dict[str, int]] = usual.costs.copy() if usual else {}
        self.spread: dict[str, int] = usual.spread.copy() if usual else {}
        for region in self._changed:
            self.costs[region] = costs(board, closed, tolls, region)
            near = board.areas(self.costs[region]) & board.everywhere
            self.spread |= dict.fromkeys(board.squares_in[region], near)
        self.reach = functools.cache(self._reach)

    def _reach(self, points: int) -> dict[str, int]:
        board = self._board
        reach = self._usual.reach(points).copy() if self._usual else {}
        for region in self._changed:
            mask = board.areas([to for to, cost in self.costs[region].items() if cost <= points])
            reach |= dict.fromkeys(board.squares_in[region], mask)
        return reach
