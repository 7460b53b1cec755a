"""The index of the board: its features and its open border, kept up as each tile is laid.

Tiles are numbered in the order of their laying, and so are their segments, so that a set of either
is a mask.
"""

from bisect import bisect_left
from typing import NamedTuple

from plaguecore.engine import FrozenMap
from plaguecore.games.carcassonne.components import CLOISTER
from plaguecore.games.carcassonne.tables import OPPOSITE, STEPS, Face, FeatureKind, Piece

_BLOCK = tuple((dx, dy) for dx in (-1, 0, 1) for dy in (-1, 0, 1))


class Laid(NamedTuple):
    """A tile on the board."""

    number: int
    x: int
    y: int
    face: Face
    first: int  # the number of its first segment
    segments: int  # all of them, as a mask


class Gap(NamedTuple):
    """An empty cell beside a tile."""

    x: int
    y: int
    needs: int
    around: tuple[tuple[int, Laid], ...]  # each side that has a tile beyond it, with that tile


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


class Land(NamedTuple):
    """The board so far."""

    laid: tuple[Laid, ...] = ()
    at: FrozenMap[tuple[int, int], Laid] = FrozenMap()
    neighbours: tuple[int, ...] = ()  # by tile: the adjacent tiles
    border: tuple[Gap, ...] = (Gap(0, 0, 0, ()),)  # sorted by cell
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
        _, x, y, face, first, _ = self.homes[segment]
        return x, y, face.ids[segment - first]

    def piece(self, segment: int) -> Piece:
        """What a segment shows."""
        home = self.homes[segment]
        return home.face.pieces[segment - home.first]

    def cities_beside(self, farm: Joined) -> list[Joined]:
        """The distinct cities that a farm touches."""
        cities = {}
        for segment in farm.segments:
            _, _, _, face, first, _ = self.homes[segment]
            for index in face.pieces[segment - first].touches:
                city = self.features[first + index]
                cities[city.segments[0]] = city
        return list(cities.values())


def lay(land: Land, face: Face, x: int, y: int) -> Land:
    """The land with one more tile. Only the features and gaps that it meets are looked at."""
    gap = land.gap(x, y)
    if gap is None:
        raise ValueError("a tile must be laid on the border")
    number, first, size = len(land.laid), len(land.homes), len(face.pieces)
    bit = 1 << number
    laid = Laid(number, x, y, face, first, ((1 << size) - 1) << first)
    at = land.at.set((x, y), laid)
    neighbours, links, features = (
        [*land.neighbours, 0],
        [*land.links, *[0] * size],
        [*land.features],
    )
    for segment, piece in enumerate(face.pieces, first):
        features.append(
            Joined(piece.kind, (segment,), bit, len(piece.sides), piece.pennants, piece.landmark)
        )

    for side, other in gap.around:
        neighbours[number] |= 1 << other.number
        neighbours[other.number] |= bit
        facing = reversed(other.face.along[OPPOSITE[side]])  # halves join crosswise
        for own, theirs in zip(face.along[side], facing, strict=True):
            own, theirs = first + own, other.first + theirs
            links[own] |= 1 << theirs
            links[theirs] |= 1 << own
            _join(features, features[own], features[theirs])

    completed = []
    for feature in features[first:]:
        if not feature.openings and feature.kind in ("road", "city") and feature not in completed:
            completed.append(feature)
    cloisters = land.cloisters
    if face.ids[-1] == CLOISTER:
        cloisters += (first + size - 1,)
    homes = land.homes + (laid,) * size
    for segment in cloisters:
        home = homes[segment]
        if -1 <= home.x - x <= 1 and -1 <= home.y - y <= 1:
            features[segment] = cloister = _cloister(at, home, segment)
            if not cloister.openings:
                completed.append(cloister)
                cloisters = tuple(each for each in cloisters if each != segment)
    return Land(
        (*land.laid, laid),
        at,
        tuple(neighbours),
        _moved_border(land.border, gap, laid),
        homes,
        tuple(links),
        tuple(features),
        cloisters,
        tuple(completed),
    )


def _join(features: list[Joined], new: Joined, old: Joined) -> None:
    """Two segments meet across a side, which closes an opening of each."""
    kind, segments, tiles, openings, pennants, landmark = old
    if new is not old:
        segments += new.segments
        tiles |= new.tiles
        openings += new.openings
        pennants += new.pennants
        landmark |= new.landmark
    elif kind == "farm":
        return
    joined = Joined(kind, segments, tiles, openings and openings - 2, pennants, landmark)
    for segment in segments:
        features[segment] = joined


def _cloister(at: FrozenMap[tuple[int, int], Laid], home: Laid, segment: int) -> Joined:
    block = [1 << laid.number for dx, dy in _BLOCK if (laid := at.get((home.x + dx, home.y + dy)))]
    return Joined("cloister", (segment,), sum(block), len(_BLOCK) - len(block), 0, False)


def _moved_border(border: tuple[Gap, ...], filled: Gap, laid: Laid) -> tuple[Gap, ...]:
    gaps = list(border)
    del gaps[bisect_left(gaps, filled[:2])]
    taken = dict(filled.around)
    for side, (dx, dy) in enumerate(STEPS):
        if side in taken:
            continue
        x, y = cell = laid.x + dx, laid.y + dy
        needs, around = laid.face.demands[side], ((OPPOSITE[side], laid),)
        index = bisect_left(gaps, cell)
        if index < len(gaps) and (old := gaps[index])[:2] == cell:
            gaps[index] = Gap(x, y, old.needs + needs, old.around + around)
        else:
            gaps.insert(index, Gap(x, y, needs, around))
    return tuple(gaps)
