"""Bookkeeping for corpses, doctors and indulgence cards."""

from collections.abc import Iterable

from plaguecore.engine import HIDDEN, minus, plus, put, replace, without
from plaguecore.games.orleans import events as ev
from plaguecore.games.orleans.components.names import Tile
from plaguecore.games.orleans.evolve.ledger import (
    EVOLVE,
    joined,
    moved,
    restocked,
    seated,
    seats_but,
    with_seat,
)
from plaguecore.games.orleans.state import State
from plaguecore.games.orleans.tables import Tables


def _corpses(t: Tables, count: int) -> tuple[Tile, ...]:
    if not 0 <= count <= t.corpses:
        raise ValueError("the game has fewer corpses")
    corpse: tuple[Tile, ...] = ("corpse",)
    return corpse * count


def _hands(t: Tables, state: State, seat: int, hand: Iterable[str]) -> tuple[tuple[str, ...], ...]:
    """The hands, with one exchanged. Known cards come first, in the pack's order."""
    return put(state.hands, seat, tuple(sorted(hand, key=t.card_order.__getitem__)))


@EVOLVE.on(ev.CorpsesDealt)
def _corpses_dealt(t: Tables, state: State, event: ev.CorpsesDealt) -> State:
    corpses = _corpses(t, event.count)
    seats = [replace(seat, bag=joined(seat.bag, corpses)) for seat in state.seats]
    supply = restocked(state.supply, "corpse", -event.count * t.players)
    return replace(state, seats=tuple(seats), supply=supply)


@EVOLVE.on(ev.CorpseArrived)
def _corpse_arrived(t: Tables, state: State, event: ev.CorpseArrived) -> State:
    seat = state.seats[event.seat]
    if event.to == "cemetery":
        seat = replace(seat, cemetery=seat.cemetery + 1)
    else:
        seat = replace(seat, market=plus(seat.market, ("corpse",)))
    supply = restocked(state.supply, "corpse", -1)
    return replace(state, seats=seated(state, event.seat, seat), supply=supply)


@EVOLVE.on(ev.CorpseLaidOut)
def _corpse_laid_out(t: Tables, state: State, event: ev.CorpseLaidOut) -> State:
    seat = state.seats[event.seat]
    seat = replace(seat, market=without(seat.market, "corpse"), cemetery=seat.cemetery + 1)
    return with_seat(state, event.seat, seat)


@EVOLVE.on(ev.CorpsesBuried)
def _corpses_buried(t: Tables, state: State, event: ev.CorpsesBuried) -> State:
    seat, corpses = state.seats[event.seat], _corpses(t, event.count)
    match event.source:
        case "market":
            seat = replace(seat, market=minus(seat.market, corpses))
        case "bag":
            seat = replace(seat, bag=minus(seat.bag, corpses))
        case "drawn":
            seat = replace(seat, drawn=minus(seat.drawn, corpses))
        case _:
            if event.count > seat.cemetery:
                raise ValueError("the Cemetery holds fewer corpses")
            seat = replace(seat, cemetery=seat.cemetery - event.count)
    supply = restocked(state.supply, "corpse", event.count)
    return replace(state, seats=seated(state, event.seat, seat), supply=supply)


@EVOLVE.on(ev.CorpsesThrownBack)
def _corpses_thrown_back(t: Tables, state: State, event: ev.CorpsesThrownBack) -> State:
    seat, corpses = state.seats[event.seat], _corpses(t, event.count)
    market, bag = moved(seat.market, seat.bag, corpses)
    seats = seated(state, event.seat, replace(seat, market=market, bag=bag))
    return replace(state, seats=seats, clearing=seats_but(state.clearing, event.seat))


@EVOLVE.on(ev.CorpsesKept)
def _corpses_kept(t: Tables, state: State, event: ev.CorpsesKept) -> State:
    return replace(state, clearing=seats_but(state.clearing, event.seat))


@EVOLVE.on(ev.DoctorArrived)
def _doctor_arrived(t: Tables, state: State, event: ev.DoctorArrived) -> State:
    return with_seat(state, event.seat, replace(state.seats[event.seat], doctor="spent"))


@EVOLVE.on(ev.DoctorReadied)
def _doctor_readied(t: Tables, state: State, event: ev.DoctorReadied) -> State:
    return with_seat(state, event.seat, replace(state.seats[event.seat], doctor="ready"))


@EVOLVE.on(ev.CardDrawn)
def _card_drawn(t: Tables, state: State, event: ev.CardDrawn) -> State:
    seat = state.seats[event.seat]
    if len(seat.backs) >= len(t.cards):
        raise ValueError("the hand holds every card")
    return replace(
        state,
        seats=seated(state, event.seat, replace(seat, backs=plus(seat.backs, (event.back,)))),
        hands=_hands(t, state, event.seat, (*state.hands[event.seat], event.card)),
        pile_size=state.pile_size - (event.back == "C"),
    )


@EVOLVE.on(ev.CardTurnedUp)
def _card_turned_up(t: Tables, state: State, event: ev.CardTurnedUp) -> State:
    if state.pile_size < 1:
        raise ValueError("the pile is empty")
    display = sorted((*state.display, t.cards[event.card].id), key=t.card_order.__getitem__)
    return replace(state, display=tuple(display), pile_size=state.pile_size - 1)


@EVOLVE.on(ev.CardTaken)
def _card_taken(t: Tables, state: State, event: ev.CardTaken) -> State:
    seat, card = state.seats[event.seat], t.cards[event.card]
    seat = replace(seat, backs=plus(seat.backs, (card.back,)), shown=plus(seat.shown, (card.id,)))
    return replace(
        state,
        seats=seated(state, event.seat, seat),
        hands=_hands(t, state, event.seat, (*state.hands[event.seat], card.id)),
        display=without(state.display, card.id),
    )


@EVOLVE.on(ev.CardFulfilled)
def _card_fulfilled(t: Tables, state: State, event: ev.CardFulfilled) -> State:
    seat, card, hand = state.seats[event.seat], t.cards[event.card], state.hands[event.seat]
    seat = replace(
        seat,
        backs=without(seat.backs, card.back),
        shown=tuple(other for other in seat.shown if other != card.id),
        fulfilled=plus(seat.fulfilled, (card.id,)),
    )
    hands = put(state.hands, event.seat, without(hand, card.id if card.id in hand else HIDDEN))
    return replace(state, seats=seated(state, event.seat, seat), hands=hands)
