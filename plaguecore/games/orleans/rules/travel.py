"""The merchant's moves, the goods on the way, and trading stations."""

from plaguecore.engine import interned
from plaguecore.games.orleans import commands as cmd, events as ev
from plaguecore.games.orleans.components.names import Way
from plaguecore.games.orleans.questions import WhichGood
from plaguecore.games.orleans.rules.asking import (
    ANSWERS,
    DECLINE,
    OPTIONS,
    Commands,
    Table,
    offer,
)
from plaguecore.games.orleans.state import State
from plaguecore.games.orleans.tables import Tables

_move = interned(cmd.Move)


def moves(t: Tables, town: str, by: Way | None) -> Commands:
    """The moves from a town, by one way or by either."""
    return tuple([_move(to, way) for to, way in t.exits[town] if by in (way, None)])


def move(t: Tables, draft: Table, seat: int, command: cmd.Move) -> None:
    origin = draft.state.seats[seat].town
    draft.emit(ev.MerchantMoved(seat, origin, command.to, command.by))
    offer(t, draft, WhichGood(seat, t.exits[origin][command.to, command.by].id))


@OPTIONS.on(WhichGood)
def _good_options(t: Tables, state: State, seat: int, question: WhichGood) -> Commands:
    return (*map(cmd.TakeGood, dict.fromkeys(state.routes[question.route])), DECLINE)


@ANSWERS.on(WhichGood)
def _take_good(
    t: Tables, draft: Table, seat: int, question: WhichGood, command: cmd.TakeGood
) -> None:
    draft.emit(ev.GoodGained(seat, command.good, question.route))


def building_obstacle(t: Tables, state: State, seat: int) -> str | None:
    """Why a seat cannot build a station where its merchant is, as a refusal code."""
    mine = state.seats[seat]
    if not mine.unbuilt_stations:
        return "no_station_left"
    rivals = (mine,) if mine.town == t.pack.game.start_town else state.seats
    return "town_taken" if any(mine.town in other.stations for other in rivals) else None
