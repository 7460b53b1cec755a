"""What the corrections of the rules would have done to a game that was played without them."""

from __future__ import annotations

from attrs import evolve

from plaguecore.audit.findings import Finding
from plaguecore.audit.judge import judged
from plaguecore.engine import inside
from plaguecore.engine.entries.encoding import entry_bytes
from plaguecore.engine.errors import LogError, SetupError, UsageError
from plaguecore.engine.game import Game
from plaguecore.engine.history import Moment
from plaguecore.engine.rules import rebind


def would_change(game: Game) -> Finding | None:
    """The first step of a game that the newest revision of its rules would refuse or change.

    It is None if they give the same game and result. Undone steps are passed over. Validate a log
    first, since a forged step differs too.
    """
    header, newest = inside.header(game), type(game.rules).revision
    if header.redacted or header.imagined:
        raise UsageError("only a whole game can be played again from its setup", code="no_past")
    committed = inside.key(game) if header.mode == "committed" else None
    again: Moment | None = None
    for own in inside.now(game).as_played() if header.revision < newest else ():
        if again and own.parent:
            again.counters = own.parent.counted()  # a reseed sets them back
        step = own.seat, own.command, own.draws, own.events, own.meta
        try:
            table = evolve(own.table, rules=rebind(own.table.rules, newest))
            again = judged(table, again, entry_bytes(own), step, table.key or committed)
        except SetupError as error:
            return Finding("older-revision", own.number, str(error))
        except LogError as error:
            return Finding("older-revision", own.number, error.reason)
        if table.rules.result(again.state) != own.table.rules.result(own.state):
            return Finding("older-revision", own.number, "the rules give another result")
    return None
