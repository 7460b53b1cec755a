"""Playing cards, in and out of turn."""

from __future__ import annotations

from typing import TYPE_CHECKING

from plaguecore.games.black_death import commands as c
from plaguecore.games.black_death.rules import deck, mortality, turn
from plaguecore.games.black_death.rules.dispatch import DECIDE, Commands, Draft, e
from plaguecore.games.black_death.state import State
from plaguecore.kit import HIDDEN

if TYPE_CHECKING:
    from plaguecore.games.black_death.rules import BlackDeath

CARD_PHASES = frozenset({"window", "infect", "move"})  # BD-17


def plays(rules: BlackDeath, state: State, seat: int) -> Commands:
    """Every way to play a card, in one of the `CARD_PHASES`."""
    choices: Commands = ()
    for name in dict.fromkeys(state.seats[seat].hand):
        if name is HIDDEN:
            continue
        card = rules.index.cards[name]
        if card.timing == "window" and state.phase != "window":
            continue
        ways = rules.index.plays(name)
        if card.ruin:  # BD-24: any square that a skull could take, unless its unit is abandoned
            ruinable = mortality.ruinable(rules, state, rules.index.board.squares)
            fuel = set(ruinable).difference(state.abandoned)
            ways = tuple([way for way in ways if way.target in fuel])
        choices += ways
    return choices


@DECIDE.on(c.PlayCard)
def _play_card(rules: BlackDeath, draft: Draft, seat: int, command: c.PlayCard) -> None:
    draft.emit(e.CardPlayed(seat, command.card, command.target, draft.state.active))
    if rules.index.cards[command.card].ruin:
        _burn(rules, draft, seat, str(command.target))
    if draft.state.phase == "window":
        turn.open_window(draft)


def _burn(rules: BlackDeath, draft: Draft, seat: int, square: str) -> None:
    """A unit in the fire scores for its owner, whoever played the card."""
    owner = draft.state.owner(square)
    if owner is not None:
        draft.emit(e.UnitBurnt(owner, square, draft.state.seats[owner].body_count + 1))
    draft.emit(e.SquareRuined(seat, square))
    if owner is not None and not turn.wins(draft, owner):
        deck.settle_milestones(rules, draft, owner, deaths=1)
