"""Getting a share code at the prompt, and pasting one into a shell."""

import re

import pytest

import plaguecore as pc
from tests.cli.running import plague
from tests.toy import Fleas, crept

pytestmark = pytest.mark.usefixtures("folder")

PLAY = "play", "fleas", "--out", "a.plog"
BOTH = "--human", 0, "--human", 1


def test_share_at_the_prompt_marks_the_current_step():
    run = plague(*PLAY, "--seed", 1, "--option", "cards=off", stdin="help\ncreep 1\nShare\n")
    assert re.search(r"share +Print a line for a bug report", run.out)
    assert "hidden cards and its future" in run.err
    game = pc.from_share(re.search(r"plague1-\S+", run.out)[0])
    assert game.meta["marked_step"] == 2
    assert game.state == pc.load("a.plog").state


def test_share_is_refused_among_people_with_hidden_cards():
    out = plague(*PLAY, *BOTH, "--seed", 1, stdin="\nshare\n").out
    assert "the others' hidden cards" in out
    assert "plague1-" not in out


def test_share_is_refused_in_a_committed_game():
    plague("commit", "fleas", "--option", "cards=off")
    luck = "--secret", "fleas.secret", "--phrase", "a", "--phrase", "b"
    out = plague("play", *luck, stdin="share\n").out
    assert "it would expose a committed game" in out
    assert "plague1-" not in out


@pytest.mark.parametrize("start", ["", "-"])
def test_a_wrapped_code_without_quotes_is_explained_and_not_echoed(start):
    code = pc.share(crept(5))
    err = plague("replay", code[:30], start + code[30:], code=2).err
    assert "single quotes" in err
    assert code[30:] not in err
    assert "extra argument" in plague("replay", code, "more", code=2).err


def test_a_game_without_a_pack_says_so():
    assert "components" not in plague("games", Fleas.id).out
    assert "Fleas has no pack" in plague("pack", Fleas.id, code=2).err
