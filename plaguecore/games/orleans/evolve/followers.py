"""Bookkeeping for bags, markets, slots and deeds."""

from __future__ import annotations

from operator import attrgetter
from typing import TYPE_CHECKING, Any, cast

from plaguecore.games.orleans import events as e
from plaguecore.games.orleans.components.names import Piece, Tile
from plaguecore.games.orleans.evolve.pieces import (
    EVOLVE,
    joined,
    moved,
    remembered,
    restocked,
    seats_but,
    spent,
    with_seat,
    with_slot,
)
from plaguecore.games.orleans.state import Placement, Seat, State
from plaguecore.kit import HIDDEN, amend, including, put, without

if TYPE_CHECKING:
    from plaguecore.games.orleans.rules import Orleans

_BY_SLOT = attrgetter("place", "slot")
_with_piece = remembered(put)


@EVOLVE.on(e.FollowerRecalled)
def _follower_recalled(rules: Orleans, state: State, event: e.FollowerRecalled) -> State:
    number, place, follower = event.seat, event.place, event.follower
    seat, bit = state.seats[number], rules.index.slots.bits[place, event.slot]
    pieces, market, doctor = seat.places[place], seat.market, seat.doctor
    if pieces[event.slot] != follower or follower == "technology":
        raise ValueError(f"no {follower} is there to recall")
    if follower == "doctor":
        doctor = "ready"
    else:
        market = joined(market, (follower,))
    seat = amend(
        seat,
        places=seat.places.set(place, _with_piece(pieces, event.slot, None)),
        market=market,
        doctor=doctor,
        _empty=seat._empty | bit,
        _manned=seat._manned & ~bit,
    )
    allowances = spent(state.allowances, number, event.cost)
    return amend(state, seats=put(state.seats, number, seat), allowances=allowances)


@EVOLVE.on(e.TilesDrawn)
def _tiles_drawn(rules: Orleans, state: State, event: e.TilesDrawn) -> State:
    number, seats = event.seat, state.seats
    if event.tiles:
        seat = seats[number]
        bag, market = moved(seat.bag, seat.market, event.tiles)
        seats = put(seats, number, amend(seat, bag=bag, market=market))
    allowances = spent(state.allowances, number, state.allowances[number])
    waiting = seats_but(state.waiting, number)
    return amend(state, seats=seats, allowances=allowances, waiting=waiting)


@EVOLVE.on(e.FollowerPlanned)
def _follower_planned(rules: Orleans, state: State, event: e.FollowerPlanned) -> State:
    plans, placement = list(state.plans), event.placement
    plan = (*plans[event.seat], placement)
    if len(plan) > len(rules.index.slots.all):
        raise ValueError("the slots are full")
    if placement is not HIDDEN and len(plan) > 1:
        plan = tuple(sorted(plan, key=_BY_SLOT))
    plans[event.seat] = plan
    return amend(state, plans=tuple(plans))


@EVOLVE.on(e.PlanFinished)
def _plan_finished(rules: Orleans, state: State, event: e.PlanFinished) -> State:
    return amend(state, waiting=seats_but(state.waiting, event.seat))


@EVOLVE.on(e.PlansRevealed)
def _plans_revealed(rules: Orleans, state: State, event: e.PlansRevealed) -> State:
    seats = [
        _carried_out(rules, seat, plan) if plan else seat
        for seat, plan in zip(state.seats, event.plans, strict=True)
    ]
    return amend(state, seats=tuple(seats), plans=((),) * rules.players)


def _carried_out(rules: Orleans, seat: Seat, plan: tuple[Placement, ...]) -> Seat:
    market: list[Any] = list(seat.market)
    changed: dict[str, tuple[Piece | None, ...]] = {}
    doctor, filled = seat.doctor, 0
    for placement in plan:
        place = placement.place
        filled |= rules.index.slots.bits[place, placement.slot]
        pieces = changed.get(place) or seat.places[place]
        changed[place] = _with_piece(pieces, placement.slot, placement.follower)
        if placement.follower == "doctor":
            doctor = "placed"
        else:
            market.remove(placement.follower)
    return amend(
        seat,
        market=tuple(market),
        places=seat.places | changed,
        doctor=doctor,
        _empty=seat._empty & ~filled,
        _manned=seat._manned | filled,
    )


