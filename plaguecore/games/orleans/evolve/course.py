"""Bookkeeping for the setup, rounds, phases and turns."""

from collections import Counter
from itertools import chain

from plaguecore.engine import minus, plus, replace
from plaguecore.games.orleans import events as ev
from plaguecore.games.orleans.evolve.ledger import EVOLVE, restocked, seats_but
from plaguecore.games.orleans.state import State
from plaguecore.games.orleans.tables import Tables


@EVOLVE.on(ev.GoodsRemoved)
def _goods_removed(t: Tables, state: State, event: ev.GoodsRemoved) -> State:
    market, removed = state.goods_market, state.removed
    for good in event.goods:
        market, removed = restocked(market, good, -1), removed.add(good, 1)
    return replace(state, goods_market=market, removed=removed)


@EVOLVE.on(ev.GoodsDealt)
def _goods_dealt(t: Tables, state: State, event: ev.GoodsDealt) -> State:
    market = state.goods_market
    for good, count in Counter(chain(*event.routes.values())).items():
        market = restocked(market, good, -count)
    routes = {route: plus(state.routes[route], goods) for route, goods in event.routes.items()}
    return replace(state, goods_market=market, routes=state.routes | routes)


@EVOLVE.on(ev.PlaceTilesOffered)
def _place_tiles_offered(t: Tables, state: State, event: ev.PlaceTilesOffered) -> State:
    removed = minus(state.removed_tiles, event.tiles)
    return replace(state, offer=plus(state.offer, event.tiles), removed_tiles=removed)


@EVOLVE.on(ev.PlagueCardDrawn)
def _plague_card_drawn(t: Tables, state: State, event: ev.PlagueCardDrawn) -> State:
    drawn = (*state.plague_cards, t.plague_cards[event.card].id)
    return replace(state, plague_cards=tuple(card for card in t.plague_cards if card in drawn))


@EVOLVE.on(ev.SupplyReduced)
def _supply_reduced(t: Tables, state: State, event: ev.SupplyReduced) -> State:
    supply = restocked(state.supply, event.item, -event.count)
    return replace(state, supply=supply, removed=state.removed.add(event.item, event.count))


@EVOLVE.on(ev.RouteCleared)
def _route_cleared(t: Tables, state: State, event: ev.RouteCleared) -> State:
    removed = state.removed
    for good in event.goods:
        removed = removed.add(good, 1)
    left = minus(state.routes[event.route], event.goods)
    return replace(state, routes=state.routes.set(event.route, left), removed=removed)


@EVOLVE.on(ev.PlaceTilesRemoved)
def _place_tiles_removed(t: Tables, state: State, event: ev.PlaceTilesRemoved) -> State:
    removed = plus(state.removed_tiles, event.tiles)
    return replace(state, offer=minus(state.offer, event.tiles), removed_tiles=removed)


@EVOLVE.on(ev.StationsRemoved)
def _stations_removed(t: Tables, state: State, event: ev.StationsRemoved) -> State:
    seats = (
        replace(
            seat,
            unbuilt_stations=seat.unbuilt_stations - event.count,
            lost_stations=seat.lost_stations + event.count,
        )
        for seat in state.seats
    )
    return replace(state, seats=tuple(seats))


@EVOLVE.on(ev.RoundBegan)
def _round_began(t: Tables, state: State, event: ev.RoundBegan) -> State:
    if len(state.past_events) >= t.pack.game.rounds:
        raise ValueError("the rounds are over")
    return replace(
        state,
        turn=event.turn,
        phase="census",
        start_seat=event.start_seat,
        event=t.events[event.event].id,
        past_events=(*state.past_events, state.event) if state.event else (),
    )


@EVOLVE.on(ev.DrawingBegan)
def _drawing_began(t: Tables, state: State, event: ev.DrawingBegan) -> State:
    allowances, clearing = event.allowances, event.clearing
    if len(allowances) != t.players or len(clearing) > t.players:
        raise ValueError("the table has other seats")
    return replace(
        state, phase="followers", waiting=t.seats, allowances=allowances, clearing=clearing
    )


@EVOLVE.on(ev.PhaseBegan)
def _phase_began(t: Tables, state: State, event: ev.PhaseBegan) -> State:
    return replace(state, phase=event.phase, waiting=t.seats, active=None, acted=False, before=None)


@EVOLVE.on(ev.ClearingBegan)
def _clearing_began(t: Tables, state: State, event: ev.ClearingBegan) -> State:
    if len(event.seats) > t.players:
        raise ValueError("the table has fewer seats")
    return replace(
        state,
        phase="corpses",
        clearing=event.seats,
        waiting=(),
        active=None,
        acted=False,
        before=None,
    )


@EVOLVE.on(ev.TurnBegan)
def _turn_began(t: Tables, state: State, event: ev.TurnBegan) -> State:
    return replace(state, active=event.seat, acted=False, before=None)


@EVOLVE.on(ev.ActionBegan)
def _action_began(t: Tables, state: State, event: ev.ActionBegan) -> State:
    return replace(state, action=event.place, before=state.seats[event.seat])


@EVOLVE.on(ev.ActionEnded)
def _action_ended(t: Tables, state: State, event: ev.ActionEnded) -> State:
    return replace(state, action=None, acted=True)


@EVOLVE.on(ev.Passed, ev.EventResolved)
def _passed(t: Tables, state: State, event: ev.Passed | ev.EventResolved) -> State:
    return replace(state, waiting=seats_but(state.waiting, event.seat), acted=True)


@EVOLVE.on(ev.EventMet)
def _event_met(t: Tables, state: State, event: ev.EventMet) -> State:
    return replace(state, active=event.seat, acted=False, before=state.seats[event.seat])


@EVOLVE.on(ev.QuestionAsked)
def _question_asked(t: Tables, state: State, event: ev.QuestionAsked) -> State:
    return replace(state, question=event.question)


@EVOLVE.on(ev.QuestionAnswered)
def _question_answered(t: Tables, state: State, event: ev.QuestionAnswered) -> State:
    return replace(state, question=None)


@EVOLVE.on(ev.Declined, ev.EventShielded, ev.Tortured)
def _announced(t: Tables, state: State, event: ev.Event) -> State:
    """What these bring about has events of its own."""
    return state


@EVOLVE.on(ev.GameEnded)
def _game_ended(t: Tables, state: State, event: ev.GameEnded) -> State:
    return replace(state, phase="over", scores=event.scores)
