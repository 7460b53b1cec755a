"""Cards."""

from __future__ import annotations

from typing import TYPE_CHECKING

from plaguecore.games.black_death import events as e
from plaguecore.games.black_death.evolve.pieces import (
    EVOLVE,
    forgotten,
    need,
    scored,
    seated,
    unit_taken,
)
from plaguecore.games.black_death.state import Effect, State
from plaguecore.kit import HIDDEN, amend, including, without

if TYPE_CHECKING:
    from plaguecore.games.black_death.rules import BlackDeath


def _card_taken(state: State, seat: int, card: str) -> State:
    disease = state.seats[seat]
    hand = without(disease.hand, HIDDEN if HIDDEN in disease.hand else card)
    return seated(state, seat, amend(disease, hand=hand))


@EVOLVE.on(e.CardDrawn)
def _card_drawn(rules: BlackDeath, state: State, event: e.CardDrawn) -> State:
    need(state.deck_size > 0 and (event.card is HIDDEN or event.card in rules.index.cards))
    disease = state.seats[event.seat]
    state = seated(state, event.seat, amend(disease, hand=including(disease.hand, event.card)))
    return amend(state, deck_size=state.deck_size - 1)


@EVOLVE.on(e.DeckRemade)
def _deck_remade(rules: BlackDeath, state: State, event: e.DeckRemade) -> State:
    need(event.cards == len(state.discards))
    return amend(state, deck_size=event.cards, discards=())


@EVOLVE.on(e.CardPlayed)
def _card_played(rules: BlackDeath, state: State, event: e.CardPlayed) -> State:
    card = rules.index.cards[event.card]
    need(event.active == state.active)
    need(card.ruin or event.target in rules.index.card_targets[event.card])
    state = _card_taken(state, event.seat, event.card)
    if card.lasts == "instant":
        return amend(state, discards=including(state.discards, event.card))
    effect = Effect(event.seat, event.card, event.target)
    return rules.index.reckoned(amend(state, effects=(*state.effects, effect)))


@EVOLVE.on(e.UnitBurnt)
def _unit_burnt(rules: BlackDeath, state: State, event: e.UnitBurnt) -> State:
    return amend(
        unit_taken(rules, state, event.seat, event.square),
        seats=scored(state, event),
        moved=forgotten(state.moved, event.square),
        sources=tuple(square for square in state.sources if square != event.square),
    )


@EVOLVE.on(e.CardExpired)
def _card_expired(rules: BlackDeath, state: State, event: e.CardExpired) -> State:
    effects = without(state.effects, Effect(event.seat, event.card, event.target))
    discards = including(state.discards, event.card)
    return rules.index.reckoned(amend(state, effects=effects, discards=discards))


@EVOLVE.on(e.CardDiscarded)
def _card_discarded(rules: BlackDeath, state: State, event: e.CardDiscarded) -> State:
    state = _card_taken(state, event.seat, event.card)
    return amend(state, discards=including(state.discards, event.card))
