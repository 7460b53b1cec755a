"""The final scoring."""

from plaguecore.engine import Result
from plaguecore.games.orleans import events as ev
from plaguecore.games.orleans.rules import tracks
from plaguecore.games.orleans.rules.asking import Table
from plaguecore.games.orleans.state import Score, Seat, State
from plaguecore.games.orleans.tables import Tables


def score(t: Tables, state: State, mine: Seat) -> Score:
    """A seat's points if the game ended now, without the citizen for the most stations."""
    return Score(
        mine.coins,
        sum([t.goods[good].points * count for good, count in mine.goods.items()]),
        len(mine.stations) * mine.status,
        mine.citizens * mine.status,
        sum([t.cards[card].points for card in mine.fulfilled]),
        -mine.corpses * t.edicts(state.plague_cards).corpse_penalty,
    )


def sole(values: list[int], extreme: int) -> int | None:
    """The one seat with this value; None on a tie."""
    return values.index(extreme) if values.count(extreme) == 1 else None


def end_game(t: Tables, draft: Table) -> None:
    built = [len(seat.stations) for seat in draft.state.seats]
    if (builder := sole(built, max(built))) is not None:
        tracks.claim_citizen(draft, builder, "stations")
    state = draft.state
    draft.emit(ev.GameEnded(tuple(score(t, state, seat) for seat in state.seats)))


def result(state: State) -> Result:
    """A tie goes to the higher development, and is otherwise shared."""
    totals = [each.total for each in state.scores]
    keys = [(total, seat.development) for total, seat in zip(totals, state.seats, strict=True)]
    return Result.ranked(keys, totals, "most_points")
