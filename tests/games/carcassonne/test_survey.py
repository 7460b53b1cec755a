"""A loaded game's features are worked out when first asked for, and are those of the played one."""

import pickle
import sys
from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

import pytest

import plaguecore as pc
from plaguecore.bots import play_out
from plaguecore.games.carcassonne import Carcassonne
from plaguecore.games.carcassonne.index import land
from tests.games.carcassonne.positions import EVERYTHING


@pytest.fixture(scope="module")
def played():
    return play_out(pc.new(Carcassonne, 3, seed=5, options=EVERYTHING), seed=5)


def facts(game, step):
    then = game.at(step)
    return then.state.features, then.state.border, then.legal(then.state.active)


def test_threads_may_ask_about_any_steps_in_any_order(played):
    steps = [*range(len(played.steps) - 1, 0, -40)] * 4
    loaded, interval = pc.loads(pc.dumps(played)), sys.getswitchinterval()
    sys.setswitchinterval(1e-5)
    try:
        with ThreadPoolExecutor(8) as threads:
            found = list(threads.map(lambda step: facts(loaded, step), steps))
    finally:
        sys.setswitchinterval(interval)
    assert found == [facts(played, step) for step in steps]


def test_the_last_state_of_a_loaded_game_survives_pickling(played):
    state = pickle.loads(pickle.dumps(pc.loads(pc.dumps(played)).state))
    assert (state, state.features) == (played.state, played.state.features)


def test_two_threads_that_survey_at_once_get_the_same_features(played, monkeypatch):
    state, together, extended = pc.loads(pc.dumps(played)).at(1).state, Barrier(2), land.extended

    def in_step(*arguments):
        together.wait(timeout=30)
        return extended(*arguments)

    monkeypatch.setattr(land, "extended", in_step)
    with ThreadPoolExecutor(2) as threads:
        one, other = threads.map(lambda _: played.rules.index.land(state).survey, range(2))
    assert one is other
