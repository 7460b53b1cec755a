"""A playout keeps no history, and is otherwise the game that `play` gives."""

import random

import pytest

import plaguecore as pc
from plaguecore.engine.playout import Playout
from tests.support import GAMES


@pytest.mark.parametrize("game_id", GAMES)
def test_a_playout_goes_as_the_game_does(game_id):
    game, luck = pc.new(game_id, 3, seed=1), random.Random(1)
    for _ in range(5):
        game = game.play(game.to_act[0], game.legal(game.to_act[0])[0])
    start = game = pc.loads(pc.dumps(game)).reseed(2)
    log, playout = pc.dumps(start), Playout(start)
    while seats := game.to_act:
        assert playout.to_act == seats
        assert playout.legal(seats[0]) == game.legal(seats[0])
        move = seats[0], luck.choice(game.legal(seats[0]))
        game, fork = game.play(*move), playout.play(*move)
        playout.advance(*move)
        assert playout.state == fork.state == game.state
        assert playout.seen_by(0).state == game.view(0)
    assert (playout.result, len(playout.steps)) == (game.result, len(game.steps))
    assert pc.dumps(start) == log
    assert Playout(start).state == pc.loads(log).state


def test_a_playout_cannot_be_saved():
    with pytest.raises(pc.UsageError, match="no past"):
        pc.dumps(Playout(pc.new("iberia", seed=1)))
