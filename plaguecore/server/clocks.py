"""A table's running clocks. The figures in its log are all that a restart needs."""

from __future__ import annotations

import math
import time

from attrs import evolve, frozen

from plaguecore.engine import inside
from plaguecore.engine.codec import storable
from plaguecore.engine.game import Game
from plaguecore.engine.history import End
from plaguecore.tournament.clocks import earning


@frozen
class Clocks:
    """Each seat's milliseconds at the moment `since`, from which those in `running` run down."""

    left: tuple[int, ...]
    increment: int
    earned: frozenset[tuple[int, int]]  # the seats and turns that have had the increment
    since: float = 0
    running: tuple[int, ...] = ()

    @classmethod
    def of(cls, game: Game, seconds: int, increment: int) -> Clocks:
        """The clocks as the log last has them, stopped. So time while a server is down is free."""
        entries, left = inside.now(game).entries(), [seconds * 1000] * len(game.players)
        for moment in entries:
            meta = moment.note.meta if isinstance(moment.note, End) else moment.meta
            left = storable.unpack_meta(meta).get("clocks", left)
        earned = frozenset(
            (seat, game.rules.status(moment.state_before).turn)
            for moment, seat in zip(entries, earning(entries), strict=True)
            if seat is not None
        )
        return cls(tuple(left), increment * 1000, earned)

    @property
    def deadline(self) -> float:
        """When the first running clock runs out."""
        return min((self.since + self.left[seat] / 1000 for seat in self.running), default=math.inf)

    def now(self) -> Clocks:
        """The clocks as they stand. All stop when one runs out, so that only its seat loses."""
        now = time.monotonic()
        most = min((self.left[seat] for seat in self.running), default=0)
        spent = min(math.ceil((now - self.since) * 1000), most)
        left = (each - spent * (seat in self.running) for seat, each in enumerate(self.left))
        return evolve(self, left=tuple(left), since=now)

    def moved(self, game: Game, seat: int) -> Clocks:
        """The clocks once a seat has moved in this game."""
        if seat not in game.to_act or (turn := (seat, game.status.turn)) in self.earned:
            return self
        left = (each + self.increment * (at == seat) for at, each in enumerate(self.left))
        return evolve(self, left=tuple(left), earned=self.earned | {turn})

    def started(self, seats: tuple[int, ...]) -> Clocks:
        return evolve(self, running=seats, since=time.monotonic())
