"""The players' clocks: how the terms set them, and whether a host's figures agree."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence

from attrs import frozen

from plaguecore.audit.findings import Finding
from plaguecore.engine.codec import storable
from plaguecore.engine.errors import UsageError
from plaguecore.engine.history import End, Moment
from plaguecore.engine.text import fold, quoted

TIME_OUT = "time-out"
_SPAN = re.compile(
    r"(?:([0-9]{1,3})h(?:ours?)?)?(?:([0-9]{1,5})m(?:in(?:ute)?s?)?)?"
    r"(?:([0-9]{1,6})s(?:ec(?:ond)?s?)?)?"
)


@frozen
class Clock:
    """Each player's time, and what is added for each turn, in seconds."""

    seconds: int
    increment: int = 0


def read_clock(text: str) -> Clock:
    spans = [_SPAN.fullmatch(part) for part in fold(text).replace(" ", "").split("+")]
    seconds = [
        int(span[1] or 0) * 3600 + int(span[2] or 0) * 60 + int(span[3] or 0)
        for span in spans
        if span and span[0]
    ]
    if len(seconds) != len(spans) or len(spans) > 2 or not seconds[0]:
        raise UsageError(f'clock cannot be {quoted(text)}; write it as "15m", or as "15m+10s"')
    return Clock(*seconds)


def earning(entries: Sequence[Moment]) -> Iterator[int | None]:
    """For each entry of a log, the seat that it gives the increment to, if any.

    That is a seat's first step in a turn for which the game waited, also if it was undone later.
    """
    earned = set()
    for moment in entries:
        rules, seat = moment.table.rules, None if moment.note else moment.seat
        if seat is None or seat not in rules.to_act(moment.state_before):
            yield None
            continue
        turn = seat, rules.status(moment.state_before).turn
        yield None if turn in earned else seat
        earned.add(turn)


def _is_timed(moment: Moment) -> bool:
    return isinstance(moment.note, End) if moment.note else moment.seat is not None


def _figures(moment: Moment) -> object:
    meta = moment.note.meta if isinstance(moment.note, End) else moment.meta
    return storable.unpack_meta(meta).get("clocks")


def has_figures(now: Moment) -> bool:
    return any(_figures(each) is not None for each in now.back() if _is_timed(each))


def clock_faults(now: Moment, clock: Clock) -> Iterator[Finding]:
    """Where the figures of a log that has some are not those of such a clock."""
    names, entries = now.table.header.players, now.entries()
    left, running = [clock.seconds * 1000] * len(names), set[int]()
    added = [0] * len(names)
    for moment, earner in zip(entries, earning(entries), strict=True):
        if earner is not None:
            added[earner] += clock.increment * 1000
        if _is_timed(moment):
            figures = _figures(moment)
            if (
                isinstance(figures, list)
                and len(figures) == len(names)
                and all(type(each) is int and each >= 0 for each in figures)
            ):
                for cause in _disagreements(moment, left, figures, added, running):
                    yield Finding("wrong-clock", moment.number, cause)
                left, running, added = figures, set(), [0] * len(names)
            else:
                what = "the end" if moment.note else "this step"
                yield Finding("wrong-clock", moment.number, f"{what} lacks each seat's time left")
        running.update(moment.table.rules.to_act(moment.state))


def _disagreements(
    moment: Moment, before: list[int], after: list[int], added: list[int], running: set[int]
) -> Iterator[str]:
    for seat, name in enumerate(moment.table.header.players):
        spent = before[seat] + added[seat] - after[seat]
        if spent < 0:
            yield f"{name} has {-spent} ms more than the event's clock allows"
        elif spent and seat not in running:
            yield f"{name} lost {spent} ms while the game was not waiting for them"
        elif not moment.note and moment.seat == seat and not before[seat]:
            yield f"{name} moved with no time left"
    end, flagged = moment.note, {seat for seat, left in enumerate(after) if not left}
    if isinstance(end, End) and end.reason == TIME_OUT and flagged <= set(end.winners):
        yield "the game was ended as a time-out, but no loser's time had run out"
