"""The game's sentences."""

from plaguecore.engine import Narrator
from plaguecore.games.black_death.rules import BlackDeath


class BlackDeathNarrator(Narrator[BlackDeath]):
    """Tells the game."""
