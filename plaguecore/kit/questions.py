"""Choices in mid-effect: the rules stop for a seat's answer, but only if there is more than one."""

from __future__ import annotations

import inspect
from collections.abc import Callable
from typing import Any

from plaguecore.engine.draft import Draft
from plaguecore.engine.rules import Rules
from plaguecore.kit.dispatch import F, Handlers


class Questions:
    """A game's questions. Each is a frozen class, which waits in the state until it is answered.

    Args:
        kinds: The union of those classes.
        asked: The event that puts a question into the state.
        decline: The command that turns an offer down. It does nothing, unless an answer takes it.
    """

    def __init__(
        self, kinds: Any, asked: Callable[[Any], Any], decline: type | None = None
    ) -> None:
        self._offers, self._answers = Handlers(kinds), Handlers(kinds)
        self._takes: dict[type, tuple[type, ...]] = {}
        self._asked, self._decline = asked, decline

    def offer(self, kind: type) -> Callable[[F], F]:
        """Decorates the function of `(rules, state, question)` that lists the legal answers."""
        return self._offers.on(kind)

    def answer(self, kind: type, *commands: type) -> Callable[[F], F]:
        """Decorates the function of `(rules, draft, question, command)` that takes `commands`."""
        self._takes[kind] = tuple(map(inspect.unwrap, commands))
        return self._answers.on(kind)

    def complete(self) -> set[type]:
        """The classes of all commands that answer a question, for `Handlers.complete`.

        Raises:
            TypeError: A question lacks its offer or its answer.
        """
        self._offers.complete()
        self._answers.complete()
        return set(filter(None, [self._decline])).union(*self._takes.values())

    def legal(self, rules: Rules, state: Any, question: Any) -> tuple[Any, ...]:
        """The commands that answer a question."""
        return self._offers[type(question)](rules, state, question)  # type: ignore[no-any-return]

    def ask(self, rules: Rules, draft: Draft[Any, Any], question: Any) -> bool:
        """Leaves the question in the state, or takes its only answer. False if it has none."""
        commands = self._offers[type(question)](rules, draft.state, question)
        if len(commands) > 1:
            draft.emit(self._asked(question))
        elif commands:
            self.carry_out(rules, draft, question, commands[0])
        return bool(commands)

    def carry_out(self, rules: Rules, draft: Draft[Any, Any], question: Any, command: Any) -> None:
        """Acts on an answer. First emit the event that takes the question out of the state."""
        kind = type(question)
        if type(command) is not self._decline or self._decline in self._takes[kind]:
            self._answers[kind](rules, draft, question, command)
