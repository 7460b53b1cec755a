"""Nothing is taken that could not be saved, and nothing is written that could not be read."""

import pytest

import plaguecore as pc
from tests.support import refused
from tests.toy import Fleas, crept

GIVERS = {
    "new": lambda meta: pc.new(Fleas, seed=1, meta=meta),
    "play": lambda meta: crept(1).play(1, "roll", meta=meta),
    "end": lambda meta: crept(1).end([0], "time_out", meta=meta),
}


@pytest.mark.parametrize("giver", GIVERS)
def test_a_meta_is_taken_only_if_its_entry_can_be_saved(giver):
    def given(letters):
        return GIVERS[giver]({"a": "x" * letters})

    def last_entry(game):
        log = pc.dumps(game)
        return log.index(b"xxx\xc4\x20") + 3 - (0 if giver == "new" else len(pc.dumps(crept(1))))

    most = 2**20 - last_entry(given(10**5)) + 10**5
    assert pc.loads(pc.dumps(given(most)), Fleas) == given(most)
    with refused("too-large", "meta", pc.DataError):
        given(most + 1)


@pytest.mark.parametrize("giver", GIVERS)
def test_a_transcript_never_has_a_line_too_long_to_read(giver):
    game = GIVERS[giver]({"a": "\x01" * 400_000})  # each is six letters in JSON
    with refused("too-large", "2 MiB"):
        pc.transcript(game)


def test_a_transcript_is_never_too_large_to_read():
    game = crept(0, goal=10**6)
    for _ in range(17):
        game = game.play(game.to_act[0], "roll", meta={"a": "é" * 500_000})
    assert len(pc.transcript(game.at(16)).encode()) > 16_000_000
    with refused("too-large", "16 MiB"):
        pc.transcript(game)


def test_a_text_form_never_has_more_entries_than_a_log(monkeypatch):
    monkeypatch.setattr("plaguecore.log.chain.MAX_ENTRIES", 5)
    for write in (pc.transcript, pc.share):
        assert write(crept(3))
        with refused("too-large", "entries"):
            write(crept(4))
