"""Taking values from a section of a terms file, as people type them."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Mapping
from contextlib import contextmanager
from typing import Any

from plaguecore.engine.errors import UsageError
from plaguecore.engine.text import fold, quoted, suggest

OF_A_GAME = ("revision", "options", "free_options", "pack")
ANYWHERE = ("game", *OF_A_GAME, "chance", "seed", "keys", "tie", "clock", "undo", "aids")
OF_THE_EVENT = (
    *("name", "shared_deal", "entrants", "pairing", "seats", "ranking", "place_points"),
    *("teams", "aliases", "tables", "byes", "waivers", "rulings"),
)
OF_A_TABLE = ("players", "commitment", "phrases", "receipts")
_KINDS = {str: "text in quotes", int: "a whole number", bool: "true or false", dict: "a section"}


def by_name(values: Mapping[str, Any]) -> dict[str, Any]:
    """A map with its keys as we spell them: "Shared deal" is `shared_deal`."""
    named: dict[str, Any] = {}
    for key, value in values.items():
        name = fold(str(key)).replace("-", "_").replace(" ", "_")
        match named.get(name), value:
            case None, _:
                named[name] = value
            case dict(first), dict() if first.keys().isdisjoint(value):  # [Tables.1], [tables.2]
                named[name] = first | value
            case list([dict(), *_] as first), list():  # [[Rulings]], [[rulings]]
                named[name] = first + value
            case _:
                raise UsageError(f"{quoted(key)} is given twice")
    return named


@contextmanager
def within(place: str) -> Iterator[None]:
    try:
        yield
    except UsageError as error:
        raise UsageError(f"{place}: {error}") from None


def section(values: object, known: tuple[str, ...]) -> dict[str, Any]:
    if not isinstance(values, dict):
        raise UsageError(f"expected a section of keys and values, not {quoted(values)}")
    named = by_name(values)
    for key in named:
        if key not in known:
            check_is_not_misplaced(key, OF_THE_EVENT)
            if key in OF_A_TABLE:
                raise UsageError(f"{key} belongs to a table, under a line such as [tables.1]")
            raise UsageError(f"unknown key {quoted(key)}; {suggest(key, known)}")
    return named


def check_is_not_misplaced(key: str, keys: Collection[str] = (*OF_THE_EVENT, *ANYWHERE)) -> None:
    """A line that is added at the end of the file falls into the last section."""
    if key in keys:
        raise UsageError(f"{key} belongs at the top of the file, above every [section]")


def numbered(top: Mapping[str, Any], key: str) -> Iterator[tuple[int, object]]:
    """Each section headed `[[key]]`, counted from 1."""
    listed = top.get(key, [])
    return enumerate(listed if isinstance(listed, list) else [listed], 1)


def get(values: Mapping[str, Any], key: str, kind: type) -> Any:
    value = values.get(key)
    if kind is str and type(value) is int:
        return str(value)
    if kind is int and type(value) is str and value.isdecimal() and len(value) < 10:
        return int(value)
    if value is not None and type(value) is not kind:
        raise UsageError(f"{key} must be {_KINDS[kind]}, not {quoted(value)}")
    return value


def texts(values: Mapping[str, Any], key: str) -> tuple[str, ...]:
    value = values.get(key, [])
    items = value if isinstance(value, list) else [value]
    if not all(isinstance(item, str) for item in items):
        raise UsageError(f'{key} must be a list of texts in quotes, such as ["a", "b"]')
    return tuple(items)


def spelt(word: str) -> str:
    """A word as we spell it: "Round robin" is `round-robin`."""
    return fold(word).replace("_", "-").replace(" ", "-")


def one_of(word: str, known: Collection[str], key: str) -> str:
    if spelt(word) not in known:
        raise UsageError(f"{key} cannot be {quoted(word)}; {suggest(word, known)}")
    return spelt(word)


def choice(values: Mapping[str, Any], key: str, known: Collection[str]) -> str | None:
    word = get(values, key, str)
    return None if word is None else one_of(word, known, key)
