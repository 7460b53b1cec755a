"""Bookkeeping for coins, goods, tracks, stations, place tiles and technology."""

from plaguecore.engine import plus, replace, without
from plaguecore.games.orleans import events as ev
from plaguecore.games.orleans.evolve.ledger import (
    EVOLVE,
    reindexed,
    restocked,
    seated,
    with_seat,
    with_slot,
)
from plaguecore.games.orleans.state import State
from plaguecore.games.orleans.tables import Tables


@EVOLVE.on(ev.CoinsGained)
def _coins_gained(t: Tables, state: State, event: ev.CoinsGained) -> State:
    seat = state.seats[event.seat]
    return with_seat(state, event.seat, replace(seat, coins=seat.coins + event.coins))


@EVOLVE.on(ev.CoinsPaid)
def _coins_paid(t: Tables, state: State, event: ev.CoinsPaid) -> State:
    seat = state.seats[event.seat]
    return with_seat(state, event.seat, replace(seat, coins=seat.coins - event.coins))


@EVOLVE.on(ev.GoodGained)
def _good_gained(t: Tables, state: State, event: ev.GoodGained) -> State:
    seat = state.seats[event.seat]
    seats = seated(state, event.seat, replace(seat, goods=seat.goods.add(event.good, 1)))
    if event.route is None:
        return replace(
            state, seats=seats, goods_market=restocked(state.goods_market, event.good, -1)
        )
    left = without(state.routes[event.route], event.good)
    return replace(state, seats=seats, routes=state.routes.set(event.route, left))


@EVOLVE.on(ev.GoodsGiven)
def _goods_given(t: Tables, state: State, event: ev.GoodsGiven) -> State:
    seat = state.seats[event.seat]
    seat = replace(seat, goods=seat.goods.add(event.good, -event.count))
    market = restocked(state.goods_market, event.good, event.count)
    return replace(state, seats=seated(state, event.seat, seat), goods_market=market)


@EVOLVE.on(ev.GoodForfeited)
def _good_forfeited(t: Tables, state: State, event: ev.GoodForfeited) -> State:
    seat, good = state.seats[event.seat], t.goods[event.good].id
    seat = replace(seat, goods=seat.goods.add(good, -1))
    return replace(state, seats=seated(state, event.seat, seat), removed=state.removed.add(good, 1))


@EVOLVE.on(ev.TrackAdvanced)
def _track_advanced(t: Tables, state: State, event: ev.TrackAdvanced) -> State:
    seat = state.seats[event.seat]
    tracks = seat.tracks.set(event.track, event.position)
    return with_seat(state, event.seat, replace(seat, tracks=tracks))


@EVOLVE.on(ev.DevelopmentMoved)
def _development_moved(t: Tables, state: State, event: ev.DevelopmentMoved) -> State:
    seat = replace(state.seats[event.seat], development=event.position, status=event.status)
    return with_seat(state, event.seat, seat)


@EVOLVE.on(ev.CitizenGained)
def _citizen_gained(t: Tables, state: State, event: ev.CitizenGained) -> State:
    seat = state.seats[event.seat]
    seats = seated(state, event.seat, replace(seat, citizens=seat.citizens + 1))
    return replace(state, seats=seats, citizens=without(state.citizens, event.source))


@EVOLVE.on(ev.MerchantMoved)
def _merchant_moved(t: Tables, state: State, event: ev.MerchantMoved) -> State:
    return with_seat(state, event.seat, replace(state.seats[event.seat], town=t.towns[event.to].id))


@EVOLVE.on(ev.StationBuilt)
def _station_built(t: Tables, state: State, event: ev.StationBuilt) -> State:
    seat = state.seats[event.seat]
    if event.town in seat.stations:
        raise ValueError("the station stands already")
    stations = plus(seat.stations, (t.towns[event.town].id,))
    seat = replace(seat, stations=stations, unbuilt_stations=seat.unbuilt_stations - 1)
    return with_seat(state, event.seat, seat)


@EVOLVE.on(ev.StationForfeited)
def _station_forfeited(t: Tables, state: State, event: ev.StationForfeited) -> State:
    seat = state.seats[event.seat]
    if event.town is None:
        seat = replace(seat, unbuilt_stations=seat.unbuilt_stations - 1)
    else:
        seat = replace(seat, stations=without(seat.stations, event.town))
    return with_seat(state, event.seat, replace(seat, lost_stations=seat.lost_stations + 1))


@EVOLVE.on(ev.PlaceTileTaken)
def _place_tile_taken(t: Tables, state: State, event: ev.PlaceTileTaken) -> State:
    seat, tile = state.seats[event.seat], event.tile
    seat = replace(
        seat,
        place_tiles=plus(seat.place_tiles, (tile,)),
        places=seat.places.set(tile, (None,) * len(t.tiles[tile].slots)),
        _empty=seat._empty | t.masks[tile],
    )
    return replace(state, seats=seated(state, event.seat, seat), offer=without(state.offer, tile))


@EVOLVE.on(ev.PlaceTileLost)
def _place_tile_lost(t: Tables, state: State, event: ev.PlaceTileLost) -> State:
    seat, tile = state.seats[event.seat], event.tile
    seat = replace(
        seat, place_tiles=without(seat.place_tiles, tile), places=seat.places.without(tile)
    )
    seats = seated(state, event.seat, reindexed(t, seat))
    return replace(state, seats=seats, removed_tiles=plus(state.removed_tiles, (tile,)))


@EVOLVE.on(ev.TechnologyGained)
def _technology_gained(t: Tables, state: State, event: ev.TechnologyGained) -> State:
    seat = state.seats[event.seat]
    seat = replace(seat, technology=seat.technology + event.count)
    supply = restocked(state.supply, "technology", -event.count)
    return replace(state, seats=seated(state, event.seat, seat), supply=supply)


@EVOLVE.on(ev.TechnologyPlaced)
def _technology_placed(t: Tables, state: State, event: ev.TechnologyPlaced) -> State:
    seat = with_slot(t, state.seats[event.seat], event.place, event.slot, "technology")
    seat = replace(seat, technology=seat.technology - 1, has_placed_technology=True)
    return with_seat(state, event.seat, seat)


@EVOLVE.on(ev.TechnologyLost)
def _technology_lost(t: Tables, state: State, event: ev.TechnologyLost) -> State:
    seat = state.seats[event.seat]
    if event.place is None:
        seat = replace(seat, technology=seat.technology - 1)
    else:
        seat = with_slot(t, seat, event.place, seat.places[event.place].index("technology"), None)
    state = with_seat(state, event.seat, seat)
    if event.to_supply:
        return replace(state, supply=restocked(state.supply, "technology", 1))
    return replace(state, removed=state.removed.add("technology", 1))
