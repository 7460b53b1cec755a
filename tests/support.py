"""What tests of several packages share."""

import contextlib
import functools
import hashlib
import itertools

import msgpack
import pytest

import plaguecore as pc
from plaguecore.bots import play_out
from plaguecore.testing import setups

GAMES = ("black-death", "carcassonne", "iberia", "orleans")


@functools.cache
def finished(game, number=0, bot="random"):
    """The `number`-th of a repeatable series of finished games, over all players and options."""
    players, options = next(itertools.islice(setups(game), number, None))
    return play_out(pc.new(game, players, seed=number, options=options), bot)


@contextlib.contextmanager
def refused(code, words="", kind=pc.PlagueError):
    """Expects an error with this code, whose text holds these words."""
    with pytest.raises(kind) as caught:
        yield caught
    assert caught.value.code == code, caught.value
    assert words in str(caught.value)


def entries(log):
    """A log's entries, read with msgpack alone."""
    unpacker = msgpack.Unpacker()
    unpacker.feed(log)
    return list(unpacker)[::2]


def chained(entries):
    """A log with a sound chain, as a forger would make it. An entry may be given as its bytes."""
    link, pieces = b"", []
    for entry in entries:
        raw = entry if isinstance(entry, bytes) else msgpack.packb(entry)
        link = hashlib.sha256(link + raw).digest()
        pieces += [raw, msgpack.packb(link)]
    return b"".join(pieces)


def advanced_to(game, reached):
    """The game after so many first legal commands that it has `reached` something."""
    while not reached(game):
        game = game.play(game.to_act[0], game.legal(game.to_act[0])[0])
    return game
