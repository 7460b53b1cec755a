"""Share codes."""

import base64
import hashlib
import itertools
import textwrap
import tracemalloc
import urllib.parse
import zlib

import pytest

import plaguecore as pc
from tests.support import refused
from tests.toy import Fleas, Roll, crept

GAME = crept(6).play(0, "roll twice").undo(2, 1).reseed(3).play(1, "roll").end([0], "resignation")
CODE = pc.share(GAME)


def coded(body, game_id="fleas"):
    body = f"{game_id} standard\n".encode() + body
    letters = base64.b64encode(body + hashlib.sha256(body).digest()[:6], b"+-")
    return f"plague1-{letters.decode().rstrip('=')}="


@pytest.mark.parametrize(
    "text",
    [
        CODE,
        CODE.rstrip("="),
        f"`{CODE}`",
        f'"{CODE}"',
        f"Hi, plague crashed:\n```\n{CODE}\n```\nThanks",
        "\r\n".join(f"> > {line}" for line in textwrap.wrap(CODE, 20)),
    ],
)
def test_a_code_survives_chat_and_mail(text):
    assert pc.from_share(text, Fleas) == GAME


def spelt_with(letters):
    """A game whose code has these letters in it, and that code."""
    for seed in itertools.count():
        names = [f"{n * 7919 * (seed + 1):x}" for n in range(15)]
        game = pc.new(Fleas, seed="".join(names))
        if letters in (code := pc.share(game)):
            return game, code
    raise AssertionError


@pytest.mark.parametrize(
    ("typed", "shown"),
    [
        ("--", "\N{EM DASH}"),
        ("--", "\N{EN DASH}"),
        ("---", "\N{EM DASH}"),
        ("-", "\N{EN DASH}"),
        ("-", "\N{NON-BREAKING HYPHEN}"),
        ("-", "\N{MINUS SIGN}"),
        ("+-", "±"),
        ("plague", "Plague"),
        ("plague", "PLAGUE"),
        ("+", "%2B"),
        ("+", "%2b"),
        ("-", "%2D"),
        ("+", " "),
    ],
)
def test_a_code_survives_smart_punctuation_and_addresses(typed, shown):
    game, code = spelt_with(typed)
    assert pc.from_share(f"Look — {code.replace(typed, shown)} — thanks", Fleas) == game


def test_a_code_is_read_from_a_link_and_before_a_dash():
    assert pc.from_share(f"mailto:?body={urllib.parse.quote(f'See {CODE} now')}", Fleas) == GAME
    assert pc.from_share(f"{CODE.rstrip('=')} — thanks", Fleas) == GAME


def test_a_code_holds_no_names_or_meta_but_may_mark_a_step():
    game = pc.new(Fleas, ["Ana", "Rui"], seed=1, meta={"a": 1}).play(0, "roll", meta={"b": 2})
    assert pc.share(game) == pc.share(pc.new(Fleas, seed=1).play(0, "roll"))
    assert pc.from_share(pc.share(game, at=1), Fleas).meta == {"marked_step": 1}
    with refused("no_such_step"):
        pc.share(game, at=2)


def test_a_damaged_code_is_refused():
    for index in range(8, len(CODE) - 1):
        letter = "B" if CODE[index] == "A" else "A"
        for damaged in (
            CODE[:index] + letter + CODE[index + 1 :],
            CODE[:index] + CODE[index + 1 :],
        ):
            with refused("damaged"):
                pc.from_share(damaged, Fleas)
    with refused("damaged"):
        pc.from_share(coded(zlib.compress(b"game: fleas" * 50, wbits=-15)[:-2]), Fleas)
    with refused("unknown-game"):
        pc.from_share(CODE)
    with refused("not-a-log"):
        pc.from_share("the plague is here")
    with refused("newer-format"):
        pc.from_share(CODE.replace("plague1", "plague2"))


def test_a_small_code_that_unpacks_to_gigabytes_is_refused():
    deflater = zlib.compressobj(wbits=-15)
    megabyte = deflater.compress(bytes(2**20)) + deflater.flush(zlib.Z_FULL_FLUSH)
    code = coded(megabyte * 4096 + deflater.flush())
    tracemalloc.start()
    with refused("too-large"):
        pc.from_share(code, Fleas)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < 100e6


class Crashing(Fleas):
    def decide(self, draft, seat, command):
        super().decide(draft, seat, command)
        assert command != Roll(twice=True)

    def setup(self, draft):
        super().setup(draft)
        assert self.players < 4


@pytest.mark.parametrize("draws", [None, lambda stream, options: options[0]])
@pytest.mark.parametrize("players", [2, 4])
def test_the_code_of_a_crash_reproduces_it(players, draws):
    with pytest.raises(pc.RulesError) as first:
        pc.new(Crashing, players, draws=draws).play(0, "creep 1").play(1, "roll twice", draws=draws)
    code = pc.share(first.value)
    with pytest.raises(pc.RulesError) as again:
        pc.from_share(code, Crashing)
    assert (str(again.value), again.value.draws) == (str(first.value), first.value.draws)
    assert len(pc.from_share(code, Fleas).steps) == (3 if players == 2 else 1)
