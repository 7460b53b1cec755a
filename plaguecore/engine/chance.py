"""Where draws come from: a key, or the people at the table. The formulas are part of the format."""

from __future__ import annotations

import hashlib
from bisect import bisect_right
from collections.abc import Callable, Iterable, Sequence
from functools import cached_property
from itertools import accumulate
from typing import TypeAlias, TypeVar

from plaguecore.engine.codec import storable
from plaguecore.engine.errors import DrawError, DrawNeeded, UsageError
from plaguecore.engine.text import count, quoted, words

T = TypeVar("T")

Drawn: TypeAlias = str | int
Draw: TypeAlias = tuple[str, Drawn]
Dealer: TypeAlias = Callable[[str, tuple[Drawn, ...]], Drawn]
"""Asked for each draw in table mode, with the stream and what can come up."""

_sha256, _number = hashlib.sha256, int.from_bytes


def digest(*parts: object) -> bytes:
    """The format's `H(...)`: SHA-256 of the parts as a msgpack array."""
    return _sha256(storable.pack(parts)).digest()


def seed_text(seed: object) -> str:
    """A seed as it is stored: 7 and "7" are one seed."""
    text = str(seed) if type(seed) is int and seed.bit_length() < 660 else seed
    if not isinstance(text, str) or not storable.is_name(text):
        raise UsageError(f"a seed is a number or 1 to {storable.MAX_NAME} characters", code="seed")
    return text


def seeded_key(seed: str) -> bytes:
    return _sha256(seed.encode()).digest()


def committed_key(secret: str, phrases: Sequence[str]) -> bytes:
    return digest("plaguecore-key", secret, phrases)


class Weights(tuple[int, ...]):
    """The weights of a draw that is made often, added up once."""

    @cached_property
    def running(self) -> tuple[int, ...]:
        return tuple(accumulate(self))


def pick(key: bytes, stream: str, n: int, options: Sequence[T], weights: Sequence[int] | None) -> T:
    """The `n`-th draw of a stream."""
    number = _number(_sha256(key + stream.encode() + b"\0" + n.to_bytes(8)).digest())
    if weights is None:
        return options[number % len(options)]
    running = weights.running if type(weights) is Weights else list(accumulate(weights))
    return options[bisect_right(running, number % running[-1])]


def accept(value: object, stream: str, options: tuple[Drawn, ...]) -> Drawn:
    """The option that a supplied value means. Text is read as people type it."""
    if type(value) is int and value in options:
        return value
    if isinstance(value, str):
        if value in options:
            return options[options.index(value)]
        typed = words(value[: storable.MAX_NAME])
        if len(meant := [option for option in options if words(str(option)) == typed]) == 1:
            return meant[0]
    raise DrawError(f"{quoted(value)} cannot come up in {stream} now")


class Supplied:
    """A dealer that hands out the values given to `play`, and wants each to be used."""

    def __init__(self, values: Iterable[Drawn]) -> None:
        if isinstance(values, str) or not isinstance(values, Iterable):
            raise DrawError("draws must be a list of values")
        self._values = list(values)
        self._used = 0

    def __call__(self, stream: str, options: tuple[Drawn, ...]) -> Drawn:
        if self._used == len(self._values):
            raise DrawNeeded(stream, options)
        self._used += 1
        return self._values[self._used - 1]

    def finish(self) -> None:
        if self._used < len(self._values):
            made, given = count(self._used, "draw"), len(self._values)
            raise DrawError(f"the step makes {made}, not {given}", code="too_many_draws")
