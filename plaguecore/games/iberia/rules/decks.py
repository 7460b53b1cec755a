"""The two decks. A card is chosen when it is drawn, at the odds of the shuffled deck (IB-2)."""

from __future__ import annotations

from typing import TYPE_CHECKING

from plaguecore.games.iberia import events as e
from plaguecore.games.iberia.components import EPIDEMIC
from plaguecore.games.iberia.rules.asking import Step

if TYPE_CHECKING:
    pass


def turn_up(draft: Step) -> str:
    """The topmost Player card that nobody has seen.

    Dealing, drawing and peeking all come through here, and the odds depend only on the cards
    turned up before. So tables that share a seed share a deck, whatever they play.
    """
    deck = draft.state.deck
    top = deck.piles[0] if deck.piles else None
    unseen = len(deck.events) or 1
    epidemic, ordinary = 0, 1
    if top and top.epidemic:
        epidemic, ordinary = (len(deck.cities) + deck.event_slots or 1) * unseen, top.cards
    cities, events = [ordinary * unseen], [ordinary * deck.event_slots]
    weights = [epidemic, *cities * len(deck.cities), *events * len(deck.events)]
    return draft.draw("player-deck", (EPIDEMIC, *deck.cities, *deck.events), weights)


def infection_card(draft: Step, from_bottom: bool = False) -> str:
    """The top or the bottom card of the Infection deck."""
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
