"""Sending followers to the Beneficial Deeds."""

from collections.abc import Iterator
from typing import cast

from plaguecore.engine import interned
from plaguecore.games.orleans import commands as cmd, events as ev
from plaguecore.games.orleans.components import Deed
from plaguecore.games.orleans.components.names import WORKS_AS, Follower
from plaguecore.games.orleans.questions import WhichDeed, WhichReward
from plaguecore.games.orleans.rules import corpses, followers, tracks
from plaguecore.games.orleans.rules.asking import ANSWERS, DONE, OPTIONS, Commands, Table, offer
from plaguecore.games.orleans.state import State
from plaguecore.games.orleans.tables import Tables

_send_to = interned(cmd.Send)


def is_complete(t: Tables, state: State, deed: str) -> bool:
    return len(state.deeds[deed]) == t.deed_sizes[deed]


def deed_obstacle(t: Tables, state: State, follower: Follower, deed: Deed) -> str | None:
    """Why a deed does not take a follower, as a refusal code. It wants the very type."""
    if state.deeds[deed.id].count(follower) >= deed.spaces.get(follower, 0):
        return "no_space_on_deed"
    if deed.requires and not is_complete(t, state, deed.requires):  # OR-31
        return "deed_closed"
    return None


def sendings(t: Tables, state: State, seat: int, place: str) -> Iterator[cmd.Send]:
    for slot, piece in enumerate(state.seats[seat].places[place]):
        if piece:
            for deed in t.deeds.values():
                if not deed_obstacle(t, state, WORKS_AS[piece], deed):
                    yield _send_to(slot, deed.id)


@OPTIONS.on(WhichDeed)
def _send_options(t: Tables, state: State, seat: int, question: WhichDeed) -> Commands:
    assert state.action is not None
    sends = tuple(sendings(t, state, seat, state.action))
    return (*sends, DONE) if question.optional else sends


@ANSWERS.on(WhichDeed)
def _send(t: Tables, draft: Table, seat: int, question: WhichDeed, command: cmd.Command) -> None:
    if not isinstance(command, cmd.Send):
        followers.alchemy(t, draft, seat, question.draws)  # OR-31: only once the sending is over
        return
    place, deed = draft.state.action, command.deed
    assert place is not None
    follower = cast(Follower, draft.state.seats[seat].places[place][command.slot])
    draft.emit(ev.FollowerSent(seat, follower, place, command.slot, deed))
    if is_complete(t, draft.state, deed):
        tracks.claim_citizen(draft, seat, f"deed.{deed}")
    if not offer(t, draft, WhichReward(seat, deed, question.draws)):
        offer(t, draft, WhichDeed(seat, True, question.draws))


@OPTIONS.on(WhichReward)
def _reward_options(t: Tables, state: State, seat: int, question: WhichReward) -> Commands:
    can_bury = "corpse" in state.seats[seat].market
    return tuple(
        cmd.TakeReward(kind) for kind in t.rewards[question.deed] if can_bury or kind != "bury"
    )


@ANSWERS.on(WhichReward)
def _take_reward(
    t: Tables, draft: Table, seat: int, question: WhichReward, command: cmd.TakeReward
) -> None:
    amount, draws = t.rewards[question.deed][command.reward], question.draws
    match command.reward:
        case "coins":
            tracks.gain_coins(draft, seat, amount, "deed")
        case "development":
            tracks.develop(t, draft, seat, amount)
        case "bury":
            corpses.bury(draft, seat, amount)
        case _:
            draws += amount
    offer(t, draft, WhichDeed(seat, True, draws))
