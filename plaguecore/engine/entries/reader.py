"""From a log's entries back to moments. It folds the recorded events and runs no rule."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from contextlib import suppress
from typing import Any

from plaguecore.engine.entries import bulk, decoding
from plaguecore.engine.entries.memo import LONGEST
from plaguecore.engine.errors import DataError, LogError, PlagueError, UsageError
from plaguecore.engine.history import Moment, Table
from plaguecore.engine.text import quoted

_STEP = b"\xa4kind\xa4step"


class EntryReader:
    """Takes a log's entries one at a time. `now` is the moment after the last that it took."""

    def __init__(self, table: Table, now: Moment | None = None) -> None:
        self.table = table
        self.now = now
        self._evolve: Callable[[Any, Any], Any] = table.rules.evolve
        self._unmeasured = 0
        self._steps = decoding.step_reader(type(table.rules), table.header.redacted)

    @property
    def next_step(self) -> int:
        return self.now.number + 1 if self.now else 0

    def look_ahead(self, entries: Iterable[bytes]) -> None:
        """Decodes coming steps for `take`, which tells of any fault.

        Loading is a sixth quicker if the processor does one kind of work at a time.
        """
        steps = self._steps
        with suppress(PlagueError):
            for raw in entries:
                if raw not in steps and len(raw) <= LONGEST and raw[1:11] == _STEP:
                    steps.read(raw)

    def take(self, raw: bytes) -> Moment:
        try:
            moment = self._step(raw) if raw[1:11] == _STEP else self._note(raw)
        except UsageError as error:
            if self.table.revision > self.table.rules.revision:
                raise decoding.newer_revision(self.table, self.next_step) from None
            raise decoding.refused(error, self.next_step) from None
        moment.entry = raw
        self.now = moment
        return moment

    def _note(self, raw: bytes) -> Moment:
        entry = decoding.read_entry(raw)
        if self.now is None:
            raise DataError("the header must be followed by the setup")
        note = decoding.read_note(entry, self.now)
        try:
            moment = self.now.noted(note)
        except UsageError:
            raise
        except Exception as error:  # another revision indexes the position afresh
            raise LogError("the events left no sound position", code="wrong-events") from error
        self._check_note(self.now, moment)
        moment.forget_undone()
        self.table, self._evolve = moment.table, moment.table.rules.evolve
        return moment

    def _check_note(self, before: Moment, moment: Moment) -> None:
        """For the validator, while the steps that the note undoes still have their states."""

    def _step(self, raw: bytes) -> Moment:
        table, before = self.table, self.now
        step = self._steps.get(raw) or self._steps.read(raw)
        seat, command = step[0], step[1]
        if table.closing:
            raise LogError("a step follows the game's close", code="after-end")
        if before is None:
            if seat is not None or command is not None:
                raise DataError("the setup has a seat or a command")
        elif type(seat) is not int or not 0 <= seat < table.rules.players:
            raise DataError(f"there is no seat {quoted(seat)}")
        elif (command is None) != (table.header.redacted and seat != table.header.viewer):
            cause = "the step has no" if command is None else "a seat's log holds another seat's"
            raise DataError(f"{cause} command")
        return self._moment(raw, step)

    def _moment(self, raw: bytes, step: decoding.Recorded) -> Moment:
        """The moment after a well-formed step. The validator plays it instead."""
        table, before = self.table, self.now
        seat, command, draws, events, meta = step
        state = (before.kept or before.state) if before else table.rules._empty
        evolve: Callable[[Any, Any], Any] = self._evolve
        self._unmeasured += (size := len(raw))
        if size > bulk.LARGE_STEP or self._unmeasured > bulk.BYTES_APART:
            self._unmeasured, evolve = 0, bulk.measuring(table.rules, len(events))
        try:
            for event in events:
                state = evolve(state, event)
        except LogError:
            raise
        except Exception as error:
            cause = f"the event {event.tag} does not fit the position"
            raise LogError(cause, code="wrong-events") from error
        return Moment(table, before, state, seat, command, draws, events, meta, None)


def refold(table: Table, start: Moment | None, entries: Iterable[bytes]) -> Moment:
    """The last moment of entries that we wrote ourselves."""
    reader = EntryReader(table, start)
    for raw in entries:
        reader.take(raw)
    assert reader.now is not None
    return reader.now
