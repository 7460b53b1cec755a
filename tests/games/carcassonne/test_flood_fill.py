"""What is kept up tile by tile, against a plain search of the public state, after every step."""

import random
from collections import Counter

import pytest

import plaguecore as pc
from plaguecore.games.carcassonne import Carcassonne, FleasCutOff, FleasRevived
from tests.games.carcassonne.positions import EVERYTHING

SIDES = "NESW"
STEP = {"N": (0, -1), "E": (1, 0), "S": (0, 1), "W": (-1, 0)}
FACING = {"N": "S", "E": "W", "S": "N", "W": "E", "1": "2", "2": "1"}


def groups(nodes, linked):
    left = set(nodes)
    while left:
        group = [left.pop()]
        for node in group:
            found = left.intersection(linked(node))
            left -= found
            group += found
        yield frozenset(group)


def adjacent(cell):
    return [(cell[0] + dx, cell[1] + dy) for dx, dy in STEP.values()]


class Board:
    """The segments and their joins, from the tiles' definitions alone."""

    def __init__(self, game):
        designs = {tile.id: tile for tile in game.pack.components.tile}
        self.cells = {(placed.x, placed.y) for placed in game.state.tiles}
        self.kinds, self.shown, self.beyond, ports = {}, {}, {}, {}
        for placed in game.state.tiles:
            x, y, tile = placed.x, placed.y, designs[placed.tile]
            if tile.cloister:
                self.kinds[x, y, "m"], self.beyond[x, y, "m"] = "cloister", []
            for kind, parts in (("city", tile.cities), ("road", tile.roads), ("farm", tile.fields)):
                for part in parts:
                    segment = x, y, part.id
                    self.kinds[segment], self.shown[segment], self.beyond[segment] = kind, part, []
                    for edge in part.halves if kind == "farm" else part.sides:
                        edge = SIDES[(SIDES.index(edge[0]) + placed.rotation) % 4] + edge[1:]
                        dx, dy = STEP[edge[0]]
                        ports[x, y, edge] = segment
                        self.beyond[segment].append(
                            (x + dx, y + dy, "".join(map(FACING.get, edge)))
                        )
        self.joined = {each: list(map(ports.get, ends)) for each, ends in self.beyond.items()}
        self.features = {group: self.facts(group) for group in groups(self.kinds, self.joined.get)}

    def facts(self, group):
        [kind] = {self.kinds[segment] for segment in group}
        tiles = {segment[:2] for segment in group}
        complete = kind != "farm" and all(None not in self.joined[segment] for segment in group)
        if kind == "cloister":
            [(x, y)] = tiles
            tiles = self.cells & {(x + dx, y + dy) for dx in (-1, 0, 1) for dy in (-1, 0, 1)}
            complete = len(tiles) == 9

        def symbols(name):
            return [sign for each in group if (sign := getattr(self.shown.get(each), name, None))]

        landmarks = bool(symbols("inn")), bool(symbols("cathedral"))
        goods = tuple(sorted(symbols("goods")))
        return kind, tuple(sorted(tiles)), complete, len(symbols("pennant")), *landmarks, goods


def check_features(state, board):
    features = state.features
    assert len(features) == len(board.features)
    figures = {}
    for figure in state.figures:
        figures.setdefault((figure.x, figure.y, figure.segment), []).append(figure)
    for f in features:
        facts = f.kind, f.tiles, f.complete, f.pennants, f.inn, f.cathedral, f.goods
        assert facts == board.features[frozenset(f.segments)]
        strength = Counter()
        for figure in (figure for segment in f.segments for figure in figures.get(segment, ())):
            strength[figure.seat] += {"follower": 1, "big": 2}.get(figure.kind, 0)
        assert f.holders == tuple(
            s for s in sorted(strength) if strength[s] == max(strength.values())
        )
    assert set(state.border) == {each for c in board.cells for each in adjacent(c)} - board.cells


def active_cells(fleas, outbreaks):
    regions = groups({*fleas, *outbreaks}, adjacent)
    return {cell for region in regions if not region.isdisjoint(outbreaks) for cell in region}


def check_plague(game, board):
    state = game.state
    fleas, sources = set(state.fleas), {(each.x, each.y) for each in state.outbreaks}
    outbreaks = {(each.x, each.y): each.number for each in state.outbreaks if each.active}
    regions = list(groups({*fleas, *outbreaks}, adjacent))
    assert {frozenset(each.tiles): each.outbreak for each in state.regions} == {
        region: next((outbreaks[cell] for cell in region if cell in outbreaks), None)
        for region in regions
    }
    latent = fleas - active_cells(fleas, outbreaks)
    assert set(state.latent_fleas) == latent

    def targets(lifted):
        near = {each for c in active_cells(fleas - {lifted}, outbreaks) for each in adjacent(c)}
        return near & board.cells - fleas - sources - {lifted}

    def offered(tag):
        return {(each.x, each.y) for each in game.legal(state.active) if each.tag == tag}

    newest = state.tiles[-1]
    if state.phase == "flight":
        figure = state.fugitive
        start, barred = (figure.x, figure.y, figure.segment), fleas | outbreaks.keys()
        clear = [segment for segment in board.kinds if segment[:2] not in barred]
        reach = next(group for group in groups(clear, board.joined.get) if start in group)
        assert {(c.x, c.y, c.segment) for c in game.legal(state.active)} == reach - {start}
    elif state.phase in ("place", "over") or state.spread_done or (newest.x, newest.y) in sources:
        assert not offered("place_flea") | offered("lift_flea")
    elif state.flea_supply or state.lifted:
        assert offered("place_flea") == targets(state.lifted)
    else:
        movable = latent or (fleas if any(fleas <= region for region in regions) else ())
        assert offered("lift_flea") == {flea for flea in movable if targets(flea)}


@pytest.mark.parametrize(
    ("seed", "players", "options"),
    [(0, 2, {}), (1, 5, {}), (2, 6, EVERYTHING), (3, 3, {"traders_builders": True})],
)
def test_features_and_regions_are_those_of_a_flood_fill(seed, players, options):
    game, luck = pc.new(Carcassonne, players, seed=seed, options=options), random.Random(seed)
    board, told_latent = Board(game), set()
    while game.to_act:
        [seat] = game.to_act
        game = game.play(seat, luck.choice(game.legal(seat)))
        if len(game.state.tiles) != len(board.cells):
            board = Board(game)
        check_features(game.state, board)
        check_plague(game, board)
        told_latent.discard(game.state.lifted)
        for event in game.steps[-1].events:
            if isinstance(event, FleasCutOff):
                told_latent |= set(event.tiles)
            elif isinstance(event, FleasRevived):
                told_latent -= set(event.tiles)
        assert told_latent == set(game.state.latent_fleas)
    assert len(game.state.outbreaks) > 1
