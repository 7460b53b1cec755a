"""The turn: place, deploy, score, with the plague's actions at the player's moment (CA-7).

The phases run `place`, `figure`, `before_scoring`, `after_scoring`, and again in a second part.
Lifting a flea or picking a fugitive interrupts one of the last three, which then goes on.
Events move the phase on and note what is done for this turn: see `evolve`.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from plaguecore.games.carcassonne import commands as c
from plaguecore.games.carcassonne.rules import figures, flight, plague, scoring, tiles
from plaguecore.games.carcassonne.rules.dispatch import DECIDE, OFFERS, Commands, Draft, e
from plaguecore.games.carcassonne.state import State

if TYPE_CHECKING:
    from plaguecore.games.carcassonne.rules import Carcassonne

_PASS, _SCORE, _DONE = c.Pass(), c.Score(), c.Done()


def begin_turn(rules: Carcassonne, draft: Draft, seat: int) -> None:
    draft.emit(e.TurnBegan(seat, draft.state.turn + 1))
    plague.eradicate_oldest(rules, draft)
    _begin_part(rules, draft)


def _begin_part(rules: Carcassonne, draft: Draft) -> None:
    if not tiles.draw(rules, draft):
        scoring.score_final(rules, draft)


@DECIDE.on(c.PlaceTile)
def _place_tile(rules: Carcassonne, draft: Draft, seat: int, command: c.PlaceTile) -> None:
    tile = draft.state.drawn or ""
    draft.emit(e.TilePlaced(seat, tile, command.x, command.y, command.rotation))
    if figures.earns_double_turn(rules, draft.state):
        draft.emit(e.DoubleTurnEarned(seat))
    if tile in rules.index.sources:
        plague.break_out(rules, draft)


@OFFERS.on("figure")
def _before_deploying(rules: Carcassonne, state: State) -> Commands:
    deployments = figures.deployments(rules, state)
    return (*deployments, _PASS, *plague.spreads(rules, state), *flight.fugitives(rules, state))


@OFFERS.on("before_scoring")
def _before_scoring(rules: Carcassonne, state: State) -> Commands:
    return (_SCORE, *plague.spreads(rules, state), *flight.fugitives(rules, state))


@OFFERS.on("after_scoring")
def _after_scoring(rules: Carcassonne, state: State) -> Commands:
    """Spreading is compulsory (CA-10), but may be put off until a second part (CA-19)."""
    spreads = plague.spreads(rules, state)
    if spreads and not has_second_part(state):
        return (*spreads, *flight.fugitives(rules, state))
    return (_DONE, *spreads, *flight.fugitives(rules, state))


@OFFERS.on("setup", "draw", "over")
def _nothing(rules: Carcassonne, state: State) -> Commands:
    return ()


def advance(rules: Carcassonne, draft: Draft) -> None:
    """Passes the moments before and after scoring, unless there is something to decide."""
    if draft.state.phase == "before_scoring":
        if rules.index.completed(draft.state) and _has_plague_action(rules, draft.state):  # CA-8
            return
        scoring.score_completed(rules, draft)
    if draft.state.phase == "after_scoring" and not _has_plague_action(rules, draft.state):
        _end_part(rules, draft)


def _has_plague_action(rules: Carcassonne, state: State) -> bool:
    return bool(plague.spreads(rules, state) or flight.fugitives(rules, state))


def has_second_part(state: State) -> bool:
    """Whether the second tile of a double turn is still to come."""
    return state.double_turn and state.part == 1 and bool(state.bag)


@DECIDE.on(c.Done)
def _done(rules: Carcassonne, draft: Draft, seat: int, command: c.Done) -> None:
    _end_part(rules, draft)


def _end_part(rules: Carcassonne, draft: Draft) -> None:
    seat = draft.state.active
    if not draft.state.bag:
        scoring.score_final(rules, draft)
    elif has_second_part(draft.state):
        draft.emit(e.SecondPartBegan(seat))
        _begin_part(rules, draft)
    else:
        begin_turn(rules, draft, (seat + 1) % rules.players)
