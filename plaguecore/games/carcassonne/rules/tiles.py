"""Drawing a tile, and where it may go."""

from plaguecore.engine import Draft, interned
from plaguecore.games.carcassonne.commands import Command
from plaguecore.games.carcassonne.events import Event, TileDiscarded, TileDrawn
from plaguecore.games.carcassonne.state import State
from plaguecore.games.carcassonne.tables import Tables

BAG = "bag"

_tile_drawn = interned(TileDrawn)


def placements(tables: Tables, state: State) -> tuple[Command, ...]:
    """Each empty cell beside a tile, with each rotation in which all shared sides match."""
    fits = tables.fits[state.drawn or ""]
    border = state._land.border
    return tuple([site.place_tile[r] for _, _, site, needs, _ in border for r in fits[needs]])


def draw(tables: Tables, draft: Draft[State, Event]) -> bool:
    """Draws until a tile fits somewhere (CA-3). False if the bag runs out first."""
    while (state := draft.state).bag:
        bag = state.bag
        if state.safe_draws:  # CA-4
            bag = tuple([tile for tile in bag if tile not in tables.sources])
        tile = draft.draw(BAG, bag)
        draft.emit(_tile_drawn(state.active, tile))
        fits = tables.fits[tile]
        for _, _, _, needs, _ in state._land.border:
            if fits[needs]:
                return True
        draft.emit(TileDiscarded(state.active, tile))
    return False
