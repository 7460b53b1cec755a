"""Playing cards, in and out of turn."""

from __future__ import annotations

from plaguecore.engine import HIDDEN
from plaguecore.games.black_death import commands as c, events as e
from plaguecore.games.black_death.rules import deck, turn
from plaguecore.games.black_death.rules.common import DECIDE, Choices, Draft
from plaguecore.games.black_death.state import State
from plaguecore.games.black_death.tables import Tables

CARD_PHASES = frozenset({"window", "infect", "move"})  # BD-17


def plays(tables: Tables, state: State, seat: int) -> Choices:
    """Every way to play a card, in one of the `CARD_PHASES`."""
    choices: Choices = ()
    for name in dict.fromkeys(state.seats[seat].hand):
        if name is HIDDEN:
            continue
        card = tables.cards[name]
        if card.timing == "any" or state.phase == "window":
            choices += (
                tables.fires[name].of(fuel(tables, state)) if card.ruin else tables.plays[name]
            )
    return choices


def fuel(tables: Tables, state: State) -> int:
    """BD-24: the squares that Fire! can take."""
    return tables.board.ruinable(state._ruined) & ~tables.board.mask(state.abandoned)


@DECIDE.on(c.PlayCard)
def _play_card(tables: Tables, draft: Draft, seat: int, command: c.PlayCard) -> None:
    draft.emit(e.CardPlayed(seat, command.card, command.target, draft.state.active))
    if tables.cards[command.card].ruin:
        _burn(tables, draft, seat, str(command.target))
    if draft.state.phase == "window":
        turn.open_window(draft)


def _burn(tables: Tables, draft: Draft, seat: int, square: str) -> None:
    owner = draft.state.owner(square)
    if owner is not None:
        draft.emit(e.UnitBurnt(owner, square, draft.state.seats[owner].body_count + 1))
    draft.emit(e.SquareRuined(seat, square))
    if owner is not None and not turn.wins(draft, owner):
        deck.settle_milestones(tables, draft, owner, 1)
