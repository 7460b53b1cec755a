"""The bookkeeping: the state after each event, in a module for each module of events."""

from plaguecore.games.black_death.evolve import cards, deaths, spread, turn
from plaguecore.games.black_death.evolve.pieces import EVOLVE, initial

__all__ = ["EVOLVE", "cards", "deaths", "initial", "spread", "turn"]
