"""Scoring: what a tile completes, and all that is left at the end. Fleas change no value."""

from collections.abc import Sequence
from typing import Literal

from plaguecore.engine import Draft, interned
from plaguecore.games.carcassonne.components import GOODS, Rate, Scoring
from plaguecore.games.carcassonne.events import (
    Event,
    FeatureScored,
    FinalScoringBegan,
    GameEnded,
    GoodsScored,
    GoodsTaken,
    ScoringFinished,
)
from plaguecore.games.carcassonne.land import Land
from plaguecore.games.carcassonne.records import Award, Segment, Term
from plaguecore.games.carcassonne.rules.figures import send_home
from plaguecore.games.carcassonne.state import (
    Post,
    State,
    cells,
    goods_in,
    leaders,
    posts_on,
    strengths,
)
from plaguecore.games.carcassonne.survey import Joined
from plaguecore.games.carcassonne.tables import FeatureKind, Tables

_SCORING_FINISHED = ScoringFinished()
_term = interned(Term)


def rate(scoring: Scoring, kind: FeatureKind, landmark: bool) -> Rate:
    """The points for each tile and pennant of a road or a city (CA-1)."""
    if kind == "road":
        return scoring.road_with_inn if landmark else scoring.road
    return scoring.city_with_cathedral if landmark else scoring.city


def award(scoring: Scoring, land: Land, feature: Joined, seat: int, pig: bool = False) -> Award:
    """What a feature is worth, as it stands, to one of its strongest seats."""
    modifier: Literal["inn", "cathedral", "pig"] | None = None
    tiles = feature.tiles.bit_count()
    if feature.kind == "farm":
        cities = sum(city.complete for city in land.cities_beside(feature))
        each = scoring.farm_per_city_with_pig if pig else scoring.farm_per_city
        terms, modifier = [_term("city", cities, each)], "pig" if pig else None
    elif feature.kind == "cloister":
        terms = [_term("tile", tiles, scoring.cloister_per_tile)]
    else:
        rates = rate(scoring, feature.kind, feature.landmark)
        each = rates.complete if feature.complete else rates.incomplete
        terms = [_term("tile", tiles, each)]
        if feature.pennants:
            terms.append(_term("pennant", feature.pennants, each))
        if feature.landmark:
            modifier = "inn" if feature.kind == "road" else "cathedral"
    return Award(seat, sum([term.count * term.each for term in terms]), tuple(terms), modifier)


def _scored(tables: Tables, state: State, feature: Joined, posts: Sequence[Post]) -> FeatureScored:
    land, totals = state._land, strengths(state, posts)
    pigs = [post.seat for post in posts if post.kind == "pig"]
    return FeatureScored(
        feature.kind,
        feature.complete,
        Segment(*land.name(min(feature.segments))),
        cells(land, feature.tiles),
        totals,
        tuple([award(tables.scoring, land, feature, s, s in pigs) for s in leaders(totals)]),
    )


def score_completed(tables: Tables, draft: Draft[State, Event]) -> None:
    """Scores each feature that the tile completed. Goods go to the tile's player, held or not."""
    land = draft.state._land
    for feature in land.survey.completed:
        state = draft.state
        posts = posts_on(state, feature)
        draft.emit(_scored(tables, state, feature, posts))
        if tables.with_goods and (goods := goods_in(land, feature)):
            draft.emit(GoodsTaken(state.active, goods))
        send_home(draft, posts, "scored")
    draft.emit(_SCORING_FINISHED)


def occupied(state: State) -> list[tuple[Joined, list[Post]]]:
    """Each feature that has figures, with them."""
    features = state._land.features
    found: dict[Joined, list[Post]] = {}
    for post in state._posts:
        found.setdefault(features[post.segment], []).append(post)
    return list(found.items())


def score_final(tables: Tables, draft: Draft[State, Event]) -> None:
    """Incomplete roads, cities and cloisters, then farms, then goods."""
    draft.emit(FinalScoringBegan())
    state = draft.state
    for feature, posts in sorted(occupied(state), key=lambda each: each[0].kind == "farm"):
        draft.emit(_scored(tables, state, feature, posts))
    for goods in GOODS:
        tokens = [own.get(goods, 0) for own in state.goods]
        if seats := leaders(tokens):
            draft.emit(GoodsScored(goods, seats, max(tokens), tables.scoring.goods_majority))
    draft.emit(GameEnded(draft.state.scores))
