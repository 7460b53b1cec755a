"""What a command will do, as far as its seat can know before giving it."""

from __future__ import annotations

from itertools import takewhile
from typing import Any

from attrs import evolve

from plaguecore.engine import chance, secrecy
from plaguecore.engine.draft import Draft
from plaguecore.engine.errors import DrawNeeded
from plaguecore.engine.history import Moment
from plaguecore.engine.rules import Rules

_DEALS = 8


def previewed(seen: Moment, seat: int, command: Any) -> Moment:
    """A seat's moment after its legal command, up to the first draw or use of a secret.

    The command is tried with the secrets dealt in several ways. What is known ends where an event
    shows the seat something, or where those games part.
    """
    rules, view = seen.table.rules, seen.state
    first = secrecy.imagined(rules, view, seat, "0")
    events, whole = _tried(rules, first, seat, command)
    known = [rules.redact(event, seat) for event in events]
    if first != view:
        known = known[: secrecy.first_to_show(rules, first, events, seat)]
        for deal in range(1, _DEALS):
            other, ended = _tried(
                rules, secrecy.imagined(rules, view, seat, f"{deal}"), seat, command
            )
            pairs = zip(known, (rules.redact(event, seat) for event in other), strict=False)
            known = [event for event, _ in takewhile(lambda pair: pair[0] == pair[1], pairs)]
            whole = whole and ended and len(known) == len(other)
    for event in known:
        view = rules.evolve(view, event)
    cut = not whole or len(known) < len(events)
    table = evolve(seen.table, previewed=True, cut=cut, more_ticks=seen.table.more_ticks - 1)
    return Moment(table, seen, view, seat, command, (), tuple(known), None, None)


def _tried(rules: Rules, state: Any, seat: int, command: Any) -> tuple[list[Any], bool]:
    """The events before the first draw, and whether they are all."""
    draft = Draft(rules.evolve, state, chance.Supplied(()), {})
    try:
        rules.decide(draft, seat, command)
    except DrawNeeded:
        return draft._events, False
    return draft._events, True
