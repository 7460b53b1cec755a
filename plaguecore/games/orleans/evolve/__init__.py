"""The bookkeeping: the state after each event, in a module for each module of events."""

from plaguecore.games.orleans.evolve import course, followers, holdings, plague
from plaguecore.games.orleans.evolve.pieces import EVOLVE, initial

__all__ = ["EVOLVE", "course", "followers", "holdings", "initial", "plague"]
