"""The checker of the format page, which shares no code with the library."""

import runpy
from pathlib import Path

import pytest

import plaguecore as pc
from plaguecore.bots import play_out
from tests.support import chained, entries

CHECKER = runpy.run_path(str(Path(__file__).parents[2] / "docs/examples/check_log.py"))
SHORT = {"max_turns": 3}


def checked(log):
    header, *rest = CHECKER["read"](log)
    return CHECKER["check_dice"](header, rest)


def dice(log):
    return [draw for entry in log for draw in entry.get("draws", []) if "-die" in draw[0]]


def wandering():
    game = play_out(pc.new("black-death", seed=1, options=SHORT)).undo(30).reseed(2)
    game = play_out(play_out(game).undo(5), seed=1)
    return play_out(play_out(game.undo(40)).undo(10).reseed(3))


def committed():
    return play_out(
        pc.new("black-death", secret="07" * 32, phrases=["a", "b"], options=SHORT)
    ).reveal()


@pytest.mark.parametrize("play", [wandering, committed])
def test_it_checks_every_die_and_finds_a_forged_one(play):
    log = entries(pc.dumps(play()))
    assert checked(chained(log)) == len(dice(log)) > 10
    dice(log)[-1][1] = dice(log)[-1][1] % 6 + 1
    with pytest.raises(SystemExit, match="did not show"):
        checked(chained(log))


def test_it_finds_a_broken_chain_and_changed_terms():
    log = pc.dumps(committed())
    for broken in (log[:-1], log.replace(b"Scrofula", b"Scrofulo")):
        with pytest.raises(SystemExit, match="chain"):
            checked(broken)
    header, *rest = entries(log)
    with pytest.raises(SystemExit, match="committed"):
        checked(chained([header | {"players": ["Ana", "Rui"]}, *rest]))
