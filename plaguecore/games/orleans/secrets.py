"""The two secrets: the cards in a hand, and a plan until every seat is done."""

from plaguecore.engine import HIDDEN, Chance, put, replace
from plaguecore.games.orleans import events as ev
from plaguecore.games.orleans.components.names import Piece
from plaguecore.games.orleans.state import Placement, State
from plaguecore.games.orleans.tables import Tables


def view(state: State, viewer: int | None) -> State:
    hands, plans = list(state.hands), list(state.plans)
    for seat, theirs in enumerate(state.seats):
        if seat != viewer:
            hand = hands[seat]
            known = [card for card in hand if card in theirs.shown] if theirs.shown else ()
            hands[seat] = (*known, *(HIDDEN,) * (len(hand) - len(known)))
            plans[seat] = (HIDDEN,) * len(plans[seat])
    return replace(state, hands=tuple(hands), plans=tuple(plans))


def redact(event: ev.Event, viewer: int | None) -> ev.Event:
    if type(event) is ev.FollowerPlanned and event.seat != viewer:
        return ev.FollowerPlanned(event.seat, HIDDEN)
    if type(event) is ev.CardDrawn and event.seat != viewer:
        return ev.CardDrawn(event.seat, event.back, HIDDEN)
    return event


def imagine(t: Tables, state: State, chance: Chance) -> State:
    for seat in t.seats:
        if HIDDEN in state.hands[seat]:
            state = replace(state, hands=put(state.hands, seat, _hand(t, state, seat, chance)))
        if HIDDEN in state.plans[seat]:
            state = replace(state, plans=put(state.plans, seat, _plan(t, state, seat, chance)))
    return state


def _hand(t: Tables, state: State, seat: int, chance: Chance) -> tuple[str, ...]:
    """The known cards, and an unseen one for each other back."""
    hand = [card for card in state.hands[seat] if card is not HIDDEN]
    backs = list(state.seats[seat].backs)
    for card in hand:
        backs.remove(t.cards[card].back)
    for back in backs:
        unseen = [card for card in t.unseen(state, back) if card not in hand]
        hand.append(chance.draw("hands", unseen))
    return tuple(sorted(hand, key=t.card_order.__getitem__))


def _plan(t: Tables, state: State, seat: int, chance: Chance) -> tuple[Placement, ...]:
    """As many placements as the seat has made. A piece moves aside where another needs its slot."""
    mine = state.seats[seat]
    pieces: list[Piece] = [*mine.market, "doctor"] if mine.doctor == "ready" else [*mine.market]
    accepting = t.accepting(mine.place_tiles, state.event)
    taken: dict[tuple[str, int], Piece] = {}

    def fit(piece: Piece, tried: set[tuple[str, int]]) -> bool:
        mask = accepting[piece] & mine._empty
        slots = [slot for slot, bit in t.bits.items() if bit & mask]
        start = chance.draw("plans", range(len(slots))) if slots else 0
        for slot in slots[start:] + slots[:start]:
            if slot not in tried:
                tried.add(slot)
                if slot not in taken or fit(taken[slot], tried):
                    taken[slot] = piece
                    return True
        return False

    while len(taken) < len(state.plans[seat]):
        pieces.remove(piece := chance.draw("plans", pieces))
        fit(piece, set())
    return tuple(Placement(piece, *slot) for slot, piece in sorted(taken.items()))
