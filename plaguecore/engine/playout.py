"""A game that is played on in place and keeps no history, for bots that only want the outcome."""

from __future__ import annotations

from attrs import evolve

from plaguecore.engine.draft import Draft
from plaguecore.engine.game import Game
from plaguecore.engine.history import Moment
from plaguecore.engine.rules import C, E, S


class Playout(Game[S, C, E]):
    """Goes on from a seeded or imagined game, with the rules and the draws that `play` would use.

    It answers all that a game answers about its position, so a strategist can be given one. But
    `advance` changes it, so keep its `state` and not itself. It has no past, and cannot be saved.
    """

    __slots__ = ("_draft",)

    def __init__(self, game: Game[S, C, E]) -> None:
        start = game._now
        table, key = start.table, start.table.key
        assert key is not None
        if not table.header.imagined:
            table = evolve(table, header=evolve(table.header, imagined=True))
        super().__init__(Moment.beginning(table, start.state))
        self._now.number, self._now.counters = start.number, start.counted()
        self._draft = Draft(table.rules.evolve, start.state, key, start.counted())

    def advance(self, seat: int, command: C) -> None:
        """Plays a command in place. It must be one of `legal(seat)`, which is not checked."""
        now, draft = self._now, self._draft
        draft._events, draft._draws = [], ()
        try:
            now.table.rules.decide(draft, seat, command)
        except Exception as error:
            raise self._bug(error, seat, command, draft._draws) from error
        now.kept, now.counters, now.seen = draft.state, draft._counters, None
        now.number += 1
        self._legal.clear()
