"""The step that is being made: the rules' only way to change the game or to consult chance."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Generic, Protocol, TypeVar, cast

from plaguecore.engine.chance import Dealer, Draw, accept, pick

S = TypeVar("S")
E = TypeVar("E")
T = TypeVar("T", bound=str | int)


class Chance(Protocol):
    """Anything that can draw: `Rules.imagine` is given one."""

    def draw(self, stream: str, options: Sequence[T], weights: Sequence[int] | None = None) -> T:
        """One of `options`."""


class Draft(Generic[S, E]):
    """What `setup` and `decide` work on.

    Attributes:
        state: The state so far, with every emitted event folded in.
    """

    __slots__ = ("_counters", "_draws", "_events", "_evolve", "_source", "state")

    def __init__(
        self,
        evolve: Callable[[S, E], S],
        state: S,
        source: bytes | Dealer,
        counters: dict[str, int],
    ) -> None:
        self._evolve = evolve
        self._source = source
        self.state = state
        self._counters = counters
        self._events: list[E] = []
        self._draws: tuple[Draw, ...] = ()

    def emit(self, event: E) -> None:
        """Records that something happened, and folds it into `state` at once."""
        evolve = self._evolve  # called on `self`, it would be looked for as a method first
        self.state = evolve(self.state, event)
        self._events.append(event)

    def draw(self, stream: str, options: Sequence[T], weights: Sequence[int] | None = None) -> T:
        """One die or one card.

        Args:
            stream: Its source, such as `"infection-deck"`. Each stream has its own luck.
            options: Strings or integers. Their order is part of the rules.
            weights: A whole number for each option, 1 by default. One of 0 never comes up.
        """
        n = self._counters.get(stream, 0)
        source = self._source
        if isinstance(source, bytes):
            value = pick(source, stream, n, options, weights)
        else:
            each = zip(options, weights or [1] * len(options), strict=True)
            offered = tuple(dict.fromkeys(option for option, weight in each if weight))
            if not offered:
                raise ValueError(f"nothing to draw from {stream}")
            value = cast(T, accept(source(stream, offered), stream, offered))
        if not self._draws:
            self._counters = self._counters.copy()  # until now, those of the step before
        self._counters[stream] = n + 1
        self._draws += ((stream, value),)
        return value

    def shuffled(self, stream: str, items: Sequence[T]) -> tuple[T, ...]:
        """The items in a random order, one draw for each but the last. For public orders only."""
        left = list(items)
        order = [left.pop(left.index(self.draw(stream, left))) for _ in left[1:]]
        return (*order, *left)
