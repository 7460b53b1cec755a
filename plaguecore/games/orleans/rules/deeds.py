"""Sending followers to the Beneficial Deeds."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING, cast

from plaguecore.games.orleans import commands as c
from plaguecore.games.orleans.components import Deed
from plaguecore.games.orleans.components.names import WORKS_AS, Follower
from plaguecore.games.orleans.rules import corpses, planning, tracks
from plaguecore.games.orleans.rules.dispatch import QUESTIONS, Commands, Draft, ask, e
from plaguecore.games.orleans.state import State, questions as q

if TYPE_CHECKING:
    from plaguecore.games.orleans.rules import Orleans


def is_complete(rules: Orleans, state: State, deed: str) -> bool:
    return len(state.deeds[deed]) == rules.index.deed_sizes[deed]


def deed_obstacle(rules: Orleans, state: State, follower: Follower, deed: Deed) -> str | None:
    """Why a deed does not take a follower, as a refusal code. It wants the very type."""
    if state.deeds[deed.id].count(follower) >= deed.spaces.get(follower, 0):
        return "no_space_on_deed"
    if deed.requires and not is_complete(rules, state, deed.requires):  # OR-31
        return "deed_closed"
    return None


def open_to(rules: Orleans, state: State, follower: Follower) -> list[str]:
    """The deeds that would take a follower. A small table's `index.deeds` are the upper ones."""
    deeds = rules.index.deeds.values()
    return [deed.id for deed in deeds if not deed_obstacle(rules, state, follower, deed)]


def sendings(rules: Orleans, state: State, seat: int, place: str) -> Iterator[c.Send]:
    for slot, piece in enumerate(state.seats[seat].places[place]):
        if piece:
            for deed in rules.index.deeds.values():
                if not deed_obstacle(rules, state, WORKS_AS[piece], deed):
                    yield c.Send(slot, deed.id)


@QUESTIONS.offer(q.WhichDeed)
def _send_options(rules: Orleans, state: State, question: q.WhichDeed) -> Commands:
    assert state.action is not None
    sends = tuple(sendings(rules, state, question.seat, state.action))
    return (*sends, c.Done()) if question.optional else sends


@QUESTIONS.answer(q.WhichDeed, c.Send, c.Done)
def _send(rules: Orleans, draft: Draft, question: q.WhichDeed, command: c.Command) -> None:
    seat = question.seat
    if not isinstance(command, c.Send):
        planning.alchemy(rules, draft, seat, question.draws)  # OR-31: only once the sending is over
        return
    place, deed = draft.state.action, command.deed
    assert place is not None
    follower = cast(Follower, draft.state.seats[seat].places[place][command.slot])
    draft.emit(e.FollowerSent(seat, follower, place, command.slot, deed))
    if is_complete(rules, draft.state, deed):
        tracks.claim_citizen(draft, seat, f"deed.{deed}")
    if not ask(rules, draft, q.WhichReward(seat, deed, question.draws)):
        ask(rules, draft, q.WhichDeed(seat, True, question.draws))


@QUESTIONS.offer(q.WhichReward)
def _reward_options(rules: Orleans, state: State, question: q.WhichReward) -> Commands:
    can_bury = "corpse" in state.seats[question.seat].market
    rewards = rules.index.rewards[question.deed]
    return tuple(c.TakeReward(kind) for kind in rewards if can_bury or kind != "bury")


@QUESTIONS.answer(q.WhichReward, c.TakeReward)
def _take_reward(
    rules: Orleans, draft: Draft, question: q.WhichReward, command: c.TakeReward
) -> None:
    seat = question.seat
    amount, draws = rules.index.rewards[question.deed][command.reward], question.draws
    match command.reward:
        case "coins":
            tracks.gain_coins(draft, seat, amount, "deed")
        case "development":
            tracks.develop(rules, draft, seat, amount)
        case "bury":
            corpses.bury(draft, seat, amount)
        case _:
            draws += amount
    ask(rules, draft, q.WhichDeed(seat, True, draws))
