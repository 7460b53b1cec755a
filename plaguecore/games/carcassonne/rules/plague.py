"""The plague: outbreaks, spreading, merging regions and eradication.

A region is a group of adjacent tiles, each with a flea or an active outbreak. A flea is active if
its region has an active outbreak, and otherwise latent, so no rule has to turn one over.
"""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING

from plaguecore.games.carcassonne import commands as c
from plaguecore.games.carcassonne.index import Laid
from plaguecore.games.carcassonne.rules.dispatch import DECIDE, OFFERS, Commands, Draft, e
from plaguecore.games.carcassonne.rules.figures import deserted, send_home
from plaguecore.games.carcassonne.state import State
from plaguecore.games.carcassonne.state.records import Outbreak

if TYPE_CHECKING:
    from plaguecore.games.carcassonne.rules import Carcassonne


def active_outbreaks(state: State) -> list[Outbreak]:
    """The oldest, which has the lowest number, comes first."""
    return [outbreak for outbreak in state.outbreaks if outbreak.active]


def break_out(rules: Carcassonne, draft: Draft) -> None:
    """The source tile just placed gets the next outbreak token."""
    before = draft.state
    source, older = before.tiles[-1], active_outbreaks(before)
    draft.emit(e.OutbreakBegan(len(before.outbreaks) + 1, source.x, source.y))
    _merge(rules, draft)
    # An only outbreak that had every flea in its region ends, if no merge has ended it (CA-16).
    had_every_flea = len(older) == 1 and not before.flea_supply and not before.latent_fleas
    if had_every_flea and older[0] in active_outbreaks(draft.state):
        _eradicate(draft, older[0], "superseded")
    _tell_of_turned_fleas(rules, draft, before)


def eradicate_oldest(rules: Carcassonne, draft: Draft) -> None:
    """At the start of a turn with no flea to spread with, ends outbreaks, but never the last.

    It goes on until a flea is latent (CA-11).
    """
    before = draft.state
    if before.flea_supply:
        return
    for oldest in active_outbreaks(before)[:-1]:
        if rules.index.has_latent_flea(draft.state):
            break
        _eradicate(draft, oldest, "no_flea_left")
    _tell_of_turned_fleas(rules, draft, before)


def _merge(rules: Carcassonne, draft: Draft) -> None:
    """In a region with several active outbreaks only the newest lasts (CA-13, CA-14)."""
    for outbreaks in rules.index.outbreaks_sharing_a_region(draft.state):
        *older, _newest = outbreaks
        for outbreak in older:
            _eradicate(draft, outbreak, "merged")


def _eradicate(draft: Draft, outbreak: Outbreak, cause: e.Eradication) -> None:
    draft.emit(e.OutbreakEradicated(outbreak.number, outbreak.x, outbreak.y, cause))


def _tell_of_turned_fleas(rules: Carcassonne, draft: Draft, before: State) -> None:
    """These events change nothing: they say which fleas a real table would turn over."""
    revived, cut_off = rules.index.turned_fleas(before, draft.state)
    if revived:
        draft.emit(e.FleasRevived(revived))
    if cut_off:
        draft.emit(e.FleasCutOff(cut_off))


def is_due(rules: Carcassonne, state: State) -> bool:
    """The plague spreads once a turn from the first outbreak on, but not with a source (CA-18).

    Only the tile just placed counts, so the other tile of a double turn can still spread it.
    """
    if not state.outbreaks or state.spread_done:
        return False
    return state.tiles[-1].tile not in rules.index.sources


def spreads(rules: Carcassonne, state: State) -> Commands:
    """The ways to begin spreading. No flea is lifted while the supply has one (CA-12)."""
    if not is_due(rules, state):
        return ()
    if state.flea_supply:
        return targets(rules, state)
    return rules.index.lifts(liftable_fleas(rules, state))


def liftable_fleas(rules: Carcassonne, state: State) -> Iterable[Laid]:
    """With the supply empty, the fleas that may be moved. Lifting one must leave it a target."""
    index = rules.index
    if index.has_latent_flea(state):  # any latent flea, and lifting it changes no target
        return index.latent_fleas(state) if index.has_target(state) else ()
    if index.all_fleas_in_one_region(state):
        # Any flea, if the region that is still active without it has a target (CA-15).
        return index.fleas_that_leave_a_target(state)
    return ()  # active fleas of several regions stay where they are (CA-17)


@OFFERS.on("flea")
def targets(rules: Carcassonne, state: State) -> tuple[c.PlaceFlea, ...]:
    """Each tile beside an active outbreak or an active flea that is no source and has no flea.

    A lifted flea cannot go back to the tile that it has just left (CA-15).
    """
    return rules.index.targets(state, besides=state.lifted)


@DECIDE.on(c.LiftFlea)
def _lift_flea(rules: Carcassonne, draft: Draft, seat: int, command: c.LiftFlea) -> None:
    before = draft.state
    draft.emit(e.FleaLifted(seat, command.x, command.y))
    _tell_of_turned_fleas(rules, draft, before)


@DECIDE.on(c.PlaceFlea)
def _place_flea(rules: Carcassonne, draft: Draft, seat: int, command: c.PlaceFlea) -> None:
    """Every figure on the tile goes home unscored, the player's own too (CA-10).

    So does a builder or a pig elsewhere that has thereby lost its owner's last follower.
    """
    before, x, y = draft.state, command.x, command.y
    draft.emit(e.FleaPlaced(seat, x, y, before.lifted))
    if struck := [figure for figure in before.figures if figure.x == x and figure.y == y]:
        send_home(rules, draft, struck, "flea")
        send_home(rules, draft, deserted(rules, draft.state), "deserted")
    _merge(rules, draft)
    _tell_of_turned_fleas(rules, draft, before)
