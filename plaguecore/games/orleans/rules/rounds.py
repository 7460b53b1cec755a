"""The round: its phases in order, and what happens between two decisions."""

from __future__ import annotations

from bisect import bisect_left
from typing import TYPE_CHECKING

from plaguecore.games.orleans.rules import (
    actions,
    corpses,
    followers,
    hour_glass,
    planning,
    scoring,
    torture,
    tracks,
)
from plaguecore.games.orleans.rules.dispatch import Draft, e

if TYPE_CHECKING:
    from plaguecore.games.orleans.rules import Orleans


def run_on(rules: Orleans, draft: Draft) -> None:
    """Plays on until a seat has something to decide, or the game is over."""
    while (state := draft.state).question is None:
        match state.phase:
            case "planning":
                if state.waiting:
                    return
                planning.reveal_plans(draft)
                draft.emit(e.PhaseBegan("actions"))
                draft.emit(e.TurnBegan(state.start_seat))
                return
            case "followers":
                if not state.waiting:
                    draft.emit(e.PhaseBegan("planning"))
                return
            case "actions":
                assert state.active is not None
                if state.action:
                    actions.finish_action(rules, draft, state.active, state.action)
                elif not state.acted:
                    return
                elif state.waiting:
                    draft.emit(e.TurnBegan(_next_waiting(state.waiting, state.active + 1)))
                    return
                else:
                    draft.emit(e.PhaseBegan("event"))
                    if not hour_glass.begin(rules, draft):
                        _end_event(rules, draft)
            case "event":
                _go_on_with_event(rules, draft)
            case "census":
                followers.begin_drawing(rules, draft)
                return
            case "corpses" | "setup" if not state.clearing:
                if state.turn < rules.components.game.rounds:
                    _begin_round(rules, draft)
                else:
                    scoring.end_game(rules, draft)
            case _:
                return


def _next_waiting(waiting: tuple[int, ...], first: int) -> int:
    """The first seat that is still waiting, clockwise from `first`."""
    return waiting[bisect_left(waiting, first) % len(waiting)]


def _begin_round(rules: Orleans, draft: Draft) -> None:
    state = draft.state
    start_seat = (state.start_seat + 1) % rules.players if state.turn else 0
    draft.emit(e.RoundBegan(state.turn + 1, start_seat, hour_glass.next_tile(rules, draft)))
    for seat, mine in enumerate(state.seats):
        if mine.doctor == "spent":
            draft.emit(e.DoctorReadied(seat))
    _census(rules, draft)


def _census(rules: Orleans, draft: Draft) -> None:
    farmers = [seat.tracks["farmer"] for seat in draft.state.seats]
    if (leader := scoring.sole(farmers, max(farmers))) is not None:
        tracks.gain_coins(draft, leader, 1, "census")
    if rules.players > 2 and (last := scoring.sole(farmers, min(farmers))) is not None:
        torture.owe(rules, draft, last, 1, "census")


def _go_on_with_event(rules: Orleans, draft: Draft) -> None:
    """Each seat resolves the event completely before the next."""
    state = draft.state
    assert state.event is not None
    if state.active is not None and not state.acted:
        hour_glass.finish(rules, draft, state.active, state.event)
    elif state.waiting:
        hour_glass.meet(rules, draft, _next_waiting(state.waiting, state.start_seat), state.event)
    else:
        _end_event(rules, draft)


def _end_event(rules: Orleans, draft: Draft) -> None:
    assert draft.state.event is not None
    corpses.deal(rules, draft, rules.index.events[draft.state.event].corpses)
    draft.emit(e.ClearingBegan(corpses.may_throw_back(rules, draft.state)))
