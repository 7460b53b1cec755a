"""The bots and the play loop."""

import random

import pytest

import plaguecore as pc
from plaguecore.bots import BOTS, Search, choose, next_move, play_out
from plaguecore.testing import position
from tests.support import GAMES, finished, refused
from tests.toy import Creep, Fleas, PlayCard, Roll, State, crept


def at(scores, hands=((), ()), turn=1, seed=1):
    return position(pc.new(Fleas, options={"cards": False}), State(scores, hands, turn=turn), seed)


@pytest.mark.parametrize("bot", BOTS)
def test_a_bots_game_follows_from_the_seed(bot):
    def played(seed=None):
        return play_out(
            pc.new(Fleas, 3, seed=5, options={"goal": 10}), [bot, "random", "random"], seed
        )

    assert played().result is not None
    assert played() == played()
    assert any(played(seed) != played() for seed in range(3))


def test_a_bot_is_given_only_what_its_seat_sees():
    game, given = crept(3), []

    def spy(seen, seat, luck):
        given.append((seen, seat))
        return luck.choice(seen.legal(seat))

    assert choose(game, 1, spy) in game.legal(1)
    assert given == [(game.seen_by(1), 1)]


@pytest.mark.parametrize("bot", ["greedy", Search(iterations=40)])
def test_a_win_is_taken_also_out_of_turn(bot):
    assert choose(at((18, 19)), 0, bot) in (Creep(2), Roll(twice=True))
    assert next_move(at((19, 17), ((), ("rat",))), bot) == (1, PlayCard("rat"))


def test_search_prefers_a_sure_win_to_a_lucky_one():
    # Rolling twice always scores 2 or more; a single die can show a 1.
    choices = {choose(at((18, 19), seed=seed), 0, Search(iterations=200)) for seed in range(8)}
    assert choices <= {Creep(2), Roll(twice=True)}


def test_search_can_be_given_time_instead():
    assert choose(crept(0), 0, Search(seconds=0.01)) in crept(0).legal(0)
    for budget in ({"iterations": 0}, {"seconds": float("inf")}, {"iterations": 1, "seconds": 1}):
        with refused("bot"):
            Search(**budget)


@pytest.mark.parametrize("game_id", GAMES)
def test_search_decides_the_same_whatever_the_secrets_and_the_seed(game_id):
    whole = finished(game_id, 1)
    for step in range(10, len(whole.steps) - 1, len(whole.steps) // 5):
        game = whole.at(step)
        seat = game.to_act[0]
        twin = game.imagine(seat, "other")
        moves = [
            Search(iterations=8)(each.seen_by(seat), seat, random.Random(1))
            for each in (game, twin)
        ]
        assert moves[0] == moves[1] in game.legal(seat)


def test_the_loop_stops_for_people():
    game = at((0, 0))
    assert next_move(game, [None, "random"]) is None
    assert next_move(game, ["random", None])[0] == 0
    assert choose(game, 1) is None


def test_a_wrong_bot_is_refused():
    for bots in ("gredy", ["random"], lambda seen, seat, luck: None):
        with refused("bot"):
            next_move(at((0, 0)), bots)


@pytest.mark.parametrize("game_id", ["black-death", "carcassonne", "orleans"])
def test_greedy_beats_random(game_id):
    wins = 0
    for seed in range(6):
        bots = ["greedy", "random"][:: 1 if seed % 2 == 0 else -1]
        wins += play_out(pc.new(game_id, seed=seed), bots).result.winners == (seed % 2,)
    assert wins >= 5
