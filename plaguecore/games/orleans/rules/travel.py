"""The merchant's moves, the goods on the way, and trading stations."""

from __future__ import annotations

from typing import TYPE_CHECKING

from plaguecore.games.orleans import commands as c
from plaguecore.games.orleans.components.names import Way
from plaguecore.games.orleans.rules.dispatch import QUESTIONS, Commands, Draft, ask, e
from plaguecore.games.orleans.state import State, questions as q

if TYPE_CHECKING:
    from plaguecore.games.orleans.rules import Orleans


def moves(rules: Orleans, town: str, by: Way | None) -> Commands:
    """The moves from a town, by one way or by either."""
    return tuple([c.Move(to, way) for to, way in rules.index.exits[town] if by in (way, None)])


def move(rules: Orleans, draft: Draft, seat: int, command: c.Move) -> None:
    origin = draft.state.seats[seat].town
    draft.emit(e.MerchantMoved(seat, origin, command.to, command.by))
    ask(rules, draft, q.WhichGood(seat, rules.index.exits[origin][command.to, command.by].id))


@QUESTIONS.offer(q.WhichGood)
def _good_options(rules: Orleans, state: State, question: q.WhichGood) -> Commands:
    return (*map(c.TakeGood, dict.fromkeys(state.routes[question.route])), c.Decline())


@QUESTIONS.answer(q.WhichGood, c.TakeGood)
def _take_good(rules: Orleans, draft: Draft, question: q.WhichGood, command: c.TakeGood) -> None:
    draft.emit(e.GoodGained(question.seat, command.good, question.route))


def building_obstacle(rules: Orleans, state: State, seat: int) -> str | None:
    """Why a seat cannot build a station where its merchant is, as a refusal code."""
    mine = state.seats[seat]
    if not mine.unbuilt_stations:
        return "no_station_left"
    rivals = (mine,) if mine.town == rules.components.game.start_town else state.seats
    return "town_taken" if any(mine.town in other.stations for other in rivals) else None
