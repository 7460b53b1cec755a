"""Bookkeeping for the setup, rounds, phases and turns."""

from __future__ import annotations

from collections import Counter
from itertools import chain
from typing import TYPE_CHECKING

from plaguecore.games.orleans import events as e
from plaguecore.games.orleans.evolve.pieces import EVOLVE, restocked, seats_but
from plaguecore.games.orleans.state import State
from plaguecore.kit import amend, including, without

if TYPE_CHECKING:
    from plaguecore.games.orleans.rules import Orleans


@EVOLVE.on(e.GoodsRemoved)
def _goods_removed(rules: Orleans, state: State, event: e.GoodsRemoved) -> State:
    market, removed = state.goods_market, state.removed
    for good in event.goods:
        market, removed = restocked(market, good, -1), removed.add(good, 1)
    return amend(state, goods_market=market, removed=removed)


@EVOLVE.on(e.GoodsDealt)
def _goods_dealt(rules: Orleans, state: State, event: e.GoodsDealt) -> State:
    market = state.goods_market
    for good, count in Counter(chain(*event.routes.values())).items():
        market = restocked(market, good, -count)
    routes = {
        route: including(state.routes[route], *goods) for route, goods in event.routes.items()
    }
    return amend(state, goods_market=market, routes=state.routes | routes)


@EVOLVE.on(e.PlaceTilesOffered)
def _place_tiles_offered(rules: Orleans, state: State, event: e.PlaceTilesOffered) -> State:
    removed = without(state.removed_tiles, *event.tiles)
    return amend(state, offer=including(state.offer, *event.tiles), removed_tiles=removed)


@EVOLVE.on(e.PlagueCardDrawn)
def _plague_card_drawn(rules: Orleans, state: State, event: e.PlagueCardDrawn) -> State:
    drawn = (*state.plague_cards, rules.index.plague_cards[event.card].id)
    return amend(
        state, plague_cards=tuple(card for card in rules.index.plague_cards if card in drawn)
    )


@EVOLVE.on(e.SupplyReduced)
def _supply_reduced(rules: Orleans, state: State, event: e.SupplyReduced) -> State:
    supply = restocked(state.supply, event.item, -event.count)
    return amend(state, supply=supply, removed=state.removed.add(event.item, event.count))


@EVOLVE.on(e.RouteCleared)
def _route_cleared(rules: Orleans, state: State, event: e.RouteCleared) -> State:
    removed = state.removed
    for good in event.goods:
        removed = removed.add(good, 1)
    left = without(state.routes[event.route], *event.goods)
    return amend(state, routes=state.routes.set(event.route, left), removed=removed)


@EVOLVE.on(e.PlaceTilesRemoved)
def _place_tiles_removed(rules: Orleans, state: State, event: e.PlaceTilesRemoved) -> State:
    removed = including(state.removed_tiles, *event.tiles)
    return amend(state, offer=without(state.offer, *event.tiles), removed_tiles=removed)


@EVOLVE.on(e.StationsRemoved)
def _stations_removed(rules: Orleans, state: State, event: e.StationsRemoved) -> State:
    seats = (
        amend(
            seat,
            unbuilt_stations=seat.unbuilt_stations - event.count,
            lost_stations=seat.lost_stations + event.count,
        )
        for seat in state.seats
    )
    return amend(state, seats=tuple(seats))


@EVOLVE.on(e.RoundBegan)
def _round_began(rules: Orleans, state: State, event: e.RoundBegan) -> State:
    if len(state.past_events) >= rules.components.game.rounds:
        raise ValueError("the rounds are over")
    return amend(
        state,
        turn=event.turn,
        phase="census",
        start_seat=event.start_seat,
        event=rules.index.events[event.event].id,
        past_events=(*state.past_events, state.event) if state.event else (),
    )


@EVOLVE.on(e.DrawingBegan)
def _drawing_began(rules: Orleans, state: State, event: e.DrawingBegan) -> State:
    allowances, clearing = event.allowances, event.clearing
    if len(allowances) != rules.players or len(clearing) > rules.players:
        raise ValueError("the table has other seats")
    return amend(
        state,
        phase="followers",
        waiting=rules.index.seats,
        allowances=allowances,
        clearing=clearing,
    )


@EVOLVE.on(e.PhaseBegan)
def _phase_began(rules: Orleans, state: State, event: e.PhaseBegan) -> State:
    return amend(
        state, phase=event.phase, waiting=rules.index.seats, active=None, acted=False, before=None
    )


@EVOLVE.on(e.ClearingBegan)
def _clearing_began(rules: Orleans, state: State, event: e.ClearingBegan) -> State:
    if len(event.seats) > rules.players:
        raise ValueError("the table has fewer seats")
    return amend(
        state,
        phase="corpses",
        clearing=event.seats,
        waiting=(),
        active=None,
        acted=False,
        before=None,
    )


@EVOLVE.on(e.TurnBegan)
def _turn_began(rules: Orleans, state: State, event: e.TurnBegan) -> State:
    return amend(state, active=event.seat, acted=False, before=None)


@EVOLVE.on(e.ActionBegan)
def _action_began(rules: Orleans, state: State, event: e.ActionBegan) -> State:
    return amend(state, action=event.place, before=state.seats[event.seat])


@EVOLVE.on(e.ActionEnded)
def _action_ended(rules: Orleans, state: State, event: e.ActionEnded) -> State:
    return amend(state, action=None, acted=True)


@EVOLVE.on(e.Passed, e.EventResolved)
def _passed(rules: Orleans, state: State, event: e.Passed | e.EventResolved) -> State:
    return amend(state, waiting=seats_but(state.waiting, event.seat), acted=True)


@EVOLVE.on(e.EventMet)
def _event_met(rules: Orleans, state: State, event: e.EventMet) -> State:
    return amend(state, active=event.seat, acted=False, before=state.seats[event.seat])


@EVOLVE.on(e.QuestionAsked)
def _question_asked(rules: Orleans, state: State, event: e.QuestionAsked) -> State:
    return amend(state, question=event.question)


@EVOLVE.on(e.QuestionAnswered)
def _question_answered(rules: Orleans, state: State, event: e.QuestionAnswered) -> State:
    return amend(state, question=None)


@EVOLVE.on(e.Declined, e.EventShielded, e.Tortured)
def _announced(rules: Orleans, state: State, event: e.Event) -> State:
    """What these bring about has events of its own."""
    return state


@EVOLVE.on(e.GameEnded)
def _game_ended(rules: Orleans, state: State, event: e.GameEnded) -> State:
    return amend(state, phase="over", scores=event.scores)
