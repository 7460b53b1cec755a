"""Owners' packs, good and bad."""

import copy
import re
import tomllib
from importlib import resources

import pytest

import plaguecore as pc
from plaguecore.bots import play_out
from plaguecore.games import black_death as bd
from plaguecore.games.black_death import BlackDeath
from plaguecore.testing import check_laws
from tests.games.black_death.positions import (
    disease,
    infecting,
    rolled,
    window,
)

BUILT_IN = tomllib.loads(resources.files(bd).joinpath("components.toml").read_text("utf-8"))
ISLANDS = """
[drt]
rows = [
  ["0", "0", "0", "0", "0", "0"], ["Cure", "0", "0", "0", "0", "1/2"],
  ["1/2", "1/2", "1/2", "1/2", "1/2", "1/2"], ["1/1", "1/1", "1/1", "1/1", "1/1", "1 / 1 !"],
  ["1/2", "1/2", "1/2", "1/2", "1/2", "1/2"], ["0", "0", "0", "0", "0", "0"],
  ["0", "0", "0", "0", "0", "0"],
]

[map]
regions = [
  { id = "yerushalayim", name = "<East>", lat = 0, lon = 0, squares = [{}, {}, { mod = 1 }] },
  { id = "moskva", name = "North", lat = 0, lon = 0, squares = [{}, { era = 1665 }] },
  { id = "far", name = "Far", lat = -40, lon = 170, squares = [{}] },
]
lines = [{ a = "yerushalayim", b = "moskva", mod = -1 }]
off_map = [{ region = "yerushalayim", start = true, enter = true }]
"""


def changed(path, value):
    """The pack in which one built-in table has one value changed, or with None left out."""
    keys = [int(key) if key.isdigit() and "goals" not in path else key for key in path.split(".")]
    pack = table = {keys[0]: copy.deepcopy(BUILT_IN[keys[0]])}
    for key in keys[:-1]:
        table = table[key]
    if value is None:
        del table[keys[-1]]
    else:
        table[keys[-1]] = value
    return pack


def test_an_owners_map_and_table_are_played_with(tmp_path):
    path = tmp_path / "mine.toml"
    path.write_text(ISLANDS)
    game = rolled(disease("moskva.1 yerushalayim.1"), roll=2, pack=path)
    assert game.state.removals == 2
    game = play_out(pc.new(BlackDeath, 4, seed=1, pack=path, options={"max_turns": 6}), "greedy")
    check_laws(game, probes=2)
    assert "&lt;East&gt;" in pc.svg(game)
    owners = {block.name for block in game.pack.blocks if block.provenance == "owner"}
    assert owners == {"drt", "map"}


def test_house_content_is_labelled():
    house = {block.name for block in window().pack.blocks if block.provenance == "house"}
    assert {"map", "drt", "markers", "cards.war", "cards.mongols"} <= house


def test_an_owners_card_can_take_all_attempts_away():
    pack = changed("cards.flagellants.attempts", -4)
    assert infecting(disease(), effects=["flagellants"], pack=pack).state.phase == "move"


def test_a_pack_can_narrow_the_number_of_players():
    with pytest.raises(pc.SetupError, match="for 2 to 4 players"):
        pc.new(BlackDeath, 5, pack=changed("game.max_players", 4))


@pytest.mark.parametrize(
    ("path", "value", "named"),
    [
        ("map.lines.0.b", "atlantis", "map.lines[0].b: there is no 'atlantis'"),
        ("map.lines.0.b", "al_qahirah", "map.lines[0]"),
        ("map.lines.1.b", "yerushalayim", "map.lines[1]"),
        ("map.lines.0.mod", 10**9, "map.lines[0].mod"),
        ("map.lines.0.era", 1348, "map.lines[0].era"),
        ("map.regions.0.id", "Cairo", "lower case"),
        ("map.regions.0.id", "paris", "used twice"),
        ("map.regions.0.squares", [], "map.regions.al_qahirah"),
        ("map.regions.0.lat", 1e9, "map.regions.al_qahirah"),
        ("map.off_map", [], "map.off_map"),
        ("map.off_map.0.region", "atlantis", "map.off_map[0].region"),
        ("drt.rows.6", None, "drt.rows"),
        ("drt.rows.2.1", "3/2", "drt.rows[2][1]"),
        ("drt.rows.2.1", "0/0", "drt.rows[2][1]"),
        ("drt.rows.2.1", "half", "drt.rows[2][1]"),
        ("game.cure_fraction", "cure", "game.cure_fraction"),
        ("game.units_per_player", 0, "game.units_per_player"),
        ("game.start_units", 19, "game.start_units"),
        ("game.off_map_cost", 0, "game.off_map_cost"),
        ("limits.max_turns", 50, "the option max_turns"),
        ("limits.default_names", ["Pox"] * 6, "limits.default_names"),
        ("goals.long.by_players.6", None, "goals.long.by_players"),
        ("goals.long", False, "goals"),
        ("variants.fast", None, "variants"),
        ("variants.fast.rating_total", 11, "variants.fast.rating_total"),
        ("variants.fast.remove_cards", ["pogrom"], "variants.fast.remove_cards"),
        ("markers.list.5", None, "markers.list"),
        ("cards.war.count", 10**9, "cards.war.count"),
        ("cards.war.arg", "none", "cards.war.arg"),
        ("cards.fire.lasts", "owner", "cards.fire"),
        ("cards.mutation_or.shifts", [], "cards.mutation_or.shifts"),
        ("cards.crusade.duty.region", "atlantis", "cards.crusade.duty.region"),
    ],
)
def test_a_pack_that_cannot_be_played_is_refused_by_its_key(path, value, named):
    with pytest.raises(pc.PackError, match=re.escape(named)):
        pc.new(BlackDeath, pack=changed(path, value))
