"""The index of the board, kept up as each tile is laid.

Tiles are numbered in the order of their laying, and so are their segments, so that a set of either
is a mask. The classes of the indexes are not frozen, since a frozen one takes several times as
long to make; but once a state holds one, what it says never changes.
"""

from collections.abc import Iterable
from typing import Any

from attrs import define

from plaguecore.games.carcassonne.components import Cell
from plaguecore.games.carcassonne.index.faces import Face
from plaguecore.games.carcassonne.index.masks import numbers
from plaguecore.games.carcassonne.index.sites import Around, Laid, site_at
from plaguecore.games.carcassonne.index.survey import NOTHING_LAID, Survey, extended


@define(eq=False)
class Land:
    """The board so far. It is surveyed when first asked, which loading a log never does."""

    laid: tuple[Laid, ...]
    at: dict[tuple[int, int], Laid]
    neighbours: list[int]  # by tile: the adjacent tiles
    size: int  # the number of segments
    # Features are told apart by identity, so if threads survey at once, only the first counts.
    _surveys: list[Survey]
    # Until it is surveyed: the land of a tile earlier, and what is round the newest tile.
    _growth: tuple["Land", Around] | None

    @property
    def survey(self) -> Survey:
        return self._surveys[0] if self._surveys else self._catch_up()

    def _catch_up(self) -> Survey:
        """Surveys, tile by tile, from the last land that was."""
        land, waiting = self, []
        while growth := land._growth:
            waiting.append((land, growth[1]))
            land = growth[0]
        survey = land._surveys[0]
        for land, around in reversed(waiting):
            land._surveys.append(extended(survey, land.laid, around, land.at))
            survey, land._growth = land._surveys[0], None
        return survey

    def __reduce__(self) -> tuple[Any, ...]:
        # Surveyed, since pickle overflows the stack on a long line of earlier lands.
        return Land, (self.laid, self.at, self.neighbours, self.size, [self.survey], None)

    def around(self, x: int, y: int) -> Around:
        """The tile beyond each side of a cell, if any."""
        return tuple(map(self.at.get, site_at(x, y).beyond))

    def number(self, x: int, y: int, segment: str) -> int:
        """The number of a segment on the board."""
        laid = self.at[x, y]
        return laid.first + laid.face.ids.index(segment)

    def homes(self, segments: Iterable[int]) -> list[tuple[Laid, int]]:
        """For each segment, its tile and its place among that tile's pieces."""
        laid, homes = self.laid, self.survey.homes
        return [(home := laid[ord(homes[each])], each - home.first) for each in segments]

    def names(self, segments: Iterable[int]) -> list[tuple[int, int, str]]:
        """Each segment's cell and id."""
        laid, homes = self.laid, self.survey.homes
        return [
            ((home := laid[ord(homes[each])]).x, home.y, home.face.ids[each - home.first])
            for each in segments
        ]

    def cells(self, tiles: int) -> tuple[Cell, ...]:
        """The cells of a mask of tiles, sorted."""
        return tuple(sorted([self.laid[number].site.cell for number in numbers(tiles)]))


BARE = Land((), {}, [], 0, [NOTHING_LAID], None)


def lay(land: Land, face: Face, x: int, y: int) -> Land:
    """The land with one more tile."""
    site, at, neighbours = site_at(x, y), land.at.copy(), land.neighbours.copy()
    north, east, south, west = site.beyond
    around = at.get(north), at.get(east), at.get(south), at.get(west)
    number, first, size, adjacent = len(neighbours), land.size, len(face.pieces), 0
    for other in around:
        if other:
            adjacent |= 1 << other.number
            neighbours[other.number] |= 1 << number
    if site.cell in at or not (adjacent or site.cell == (0, 0)):
        raise ValueError("a tile must be laid on the border")
    neighbours.append(adjacent)
    at[site.cell] = tile = Laid(number, x, y, site, face, first, ((1 << size) - 1) << first)
    return Land((*land.laid, tile), at, neighbours, first + size, [], (land, around))
