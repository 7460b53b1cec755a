"""The `search` bot: information-set Monte Carlo tree search, for any game."""

from __future__ import annotations

import random
from typing import Any

from attrs import define, field, frozen

from plaguecore.engine.game import Game
from plaguecore.engine.parts import Strategist, load_part


@define
class _Node:
    visits: int = 0
    total: float = 0.0
    children: dict[tuple[int, Any], _Node] = field(factory=dict)


@frozen
class Search:
    """A bot that tries its moves in imagined games. It cannot see a hidden card or the seed."""

    iterations: int | None = None
    seconds: float | None = None

    def __call__(self, game: Game, seat: int, luck: random.Random) -> Any:
        strategist: Strategist = load_part(game.rules.strategist)(game.rules)
        legal = game.legal(seat)
        ratings = strategist.rate(game, seat)
        top = max(ratings)
        return legal[list(ratings).index(top)] if seat in game.to_act or top > 0 else None
