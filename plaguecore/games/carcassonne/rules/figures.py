"""Deploying followers, builders and pigs, and sending them home."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING

from plaguecore.games.carcassonne import commands as c
from plaguecore.games.carcassonne.components import FigureKind
from plaguecore.games.carcassonne.index import Joined
from plaguecore.games.carcassonne.rules.dispatch import DECIDE, Draft, e
from plaguecore.games.carcassonne.state import State
from plaguecore.games.carcassonne.state.records import Figure

if TYPE_CHECKING:
    from plaguecore.games.carcassonne.rules import Carcassonne

FOLLOWERS: tuple[FigureKind, ...] = ("follower", "big")


def deployments(rules: Carcassonne, state: State) -> list[c.Deploy]:
    """The figures that may go on the tile just placed, judged with that tile joined in.

    A follower needs a feature with nobody on it. A builder or a pig needs its owner's follower.
    Nothing goes on a plague source, or on a tile that has just got a flea (CA-9).
    """
    index, seat = rules.index, state.active
    supply = state.supplies[seat].keys()
    if not supply or state.tiles[-1].tile in index.sources or index.newest_has_flea(state):
        return []
    held, commands = index.held(state), []
    for segment, feature in index.newest_features(state):
        if feature not in held:  # a builder or a pig is never there without a follower
            for kind in FOLLOWERS:
                if kind in supply:
                    commands.append(index.deploy[segment][kind])
        elif "builder" in supply or "pig" in supply:
            helper = helper_for(feature)
            if helper in supply and has_follower(rules, state, seat, feature):
                commands.append(index.deploy[segment][helper])
    return commands


def helper_for(feature: Joined) -> FigureKind | None:
    """The pig goes on a farm, and the builder on a road or a city that is not complete (CA-6)."""
    if feature.kind == "farm":
        return "pig"
    return None if feature.kind == "cloister" or feature.complete else "builder"


def has_follower(rules: Carcassonne, state: State, seat: int, feature: Joined) -> bool:
    figures = rules.index.figures_on(state, feature)
    return any(figure.seat == seat and figure.kind in FOLLOWERS for figure in figures)


@DECIDE.on(c.Deploy)
def _deploy(rules: Carcassonne, draft: Draft, seat: int, command: c.Deploy) -> None:
    newest, segment = draft.state.tiles[-1], command.segment
    feature = rules.index.feature_at(draft.state, newest.x, newest.y, segment)
    draft.emit(e.FigureDeployed(seat, command.kind, newest.x, newest.y, segment, feature.kind))


@DECIDE.on(c.Pass)
def _pass(rules: Carcassonne, draft: Draft, seat: int, command: c.Pass) -> None:
    draft.emit(e.FigureWithheld(seat))


def earns_double_turn(rules: Carcassonne, state: State) -> bool:
    """Whether a turn's first tile is part of the feature with the player's own builder (CA-5)."""
    if state.part == 2 or "builder" not in rules.index.supply:  # there is never a third tile
        return False
    builders = [it for it in state.figures if it.kind == "builder" and it.seat == state.active]
    extended = dict(rules.index.newest_features(state)).values()
    return any(rules.index.feature_of(state, builder) in extended for builder in builders)


def send_home(
    rules: Carcassonne, draft: Draft, figures: Iterable[Figure], cause: e.Homecoming
) -> None:
    for figure in figures:
        feature = rules.index.feature_of(draft.state, figure).kind
        where = figure.x, figure.y, figure.segment
        draft.emit(e.FigureReturned(figure.seat, figure.kind, *where, feature, cause))


def deserted(rules: Carcassonne, state: State) -> list[Figure]:
    """The builders and pigs whose owners have no follower left on their features."""
    return [
        figure
        for figure in state.figures
        if figure.kind not in FOLLOWERS
        and not has_follower(rules, state, figure.seat, rules.index.feature_of(state, figure))
    ]
