"""Who meets whom in the next round, and in which seat. It knows no file and no game."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from itertools import combinations, islice

from attrs import frozen

from plaguecore.engine.chance import digest

Table = tuple[str, ...]
_NEAR = 6  # how many of the next players each is first tried against
_REACH = 12  # likewise, for the tables that one may trade players with
_SMALLEST = 3


@frozen
class Contender:
    """`figure` is the first one of the ranking, by which like meets like."""

    key: str
    place: int
    figure: int
    byes: int


class Past:
    """Who has met whom, and who sat where, from the tables so far in their order."""

    def __init__(self, tables: Iterable[Table]) -> None:
        self._met = Counter[frozenset[str]]()
        self._seats: dict[str, list[int]] = defaultdict(list)
        for table in tables:
            self._met.update(map(frozenset, combinations(table, 2)))
            for seat, key in enumerate(table):
                self._seats[key].append(seat)

    def met(self, one: str, other: str) -> int:
        return self._met[frozenset((one, other))]

    def rematches(self, table: Table) -> list[Table]:
        return [pair for pair in combinations(table, 2) if self.met(*pair)]

    def lead(self, key: str) -> int:
        """How much more often a player has started than not."""
        return 2 * self._seats[key].count(0) - len(self._seats[key])

    def seated(self, table: Iterable[str]) -> Table:
        """Who has started least, and longest ago, starts. Who has sat late then sits early."""
        first = min(
            table, key=lambda key: (self.lead(key), [not n for n in self._seats[key][::-1]])
        )
        rest = (key for key in table if key != first)
        return first, *sorted(rest, key=lambda key: -sum(self._seats[key]))


def swiss(
    contenders: Sequence[Contender], past: Past, seats: int, lot: object
) -> tuple[list[Table], list[str]]:
    """The tables, the leaders' first, and who has a bye. `lot` decides among equals."""
    line = sorted(contenders, key=lambda each: (-each.figure, digest(lot, each.key)))
    fewest_first = sorted(line, key=lambda each: (-each.byes, each.place))[::-1]
    if seats == 2:
        tables = _pairs(line, [c for c in fewest_first if c.byes == fewest_first[0].byes], past)
    else:
        sizes = table_sizes(len(line), seats)
        resting = {each.key for each in fewest_first[: len(line) - sum(sizes)]}
        tables = _groups([each for each in line if each.key not in resting], sizes, past)
    order = {each.key: (each.place, number) for number, each in enumerate(line)}
    tables = sorted(
        (tuple(sorted(t, key=order.__getitem__)) for t in tables), key=lambda t: order[t[0]]
    )
    playing = {key for table in tables for key in table}
    return list(map(past.seated, tables)), [each.key for each in line if each.key not in playing]


def _pairs(line: Sequence[Contender], may_rest: Sequence[Contender], past: Past) -> list[Table]:
    """The cheapest matching. Near neighbours nearly always hold it, and are far quicker to search.

    Each cost outweighs all the later ones: a rematch, a bye for someone who is not last, the gap
    between the two, and both being due the same seat.
    """
    import networkx

    size, bye = len(line), len(line)
    leads = [past.lead(each.key) for each in line]
    gap_cost = size * (1 + max(lead * lead for lead in leads))
    bye_cost = size * gap_cost * (1 + (line[0].figure - line[-1].figure) ** 2)
    rematch_cost = size * bye_cost
    numbers = {each.key: number for number, each in enumerate(line)}
    resting = [numbers[each.key] for each in may_rest] if size % 2 else []
    near = _NEAR
    while True:
        graph: networkx.Graph[int] = networkx.Graph()
        for one in range(size):
            for other in range(one + 1, min(one + 1 + near, size)):
                met = past.met(line[one].key, line[other].key)
                if near >= size or not met:
                    gap = (line[one].figure - line[other].figure) ** 2
                    clash = max(0, leads[one] * leads[other])
                    graph.add_edge(one, other, weight=-met * rematch_cost - gap * gap_cost - clash)
        for rank, one in enumerate(resting[:near]):
            graph.add_edge(one, bye, weight=-rank * bye_cost)
        pairs = {tuple(sorted(each)) for each in networkx.max_weight_matching(graph, True)}
        whole = len(pairs) == (size + 1) // 2 and (not resting or (resting[0], bye) in pairs)
        if whole or near >= size:
            return [(line[one].key, line[other].key) for one, other in pairs if other != bye]
        near *= 3


def table_sizes(players: int, seats: int) -> list[int]:
    """As even as can be. Where that would leave a table of two, full tables and some byes."""
    tables = -(-players // seats)
    if players < _SMALLEST * tables:
        tables -= 1
        players = tables * seats
    return [players // tables + (number < players % tables) for number in range(tables)]


def _groups(line: Sequence[Contender], sizes: Sequence[int], past: Past) -> list[Table]:
    """Neighbours sit together, and then trade places for as long as that saves a rematch."""
    keys = (each.key for each in line)
    tables = [list(islice(keys, size)) for size in sizes]

    def knows(key: str, table: list[str], without: str) -> int:
        return sum(past.met(key, other) for other in table if other != without)

    def trade(own: list[str], others: Iterable[list[str]]) -> bool:
        for key in (key for key in own if knows(key, own, key)):
            for table in others:
                for other in table:
                    before = knows(key, own, key) + knows(other, table, other)
                    if knows(key, table, other) + knows(other, own, key) < before:
                        own[own.index(key)], table[table.index(other)] = other, key
                        return True
        return False

    def nearest(number: int) -> list[list[str]]:
        around = (number + step * side for step in range(1, _REACH) for side in (1, -1))
        return [tables[each] for each in around if 0 <= each < len(tables)]

    while sum(trade(table, nearest(number)) for number, table in enumerate(tables)):
        pass
    return list(map(tuple, tables))


def round_robin(keys: Sequence[str], number: int) -> list[Table]:
    """Round `number`, from 1, of the circle method. Whoever has a bye is at no table."""
    circle = list(keys if len(keys) % 2 else keys[:-1])
    turn = number - 1
    tables: list[Table] = []
    if len(circle) < len(keys):
        tables.append((circle[turn], keys[-1])[:: 1 if turn % 2 else -1])
    for step in range(1, len(circle) // 2 + 1):
        pair = circle[(turn + step) % len(circle)], circle[turn - step]
        tables.append(pair[:: 1 if step % 2 else -1])
    return tables
