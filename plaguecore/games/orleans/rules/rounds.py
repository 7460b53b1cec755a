"""The round: its phases in order, and what happens between two decisions."""

from plaguecore.engine import interned
from plaguecore.games.orleans import events as ev
from plaguecore.games.orleans.rules import (
    actions,
    corpses,
    followers,
    hour_glass,
    scoring,
    torture,
    tracks,
)
from plaguecore.games.orleans.rules.asking import Table
from plaguecore.games.orleans.tables import Tables

_round_began = interned(ev.RoundBegan)
_turn_began = interned(ev.TurnBegan)
_phase_began = interned(ev.PhaseBegan)
_clearing_began = interned(ev.ClearingBegan)
_readied = interned(ev.DoctorReadied)


def run_on(t: Tables, draft: Table) -> None:
    """Plays on until a seat has something to decide, or the game is over."""
    while (state := draft.state).question is None:
        match state.phase:
            case "planning":
                if state.waiting:
                    return
                followers.reveal_plans(draft)
                draft.emit(_phase_began("actions"))
                draft.emit(_turn_began(state.start_seat))
                return
            case "followers":
                if not state.waiting:
                    draft.emit(_phase_began("planning"))
                return
            case "actions":
                assert state.active is not None
                if state.action:
                    actions.finish_action(t, draft, state.active, state.action)
                elif not state.acted:
                    return
                elif state.waiting:
                    draft.emit(_turn_began(_next_waiting(state.waiting, state.active + 1)))
                    return
                else:
                    draft.emit(_phase_began("event"))
                    if not hour_glass.begin(t, draft):
                        _end_event(t, draft)
            case "event":
                _go_on_with_event(t, draft)
            case "census":
                followers.begin_drawing(t, draft)
                return
            case "corpses" | "setup" if not state.clearing:
                if state.turn < t.pack.game.rounds:
                    _begin_round(t, draft)
                else:
                    scoring.end_game(t, draft)
            case _:
                return


@interned
def _next_waiting(waiting: tuple[int, ...], first: int) -> int:
    """The first seat that is still waiting, clockwise from `first`."""
    return next((seat for seat in waiting if seat >= first), waiting[0])


def _begin_round(t: Tables, draft: Table) -> None:
    state = draft.state
    start_seat = (state.start_seat + 1) % t.players if state.turn else 0
    draft.emit(_round_began(state.turn + 1, start_seat, hour_glass.next_tile(t, draft)))
    for seat, mine in enumerate(state.seats):
        if mine.doctor == "spent":
            draft.emit(_readied(seat))
    _census(t, draft)


def _census(t: Tables, draft: Table) -> None:
    farmers = [seat.tracks["farmer"] for seat in draft.state.seats]
    if (leader := scoring.sole(farmers, max(farmers))) is not None:
        tracks.gain_coins(draft, leader, 1, "census")
    if t.players > 2 and (last := scoring.sole(farmers, min(farmers))) is not None:
        torture.owe(t, draft, last, 1, "census")


def _go_on_with_event(t: Tables, draft: Table) -> None:
    """Each seat resolves the event completely before the next."""
    state = draft.state
    assert state.event is not None
    if state.active is not None and not state.acted:
        hour_glass.finish(t, draft, state.active, state.event)
    elif state.waiting:
        hour_glass.meet(t, draft, _next_waiting(state.waiting, state.start_seat), state.event)
    else:
        _end_event(t, draft)


def _end_event(t: Tables, draft: Table) -> None:
    assert draft.state.event is not None
    corpses.deal(t, draft, t.events[draft.state.event].corpses)
    draft.emit(_clearing_began(corpses.may_throw_back(t, draft.state)))
