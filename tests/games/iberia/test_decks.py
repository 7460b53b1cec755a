"""The lazy decks are the physical ones (IB-2). PLAGUE_DECK_SEEDS=20000 runs the full check."""

import itertools
import math
import os
from collections import Counter

import pytest

import plaguecore as pc
from plaguecore.bots import next_move, play_out
from plaguecore.engine.chance import seeded_key
from plaguecore.games import iberia as ib
from plaguecore.games.iberia import Iberia
from plaguecore.games.iberia.rules.decks import turn_up
from plaguecore.kit import Draft
from tests.games.iberia.positions import INDEX, happened

SEEDS = int(os.environ.get("PLAGUE_DECK_SEEDS", "360"))
EVENTS_IN_DECK = {2: 4, 3: 5, 4: 6, 5: 8}
TERMS = list(itertools.product(EVENTS_IN_DECK, (4, 5, 6)))


def whole_deck(seed, players, epidemics):
    """The cards that a seed deals, and its whole Player deck from the top, drawn without play."""
    game = pc.new(Iberia, players, seed=seed, options={"epidemics": epidemics})
    while not game.state.turn:
        game = game.play(game.to_act[0], game.legal(game.to_act[0])[0])
    dealt = turned_up(game)
    key = seeded_key(str(seed))
    draft = Draft(game.rules.evolve, game.state, key, {"player-deck": len(dealt)})
    while draft.state.deck.size:
        draft.emit(ib.CardRevealed(0, turn_up(game.rules, draft)))
        draft.emit(ib.DeckReordered(0, ()))
    return dealt, [card for _, card in draft._draws]


def printed_piles(deck, epidemics):
    """As equal as can be, the smaller ones at the bottom."""
    cards = iter(deck)
    sizes = sorted((len(deck[pile::epidemics]) for pile in range(epidemics)), reverse=True)
    return [list(itertools.islice(cards, size)) for size in sizes]


def surprise(counts, outcomes):
    """Pearson's chi-squared against equal odds, as a normal deviate (Wilson and Hilferty)."""
    expected, freedom = counts.total() / len(outcomes), len(outcomes) - 1
    assert counts.keys() <= set(outcomes)
    squared = sum((counts[it] - expected) ** 2 / expected for it in outcomes)
    variance = 2 / (9 * freedom)
    return ((squared / freedom) ** (1 / 3) - 1 + variance) / math.sqrt(variance)


def test_the_lazy_player_deck_is_the_shuffled_one():
    """Case 1, IB-2."""
    places, events, first_cities, event_places = {}, Counter(), Counter(), {}
    for seed in range(SEEDS):
        players, epidemics = TERMS[seed % len(TERMS)]
        dealt, deck = whole_deck(seed, players, epidemics)
        for pile in printed_piles(deck, epidemics):
            assert pile.count("epidemic") == 1
            places.setdefault(len(pile), Counter())[pile.index("epidemic")] += 1
        cards = [card for card in dealt + deck if card != "epidemic"]
        assert len(set(cards)) == len(cards) == 48 + EVENTS_IN_DECK[players]
        assert set(cards) >= set(INDEX.cities)
        events.update(card for card in cards if card not in INDEX.cities)
        first_cities[next(card for card in deck if card in INDEX.cities)] += 1
        where = event_places.setdefault(len(cards), Counter())
        where.update(place for place, card in enumerate(cards) if card not in INDEX.cities)
    deviates = {
        **{f"epidemic in {size}": surprise(it, range(size)) for size, it in places.items()},
        **{f"events in {size}": surprise(it, range(size)) for size, it in event_places.items()},
        "which events": surprise(events, pc.new(Iberia).pack.components.events.keys()),
        "first city": surprise(first_cities, INDEX.cities),
    }
    print({name: round(deviate, 2) for name, deviate in deviates.items()})
    assert max(deviates.values()) < 3.5


def test_the_measure_of_surprise_notices_a_loaded_deck():
    assert surprise(Counter({0: 200, **dict.fromkeys(range(1, 10), 100)}), range(10)) > 3.5


def test_after_an_epidemic_the_discards_come_up_before_any_other_card():
    """IB-2."""
    epidemics = 0
    for seed in range(SEEDS):
        players, number = TERMS[seed % len(TERMS)]
        game = pc.new(Iberia, players, seed=seed, options={"epidemics": number})
        while seats := game.to_act:
            game = game.play(seats[0], game.legal(seats[0])[-1])  # mostly `end_actions`
        discards, stacked, used = set(), [], set()
        for event in happened(game, ib.CityInfected | ib.CityThreatened | ib.DeckIntensified):
            if isinstance(event, ib.DeckIntensified):
                stacked.append(discards)
                discards, epidemics = set(), epidemics + 1
                continue
            if stacked and not event.from_bottom:
                stacked[-1].remove(event.city)
                stacked = [layer for layer in stacked if layer]
            else:
                assert event.city not in used
            discards.add(event.city)
            used.add(event.city)
    print(epidemics, "epidemics")
    assert epidemics > SEEDS


def turned_up(game):
    return [card for step in game.steps for stream, card in step.draws if stream == "player-deck"]


def peeking(game):
    while seats := game.to_act:
        legal = game.legal(seats[0])
        peeks = ib.Peek() in legal and game.state.actions_left > 2
        game = game.play(*(seats[0], ib.Peek()) if peeks else next_move(game, "greedy"))
    return game


@pytest.mark.parametrize("seed", range(4))
def test_tables_that_share_a_seed_share_the_deck_whatever_they_play(seed):
    options = {"roles": "royal_academy_scientist", "influx": seed % 2 == 1}
    start = pc.new(Iberia, 2 + seed, seed=seed, options=options)
    tables = [
        peeking(start),
        play_out(start, "greedy"),
        *(play_out(start, seed=n) for n in range(3)),
    ]
    assert len(happened(tables[0], ib.DeckReordered)) > 1
    dealt, deck = whole_deck(seed, 2 + seed, 4)
    for game in tables:
        cards = turned_up(game)
        assert len(cards) > len(dealt)
        assert cards == (dealt + deck)[: len(cards)]
        assert happened(game, ib.CityInfected)[:9] == happened(start, ib.CityInfected)


@pytest.mark.parametrize("seed", range(6))
def test_tables_share_the_infections_too_until_one_moves_an_epidemic_or_has_a_good_season(seed):
    start = pc.new(Iberia, 4, seed=seed)
    orders = []
    for luck in range(3):
        kinds = ib.CityInfected | ib.CityThreatened | ib.GoodSeasonForecast | ib.DeckReordered
        events = happened(play_out(start, seed=luck), kinds)
        drawn = itertools.takewhile(lambda it: hasattr(it, "city"), events)
        orders.append([event.city for event in drawn])
    assert all(len(set(cards)) == 1 for cards in zip(*orders, strict=False))
