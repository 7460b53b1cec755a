"""What must hold after every step."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

from plaguecore.games.carcassonne.index.faces import OPPOSITE
from plaguecore.games.carcassonne.state import State

if TYPE_CHECKING:
    from plaguecore.games.carcassonne.rules import Carcassonne


def broken(rules: Carcassonne, state: State) -> Iterator[str]:
    """A sentence for each invariant that the state breaks."""
    # Between laying a tile and scoring, complete features still hold their figures and goods.
    scored = (state.interrupted or state.phase) not in ("figure", "before_scoring")
    yield from _tiles(rules, state)
    yield from _figures(rules, state, scored)
    if rules.index.with_goods and scored:
        yield from _goods(rules, state)
    yield from _plague(rules, state)
    if min(state.scores) < 0:
        yield "a score is below zero"


def _tiles(rules: Carcassonne, state: State) -> Iterator[str]:
    out = [placed.tile for placed in state.tiles]
    out += (*state.discards, state.drawn) if state.drawn else state.discards
    if sorted([*out, *state.bag]) != rules.index.sorted_bag:
        yield "a tile was lost or gained"
    if state.safe_draws and not rules.index.sources.isdisjoint(out):
        yield "a source came up in the safe draws"
    # Tiles never move, so the sides of each need checking only while it is the newest.
    land = rules.index.land(state)
    for newest in land.laid[-1:]:
        for side, other in enumerate(land.around(newest.x, newest.y)):
            if other and other.face.edges[OPPOSITE[side]] != newest.face.edges[side]:
                yield "the newest tile does not match its neighbour"


def _figures(rules: Carcassonne, state: State, scored: bool) -> Iterator[str]:
    infested = {*state.fleas, *[(each.x, each.y) for each in state.outbreaks if each.active]}
    owned = [dict(supply.items()) for supply in state.supplies]
    for feature, figures in rules.index.occupied(state).items():
        if scored and feature.complete:
            yield "a figure stayed on a feature that was scored"
        if feature.kind == "cloister" and len(figures) > 1:
            yield "a cloister has several figures"
        for figure in figures:
            seat, kind = figure.seat, figure.kind
            owned[seat][kind] = owned[seat].get(kind, 0) + 1
            if (figure.x, figure.y) in infested:
                yield "a figure shares a tile with a flea or an active outbreak"
            if figure.strength:
                continue
            if feature.kind not in (("farm",) if kind == "pig" else ("road", "city")):
                yield f"a {kind} stands on a {feature.kind}"
            if not any(other.seat == seat and other.strength for other in figures):
                yield "a builder or a pig is without a follower of its owner"
    if owned.count(dict(rules.index.supply.items())) != len(owned):
        yield "a figure was lost or gained"


def _goods(rules: Carcassonne, state: State) -> Iterator[str]:
    features = set(rules.index.land(state).survey.features)
    cities = [each for each in features if each.kind == "city" and each.complete]
    symbols = [goods for city in cities for goods in rules.index.goods_in(state, city)]
    tokens = [goods for own in state.goods for goods, number in own.items() for _ in range(number)]
    if sorted(tokens) != sorted(symbols):
        yield "the goods tokens are not those of the complete cities"


def _plague(rules: Carcassonne, state: State) -> Iterator[str]:
    plague, outbreaks = rules.index.plague(state), state.outbreaks
    in_play = plague.fleas.bit_count() + (state.lifted is not None)
    if state.flea_supply < 0 or state.flea_supply + in_play != rules.index.fleas:
        yield "a flea was lost or gained"
    sources = [(each.x, each.y) for each in state.tiles if each.tile in rules.index.sources]
    if [(o.number, (o.x, o.y)) for o in outbreaks] != list(enumerate(sources, 1)):
        yield "the outbreaks are not on the source tiles, numbered in order"
    if outbreaks and not outbreaks[-1].active:
        yield "the newest outbreak is not active"
    if rules.index.outbreaks_sharing_a_region(state):
        yield "a region has two active outbreaks"
    starting = state.phase == "place" and state.part == 1
    if starting and not (state.flea_supply or plague.latent) and plague.outbreaks.bit_count() > 1:
        yield "a turn began with several outbreaks and no flea to spread with"
    if state.part == 2 and not state.double_turn:
        yield "a turn has a second part that was not earned"
