"""Transcripts, as we write them and as people do."""

import pytest

import plaguecore as pc
from tests.support import refused
from tests.toy import Fleas

TYPED = """\
game: fleas
players: Ana, Rui Sá
option: goal=30
chance: table
setup | rat tick
0 roll twice | 3 4
1 creep 2
undo
1 play_card tick
"""
GAME = pc.new(Fleas, ["Ana", "Rui Sá"], draws=["rat", "tick"], options={"goal": 30})
GAME = GAME.play(0, "roll twice", draws=[3, 4]).play(1, "creep 2").undo().play(1, "play_card tick")


@pytest.mark.parametrize(
    "text",
    [
        TYPED,
        TYPED.encode("utf-8-sig"),
        "\ufeff" + TYPED.replace("\n", "\r\n"),
        TYPED.replace("\n", "\r"),
        TYPED.replace("\n", "  \n\n\t"),
        TYPED.replace("\n", " # so it goes\n# and on\n"),
        "The club final\n=====\nFinal: Ana against Rui\n" + TYPED,
        TYPED.upper().replace("ANA, RUI SÁ", "Ana ,Rui   Sá"),
        TYPED.replace("0 roll", "Ana: roll")
        .replace("1 creep", "rui sa creep")
        .replace("1 p", "1. p"),
        TYPED.replace("chance: table\n", "").replace("setup |", "Setup:").replace("3 4", "3, 4"),
        TYPED.replace("option: goal=30", "Options : Goal = 30").replace("0 roll", "Ana : roll"),
    ],
)
def test_a_typed_transcript_is_the_game(text):
    assert pc.from_transcript(text, Fleas) == GAME


def test_a_transcript_holds_the_whole_log():
    names = ["3", 'a, "b" #c |', "undo", "\x1b[2J\n"]
    game = pc.new(Fleas, names, seed=" a#b ", meta={"é": [1, None]}).play(
        0, "roll", meta={"#": "|"}
    )
    game = game.play(1, "roll").undo(2, 3).reseed("x, y").play(0, "roll")
    for whole in (game.end([0, 2], "time out", meta={"n": 1}), game.end([], "void"), GAME):
        text = pc.transcript(whole)
        assert pc.dumps(pc.from_transcript(text, Fleas)) == pc.dumps(whole)
        assert "\x1b" not in text


def test_a_committed_game_is_written_with_its_draws():
    game = pc.new(Fleas, secret="ab" * 32, phrases=["a", "b"]).play(0, "roll twice")
    text = pc.transcript(game)
    assert "ab" * 32 not in text
    assert pc.from_transcript(text, Fleas).steps == game.steps


def test_its_moves_can_be_edited():
    text = pc.transcript(GAME).replace("| 3 4", "| 6 6")
    assert pc.from_transcript(text, Fleas).state.scores == (12, 3)


def test_default_names_can_be_used():
    game = pc.from_transcript(
        "game: fleas\nplayers: 2\nseed: 1\nAda: creep 1\nend Ben gave up", Fleas
    )
    assert game.result == pc.Result((1,), (2, 1), (1, 0), "gave up")


@pytest.mark.parametrize(
    ("old", "new", "line", "words"),
    [
        ("creep 2", "crep 2", 7, "did you mean creep?"),
        ("1 creep", "0 creep", 7, "waiting for Rui"),
        ("1 creep", "Bo creep", 7, "'Bo' is no seat"),
        ("3 4", "3", 6, "a draw from die is needed"),
        ("3 4", "3 7", 6, "'7' cannot come up"),
        ("3 4", "3 4 5", 6, "2 draws, not 3"),
        ("rat tick", "rat", 5, "a draw from deck"),
        ("goal=30", "gaol=30", 3, "did you mean goal?"),
        ("goal=30", "goal=30 cards=off", 3, "a line of its own"),
        ("goal=30", "goal=30\noption: GOAL=3", 4, "twice"),
        ("option: goal=30", "goal: 30", 3, "unknown key 'goal'"),
        ("game:", "seeed: a b\ngame:", 1, "did you mean seed?"),
        ("game:", "version: 2\ngame:", 1, "version 2"),
        ("game:", "revision: x\ngame:", 1, "whole number"),
        ("game:", "meta: 3\ngame:", 1, "map"),
        ("game:", "seed:\ngame:", 1, "needs a value"),
        ("game:", 'tables: {"a": 1}\ngame:', 1, "no 'a'"),
        ("game: fleas", "game: iberia", 1, "not of fleas"),
        ("game: fleas", "game: fleas\ngame: fleas", 2, "twice"),
        ("Ana, Rui Sá", "1000000000", 2, "2 to 4"),
        ("table", "table\nseed: 1", 4, "either"),
        ("undo", "undo 9", 8, "cannot undo 9"),
        ("undo", "undo 1 2", 8, "undo STEPS"),
        ("undo", "undo {}", 8, "no meta"),
        ("undo", "end 0", 8, "WINNERS REASON"),
        ("creep 2", "creep 2 {oops}", 7, "not JSON"),
        ("creep 2", "creep {} 2", 7, "only a comment"),
    ],
)
def test_a_typo_is_named_with_its_line(old, new, line, words):
    with pytest.raises(pc.LogError) as caught:
        pc.from_transcript(TYPED.replace(old, new, 1), Fleas)
    assert words in str(caught.value)
    assert caught.value.line == line


def test_what_is_missing_is_named():
    for text, words in [("game: fleas\nseed: 1", "players"), ("game: fleas\nplayers: 2", "seed")]:
        with refused("malformed", words):
            pc.from_transcript(text, Fleas)
    for text in ("", "Dear diary\n" * 500, TYPED.encode("utf-16")):
        with refused("not-a-log"):
            pc.from_transcript(text, Fleas)
    with refused("too-large"):
        pc.from_transcript("\n" * 2**25)
