"""What the tiles that are left can do for a feature: fill its gaps, close them, or join it on."""

import functools
from collections import Counter
from collections.abc import Sequence

from plaguecore.games.carcassonne.index import Index, Joined
from plaguecore.games.carcassonne.index.faces import Face, fits
from plaguecore.games.carcassonne.index.land import Land

Gaps = dict[tuple[int, int], tuple[int, ...]]
"""The empty cells beside a feature, each with the ports at which a tile there would meet it."""


class Odds:
    """The tiles still to be placed. All positions that one decision leads to can share it.

    Attributes:
        luck: By a number of tiles, the chance that a seat draws at least one of them.
        left: The share of the game that is to come.
        time: Like `left`, but it falls mostly in the last turns.
    """

    def __init__(self, index: Index, tiles: Sequence[str], players: int) -> None:
        self.index, self.tiles, self.turns = index, len(tiles), len(tiles) / players
        self.left, self.time = len(tiles) / len(index.bag), self.turns / (self.turns + 5)
        self.luck = [0.0]
        for _ in tiles:
            self.luck.append(self.luck[-1] + (1 - self.luck[-1]) / players)
        self._bag = Counter(tiles)
        self._gaps: dict[Joined, Gaps] = {}
        self.filling = functools.cache(self._filling)

    def gaps(self, land: Land, feature: Joined) -> Gaps:
        """A tile in any of these makes a new `Joined`, so they need finding only once."""
        if (gaps := self._gaps.get(feature)) is None:
            gaps = self._gaps[feature] = {}
            for home, place in land.homes(feature.segments):
                for side, port in home.face.pieces[place].meets:
                    if (cell := home.site.beyond[side]) not in land.at:
                        gaps[cell] = (*gaps.get(cell, ()), port)
        return gaps

    def _filling(self, needs: int, ports: tuple[int, ...], other: tuple[int, ...]) -> list[int]:
        """How many tiles fit a gap, how many end a feature there, and how many join two."""
        kinds = _fillers(self.index, needs, ports, other)
        return [sum(map(self._bag.__getitem__, tiles)) for tiles in kinds]


@functools.lru_cache(1 << 13)
def _fillers(
    index: Index, needs: int, ports: tuple[int, ...], other: tuple[int, ...]
) -> tuple[set[str], ...]:
    fitting = [
        face
        for faces in index.faces.values()
        for face in faces
        if fits(faces[0].edges)[needs] >> face.rotation & 1
    ]
    sides = {port // 3 for port in ports}
    return (
        {face.tile for face in fitting},
        {
            face.tile
            for face in fitting
            if all(sides.issuperset(face.pieces[each].sides) for each in _at(face, ports))
        },
        {face.tile for face in fitting if _at(face, ports) & _at(face, other)},
    )


def _at(face: Face, ports: tuple[int, ...]) -> set[int]:
    return {face.ports[port] for port in ports}
