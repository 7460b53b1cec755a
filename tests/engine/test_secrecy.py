"""What a seat is given."""

import gc
import pickle

import pytest

import plaguecore as pc
from tests.support import entries, refused
from tests.toy import CardDealt, Fleas


def played(other):
    game = pc.new(Fleas, draws=["rat", other], meta={"note": other}).reseed(other)
    return game.play(0, "creep 1", meta={"note": other}).play(1, "creep 2").undo(1, 1)


def test_a_seat_sees_its_own_cards_and_commands_alone():
    seen = played("tick").play(1, "roll").seen_by(0)
    assert seen.state.hands == (("rat",), (pc.HIDDEN,))
    assert seen.steps[0].events[:2] == (CardDealt(0, "rat"), CardDealt(1, pc.HIDDEN))
    assert [(step.seat, step.command and str(step.command)) for step in seen.steps[1:]] == [
        (0, "creep 1"),
        (1, None),
    ]
    assert not any(step.draws or step.meta for step in seen.steps)
    assert (len(seen.legal(0)), seen.legal(1)) == (5, ())
    assert (seen.redacted, seen.viewer, seen.seen_by(0)) == (True, 0, seen)
    assert seen.seen_by(None).state.hands == ((pc.HIDDEN,), (pc.HIDDEN,))
    assert "seen by seat 0" in repr(seen)


@pytest.mark.parametrize("seat", [0, None])
def test_it_is_the_same_whatever_the_others_hold(seat):
    a, b = (
        played(card).end([0], "x", meta={"note": card}).seen_by(seat) for card in ("tick", "flea")
    )
    assert pc.dumps(a) == pc.dumps(b)
    assert pickle.dumps(a) == pickle.dumps(b)
    assert pc.loads(pc.dumps(a), Fleas) == a == pickle.loads(pickle.dumps(a))
    log = entries(pc.dumps(a))
    assert [entry["kind"] for entry in log] == ["header", "step", "step", "step", "undo", "end"]
    assert log[0]["seen_by"] == seat
    assert not any("meta" in entry or "draws" in entry for entry in log)


def test_no_secret_can_be_reached_from_it():
    game = pc.new(Fleas, seed="the-seed").play(0, "roll")
    reached, pending = {}, [game.seen_by(None)]
    while pending:
        if id(value := pending.pop()) not in reached and not isinstance(value, type):
            reached[id(value)] = value
            pending += gc.get_referents(value)
    texts = {value for value in reached.values() if isinstance(value, str)}
    assert "Ada" in texts
    assert not texts & {"the-seed", *game.state.hands[0], *game.state.hands[1]}
    assert not any(isinstance(value, bytes) and len(value) == 32 for value in reached.values())


def test_it_cannot_be_played_or_show_another_seat():
    seen = played("tick").seen_by(1)
    calls = [lambda: seen.play(1, "roll"), seen.undo, lambda: seen.reseed(1), lambda: seen.view(0)]
    for call in (*calls, lambda: pc.transcript(seen), lambda: pc.share(seen)):
        with refused("seat_game"):
            call()
    assert [finding.code for finding in pc.validate(pc.dumps(seen), Fleas).findings] == ["seat-log"]


def test_a_seats_log_can_be_sent_piece_by_piece():
    game = played("tick")
    later = game.play(1, "roll")
    pieces = pc.dumps(game.seen_by(0)), pc.dumps(later.seen_by(0), since=game.seen_by(0))
    assert pc.loads(b"".join(pieces), Fleas).state == later.view(0)


def test_an_imagined_game_is_playable_and_has_no_past():
    game = played("tick")
    guesses = [game.seen_by(0).imagine(0, seed) for seed in range(30)]
    assert {guess.view(0) for guess in guesses} == {game.view(0)}
    assert {guess.state.hands[1][0] for guess in guesses} == {"flea", "louse", "rat", "tick"}
    assert guesses[3].state == played("flea").imagine(0, 3).state
    assert len(guesses[0].play(1, "roll").steps) == 2
    with refused("imagined"):
        pc.dumps(guesses[0])
