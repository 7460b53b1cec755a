"""The state after each event, and the indexes that are kept beside it."""

from bisect import bisect_left
from operator import attrgetter
from typing import TypeVar

from plaguecore.engine import Handlers, interned, put, replace, without
from plaguecore.games.carcassonne import events as ev
from plaguecore.games.carcassonne.infestation import HEALTHY
from plaguecore.games.carcassonne.land import BARE, Land, lay
from plaguecore.games.carcassonne.records import Figure, Outbreak, PlacedTile
from plaguecore.games.carcassonne.state import Post, State
from plaguecore.games.carcassonne.tables import FIGURE_KINDS, FigureKind, Tables

T = TypeVar("T")

EVOLVE = Handlers()

_MOST_SEATS = 6
_RANK = attrgetter("rank")
_figure = interned(Figure)

Standing = tuple[tuple[Figure, ...], tuple[Post, ...]]


def reindex(tables: Tables, state: State) -> State:
    """The state with its indexes built afresh, tile by tile."""
    land, plague = BARE, HEALTHY
    for placed in state.tiles:
        land = lay(land, tables.faces[placed.tile][placed.rotation], placed.x, placed.y)
    for outbreak in state.outbreaks:
        source = land.at[outbreak.x, outbreak.y]
        plague = plague.with_outbreak(land, source)
        if not outbreak.active:
            plague = plague.without(land, source)
    for flea in state.fleas:
        plague = plague.with_flea(land, land.at[flea])
    standing: Standing = ((), ())
    for figure in state.figures:
        standing = _with(standing, land, figure)
    return replace(state, figures=standing[0], _posts=standing[1], _land=land, _plague=plague)


def _inserted(items: tuple[T, ...], index: int, item: T) -> tuple[T, ...]:
    changed = list(items)
    changed.insert(index, item)
    return tuple(changed)


@interned
def _post(segment: int, seat: int, kind: FigureKind, strength: int) -> Post:
    rank = (segment * _MOST_SEATS + seat) * len(FIGURE_KINDS) + FIGURE_KINDS.index(kind)
    return Post(rank, segment, 1 << segment, seat, kind, strength)


def _post_of(land: Land, figure: Figure) -> Post:
    segment = land.number(figure.x, figure.y, figure.segment)
    return _post(segment, figure.seat, figure.kind, figure.strength)


def _with(standing: Standing, land: Land, figure: Figure) -> Standing:
    figures, posts = standing
    post = _post_of(land, figure)
    at = bisect_left(posts, post.rank, key=_RANK)
    return _inserted(figures, at, figure), _inserted(posts, at, post)


def _without(state: State, figure: Figure) -> Standing:
    figures, posts = state.figures, state._posts
    rank = _post_of(state._land, figure).rank
    at = bisect_left(posts, rank, key=_RANK)
    if posts[at].rank != rank:
        raise ValueError("there is no such figure")
    return figures[:at] + figures[at + 1 :], posts[:at] + posts[at + 1 :]


def _named(
    tables: Tables, event: ev.FigureDeployed | ev.FigureReturned | ev.FugitivePicked | ev.FigureFled
) -> Figure:
    strength = tables.strength[event.kind]
    return _figure(event.seat, event.kind, event.x, event.y, event.segment, strength)


# Turns and tiles


@EVOLVE.on(ev.StartTilePlaced)
def _start_tile_placed(tables: Tables, state: State, event: ev.StartTilePlaced) -> State:
    return replace(
        state,
        bag=without(state.bag, event.tile),
        tiles=(PlacedTile(event.tile, 0, 0, 0),),
        _land=lay(state._land, tables.faces[event.tile][0], 0, 0),
    )


@EVOLVE.on(ev.TurnBegan)
def _turn_began(tables: Tables, state: State, event: ev.TurnBegan) -> State:
    if not 0 <= event.seat < len(state.scores):
        raise ValueError("there is no such seat")
    return replace(
        state,
        turn=event.turn,
        active=event.seat,
        part=1,
        phase="draw",
        double_turn=False,
        spread_done=False,
        flight_done=False,
    )


@EVOLVE.on(ev.DoubleTurnEarned)
def _double_turn_earned(tables: Tables, state: State, event: ev.DoubleTurnEarned) -> State:
    return replace(state, double_turn=True)


@EVOLVE.on(ev.SecondPartBegan)
def _second_part_began(tables: Tables, state: State, event: ev.SecondPartBegan) -> State:
    return replace(state, part=2, phase="draw")


@EVOLVE.on(ev.TileDrawn)
def _tile_drawn(tables: Tables, state: State, event: ev.TileDrawn) -> State:
    return replace(
        state,
        phase="place",
        drawn=event.tile,
        bag=without(state.bag, event.tile),
        safe_draws=state.safe_draws and state.safe_draws - 1,
    )


def _in_hand(state: State, tile: str) -> str:
    if tile != state.drawn:
        raise ValueError("that tile was not drawn")
    return tile


@EVOLVE.on(ev.TileDiscarded)
def _tile_discarded(tables: Tables, state: State, event: ev.TileDiscarded) -> State:
    discards = (*state.discards, _in_hand(state, event.tile))
    return replace(state, phase="draw", drawn=None, discards=discards)


@EVOLVE.on(ev.TilePlaced)
def _tile_placed(tables: Tables, state: State, event: ev.TilePlaced) -> State:
    tile, x, y, rotation = _in_hand(state, event.tile), event.x, event.y, event.rotation
    land = lay(state._land, tables.faces[tile][rotation], x, y)
    return replace(
        state,
        phase="figure",
        drawn=None,
        tiles=(*state.tiles, PlacedTile(tile, x, y, rotation)),
        _land=land,
        _plague=state._plague.with_tile(land),
    )


