"""Each reader gives a result or a plain refusal, whatever it is fed.

`PLAGUE_MUTATIONS` sets how many inputs each reader gets, shared among the games.
"""

import contextlib
import copy
import faulthandler
import functools
import os
import random
import sys
import tomllib
import zlib

import msgpack
import pytest

import plaguecore as pc
from plaguecore.bots import next_move
from plaguecore.log.share import unwrap
from tests.log.mutation import as_toml, spoil_bytes, spoil_data, spoil_text
from tests.log.test_share import coded
from tests.support import GAMES, chained, entries, finished

MUTATIONS = int(os.environ.get("PLAGUE_MUTATIONS", "400"))


@functools.cache
def samples(game_id):
    """Short games with every kind of entry that a game's player can cause."""
    games = []
    for number in range(0, 12, 3):
        whole = finished(game_id, number)
        game = whole.at(4 + number)
        if number == 3:
            terms = {"options": game.options, "draws": [value for _, value in whole.steps[0].draws]}
            game = pc.new(game_id, game.players, meta={"table": 1}, **terms)
            for step in whole.steps[1:8]:
                game = game.play(step.seat, step.command, draws=[value for _, value in step.draws])
        games.append(game.undo(1, 0).reseed("x").end([0], "time-out") if number % 2 else game)
    return games


@functools.cache
def forms(game_id, write):
    return [write(game) for game in samples(game_id)]


@functools.cache
def late_steps(game_id):
    return entries(pc.dumps(finished(game_id, 9)))[2:]


def log(game_id, luck, _):
    read = entries(luck.choice(forms(game_id, pc.dumps)))
    if luck.random() < 0.3:  # a step from later in a game, to reach every kind of event
        read.insert(luck.randrange(2, len(read)), copy.deepcopy(luck.choice(late_steps(game_id))))
    index = luck.randrange(len(read))
    if luck.random() < 0.2:
        read[index] = spoil_bytes(msgpack.packb(read[index]), luck)
    else:
        spoil_data(read if luck.random() < 0.1 else read[index], luck)
    data = chained(read)
    if (game := pc.validate(data).game) is not None:
        assert data.startswith(pc.dumps(game))


def transcript(game_id, luck, _):
    pc.from_transcript(spoil_text(luck.choice(forms(game_id, pc.transcript)), luck))


def share_code(game_id, luck, _):
    code = luck.choice(forms(game_id, pc.share))
    text, sums = unwrap(code)
    how = luck.randrange(5)
    body = zlib.compress((spoil_text(text, luck) if how > 1 else text).encode(), wbits=-15) + sums
    body = spoil_bytes(body, luck) if how == 1 else body
    pc.from_share(spoil_text(code, luck) if how == 0 else coded(body, game_id))


def command_text(game_id, luck, _):
    whole = finished(game_id, luck.choice([0, 9]))
    step = luck.choice(whole.steps)
    text = str(luck.choice([step, luck.choice(whole.steps)]).command)
    whole.at(max(step.number - 1, 0)).play(step.seat or 0, spoil_text(text, luck))


@functools.cache
def tables(game_id):
    return tomllib.loads(pc.pack_text(game_id))


def pack(game_id, luck, path):
    name = luck.choice(list(tables(game_id)))
    own = {name: copy.deepcopy(tables(game_id)[name])}
    if luck.random() < 0.3:
        path.write_text(spoil_text(f"{name} = {as_toml(own[name])}\n", luck), "utf-8")
        own = path
    else:
        spoil_data(own, luck)
    sample = luck.choice(samples(game_id))
    game = pc.new(game_id, sample.players, seed=1, options=sample.options, pack=own)
    for _ in range(400 if luck.random() < 0.05 else 10):
        if game.result is None:
            game = game.play(*next_move(game, "random"))


@pytest.mark.parametrize("game_id", GAMES)
@pytest.mark.parametrize("reader", [log, transcript, share_code, command_text, pack])
def test_a_mutated_input_gives_a_result_or_a_refusal(reader, game_id, tmp_path):
    refusals = 0
    with contextlib.ExitStack() as stack:
        stack.callback(faulthandler.cancel_dump_traceback_later)
        for number in range(MUTATIONS // len(GAMES)):
            if number % 20 == 0:  # a hang ends the run, and shows where
                faulthandler.dump_traceback_later(120, exit=True, file=sys.__stderr__)
            try:
                reader(game_id, random.Random(number), tmp_path / "pack.toml")
            except pc.PlagueError as error:
                assert not isinstance(error, pc.RulesError), number  # noqa: PT017
                assert pc.printable(str(error)) == str(error), number  # noqa: PT017
                refusals += 1
    assert refusals < MUTATIONS // len(GAMES)
