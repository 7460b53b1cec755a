"""The plague: outbreaks, spreading, merging regions and eradication."""

from typing import Literal

from plaguecore.engine import Draft, interned
from plaguecore.games.carcassonne.commands import Command, LiftFlea, PlaceFlea
from plaguecore.games.carcassonne.events import (
    Event,
    FleaLifted,
    FleaPlaced,
    FleasCutOff,
    FleasRevived,
    OutbreakBegan,
    OutbreakEradicated,
)
from plaguecore.games.carcassonne.infestation import Infestation
from plaguecore.games.carcassonne.masks import beside, numbers, selected
from plaguecore.games.carcassonne.rules.figures import deserted, send_home
from plaguecore.games.carcassonne.state import State, cells

_flea_lifted = interned(FleaLifted)


def is_saturated(state: State) -> bool:
    """Whether there is one active outbreak, and every flea is on the board and in its region."""
    plague = state._plague
    return not state.flea_supply and not plague.latent and plague.outbreaks.bit_count() == 1


def break_out(draft: Draft[State, Event]) -> None:
    """The source tile just placed gets the next outbreak token."""
    state = draft.state
    before, source = state._plague, state._land.laid[-1]
    draft.emit(OutbreakBegan(len(state.outbreaks) + 1, source.x, source.y))
    _merge(draft)
    if is_saturated(state) and draft.state._plague.outbreaks & before.outbreaks:
        _eradicate(draft, before.outbreaks, "superseded")  # CA-16
    _tell_of_turned_fleas(draft, before)


def eradicate_oldest(draft: Draft[State, Event]) -> None:
    """At the start of a turn, ends outbreaks until there is a flea to spread with (CA-11)."""
    if draft.state.flea_supply:
        return
    before = plague = draft.state._plague
    while not plague.latent and plague.outbreaks.bit_count() > 1:
        _eradicate(draft, 1 << numbers(plague.outbreaks)[0], "no_flea_left")
        plague = draft.state._plague
    _tell_of_turned_fleas(draft, before)


def _merge(draft: Draft[State, Event]) -> None:
    """In a region with several active outbreaks only the newest lasts (CA-13, CA-14)."""
    plague = draft.state._plague
    for region in plague.regions:
        if (outbreaks := region & plague.outbreaks).bit_count() > 1:
            _eradicate(draft, outbreaks ^ 1 << numbers(outbreaks)[-1], "merged")


def _eradicate(
    draft: Draft[State, Event], tiles: int, cause: Literal["merged", "no_flea_left", "superseded"]
) -> None:
    doomed = cells(draft.state._land, tiles)
    for outbreak in draft.state.outbreaks:
        if (outbreak.x, outbreak.y) in doomed:
            draft.emit(OutbreakEradicated(outbreak.number, outbreak.x, outbreak.y, cause))


def _tell_of_turned_fleas(draft: Draft[State, Event], before: Infestation) -> None:
    land, now = draft.state._land, draft.state._plague
    if revived := before.latent & now.active:
        draft.emit(FleasRevived(cells(land, revived)))
    if cut_off := now.latent & ~before.latent:
        draft.emit(FleasCutOff(cells(land, cut_off)))


def is_due(state: State) -> bool:
    """Whether the player has yet to spread the plague, and this part's tile allows it (CA-18)."""
    return bool(state.outbreaks) and not state.spread_done and not state._land.laid[-1].face.source


def is_one_swarm(state: State) -> bool:
    """Whether all the fleas on the board are in the same region."""
    fleas = state._plague.fleas
    return any(region & fleas == fleas for region in state._plague.regions)


def liftable(state: State) -> int:
    """With the supply empty, the fleas that may be moved: only those that leave a target."""
    plague = state._plague
    if latent := plague.latent:  # lifting one of these changes no target
        return latent if plague.targets else 0
    if not is_one_swarm(state):
        return 0  # CA-17
    # CA-15. A flea that is further from the outbreak than some target cannot cut the way to it.
    near = _fleas_before_a_target(state, plague.fleas)
    if near is None:
        return 0
    vital = (
        n for n in numbers(near) if _fleas_before_a_target(state, plague.fleas ^ 1 << n) is None
    )
    return plague.fleas - sum(1 << number for number in vital)


def _fleas_before_a_target(state: State, fleas: int) -> int | None:
    """Those of `fleas` nearer to the outbreaks than any target; None if they lead to none."""
    plague, neighbours = state._plague, state._land.neighbours
    passed, ring = 0, plague.outbreaks
    while ring:
        ring = beside(ring, neighbours)
        if ring & plague.targets:
            return passed
        ring &= fleas & ~passed
        passed |= ring
    return None


def can_spread(state: State) -> bool:
    if not is_due(state):
        return False
    return bool(state._plague.targets if state.flea_supply else liftable(state))


def spreads(state: State) -> list[Command]:
    """The ways to begin spreading. Latent fleas stay while the supply has any (CA-12)."""
    if not is_due(state):
        return []
    if state.flea_supply:
        return targets(state)
    return [tile.site.lift_flea for tile in selected(liftable(state), state._land.laid)]


def open_targets(state: State) -> int:
    """The tiles that a flea may go to: never the one that it has just left (CA-15)."""
    if state.lifted is None:
        return state._plague.targets
    return state._plague.targets & ~(1 << state._land.at[state.lifted].number)


def targets(state: State) -> list[Command]:
    return [tile.site.place_flea for tile in selected(open_targets(state), state._land.laid)]


def lift_flea(draft: Draft[State, Event], command: LiftFlea) -> None:
    before = draft.state._plague
    draft.emit(_flea_lifted(draft.state.active, command.x, command.y))
    _tell_of_turned_fleas(draft, before)


def place_flea(draft: Draft[State, Event], command: PlaceFlea) -> None:
    """Every figure on the tile goes home unscored, the player's own too (CA-10)."""
    state = draft.state
    segments = state._land.at[command.x, command.y].segments
    draft.emit(FleaPlaced(state.active, command.x, command.y, state.lifted))
    if struck := [post for post in state._posts if post.bit & segments]:
        send_home(draft, struck, "flea")
        send_home(draft, deserted(draft.state), "deserted")
    _merge(draft)
    _tell_of_turned_fleas(draft, state._plague)
