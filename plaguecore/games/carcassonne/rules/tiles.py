"""Drawing a tile, and where it may go."""

from plaguecore.engine import Draft, interned
from plaguecore.games.carcassonne.commands import Command, PlaceTile
from plaguecore.games.carcassonne.events import Event, TileDiscarded, TileDrawn
from plaguecore.games.carcassonne.state import State
from plaguecore.games.carcassonne.tables import Rotation, Tables

BAG = "bag"

_tile_drawn = interned(TileDrawn)


@interned
def _placements_at(x: int, y: int, rotations: tuple[Rotation, ...]) -> tuple[PlaceTile, ...]:
    return tuple(PlaceTile(x, y, rotation) for rotation in rotations)


def placements(tables: Tables, state: State) -> tuple[Command, ...]:
    """Each empty cell beside a tile, with each rotation in which all shared sides match."""
    fits = tables.fits[state.drawn or ""]
    commands: list[PlaceTile] = []
    for x, y, needs, _ in state._land.border:
        if rotations := fits[needs]:
            commands += _placements_at(x, y, rotations)
    return tuple(commands)


def draw(tables: Tables, draft: Draft[State, Event]) -> bool:
    """Draws until a tile fits somewhere (CA-3). False if the bag runs out first."""
    while (state := draft.state).bag:
        bag = state.bag
        if state.safe_draws:  # CA-4
            bag = tuple([tile for tile in bag if tile not in tables.sources])
        tile = draft.draw(BAG, bag)
        draft.emit(_tile_drawn(state.active, tile))
        fits = tables.fits[tile]
        for gap in state._land.border:
            if fits[gap.needs]:
                return True
        draft.emit(TileDiscarded(state.active, tile))
    return False
