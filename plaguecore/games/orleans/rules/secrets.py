"""The two secrets: the cards in a hand, and a plan until every seat is done."""

from __future__ import annotations

from typing import TYPE_CHECKING

from plaguecore.games.orleans import events as e
from plaguecore.games.orleans.components.names import Piece
from plaguecore.games.orleans.rules import planning
from plaguecore.games.orleans.state import Placement, State
from plaguecore.kit import HIDDEN, Chance, amend, put

if TYPE_CHECKING:
    from plaguecore.games.orleans.rules import Orleans


def view(state: State, viewer: int | None) -> State:
    hands, plans = list(state.hands), list(state.plans)
    for seat, theirs in enumerate(state.seats):
        if seat != viewer:
            hand = hands[seat]
            known = [card for card in hand if card in theirs.shown] if theirs.shown else ()
            hands[seat] = (*known, *(HIDDEN,) * (len(hand) - len(known)))
            plans[seat] = (HIDDEN,) * len(plans[seat])
    return amend(state, hands=tuple(hands), plans=tuple(plans))


def redact(event: e.Event, viewer: int | None) -> e.Event:
    if type(event) is e.FollowerPlanned and event.seat != viewer:
        return e.FollowerPlanned(event.seat, HIDDEN)
    if type(event) is e.CardDrawn and event.seat != viewer:
        return e.CardDrawn(event.seat, event.back, HIDDEN)
    return event


def imagine(rules: Orleans, state: State, chance: Chance) -> State:
    for seat in rules.index.seats:
        if HIDDEN in state.hands[seat]:
            state = amend(state, hands=put(state.hands, seat, _hand(rules, state, seat, chance)))
        if HIDDEN in state.plans[seat]:
            state = amend(state, plans=put(state.plans, seat, _plan(rules, state, seat, chance)))
    return state


def _hand(rules: Orleans, state: State, seat: int, chance: Chance) -> tuple[str, ...]:
    """The known cards, and an unseen one for each other back."""
    hand = [card for card in state.hands[seat] if card is not HIDDEN]
    backs = list(state.seats[seat].backs)
    for card in hand:
        backs.remove(rules.index.cards[card].back)
    for back in backs:
        unseen = [card for card in rules.index.unseen(state, back) if card not in hand]
        hand.append(chance.draw("hands", unseen))
    return tuple(sorted(hand, key=rules.index.card_order.__getitem__))


def _plan(rules: Orleans, state: State, seat: int, chance: Chance) -> tuple[Placement, ...]:
    """As many placements as the seat has made. A piece moves aside where another needs its slot."""
    mine, pieces = state.seats[seat], planning.unplanned(state, seat)
    taking = rules.index.slots.taking(mine.place_tiles, state.event)
    empty = rules.index.slots.empty(mine)
    taken: dict[tuple[str, int], Piece] = {}

    def fit(piece: Piece, tried: set[tuple[str, int]]) -> bool:
        slots = [slot for slot in empty if slot in taking[piece]]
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