@EVOLVE.on(e.FollowersReturned)
def _followers_returned(rules: Orleans, state: State, event: e.FollowersReturned) -> State:
    seat = state.seats[event.seat]
    for slot, follower in zip(event.slots, event.followers, strict=True):
        if seat.places[event.place][slot] != follower:
            raise ValueError(f"no {follower} is there")
        seat = with_slot(rules, seat, event.place, slot, None)
    tiles = [cast(Tile, piece) for piece in event.followers if piece != "doctor"]
    doctor = "spent" if "doctor" in event.followers else seat.doctor
    return with_seat(state, event.seat, amend(seat, bag=including(seat.bag, *tiles), doctor=doctor))


@EVOLVE.on(e.FollowerRecruited)
def _follower_recruited(rules: Orleans, state: State, event: e.FollowerRecruited) -> State:
    seat = state.seats[event.seat]
    seat = amend(seat, bag=including(seat.bag, event.follower))
    supply = restocked(state.supply, event.follower, -1)
    return amend(state, seats=put(state.seats, event.seat, seat), supply=supply)


@EVOLVE.on(e.TilesSetAside)
def _tiles_set_aside(rules: Orleans, state: State, event: e.TilesSetAside) -> State:
    seat = state.seats[event.seat]
    bag, drawn = moved(seat.bag, seat.drawn, event.tiles)
    return with_seat(state, event.seat, amend(seat, bag=bag, drawn=drawn))


@EVOLVE.on(e.FollowerPlaced)
def _follower_placed(rules: Orleans, state: State, event: e.FollowerPlaced) -> State:
    seat = with_slot(rules, state.seats[event.seat], event.place, event.slot, event.follower)
    return with_seat(state, event.seat, amend(seat, drawn=without(seat.drawn, event.follower)))


@EVOLVE.on(e.FollowerLost)
def _follower_lost(rules: Orleans, state: State, event: e.FollowerLost) -> State:
    seat = state.seats[event.seat]
    seat = amend(seat, drawn=without(seat.drawn, event.follower))
    supply = restocked(state.supply, event.follower, 1)
    return amend(state, seats=put(state.seats, event.seat, seat), supply=supply)


@EVOLVE.on(e.TilesPutBack)
def _tiles_put_back(rules: Orleans, state: State, event: e.TilesPutBack) -> State:
    seat = state.seats[event.seat]
    drawn, bag = moved(seat.drawn, seat.bag, event.tiles)
    return with_seat(state, event.seat, amend(seat, bag=bag, drawn=drawn))


@EVOLVE.on(e.FollowerSent)
def _follower_sent(rules: Orleans, state: State, event: e.FollowerSent) -> State:
    if len(state.deeds[event.deed]) >= rules.index.deed_sizes[event.deed]:
        raise ValueError("the deed is complete")
    seat = with_slot(rules, state.seats[event.seat], event.place, event.slot, None)
    seat = amend(seat, followers_sent=seat.followers_sent + 1)
    deeds = state.deeds.set(event.deed, including(state.deeds[event.deed], event.follower))
    return amend(state, seats=put(state.seats, event.seat, seat), deeds=deeds)


@EVOLVE.on(e.FollowerForfeited)
def _follower_forfeited(rules: Orleans, state: State, event: e.FollowerForfeited) -> State:
    seat = state.seats[event.seat]
    seat = amend(seat, bag=without(seat.bag, event.follower))
    removed = state.removed.add(event.follower, 1)
    return amend(state, seats=put(state.seats, event.seat, seat), removed=removed)


@EVOLVE.on(e.MarketResized)
def _market_resized(rules: Orleans, state: State, event: e.MarketResized) -> State:
    return with_seat(state, event.seat, amend(state.seats[event.seat], market_spaces=event.spaces))
