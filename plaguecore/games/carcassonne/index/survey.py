"""The features and the open border, each survey made from the one of a tile earlier."""

from bisect import bisect_left
from collections.abc import Mapping, Sequence
from operator import attrgetter

from attrs import define

from plaguecore.games.carcassonne.components import CLOISTER, FeatureKind
from plaguecore.games.carcassonne.index.faces import STEPS
from plaguecore.games.carcassonne.index.sites import COLUMN, Around, Laid, Site, site_at

_BLOCK = tuple((dx, dy) for dx in (-1, 0, 1) for dy in (-1, 0, 1))
_RANK = attrgetter("rank")
_RANK_STEPS = tuple(dx * COLUMN + dy for dx, dy in STEPS)


@define(eq=False)
class Joined:
    """A feature. All its segments refer to the same object, so `is` tells features apart."""

    kind: FeatureKind
    segments: tuple[int, ...]
    mask: int  # the same segments
    tiles: int  # as a mask; for a cloister, its own and those round it
    openings: int  # sides that face an empty cell; for a cloister, empty cells round it
    pennants: int = 0
    landmark: bool = False

    @property
    def size(self) -> int:
        return self.tiles.bit_count()

    @property
    def complete(self) -> bool:
        return not self.openings and self.kind != "farm"


@define(eq=False)
class Survey:
    """What follows from how the tiles meet."""

    homes: str  # by segment: the number of its tile, as a character, which the collector skips
    links: list[int]  # by segment: the segments joined to it directly
    features: list[Joined]  # by segment: its feature
    cloisters: tuple[int, ...]  # the segments of those that are not complete
    completed: tuple[Joined, ...]  # by the newest tile
    border: list[Site]  # the empty cells beside a tile, in order
    needs: bytearray  # for each of those, the sum of its `need`s


NOTHING_LAID = Survey("", [], [], (), (), [site_at(0, 0)], bytearray(1))


def extended(
    old: Survey, laid: Sequence[Laid], around: Around, at: Mapping[tuple[int, int], Laid]
) -> Survey:
    """The survey with the newest tile. Only the features and cells that it meets are looked at."""
    tile = laid[-1]
    size = len(tile.face.pieces)
    homes, links = old.homes + chr(tile.number) * size, old.links + [0] * size
    new = Survey(homes, links, old.features.copy(), (), (), old.border.copy(), old.needs.copy())
    _join(new, tile, around)
    _surround(new, tile, old.cloisters, laid)
    if tile.face.ids[-1] == CLOISTER:
        _found_cloister(new, tile, at)
    _move_border(new, tile, around)
    return new


def _join(survey: Survey, tile: Laid, around: Around) -> None:
    """Makes one feature of each of the tile's segments and all that it meets."""
    features, links, first = survey.features, survey.links, tile.first
    own_tile = 1 << tile.number
    for segment, piece in enumerate(tile.face.pieces, first):
        mask = bit = 1 << segment
        segments: tuple[int, ...] = (segment,)
        tiles, openings = own_tile, len(piece.sides)
        pennants, landmark = piece.pennants, piece.landmark
        for side, port in piece.meets:
            if other := around[side]:
                theirs = other.first + other.face.ports[port]
                links[segment] |= 1 << theirs
                links[theirs] |= bit
                if piece.sides:  # a road or a city: the side was an opening of both
                    openings -= 2
                met = features[theirs]
                if not met.mask & mask:
                    segments = met.segments + segments
                    mask |= met.mask
                    tiles |= met.tiles
                    openings += met.openings
                    pennants += met.pennants
                    landmark |= met.landmark
        feature = Joined(piece.kind, segments, mask, tiles, openings, pennants, landmark)
        features.append(feature)
        if links[segment]:
            for each in segments:
                features[each] = feature
    for feature in features[first : first + tile.face.lanes]:
        if not feature.openings and feature not in survey.completed:
            survey.completed += (feature,)


def _surround(survey: Survey, tile: Laid, cloisters: tuple[int, ...], laid: Sequence[Laid]) -> None:
    """Adds the tile to the cloisters that it lies next to."""
    for segment in cloisters:
        home = laid[ord(survey.homes[segment])]
        if -1 <= home.x - tile.x <= 1 and -1 <= home.y - tile.y <= 1:
            _set_cloister(survey, segment, survey.features[segment].tiles | 1 << tile.number)
        else:
            survey.cloisters += (segment,)


def _found_cloister(survey: Survey, tile: Laid, at: Mapping[tuple[int, int], Laid]) -> None:
    block = [1 << laid.number for dx, dy in _BLOCK if (laid := at.get((tile.x + dx, tile.y + dy)))]
    _set_cloister(survey, len(survey.features) - 1, sum(block))


def _set_cloister(survey: Survey, segment: int, tiles: int) -> None:
    empty = len(_BLOCK) - tiles.bit_count()
    survey.features[segment] = cloister = Joined("cloister", (segment,), 1 << segment, tiles, empty)
    if empty:
        survey.cloisters += (segment,)
    else:
        survey.completed += (cloister,)


def _move_border(survey: Survey, tile: Laid, around: Around) -> None:
    """The tile's cell leaves the border. The empty ones beside it join it, or get one more need."""
    border, needs, site, demands = survey.border, survey.needs, tile.site, tile.face.demands
    index = bisect_left(border, site.rank, key=_RANK)
    del border[index], needs[index]
    for side, other in enumerate(around):
        if other is None:
            rank = site.rank + _RANK_STEPS[side]
            index = bisect_left(border, rank, key=_RANK)
            if index < len(border) and border[index].rank == rank:
                needs[index] += demands[side]
            else:
                border.insert(index, site_at(*site.beyond[side]))
                needs.insert(index, demands[side])
