"""Drawing a tile, and where it may go."""

from itertools import compress, filterfalse

from plaguecore.engine import Draft, interned
from plaguecore.games.carcassonne.commands import Command
from plaguecore.games.carcassonne.events import Event, TileDiscarded, TileDrawn
from plaguecore.games.carcassonne.masks import numbers
from plaguecore.games.carcassonne.records import Cell
from plaguecore.games.carcassonne.state import State
from plaguecore.games.carcassonne.tables import Tables

BAG = "bag"

_tile_drawn = interned(TileDrawn)


def placements(tables: Tables, state: State) -> tuple[Command, ...]:
    """Each empty cell beside a tile, with each rotation in which all shared sides match."""
    survey = state._land.survey
    fits = survey.needs.translate(tables.fits[state.drawn or ""])
    commands: list[Command] = []
    for site, rotations in zip(compress(survey.border, fits), filter(None, fits), strict=True):
        commands += site.place_tile[rotations]
    return tuple(commands)


def fitting(tables: Tables, state: State) -> dict[Cell, list[int]]:
    """The cells where the drawn tile fits, if there is one, with its rotations on each."""
    if state.drawn is None:
        return {}
    survey = state._land.survey
    fits = zip(survey.border, survey.needs.translate(tables.fits[state.drawn]), strict=True)
    return {site.cell: numbers(rotations) for site, rotations in fits if rotations}


def draw(tables: Tables, draft: Draft[State, Event]) -> bool:
    """Draws until a tile fits somewhere (CA-3). False if the bag runs out first."""
    while (state := draft.state).bag:
        bag = state.bag
        if state.safe_draws:  # CA-4
            bag = tuple(filterfalse(tables.sources.__contains__, bag))
        tile = draft.draw(BAG, bag)
        draft.emit(_tile_drawn(state.active, tile))
        if any(state._land.survey.needs.translate(tables.fits[tile])):
            return True
        draft.emit(TileDiscarded(state.active, tile))
    return False
