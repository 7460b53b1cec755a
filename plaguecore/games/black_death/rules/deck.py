"""Drawing cards, and the milestones that bring them."""

from __future__ import annotations

from plaguecore.engine import HIDDEN, Chance
from plaguecore.games.black_death import events as e
from plaguecore.games.black_death.rules.common import Draft
from plaguecore.games.black_death.state import State
from plaguecore.games.black_death.tables import DIE, Tables


def unseen(tables: Tables, state: State) -> dict[str, int]:
    """The deck; in a view, with the cards in hidden hands."""
    left = tables.deck.copy()
    held = [card for seat in state.seats for card in seat.hand if card is not HIDDEN]
    for card in (*held, *state.discards, *[effect.card for effect in state.effects]):
        left[card] -= 1
    return left


def take(chance: Chance, left: dict[str, int]) -> str:
    card = chance.draw("deck", tuple(left), tuple(left.values()))
    left[card] -= 1
    return card


def draw(tables: Tables, draft: Draft, seat: int, cards: int) -> None:
    for _ in range(cards):
        if not draft.state.deck_size and draft.state.discards:  # BD-26
            draft.emit(e.DeckRemade(len(draft.state.discards)))
        if draft.state.deck_size:
            draft.emit(e.CardDrawn(seat, take(draft, unseen(tables, draft.state))))


def settle_milestones(tables: Tables, draft: Draft, seat: int, deaths: int) -> None:
    """Rewards a seat for each milestone among its latest deaths."""
    body_count = draft.state.seats[seat].body_count
    for milestone in tables.milestones:
        if body_count - deaths < milestone <= body_count:
            draft.emit(e.MilestoneReached(seat, milestone))
            if milestone in tables.game.card_milestones:
                draw(tables, draft, seat, tables.variant.milestone_cards)
            if milestone in tables.mutations:
                _mutate(tables, draft, seat)


def _mutate(tables: Tables, draft: Draft, seat: int) -> None:
    """BD-30: a die for Virulence, then one for Mortality."""
    disease, change = draft.state.seats[seat], tables.game.mutation_die
    stream = tables.mutation_die[seat]
    dice = draft.draw(stream, DIE), draft.draw(stream, DIE)
    virulence = tables.clamp(disease.virulence + change[dice[0] - 1])
    mortality = tables.clamp(disease.mortality + change[dice[1] - 1])
    draft.emit(e.DiseaseMutated(seat, dice, virulence, mortality))
