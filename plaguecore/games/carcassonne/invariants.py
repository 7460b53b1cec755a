"""What must hold after every step."""

from collections.abc import Iterator

from plaguecore.games.carcassonne.state import State
from plaguecore.games.carcassonne.tables import OPPOSITE, STEPS, Tables


def broken(tables: Tables, state: State) -> Iterator[str]:
    """A sentence for each invariant that the state breaks."""
    # Between laying a tile and scoring, complete features still hold their figures and goods.
    scored = (state.interrupted or state.phase) not in ("figure", "before_scoring")
    yield from _tiles(tables, state)
    yield from _figures(tables, state, scored)
    if tables.with_goods and scored:
        yield from _goods(tables, state)
    yield from _plague(tables, state)
    if min(state.scores) < 0:
        yield "a score is below zero"


def _tiles(tables: Tables, state: State) -> Iterator[str]:
    out = [placed.tile for placed in state.tiles]
    out += (*state.discards, state.drawn) if state.drawn else state.discards
    if sorted([*out, *state.bag]) != tables.sorted_bag:
        yield "a tile was lost or gained"
    if state.safe_draws and not tables.sources.isdisjoint(out):
        yield "a source came up in the safe draws"
    # Tiles never move, so the sides of each need checking only while it is the newest.
    for newest in state._land.laid[-1:]:
        for side, (dx, dy) in enumerate(STEPS):
            other = state._land.at.get((newest.x + dx, newest.y + dy))
            if other and other.face.edges[OPPOSITE[side]] != newest.face.edges[side]:
                yield "the newest tile does not match its neighbour"


def _figures(tables: Tables, state: State, scored: bool) -> Iterator[str]:
    features, blocked = state._land.features, state._plague.blocked
    owned = [dict(supply.items()) for supply in state.supplies]
    followers, helpers = set(), []
    for post in state._posts:
        segment, seat, kind = post.segment, post.seat, post.kind
        owned[seat][kind] = owned[seat].get(kind, 0) + 1
        feature = features[segment]
        if blocked >> segment & 1:
            yield "a figure shares a tile with a flea or an active outbreak"
        if scored and not feature.openings and feature.kind != "farm":
            yield "a figure stayed on a feature that was scored"
        if feature.kind == "cloister" and sum(p.segment == segment for p in state._posts) > 1:
            yield "a cloister has several figures"
        if post.strength:
            followers.add((seat, feature.segments[0]))
        else:
            helpers.append((seat, feature.segments[0]))
            if feature.kind not in (("farm",) if kind == "pig" else ("road", "city")):
                yield f"a {kind} stands on a {feature.kind}"
    if not followers.issuperset(helpers):
        yield "a builder or a pig is without a follower of its owner"
    if owned.count(dict(tables.supply.items())) != len(owned):
        yield "a figure was lost or gained"


def _goods(tables: Tables, state: State) -> Iterator[str]:
    features = state._land.features
    symbols = [
        piece.goods
        for tile in state._land.laid
        if tile.face.tile in tables.with_goods
        for segment, piece in enumerate(tile.face.pieces, tile.first)
        if piece.goods and features[segment].complete
    ]
    tokens = [goods for own in state.goods for goods, number in own.items() for _ in range(number)]
    if sorted(tokens) != sorted(symbols):
        yield "the goods tokens are not those of the complete cities"


def _plague(tables: Tables, state: State) -> Iterator[str]:
    plague, outbreaks = state._plague, state.outbreaks
    in_play = plague.fleas.bit_count() + (state.lifted is not None)
    if state.flea_supply < 0 or state.flea_supply + in_play != tables.fleas:
        yield "a flea was lost or gained"
    sources = [(each.x, each.y) for each in state.tiles if each.tile in tables.sources]
    if [(o.number, (o.x, o.y)) for o in outbreaks] != list(enumerate(sources, 1)):
        yield "the outbreaks are not on the source tiles, numbered in order"
    if outbreaks and not outbreaks[-1].active:
        yield "the newest outbreak is not active"
    if any((region & plague.outbreaks).bit_count() > 1 for region in plague.regions):
        yield "a region has two active outbreaks"
    starting = state.phase == "place" and state.part == 1
    if starting and not (state.flea_supply or plague.latent) and plague.outbreaks.bit_count() > 1:
        yield "a turn began with several outbreaks and no flea to spread with"
    if state.part == 2 and not state.double_turn:
        yield "a turn has a second part that was not earned"
