"""The two decks. A card is chosen when it is drawn, at the odds of the shuffled deck (IB-2)."""

from __future__ import annotations

import functools

from plaguecore.games.iberia import events as e
from plaguecore.games.iberia.components import EPIDEMIC
from plaguecore.games.iberia.rules.asking import Step


def turn_up(draft: Step) -> str:
    """The topmost Player card that nobody has seen.

    Dealing, drawing and peeking all come through here, and the odds depend only on the cards
    turned up before. So tables that share a seed share a deck, whatever they play.
    """
    deck = draft.state.deck
    cities, events, piles = deck.cities, deck.events, deck.piles
    beside = piles[0].cards if piles and piles[0].epidemic else None
    weights = _weights(len(cities), len(events), deck.event_slots, beside)
    return draft.draw("player-deck", (EPIDEMIC, *cities, *events), weights)


@functools.lru_cache(1 << 12)
def _weights(cities: int, events: int, slots: int, beside: int | None) -> tuple[int, ...]:
    """For the Epidemic, then each unseen City card, then each unseen event.

    `beside` counts the other cards in the top pile, if that still holds its Epidemic.
    """
    unseen = events or 1
    epidemic, ordinary = (0, 1) if beside is None else ((cities + slots or 1) * unseen, beside)
    return (epidemic, *[ordinary * unseen] * cities, *[ordinary * slots] * events)


def infection_card(draft: Step, from_bottom: bool = False) -> str:
    """The top or the bottom card of the Infection deck."""
    if not (layers := draft.state.infection_deck):
        refill(draft)
        layers = draft.state.infection_deck
    if from_bottom:
        return draft.draw("infection-deck-bottom", layers[-1])
    return draft.draw("infection-deck", layers[0])


def refill(draft: Step) -> None:
    """The discards make a new Infection deck if it is empty, which takes an owner's small map."""
    if not draft.state.infection_deck:
        intensify(draft)


def intensify(draft: Step) -> None:
    draft.emit(e.DeckIntensified(len(draft.state.infection_discards)))
