"""The built-in pack, and owners' packs."""

import copy
import tomllib
from collections import Counter
from importlib import resources

import pytest

import plaguecore as pc
from plaguecore.bots import play_out
from plaguecore.games.carcassonne import Carcassonne
from plaguecore.testing import check_laws
from tests.games.carcassonne.positions import EVERYTHING

STANDARD = tomllib.loads(
    resources.files("plaguecore.games.carcassonne").joinpath("components.toml").read_text("utf-8")
)


def changed(path, value):
    """A pack with one value changed. A tile is named by its id."""
    top, *keys, last = path.split(".")
    pack = {top: copy.deepcopy(STANDARD[top])}
    table = pack[top]
    for key in keys:
        table = table[key] if isinstance(table, dict) else next(t for t in table if t["id"] == key)
    table[last] = value
    return pack


def test_the_boxes_hold_what_they_should():
    tiles = pc.new(Carcassonne, 2).pack.components.tile
    sets = Counter(tile.set for tile in tiles for _ in range(tile.count))
    assert sets == {"base": 72, "plague": 6, "traders_builders": 24, "inns_cathedrals": 18}
    goods = Counter(city.goods for tile in tiles for city in tile.cities if city.goods)
    assert goods == {"wine": 9, "grain": 6, "cloth": 5}


@pytest.mark.parametrize(
    ("path", "value", "words"),
    [
        ("tile.A.id", "B", "B is used twice"),
        ("tile.A.count", 10**9, "tile.A.count"),
        ("tile.A.count", 3, "sets.base.tiles: it says 72, but the set has 73"),
        ("tile.A.edges", "FFR", "tile.A.edges"),
        ("tile.A.edges", "FFRX", "tile.A.edges"),
        ("tile.A.edges", "CFRF", "tile.A.cities: on CFRF they must reach N"),
        ("tile.A.roads", [], "tile.A.roads"),
        ("tile.A.plague_source", True, "tile.A.plague_source"),
        ("tile.A.r1.id", "m", "m is used twice"),
        ("tile.A.r1.id", "R1", "lower case"),
        ("tile.A.r1.sides", [], "r1 reaches no side"),
        ("tile.A.fields", [], "tile.A.fields"),
        ("tile.A.f1.touches", ["c1"], "tile.A.f1.touches"),
        ("sets.base.start_tile", "PL1", "sets.base.start_tile"),
        ("sets.base.followers_per_player", 0, "followers_per_player"),
        ("sets.plague.fleas", 0, "sets.plague.fleas"),
        ("sets.plague.safe_draws", 72, "safe_draws"),
        ("sets.plague.outbreak_tokens", 5, "outbreak_tokens"),
        ("sets.traders_builders.goods.wine", 8, "goods.wine"),
        ("players.max_base", 1, "players.max_base"),
        ("scoring.city.complete", -1, "scoring.city.complete"),
        ("scoring.big_follower_strength", 0, "big_follower_strength"),
    ],
)
def test_a_bad_pack_is_refused_by_its_key(path, value, words):
    path = path.replace(".r1.", ".roads.r1.").replace(".f1.", ".fields.f1.")
    with pytest.raises(pc.PackError, match=words):
        pc.new(Carcassonne, 2, pack=changed(path, value))


def test_a_pack_can_limit_the_players():
    with pytest.raises(pc.SetupError, match="for 3 to 5 players, not 2"):
        pc.new(Carcassonne, 2, pack=changed("players.min", 3))


def test_an_owners_point_values_count():
    game = pc.new(Carcassonne, 2, pack=changed("scoring.city.complete", 5), draws=["E"])
    game = game.play(0, "place_tile 0 -1 2", draws=[]).play(0, "deploy follower c1", draws=["U"])
    assert game.status.scores == (10, 0)


def test_an_owners_odd_tiles_and_tokens_play_and_draw():
    pack = changed(
        "tile.X.roads",
        [{"id": "star", "sides": ["N", "E", "S"], "inn": True}, {"id": "r4", "sides": ["W"]}],
    )
    pack["tile"][2]["cloister"] = True
    pack["sets"] = {"plague": {"tiles": 6, "fleas": 1, "outbreak_tokens": 6, "safe_draws": 0}}
    game = play_out(pc.new(Carcassonne, 2, seed=1, options=EVERYTHING, pack=pack), "greedy")
    check_laws(game, probes=2)
    assert len(game.state.fleas) == 1
    assert 'id="carcassonne-tX"' in pc.svg(game)
