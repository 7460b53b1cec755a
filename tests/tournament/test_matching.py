"""Pairing, held to its promises over whole events with random results."""

import os
import random
from collections import Counter
from functools import cache
from itertools import combinations

import pytest

from plaguecore.tournament.matching import Contender, Past, round_robin, swiss, table_sizes

# PLAGUE_PAIRING_EVENTS=20 plays that many events of each size.
EVENTS = int(os.environ.get("PLAGUE_PAIRING_EVENTS", "1"))


def can_avoid_rematches(names, met, may_rest):
    """By trying every pairing, which is quick where few are left or few have met."""

    @cache
    def pairs(left):
        if not left:
            return True
        first, *others = sorted(left)
        return any(pairs(left - {first, o}) for o in others if frozenset((first, o)) not in met)

    everyone = frozenset(names)
    return any(pairs(everyone - {each}) for each in may_rest) if len(names) % 2 else pairs(everyone)


def rounds(size, seats, luck, dropping=0.0):
    """Each of seven rounds, with what was known when it was paired."""
    names, wins, byes, tables = [f"p{n}" for n in range(size)], Counter(), Counter(), []
    for number in range(7):
        places = {name: 1 + sum(wins[other] > wins[name] for other in names) for name in names}
        field = [Contender(name, places[name], wins[name], byes[name]) for name in names]
        paired, resting = swiss(field, Past(tables), seats, number)
        if size < 20:
            assert swiss(field[::-1], Past(tables), seats, number) == (paired, resting)
        assert sorted([name for table in paired for name in table] + resting) == sorted(names)
        most_rested = max((byes[name] for name in resting), default=0)
        assert all(byes[name] >= most_rested for table in paired for name in table)
        yield names, tables, paired, resting, wins, byes
        tables += paired
        byes.update(resting)
        wins.update([*resting, *map(luck.choice, paired)])
        if len(names) > 5 and luck.random() < dropping:
            names.remove(luck.choice(names))


@pytest.mark.parametrize("size", range(5, 65))
def test_swiss_seats_everyone_once_avoids_rematches_and_spreads_byes(size):
    for event in range(EVENTS):
        luck = random.Random(f"{size} {event}")
        for names, before, paired, _, _, byes in rounds(size, 2, luck, dropping=0.2):
            assert {len(table) for table in paired} == {2}
            met = set(map(frozenset, before))
            if met.intersection(map(frozenset, paired)):
                fewest = min(byes[name] for name in names)
                assert not can_avoid_rematches(names, met, [n for n in names if byes[n] == fewest])


def test_swiss_pairs_equal_wins_and_shares_the_first_seat():
    for number, (_, before, paired, _, wins, _) in enumerate(rounds(32, 2, random.Random(1))):
        if number < 3:  # so far every group is even, and large enough to avoid its rematches
            assert all(wins[one] == wins[other] for one, other in paired)
        starts = Counter(table[0] for table in before + paired)
    assert (len(starts), min(starts.values()) >= 2, max(starts.values()) <= 5) == (32, True, True)


def test_the_bye_goes_to_the_last_of_those_who_have_had_none():
    field = [Contender(name, place, 0, name == "e") for place, name in enumerate("abcde", 1)]
    assert swiss(field, Past([]), 2, 1)[1] == ["d"]


@pytest.mark.parametrize("seats", [3, 4, 5, 6])
def test_larger_tables_are_even_and_have_no_rematch_that_one_trade_would_save(seats):
    for size in 5, 7, 13, 16, 31:
        for _, before, paired, *_ in rounds(size, seats, random.Random(size)):
            sizes = sorted(map(len, paired))
            assert max(3, sizes[-1] - 1) <= sizes[0] <= sizes[-1] <= seats
            met = Counter(frozenset(pair) for table in before for pair in combinations(table, 2))

            def again(*tables, met=met):
                return sum(met[frozenset(p)] for table in tables for p in combinations(table, 2))

            for one, other in combinations(map(set, paired), 2):
                trades = ({a, b} for a in one for b in other)
                assert all(again(one ^ each, other ^ each) >= again(one, other) for each in trades)


@pytest.mark.parametrize(
    ("players", "seats", "sizes"),
    [(10, 4, [4, 3, 3]), (5, 4, [4]), (7, 6, [4, 3]), (8, 3, [3, 3]), (2, 3, []), (3, 5, [3])],
)
def test_table_sizes(players, seats, sizes):
    assert table_sizes(players, seats) == sizes


@pytest.mark.parametrize("size", range(2, 14))
def test_a_round_robin_has_each_pair_once_and_shares_the_first_seat(size):
    names = [f"p{n:02}" for n in range(size)]
    plan = [round_robin(names, number) for number in range(1, size + size % 2)]
    assert all(len({name for table in each for name in table}) == size // 2 * 2 for each in plan)
    tables = [table for each in plan for table in each]
    assert sorted(tuple(sorted(table)) for table in tables) == list(combinations(names, 2))
    starts = Counter(table[0] for table in tables)
    assert all(abs(2 * starts[name] - (size - 1)) <= 1 for name in names)
