"""Bookkeeping for bags, markets, slots and deeds."""

from operator import attrgetter
from typing import Any, cast

from plaguecore.engine import HIDDEN, interned, plus, put, replace, without
from plaguecore.games.orleans import events as ev
from plaguecore.games.orleans.components.names import Piece, Tile
from plaguecore.games.orleans.evolve.ledger import (
    EVOLVE,
    joined,
    moved,
    restocked,
    seated,
    seats_but,
    spent,
    with_seat,
    with_slot,
)
from plaguecore.games.orleans.state import Placement, Seat, State
from plaguecore.games.orleans.tables import Tables

_BY_SLOT = attrgetter("place", "slot")
_with_piece = interned(put)


@EVOLVE.on(ev.FollowerRecalled)
def _follower_recalled(t: Tables, state: State, event: ev.FollowerRecalled) -> State:
    number, place, follower = event.seat, event.place, event.follower
    seat, bit = state.seats[number], t.bits[place, event.slot]
    pieces, market, doctor = seat.places[place], seat.market, seat.doctor
    if pieces[event.slot] != follower or follower == "technology":
        raise ValueError(f"no {follower} is there to recall")
    if follower == "doctor":
        doctor = "ready"
    else:
        market = joined(market, (follower,))
    seat = replace(
        seat,
        places=seat.places.set(place, _with_piece(pieces, event.slot, None)),
        market=market,
        doctor=doctor,
        _empty=seat._empty | bit,
        _manned=seat._manned & ~bit,
    )
    allowances = spent(state.allowances, number, event.cost)
    return replace(state, seats=put(state.seats, number, seat), allowances=allowances)


@EVOLVE.on(ev.TilesDrawn)
def _tiles_drawn(t: Tables, state: State, event: ev.TilesDrawn) -> State:
    number, seats = event.seat, state.seats
    if event.tiles:
        seat = seats[number]
        bag, market = moved(seat.bag, seat.market, event.tiles)
        seats = put(seats, number, replace(seat, bag=bag, market=market))
    allowances = spent(state.allowances, number, state.allowances[number])
    waiting = seats_but(state.waiting, number)
    return replace(state, seats=seats, allowances=allowances, waiting=waiting)


@EVOLVE.on(ev.FollowerPlanned)
def _follower_planned(t: Tables, state: State, event: ev.FollowerPlanned) -> State:
    plans, placement = list(state.plans), event.placement
    plan = (*plans[event.seat], placement)
    if len(plan) > len(t.slots):
        raise ValueError("the slots are full")
    if placement is not HIDDEN and len(plan) > 1:
        plan = tuple(sorted(plan, key=_BY_SLOT))
    plans[event.seat] = plan
    return replace(state, plans=tuple(plans))


@EVOLVE.on(ev.PlanFinished)
def _plan_finished(t: Tables, state: State, event: ev.PlanFinished) -> State:
    return replace(state, waiting=seats_but(state.waiting, event.seat))


@EVOLVE.on(ev.PlansRevealed)
def _plans_revealed(t: Tables, state: State, event: ev.PlansRevealed) -> State:
    seats = [
        _carried_out(t, seat, plan) if plan else seat
        for seat, plan in zip(state.seats, event.plans, strict=True)
    ]
    return replace(state, seats=tuple(seats), plans=((),) * t.players)


def _carried_out(t: Tables, seat: Seat, plan: tuple[Placement, ...]) -> Seat:
    market: list[Any] = list(seat.market)
    changed: dict[str, tuple[Piece | None, ...]] = {}
    doctor, filled = seat.doctor, 0
    for placement in plan:
        place = placement.place
        filled |= t.bits[place, placement.slot]
        pieces = changed.get(place) or seat.places[place]
        changed[place] = _with_piece(pieces, placement.slot, placement.follower)
        if placement.follower == "doctor":
            doctor = "placed"
        else:
            market.remove(placement.follower)
    return replace(
        seat,
        market=tuple(market),
        places=seat.places | changed,
        doctor=doctor,
        _empty=seat._empty & ~filled,
        _manned=seat._manned | filled,
    )


