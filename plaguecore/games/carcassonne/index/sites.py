"""Cells, and the tiles that lie on them, as the indexes know them."""

import functools

from attrs import define, frozen

from plaguecore.games.carcassonne.commands import LiftFlea, PlaceFlea, PlaceTile
from plaguecore.games.carcassonne.components import ROTATIONS, Cell
from plaguecore.games.carcassonne.index.faces import STEPS, Face

COLUMN = 1 << 12
"""More cells than any pack's board is high."""


@frozen(eq=False)
class Site:
    """A cell, with the commands that name it, which are made once for all games."""

    cell: Cell
    rank: int  # in the order of cells
    beyond: tuple[tuple[int, int], ...]  # by side: the adjacent cell
    place_tile: tuple[tuple[PlaceTile, ...], ...]  # by mask of rotations
    place_flea: PlaceFlea
    lift_flea: LiftFlea


@functools.lru_cache(1 << 15)
def site_at(x: int, y: int) -> Site:
    placements: list[tuple[PlaceTile, ...]] = [()]
    for rotation in ROTATIONS:
        command = PlaceTile(x, y, rotation)
        placements += [(*others, command) for others in placements]
    beyond = tuple((x + dx, y + dy) for dx, dy in STEPS)
    rank = x * COLUMN + y
    return Site(Cell(x, y), rank, beyond, tuple(placements), PlaceFlea(x, y), LiftFlea(x, y))


@define(eq=False)
class Laid:
    """A tile on the board."""

    number: int
    x: int
    y: int
    site: Site
    face: Face
    first: int  # the number of its first segment
    segments: int  # all of them, as a mask


Around = tuple[Laid | None, ...]
"""The tile beyond each side of a cell, if any."""
