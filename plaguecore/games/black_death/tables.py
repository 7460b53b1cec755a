"""What is computed once from the pack: the era's board as bit masks, and the commands."""

from __future__ import annotations

import functools
import operator
from collections import deque
from collections.abc import Callable, Collection, Iterable, Sequence
from typing import Generic, TypeVar

from plaguecore.engine import Pack
from plaguecore.games.black_death import commands as c
from plaguecore.games.black_death.components import Components, Duty, Line, Marker, read_fate
from plaguecore.games.black_death.options import Options
from plaguecore.games.black_death.state import Conditions, Target

K = TypeVar("K")
T = TypeVar("T")

DIE = (1, 2, 3, 4, 5, 6)
NO_MARKER = Marker("", "")


class Memo(dict[K, T]):
    """A table that is filled in as it is read."""

    def __init__(self, compute: Callable[[K], T]) -> None:
        self._compute = compute

    def __missing__(self, key: K) -> T:
        value = self[key] = self._compute(key)
        return value


class Menu(Generic[T]):
    """Turns a mask of squares into an item for each, eight squares at a time."""

    def __init__(self, items: Sequence[T]) -> None:
        eights = (items[start : start + 8] for start in range(0, len(items), 8))
        self._subsets = [Memo(functools.partial(_subset, eight)) for eight in eights]

    def of(self, mask: int) -> tuple[T, ...]:
        eights = mask.to_bytes((mask.bit_length() + 7) // 8, "little")
        return sum(map(operator.getitem, self._subsets, eights), ())


def _subset(items: Sequence[T], mask: int) -> tuple[T, ...]:
    return tuple([item for index, item in enumerate(items) if mask >> index & 1])


class Board:
    """The map of one era. A set of squares is a mask, with one more bit for "off the map"."""

    def __init__(self, components: Components, era: int) -> None:
        self.regions = {region.id: region for region in components.map.regions_in(era)}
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
        self.bit = {square: 1 << index for index, square in enumerate(self.mod)}
        self.off = 1 << len(self.bit)
        self.everywhere = self.off - 1
        self.area = {name: self.mask(squares) for name, squares in self.squares_in.items()}

        self.lines: dict[str, dict[str, Line]] = {name: {} for name in self.regions}
        for line in components.map.lines:
            if line.era in (None, era) and line.a in self.regions and line.b in self.regions:
                self.lines[line.a][line.b] = self.lines[line.b][line.a] = line
        routes = [route for route in components.map.off_map if route.region in self.regions]
        self.exits = {route.region: route for route in routes}
        self.starts = self.areas(route.region for route in routes if route.start)
        self.entrances = self.areas(route.region for route in routes if route.enter)
        self.off_map_cost = components.game.off_map_cost

        # BD-15: only this era's squares count.
        sizes = {name: len(squares) for name, squares in self.squares_in.items()}
        self.ruin_limit = {name: min((n + 1) // 2, n - 1) for name, n in sizes.items()}
        self._towns = self.areas(name for name, limit in self.ruin_limit.items() if limit)
        self.dutiful = {
            name: self._dutiful(card.duty) for name, card in components.cards.items() if card.duty
        }
        self._open_routes = usual = Routes(self, None, frozenset(), ())
        self._routes = functools.lru_cache(maxsize=256)(functools.partial(Routes, self, usual))

        squares = list(self.bit)
        self.squares = Menu(squares)
        self.infect = Menu([c.Infect(square) for square in squares])
        self.boosted = Menu([c.Infect(square, True) for square in squares])
        moves = Menu[c.Command]([*map(c.MoveTo, squares), c.MoveOff()])
        self.moves = functools.lru_cache(maxsize=1 << 13)(moves.of)
        self.place = {square: c.Place(square) for square in squares}
        self.pick = {square: c.PickUnit(square) for square in squares}
        self.remove = {square: c.Remove(square) for square in squares}
        self.ruin = {square: c.Ruin(square) for square in squares}
        self.ruinable = functools.lru_cache(maxsize=256)(self._ruinable)

    def mask(self, squares: Iterable[str]) -> int:
        mask = 0
        for square in squares:
            mask |= self.bit[square]
        return mask

    def areas(self, regions: Iterable[str]) -> int:
        mask = 0
        for region in regions:
            mask |= self.area[region]
        return mask

    def routes(self, conditions: Conditions) -> Routes:
        if conditions.closed or conditions.tolls:
            return self._routes(conditions.closed, conditions.tolls)
        return self._open_routes

    def _ruinable(self, ruined: int) -> int:
        """The squares that a skull or a fire can still take."""
        mask = self._towns & ~ruined
        for square in self.squares.of(ruined):
            region = self.region_of[square]
            if (ruined & self.area[region]).bit_count() >= self.ruin_limit[region]:
                mask &= ~self.area[region]
        return mask

    def distances(self, origins: Iterable[str]) -> dict[str, int]:
        """For each region that can be reached, the least number of lines from any of these."""
        found = {region: 0 for region in origins if region in self.regions}
        queue = deque(found)
        while queue:
            region = queue.popleft()
            for other in self.lines[region]:
                if other not in found:
                    found[other] = found[region] + 1
                    queue.append(other)
        return found

    def _dutiful(self, duty: Duty) -> dict[str, int]:
        """For each square, where a unit on it must go to meet the duty."""
        far = self.distances([duty.region])
        step = -1 if duty.direction == "towards" else 1
        return {
            square: self.areas(
                other
                for other in self.lines[here]
                if here in far and far[other] == far[here] + step
            )
            for square, here in self.region_of.items()
        }


class Routes:
    """The ways across a board while some regions are closed, and some cost more to cross into.

    Attributes:
        open: The squares outside the closed regions.
        costs: By region, what a move costs to each region that it can go to, itself included.
        spread: By square, the squares that a unit there can infect.
        reach: By movement points, then by square, where a unit there can go if there is room.
    """

    def __init__(
        self, board: Board, usual: Routes | None, closed: frozenset[str], tolls: tuple[str, ...]
    ) -> None:
        """Only what the cards change is worked out: the rest is as `usual`."""
        self._board, self._usual, self._closed, self._tolls = board, usual, closed, tolls
        near = {r for region in (*closed, *tolls) for r in (region, *board.lines[region])}
        self._changed = near if usual else set(board.regions)
        self.open = board.everywhere & ~board.areas(closed)
        self.costs: dict[str, dict[str, int]] = usual.costs.copy() if usual else {}
        self.spread: dict[str, int] = usual.spread.copy() if usual else {}
        for region in self._changed:
            self.costs[region] = costs = self._costs(region)
            self.spread |= dict.fromkeys(board.squares_in[region], board.areas(costs))
        self.reach: Memo[int, dict[str, int]] = Memo(self._reach)

    def _costs(self, region: str) -> dict[str, int]:
        costs = {region: 1}
        for other, line in self._board.lines[region].items():
            if region not in self._closed and other not in self._closed:
                tolls = self._tolls.count(region) + self._tolls.count(other)
                costs[other] = 1 + abs(line.mod) + tolls  # BD-11
        return costs

    def _reach(self, points: int) -> dict[str, int]:
        board = self._board
        reach = self._usual.reach[points].copy() if self._usual else {}
        for region in self._changed:
            mask = board.areas([to for to, cost in self.costs[region].items() if cost <= points])
            can_leave = region in board.exits and region not in self._closed  # BD-22
            if can_leave and board.off_map_cost <= points:
                mask |= board.off
            reach |= dict.fromkeys(board.squares_in[region], mask)
        return reach


@functools.lru_cache(maxsize=16)
def _board(pack: Pack[Components], era: int) -> Board:
    return Board(pack.components, era)


@functools.lru_cache(maxsize=16)
def _fires(board: Board, card: str) -> Menu[c.PlayCard]:
    return Menu([c.PlayCard(card, square) for square in board.bit])


class Tables:
    """All that the rules look up, for one pack, one set of options and one number of players."""

    def __init__(self, pack: Pack[Components], options: Options, players: int) -> None:
        components = pack.components
        self.options = options
        self.players = players
        self.game = game = components.game
        self.drop_outs = components.limits.drop_outs_per_seat
        self.variant = variant = components.variants[options.variant]
        self.goal = components.goals[options.goal].by_players[str(players)]
        self.board = _board(pack, variant.era)

        self.results = components.drt.rows
        self.fates = tuple(tuple(map(read_fate, row)) for row in self.results)
        self.cured = read_fate(game.cure_fraction)
        self.mutations = game.mutation_milestones if options.mutations else ()
        self.milestones = sorted({*game.card_milestones, *self.mutations})

        self.markers = {marker.id: marker for marker in components.markers.list}
        self.marker_of: dict[str | None, Marker] = {None: NO_MARKER}
        self.marker_of.update(self.markers.items())
        self.pick_marker = {marker: c.PickMarker(marker) for marker in self.markers}
        ratings = range(game.start_rating_min, game.start_rating_max + 1)  # BD-29
        self.designs = tuple(c.Design(v) for v in ratings if variant.rating_total - v in ratings)

        self.cards = dict(sorted(components.cards.items()))
        self.deck = {
            name: card.count
            for name, card in self.cards.items()
            if name not in variant.remove_cards
        }
        self.deck_size = sum(self.deck.values())
        self.card_targets: dict[str, Collection[Target]] = {
            name: self.board.regions if card.arg == "region" else card.shifts or (None,)
            for name, card in self.cards.items()
        }
        self.plays = Memo(self._plays)
        self.fires = Memo(functools.partial(_fires, self.board))

        seats = range(players)
        self.seats = frozenset(seats)
        self.alone = tuple((seat,) for seat in seats)
        self.round_from = tuple((*seats[seat:], *seats[:seat]) for seat in seats)
        # Each seat has its own dice, so that its luck does not hang on how often others roll.
        self.luck_die, self.infection_die, self.mortality_die, self.mutation_die = (
            tuple(f"{use}-die-{seat}" for seat in seats)
            for use in ("luck", "infection", "mortality", "mutation")
        )

    def clamp(self, rating: int) -> int:
        """BD-21: the limit on adjusted ratings holds in every game."""
        low, high = self.game.rating_min, self.game.rating_max
        return low if rating < low else high if rating > high else rating

    def _plays(self, name: str) -> tuple[c.PlayCard, ...]:
        """Every way to play a card whose choices do not depend on the position."""
        return tuple(c.PlayCard(name, target) for target in self.card_targets[name])
