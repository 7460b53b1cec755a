"""The empty table, and the few ways in which a state is changed."""

from plaguecore.engine import (
    FrozenMap,
    Handlers,
    compact,
    interned,
    minus,
    plus,
    put,
    replace,
    without,
)
from plaguecore.games.orleans.components.names import OWN_FOLLOWERS, TRACKS, Piece, Tile
from plaguecore.games.orleans.state import Seat, State
from plaguecore.games.orleans.tables import Tables

Tiles = tuple[Tile, ...]

EVOLVE = Handlers()
"""For each class of event, a function of the tables, a state and the event."""


def empty_table(t: Tables) -> State:
    game = t.pack.game
    seat = Seat(
        coins=game.start_coins,
        goods=FrozenMap(),
        bag=(),
        market=plus((), OWN_FOLLOWERS),
        market_spaces=game.market_spaces,
        drawn=(),
        places=FrozenMap({place.id: (None,) * len(place.slots) for place in t.board.values()}),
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
        doctor="aside" if t.plague else None,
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
        allowances=(0,) * t.players,
        acted=False,
        action=None,
        before=None,
        question=None,
        event=None,
        past_events=(),
        seats=(compact(reindexed(t, seat)),) * t.players,
        hands=((),) * t.players,
        plans=((),) * t.players,
        supply=FrozenMap({item: n for item, n in t.totals.items() if item not in t.goods}),
        goods_market=FrozenMap({good.id: good.count for good in t.goods.values()}),
        routes=FrozenMap(dict.fromkeys(t.routes, ())),
        offer=(),
        deeds=FrozenMap(dict.fromkeys(t.deeds, ())),
        citizens=plus((), t.citizens),
        removed=FrozenMap(),
        removed_tiles=plus((), t.tiles),
        plague_cards=(),
        display=(),
        pile_size=len(t.decks["C"]),
        scores=(),
    )


def reindexed(t: Tables, seat: Seat) -> Seat:
    empty = manned = 0
    for place, pieces in seat.places.items():
        for slot, piece in enumerate(pieces):
            if piece is None:
                empty |= t.bits[place, slot]
            elif piece != "technology":
                manned |= t.bits[place, slot]
    return replace(seat, _empty=empty, _manned=manned)


def seated(state: State, number: int, seat: Seat) -> tuple[Seat, ...]:
    """The seats, with one exchanged."""
    seats = list(state.seats)
    seats[number] = seat
    return tuple(seats)


def with_seat(state: State, number: int, seat: Seat) -> State:
    seats = list(state.seats)
    seats[number] = seat
    return replace(state, seats=tuple(seats))


def with_slot(t: Tables, seat: Seat, place: str, slot: int, piece: Piece | None) -> Seat:
    bit = t.bits[place, slot]
    pieces = list(seat.places[place])
    pieces[slot] = piece
    return replace(
        seat,
        places=seat.places.set(place, tuple(pieces)),
        _empty=seat._empty & ~bit if piece else seat._empty | bit,
        _manned=seat._manned | bit if piece and piece != "technology" else seat._manned & ~bit,
    )


# The same few seats and tiles recur at nearly every step, so these are looked up.


@interned
def seats_but(seats: tuple[int, ...], seat: int) -> tuple[int, ...]:
    return without(seats, seat)


@interned
def spent(allowances: tuple[int, ...], seat: int, most: int) -> tuple[int, ...]:
    """The allowances, after a seat has used up to so much of its own."""
    return put(allowances, seat, max(0, allowances[seat] - most))


@interned
def joined(heap: Tiles, tiles: Tiles) -> Tiles:
    return plus(heap, tiles)


@interned
def moved(source: Tiles, target: Tiles, tiles: Tiles) -> tuple[Tiles, Tiles]:
    """Two heaps, after these tiles have gone from the first to the second."""
    return minus(source, tiles), plus(target, tiles)


def restocked(stock: FrozenMap[str, int], item: str, change: int) -> FrozenMap[str, int]:
    """A supply with more or less of an item. One that has run out stays listed."""
    if stock[item] + change < 0:
        raise ValueError(f"too few of {item}")
    return stock.set(item, stock[item] + change)
