"""The limit on what a text form takes back: a few letters make its reader play a step again."""

from __future__ import annotations

from plaguecore.engine.errors import DataError
from plaguecore.engine.history import Moment, Undo

MAX_EVENTS = 100_000
MAX_STEPS = 10_000  # with an owner's pack, whose steps can cost ten times as much


class TakenBack:
    """Counts the steps and events that a game's undos took back."""

    def __init__(self) -> None:
        self._steps = self._events = 0

    def count(self, moment: Moment) -> None:
        """Takes the moment after each entry in turn, and refuses the one that passes a limit."""
        if not isinstance(moment.note, Undo) or moment.previous is None:
            return
        undone = moment.previous.line(moment.number + 1)
        self._steps += len(undone)
        self._events += sum(len(each.events) for each in undone)
        if self._events > MAX_EVENTS:
            past = f"{MAX_EVENTS:,} undone events"
        elif self._steps > MAX_STEPS and moment.table.rules.pack.replace:
            past = f"{MAX_STEPS:,} undone steps with an owner's pack"
        else:
            return
        raise DataError(f"as text, this game is past the limit of {past}", code="too-large")
