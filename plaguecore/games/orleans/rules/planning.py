"""Which piece may stand on which slot, and how it gets there: by a plan, or from the bag."""

from __future__ import annotations

from typing import TYPE_CHECKING, cast

from plaguecore.games.orleans import commands as c
from plaguecore.games.orleans.components import kinds
from plaguecore.games.orleans.components.names import FOLLOWERS, TRACKS, WORKS_AS, Piece, Slot, Tile
from plaguecore.games.orleans.index.slots import Effects
from plaguecore.games.orleans.rules import followers
from plaguecore.games.orleans.rules.dispatch import DECIDE, QUESTIONS, Commands, Draft, ask, e
from plaguecore.games.orleans.state import Placement, State, questions as q
from plaguecore.kit import HIDDEN

if TYPE_CHECKING:
    from plaguecore.games.orleans.rules import Orleans

_DONE: Commands = (c.Done(),)


def slots_for(piece: Piece, effects: Effects) -> set[Slot]:
    """The kinds of slot that a piece may go on, given a seat's place tiles and the round's event.

    `index.slots` offers placements by this rule. OR-8: it is asked only when a piece is placed.
    """
    if piece in ("corpse", "technology"):
        return set()
    if piece == "doctor":  # OR-23: any action space, even a monk's, but not the Town Hall
        quarantine = any(effect.kind == "no_doctor" for effect in effects)
        return set() if quarantine else {*FOLLOWERS, "any"}
    follower = WORKS_AS[piece]
    slots: set[Slot] = {follower, "any"}
    if piece in FOLLOWERS:  # the Town Hall's slots: an own follower never goes to a deed
        slots.add("neutral")
    if follower == "monk":
        slots.update(TRACKS)
    for effect in effects:  # OR-8: substitutions do not chain
        if isinstance(effect, kinds.Substitute) and follower == effect.follower:
            slots.update(effect.stands_for)
        if isinstance(effect, kinds.Uprising) and follower == "farmer":
            slots.update(effect.stands_for)
    return slots


def unplanned(state: State, seat: int) -> list[Piece]:
    """What a seat's plan has not yet used: of its market, and its doctor if he is ready (OR-21)."""
    mine = state.seats[seat]
    pieces: list[Piece] = [*mine.market, "doctor"] if mine.doctor == "ready" else [*mine.market]
    for placement in state.plans[seat]:
        if placement is not HIDDEN:
            pieces.remove(placement.follower)
    return pieces


def planning_options(rules: Orleans, state: State, seat: int) -> Commands:
    """Any unplanned piece on any empty slot that takes it, even if the place cannot act (OR-4)."""
    mine, plan = state.seats[seat], state.plans[seat]
    return rules.index.slots.placings(mine, unplanned(state, seat), state.event, plan) + _DONE


@DECIDE.on(c.Place)
def _plan(rules: Orleans, draft: Draft, seat: int, command: c.Place) -> None:
    """OR-3: a plan stays apart from the board until every seat is done."""
    placement = rules.index.placement(command.follower, command.place, command.slot)
    draft.emit(e.FollowerPlanned(seat, placement))


@DECIDE.on(c.Done)
def _finish_plan(rules: Orleans, draft: Draft, seat: int, command: c.Done) -> None:
    draft.emit(e.PlanFinished(seat))


def reveal_plans(draft: Draft) -> None:
    draft.emit(e.PlansRevealed(cast("tuple[tuple[Placement, ...], ...]", draft.state.plans)))


def draw_and_place(rules: Orleans, draft: Draft, seat: int, effect: kinds.DrawAndPlace) -> None:
    followers.set_aside(rules, draft, seat, effect.draw)
    _place_drawn(rules, draft, seat, effect.place, 0)


def alchemy(rules: Orleans, draft: Draft, seat: int, draws: int) -> None:
    """So many times, one tile is drawn and placed."""
    if draws:
        followers.set_aside(rules, draft, seat, 1)
        _place_drawn(rules, draft, seat, 1, draws - 1)


def _place_drawn(rules: Orleans, draft: Draft, seat: int, left: int, draws: int) -> None:
    if not (left and ask(rules, draft, q.WhichPlacement(seat, left, draws))):
        followers.put_back(draft, seat)
        alchemy(rules, draft, seat, draws)


@QUESTIONS.offer(q.WhichPlacement)
def _placing_options(rules: Orleans, state: State, question: q.WhichPlacement) -> Commands:
    """OR-11: placing is a must, and never on the Gunpowder Tower. An acting Bathhouse is full."""
    mine = state.seats[question.seat]
    placings = rules.index.slots.placings(mine, mine.drawn)  # an uprising holds only in planning
    return tuple([placing for placing in placings if placing.place not in rules.index.towers])


@QUESTIONS.answer(q.WhichPlacement, c.Place)
def _place(rules: Orleans, draft: Draft, question: q.WhichPlacement, command: c.Place) -> None:
    follower = cast(Tile, command.follower)
    draft.emit(e.FollowerPlaced(question.seat, follower, command.place, command.slot))
    _place_drawn(rules, draft, question.seat, question.left - 1, question.draws)
