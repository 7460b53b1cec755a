"""Owners' packs: house content can be replaced, and a pack that would not play is refused."""

import copy
import functools
import re
import tomllib
from importlib import resources

import pytest

import plaguecore as pc
from plaguecore.bots import play_out
from plaguecore.games.orleans import Orleans
from plaguecore.testing import check_laws
from tests.games.orleans.positions import coins, facing, me, plagued, play

STANDARD = tomllib.loads(
    resources.files("plaguecore.games.orleans").joinpath("components.toml").read_text("utf-8")
)


def changed(path, value):
    """The standard pack's table, with the value at a dotted path exchanged."""
    pack = copy.deepcopy({path.split(".")[0]: STANDARD[path.split(".")[0]]})
    *way, last = (int(key[1:]) if key[0] == "#" else key for key in path.split("."))
    functools.reduce(lambda table, key: table[key], way, pack)[last] = value
    return pack


def place_tile(name, slots, **effect):
    return {"id": name, "name": name.title(), "category": 1, "slots": slots, "effect": effect}


def plague_card(name, when, **effect):
    return {"id": name, "name": name.title(), "when": when, "effect": effect, "text": "Ours."}


def test_house_content_can_be_replaced_without_code():
    pyre = {"id": "pyre", "name": "Pyre", "citizen": True, "spaces": {"farmer": 2}}
    alms = {"points": 11, "condition": {"kind": "donate", "coins": 1, "goods": {"wool": 1}}}
    own = {
        "place_tiles": [
            place_tile("crypt", [], kind="hold_corpse"),
            place_tile("mint", ["any"], kind="gain", coins=9),
        ],
        "deeds": [pyre | {"rewards": [{"bury": 2}]}],
        "indulgence_cards": [
            alms | {"id": f"{back}{n}", "back": back} for back in "AB" for n in range(5)
        ],
        "plague_cards": [
            plague_card("gift", "setup", kind="start_coins", amount=9),
            plague_card("toll", "game", kind="action_fee", place="mint", coins=2),
            plague_card("rot", "game", kind="corpse_on_step", track="farmer"),
        ],
    }
    pack = {"plague": {table: {"items": items} for table, items in own.items()}}
    game = pc.new(Orleans, 2, seed=1, pack=pack)
    assert (coins(game), game.state.deeds, game.state.display) == ([9, 9], {"pyre": ()}, ())
    check_laws(play_out(game, "greedy"), probes=2)
    game = plagued(
        pack=pack,
        plague_cards=("toll",),
        on={"mint": "knight", "town_hall": "farmer -"},
        waiting=(0,),
    )
    assert me(play(game, "act mint", "act town_hall")).coins == 5 - 2 + 9


def test_components_are_values():
    goods = pc.new(Orleans, 2, seed=1).pack.components.goods.items
    grain = copy.deepcopy(goods[0])
    assert (grain in {*goods}, grain == goods[1]) == (True, False)
    assert repr(grain) == "Good(id='grain', count=24, points=1, food=True)"


def test_the_corpses_of_an_hour_glass_tile_can_be_replaced():
    pack = changed("plague.hour_glass.items.#3.corpses", 4)
    assert me(facing("a_income", pack=pack)).corpses == 4


@pytest.mark.parametrize(
    ("path", "value", "named"),
    [
        ("game.rounds", 10**9, "game.rounds"),
        ("game.rounds", 19, "hour_glass"),
        ("game.start_town", "paris", "game.start_town"),
        ("game.own_followers", ["monk"], "game.own_followers"),
        ("game.citizens", 3, "game.citizens"),
        ("supply.2.goods_removed", 60, "supply.2.goods_removed"),
        ("supply.3.followers", {"monk": 1}, "supply.3.followers"),
        ("goods.items.#0.id", "corpse", "goods"),
        ("goods.items.#0.id", "doctor", "doctor names a piece"),
        ("towns.items.#0.lat", 1e30, "lat"),
        ("towns.items.#0.id", "Argenton", "towns"),
        ("towns.items.#0.name", "\x1b[2J", "name"),
        ("routes.items.#0.b", "argenton", "routes"),
        ("tracks.farmer.length", 9, "tracks.farmer.goods"),
        ("tracks.knight.draw_at_position", [4], "draw_at_position"),
        ("development.status_from", [4, 0], "status_from"),
        ("board_places.items.#0.slots", [], "farm_house"),
        ("board_places.items.#9.slots", ["any"], "town_hall"),
        (
            "place_tiles.items.#0.effect",
            {"kind": "draw_and_place", "draw": 1, "place": 1},
            "hayrick",
        ),
        ("place_tiles.items.#0.effect.good", "gold", "hayrick.effect.good"),
        ("place_tiles.items.#0.effect.kind", "teleport", "place_tiles"),
        ("hour_glass.items.#4.effect.every", 0, "taxes.effect.every"),
        ("deeds.items.#0.rewards", [{"coins": 1, "bury": 1}], "city_wall"),
        ("plague.deeds.items.#0.requires", "alchemy_2", "alchemy_1.requires"),
        ("plague.round_piles", ["A"] * 18, "pile A"),
        ("plague.indulgence_cards.items", [], "indulgence_cards"),
        ("plague.indulgence_cards.items.#0.condition.town", "blois", "a1.condition"),
        ("plague.plague_cards.items.#1.when", "game", "poverty.when"),
        ("plague.plague_cards.items.#12.effect.amount", 1, "closed_stalls"),
    ],
)
def test_a_pack_that_would_not_play_is_refused_by_its_key(path, value, named):
    with pytest.raises(pc.PackError, match=named):
        pc.new(Orleans, 2, pack=changed(path, value))


def test_or_12_a_corpse_does_not_take_the_space_of_a_follower_on_the_tower():
    # Every round brings a corpse. Seat 0 gets the Tower, and keeps two followers on it.
    own = changed("plague.excluded_place_tiles", []) | {
        "place_tiles": copy.deepcopy(STANDARD["place_tiles"])
    }
    own["plague"]["place_tiles_per_category"] = dict.fromkeys("2345", 30)
    for tile in own["plague"]["hour_glass"]["items"]:
        tile.update(corpses=0, effect={"kind": "outbreak"})
    for tile in own["place_tiles"]["items"]:
        tile["category"] = 1
    game = pc.new(Orleans, 2, seed=1, pack=own)
    getting = [r"place (?!doctor)\w+ village \d", "act village", "recruit trader", ".*_tower"]
    manning = [r"place (?!doctor)\w+ gunpowder_tower \d"]
    idling = [r"draw \d+", "keep", "done", "pass", "decline"]
    while game.to_act:
        seat = game.to_act[0]
        texts = [str(command) for command in reversed(game.legal(seat))]
        wishes = [] if seat else manning if me(game).place_tiles else getting
        liked = (text for wish in wishes + idling for text in texts if re.fullmatch(wish, text))
        game = game.play(seat, next(liked))
        assert len(me(game).market) <= me(game).market_spaces
    assert me(game).place_tiles == ("gunpowder_tower",)
    # Five spaces are kept, for the four own followers and the trader.
    assert me(game).market.count("corpse") == me(game).market_spaces - 5
