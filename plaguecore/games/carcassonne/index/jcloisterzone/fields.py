"""The values in a save's JSON, each checked as it is taken."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeVar

from plaguecore.kit import LogError, quoted

T = TypeVar("T")

_NOUNS = {str: "text", int: "a whole number", list: "a list", dict: "a map"}


def take(data: object, key: str, kind: type[T], default: T | None = None) -> T:
    """The value under a key. Without a default, it must be there."""
    if not isinstance(data, dict):
        raise LogError(f"expected a map with {key}, found {quoted(data)}")
    value = default if data.get(key) is None else data[key]
    if value is None:
        raise LogError(f"{key} is missing")
    if type(value) is not kind:
        raise LogError(f"{key} must be {_NOUNS[kind]}, not {quoted(value)}")
    return value


def choice(word: str, key: str, meanings: Mapping[str, T]) -> T:
    if word not in meanings:
        raise LogError(f"{key} must be one of {', '.join(meanings)}, not {quoted(word)}")
    return meanings[word]


def fraction(data: dict[str, Any], key: str) -> float:
    value = data.get(key)
    if type(value) not in (int, float) or not 0 <= data[key] < 1:
        raise LogError(f"{key} must be a number from 0 to below 1, not {quoted(value)}")
    return float(data[key])


def position(data: object) -> tuple[int, int]:
    cell = take(data, "position", list)
    if len(cell) != 2 or any(type(number) is not int or abs(number) > 999 for number in cell):
        raise LogError(f"position must be two whole numbers within ±999, not {quoted(cell)}")
    return cell[0], cell[1]
