"""Corpses: how they come, where they lie, and the ways to be rid of them."""

from __future__ import annotations

from typing import TYPE_CHECKING

from plaguecore.games.orleans import commands as c
from plaguecore.games.orleans.rules.dispatch import DECIDE, Commands, Draft, e
from plaguecore.games.orleans.state import State

if TYPE_CHECKING:
    from plaguecore.games.orleans.rules import Orleans

_TRIM_OR_KEEP = (c.Trim(), c.Keep())
_THROW_OR_KEEP = (c.ThrowBack(), c.Keep())


def deal(rules: Orleans, draft: Draft, each: int) -> None:
    """With too few in the supply, everyone gets the same smaller number (OR-25)."""
    if share := min(each, draft.state.supply["corpse"] // rules.players):
        draft.emit(e.CorpsesDealt(share))


def arrive(rules: Orleans, draft: Draft, seat: int) -> None:
    """A corpse comes from the supply, or stays there if the market is full."""
    mine = draft.state.seats[seat]
    if not draft.state.supply["corpse"]:
        return
    if rules.index.free_graves(mine) > 0:
        draft.emit(e.CorpseArrived(seat, "cemetery"))
    elif mine.free_spaces > len(rules.index.slots.on_towers(mine)):  # OR-12: they come back
        draft.emit(e.CorpseArrived(seat, "market"))


def tend_cemetery(rules: Orleans, draft: Draft, seat: int) -> None:
    """An empty Cemetery takes a corpse from the market, and a lost one gives its corpse up."""
    mine = draft.state.seats[seat]
    if not mine.place_tiles and not mine.cemetery:
        return
    free = rules.index.free_graves(mine)
    for _ in range(min(free, mine.market.count("corpse"))):
        draft.emit(e.CorpseLaidOut(seat))
    if free < 0:  # OR-16
        draft.emit(e.CorpsesBuried(seat, 1, "cemetery"))
        arrive(rules, draft, seat)


def bury(draft: Draft, seat: int, most: int) -> None:
    """Returns up to so many corpses from the market to the supply."""
    if count := min(most, draft.state.seats[seat].market.count("corpse")):
        draft.emit(e.CorpsesBuried(seat, count, "market"))


def more_than(state: State, count: int) -> tuple[int, ...]:
    """The seats with more than so many corpses on the market. The Cemetery's is not on it."""
    return tuple([n for n, seat in enumerate(state.seats) if seat.market.count("corpse") > count])


def may_throw_back(rules: Orleans, state: State) -> tuple[int, ...]:
    """The seats that decide about their corpses at the end of this round.

    After the last round none does, since a corpse costs the same on the market and in the bag.
    """
    if not rules.options.plague or state.turn == rules.components.game.rounds:
        return ()
    wake = rules.index.event_effect(state).kind == "wake"
    return more_than(state, rules.components.plague.corpse_trim_to if wake else 0)


def clearing_options(rules: Orleans, state: State) -> Commands:
    """After the event it is all or none. Before the draw, and in a Wake, only the surplus goes."""
    trimming = state.phase == "followers" or rules.index.event_effect(state).kind == "wake"  # OR-24
    return _TRIM_OR_KEEP if trimming else _THROW_OR_KEEP


@DECIDE.on(c.Trim, c.ThrowBack, c.Keep)
def _clear(rules: Orleans, draft: Draft, seat: int, command: c.Trim | c.ThrowBack | c.Keep) -> None:
    if type(command) is c.Keep:
        draft.emit(e.CorpsesKept(seat))
        return
    staying = rules.components.plague.corpse_trim_to if type(command) is c.Trim else 0
    draft.emit(e.CorpsesThrownBack(seat, draft.state.seats[seat].market.count("corpse") - staying))
