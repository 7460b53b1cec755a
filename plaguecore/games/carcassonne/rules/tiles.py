"""Drawing a tile, and where it may go."""

from __future__ import annotations

from itertools import filterfalse
from typing import TYPE_CHECKING

from plaguecore.games.carcassonne.rules.dispatch import OFFERS, Commands, Draft, e
from plaguecore.games.carcassonne.state import State

if TYPE_CHECKING:
    from plaguecore.games.carcassonne.rules import Carcassonne

BAG = "bag"


def draw(rules: Carcassonne, draft: Draft) -> bool:
    """Draws until a tile fits somewhere (CA-3). False if the bag runs out first."""
    while (state := draft.state).bag:
        bag = state.bag
        if state.safe_draws:  # the first draws bring no plague source (CA-4)
            bag = tuple(filterfalse(rules.index.sources.__contains__, bag))
        tile = draft.draw(BAG, bag)
        draft.emit(e.TileDrawn(state.active, tile))
        if rules.index.fits_somewhere(state, tile):
            return True
        draft.emit(e.TileDiscarded(state.active, tile))
    return False


@OFFERS.on("place")
def placements(rules: Carcassonne, state: State) -> Commands:
    """Each empty cell beside a tile, with each rotation in which all shared sides match (CA-2)."""
    return rules.index.placements(state)
