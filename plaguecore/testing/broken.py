"""The error for a game that breaks one of the laws."""

from __future__ import annotations

from plaguecore.engine.errors import PlagueError
from plaguecore.engine.game import Game


class LawBroken(PlagueError):
    """A game's rules break one of the seven laws.

    Attributes:
        law: Its number.
        reason: What was seen.
        game: The game up to the step that shows it.
        step: The number of that step.
    """

    code = "law_broken"

    def __init__(self, law: int, reason: str, game: Game) -> None:
        self.law = law
        self.reason = reason
        self.game = game
        self.step = len(game.steps) - 1
        super().__init__(f"law {law} is broken at step {self.step}: {reason}")
