"""A game's judgement of moves and positions, which is no rule."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, ClassVar, Generic

from plaguecore.engine.game import Game
from plaguecore.engine.narrator import R


class Strategist(Generic[R]):
    """A game's judgement, for the `greedy` and `search` bots. It has the `rules`.

    It must give the same numbers on every Python, so it never calls `sum` on floats.

    Attributes:
        iterations: The playouts of `search` for one decision, by default.
        breadth: How many of the best-rated moves it tries.
    """

    iterations: ClassVar[int] = 60
    breadth: ClassVar[int] = 6

    def __init__(self, rules: R) -> None:
        self.rules = rules

    def evaluate(self, state: Any) -> Sequence[float]:
        """Each seat's chance of winning from a whole, unfinished state: 0 to 1."""
        scores = self.rules.status(state).scores
        leads = [
            score - max((*scores[:seat], *scores[seat + 1 :]), default=0)
            for seat, score in enumerate(scores)
        ]
        return [0.5 + lead / (2 * (abs(lead) + 10)) for lead in leads]

    def rate(self, game: Game, seat: int) -> Sequence[float]:
        """A number for each of `game.legal(seat)`: `greedy` takes the highest.

        A seat that is not awaited plays only a command rated above 0. The default looks one step
        ahead with `evaluate`.
        """
        guess = game.imagine(seat, len(game.steps))
        now = self.worth(guess)[seat]
        return [self.worth(guess.play(seat, command))[seat] - now for command in game.legal(seat)]

    def advise(self, game: Game, seat: int) -> Sequence[float]:
        """Like `rate`, but for `search`, which tries the best and plays its playouts by them.

        People share the seeds of `greedy` games, so a better judgement goes here and not there.
        A command rated `-math.inf` is not worth a playout.
        """
        return self.rate(game, seat)

    def effort(self, game: Game, seat: int) -> float:
        """How many times `iterations` a decision deserves. At 0, `search` follows the advice."""
        return 1

    def settled(self, start: Any, state: Any, seat: int, steps: int) -> bool:
        """Whether a playout for a seat, `steps` long so far, has gone far enough to evaluate."""
        return steps >= 12

    def worth(self, game: Game) -> Sequence[float]:
        """Like `evaluate`, but exact for a game that is over."""
        if (result := game.result) is None:
            return self.evaluate(game.state)
        return [float(seat in result.winners) for seat in range(len(result.places))]
