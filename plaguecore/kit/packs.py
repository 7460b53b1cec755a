"""For a game's check of its components: each raises a `PackError` that names the place."""

from __future__ import annotations

import re
from collections.abc import Collection, Iterable
from typing import Any

from plaguecore.engine.errors import PackError
from plaguecore.engine.text import quoted, suggest

_ID = re.compile(r"[A-Za-z0-9][A-Za-z0-9_.]{0,59}")


def check_ids(ids: Iterable[str], where: str) -> None:
    """For a game's check of its components: ids are distinct, short and plain."""
    seen: set[str] = set()
    for name in ids:
        if not _ID.fullmatch(name):
            raise PackError(f"{where}: the id {quoted(name)} may hold only a-z, 0-9, _ and .")
        if name.lower() in seen:
            raise PackError(f"{where}: the id {name} is used twice")
        seen.add(name.lower())


def check_typed_ids(ids: Iterable[str], where: str) -> None:
    """Like `check_ids`, for ids that stand in commands, whose text is folded to lower case."""
    names = list(ids)
    check_ids(names, where)
    for name in names:
        if name != name.lower():
            raise PackError(f"{where}: write the id {name} in lower case")


def check_known(name: object, known: Collection[Any], where: str) -> None:
    """For a game's check of its components: a reference leads somewhere."""
    if name not in known:
        raise PackError(f"{where}: there is no {quoted(name)}; {suggest(name, known)}")


def check_range(number: int, low: int, high: int, where: str) -> None:
    """For a game's check of its components: a number is one that a game can be played with."""
    if not low <= number <= high:
        raise PackError(f"{where}: {number} is not between {low} and {high}")
