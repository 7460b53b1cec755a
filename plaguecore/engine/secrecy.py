"""A seat's own copy of a game's past, which holds no secret and no way to reach one."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from itertools import accumulate, pairwise
from typing import Any

from attrs import evolve, has

from plaguecore.engine.chance import seeded_key
from plaguecore.engine.codec.typeinfo import public_fields
from plaguecore.engine.draft import Draft
from plaguecore.engine.history import End, Moment, Revision, Table, Undo
from plaguecore.engine.rules import Rules
from plaguecore.engine.values import HIDDEN


def seen_by(last: Moment, seat: int | None) -> Moment:
    """The redacted twin of a moment. Twins are kept, so each step is redacted once for a seat."""
    unseen = []
    twin = None
    for moment in last.back():
        if moment.seen and (twin := moment.seen.get(seat)):
            break
        unseen.append(moment)
    for moment in reversed(unseen):
        twin = _redacted(moment, twin, seat)
        if twin.forgotten and not moment.forgotten:
            twin.kept = moment.table.rules.view(moment.state, seat)
        moment.seen = {**(moment.seen or {}), seat: twin}
    assert twin is not None
    return twin


def _redacted(moment: Moment, before: Moment | None, seat: int | None) -> Moment:
    rules, note = moment.table.rules, moment.note
    if before and note:
        if isinstance(note, End):
            return before.noted(evolve(note, meta=None))
        return before.noted(note) if isinstance(note, Undo | Revision) else before
    if before:
        table, own = before.table, moment.table
        if own.previewed:
            table = evolve(table, previewed=True, cut=own.cut, more_ticks=own.more_ticks)
    else:
        header = evolve(moment.table.header, seed=None, meta=None, redacted=True, viewer=seat)
        table = evolve(Table.open(rules, header), from_log=bool(moment.table.header_bytes))
    state, events = None if moment.forgotten else rules.view(moment.state, seat), moment.events
    if rules.has_secrets:
        events = tuple([rules.redact(event, seat) for event in events])
    command = moment.command if moment.seat == seat else None
    twin = Moment(table, before, state, moment.seat, command, (), events, None, None)
    twin.undone = state is None
    return twin


def showed_its_mover(step: Moment) -> bool:
    """Whether a step showed the seat that played it something: its own view lost a `HIDDEN`.

    That is so whether the value took the place of the `HIDDEN` or left it, as a card leaves a
    hand. Each event and each hidden value is followed, so a new secret makes up for no old one.
    """
    rules = step.table.rules
    if not rules.has_secrets or step.parent is None:
        return False
    return first_to_show(rules, step.parent.state, step.events, step.seat) is not None


def first_to_show(rules: Rules, state: Any, events: Sequence[Any], seat: int | None) -> int | None:
    """The place of the first of these events in which a seat's view loses a `HIDDEN`, if any."""
    states = accumulate(events, rules.evolve, initial=state)
    secrets = (list(_hidden(state, rules.view(state, seat))) for state in states)
    for place, (before, after) in enumerate(pairwise(secrets)):
        if before != after and Counter(before) - Counter(after):
            return place
    return None


def imagined(rules: Rules, view: Any, seat: int | None, seed: str) -> Any:
    """A whole state that has this view."""
    return rules.imagine(view, seat, Draft(rules.evolve, view, seeded_key(f"imagine {seed}"), {}))


def _hidden(whole: Any, seen: Any) -> Iterator[Any]:
    """The values in a part of a state for which a view of that part has `HIDDEN`."""
    if seen is whole:
        return
    if seen is HIDDEN:
        yield whole
    elif isinstance(seen, tuple | frozenset) and HIDDEN in seen:  # perhaps in another order
        left = list(whole)
        for item in seen:
            if item in left:
                left.remove(item)
        yield from left
    elif isinstance(seen, tuple):
        for pair in zip(whole, seen, strict=False):
            yield from _hidden(*pair)
    elif isinstance(seen, Mapping):
        for key, value in whole.items():
            yield from _hidden(value, seen.get(key, HIDDEN))
    elif has(type(seen)):
        for field, _ in public_fields(seen.__class__):
            if (part := getattr(whole, field.name)) is not (shown := getattr(seen, field.name)):
                yield from _hidden(part, shown)
