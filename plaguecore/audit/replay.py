"""One recorded step, held against what the rules make of its command."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import zip_longest
from typing import Any, NamedTuple

from plaguecore.engine import chance
from plaguecore.engine.codec import encode
from plaguecore.engine.draft import Draft
from plaguecore.engine.errors import DrawError, DrawNeeded, IllegalCommand
from plaguecore.engine.history import Moment
from plaguecore.engine.notation import write_value
from plaguecore.engine.refusal import resolve
from plaguecore.engine.text import printable, quoted

_REFUSALS = {"not_your_turn": "out-of-turn", "game_over": "after-end"}


class Fault(NamedTuple):
    code: str
    message: str


def replay_fault(moment: Moment, committed_key: bytes | None) -> Fault | None:
    """What is wrong with a step, if anything. Without a key, its draws need only be possible."""
    try:
        return _replay(moment, moment.table.key or committed_key)
    except IllegalCommand as refusal:
        assert moment.seat is not None
        assert moment.previous is not None
        awaited = moment.table.rules.to_act(moment.previous.state)
        code = _REFUSALS.get(
            refusal.code, "illegal-command" if moment.seat in awaited else "out-of-turn"
        )
        name = moment.table.header.players[moment.seat]
        played = f"{name} played `{str(moment.command)[:80]}`"
        return Fault(code, printable(f"{played}, which was not allowed: {refusal.reason}"))
    except DrawNeeded as need:
        return Fault("wrong-draws", f"the rules draw from {need.stream}, and the log does not")
    except DrawError as error:
        return Fault("wrong-draws", f"the recorded draws are impossible: {error}")
    except Exception as error:  # an earlier forgery can leave a position that is no position
        cause = f"the rules fail with {type(error).__name__} on the recorded position"
        return Fault("rules-error", cause)


def _replay(moment: Moment, key: bytes | None) -> Fault | None:
    rules, before, seat = moment.table.rules, moment.previous, moment.seat
    source = key or chance.Supplied([value for _, value in moment.draws])
    if before is None or seat is None:
        draft = Draft(rules.evolve, rules._empty, source, {})
        rules.setup(draft)
    else:
        legal, command = rules.legal(before.state, seat), moment.command
        kind = type(command)
        if not any(each == command for each in legal if type(each) is kind):
            resolve(before, seat, command, legal)
        draft = Draft(rules.evolve, before.state, source, before.counted())
        rules.decide(draft, seat, command)
    if draft._draws != moment.draws:
        return Fault("wrong-draws", _difference("draw", moment.draws, draft._draws))
    moment.counters = draft._counters
    if tuple(draft._events) != moment.events:
        return Fault("wrong-events", _difference("event", moment.events, draft._events))
    return None


def _difference(noun: str, recorded: Sequence[Any], due: Sequence[Any]) -> str:
    pairs = enumerate(zip_longest(recorded, due), 1)
    index, (has, should) = next(pair for pair in pairs if pair[1][0] != pair[1][1])
    return f"as {noun} {index} the log has {_shown(has)}, where the rules give {_shown(should)}"


def _shown(value: Any) -> str:
    if value is None:
        return "nothing"
    if isinstance(value, tuple):
        return f"{quoted(value[1])} from {printable(value[0][:80])}"
    fields = encode(value)
    tag = fields.pop("type")
    details = ", ".join(f"{name} {write_value(item)}" for name, item in fields.items())
    return printable(f"{tag} ({details[:200]})" if details else tag)
