"""The position. Nothing in it is secret: only the order of the bag is unknown."""

import sys
from collections.abc import Iterable, Sequence
from typing import Literal

from attrs import field, frozen

from plaguecore.games.carcassonne.components import Cell, FigureKind, Goods, Segment
from plaguecore.games.carcassonne.index import Index
from plaguecore.games.carcassonne.index.infestation import HEALTHY, Infestation
from plaguecore.games.carcassonne.index.land import BARE, Land
from plaguecore.games.carcassonne.index.retired import Retired
from plaguecore.games.carcassonne.index.survey import Joined
from plaguecore.games.carcassonne.state import records
from plaguecore.games.carcassonne.state.records import Feature, Figure, Outbreak, PlacedTile, Region
from plaguecore.kit import FrozenMap

# As pickles of version 1.0 name them.
sys.modules["plaguecore.games.carcassonne.records"] = records
Post = Retired

Phase = Literal[
    "setup", "draw", "place", "figure", "before_scoring", "after_scoring", "flea", "flight", "over"
]


@frozen(slots=False)
class State:
    """A game of Carcassonne at one moment.

    Attributes:
        scores: Each seat's points.
        supplies: Each seat's figures that are not on the board, by kind.
        goods: Each seat's goods tokens, by kind.
        bag: The tiles left to draw, in the pack's order.
        safe_draws: How many more draws cannot bring a plague source.
        flea_supply: The fleas that have not yet come into play.
        turn: The turn, from 1. A double turn is one turn.
        active: The seat whose turn it is.
        part: 1, or 2 in the second part of a double turn.
        phase: The decision that is awaited.
        interrupted: In the phases `flea` and `flight`, the phase to go back to.
        drawn: The tile that is to be placed.
        discards: The tiles that fitted nowhere.
        tiles: The board, in the order of placing.
        figures: The figures on the board.
        outbreaks: The outbreaks, by number.
        fleas: The tiles with a flea, active or latent.
        lifted: The cell that a flea was lifted from, until it is put down.
        fugitive: The figure that is about to flee.
        double_turn: Whether the builder has earned this turn a second part.
        spread_done: Whether the plague was spread in this turn.
        flight_done: Whether a figure fled in this turn.
    """

    scores: tuple[int, ...]
    supplies: tuple[FrozenMap[FigureKind, int], ...]
    goods: tuple[FrozenMap[Goods, int], ...]
    bag: tuple[str, ...]
    safe_draws: int
    flea_supply: int
    turn: int = 0
    active: int = 0
    part: Literal[1, 2] = 1
    phase: Phase = "setup"
    interrupted: Phase | None = None
    drawn: str | None = None
    discards: tuple[str, ...] = ()
    tiles: tuple[PlacedTile, ...] = ()
    figures: tuple[Figure, ...] = ()
    outbreaks: tuple[Outbreak, ...] = ()
    fleas: tuple[Cell, ...] = ()
    lifted: Cell | None = None
    fugitive: Figure | None = None
    double_turn: bool = False
    spread_done: bool = False
    flight_done: bool = False
    _land: Land = field(alias="_land", default=BARE, eq=False, repr=False)
    _plague: Infestation = field(alias="_plague", default=HEALTHY, eq=False, repr=False)
    # The number of the segment of each of `figures`, which are in that order.
    _posts: tuple[int, ...] = field(alias="_posts", default=(), eq=False, repr=False)

    @property
    def features(self) -> tuple[Feature, ...]:
        """Every road, city, cloister and farm, oldest first."""
        occupied = Index.occupied(self)
        joined = dict.fromkeys(self._land.survey.features)
        return tuple([_feature(self, each, occupied.get(each, ())) for each in joined])

    @property
    def border(self) -> tuple[Cell, ...]:
        """The empty cells beside a tile."""
        return tuple(site.cell for site in self._land.survey.border)

    @property
    def regions(self) -> tuple[Region, ...]:
        """The plague's regions, active and latent."""
        tokens = {(each.x, each.y): each.number for each in self.outbreaks if each.active}
        return tuple(
            Region(tiles, max((tokens[each] for each in tiles if each in tokens), default=None))
            for tiles in sorted(self._land.cells(region) for region in self._plague.regions)
        )

    @property
    def latent_fleas(self) -> tuple[Cell, ...]:
        """Those of `fleas` that are cut off from every active outbreak."""
        return self._land.cells(self._plague.latent)

    def feature_at(self, x: int, y: int, segment: str) -> Feature | None:
        """The feature that a segment belongs to; None if the board has no such segment."""
        laid = self._land.at.get((x, y))
        if laid is None or segment not in laid.face.ids:
            return None
        feature = self._land.survey.features[self._land.number(x, y, segment)]
        return _feature(self, feature, Index.figures_on(self, feature))


def strengths(state: State, figures: Iterable[Figure]) -> tuple[int, ...]:
    """What these figures add up to for each seat."""
    totals = [0] * len(state.scores)
    for figure in figures:
        totals[figure.seat] += figure.strength
    return tuple(totals)


def leaders(amounts: Sequence[int]) -> tuple[int, ...]:
    """The seats that have the most, and at least one."""
    most = max(amounts)
    return tuple(seat for seat, amount in enumerate(amounts) if amount == most) if most else ()


def _feature(state: State, feature: Joined, figures: Iterable[Figure]) -> Feature:
    land, kind = state._land, feature.kind
    totals = strengths(state, figures)
    return Feature(
        kind=kind,
        segments=tuple(map(Segment._make, land.names(sorted(feature.segments)))),
        tiles=land.cells(feature.tiles),
        complete=feature.complete,
        strengths=totals,
        holders=leaders(totals),
        pennants=feature.pennants,
        inn=feature.landmark and kind == "road",
        cathedral=feature.landmark and kind == "city",
        goods=Index.goods_in(state, feature) if kind == "city" else (),
    )
