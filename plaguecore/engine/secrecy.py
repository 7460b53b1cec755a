"""A seat's own copy of a game's past, which holds no secret and no way to reach one."""

from __future__ import annotations

from attrs import evolve

from plaguecore.engine.history import End, Moment, Revision, Table, Undo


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
            twin.state = moment.table.rules.view(moment.state, seat)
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
        table = before.table
    else:
        header = evolve(moment.table.header, seed=None, meta=None, redacted=True, viewer=seat)
        table = Table.open(rules, header)
    state, events = None if moment.forgotten else rules.view(moment.state, seat), moment.events
    if rules.has_secrets:
        events = tuple([rules.redact(event, seat) for event in events])
    command = moment.command if moment.seat == seat else None
    twin = Moment(table, before, state, moment.seat, command, (), events, None, None)
    if state is None:
        twin.forget()
    return twin
