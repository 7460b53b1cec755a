"""Deploying followers, builders and pigs, and sending them home."""

from collections.abc import Iterable
from typing import Literal

from plaguecore.engine import Draft, interned
from plaguecore.games.carcassonne.commands import Deploy
from plaguecore.games.carcassonne.events import Event, FigureDeployed, FigureReturned
from plaguecore.games.carcassonne.state import Post, State, posts_on
from plaguecore.games.carcassonne.survey import Joined
from plaguecore.games.carcassonne.tables import FigureKind

_FOLLOWERS: tuple[FigureKind, ...] = ("follower", "big")

_deploy = interned(Deploy)
_figure_deployed = interned(FigureDeployed)


def deployments(state: State) -> list[Deploy]:
    """The figures that may go on the tile just placed, judged with that tile joined in."""
    land, active = state._land, state.active
    tile, supply = land.laid[-1], state.supplies[active].keys()
    if not supply or tile.segments & state._plague.blocked:  # CA-9
        return []
    occupied = 0  # builders and pigs may count, as they are never without a follower
    for post in state._posts:
        occupied |= post.bit
    features, commands = land.features, []
    has_helper = "builder" in supply or "pig" in supply
    for segment, name in enumerate(tile.face.ids, tile.first):
        feature = features[segment]
        if not feature.mask & occupied:
            for kind in _FOLLOWERS:
                if kind in supply:
                    commands.append(_deploy(kind, name))
        elif has_helper:
            helper = helper_for(feature)
            if helper and helper in supply and has_follower(state, active, feature):
                commands.append(_deploy(helper, name))
    return commands


def helper_for(feature: Joined) -> FigureKind | None:
    """The builder or the pig, whichever can join its owner's follower on a feature."""
    if feature.kind == "farm":
        return "pig"
    return None if feature.kind == "cloister" or feature.complete else "builder"  # CA-6


def has_follower(state: State, seat: int, feature: Joined) -> bool:
    return any(post.seat == seat and post.strength for post in posts_on(state, feature))


def deploy(draft: Draft[State, Event], command: Deploy) -> None:
    state = draft.state
    tile = state._land.laid[-1]
    x, y, face = tile.x, tile.y, tile.face
    feature = face.pieces[face.ids.index(command.segment)].kind
    draft.emit(_figure_deployed(state.active, command.kind, x, y, command.segment, feature))


def extends_builder(state: State) -> bool:
    """Whether the tile just placed is part of the feature with the player's own builder."""
    land = state._land
    newest = 1 << land.laid[-1].number
    builders = [post for post in state._posts if post.kind == "builder"]
    return any(b.seat == state.active and land.features[b.segment].tiles & newest for b in builders)


def send_home(
    draft: Draft[State, Event], posts: Iterable[Post], cause: Literal["scored", "flea", "deserted"]
) -> None:
    land = draft.state._land
    for post in posts:
        feature = land.features[post.segment].kind
        draft.emit(FigureReturned(post.seat, post.kind, *land.name(post.segment), feature, cause))


def deserted(state: State) -> list[Post]:
    """The builders and pigs whose owners have no follower left on their features."""
    features = state._land.features
    return [
        post
        for post in state._posts
        if not post.strength and not has_follower(state, post.seat, features[post.segment])
    ]
