"""A game from before `oldest_revision` behaves as it did. These tests pass on version 1.0 too."""

import pickle

import pytest

import plaguecore as pc
from plaguecore.bots import play_out
from plaguecore.testing import check_laws, fuzz
from tests.revisions.rat_race import Corrected, RatRace
from tests.support import entries, refused

BEGUN = pc.new(RatRace, 3, draws=[2]).reseed(1)  # seat 2 begins
OLD = play_out(BEGUN, "random")


def test_an_old_log_opens_and_is_not_judged_past_the_correction():
    check_laws(OLD)
    assert pc.validate(pc.dumps(OLD), RatRace).ok
    assert pc.loads(pc.dumps(OLD), Corrected).result == OLD.result
    (finding,) = pc.validate(pc.dumps(OLD), Corrected).findings
    assert (finding.code, finding.step) == ("older-revision", 0)
    assert finding.message.endswith("Corrected since: the first seat is seat 0")


@pytest.mark.parametrize(
    ("write", "read"), [(pc.transcript, pc.from_transcript), (pc.share, pc.from_share)]
)
def test_an_old_text_form_names_the_correction(write, read):
    with refused("older-revision", "the first seat is seat 0"):
        read(write(OLD), Corrected)


def test_an_old_game_goes_on_under_the_new_rules():
    game = pc.loads(pc.dumps(BEGUN), Corrected)
    assert game.rules.revision == 2
    later = play_out(game, "random")
    assert entries(pc.dumps(later, since=game))[0] == {"kind": "revision", "revision": 2}
    assert pickle.loads(pickle.dumps(later)) == later


def test_new_games_are_of_the_new_rules():
    game = play_out(pc.new(Corrected, 3, seed=1), "random")
    assert game.at(0).to_act == (0,)
    assert entries(pc.dumps(game))[0]["revision"] == 2
    assert pc.validate(pc.dumps(game), Corrected).ok
    assert pc.validate(pc.dumps(game), RatRace).findings[0].code == "newer-revision"
    assert fuzz(Corrected, 3, seed=1, compare=False).ok


def test_a_secret_for_rules_that_are_gone_is_refused(tmp_path):
    pc.commit(RatRace, 2).save(tmp_path / "secret")
    with refused("wrong_terms", "in revision 1"):
        pc.new_committed(tmp_path / "secret", ["a", "b"], Corrected)
