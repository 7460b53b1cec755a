"""The bookkeeping: the state after each event, in a module for each module of events."""

from plaguecore.games.orleans.evolve import course, followers, holdings, plague
from plaguecore.games.orleans.evolve.ledger import EVOLVE, empty_table, reindexed

__all__ = ["EVOLVE", "course", "empty_table", "followers", "holdings", "plague", "reindexed"]