@EVOLVE.on(ev.FollowersReturned)
def _followers_returned(t: Tables, state: State, event: ev.FollowersReturned) -> State:
    seat = state.seats[event.seat]
    for slot, follower in zip(event.slots, event.followers, strict=True):
        if seat.places[event.place][slot] != follower:
            raise ValueError(f"no {follower} is there")
        seat = with_slot(t, seat, event.place, slot, None)
    tiles = [cast(Tile, piece) for piece in event.followers if piece != "doctor"]
    doctor = "spent" if "doctor" in event.followers else seat.doctor
    return with_seat(state, event.seat, replace(seat, bag=plus(seat.bag, tiles), doctor=doctor))


@EVOLVE.on(ev.FollowerRecruited)
def _follower_recruited(t: Tables, state: State, event: ev.FollowerRecruited) -> State:
    seat = state.seats[event.seat]
    seat = replace(seat, bag=plus(seat.bag, (event.follower,)))
    supply = restocked(state.supply, event.follower, -1)
    return replace(state, seats=seated(state, event.seat, seat), supply=supply)


@EVOLVE.on(ev.TilesSetAside)
def _tiles_set_aside(t: Tables, state: State, event: ev.TilesSetAside) -> State:
    seat = state.seats[event.seat]
    bag, drawn = moved(seat.bag, seat.drawn, event.tiles)
    return with_seat(state, event.seat, replace(seat, bag=bag, drawn=drawn))


@EVOLVE.on(ev.FollowerPlaced)
def _follower_placed(t: Tables, state: State, event: ev.FollowerPlaced) -> State:
    seat = with_slot(t, state.seats[event.seat], event.place, event.slot, event.follower)
    return with_seat(state, event.seat, replace(seat, drawn=without(seat.drawn, event.follower)))


@EVOLVE.on(ev.FollowerLost)
def _follower_lost(t: Tables, state: State, event: ev.FollowerLost) -> State:
    seat = state.seats[event.seat]
    seat = replace(seat, drawn=without(seat.drawn, event.follower))
    supply = restocked(state.supply, event.follower, 1)
    return replace(state, seats=seated(state, event.seat, seat), supply=supply)


@EVOLVE.on(ev.TilesPutBack)
def _tiles_put_back(t: Tables, state: State, event: ev.TilesPutBack) -> State:
    seat = state.seats[event.seat]
    drawn, bag = moved(seat.drawn, seat.bag, event.tiles)
    return with_seat(state, event.seat, replace(seat, bag=bag, drawn=drawn))


@EVOLVE.on(ev.FollowerSent)
def _follower_sent(t: Tables, state: State, event: ev.FollowerSent) -> State:
    if len(state.deeds[event.deed]) >= t.deed_sizes[event.deed]:
        raise ValueError("the deed is complete")
    seat = with_slot(t, state.seats[event.seat], event.place, event.slot, None)
    seat = replace(seat, followers_sent=seat.followers_sent + 1)
    deeds = state.deeds.set(event.deed, plus(state.deeds[event.deed], (event.follower,)))
    return replace(state, seats=seated(state, event.seat, seat), deeds=deeds)


@EVOLVE.on(ev.FollowerForfeited)
def _follower_forfeited(t: Tables, state: State, event: ev.FollowerForfeited) -> State:
    seat = state.seats[event.seat]
    seat = replace(seat, bag=without(seat.bag, event.follower))
    removed = state.removed.add(event.follower, 1)
    return replace(state, seats=seated(state, event.seat, seat), removed=removed)


@EVOLVE.on(ev.MarketResized)
def _market_resized(t: Tables, state: State, event: ev.MarketResized) -> State:
    return with_seat(
        state, event.seat, replace(state.seats[event.seat], market_spaces=event.spaces)
    )
