"""The quick way through an honest seeded log: play each command, and compare bytes."""

from __future__ import annotations

import functools
from typing import Any

from plaguecore.engine import plain
from plaguecore.engine.entries import entry_bytes
from plaguecore.engine.folding import Folder
from plaguecore.engine.game import Game
from plaguecore.engine.history import Moment, Table
from plaguecore.engine.rules import Rules
from plaguecore.engine.start import set_up

_FIVE_KEYS, _THREE_KEYS = 0x85, b"\x83"
_MAX_MOVE = 500


@functools.lru_cache(maxsize=1 << 14)
def _move(_: type[Rules], head: bytes) -> list[Any]:
    """The seat and the command that an entry begins with."""
    entry = plain.unpack(_THREE_KEYS + head)
    return [entry["seat"], entry["command"]]


class PlayingFolder(Folder):
    """A step whose bytes are just what playing gives needs no decoding, folding or second look.

    Attributes:
        played: The steps that were proven so. Any other is read and judged the long way.
    """

    def __init__(self, table: Table) -> None:
        super().__init__(table)
        self.played: set[Moment] = set()
        self._honest = True

    def _step(self, raw: bytes) -> Moment:
        if self._honest and self.table.ready and raw[0] == _FIVE_KEYS:
            try:
                if entry_bytes(moment := self._play(raw)) == raw:
                    self.played.add(moment)
                    return moment
            except Exception:  # the long way will name it
                pass
            self._honest = False
        return super()._step(raw)

    def _play(self, raw: bytes) -> Moment:
        if self.now is None:
            assert self.table.key is not None
            return set_up(self.table, self.table.key)
        move = _move(type(self.table.rules), raw[1 : raw.index(b"\xa5draws", 0, _MAX_MOVE)])
        moment = Game(self.now).play(*move)._now
        move[1] = moment.command  # the game's own object, which is found quickest
        return moment
