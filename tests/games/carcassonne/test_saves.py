"""JCloisterZone's saves: two of our own, and those that the program wrote or refereed."""

import copy
import json
import os
import random
import re
from pathlib import Path

import pytest

import plaguecore as pc
from plaguecore.games.carcassonne import TileDiscarded
from plaguecore.games.carcassonne.index.jcloisterzone.tiles import next_random
from plaguecore.games.carcassonne.rules.scoring import score_final
from tests.cli.running import plague

OWN = Path(__file__).with_name("saves")
SHARED = Path(__file__).resolve().parents[4] / "shared/games/carcassonne/saves"
MUTANTS = int(os.environ.get("PLAGUE_MUTATED_SAVES", "150"))
outside = pytest.mark.skipif(not SHARED.exists(), reason="JCloisterZone's saves are not here")


def own(name="discard"):
    return json.loads((OWN / f"{name}.jcz").read_bytes())


def changed(save, path, value):
    """A copy with another value at a path such as `replay/0/type`. `...` takes the value out."""
    inner = save = copy.deepcopy(save)
    *above, last = (int(key) if key.isdecimal() else key for key in path.split("/"))
    for key in above:
        inner = inner[key]
    if value is ...:
        del inner[last]
    else:
        inner[last] = value
    return save


def imported(save):
    return pc.from_save(json.dumps(save))


def draws(game):
    return [tile for step in game.steps for _, tile in step.draws]


def test_a_discard_is_derived():
    # Half way through the 70 tiles is the all-city tile, which fits nowhere once the city is
    # closed. The low bits of 0.5 are 0, so the next number is nearly 0: the first tile again.
    game = imported(own())
    assert draws(game) == ["E", "C", "E", "K"]
    assert TileDiscarded(1, "C") in game.steps[2].events
    assert [str(step.command) for step in game.steps[1:]] == [
        *("place_tile 0 -1 2", "deploy follower c1", "place_tile 0 1 2", "deploy follower f1")
    ]
    assert (game.players, game.status.scores, game.mode) == (("Ana", "João"), (4, 0), "table")
    assert not any(game.options.values())
    assert game.meta == {"source": "JCloisterZone 5.12"}
    assert pc.validate(pc.dumps(game)).ok


def test_a_double_turn_with_both_expansions_and_gardens():
    game = imported(own("builder"))
    assert [step.seat for step in game.steps[1::2]] == [0, 1, 0, 1, 0, 0, 1]
    assert str(game.steps[4].command) == "deploy big m"
    assert game.status.scores == (12, 0)  # a road of six tiles with an inn


def test_a_number_moves_on_as_in_jcloisterzone():
    assert next_random(0.35174408914218813) == 0.9492290235980896
    assert next_random(0.9492290235980896) == 0.11374268060573556


def test_before_5_9_a_discard_leaves_the_number_as_it_is():
    old = own() | {"appVersion": "5.8.0"}
    assert draws(imported(old | {"replay": old["replay"][:3]})) == ["E", "C", "S"]
    assert draws(imported(old))[:3] == ["E", "C", "E"]  # played on in a later version


@pytest.mark.parametrize(
    ("commands", "steps", "told"), [(0, 1, 0), (1, 2, 0), (2, 2, 1), (3, 3, 0)]
)
def test_a_save_may_stop_anywhere(commands, steps, told):
    game = imported(own() | {"replay": own()["replay"][:commands]})
    assert (len(game.steps), "left_out" in game.meta) == (steps, told)


def test_names_that_are_missing_or_alike_are_told_apart():
    save = own() | {"players": [{"name": "Ana"}, {"name": "ana "}, {}], "replay": []}
    assert imported(save).players == ("Ana", "ana (2)", "Player 3")


