import subprocess
import sys

import pytest
from hypothesis import HealthCheck, Phase, find, given, settings, strategies as st

import plaguecore as pc
from plaguecore.testing import legal_moves, reachable_games
from tests.support import GAMES
from tests.toy import Fleas

QUICK = settings(
    max_examples=30,
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=[HealthCheck.too_slow],
    phases=[Phase.generate, Phase.shrink],
)


@QUICK
@given(reachable_games(max_steps=30))
def test_a_game_of_any_kind_is_one_that_legal_play_reaches(game):
    assert game.rules.id in GAMES
    assert len(game.steps) <= 31
    assert pc.validate(pc.dumps(game)).ok


@QUICK
@given(reachable_games(Fleas, players=["Ana", "Rui", "Bo"], options={"Goal": 9}, finished=True))
def test_terms_can_be_fixed(game):
    assert (game.players, game.options["goal"]) == (("Ana", "Rui", "Bo"), 9)
    assert game.result


@QUICK
@given(reachable_games(Fleas, finished=False), st.data())
def test_a_running_game_has_a_move_that_plays(game, data):
    seat, command = data.draw(legal_moves(game))
    assert game.play(seat, command).steps[-1].command == command


def test_a_finished_game_has_no_moves():
    assert legal_moves(find(reachable_games(Fleas), lambda g: g.result, settings=QUICK)).is_empty


def test_it_shrinks_to_few_steps_and_players_and_shows_the_code():
    @QUICK
    @given(reachable_games(Fleas))
    def short(game):
        assert len(game.steps) < 4

    with pytest.raises(AssertionError) as caught:
        short()
    game = pc.from_share("\n".join(caught.value.__notes__).partition("Share code:")[2], Fleas)
    assert (len(game.steps), len(game.players)) == (4, 2)
    assert game.options == {"cards": True, "goal": 20}


def test_terms_that_do_not_go_together_are_left_out():
    game = find(reachable_games("carcassonne", players=6, max_steps=0), bool, settings=QUICK)
    assert game.options["inns_cathedrals"]


@pytest.mark.parametrize(
    "wrong", [{"players": 9}, {"options": {"gaol": 3}}, {"max_steps": -1}, {"pack": "none.toml"}]
)
def test_wrong_terms_are_refused_at_once(wrong):
    with pytest.raises(pc.UsageError):
        reachable_games(Fleas, **wrong)


def test_hypothesis_is_loaded_only_when_used(monkeypatch):
    heavy = "{'hypothesis', 'distributed', 'multiprocessing'}"
    code = f"import sys, plaguecore.testing; sys.exit(bool({heavy} & sys.modules.keys()))"
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0
    monkeypatch.setitem(sys.modules, "hypothesis", None)
    with pytest.raises(pc.UsageError, match="extra `hypothesis`"):
        reachable_games(Fleas)
