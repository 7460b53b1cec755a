"""The game's judgement."""

from plaguecore.engine import Strategist
from plaguecore.games.black_death.rules import BlackDeath


class BlackDeathStrategist(Strategist[BlackDeath]):
    """Judges the game."""
