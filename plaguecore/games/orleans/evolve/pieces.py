"""The empty table, and the few ways in which a state is changed."""

from __future__ import annotations

import functools
from typing import TYPE_CHECKING

from plaguecore.games.orleans.components.names import OWN_FOLLOWERS, TRACKS, Piece, Tile
from plaguecore.games.orleans.events import Event
from plaguecore.games.orleans.state import Seat, State
from plaguecore.kit import FrozenMap, Handlers, amend, including, put, without

if TYPE_CHECKING:
    from plaguecore.games.orleans.rules import Orleans

Tiles = tuple[Tile, ...]

EVOLVE = Handlers(Event)
"""For each event, a function of `(rules, state, event)` that gives the next state."""


def initial(rules: Orleans) -> State:
    game, index = rules.components.game, rules.index
    seat = Seat(
        coins=game.start_coins,
        goods=FrozenMap(),
        bag=(),
        market=including((), *OWN_FOLLOWERS),
        market_spaces=game.market_spaces,
        drawn=(),
        places=FrozenMap({place.id: (None,) * len(place.slots) for place in index.board.values()}),
        place_tiles=(),
        tracks=FrozenMap(dict.fromkeys(TRACKS, 0)),
        development=0,
        status=1,
        town=game.start_town,
        stations=(),
        unbuilt_stations=game.stations_per_player,
        lost_stations=0,
        citizens=0,
        technology=0,
        has_placed_technology=False,
        followers_sent=0,
        doctor="aside" if rules.options.plague else None,
        cemetery=0,
        backs=(),
        shown=(),
        fulfilled=(),
    )
    return State(
        turn=0,
        phase="setup",
        start_seat=0,
        active=None,
        waiting=(),
        clearing=(),
        allowances=(0,) * rules.players,
        acted=False,
        action=None,
        before=None,
        question=None,
        event=None,
        past_events=(),
        seats=(index.slots.reindexed(seat),) * rules.players,
        hands=((),) * rules.players,
        plans=((),) * rules.players,
        supply=FrozenMap({item: n for item, n in index.totals.items() if item not in index.goods}),
        goods_market=FrozenMap({good.id: good.count for good in index.goods.values()}),
        routes=FrozenMap(dict.fromkeys(index.routes, ())),
        offer=(),
        deeds=FrozenMap(dict.fromkeys(index.deeds, ())),
        citizens=including((), *index.citizens),
        removed=FrozenMap(),
        removed_tiles=including((), *index.tiles),
        plague_cards=(),
        display=(),
        pile_size=len(index.decks["C"]),
        scores=(),
    )


def with_seat(state: State, number: int, seat: Seat) -> State:
    seats = list(state.seats)
    seats[number] = seat
    return amend(state, seats=tuple(seats))


def with_slot(rules: Orleans, seat: Seat, place: str, slot: int, piece: Piece | None) -> Seat:
    bit = rules.index.slots.bits[place, slot]
    pieces = list(seat.places[place])
    pieces[slot] = piece
    return amend(
        seat,
        places=seat.places.set(place, tuple(pieces)),
        _empty=seat._empty & ~bit if piece else seat._empty | bit,
        _manned=seat._manned | bit if piece and piece != "technology" else seat._manned & ~bit,
    )


# The same few seats and tiles recur at nearly every step, so these are looked up.
remembered = functools.lru_cache(1 << 15)


@remembered
def seats_but(seats: tuple[int, ...], seat: int) -> tuple[int, ...]:
    return without(seats, seat)


@remembered
def spent(allowances: tuple[int, ...], seat: int, most: int) -> tuple[int, ...]:
    """The allowances, after a seat has used up to so much of its own."""
    return put(allowances, seat, max(0, allowances[seat] - most))


@remembered
def joined(heap: Tiles, tiles: Tiles) -> Tiles:
    return including(heap, *tiles)


@remembered
def moved(source: Tiles, target: Tiles, tiles: Tiles) -> tuple[Tiles, Tiles]:
    """Two heaps, after these tiles have gone from the first to the second."""
    return without(source, *tiles), including(target, *tiles)


def restocked(stock: FrozenMap[str, int], item: str, change: int) -> FrozenMap[str, int]:
    """A supply with more or less of an item. One that has run out stays listed."""
    if stock[item] + change < 0:
        raise ValueError(f"too few of {item}")
    return stock.set(item, stock[item] + change)
