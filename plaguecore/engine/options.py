"""A game's options: declared as fields of a frozen class, given as data or as typed text."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import Any, TypeVar

import attrs
from attrs import frozen

from plaguecore.engine.codec import notation, storable, typeinfo
from plaguecore.engine.codec.records import decoder
from plaguecore.engine.errors import DataError, SetupError
from plaguecore.engine.text import fold, quoted, suggest

T = TypeVar("T")


def about(description: str, examples: Iterable[object] = ()) -> dict[str, Any]:
    """The `metadata` of an option's field.

    Args:
        description: One sentence for a lobby and for `plague games`.
        examples: Values for the laws and the fuzzer to try, where the type does not list them all.
    """
    return {"description": description, "examples": tuple(examples)}


@frozen
class NoOptions:
    """The options of a game that has none."""


@frozen
class OptionInfo:
    """One option of a game, for a lobby.

    Attributes:
        name: Its key in `options=`.
        default: Its value when none is given.
        choices: Every allowed value; empty if there are too many to list.
        examples: Some allowed values, if `choices` is empty.
        description: What it does.
    """

    name: str
    default: object
    choices: tuple[object, ...]
    examples: tuple[object, ...]
    description: str


def describe_options(cls: type) -> tuple[OptionInfo, ...]:
    return tuple(
        OptionInfo(
            field.name,
            field.default,
            (False, True) if hint is bool else typeinfo.choices(hint),
            field.metadata.get("examples", ()),
            field.metadata.get("description", ""),
        )
        for field, hint in typeinfo.public_fields(cls)
    )


def read_options(cls: type[T], given: Mapping[str, Any] | None) -> T:
    """The options from a caller's map. Text is read as typed, so "5" and "off" will do."""
    if not isinstance(given, Mapping | None):
        raise SetupError(f"options must be a map, not {quoted(given)}", code="option")
    record: type = cls
    types = {field.name: hint for field, hint in typeinfo.public_fields(record)}
    values: dict[str, Any] = {}
    for key, value in (given or {}).items():
        name = fold(str(key)).replace("-", "_").replace(" ", "_")
        if name not in types:
            raise SetupError(f"unknown option {quoted(key)}; {suggest(name, types)}", code="option")
        if name in values:
            raise SetupError(f"the option {name} is given twice", code="option")
        try:
            if isinstance(value, str):
                value = notation.read_value(fold(value), types[name])
            items = sorted(value, key=str) if isinstance(value, set | frozenset) else value
            values[name] = decoder.read(storable.json_value(items, "it", 3), types[name], "")
        except (ValueError, DataError) as error:
            raise SetupError(f"option {name}: {error}", code="option") from None
    return cls(**values)


def option_values(options: Any) -> dict[str, Any]:
    return dict(sorted(attrs.asdict(options, recurse=False).items()))


def changed_options(options: Any) -> dict[str, Any]:
    """Those that differ from the defaults."""
    usual = type(options)()
    return {name: v for name, v in option_values(options).items() if v != getattr(usual, name)}
