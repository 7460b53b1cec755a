"""The bookkeeping: the state after each event, in a module for each module of events."""

from plaguecore.games.iberia.evolve import disease, team, turn
from plaguecore.games.iberia.evolve.pieces import EVOLVE

__all__ = ["EVOLVE", "disease", "team", "turn"]
