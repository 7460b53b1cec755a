"""The two things that a player pays with: actions and cards."""

from __future__ import annotations

from plaguecore.games.iberia.rules.dispatch import Draft, e


def spend(draft: Draft, seat: int, actions: int = 1) -> None:
    draft.emit(e.ActionsSpent(seat, actions))


def discard(draft: Draft, seat: int, card: str, purpose: e.Purpose) -> None:
    draft.emit(e.CardDiscarded(seat, card, purpose))
