"""Whose fault it is when a game's code fails: loading folds events that no rule has seen."""

from __future__ import annotations

from plaguecore.engine.chance import Supplied
from plaguecore.engine.errors import LogError
from plaguecore.engine.history import Moment
from plaguecore.engine.playing import played


def fault_of_the_log(now: Moment) -> LogError | None:
    """The error to raise in place of a `RulesError`, unless the rules led to this position."""
    table = now.table
    if not (table.header_bytes or table.from_log):
        return None
    if table.header.redacted:
        cause = (
            "the game cannot make sense of this step of the log. Its events may be forged, "
            "which only validating the whole log can show"
        )
        return LogError(cause, code="wrong-events", step=now.number)
    for moment in now.as_played():
        if moment.table.revision >= moment.table.rules.revision and not _given(moment):
            cause = (
                "the rules do not give this step, and the game cannot make sense of what follows"
            )
            return LogError(f"{cause}; validate the log", code="wrong-events", step=moment.number)
    return None


def _given(moment: Moment) -> bool:
    table, before, seat, command = moment.table, moment.parent, moment.seat, moment.command
    source = Supplied([value for _, value in moment.draws])
    try:
        if seat is not None and command not in table.rules.legal(moment.state_before, seat):
            return False
        return played(table, before, seat, command, source, None).events == moment.events
    except Exception:
        return False
