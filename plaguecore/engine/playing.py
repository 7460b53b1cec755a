"""One step: the only place where the rules are given a draft to write on."""

from __future__ import annotations

from typing import Any

from plaguecore.engine.chance import Dealer, Draw
from plaguecore.engine.draft import Draft
from plaguecore.engine.errors import PlagueError
from plaguecore.engine.history import Moment, Table


class Crash(Exception):
    """The rules raised `error`, after making these `draws`."""

    def __init__(self, error: Exception, draws: tuple[Draw, ...]) -> None:
        self.error = error
        self.draws = draws


def played(
    table: Table,
    before: Moment | None,
    seat: Any,
    command: Any,
    source: bytes | Dealer,
    meta: bytes | None,
) -> Moment:
    """The moment after a legal command or, with none `before`, after the setup."""
    rules = table.rules
    if before is None:
        draft = Draft(rules.evolve, rules._empty, source, {})
    else:
        state, counters = before.kept or before.state, before.counters or before.counted()
        draft = Draft(rules.evolve, state, source, counters)
    try:
        if before is None:
            rules.setup(draft)
        else:
            rules.decide(draft, seat, command)
    except PlagueError:  # from the draws that were supplied
        raise
    except Exception as error:
        raise Crash(error, draft._draws) from error
    events = tuple(draft._events)
    return Moment(
        table, before, draft.state, seat, command, draft._draws, events, meta, draft._counters
    )
