"""The judgement of the bots, in points at the end of the game."""

from collections.abc import Sequence

from plaguecore.games.orleans.bot.advice import Adviser
from plaguecore.games.orleans.bot.greedy import Outlook
from plaguecore.games.orleans.bot.prospects import prospect
from plaguecore.games.orleans.rules import Orleans
from plaguecore.games.orleans.state import State
from plaguecore.kit import Game, Strategist, chances


class OrleansStrategist(Strategist[Orleans]):
    """Draws all it may, fills the places that are worth most, and works towards its cards."""

    iterations = 12
    breadth = 8

    def effort(self, game: Game, seat: int) -> float:
        """The plan decides a round. The order of its actions seldom matters."""
        state: State = game.state
        return 1 if state.phase == "planning" or state.question else 0.5

    def settled(self, start: State, state: State, seat: int, steps: int) -> bool:
        return state.turn > start.turn

    def rate(self, game: Game, seat: int) -> Sequence[float]:
        return Outlook(self.rules, game.state, seat).ratings(game.legal(seat))

    def advise(self, game: Game, seat: int) -> Sequence[float]:
        return Adviser(self.rules, game.state, seat).ratings(game.legal(seat))

    def evaluate(self, state: State) -> Sequence[float]:
        prospects = [prospect(self.rules, state, seat) for seat in self.rules.index.seats]
        best, doubt = max(prospects), 4 + 2.5 * (self.rules.components.game.rounds - state.turn)
        weights = []
        for own in prospects:
            nearness = doubt / (doubt + best - own)
            weights.append(nearness * nearness * nearness)
        return chances(weights)
