"""The index of the board: its features and its open border, kept up as each tile is laid.

Tiles are numbered in the order of their laying, and so are their segments, so that a set of either
is a mask.
"""

from bisect import bisect_left
from functools import partial
from typing import NamedTuple

from attrs import frozen

from plaguecore.engine import FrozenMap, interned, without
from plaguecore.games.carcassonne.commands import LiftFlea, PlaceFlea, PlaceTile
from plaguecore.games.carcassonne.components import CLOISTER
from plaguecore.games.carcassonne.records import Cell
from plaguecore.games.carcassonne.tables import OPPOSITE, ROTATIONS, STEPS, Face, FeatureKind, Piece

_BLOCK = tuple((dx, dy) for dx in (-1, 0, 1) for dy in (-1, 0, 1))


@frozen(eq=False)
class Site:
    """A cell, with the commands that name it, which are made once for all games."""

    cell: Cell
    place_tile: tuple[PlaceTile, ...]  # by rotation
    place_flea: PlaceFlea
    lift_flea: LiftFlea


@interned
def _site(x: int, y: int) -> Site:
    placements = tuple(PlaceTile(x, y, rotation) for rotation in ROTATIONS)
    return Site(Cell(x, y), placements, PlaceFlea(x, y), LiftFlea(x, y))


@frozen(eq=False)
class Laid:
    """A tile on the board."""

    number: int
    x: int
    y: int
    site: Site
    face: Face
    first: int  # the number of its first segment
    segments: int  # all of them, as a mask


Around = tuple[tuple[int, Laid], ...]
"""Each side of a cell that has a tile beyond it, with that tile."""

Gap = tuple[int, int, Site, int, Around]
"""An empty cell beside a tile: x, y, site, needs, what is round it. A plain tuple, for speed."""


class Joined(NamedTuple):
    """A feature. All its segments refer to the same object, so `is` tells features apart."""

    kind: FeatureKind
    segments: tuple[int, ...]
    tiles: int  # as a mask; for a cloister, its own and those round it
    openings: int  # sides that face an empty cell; for a cloister, empty cells round it
    pennants: int
    landmark: bool

    @property
    def complete(self) -> bool:
        return not self.openings and self.kind != "farm"


_joined = partial(tuple.__new__, Joined)  # takes the fields as one tuple, in half the time


_NO_TILES: FrozenMap[tuple[int, int], Laid] = FrozenMap()


@frozen(eq=False)
class Land:
    """The board so far."""

    laid: tuple[Laid, ...] = ()
    at: FrozenMap[tuple[int, int], Laid] = _NO_TILES
    neighbours: tuple[int, ...] = ()  # by tile: the adjacent tiles
    border: tuple[Gap, ...] = ((0, 0, _site(0, 0), 0, ()),)  # sorted by cell
    homes: tuple[Laid, ...] = ()  # by segment: its tile
    links: tuple[int, ...] = ()  # by segment: the segments joined to it directly
    features: tuple[Joined, ...] = ()  # by segment: its feature
    cloisters: tuple[int, ...] = ()  # the segments of those that are not complete
    completed: tuple[Joined, ...] = ()  # by the newest tile

    def gap(self, x: int, y: int) -> Gap | None:
        """The gap at a cell, if the cell is on the border."""
        index = bisect_left(self.border, (x, y))
        found = self.border[index : index + 1]
        return found[0] if found and found[0][:2] == (x, y) else None

    def number(self, x: int, y: int, segment: str) -> int:
        """The number of a segment on the board."""
        laid = self.at[x, y]
        return laid.first + laid.face.ids.index(segment)

    def name(self, segment: int) -> tuple[int, int, str]:
        """A segment's cell and id."""
        home = self.homes[segment]
        return home.x, home.y, home.face.ids[segment - home.first]

    def piece(self, segment: int) -> Piece:
        """What a segment shows."""
        home = self.homes[segment]
        return home.face.pieces[segment - home.first]

    def cities_beside(self, farm: Joined) -> list[Joined]:
        """The distinct cities that a farm touches."""
        cities = {}
        for segment in farm.segments:
            home = self.homes[segment]
            for index in home.face.pieces[segment - home.first].touches:
                city = self.features[home.first + index]
                cities[city.segments[0]] = city
        return list(cities.values())


