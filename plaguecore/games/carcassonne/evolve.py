"""The state after each event, and the indexes that are kept beside it."""

from __future__ import annotations

from bisect import bisect_left
from typing import TYPE_CHECKING

from plaguecore.games.carcassonne import events as e
from plaguecore.games.carcassonne.components import FIGURE_KINDS
from plaguecore.games.carcassonne.index.infestation import HEALTHY
from plaguecore.games.carcassonne.index.land import BARE, Land, lay
from plaguecore.games.carcassonne.state import State
from plaguecore.games.carcassonne.state.records import Figure, Outbreak, PlacedTile
from plaguecore.kit import FrozenMap, Handlers, amend, including, put, without

if TYPE_CHECKING:
    from plaguecore.games.carcassonne.rules import Carcassonne

EVOLVE = Handlers(e.Event)
"""For each event, a function of `(rules, state, event)` that gives the next state."""

Standing = tuple[tuple[Figure, ...], tuple[int, ...]]


def initial(rules: Carcassonne) -> State:
    return State(
        scores=(0,) * rules.players,
        supplies=(rules.index.supply,) * rules.players,
        goods=(FrozenMap(),) * rules.players,
        bag=rules.index.bag,
        safe_draws=rules.components.sets.plague.safe_draws * rules.options.plague,
        flea_supply=rules.index.fleas,
    )


def reindex(rules: Carcassonne, state: State) -> State:
    """The state with its indexes built afresh, tile by tile."""
    land, plague = BARE, HEALTHY
    for placed in state.tiles:
        land = lay(land, rules.index.faces[placed.tile][placed.rotation], placed.x, placed.y)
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
    return amend(state, figures=standing[0], _posts=standing[1], _land=land, _plague=plague)


def _with(standing: Standing, land: Land, figure: Figure) -> Standing:
    """Figures are in the order of their segments, then of their seats, then of their kinds."""
    figures, posts = standing
    post = land.number(figure.x, figure.y, figure.segment)
    at = bisect_left(posts, post)
    while at < len(posts) and posts[at] == post and _rank(figures[at]) < _rank(figure):
        at += 1
    return (*figures[:at], figure, *figures[at:]), (*posts[:at], post, *posts[at:])


def _rank(figure: Figure) -> tuple[int, int]:
    return figure.seat, FIGURE_KINDS.index(figure.kind)


def _without(state: State, figure: Figure) -> Standing:
    figures, posts = state.figures, state._posts
    first = bisect_left(posts, state._land.number(figure.x, figure.y, figure.segment))
    try:
        at = figures.index(figure, first)
    except ValueError:
        raise ValueError("there is no such figure") from None
    return figures[:at] + figures[at + 1 :], posts[:at] + posts[at + 1 :]


def _named(
    rules: Carcassonne, event: e.FigureDeployed | e.FigureReturned | e.FugitivePicked | e.FigureFled
) -> Figure:
    strength = rules.index.strength[event.kind]
    return Figure(event.seat, event.kind, event.x, event.y, event.segment, strength)


# Turns and tiles


@EVOLVE.on(e.StartTilePlaced)
def _start_tile_placed(rules: Carcassonne, state: State, event: e.StartTilePlaced) -> State:
    return amend(
        state,
        bag=without(state.bag, event.tile),
        tiles=(PlacedTile(event.tile, 0, 0, 0),),
        _land=lay(state._land, rules.index.faces[event.tile][0], 0, 0),
    )


@EVOLVE.on(e.TurnBegan)
def _turn_began(rules: Carcassonne, state: State, event: e.TurnBegan) -> State:
    if not 0 <= event.seat < len(state.scores):
        raise ValueError("there is no such seat")
    return amend(
        state,
        turn=event.turn,
        active=event.seat,
        part=1,
        phase="draw",
        double_turn=False,
        spread_done=False,
        flight_done=False,
    )


@EVOLVE.on(e.DoubleTurnEarned)
def _double_turn_earned(rules: Carcassonne, state: State, event: e.DoubleTurnEarned) -> State:
    return amend(state, double_turn=True)


@EVOLVE.on(e.SecondPartBegan)
def _second_part_began(rules: Carcassonne, state: State, event: e.SecondPartBegan) -> State:
    return amend(state, part=2, phase="draw")


