"""Taking flight from the plague: once a turn, any one figure, along its own feature."""

from plaguecore.engine import Draft, interned
from plaguecore.games.carcassonne.commands import Command, FleeTo, PickFugitive
from plaguecore.games.carcassonne.events import Event, FigureFled, FugitivePicked
from plaguecore.games.carcassonne.masks import flood, numbers
from plaguecore.games.carcassonne.records import Figure, Segment
from plaguecore.games.carcassonne.state import State

_pick_fugitive = interned(PickFugitive)
_flee_to = interned(FleeTo)
_fugitive_picked = interned(FugitivePicked)
_segment = interned(Segment)


def is_offered(state: State) -> bool:
    """From the moment that the first outbreak exists (CA-20)."""
    return bool(state.outbreaks) and not state.flight_done


def can_flee(state: State) -> bool:
    if is_offered(state):
        links, clear = state._land.survey.links, ~state._plague.blocked
        for post in state._posts:
            if post.seat == state.active and links[post.segment] & clear:
                return True
    return False


def fugitives(state: State) -> list[Command]:
    """The player's figures that have somewhere to go. A cloister is joined to nothing."""
    if not is_offered(state):
        return []
    links, clear, active = state._land.survey.links, ~state._plague.blocked, state.active
    commands: list[Command] = []
    last = -1
    for index, post in enumerate(state._posts):
        # Equal figures on one segment are next to each other in the list, and are one choice.
        if post.seat == active and post.rank != last and links[post.segment] & clear:
            figure = state.figures[index]
            commands.append(_pick_fugitive(post.kind, figure.x, figure.y, figure.segment))
            last = post.rank
    return commands


def _fugitive(state: State) -> Figure:
    assert state.fugitive is not None
    return state.fugitive


def refuges(state: State) -> list[int]:
    """Where joined segments lead, past no flea and no active outbreak (CA-21, CA-22)."""
    land, figure = state._land, _fugitive(state)
    start = 1 << land.number(figure.x, figure.y, figure.segment)
    return numbers(flood(start, land.survey.links, ~state._plague.blocked) ^ start)


def destinations(state: State) -> list[Command]:
    return [_flee_to(*name) for name in map(state._land.name, refuges(state))]


def pick_fugitive(draft: Draft[State, Event], command: PickFugitive) -> None:
    state, x, y, segment = draft.state, command.x, command.y, command.segment
    feature = state._land.features[state._land.number(x, y, segment)].kind
    draft.emit(_fugitive_picked(state.active, command.kind, x, y, segment, feature))


def flee(draft: Draft[State, Event], command: FleeTo) -> None:
    land, figure = draft.state._land, _fugitive(draft.state)
    x, y, segment = command.x, command.y, command.segment
    feature = land.features[land.number(x, y, segment)].kind
    origin = _segment(figure.x, figure.y, figure.segment)
    draft.emit(FigureFled(figure.seat, figure.kind, x, y, segment, feature, origin))
