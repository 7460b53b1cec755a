"""Corpses: how they come, where they lie, and the ways to be rid of them."""

from plaguecore.engine import interned
from plaguecore.games.orleans import commands as cmd, events as ev
from plaguecore.games.orleans.rules.asking import Commands, Table
from plaguecore.games.orleans.state import State
from plaguecore.games.orleans.tables import Tables

_TRIM_OR_KEEP = (cmd.Trim(), cmd.Keep())
_THROW_OR_KEEP = (cmd.ThrowBack(), cmd.Keep())
_dealt = interned(ev.CorpsesDealt)
_kept = interned(ev.CorpsesKept)
_thrown_back = interned(ev.CorpsesThrownBack)


def deal(t: Tables, draft: Table, each: int) -> None:
    """With too few in the supply, everyone gets the same smaller number (OR-25)."""
    if share := min(each, draft.state.supply["corpse"] // t.players):
        draft.emit(_dealt(share))


def arrive(t: Tables, draft: Table, seat: int) -> None:
    """A corpse comes from the supply, or stays there if the market is full."""
    mine = draft.state.seats[seat]
    if not draft.state.supply["corpse"]:
        return
    if t.free_graves(mine) > 0:
        draft.emit(ev.CorpseArrived(seat, "cemetery"))
    elif mine.free_spaces > (mine._manned & t.tower_mask).bit_count():  # OR-12: they come back
        draft.emit(ev.CorpseArrived(seat, "market"))


def tend_cemetery(t: Tables, draft: Table, seat: int) -> None:
    """An empty Cemetery takes a corpse from the market, and a lost one gives its corpse up."""
    mine = draft.state.seats[seat]
    if not mine.place_tiles and not mine.cemetery:
        return
    free = t.free_graves(mine)
    for _ in range(min(free, mine.market.count("corpse"))):
        draft.emit(ev.CorpseLaidOut(seat))
    if free < 0:  # OR-16
        draft.emit(ev.CorpsesBuried(seat, 1, "cemetery"))
        arrive(t, draft, seat)


def bury(draft: Table, seat: int, most: int) -> None:
    """Returns up to so many corpses from the market to the supply."""
    if count := min(most, draft.state.seats[seat].market.count("corpse")):
        draft.emit(ev.CorpsesBuried(seat, count, "market"))


def more_than(state: State, count: int) -> tuple[int, ...]:
    """The seats with more than so many corpses on the market."""
    return tuple([n for n, seat in enumerate(state.seats) if seat.market.count("corpse") > count])


def may_throw_back(t: Tables, state: State) -> tuple[int, ...]:
    """The seats that decide about their corpses at the end of this round."""
    if not t.plague or state.turn == t.pack.game.rounds:
        return ()
    wake = t.event_effect(state).kind == "wake"
    return more_than(state, t.pack.plague.corpse_trim_to if wake else 0)


def clearing_options(t: Tables, state: State) -> Commands:
    trimming = state.phase == "followers" or t.event_effect(state).kind == "wake"  # OR-24
    return _TRIM_OR_KEEP if trimming else _THROW_OR_KEEP


def clear(t: Tables, draft: Table, seat: int, command: cmd.Trim | cmd.ThrowBack | cmd.Keep) -> None:
    if type(command) is cmd.Keep:
        draft.emit(_kept(seat))
        return
    staying = t.pack.plague.corpse_trim_to if type(command) is cmd.Trim else 0
    draft.emit(_thrown_back(seat, draft.state.seats[seat].market.count("corpse") - staying))
