"""Scoring: what a tile completes, and all that is left at the end. Fleas change no value."""

from __future__ import annotations

from typing import TYPE_CHECKING, Literal

from plaguecore.games.carcassonne import commands as c
from plaguecore.games.carcassonne.components import GOODS, FeatureKind, Rate
from plaguecore.games.carcassonne.index import Joined
from plaguecore.games.carcassonne.rules.dispatch import DECIDE, Draft, e
from plaguecore.games.carcassonne.rules.figures import send_home
from plaguecore.games.carcassonne.state import State, leaders, strengths
from plaguecore.games.carcassonne.state.records import Award, Figure, Term

if TYPE_CHECKING:
    from plaguecore.games.carcassonne.rules import Carcassonne


def rate(rules: Carcassonne, kind: FeatureKind, landmark: bool) -> Rate:
    """The points for each tile and pennant of a road or a city (CA-1)."""
    scoring = rules.components.scoring
    if kind == "road":
        return scoring.road_with_inn if landmark else scoring.road
    return scoring.city_with_cathedral if landmark else scoring.city


def award(rules: Carcassonne, state: State, feature: Joined, seat: int, pig: bool = False) -> Award:
    """What a feature is worth, as it stands, to one of its strongest seats. A tile counts once."""
    scoring = rules.components.scoring
    modifier: Literal["inn", "cathedral", "pig"] | None = None
    if feature.kind == "farm":
        cities = sum(city.complete for city in rules.index.cities_beside(state, feature))
        each = scoring.farm_per_city_with_pig if pig else scoring.farm_per_city
        terms, modifier = [Term("city", cities, each)], "pig" if pig else None
    elif feature.kind == "cloister":  # its own tile and those round it
        terms = [Term("tile", feature.size, scoring.cloister_per_tile)]
    else:
        rates = rate(rules, feature.kind, feature.landmark)
        each = rates.complete if feature.complete else rates.incomplete
        terms = [Term("tile", feature.size, each)]
        if feature.pennants:
            terms.append(Term("pennant", feature.pennants, each))
        if feature.landmark:
            modifier = "inn" if feature.kind == "road" else "cathedral"
    return Award(seat, sum([term.count * term.each for term in terms]), tuple(terms), modifier)


def _score(rules: Carcassonne, draft: Draft, feature: Joined, figures: list[Figure]) -> None:
    """Each seat with the greatest strength, if it has any, gets the feature's full value."""
    index, state = rules.index, draft.state
    totals = strengths(state, figures)
    pigs = [figure.seat for figure in figures if figure.kind == "pig"]
    awards = tuple([award(rules, state, feature, seat, seat in pigs) for seat in leaders(totals)])
    segment, tiles = index.whereabouts(state, feature)
    draft.emit(e.FeatureScored(feature.kind, feature.complete, segment, tiles, totals, awards))


def score_completed(rules: Carcassonne, draft: Draft) -> None:
    """Scores each feature that the tile completed. Goods go to the tile's player, held or not.

    A road or a city is complete when it has no open side, and a cloister with 8 tiles round it.
    """
    index = rules.index
    for feature in index.completed(draft.state):
        figures = index.figures_on(draft.state, feature)
        _score(rules, draft, feature, figures)
        if index.with_goods and (goods := index.goods_in(draft.state, feature)):
            draft.emit(e.GoodsTaken(draft.state.active, goods))
        send_home(rules, draft, figures, "scored")
    draft.emit(e.ScoringFinished())


@DECIDE.on(c.Score)
def _score_now(rules: Carcassonne, draft: Draft, seat: int, command: c.Score) -> None:
    score_completed(rules, draft)


def score_final(rules: Carcassonne, draft: Draft) -> None:
    """Incomplete roads, cities and cloisters, then farms, then the most tokens of each goods."""
    draft.emit(e.FinalScoringBegan())
    occupied = rules.index.occupied(draft.state)
    for feature in sorted(occupied, key=lambda feature: feature.kind == "farm"):
        _score(rules, draft, feature, occupied[feature])
    points = rules.components.scoring.goods_majority
    for goods in GOODS:
        tokens = [own.get(goods, 0) for own in draft.state.goods]
        if seats := leaders(tokens):
            draft.emit(e.GoodsScored(goods, seats, max(tokens), points))
    draft.emit(e.GameEnded(draft.state.scores))
