"""Bookkeeping for coins, goods, tracks, stations, place tiles and technology."""

from __future__ import annotations

from typing import TYPE_CHECKING

from plaguecore.games.orleans import events as e
from plaguecore.games.orleans.evolve.pieces import EVOLVE, restocked, with_seat, with_slot
from plaguecore.games.orleans.state import State
from plaguecore.kit import amend, including, put, without

if TYPE_CHECKING:
    from plaguecore.games.orleans.rules import Orleans


@EVOLVE.on(e.CoinsGained)
def _coins_gained(rules: Orleans, state: State, event: e.CoinsGained) -> State:
    seat = state.seats[event.seat]
    return with_seat(state, event.seat, amend(seat, coins=seat.coins + event.coins))


@EVOLVE.on(e.CoinsPaid)
def _coins_paid(rules: Orleans, state: State, event: e.CoinsPaid) -> State:
    seat = state.seats[event.seat]
    return with_seat(state, event.seat, amend(seat, coins=seat.coins - event.coins))


@EVOLVE.on(e.GoodGained)
def _good_gained(rules: Orleans, state: State, event: e.GoodGained) -> State:
    seat = state.seats[event.seat]
    seats = put(state.seats, event.seat, amend(seat, goods=seat.goods.add(event.good, 1)))
    if event.route is None:
        return amend(state, seats=seats, goods_market=restocked(state.goods_market, event.good, -1))
    left = without(state.routes[event.route], event.good)
    return amend(state, seats=seats, routes=state.routes.set(event.route, left))


@EVOLVE.on(e.GoodsGiven)
def _goods_given(rules: Orleans, state: State, event: e.GoodsGiven) -> State:
    seat = state.seats[event.seat]
    seat = amend(seat, goods=seat.goods.add(event.good, -event.count))
    market = restocked(state.goods_market, event.good, event.count)
    return amend(state, seats=put(state.seats, event.seat, seat), goods_market=market)


@EVOLVE.on(e.GoodForfeited)
def _good_forfeited(rules: Orleans, state: State, event: e.GoodForfeited) -> State:
    seat, good = state.seats[event.seat], rules.index.goods[event.good].id
    seats = put(state.seats, event.seat, amend(seat, goods=seat.goods.add(good, -1)))
    return amend(state, seats=seats, removed=state.removed.add(good, 1))


@EVOLVE.on(e.TrackAdvanced)
def _track_advanced(rules: Orleans, state: State, event: e.TrackAdvanced) -> State:
    seat = state.seats[event.seat]
    tracks = seat.tracks.set(event.track, event.position)
    return with_seat(state, event.seat, amend(seat, tracks=tracks))


@EVOLVE.on(e.DevelopmentMoved)
def _development_moved(rules: Orleans, state: State, event: e.DevelopmentMoved) -> State:
    seat = amend(state.seats[event.seat], development=event.position, status=event.status)
    return with_seat(state, event.seat, seat)


@EVOLVE.on(e.CitizenGained)
def _citizen_gained(rules: Orleans, state: State, event: e.CitizenGained) -> State:
    seat = state.seats[event.seat]
    seats = put(state.seats, event.seat, amend(seat, citizens=seat.citizens + 1))
    return amend(state, seats=seats, citizens=without(state.citizens, event.source))


@EVOLVE.on(e.MerchantMoved)
def _merchant_moved(rules: Orleans, state: State, event: e.MerchantMoved) -> State:
    seat = amend(state.seats[event.seat], town=rules.index.towns[event.to].id)
    return with_seat(state, event.seat, seat)


@EVOLVE.on(e.StationBuilt)
def _station_built(rules: Orleans, state: State, event: e.StationBuilt) -> State:
    seat = state.seats[event.seat]
    if event.town in seat.stations:
        raise ValueError("the station stands already")
    stations = including(seat.stations, rules.index.towns[event.town].id)
    seat = amend(seat, stations=stations, unbuilt_stations=seat.unbuilt_stations - 1)
    return with_seat(state, event.seat, seat)


@EVOLVE.on(e.StationForfeited)
def _station_forfeited(rules: Orleans, state: State, event: e.StationForfeited) -> State:
    seat = state.seats[event.seat]
    if event.town is None:
        seat = amend(seat, unbuilt_stations=seat.unbuilt_stations - 1)
    else:
        seat = amend(seat, stations=without(seat.stations, event.town))
    return with_seat(state, event.seat, amend(seat, lost_stations=seat.lost_stations + 1))


@EVOLVE.on(e.PlaceTileTaken)
def _place_tile_taken(rules: Orleans, state: State, event: e.PlaceTileTaken) -> State:
    seat, tile = state.seats[event.seat], event.tile
    places = seat.places.set(tile, (None,) * len(rules.index.tiles[tile].slots))
    seat = amend(seat, place_tiles=including(seat.place_tiles, tile), places=places)
    seats = put(state.seats, event.seat, rules.index.slots.reindexed(seat))
    return amend(state, seats=seats, offer=without(state.offer, tile))


@EVOLVE.on(e.PlaceTileLost)
def _place_tile_lost(rules: Orleans, state: State, event: e.PlaceTileLost) -> State:
    seat, tile = state.seats[event.seat], event.tile
    seat = amend(
        seat, place_tiles=without(seat.place_tiles, tile), places=seat.places.without(tile)
    )
    seats = put(state.seats, event.seat, rules.index.slots.reindexed(seat))
    return amend(state, seats=seats, removed_tiles=including(state.removed_tiles, tile))


@EVOLVE.on(e.TechnologyGained)
def _technology_gained(rules: Orleans, state: State, event: e.TechnologyGained) -> State:
    seat = state.seats[event.seat]
    seat = amend(seat, technology=seat.technology + event.count)
    supply = restocked(state.supply, "technology", -event.count)
    return amend(state, seats=put(state.seats, event.seat, seat), supply=supply)


@EVOLVE.on(e.TechnologyPlaced)
def _technology_placed(rules: Orleans, state: State, event: e.TechnologyPlaced) -> State:
    seat = with_slot(rules, state.seats[event.seat], event.place, event.slot, "technology")
    seat = amend(seat, technology=seat.technology - 1, has_placed_technology=True)
    return with_seat(state, event.seat, seat)


@EVOLVE.on(e.TechnologyLost)
def _technology_lost(rules: Orleans, state: State, event: e.TechnologyLost) -> State:
    seat = state.seats[event.seat]
    if event.place is None:
        seat = amend(seat, technology=seat.technology - 1)
    else:
        slot = seat.places[event.place].index("technology")
        seat = with_slot(rules, seat, event.place, slot, None)
    state = with_seat(state, event.seat, seat)
    if event.to_supply:
        return amend(state, supply=restocked(state.supply, "technology", 1))
    return amend(state, removed=state.removed.add("technology", 1))
