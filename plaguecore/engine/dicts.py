"""Values as JSON-ready data, and back."""

from __future__ import annotations

import enum
from collections.abc import Mapping, Sequence
from typing import Any

import attrs

from plaguecore.engine.chance import Draw
from plaguecore.engine.codec import storable
from plaguecore.engine.codec.records import decoder, encode
from plaguecore.engine.errors import DataError, IllegalCommand, PlagueError
from plaguecore.engine.game import Game
from plaguecore.engine.outcome import Result, Status
from plaguecore.engine.steps import Step
from plaguecore.engine.text import quoted

_STEP = ("number", "seat", "command", "draws", "events", "meta")


def to_dict(value: object) -> Any:
    """The JSON-ready form of a command, event, step, view, status, result, report or error.

    A sequence of them gives a list. An error has `code`, `reason` and `nearest`.
    """
    if isinstance(value, PlagueError):
        reason = value.reason if isinstance(value, IllegalCommand) else str(value)
        return {
            "code": value.code,
            "reason": reason,
            "nearest": to_dict(getattr(value, "nearest", ())),
        }
    if attrs.has(type(value)):
        return encode(value)
    if isinstance(value, enum.Enum):
        return value.value
    if value is None or isinstance(value, str | int | float):
        return value
    if isinstance(value, Mapping):
        return {str(key): to_dict(item) for key, item in value.items()}
    if isinstance(value, Sequence | frozenset):
        return list(map(to_dict, sorted(value) if isinstance(value, frozenset) else value))
    advice = "; send its .state and .steps" if isinstance(value, Game) else ""
    raise DataError(f"a {type(value).__name__} has no dict form{advice}")


def from_dict(data: Mapping[str, Any], game: Game) -> Any:
    """The command, event, step, view, status or result that `to_dict` gave this dict for.

    Args:
        data: The dict. Its types must be exact, and an unknown key is refused.
        game: Any game on the same terms. For a step's `views`, one that holds the step before.
    """
    if not isinstance(data, Mapping):
        raise DataError(f"expected a map, found {quoted(data)}")
    data, rules = dict(data), game.rules
    if "type" in data:
        return decoder.read(data, rules.command_type | rules.event_type, "")
    if data.keys() == set(_STEP):
        return _read_step(data, game)
    for shape in (Result, Status):
        if data.keys() == attrs.fields_dict(shape).keys():
            return decoder.read(data, shape, "")
    state = decoder.read(data, rules.state_type, "view")
    try:
        return rules.reindex(state)
    except Exception as error:
        raise DataError(f"this view is no position of {rules.name} on these terms") from error


def _read_step(data: dict[str, Any], game: Game) -> Step:
    rules: Any = game.rules
    events = tuple[rules.event_type, ...]
    types = int, int | None, rules.command_type | None, tuple[Draw, ...], events
    number, *rest = (
        decoder.read(data[key], hint, key) for key, hint in zip(_STEP[:5], types, strict=True)
    )
    meta = storable.unpack_meta(storable.pack_meta(data["meta"]))
    before = game.at(number - 1).state if 0 < number <= len(game.steps) else None
    start = rules, rules._empty if number == 0 else before
    return Step(number, rest[0], rest[1], rest[2], rest[3], meta, start)