@pytest.mark.parametrize(
    ("path", "value", "code", "said"),
    [
        ("appVersion", "5.6.1", "other-version", "JCloisterZone 5.6"),
        ("appVersion", "7.0.0", "other-version", "JCloisterZone 7.0"),
        ("appVersion", ..., "malformed", "appVersion is missing"),
        ("setup/sets/river:1", 1, "other-rules", "tile set 'river:1'"),
        ("setup/sets/basic:1", 2, "other-rules", "one copy of basic"),
        ("setup/sets/basic:1", "1", "malformed", "basic:1 must be a whole number"),
        ("setup/sets/basic:2", 1, "other-rules", "one copy of basic"),
        ("setup/sets/traders-and-builders:1", 1, "other-rules", "traders switched off"),
        ("setup/elements/small-follower", 8, "other-rules", "small-follower is 8, not 7"),
        ("setup/elements/abbot", 1, "other-rules", "element 'abbot'"),
        ("setup/elements/pig", 1, "other-rules", "pig without the tiles"),
        ("setup/rules/tiny-city-scoring", "2", "other-rules", "tiny-city-scoring is '2'"),
        ("setup/start/0/rotation", 90, "other-rules", "does not start"),
        ("players", [{}], "other-rules", "1 player,"),
        ("players", [{}] * 6, "other-rules", "6 players"),
        ("players/0/name", "x" * 201, "malformed", "1 to 200 characters"),
        ("replay", ..., "malformed", "only a setup"),
        ("initialRandom", 1, "malformed", "from 0 to below 1"),
        ("initialRandom", 0.999, "wrong-draws", "command 1 .* drawn is 'BA/RrC'"),
        ("replay/0/payload/rotation", "R0", "illegal-command", "command 1 of the replay"),
        ("replay/0/payload/position", [0], "malformed", "two whole numbers"),
        ("replay/1/payload/meepleId", "1.small.1", "malformed", "no figure of seat 0"),
        ("replay/1/payload/pointer/location", "N", "malformed", "no 'City' at 'N'"),
        ("replay/1/payload/pointer/position", [0, 0], "illegal-command", "tile just placed"),
        ("replay/2", ..., "malformed", "command 3 .* expected COMMIT, found 'PLACE_TILE'"),
        ("replay/3/player", 0, "illegal-command", "turn of seat 1"),
        ("setup/elements/farmers", ..., "illegal-command", "command 5 .* farmers switched off"),
        ("gameAnnotations", {"drawOrder": ["IC/CCC"]}, "wrong-draws", "not in the bag"),
        ("chat", "x" * 2**20, "too-large", "1 MiB"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_a_save_is_refused_with_the_reason(path, value, code, said):
    with pytest.raises(pc.LogError, match=said) as caught:
        imported(changed(own(), path, value))
    assert caught.value.code == code


def test_a_rule_matters_only_with_its_set():
    rule = "setup/rules/inn-and-cathedral-final-scoring", "ignore"
    assert imported(changed(own(), *rule)).status.scores == (4, 0)
    with pytest.raises(pc.LogError, match="final-scoring is 'ignore'"):
        imported(changed(own("builder"), *rule))


@pytest.mark.parametrize(
    ("data", "said"),
    [
        ('<?xml version="1.0"?><game appVersion="3.4.3"/>', "JCloisterZone 2 or 3"),
        ('{"appVersion": "5.12.0",\n"setup": {', "line 2: .* cut off"),
        ('{"appVersion": ' + "[" * 100_000, "nested too deeply"),
        ('{"appVersion": ' + "1" * 100_000 + "}", "huge number"),
        ('My game\n{"appVersion": "5.12.0", "initialRandom": 0}', "line 1: .* no JSON"),
        ('{"name": "plaguecore"}', "no save"),
        (b"\xff\xfe{\0", "not UTF-8"),
    ],
    ids=lambda value: repr(value[:20]),
)
def test_a_file_that_cannot_be_read(data, said):
    with pytest.raises(pc.LogError, match=said):
        pc.from_save(data)


def paths(data, above=""):
    inner = data.items() if type(data) is dict else enumerate(data) if type(data) is list else ()
    for key, value in inner:
        yield f"{above}{key}"
        yield from paths(value, f"{above}{key}/")


def test_a_mutated_save_is_a_valid_game_or_gets_a_short_printable_error():
    values = [..., None, True, -1, 1, 10**400, 0.5, float("nan"), "", "I", "\x1b[2J" * 99, "\ud800"]
    values += [[], {}, [[]], [10**400, 0], {"type": []}, "PASS", "COMMIT", "R90", "0.pig.1"]
    saves = own(), own("builder")
    every = [(save, path, value) for save in saves for path in paths(save) for value in values]
    refusals = []
    for mutation in random.Random(1).sample(every, min(MUTANTS, len(every))):
        try:
            game = imported(changed(*mutation))
        except pc.LogError as error:
            refusals.append(str(error))
        else:
            assert pc.validate(pc.dumps(game)).ok, mutation[1:]
    assert len(refusals) > min(MUTANTS, len(every)) / 2
    assert [said for said in refusals if not said.isprintable() or len(said) > 400] == []


def test_plague_import_reads_a_save_under_any_name(tmp_path):
    log, save = tmp_path / "a.plog", own()
    assert "Carcassonne, 4 steps" in plague("import", OWN / "discard.jcz", "--out", log).out
    assert pc.load(log).status.scores == (4, 0)

    def run(save, code):
        text = "\ufeff" + json.dumps(save, indent=1).replace("\n", "\r\n")
        return plague("import", "-", "--out", tmp_path / "b.plog", stdin=text, code=code).err

    assert "standard input: this save is of a game" in run(save | {"players": [{}]}, 1)
    assert not (tmp_path / "b.plog").exists()
    assert "never confirmed" in run(save | {"replay": save["replay"][:2]}, 0)


@outside
@pytest.mark.parametrize("number", [*range(9), 25, 26, 33])
def test_a_whole_game_ends_on_the_scores_of_its_referee(number):
    data = (SHARED / f"whole/{number:03}.jcz").read_bytes()
    save, game = json.loads(data), pc.from_save(data)
    said = dict(re.findall(r"(\w+) has (\d+) point", " ".join(save["test"]["assertions"])))
    assert game.result.scores == tuple(int(said[name]) for name in game.players)
    assert pc.validate(pc.dumps(game)).ok
    tiles = 71 + 18 * game.options["inns_cathedrals"] + 24 * game.options["traders_builders"]
    placed = sum(command["type"] == "PLACE_TILE" for command in save["replay"])
    events = [event for step in game.steps for event in step.events]
    assert sum(isinstance(event, TileDiscarded) for event in events) == tiles - placed
    if number == 0:
        with pytest.raises(pc.LogError, match="already over"):
            imported(save | {"replay": save["replay"] * 2})


@outside
@pytest.mark.parametrize(
    ("name", "scores", "final"),
    [
        ("jcz5/cathedrals-scoring", (15, 0), (15, 0)),
        ("jcz5/city-and-road-scoring", (7, 16), None),
        ("jcz5/cloth-scoring-tie", (0, 0), (10, 10)),
        ("jcz5/field-scoring", (0, 0), (9, 0)),
        ("jcz5/grain-scoring", (0, 0), (10, 0)),
        ("jcz5/monastery-scoring", (9, 0), (9, 4)),
        ("jcz5/pig-scoring", (0, 0), (8, 6)),
        ("jcz6/city-and-road-scoring", (7, 16), None),
    ],
)
def test_a_short_position_has_the_totals_of_its_source(name, scores, final):
    save = json.loads((SHARED / f"{name}.jcz").read_bytes())
    if "pig" in name:  # our pig comes only with its tiles, and the forced order draws none
        save["setup"]["sets"]["traders-and-builders:1"] = 1
        save["setup"]["elements"]["traders"] = True
    game = imported(save)
    assert (game.status.scores, game.result) == (scores, None)
    assert ("left_out" in game.meta) == bool(final)
    if final:
        draft = pc.Draft(game.rules.evolve, game.state, b"", {})
        score_final(game.rules, draft)
        assert draft.state.scores == final


@outside
@pytest.mark.parametrize(
    ("name", "said"),
    [
        ("cathedrals-no-cathedrals-scoring", "inn and cathedral switched off"),
        ("garden-scoring", "abbot"),
        ("tiny-city-rule", "tiny-city-scoring"),
        ("version-4", "JCloisterZone 4.4"),
    ],
)
def test_a_save_of_another_game_is_refused(name, said):
    with pytest.raises(pc.LogError, match=said):
        pc.from_save((SHARED / f"other-rules/{name}.jcz").read_bytes())
