"""A loaded game's features are worked out when first asked for, and are those of the played one."""

import pickle
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

import plaguecore as pc
from plaguecore.bots import play_out
from plaguecore.games.carcassonne import Carcassonne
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
