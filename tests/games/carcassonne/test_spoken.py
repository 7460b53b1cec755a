"""Tiles and segments without their ids."""

import re

import pytest

import plaguecore as pc
from plaguecore.bots import play_out
from tests.cli.running import plague

ALL = {"plague": True, "traders_builders": True, "inns_cathedrals": True}
HEAD = "game: carcassonne\nplayers: Ana, Rui\noption: plague=false\nchance: table\n"
GAME = pc.new("carcassonne", options=ALL, seed=5)
MEANT = pc.artist(GAME).narrator.draws_meant


@pytest.mark.parametrize(
    ("words", "tiles"),
    [
        ("city cap", "E"),
        ("Straight  Road", "U"),
        ("a monastery with a road", "A"),
        ("road bend, city cap, left", "K"),
        ("cathedral", "IC07"),
        ("FFFF", "B"),
        ("field city road road", "J"),
        ("r f r c", "D"),
        ("cccc shield", "C"),
        ("fcfc", "F G H TB02"),
        ("dragon", ""),
        ("the", ""),
    ],
)
def test_a_tile_is_named_by_its_look_or_its_sides(words, tiles):
    assert MEANT("bag", words) == tiles.split()


def test_every_tile_has_a_name_that_is_its_alone_and_a_picture():
    assert len(GAME.labels["tile"]) == 24 + 6 + 24 + 17
    for id, label in GAME.labels["tile"].items():
        assert MEANT("bag", label.name) == [id]
        assert pc.artist(GAME).text_of_draw("bag", id)


def without_ids(game):
    """For each step, its command and its draws as a person at the table would say them."""
    for step in game.steps:
        command, before = step.command, game.at(max(step.number - 1, 0))
        said = command and str(command)
        if hasattr(command, "segment"):
            fields = {key: it for key, it in pc.to_dict(command).items() if key != "segment"}
            narrator = pc.artist(before).narrator
            label = narrator.answer(before.state, step.seat, command, "segment").name
            said = " ".join([*map(str, fields.values()), label.partition(" at (")[0]])
            assert not re.search(r"\b([crf]\d|m)\b", said)
        yield step.seat, said, [game.label("tile", tile).name for _, tile in step.draws]


def test_a_whole_game_of_all_sets_is_entered_without_an_id(tmp_path):
    game = play_out(GAME, "random")
    drawn = {tile for step in game.steps for _, tile in step.draws}
    assert drawn == set(game.labels["tile"])
    lines = ["game: carcassonne", "players: 2", *(f"option: {name}=true" for name in ALL)]
    for seat, said, tiles in without_ids(game):
        named = ", ".join(name.replace(",", "") for name in tiles)
        lines.append(f"{'setup' if said is None else f'{seat} {said}'} | {named}")
    assert pc.from_transcript("\n".join(lines)).state == game.state

    typed, left = [], list(game.steps)
    for step, (_, said, tiles) in zip(left, without_ids(game), strict=True):
        bag = set(game.at(step.number - 1).state.bag) if step.number else drawn
        typed += [said] * bool(said) + tiles * (len(bag) > 1)  # the last design is not asked for
    flags = [word for name in ALL for word in ("--option", f"{name}=on")]
    log = tmp_path / "a.plog"
    plague("play", "carcassonne", "--table", *flags, "--out", log, stdin="\n".join(typed) + "\n")
    assert pc.load(log).state == game.state


def after(*lines):
    return pc.from_transcript(HEAD + "\n".join(lines))


@pytest.mark.parametrize(
    ("words", "segment"), [("follower road", "r1"), ("road", "r1"), ("follower field south", "f2")]
)
def test_a_segment_is_named_where_that_is_clear(words, segment):
    game = after("setup | straight road", "Ana place_tile 1 0 0", f"Ana deploy {words} | city cap")
    assert str(game.steps[2].command) == f"deploy follower {segment}"
    assert game.steps[2].draws == (("bag", "E"),)


@pytest.mark.parametrize(
    ("lines", "cause"),
    [
        (["setup | city band shield road"], "cannot come up"),
        (["setup | fcfc"], r"can mean F \(city band with a shield"),
        (["setup | U", "0 place_tile 1 0 0", "0 deploy follower farm | E"], "f1` or `deploy"),
        (["setup | U", "0 place_tile 1 0 0", "0 deploy follower city | E"], "city"),
        (["setup | crossroads", "0 place_tile 1 0 0", "0 pass | crossroads"], "cannot come up"),
    ],
)
def test_what_is_not_clear_is_refused_with_the_cause(lines, cause):
    with pytest.raises(pc.LogError, match=cause):
        after(*lines)


def test_a_follower_on_a_cloisters_road_leaves_the_road_in_sight():
    game = after("setup | A", "0 place_tile 0 1 0", "0 deploy follower road | U")
    assert "··├A" in pc.text(game)
