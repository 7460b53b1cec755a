"""The judgement of the bots: rules of thumb for `greedy`, and fitted prospects for `search`."""

from collections.abc import Sequence

from plaguecore.games.carcassonne import commands as c
from plaguecore.games.carcassonne.bot import greedy
from plaguecore.games.carcassonne.bot.advice import Adviser
from plaguecore.games.carcassonne.bot.prospects import WORTH, Position
from plaguecore.games.carcassonne.rules import Carcassonne
from plaguecore.games.carcassonne.state import State
from plaguecore.kit import Game, Strategist, chances


class CarcassonneStrategist(Strategist[Carcassonne]):
    """Plays for the points that features are likely to bring, and turns fleas on its rivals."""

    iterations = breadth = 4  # a playout has no luck in it, so one for each command is enough

    def rate(self, game: Game[State, c.Command], seat: int) -> Sequence[float]:
        return greedy.ratings(self.rules, game.state, game.legal(seat))

    def advise(self, game: Game[State, c.Command], seat: int) -> Sequence[float]:
        return [*map(Adviser(self.rules, game, seat).gain, game.legal(seat))]

    def effort(self, game: Game[State, c.Command], seat: int) -> float:
        """The advice sees a whole turn, unless the plague's steps come between its own."""
        return bool(game.state.outbreaks) and game.state.phase in ("place", "figure")

    def settled(self, start: State, state: State, seat: int, steps: int) -> bool:
        return state.phase == "place"  # the next tile, which `evaluate` takes as not yet drawn

    def evaluate(self, state: State) -> Sequence[float]:
        points = [0.0] * self.rules.players
        for seat, name, amount in Position(self.rules, state).entries():
            points[seat] += WORTH[name] * amount
        # A lead counts for more as the bag empties.
        best, scale = max(points), 8 + 2 * len(state.bag) / self.rules.players
        weights = []
        for own in points:
            near = scale / (scale + best - own)
            weights.append(near * near * near * near)
        return chances(weights)
