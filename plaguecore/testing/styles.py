"""The ways in which the fuzzer plays."""

from __future__ import annotations

from collections.abc import Sequence
from random import Random
from typing import Any

from plaguecore.bots.choosing import choose
from plaguecore.engine import inside
from plaguecore.engine.chance import Dealer
from plaguecore.engine.game import Game

# Greedy play is several times as costly, but only it reaches the endings that must be earned.
SHARES = {"uniform": 9, "weighted": 9, "greedy": 2}
_OUT_OF_TURN = 0.15
_SLIPS = 0.02


def any_draw(game: Game, luck: Random) -> Dealer | None:
    return (lambda _, options: luck.choice(options)) if game.mode == "table" else None


class Player:
    """Plays every seat, in one style.

    `uniform` takes any legal command. `weighted` first takes a type of command, by weights that
    are its own, so that each game dwells on another part of the rules. `greedy` tries to win.
    """

    def __init__(self, style: str, luck: Random) -> None:
        self.style = style
        self.luck = luck
        self.habits: dict[type, int] = {}

    def move(self, game: Game) -> tuple[int, Any] | None:
        """A seat and its command; None if the game is over, or at a dead end."""
        awaited, luck = game.to_act, self.luck
        if not awaited:
            return None
        if luck.random() < _OUT_OF_TURN:
            seat = luck.randrange(game.rules.players)
            may = seat not in awaited and game.legal(seat)
            if may and (command := self.pick(game, seat)) is not None:
                return seat, command
        seat = awaited[0] if len(awaited) == 1 else luck.choice(awaited)
        return (seat, self.pick(game, seat)) if game.legal(seat) else None

    def pick(self, game: Game, seat: int) -> Any:
        legal = game.legal(seat)
        if self.style == "weighted":
            return self.by_type(legal)
        if self.style == "greedy" and self.luck.random() > _SLIPS:
            return inside.ask(game, choose, game, seat, "greedy", self.luck.getrandbits(32))
        return self.luck.choice(legal)

    def by_type(self, legal: Sequence[Any]) -> Any:
        kinds = list(dict.fromkeys(map(type, legal)))
        if len(kinds) == 1:
            return self.luck.choice(legal)
        for kind in kinds:
            if kind not in self.habits:
                self.habits[kind] = self.luck.choice((1, 5, 25, 125))
        (chosen,) = self.luck.choices(kinds, [self.habits[kind] for kind in kinds])
        return self.luck.choice([command for command in legal if type(command) is chosen])
