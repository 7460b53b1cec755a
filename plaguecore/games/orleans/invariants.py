"""What holds after every step: nothing appears or vanishes, and everything is where it may be."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from itertools import chain
from typing import TYPE_CHECKING

from plaguecore.games.orleans.components.names import FOLLOWERS, OWN_FOLLOWERS
from plaguecore.games.orleans.index import Index
from plaguecore.games.orleans.state import Seat, State
from plaguecore.kit import HIDDEN

if TYPE_CHECKING:
    from plaguecore.games.orleans.rules import Orleans


def broken(rules: Orleans, state: State) -> Iterator[str]:
    index = rules.index
    pieces: list[str | None] = [*chain(*state.deeds.values()), *chain(*state.routes.values())]
    for number, seat in enumerate(state.seats):
        own: list[str | None] = [*seat.bag, *seat.market, *seat.drawn]
        own += filter(None, chain(*seat.places.values()))
        for fault in _seat_faults(index, state, seat, own):
            yield f"seat {number} {fault}"
        pieces += own
    yield from _uncounted(index, state, Counter(pieces))
    yield from _misplaced(index, state)
    if index.plague:
        yield from _card_faults(index, state)


def _uncounted(index: Index, state: State, counts: Counter[str | None]) -> Iterator[str]:
    for seat in state.seats:
        counts["technology"] += seat.technology
        counts["corpse"] += seat.cemetery
        for good, count in seat.goods.items():
            counts[good] += count
    stock = dict((*state.supply.items(), *state.goods_market.items()))
    for item, total in index.totals.items():
        found = counts[item] + stock[item] + state.removed.get(item, 0)
        if found != total or stock[item] < 0:
            yield f"there are {found} of {item}, with {stock[item]} in stock, and not {total}"
    if len(state.citizens) + sum([seat.citizens for seat in state.seats]) != len(index.citizens):
        yield "a citizen was lost or gained"


def _seat_faults(index: Index, state: State, seat: Seat, own: list[str | None]) -> Iterator[str]:
    if list(map(own.count, OWN_FOLLOWERS)) != [1, 1, 1, 1]:
        yield "does not have one of each own follower"
    if own.count("doctor") != (seat.doctor == "placed"):
        yield "has its doctor in the wrong place"
    if min(seat.coins, seat.technology, seat.unbuilt_stations, 0, *seat.goods.values()) < 0:
        yield "has less than nothing"
    stations = len(seat.stations) + seat.unbuilt_stations + seat.lost_stations
    if stations != index.box.game.stations_per_player:
        yield "has lost or gained a trading station"
    for track, position in seat.tracks.items():
        if position and not 0 < position <= index.box.tracks[track].length:
            yield f"is off the {track} track"
    on_track = 0 <= seat.development <= index.box.development.length
    if not on_track or seat.status != index.status_at(seat.development):
        yield "has the wrong development or status"
    if len(seat.market) > seat.market_spaces:  # OR-12: only after a lost Gunpowder Tower
        lost = sum(index.towers.get(tile, 0) for tile in state.removed_tiles)
        if len(seat.market) > seat.market_spaces + lost:
            yield "has too many tiles on its market"
    if seat.place_tiles or seat.cemetery:
        free = index.free_graves(seat)
        if free < 0 or (free and "corpse" in seat.market):
            yield "has the wrong number of corpses in its Cemetery"
    if own.count("technology") > 1:
        for place, pieces in seat.places.items():
            if pieces.count("technology") > 1:
                yield f"has more than one technology on {place}"
    for place, slot in index.slots.neutral:
        if place in seat.places and seat.places[place][slot] not in (None, *FOLLOWERS):
            yield f"has a piece on {place} that is no neutral follower"


def _misplaced(index: Index, state: State) -> Iterator[str]:
    tiles = [*state.offer, *state.removed_tiles]
    towns: list[str] = []
    for seat in state.seats:
        tiles += seat.place_tiles
        towns += [town for town in seat.stations if town != index.box.game.start_town]
    if len(tiles) != len(index.tiles) or index.tiles.keys() != set(tiles):
        yield "a place tile is not in exactly one place"
    if len(set(towns)) < len(towns):
        yield "a town has two trading stations"


def _card_faults(index: Index, state: State) -> Iterator[str]:
    known, from_pile = [*state.display], len(state.display)
    for seat, hand in zip(state.seats, state.hands, strict=True):
        known += (*hand, *seat.fulfilled)
        from_pile += seat.backs.count("C") + sum(
            [index.cards[card].back == "C" for card in seat.fulfilled]
        )
        if len(hand) != len(seat.backs):
            yield "a hand does not match its backs"
    known = [card for card in known if card is not HIDDEN]
    if len(set(known)) < len(known) or from_pile + state.pile_size != len(index.decks["C"]):
        yield "an indulgence card is not in exactly one place"
