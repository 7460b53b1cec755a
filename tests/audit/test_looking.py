"""Looking at what is hidden, and then taking the move back."""

import pytest

import plaguecore as pc
from plaguecore.engine import secrecy
from tests.audit.events import (
    PHRASES,
    PLAYERS,
    audit,
    codes,
    committed,
    forged,
    plans_revealed,
    secret,
)
from tests.support import finished, refused
from tests.toy import CardDealt, CardPlayed, Fleas

LUCK = {
    "seeded": {"seed": 1},
    "committed": {"secret": secret(1), "phrases": PHRASES},
    "table": {"draws": lambda _, options: options[0]},
}


def looked(mode):
    return plans_revealed(pc.new("orleans", PLAYERS, **LUCK[mode]))


def taken_back(game):
    """The log of a game whose last step was undone, as no committed game can write it now."""
    undo = {"kind": "undo", "to": len(game.steps) - 2, "seat": game.steps[-1].seat}
    closed = game.end([0], "time")
    closed = closed.reveal() if game.mode == "committed" else closed
    return forged(closed, lambda log: log.insert(len(game.steps) + 1, undo))


def test_a_committed_game_refuses_it():
    game = looked("committed")
    assert not game.steps[-1].draws
    for steps in 1, 2:
        with refused("committed", "showed its player a secret"):
            game.undo(steps, seat=1)
    assert game.at(-2).undo(seat=1).state == game.at(-3).state  # a placement shows nothing


@pytest.mark.parametrize("mode", LUCK)
def test_the_audit_finds_it_and_the_log_still_opens(here, mode):
    game = looked(mode)
    log = taken_back(game)
    (finding,) = audit({"1": log}).findings
    assert (finding.code, finding.step) == ("undo-seen", len(game.steps) - 1)
    assert "showed Rui" in finding.message
    assert codes(pc.validate(log)) == ["undo-seen"] * (mode == "committed")
    opened = pc.loads(log)
    assert opened.state == game.at(-2).state
    for again in pc.from_transcript(pc.transcript(opened)), pc.from_share(pc.share(opened)):
        assert (again.state, again.undos) == (opened.state, opened.undos)


def test_playing_ones_own_card_shows_oneself_nothing():
    game = committed()
    assert game.play(0, game.legal(0)[-1]).undo(seat=0).state == game.state


@pytest.mark.parametrize("trick", ["replace", "swap"])
def test_a_new_secret_does_not_make_up_for_one_that_was_shown(trick):
    class Tricky(Fleas):
        def decide(self, draft, seat, command):
            (mine,), (theirs,) = draft.state.hands
            if trick == "replace":
                draft.emit(CardPlayed(1, theirs))
            draft.emit(CardDealt(1, theirs if trick == "replace" else mine))

    game = pc.new(Tricky, secret=secret(3), phrases=PHRASES)
    assert game.state.hands[0] != game.state.hands[1]
    after = game.play(0, "creep 1")
    assert after.view(0).hands == game.view(0).hands
    with refused("committed", "showed"):
        after.undo()


@pytest.mark.parametrize("game_id", ["black-death", "orleans"])
def test_in_a_whole_game_only_revealed_plans_show_a_mover_anything(game_id):
    game = finished(game_id, 1)
    for step in game.steps[1:]:
        plans = (e.plans for e in step.events if e.tag == "plans_revealed")
        shown = any(plan for each in plans for seat, plan in enumerate(each) if seat != step.seat)
        assert secrecy.showed_its_mover(game.at(step.number)._now) == shown, step
