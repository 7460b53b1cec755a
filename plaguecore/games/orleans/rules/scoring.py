"""The final scoring."""

from __future__ import annotations

from typing import TYPE_CHECKING

from plaguecore.games.orleans.rules import plague_cards, tracks
from plaguecore.games.orleans.rules.dispatch import Draft, e
from plaguecore.games.orleans.state import Score, Seat, State
from plaguecore.kit import Result

if TYPE_CHECKING:
    from plaguecore.games.orleans.rules import Orleans


def score(rules: Orleans, state: State, mine: Seat) -> Score:
    """A seat's points if the game ended now, without the citizen for the most stations."""
    return Score(
        mine.coins,
        sum([rules.index.goods[good].points * count for good, count in mine.goods.items()]),
        len(mine.stations) * mine.status,
        mine.citizens * mine.status,
        sum([rules.index.cards[card].points for card in mine.fulfilled]),
        -mine.corpses * plague_cards.corpse_penalty(rules, state),
    )


def sole(values: list[int], extreme: int) -> int | None:
    """The one seat with this value; None on a tie."""
    return values.index(extreme) if values.count(extreme) == 1 else None


def end_game(rules: Orleans, draft: Draft) -> None:
    built = [len(seat.stations) for seat in draft.state.seats]
    if (builder := sole(built, max(built))) is not None:
        tracks.claim_citizen(draft, builder, "stations")
    state = draft.state
    draft.emit(e.GameEnded(tuple(score(rules, state, seat) for seat in state.seats)))


def result(state: State) -> Result:
    """A tie goes to the higher development, and is otherwise shared."""
    totals = [each.total for each in state.scores]
    keys = [(total, seat.development) for total, seat in zip(totals, state.seats, strict=True)]
    return Result.ranked(keys, totals, "most_points")
