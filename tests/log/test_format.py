"""The bytes of a log, and what is refused."""

import msgpack
import pytest

import plaguecore as pc
from plaguecore.log import chain
from tests.support import chained, entries, refused
from tests.toy import Fleas, crept

GAME = pc.new(Fleas, ["Ana", "Rui"], draws=["rat", "tick"], meta={"table": 3})
GAME = GAME.play(0, "roll", draws=[4], meta={"clock": 1.5}).undo(1, 0).reseed(8).end([1], "no-show")
LOG = pc.dumps(GAME)


def test_a_log_is_what_the_format_says():
    header = {
        "kind": "header",
        "format": "plaguecore-log",
        "version": 1,
        "game": "fleas",
        "revision": 1,
        # The digest of no content: SHA-256 of an empty msgpack map.
        "pack": {
            "id": "standard",
            "digest": "76be8b528d0075f7aae98d6fa57a6d3c83ae480a8469e668d7b0af968995ac71",
        },
        "players": ["Ana", "Rui"],
        "options": {"cards": True, "goal": 20},
        "chance": {"mode": "table"},
        "meta": {"table": 3},
    }
    dealt = [
        {"type": "card_dealt", "seat": seat, "card": card}
        for seat, card in enumerate(["rat", "tick"])
    ]
    began = {"type": "turn_began"}
    assert (
        chained(
            [
                header,
                {
                    "kind": "step",
                    "seat": None,
                    "command": None,
                    "draws": [["deck", "rat"], ["deck", "tick"]],
                    "events": [*dealt, began],
                },
                {
                    "kind": "step",
                    "seat": 0,
                    "command": {"type": "roll", "twice": False},
                    "draws": [["die", 4]],
                    "events": [{"type": "scored", "seat": 0, "points": 4}, began],
                    "meta": {"clock": 1.5},
                },
                {"kind": "undo", "to": 0, "seat": 0},
                {"kind": "reseed", "seed": "8"},
                {"kind": "end", "winners": [1], "reason": "no-show", "meta": {}},
            ]
        )
        == LOG
    )
    assert pc.loads(LOG, Fleas) == GAME


def test_a_database_appends_what_is_new():
    game = crept(6)
    early, loaded = game.at(2), pc.loads(pc.dumps(game.at(4)), Fleas)
    assert pc.dumps(early) + pc.dumps(game, since=early) == pc.dumps(game)
    assert pc.dumps(loaded) + pc.dumps(game, since=loaded) == pc.dumps(game)
    assert pc.dumps(game, since=game) == b""
    with refused("diverged"):
        pc.dumps(game, since=early.play(0, "roll"))


def test_a_log_from_before_a_field_was_added_keeps_its_bytes():
    log = entries(pc.dumps(crept(0).play(0, "roll")))
    del log[2]["command"]["twice"]
    old = chained(log)
    assert pc.validate(old, Fleas).ok
    assert pc.dumps(pc.loads(old, Fleas).play(1, "roll")).startswith(old)


def test_no_single_changed_byte_passes():
    for index in range(len(LOG)):
        for mask in (0x01, 0x20, 0xFF):
            changed = LOG[:index] + bytes([LOG[index] ^ mask]) + LOG[index + 1 :]
            codes = [finding.code for finding in pc.validate(changed, Fleas).findings]
            assert codes in (["damaged"], ["too-large"]), (index, mask)


def test_a_log_cut_anywhere_is_torn_and_opens_every_whole_step():
    game = crept(3)
    log, ends = pc.dumps(game), [len(pc.dumps(game.at(n))) for n in range(4)]
    for size in range(13, len(log)):
        whole = sum(end <= size for end in ends)
        codes = [finding.code for finding in pc.validate(log[:size], Fleas).findings]
        assert codes == ([] if size in ends else ["torn"])
        if whole:
            assert pc.loads(log[:size], Fleas) == game.at(whole - 1)
    with refused("torn", "before its setup"):
        pc.loads(log[: ends[0] - 1], Fleas)


@pytest.mark.parametrize(
    "data", [b"", b"hello", msgpack.packb({"a": 1}), chained([{"kind": "header"}]), "text"]
)
def test_what_is_no_log_at_all(data):
    with pytest.raises(pc.NotALog):
        pc.loads(data)


def edited(index, **changes):
    log = entries(LOG)
    log[index] = {key: value for key, value in (log[index] | changes).items() if value != ...}
    return chained(log)


def followed(*more, keep=5):
    return chained([*entries(LOG)[:keep], *more])


