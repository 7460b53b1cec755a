"""Reading the steps of a log, with what recurs remembered."""

import msgpack
import pytest

import plaguecore as pc
from plaguecore.engine.entries import decoding, memo
from plaguecore.games.iberia import Iberia
from tests.support import refused

read = decoding.step_reader(Iberia, False).read
ANSWERED = {"type": "question_answered", "seat": 1}


def step(events, command=None):
    entry = {"kind": "step", "seat": 0, "command": command, "draws": [], "events": events}
    return msgpack.packb(entry)


@pytest.mark.parametrize("before", [2, 200])
def test_true_is_not_taken_for_a_one_that_was_read_before(before):
    assert pc.to_dict(read(step([ANSWERED]))[3]) == [ANSWERED]
    with refused("data", f"events[{before}].seat: expected a whole number, found True"):
        read(step([ANSWERED] * before + [ANSWERED | {"seat": True}, ANSWERED]))


@pytest.mark.parametrize(
    ("raw", "words"),
    [
        (step({}), "events: expected a list"),
        (step([], {"type": "carriage"}), "command.to: this key is missing"),
        (step([ANSWERED], ANSWERED), "command: unknown type 'question_answered'"),
    ],
)
def test_a_bad_step_is_refused_with_its_place(raw, words):
    with refused("data", words):
        read(raw)


def test_a_long_entry_is_not_kept():
    assert len(read(raw := step([ANSWERED] * 200))[3]) == 200
    assert raw not in decoding.step_reader(Iberia, False)


def test_what_is_kept_has_a_limit():
    lengths = memo.Memo(len)
    for number in range(3 * memo.ROOM // 1000):
        assert lengths.read(number.to_bytes(1000)) == 1000
    assert 0 < sum(lengths.values()) <= memo.ROOM


@pytest.mark.parametrize(
    ("exact", "other"),
    [
        (b"events\x91", b"events\xdc\x00\x01"),
        (b"\xa6events", b"\xd9\x06events"),
        (b"answered\xa4seat\x01", b"answered\xa4seat\xcc\x01"),
        (b"\x85\xa4kind\xa4step", b"\x86\xa4kind\xa4step\xa6events\x90"),
        (b"answered\xa4seat\x01", b"answered\xa4seat"),
    ],
)
def test_a_step_has_one_exact_form_in_each_of_its_parts(exact, other):
    assert exact in step([ANSWERED])
    with pytest.raises(pc.LogError, match="one exact form"):
        read(step([ANSWERED]).replace(exact, other))
    assert pc.to_dict(read(step([ANSWERED], {"type": "carriage", "to": other.hex()}))[3]) == [
        ANSWERED
    ]


def test_the_word_events_in_a_command_is_not_taken_for_the_events():
    _, command, _, events, _ = read(step([ANSWERED], {"type": "carriage", "to": "events"}))
    assert (command.to, pc.to_dict(events)) == ("events", [ANSWERED])