def lay(land: Land, face: Face, x: int, y: int) -> Land:
    """The land with one more tile. Only the features and gaps that it meets are looked at."""
    border = list(land.border)
    _, _, site, _, around = border.pop(bisect_left(border, (x, y)))
    if site.cell != (x, y):
        raise ValueError("a tile must be laid on the border")
    number, first, size = len(land.laid), len(land.homes), len(face.pieces)
    laid = Laid(number, x, y, site, face, first, ((1 << size) - 1) << first)
    at, homes, bit = land.at.set(site.cell, laid), land.homes + (laid,) * size, 1 << number
    neighbours, links = [*land.neighbours, 0], [*land.links, *(0,) * size]
    features = list(land.features)
    for segment, piece in enumerate(face.pieces, first):
        alone = piece.kind, (segment,), bit, len(piece.sides), piece.pennants, piece.landmark
        features.append(_joined(alone))

    open_sides = [0, 1, 2, 3]
    for side, other in around:
        open_sides.remove(side)
        neighbours[number] |= 1 << other.number
        neighbours[other.number] |= bit
        facing = other.face.along[OPPOSITE[side]]
        for place, index in enumerate(face.along[side], 1):
            own, theirs = first + index, other.first + facing[-place]  # halves join crosswise
            links[own] |= 1 << theirs
            links[theirs] |= 1 << own
            _join(features, features[own], features[theirs])
    for side in open_sides:
        _open(border, laid, side)

    completed = []
    for feature in features[first : first + face.lanes]:
        if not feature.openings and feature not in completed:
            completed.append(feature)
    cloisters = land.cloisters + (first + size - 1,) * (face.ids[-1] == CLOISTER)
    for segment in cloisters:
        home = homes[segment]
        if -1 <= home.x - x <= 1 and -1 <= home.y - y <= 1:
            features[segment] = cloister = _cloister(at, home, segment)
            if not cloister.openings:
                completed.append(cloister)
                cloisters = without(cloisters, segment)
    return Land(
        (*land.laid, laid),
        at,
        tuple(neighbours),
        tuple(border),
        homes,
        tuple(links),
        tuple(features),
        cloisters,
        tuple(completed),
    )


def _join(features: list[Joined], new: Joined, old: Joined) -> None:
    """Two segments meet across a side, which closes an opening of each."""
    if new is not old:
        segments, openings = old.segments + new.segments, old.openings + new.openings
        tiles, pennants = old.tiles | new.tiles, old.pennants + new.pennants
        landmark = old.landmark or new.landmark
        joined = _joined((old.kind, segments, tiles, openings and openings - 2, pennants, landmark))
    elif old.kind != "farm":  # a loop
        joined = old._replace(openings=old.openings - 2)
    else:
        return
    for segment in joined.segments:
        features[segment] = joined


def _cloister(at: FrozenMap[tuple[int, int], Laid], home: Laid, segment: int) -> Joined:
    block = [1 << laid.number for dx, dy in _BLOCK if (laid := at.get((home.x + dx, home.y + dy)))]
    return Joined("cloister", (segment,), sum(block), len(_BLOCK) - len(block), 0, False)


def _open(border: list[Gap], laid: Laid, side: int) -> None:
    """Puts the empty cell beyond a new tile's side on the border, or adds to what it needs."""
    dx, dy = STEPS[side]
    x, y = laid.x + dx, laid.y + dy
    needs, around = laid.face.demands[side], ((OPPOSITE[side], laid),)
    index = bisect_left(border, (x, y))
    if index < len(border) and (old := border[index])[1] == y and old[0] == x:
        border[index] = x, y, old[2], old[3] + needs, old[4] + around
    else:
        border.insert(index, (x, y, _site(x, y), needs, around))
