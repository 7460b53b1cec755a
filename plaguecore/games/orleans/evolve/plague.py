"""Bookkeeping for corpses, doctors and indulgence cards."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING

from plaguecore.games.orleans import events as e
from plaguecore.games.orleans.components.names import Tile
from plaguecore.games.orleans.evolve.pieces import (
    EVOLVE,
    joined,
    moved,
    restocked,
    seats_but,
    with_seat,
)
from plaguecore.games.orleans.state import State
from plaguecore.kit import HIDDEN, amend, including, put, without

if TYPE_CHECKING:
    from plaguecore.games.orleans.rules import Orleans


def _corpses(rules: Orleans, count: int) -> tuple[Tile, ...]:
    if not 0 <= count <= rules.index.corpses:
        raise ValueError("the game has fewer corpses")
    corpse: tuple[Tile, ...] = ("corpse",)
    return corpse * count


def _hands(
    rules: Orleans, state: State, seat: int, hand: Iterable[str]
) -> tuple[tuple[str, ...], ...]:
    """The hands, with one exchanged. Known cards come first, in the pack's order."""
    return put(state.hands, seat, tuple(sorted(hand, key=rules.index.card_order.__getitem__)))


@EVOLVE.on(e.CorpsesDealt)
def _corpses_dealt(rules: Orleans, state: State, event: e.CorpsesDealt) -> State:
    corpses = _corpses(rules, event.count)
    seats = [amend(seat, bag=joined(seat.bag, corpses)) for seat in state.seats]
    supply = restocked(state.supply, "corpse", -event.count * rules.players)
    return amend(state, seats=tuple(seats), supply=supply)


@EVOLVE.on(e.CorpseArrived)
def _corpse_arrived(rules: Orleans, state: State, event: e.CorpseArrived) -> State:
    seat = state.seats[event.seat]
    if event.to == "cemetery":
        seat = amend(seat, cemetery=seat.cemetery + 1)
    else:
        seat = amend(seat, market=including(seat.market, "corpse"))
    supply = restocked(state.supply, "corpse", -1)
    return amend(state, seats=put(state.seats, event.seat, seat), supply=supply)


@EVOLVE.on(e.CorpseLaidOut)
def _corpse_laid_out(rules: Orleans, state: State, event: e.CorpseLaidOut) -> State:
    seat = state.seats[event.seat]
    seat = amend(seat, market=without(seat.market, "corpse"), cemetery=seat.cemetery + 1)
    return with_seat(state, event.seat, seat)


@EVOLVE.on(e.CorpsesBuried)
def _corpses_buried(rules: Orleans, state: State, event: e.CorpsesBuried) -> State:
    seat, corpses = state.seats[event.seat], _corpses(rules, event.count)
    match event.source:
        case "market":
            seat = amend(seat, market=without(seat.market, *corpses))
        case "bag":
            seat = amend(seat, bag=without(seat.bag, *corpses))
        case "drawn":
            seat = amend(seat, drawn=without(seat.drawn, *corpses))
        case _:
            if event.count > seat.cemetery:
                raise ValueError("the Cemetery holds fewer corpses")
            seat = amend(seat, cemetery=seat.cemetery - event.count)
    supply = restocked(state.supply, "corpse", event.count)
    return amend(state, seats=put(state.seats, event.seat, seat), supply=supply)


@EVOLVE.on(e.CorpsesThrownBack)
def _corpses_thrown_back(rules: Orleans, state: State, event: e.CorpsesThrownBack) -> State:
    seat, corpses = state.seats[event.seat], _corpses(rules, event.count)
    market, bag = moved(seat.market, seat.bag, corpses)
    seats = put(state.seats, event.seat, amend(seat, market=market, bag=bag))
    return amend(state, seats=seats, clearing=seats_but(state.clearing, event.seat))


@EVOLVE.on(e.CorpsesKept)
def _corpses_kept(rules: Orleans, state: State, event: e.CorpsesKept) -> State:
    return amend(state, clearing=seats_but(state.clearing, event.seat))


@EVOLVE.on(e.DoctorArrived)
def _doctor_arrived(rules: Orleans, state: State, event: e.DoctorArrived) -> State:
    return with_seat(state, event.seat, amend(state.seats[event.seat], doctor="spent"))


@EVOLVE.on(e.DoctorReadied)
def _doctor_readied(rules: Orleans, state: State, event: e.DoctorReadied) -> State:
    return with_seat(state, event.seat, amend(state.seats[event.seat], doctor="ready"))


@EVOLVE.on(e.CardDrawn)
def _card_drawn(rules: Orleans, state: State, event: e.CardDrawn) -> State:
    seat = state.seats[event.seat]
    if len(seat.backs) >= len(rules.index.cards):
        raise ValueError("the hand holds every card")
    return amend(
        state,
        seats=put(state.seats, event.seat, amend(seat, backs=including(seat.backs, event.back))),
        hands=_hands(rules, state, event.seat, (*state.hands[event.seat], event.card)),
        pile_size=state.pile_size - (event.back == "C"),
    )


@EVOLVE.on(e.CardTurnedUp)
def _card_turned_up(rules: Orleans, state: State, event: e.CardTurnedUp) -> State:
    if state.pile_size < 1:
        raise ValueError("the pile is empty")
    display = sorted(
        (*state.display, rules.index.cards[event.card].id), key=rules.index.card_order.__getitem__
    )
    return amend(state, display=tuple(display), pile_size=state.pile_size - 1)


@EVOLVE.on(e.CardTaken)
def _card_taken(rules: Orleans, state: State, event: e.CardTaken) -> State:
    seat, card = state.seats[event.seat], rules.index.cards[event.card]
    seat = amend(seat, backs=including(seat.backs, card.back), shown=including(seat.shown, card.id))
    return amend(
        state,
        seats=put(state.seats, event.seat, seat),
        hands=_hands(rules, state, event.seat, (*state.hands[event.seat], card.id)),
        display=without(state.display, card.id),
    )


@EVOLVE.on(e.CardFulfilled)
def _card_fulfilled(rules: Orleans, state: State, event: e.CardFulfilled) -> State:
    seat, card, hand = (
        state.seats[event.seat],
        rules.index.cards[event.card],
        state.hands[event.seat],
    )
    seat = amend(
        seat,
        backs=without(seat.backs, card.back),
        shown=tuple(other for other in seat.shown if other != card.id),
        fulfilled=including(seat.fulfilled, card.id),
    )
    hands = put(state.hands, event.seat, without(hand, card.id if card.id in hand else HIDDEN))
    return amend(state, seats=put(state.seats, event.seat, seat), hands=hands)
