"""How each event changes the state. Each module here adds its events to `EVOLVE`."""

from plaguecore.games.iberia.evolve import disease, team, turn
from plaguecore.games.iberia.evolve.pieces import EVOLVE

__all__ = ["EVOLVE", "disease", "team", "turn"]
