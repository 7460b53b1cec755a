"""Positions to test from: three players in the actions of round 17, with seat 0 to act."""

from collections import Counter
from itertools import chain

import pytest

import plaguecore as pc
from plaguecore.games.orleans import Orleans, Seat
from plaguecore.testing import position

SEAT_FIELDS = {field.name for field in Seat.__attrs_attrs__}
STATUS_FROM = (0, 4, 9, 15, 22, 30)


def tiles(text):
    """Such as "3 corpse knight"."""
    found, times = [], 1
    for word in text.split():
        found += [] if word.isdigit() else [word] * times
        times = int(word) if word.isdigit() else 1
    return tuple(sorted(found))


def _seat(game, seat, *, on=None, tracks=None, goods=None, **given):
    """`on` gives the pieces on places, with - for an empty slot; a tile named there is owned."""
    places = {
        place: tuple(None if piece == "-" else piece for piece in pieces.split())
        for place, pieces in (on or {}).items()
    }
    for key in ("bag", "market", "stations", "fulfilled"):
        given[key] = tiles(given.get(key, ""))
    placed = [*chain(*places.values())]
    given = {
        "unbuilt_stations": 10 - len(given["stations"]),
        "status": sum(given.get("development", 0) >= start for start in STATUS_FROM),
        "doctor": "placed" if "doctor" in placed else seat.doctor and "spent",
        "has_placed_technology": "technology" in placed,
        **given,
    }
    return pc.replace(
        seat,
        places=seat.places | places,
        place_tiles=tuple(sorted(places.keys() - seat.places.keys())),
        tracks=seat.tracks | (tracks or {}),
        goods=pc.FrozenMap(goods or {}),
        lost_stations=10 - len(given["stations"]) - given["unbuilt_stations"],
        **given,
    )


def table(*, plague=False, players=3, pack=None, hand="", others=None, supply=None, **given):
    """Keywords are fields of seat 0 or of the state. What is not in `supply` is ample."""
    game = pc.new(Orleans, players, seed=0, options={"plague": plague}, pack=pack)
    state = game.rules.initial()
    mine = {key: given.pop(key) for key in [*given] if key in SEAT_FIELDS or key == "on"}
    each = {0: mine | {"backs": tuple(card[0].upper() for card in hand.split())}, **(others or {})}
    seats = tuple(_seat(game, seat, **each.get(n, {})) for n, seat in enumerate(state.seats))
    owned = {*chain(*(seat.place_tiles for seat in seats))}
    for key in ("routes", "deeds"):
        given[key] = getattr(state, key) | {k: tiles(v) for k, v in given.get(key, {}).items()}
    fields = {
        "turn": 17,
        "phase": "actions",
        "active": 0,
        "waiting": tuple(range(players)),
        "event": "victory_over_plague" if plague else "income",
        "seats": seats,
        "hands": (tuple(hand.split()), *state.hands[1:]),
        "offer": tuple(tile for tile in state.removed_tiles if tile not in owned),
        **given,
    }
    state = pc.replace(state, **fields)
    return position(game, _balanced(state, owned, supply or {}))


def _balanced(state, owned, supply):
    """Takes what the position shows out of the supplies, and removes what `supply` leaves over."""
    used = Counter(chain(*state.routes.values(), *state.deeds.values()))
    for seat in state.seats:
        used.update(chain(seat.bag, seat.market, *seat.places.values()))
        used.update({**seat.goods, "technology": seat.technology, "corpse": seat.cemetery})
    left = {
        item: n - used[item] for item, n in (*state.supply.items(), *state.goods_market.items())
    }
    cards = [*state.display, *chain(*state.hands), *state.seats[0].fulfilled]
    claimed = sum(seat.citizens for seat in state.seats)
    on_deeds = [source for source in state.citizens if source.startswith("deed.")][:claimed]
    return pc.replace(
        state,
        supply=pc.FrozenMap({item: supply.get(item, left[item]) for item in state.supply}),
        goods_market=pc.FrozenMap({g: supply.get(g, left[g]) for g in state.goods_market}),
        removed=pc.FrozenMap({item: left[item] - n for item, n in supply.items()}),
        removed_tiles=tuple(t for t in state.removed_tiles if t not in {*owned, *state.offer}),
        pile_size=state.pile_size - sum(card[0] == "c" for card in cards),
        citizens=tuple(source for source in state.citizens if source not in on_deeds),
    )


def plagued(**given):
    return table(plague=True, **given)


def planning(**given):
    return table(phase="planning", active=None, **given)


def drawing(allowance=4, **given):
    return table(phase="followers", active=None, allowances=(allowance, 4, 4), **given)


def facing(event, draws="", **given):
    """The game once seat 0, the last to pass, has met an event."""
    plague = event[1] == "_" or event in ("outbreak", "victory_over_plague")
    passing = ["pass", "done"] if given.get("technology") else ["pass"]
    return play(table(plague=plague, event=event, waiting=(0,), **given), *passing, draws=draws)


def next_round(game, event="income"):
    """The game once all have passed, declined and kept their corpses, and a round has begun."""
    turn = game.state.turn
    while game.state.turn == turn and game.to_act:
        seat = game.to_act[0]
        idle = [c for c in legal(game, seat) if c in ("pass", "done", "keep", "decline", "draw 0")]
        game = game.play(seat, idle[0], draws=lambda _, can: event if event in can else can[0])
    return game


def play(game, *commands, seat=0, draws=""):
    """Plays with these draws, all of which must be used. Any hour glass tile will do."""
    values = draws.split()

    def deal(stream, options):
        return options[0] if stream == "hour-glass" else values.pop(0)

    for command in commands:
        game = game.play(seat, command, draws=deal)
        # Positions leave out the own followers that do not matter.
        assert [fault for fault in game.rules.check(game.state) if "own" not in fault.split()] == []
        for event in game.steps[-1].events:
            assert game.describe(event).endswith(".")
    assert values == []
    return game


def legal(game, seat=0, kind=""):
    commands = game.legal(seat)
    for command in commands[:12]:
        assert game.describe(command).endswith(".")
        assert "{" not in game.hint(seat, command)
    return [str(command) for command in commands if str(command).startswith(kind)]


def refusal(game, command, seat=0):
    with pytest.raises(pc.IllegalCommand) as caught:
        game.play(seat, command, draws=[])
    return caught.value.code


def me(game):
    return game.state.seats[0]


def coins(game):
    return [seat.coins for seat in game.state.seats]


def change(before, after, item):
    """By how much the supply or the goods market of an item has grown."""
    stocks = [{**game.state.supply, **game.state.goods_market} for game in (before, after)]
    return stocks[1][item] - stocks[0][item]


def tags(game):
    return [event.tag for event in game.steps[-1].events]
