"""Drawing cards, and the milestones that bring them."""

from __future__ import annotations

from typing import TYPE_CHECKING

from plaguecore.games.black_death.components import DIE
from plaguecore.games.black_death.rules import effects
from plaguecore.games.black_death.rules.dispatch import Draft, e
from plaguecore.games.black_death.state import State
from plaguecore.kit import HIDDEN, Chance

if TYPE_CHECKING:
    from plaguecore.games.black_death.rules import BlackDeath


def unseen(rules: BlackDeath, state: State) -> dict[str, int]:
    """The deck; in a view, with the cards in hidden hands."""
    left = rules.index.deck.copy()
    held = [card for seat in state.seats for card in seat.hand if card is not HIDDEN]
    for card in (*held, *state.discards, *[effect.card for effect in state.effects]):
        left[card] -= 1
    return left


def take(chance: Chance, left: dict[str, int]) -> str:
    card = chance.draw("deck", tuple(left), tuple(left.values()))
    left[card] -= 1
    return card


def draw(rules: BlackDeath, draft: Draft, seat: int, cards: int) -> None:
    for _ in range(cards):
        if not draft.state.deck_size and draft.state.discards:  # BD-26
            draft.emit(e.DeckRemade(len(draft.state.discards)))
        if draft.state.deck_size:
            draft.emit(e.CardDrawn(seat, take(draft, unseen(rules, draft.state))))


def settle_milestones(rules: BlackDeath, draft: Draft, seat: int, deaths: int) -> None:
    """Rewards a seat for each milestone among its latest deaths."""
    body_count = draft.state.seats[seat].body_count
    for milestone in rules.index.milestones:
        if body_count - deaths < milestone <= body_count:
            draft.emit(e.MilestoneReached(seat, milestone))
            if milestone in rules.components.game.card_milestones:
                draw(rules, draft, seat, rules.index.variant.milestone_cards)
            if milestone in rules.index.mutations:
                _mutate(rules, draft, seat)


def _mutate(rules: BlackDeath, draft: Draft, seat: int) -> None:
    """BD-30: a die for Virulence, then one for Mortality."""
    disease, change = draft.state.seats[seat], rules.components.game.mutation_die
    stream = rules.index.mutation_die[seat]
    dice = draft.draw(stream, DIE), draft.draw(stream, DIE)
    virulence = effects.clamp(rules, disease.virulence + change[dice[0] - 1])
    mortality = effects.clamp(rules, disease.mortality + change[dice[1] - 1])
    draft.emit(e.DiseaseMutated(seat, dice, virulence, mortality))
