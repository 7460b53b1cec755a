"""Turns and phases: their order, the window for cards before each, and victory."""

from __future__ import annotations

from itertools import groupby
from typing import TYPE_CHECKING

from plaguecore.games.black_death import commands as c
from plaguecore.games.black_death.rules import deck
from plaguecore.games.black_death.rules.dispatch import DECIDE, OFFERS, Commands, Draft, e
from plaguecore.games.black_death.state import Ending, State
from plaguecore.kit import Result

if TYPE_CHECKING:
    from plaguecore.games.black_death.rules import BlackDeath

PASS_OR_REST: Commands = (c.Pass(), c.Rest())
_BEGIN: Commands = (c.Begin(),)
_BEGIN_OR_DROP_OUT: Commands = (*_BEGIN, c.DropOut())


def standings(state: State) -> list[tuple[int, int]]:
    """What ranks the seats: Body Count, then units on the map."""
    return [(seat.body_count, len(state.units[n])) for n, seat in enumerate(state.seats)]


def next_order(draft: Draft) -> tuple[int, ...]:
    """BD-1: the seat that is furthest behind goes first, and chance breaks ties."""
    standing = standings(draft.state).__getitem__
    seats = sorted(range(len(draft.state.seats)), key=standing)
    order: tuple[int, ...] = ()
    for _, group in groupby(seats, standing):
        tied = tuple(group)
        order += draft.shuffled("turn-order", tied) if len(tied) > 1 else tied
    return order


def following(state: State) -> int | None:
    """The seat after the active one, unless that is the turn's last."""
    place = state.order.index(state.active) + 1
    return state.order[place] if place < len(state.order) else None


def begin_turn(rules: BlackDeath, draft: Draft, order: tuple[int, ...]) -> None:
    draft.emit(e.TurnBegan(draft.state.turn + 1, order))
    _begin_phase(rules, draft, order[0])


def _begin_phase(rules: BlackDeath, draft: Draft, seat: int) -> None:
    draft.emit(e.PhaseBegan(seat))
    for effect in draft.state.effects:
        if effect.seat == seat:  # BD-18
            draft.emit(e.CardExpired(seat, effect.card, effect.target))
    open_window(draft)


def open_window(draft: Draft) -> None:
    """BD-17. Who is waited for follows from public facts alone, so it gives no card away."""
    state = draft.state
    waiting: tuple[int, ...] = ()
    for seat, disease in enumerate(state.seats):
        if disease.hand and not disease.resting and seat != state.active:
            waiting += (seat,)
    if waiting != state.waiting:
        draft.emit(e.WindowOpened(waiting))


@OFFERS.on("window")
def openings(rules: BlackDeath, state: State) -> Commands:
    if state.waiting:
        return ()
    disease = state.seats[state.active]
    spent = disease.drop_outs >= rules.components.limits.drop_outs_per_seat  # BD-28
    return _BEGIN if disease.fresh or spent else _BEGIN_OR_DROP_OUT


@DECIDE.on(c.Pass, c.Rest)
def _pass(rules: BlackDeath, draft: Draft, seat: int, command: c.Pass | c.Rest) -> None:
    draft.emit(e.Passed(seat, isinstance(command, c.Rest)))


def end_phase(rules: BlackDeath, draft: Draft) -> None:
    state = draft.state
    if state.vacated:
        deck.settle_milestones(rules, draft, state.active, deaths=len(state.vacated))
    for effect in state.effects:
        if rules.index.cards[effect.card].lasts == "phase":
            draft.emit(e.CardExpired(effect.seat, effect.card, effect.target))
    draft.emit(e.PhaseEnded(state.active))
    if (seat := following(state)) is not None:
        _begin_phase(rules, draft, seat)
    elif state.turn < rules.options.max_turns:
        begin_turn(rules, draft, state.next_order or next_order(draft))
    else:
        draft.emit(e.GameEnded(outcome(draft.state, "turn_limit").winners, "turn_limit"))


def wins(draft: Draft, seat: int) -> bool:
    """Ends the game if a seat has just reached the goal."""
    won = draft.state.seats[seat].body_count >= draft.state.goal
    if won:
        draft.emit(e.GameEnded((seat,), "goal"))
    return won


@OFFERS.on("over")
def _nothing(rules: BlackDeath, state: State) -> Commands:
    return ()


def outcome(state: State, reason: Ending) -> Result:
    return Result.ranked(standings(state), [seat.body_count for seat in state.seats], reason)
