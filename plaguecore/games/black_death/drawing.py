"""The game's pictures."""

from plaguecore.engine import Artist
from plaguecore.games.black_death.rules import BlackDeath


class BlackDeathArtist(Artist[BlackDeath]):
    """Draws the game."""
