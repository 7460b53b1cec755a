"""What is hidden: the cards in a hand, and so those that are left in the deck."""

from __future__ import annotations

from typing import TYPE_CHECKING

from plaguecore.games.black_death.events import CardDrawn, Event
from plaguecore.games.black_death.rules import deck
from plaguecore.games.black_death.state import State
from plaguecore.kit import HIDDEN, Chance, amend, put

if TYPE_CHECKING:
    from plaguecore.games.black_death.rules import BlackDeath


def view(state: State, seat: int | None) -> State:
    seats = state.seats
    for other, disease in enumerate(seats):
        if disease.hand and other != seat:
            seats = put(seats, other, amend(disease, hand=(HIDDEN,) * len(disease.hand)))
    return state if seats is state.seats else amend(state, seats=seats)


def redact(event: Event, seat: int | None) -> Event:
    if type(event) is CardDrawn and event.seat != seat:
        return CardDrawn(event.seat, HIDDEN)
    return event


def imagine(rules: BlackDeath, view: State, chance: Chance) -> State:
    left, seats = deck.unseen(rules, view), view.seats
    for other, disease in enumerate(seats):
        if HIDDEN in disease.hand:
            hand = tuple(sorted([deck.take(chance, left) for _ in disease.hand]))
            seats = put(seats, other, amend(disease, hand=hand))
    return amend(view, seats=seats)