@EVOLVE.on(e.TileDrawn)
def _tile_drawn(rules: Carcassonne, state: State, event: e.TileDrawn) -> State:
    return amend(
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


@EVOLVE.on(e.TileDiscarded)
def _tile_discarded(rules: Carcassonne, state: State, event: e.TileDiscarded) -> State:
    discards = (*state.discards, _in_hand(state, event.tile))
    return amend(state, phase="draw", drawn=None, discards=discards)


@EVOLVE.on(e.TilePlaced)
def _tile_placed(rules: Carcassonne, state: State, event: e.TilePlaced) -> State:
    tile, x, y, rotation = _in_hand(state, event.tile), event.x, event.y, event.rotation
    land = lay(state._land, rules.index.faces[tile][rotation], x, y)
    return amend(
        state,
        phase="figure",
        drawn=None,
        tiles=(*state.tiles, PlacedTile(tile, x, y, rotation)),
        _land=land,
        _plague=state._plague.with_tile(land),
    )


# Figures


@EVOLVE.on(e.FigureDeployed)
def _figure_deployed(rules: Carcassonne, state: State, event: e.FigureDeployed) -> State:
    supply = state.supplies[event.seat]
    if event.kind not in supply:
        raise ValueError("the supply has no such figure")
    figures, posts = _with((state.figures, state._posts), state._land, _named(rules, event))
    supplies = put(state.supplies, event.seat, supply.add(event.kind, -1))
    return amend(state, phase="before_scoring", supplies=supplies, figures=figures, _posts=posts)


@EVOLVE.on(e.FigureWithheld)
def _figure_withheld(rules: Carcassonne, state: State, event: e.FigureWithheld) -> State:
    return amend(state, phase="before_scoring")


@EVOLVE.on(e.FigureReturned)
def _figure_returned(rules: Carcassonne, state: State, event: e.FigureReturned) -> State:
    figures, posts = _without(state, _named(rules, event))
    supplies = put(state.supplies, event.seat, state.supplies[event.seat].add(event.kind, 1))
    return amend(state, supplies=supplies, figures=figures, _posts=posts)


@EVOLVE.on(e.FugitivePicked)
def _fugitive_picked(rules: Carcassonne, state: State, event: e.FugitivePicked) -> State:
    return amend(state, phase="flight", interrupted=state.phase, fugitive=_named(rules, event))


@EVOLVE.on(e.FigureFled)
def _figure_fled(rules: Carcassonne, state: State, event: e.FigureFled) -> State:
    if state.fugitive is None or state.interrupted is None:
        raise ValueError("no figure was picked to flee")
    figures, posts = _with(_without(state, state.fugitive), state._land, _named(rules, event))
    return amend(
        state,
        phase=state.interrupted,
        interrupted=None,
        fugitive=None,
        flight_done=True,
        figures=figures,
        _posts=posts,
    )


# Scoring


@EVOLVE.on(e.FeatureScored)
def _feature_scored(rules: Carcassonne, state: State, event: e.FeatureScored) -> State:
    scores = list(state.scores)
    for award in event.awards:
        scores[award.seat] += award.points
    return amend(state, scores=tuple(scores))


@EVOLVE.on(e.GoodsTaken)
def _goods_taken(rules: Carcassonne, state: State, event: e.GoodsTaken) -> State:
    tokens = state.goods[event.seat]
    for goods in event.goods:
        tokens = tokens.add(goods, 1)
    return amend(state, goods=put(state.goods, event.seat, tokens))


@EVOLVE.on(e.GoodsScored)
def _goods_scored(rules: Carcassonne, state: State, event: e.GoodsScored) -> State:
    scores = list(state.scores)
    for seat in event.seats:
        scores[seat] += event.points
    return amend(state, scores=tuple(scores))


@EVOLVE.on(e.ScoringFinished)
def _scoring_finished(rules: Carcassonne, state: State, event: e.ScoringFinished) -> State:
    return amend(state, phase="after_scoring")


@EVOLVE.on(e.GameEnded)
def _game_ended(rules: Carcassonne, state: State, event: e.GameEnded) -> State:
    return amend(state, phase="over")


# The plague


@EVOLVE.on(e.OutbreakBegan)
def _outbreak_began(rules: Carcassonne, state: State, event: e.OutbreakBegan) -> State:
    land = state._land
    return amend(
        state,
        outbreaks=(*state.outbreaks, Outbreak(event.number, event.x, event.y, True)),
        _plague=state._plague.with_outbreak(land, land.at[event.x, event.y]),
    )


@EVOLVE.on(e.OutbreakEradicated)
def _outbreak_eradicated(rules: Carcassonne, state: State, event: e.OutbreakEradicated) -> State:
    land, token = state._land, (event.number, event.x, event.y)
    index = state.outbreaks.index(Outbreak(*token, True))
    return amend(
        state,
        outbreaks=put(state.outbreaks, index, Outbreak(*token, False)),
        _plague=state._plague.without(land, land.at[event.x, event.y]),
    )


@EVOLVE.on(e.FleaLifted)
def _flea_lifted(rules: Carcassonne, state: State, event: e.FleaLifted) -> State:
    land = state._land
    lifted = land.at[event.x, event.y]
    return amend(
        state,
        phase="flea",
        interrupted=state.phase,
        lifted=lifted.site.cell,
        fleas=without(state.fleas, lifted.site.cell),
        _plague=state._plague.without(land, lifted),
    )


@EVOLVE.on(e.FleaPlaced)
def _flea_placed(rules: Carcassonne, state: State, event: e.FleaPlaced) -> State:
    land = state._land
    target = land.at[event.x, event.y]
    return amend(
        state,
        phase=state.interrupted or state.phase,
        interrupted=None,
        lifted=None,
        spread_done=True,
        flea_supply=state.flea_supply - (event.origin is None),
        fleas=including(state.fleas, target.site.cell),
        _plague=state._plague.with_flea(land, target),
    )


@EVOLVE.on(e.FleasCutOff, e.FleasRevived, e.FinalScoringBegan)
def _announced(rules: Carcassonne, state: State, event: e.Event) -> State:
    """These only tell of what follows from other events: a flea's side is always derived."""
    return state