# Figures


@EVOLVE.on(ev.FigureDeployed)
def _figure_deployed(tables: Tables, state: State, event: ev.FigureDeployed) -> State:
    supply = state.supplies[event.seat]
    if event.kind not in supply:
        raise ValueError("the supply has no such figure")
    figures, posts = _with((state.figures, state._posts), state._land, _named(tables, event))
    supplies = put(state.supplies, event.seat, supply.add(event.kind, -1))
    return replace(state, phase="before_scoring", supplies=supplies, figures=figures, _posts=posts)


@EVOLVE.on(ev.FigureWithheld)
def _figure_withheld(tables: Tables, state: State, event: ev.FigureWithheld) -> State:
    return replace(state, phase="before_scoring")


@EVOLVE.on(ev.FigureReturned)
def _figure_returned(tables: Tables, state: State, event: ev.FigureReturned) -> State:
    figures, posts = _without(state, _named(tables, event))
    supplies = put(state.supplies, event.seat, state.supplies[event.seat].add(event.kind, 1))
    return replace(state, supplies=supplies, figures=figures, _posts=posts)


@EVOLVE.on(ev.FugitivePicked)
def _fugitive_picked(tables: Tables, state: State, event: ev.FugitivePicked) -> State:
    return replace(state, phase="flight", interrupted=state.phase, fugitive=_named(tables, event))


@EVOLVE.on(ev.FigureFled)
def _figure_fled(tables: Tables, state: State, event: ev.FigureFled) -> State:
    if state.fugitive is None or state.interrupted is None:
        raise ValueError("no figure was picked to flee")
    figures, posts = _with(_without(state, state.fugitive), state._land, _named(tables, event))
    return replace(
        state,
        phase=state.interrupted,
        interrupted=None,
        fugitive=None,
        flight_done=True,
        figures=figures,
        _posts=posts,
    )


# Scoring


@EVOLVE.on(ev.FeatureScored)
def _feature_scored(tables: Tables, state: State, event: ev.FeatureScored) -> State:
    scores = list(state.scores)
    for award in event.awards:
        scores[award.seat] += award.points
    return replace(state, scores=tuple(scores))


@EVOLVE.on(ev.GoodsTaken)
def _goods_taken(tables: Tables, state: State, event: ev.GoodsTaken) -> State:
    tokens = state.goods[event.seat]
    for goods in event.goods:
        tokens = tokens.add(goods, 1)
    return replace(state, goods=put(state.goods, event.seat, tokens))


@EVOLVE.on(ev.GoodsScored)
def _goods_scored(tables: Tables, state: State, event: ev.GoodsScored) -> State:
    scores = list(state.scores)
    for seat in event.seats:
        scores[seat] += event.points
    return replace(state, scores=tuple(scores))


@EVOLVE.on(ev.ScoringFinished)
def _scoring_finished(tables: Tables, state: State, event: ev.ScoringFinished) -> State:
    return replace(state, phase="after_scoring")


@EVOLVE.on(ev.GameEnded)
def _game_ended(tables: Tables, state: State, event: ev.GameEnded) -> State:
    return replace(state, phase="over")


# The plague


@EVOLVE.on(ev.OutbreakBegan)
def _outbreak_began(tables: Tables, state: State, event: ev.OutbreakBegan) -> State:
    land = state._land
    return replace(
        state,
        outbreaks=(*state.outbreaks, Outbreak(event.number, event.x, event.y, True)),
        _plague=state._plague.with_outbreak(land, land.at[event.x, event.y]),
    )


@EVOLVE.on(ev.OutbreakEradicated)
def _outbreak_eradicated(tables: Tables, state: State, event: ev.OutbreakEradicated) -> State:
    land, token = state._land, (event.number, event.x, event.y)
    index = state.outbreaks.index(Outbreak(*token, True))
    return replace(
        state,
        outbreaks=put(state.outbreaks, index, Outbreak(*token, False)),
        _plague=state._plague.without(land, land.at[event.x, event.y]),
    )


@EVOLVE.on(ev.FleaLifted)
def _flea_lifted(tables: Tables, state: State, event: ev.FleaLifted) -> State:
    land = state._land
    lifted = land.at[event.x, event.y]
    return replace(
        state,
        phase="flea",
        interrupted=state.phase,
        lifted=lifted.site.cell,
        fleas=without(state.fleas, lifted.site.cell),
        _plague=state._plague.without(land, lifted),
    )


@EVOLVE.on(ev.FleaPlaced)
def _flea_placed(tables: Tables, state: State, event: ev.FleaPlaced) -> State:
    land, fleas = state._land, state.fleas
    target = land.at[event.x, event.y]
    return replace(
        state,
        phase=state.interrupted or state.phase,
        interrupted=None,
        lifted=None,
        spread_done=True,
        flea_supply=state.flea_supply - (event.origin is None),
        fleas=_inserted(fleas, bisect_left(fleas, target.site.cell), target.site.cell),
        _plague=state._plague.with_flea(land, target),
    )


@EVOLVE.on(ev.FleasCutOff, ev.FleasRevived, ev.FinalScoringBegan)
def _announced(tables: Tables, state: State, event: ev.Event) -> State:
    """These only tell of what follows from other events: a flea's side is always derived."""
    return state
