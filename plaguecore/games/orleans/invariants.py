"""What holds after every step: nothing appears or vanishes, and everything is where it may be."""

from collections import Counter
from collections.abc import Iterator
from itertools import chain

from plaguecore.engine import HIDDEN
from plaguecore.games.orleans.components.names import FOLLOWERS, OWN_FOLLOWERS
from plaguecore.games.orleans.state import Seat, State
from plaguecore.games.orleans.tables import Tables


def broken(t: Tables, state: State) -> Iterator[str]:
    pieces: list[str | None] = [*chain(*state.deeds.values()), *chain(*state.routes.values())]
    for number, seat in enumerate(state.seats):
        own: list[str | None] = [*seat.bag, *seat.market, *seat.drawn]
        own += filter(None, chain(*seat.places.values()))
        for fault in _seat_faults(t, state, seat, own):
            yield f"seat {number} {fault}"
        pieces += own
    yield from _uncounted(t, state, Counter(pieces))
    yield from _misplaced(t, state)
    if t.plague:
        yield from _card_faults(t, state)


def _uncounted(t: Tables, state: State, counts: Counter[str | None]) -> Iterator[str]:
    for seat in state.seats:
        counts["technology"] += seat.technology
        counts["corpse"] += seat.cemetery
        for good, count in seat.goods.items():
            counts[good] += count
    stock = dict((*state.supply.items(), *state.goods_market.items()))
    for item, total in t.totals.items():
        found = counts[item] + stock[item] + state.removed.get(item, 0)
        if found != total or stock[item] < 0:
            yield f"there are {found} of {item}, with {stock[item]} in stock, and not {total}"
    if len(state.citizens) + sum([seat.citizens for seat in state.seats]) != len(t.citizens):
        yield "a citizen was lost or gained"


def _seat_faults(t: Tables, state: State, seat: Seat, own: list[str | None]) -> Iterator[str]:
    if list(map(own.count, OWN_FOLLOWERS)) != [1, 1, 1, 1]:
        yield "does not have one of each own follower"
    if own.count("doctor") != (seat.doctor == "placed"):
        yield "has its doctor in the wrong place"
    if min(seat.coins, seat.technology, seat.unbuilt_stations, 0, *seat.goods.values()) < 0:
        yield "has less than nothing"
    stations = len(seat.stations) + seat.unbuilt_stations + seat.lost_stations
    if stations != t.pack.game.stations_per_player:
        yield "has lost or gained a trading station"
    for track, position in seat.tracks.items():
        if position and not 0 < position <= t.pack.tracks[track].length:
            yield f"is off the {track} track"
    on_track = 0 <= seat.development <= t.pack.development.length
    if not on_track or seat.status != t.status_at(seat.development):
        yield "has the wrong development or status"
    if len(seat.market) > seat.market_spaces:  # OR-12: only after a lost Gunpowder Tower
        lost = sum(t.extra_spaces.get(tile, 0) for tile in state.removed_tiles)
        if len(seat.market) > seat.market_spaces + lost:
            yield "has too many tiles on its market"
    if seat.place_tiles or seat.cemetery:
        free = t.free_graves(seat)
        if free < 0 or (free and "corpse" in seat.market):
            yield "has the wrong number of corpses in its Cemetery"
    if own.count("technology") > 1:
        for place, pieces in seat.places.items():
            if pieces.count("technology") > 1:
                yield f"has more than one technology on {place}"
    for place, slot in t.neutral_slots:
        if place in seat.places and seat.places[place][slot] not in (None, *FOLLOWERS):
            yield f"has a piece on {place} that is no neutral follower"


def _misplaced(t: Tables, state: State) -> Iterator[str]:
    tiles = [*state.offer, *state.removed_tiles]
    towns: list[str] = []
    for seat in state.seats:
        tiles += seat.place_tiles
        towns += [town for town in seat.stations if town != t.pack.game.start_town]
    if len(tiles) != len(t.tiles) or t.tiles.keys() != set(tiles):
        yield "a place tile is not in exactly one place"
    if len(set(towns)) < len(towns):
        yield "a town has two trading stations"


def _card_faults(t: Tables, state: State) -> Iterator[str]:
    known, from_pile = [*state.display], len(state.display)
    for seat, hand in zip(state.seats, state.hands, strict=True):
        known += (*hand, *seat.fulfilled)
        from_pile += seat.backs.count("C") + sum([t.cards[c].back == "C" for c in seat.fulfilled])
        if len(hand) != len(seat.backs):
            yield "a hand does not match its backs"
    known = [card for card in known if card is not HIDDEN]
    if len(set(known)) < len(known) or from_pile + state.pile_size != len(t.decks["C"]):
        yield "an indulgence card is not in exactly one place"
