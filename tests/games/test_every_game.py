"""What holds for all four games alike."""

import hashlib
import os
import pickle
import subprocess
import sys

import pytest

import plaguecore as pc
from plaguecore.bots import play_out
from plaguecore.testing import check_laws, position, setups
from tests.support import GAMES, finished

pytestmark = pytest.mark.parametrize("game_id", GAMES)


@pytest.mark.parametrize("number", range(12))
def test_the_laws_hold(game_id, number):
    check_laws(finished(game_id, number, "greedy" if number % 4 == 3 else "random"))


def test_a_log_is_the_same_in_any_process(game_id):
    program = (
        "import hashlib, plaguecore as pc, plaguecore.bots as bots\n"
        f"game = bots.play_out(pc.new({game_id!r}, 3, seed=7), ['greedy', 'random', 'greedy'])\n"
        "print(hashlib.sha256(pc.dumps(game) + pc.dumps(game.seen_by(1))).hexdigest())"
    )
    game = play_out(pc.new(game_id, 3, seed=7), ["greedy", "random", "greedy"])
    digest = hashlib.sha256(pc.dumps(game) + pc.dumps(game.seen_by(1))).hexdigest()
    for hash_seed in ("1", "2"):
        environment = os.environ | {"PYTHONHASHSEED": hash_seed}
        printed = subprocess.check_output(
            [sys.executable, "-c", program], env=environment, text=True
        )
        assert printed.strip() == digest


def test_every_stored_form_gives_the_game_back(game_id):
    game = finished(game_id, 7)
    assert pc.from_transcript(pc.transcript(game)) == game
    assert pc.from_share(pc.share(game)) == game
    assert pickle.loads(pickle.dumps(game)) == game
    middle = game.at(len(game.steps) // 2)
    assert pickle.loads(pickle.dumps(middle.state)) == middle.state
    for seat in (0, None):
        assert pc.loads(pc.dumps(middle.seen_by(seat))).state == middle.view(seat)
    guess = middle.imagine(0, 1)
    assert pickle.loads(pickle.dumps(guess)).legal(guess.to_act[0]) == guess.legal(guess.to_act[0])


def test_a_share_code_takes_under_8_characters_a_command(game_id):
    # The worst case is the shortest game that counts, with a seed of full length.
    seeds = (hashlib.md5(bytes([n])).hexdigest() for n in range(200))
    games = (
        play_out(pc.new(game_id, players, seed=seed, options=options), "greedy")
        for seed, (players, options) in zip(seeds, setups(game_id), strict=False)
    )
    game = next(game for game in games if len(game.steps) > 200)
    assert len(pc.share(game.at(200))) < 8 * 200


def test_a_state_can_be_set_up_for_a_test(game_id):
    game = finished(game_id)
    step = game.steps[25]
    start = position(game, game.at(24).state)
    after = start.play(step.seat, step.command, draws=[value for _, value in step.draws])
    assert after.state == game.at(25).state


def test_the_game_is_listed_and_loaded_only_when_used(game_id):
    assert game_id in [info.id for info in pc.list_games()]
    program = (
        "import sys, plaguecore as pc\n"
        "print(*sys.modules)\n"
        f"pc.new({game_id!r})\n"
        "print(*sys.modules)"
    )
    imported, playing = subprocess.check_output(
        [sys.executable, "-c", program], text=True
    ).splitlines()
    heavy = {"typer", "rich", "hypothesis", "jinja2", "cryptography", "dask", "svg"}
    assert "plaguecore.games." not in imported
    assert not heavy & set(playing.split())
    own = [name.split(".") for name in playing.split() if name.startswith("plaguecore.games.")]
    assert {parts[2] for parts in own} == {game_id.replace("-", "_")}
    assert not {"narration", "drawing", "bot"} & {parts[-1] for parts in own}
