"""The bookkeeping: the state after each event, in a module for each module of events."""

from plaguecore.games.orleans.evolve import course, followers, holdings, plague
from plaguecore.games.orleans.evolve.ledger import FOLDS, empty_table, reindexed

__all__ = ["FOLDS", "course", "empty_table", "followers", "holdings", "plague", "reindexed"]
