"""A game's surviving steps, as a sequence that costs nothing until it is read."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import accumulate
from typing import Any, Generic, overload

from attrs import field, frozen

from plaguecore.engine.chance import Draw
from plaguecore.engine.codec.storable import unpack_meta
from plaguecore.engine.errors import UsageError
from plaguecore.engine.history import Moment
from plaguecore.engine.rules import C, E, Rules, S


@frozen
class Step(Generic[S, C, E]):
    """One command and all that followed from it.

    Attributes:
        number: Its place in the game; 0 is the setup.
        seat: Who gave the command; None in the setup.
        command: What they gave; None in the setup, and in a seat's game for other seats' steps.
        draws: Each draw, as its stream and its value.
        events: What happened.
        meta: What the caller attached. Changing this copy changes no game.
    """

    number: int
    seat: int | None
    command: C | None
    draws: tuple[Draw, ...]
    events: tuple[E, ...]
    meta: dict[str, Any] = field(hash=False)
    _start: tuple[Rules, S | None] = field(eq=False, repr=False)

    def view_before(self) -> S | None:
        """The state or view from which it was played; None if it was read without that step."""
        return self._start[1]

    def views(self) -> tuple[S, ...]:
        """The state after each event, for an animation. In a seat's game, that seat's views."""
        rules, state = self._start
        if state is None:
            raise UsageError("this step was read without the step before it", code="no_such_step")
        return tuple(accumulate(self.events, rules.evolve, initial=state))[1:]


def _step(moment: Moment) -> Step:
    start = moment.table.rules, moment.state_before
    meta = unpack_meta(moment.meta)
    return Step(
        moment.number, moment.seat, moment.command, moment.draws, moment.events, meta, start
    )


class Steps(Sequence[Step[S, C, E]]):
    """The type of `Game.steps`."""

    __slots__ = ("_last",)

    def __init__(self, last: Moment) -> None:
        self._last = last

    def __len__(self) -> int:
        return self._last.number + 1

    @overload
    def __getitem__(self, index: int) -> Step[S, C, E]: ...
    @overload
    def __getitem__(self, index: slice) -> tuple[Step[S, C, E], ...]: ...
    def __getitem__(self, index: int | slice) -> Any:
        numbers = range(len(self))[index]
        if isinstance(numbers, int):
            return _step(self._last.at(numbers))
        return tuple(_step(self._last.at(number)) for number in numbers)

    def __iter__(self) -> Iterator[Step[S, C, E]]:
        return map(_step, self._last.line())

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Steps | tuple | list) and list(self) == list(other)

    def __repr__(self) -> str:
        return f"<{len(self)} steps>"
