"""The two decks. A card is chosen when it is drawn, at the odds of the shuffled deck (IB-2)."""

from __future__ import annotations

from plaguecore.games.iberia.components import EPIDEMIC
from plaguecore.games.iberia.index import deck_odds
from plaguecore.games.iberia.rules.dispatch import Draft, e


def turn_up(draft: Draft) -> str:
    """The topmost Player card that nobody has seen.

    Dealing, drawing and peeking all come through here, and the odds depend only on the cards
    turned up before. So tables that share a seed share a deck, whatever they play.
    """
    deck = draft.state.deck
    top = deck.piles[0] if deck.piles else None
    beside = top.cards if top and top.epidemic else None
    odds = deck_odds(len(deck.cities), len(deck.events), deck.event_slots, beside)
    return draft.draw("player-deck", (EPIDEMIC, *deck.cities, *deck.events), odds)


def infection_card(draft: Draft, from_bottom: bool = False) -> str:
    """The top or the bottom card of the Infection deck."""
    if not (layers := draft.state.infection_deck):
        refill(draft)
        layers = draft.state.infection_deck
    if from_bottom:
        return draft.draw("infection-deck-bottom", layers[-1])
    return draft.draw("infection-deck", layers[0])


def refill(draft: Draft) -> None:
    """The discards make a new Infection deck if it is empty, which takes an owner's small map."""
    if not draft.state.infection_deck:
        intensify(draft)


def intensify(draft: Draft) -> None:
    draft.emit(e.DeckIntensified(len(draft.state.infection_discards)))
