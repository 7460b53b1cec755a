"""The game's judgement: which move looks best, and who is ahead.

`greedy` is `judge`, and `search` starts at `advice`.
"""

from __future__ import annotations

from collections.abc import Sequence

from plaguecore.games.black_death.bot.advice import Adviser
from plaguecore.games.black_death.bot.judge import Judge
from plaguecore.games.black_death.bot.prospects import prospect
from plaguecore.games.black_death.rules import BlackDeath
from plaguecore.games.black_death.state import State
from plaguecore.kit import Game, Strategist, chances


class BlackDeathStrategist(Strategist[BlackDeath]):
    """Spreads by the best odds, keeps off the map's edge, and pushes rivals over it."""

    def rate(self, game: Game, seat: int) -> Sequence[float]:
        return list(map(Judge(self.rules, game.state, seat).rate, game.legal(seat)))

    def advise(self, game: Game, seat: int) -> Sequence[float]:
        return list(map(Adviser(self.rules, game.state, seat).rate, game.legal(seat)))

    def effort(self, game: Game, seat: int) -> float:
        return 0  # the dice drown what a few dozen playouts could tell

    def evaluate(self, state: State) -> Sequence[float]:
        if (
            state.phase == "kill"
            and state.seats[state.active].body_count + state.removals >= state.goal
        ):
            return [float(seat == state.active) for seat in range(self.rules.players)]
        prospects = [prospect(self.rules, state, seat) for seat in range(self.rules.players)]
        odds = [1 / (1 + (max(prospects) - it) / 16) for it in prospects]
        for _ in range(4):  # nearly `math.exp`, which may differ between machines
            odds = [it * it for it in odds]
        return chances(odds)
