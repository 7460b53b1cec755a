"""Draws, held against the format's formula as written out here."""

import hashlib

import pytest

import plaguecore as pc
from plaguecore.engine.draft import Draft
from plaguecore.kit import Weights
from tests.support import entries, refused
from tests.toy import DECK, Fleas


def number(seed, stream, n):
    key = hashlib.sha256(seed.encode()).digest()
    return int(
        hashlib.sha256(key + stream.encode() + b"\x00" + n.to_bytes(8, "big")).hexdigest(), 16
    )


def draft(source):
    return Draft(None, None, source, {})


def test_each_stream_counts_its_own_draws():
    game = pc.new(Fleas, seed="sécret").play(0, "roll twice").play(1, "roll")
    assert game.steps[0].draws[0] == ("deck", DECK[number("sécret", "deck", 0) % 6])
    dice = [value for step in game.steps[1:] for _, value in step.draws]
    assert dice == [1 + number("sécret", "die", n) % 6 for n in range(3)]


def test_weights_take_the_first_option_whose_running_weight_exceeds_the_number():
    drawing = draft(hashlib.sha256(b"7").digest())
    drawn = [drawing.draw("bag", "abcd", [2, 0, 3, 1]) for _ in range(50)]
    assert drawn == ["aacccd"[number("7", "bag", n) % 6] for n in range(50)]


def test_a_shuffle_draws_all_but_the_last():
    values = iter([2, 0])
    drawing = draft(lambda stream, options: next(values))
    assert drawing.shuffled("order", [0, 1, 2]) == (2, 0, 1)


def test_a_number_and_its_text_are_one_seed():
    assert pc.dumps(pc.new(Fleas, seed=7)) == pc.dumps(pc.new(Fleas, seed="7"))


def test_without_a_seed_there_are_128_random_bits():
    seeds = {entries(pc.dumps(pc.new(Fleas)))[0]["chance"]["seed"] for _ in range(3)}
    assert [len(bytes.fromhex(seed)) for seed in seeds] == [16] * 3


def test_table_mode_asks_for_what_is_missing_without_showing_the_deck():
    with pytest.raises(pc.DrawNeeded) as caught:
        pc.new(Fleas, draws=["flea"])
    assert (caught.value.stream, caught.value.options) == ("deck", ("louse", "rat", "tick"))
    assert "louse" not in str(caught.value)


@pytest.mark.parametrize(
    ("draws", "code"),
    [
        ([7], "wrong_draw"),
        ([True], "wrong_draw"),
        ([1.0], "wrong_draw"),
        ("1", "wrong_draw"),
        ([1, 2], "too_many_draws"),
        (None, "draw_needed"),
    ],
)
def test_table_mode_takes_exactly_the_draws_that_can_happen(draws, code):
    with refused(code):
        pc.new(Fleas, draws=["flea", "rat"]).play(0, "roll", draws=draws)


def test_table_mode_reads_draws_as_typed_or_from_a_function():
    game = pc.new(Fleas, draws=[" FLEA", "rat"]).play(0, "roll", draws=["3"])
    game = game.play(1, "roll", draws=lambda stream, options: max(options))
    assert (game.state.hands, game.state.scores) == ((("flea",), ("rat",)), (3, 6))


def test_an_option_of_weight_0_is_never_offered_or_accepted():
    with refused("wrong_draw"):
        draft(lambda stream, options: "b").draw("bag", "abc", [1, 0, 1])
    with pytest.raises(ValueError, match="nothing to draw"):
        draft(lambda stream, options: "a").draw("bag", "a", [0])


def test_a_seeded_game_takes_no_draws():
    with refused("not_table_mode"):
        pc.new(Fleas, seed=1).play(0, "roll", draws=[6])


def test_too_many_draws_in_the_setup():
    with refused("too_many_draws"):
        pc.new(Fleas, draws=["flea", "rat", "rat"])


def test_weights_that_are_added_up_once_follow_the_formula():
    draft = Draft(None, None, hashlib.sha256(b"7").digest(), {})
    for n in range(50):
        drawn = draft.draw("die", "abcde", Weights((0, 3, 1, 0, 5)))
        assert drawn == "bbbceeeee"[number("7", "die", n) % 9]
