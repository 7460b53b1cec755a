"""The two decks. A card is chosen when it is drawn, at the odds of the shuffled deck (IB-2)."""

from __future__ import annotations

from typing import TYPE_CHECKING

from plaguecore.games.iberia.components import EPIDEMIC
from plaguecore.games.iberia.rules.dispatch import Draft, e

if TYPE_CHECKING:
    from plaguecore.games.iberia.rules import Iberia


def turn_up(rules: Iberia, draft: Draft) -> str:
    """The topmost Player card that nobody has seen.

    Dealing, drawing and peeking all come through here, and the odds depend only on the cards
    turned up before. So tables that share a seed share a deck, whatever they play.
    """
    deck = draft.state.deck
    top = deck.piles[0] if deck.piles else None
    beside_epidemic = top.cards if top and top.epidemic else None
    weights = rules.index.odds(
        len(deck.cities), len(deck.events), deck.event_slots, beside_epidemic
    )
    return draft.draw("player-deck", (EPIDEMIC, *deck.cities, *deck.events), weights)


def odds(cities: int, events: int, slots: int, beside_epidemic: int | None) -> tuple[int, ...]:
    """The weights of the Epidemic, then of each unseen City card, then of each unseen event.

    Only `slots` of the unseen events are in the deck, so an event is `slots / events` as likely as
    a city. If the top pile still holds its Epidemic, the odds against it are `beside_epidemic`, the
    number of the other cards in that pile, to one. `index.odds` remembers them.
    """
    city, event = events or 1, slots
    if beside_epidemic is None:
        return (0, *[city] * cities, *[event] * events)
    epidemic = (cities + slots or 1) * city  # as much as all the other cards together
    return (epidemic, *[beside_epidemic * city] * cities, *[beside_epidemic * event] * events)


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
    """The Infection discards are shuffled, and go on top of the deck as a layer of their own."""
    draft.emit(e.DeckIntensified(len(draft.state.infection_discards)))