STEP = entries(LOG)[2]
SEAL = {"kind": "seal", "key": "0" * 64, "signature": "0" * 128}
REFUSED = [
    (edited(0, version=2), "newer-format", "version 2"),
    (edited(0, version=True), "malformed", "version"),
    (edited(0, game="chess"), "unknown-game", "chess"),
    (edited(0, extra=1), "malformed", "unknown key 'extra'"),
    (edited(0, meta=...), "malformed", "lacks the key meta"),
    (edited(0, meta={"a": b"x"}), "malformed", "not a JSON value"),
    (edited(0, meta={"a": msgpack.Timestamp(1)}), "malformed", "not a JSON value"),
    (edited(0, revision=0), "malformed", "revision"),
    (edited(0, players=["Ana"] * 9999), "malformed", "2 to 4 players"),
    (edited(0, players=10**9), "malformed", "players"),
    (edited(0, players=["Ana", "x" * 201]), "malformed", "200"),
    (edited(0, options={"goal": 20, "cards": True}), "malformed", "sorted"),
    (edited(0, options={"cards": 1, "goal": 20}), "malformed", "options.cards"),
    (edited(0, pack={"id": "other", "digest": ""}), "wrong-pack", "other"),
    (edited(0, chance={"mode": "lucky"}), "malformed", "mode"),
    (edited(0, chance={"mode": "seeded", "seed": 7}), "malformed", "seed"),
    (edited(0, chance={"mode": "table", "seed": "7"}), "malformed", "seed"),
    (edited(0, meta=..., seen_by=7), "malformed", "seen_by"),
    (edited(1, seat=0), "malformed", "setup"),
    (edited(2, seat=True), "malformed", "no seat True"),
    (edited(2, command=None), "malformed", "no command"),
    (edited(2, command={"type": "roll", "twice": 0}), "malformed", "command.twice"),
    (edited(2, events={}), "malformed", "events"),
    (
        edited(2, events=[{"type": "scored", "seat": 9, "points": 1}]),
        "wrong-events",
        "does not fit",
    ),
    (edited(2, draws=[["die", True]]), "malformed", "draws"),
    (edited(2, draws=[["die"]]), "malformed", "draws"),
    (edited(2, meta=[]), "malformed", "meta"),
    (edited(2, meta={"a": "x" * 2**20}), "too-large", "1 MiB"),
    (edited(3, to=1), "malformed", "undo"),
    (edited(4, seed=8), "malformed", "seed"),
    (edited(5, winners=[2]), "malformed", "winners"),
    (followed({"kind": "chat"}), "malformed", "'chat'"),
    (followed({"kind": "revision", "revision": 1}), "malformed", "does not rise"),
    (
        followed({"kind": "revision", "revision": 2}, STEP | {"events": [{}]}),
        "newer-revision",
        "upgrade",
    ),
    (followed({"kind": "reveal", "secret": "0" * 64}), "malformed", "committed"),
    (followed({"kind": "reseed", "seed": "1"}, keep=1), "malformed", "setup"),
    (followed(STEP, keep=6), "after-end", "follows"),
    (followed({"kind": "undo", "to": 0, "seat": None}, keep=6), "after-end", "follows"),
    (followed(*[SEAL] * 101), "too-large", "seals"),
    (followed({"seed": "1", "kind": "reseed"}), "malformed", "exact form"),
    (followed(b"\x83\xa4kind\xa6reseed\xa4seed\xa11\xa4seed\xa12"), "malformed", "exact form"),
    (followed(b"\x82\xa4kind\xa6reseed\xa4seed\xd9\x011"), "malformed", "exact form"),
    (followed(b"\x90"), "malformed", "exact form"),
    (followed(b"\x91" * 5000 + b"\x00"), "too-large", "nested"),
    (followed(b"\xdd\x00\x80\x00\x00" + b"\x80" * 2**23), "too-large", "1 MiB"),
]


@pytest.mark.parametrize(("log", "code", "words"), REFUSED, ids=range(len(REFUSED)))
def test_a_log_that_breaks_the_format_is_refused_even_with_a_sound_chain(log, code, words):
    with refused(code, words, pc.LogError):
        pc.loads(log, Fleas)
    assert not pc.validate(log, Fleas).ok


def test_a_log_of_a_game_that_is_not_installed():
    with refused("unknown-game", "'fleas', which is not installed"):
        pc.loads(LOG)
    with refused("usage", "class"):
        pc.loads(LOG, "fleas")


def test_the_limits_hold_for_reading_and_writing(monkeypatch, tmp_path):
    with (tmp_path / "huge.plog").open("wb") as file:
        file.write(LOG)
        file.truncate(2**33)
    with refused("too-large", "huge.plog: the log is larger than the limit of 64 MiB"):
        pc.load(tmp_path / "huge.plog")
    monkeypatch.setattr(chain, "MAX_ENTRIES", 5)
    with refused("too-large", "entries"):
        pc.loads(LOG, Fleas)
    with refused("too-large", "entries"):
        pc.dumps(crept(4))
