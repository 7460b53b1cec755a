"""The upgrade story: a rule is corrected, and what users stored still opens."""

from typing import ClassVar

import pytest
from attrs import frozen

import plaguecore as pc
from plaguecore.log.checks import Checksum
from tests.support import entries, refused
from tests.toy import Creep, Fleas, Options, Scored, crept


class Corrected(Fleas):
    revision = 2
    corrections: ClassVar = {2: "creeping 2 scores only 1"}

    def decide(self, draft, seat, command):
        super().decide(draft, seat, Creep(1) if command == Creep(2) else command)


OLD = crept(4).play(0, "creep 2").play(1, "creep 2").play(0, "roll")


def test_an_old_log_opens_whole_and_can_be_played_on():
    game = pc.loads(pc.dumps(OLD), Corrected)
    assert game.steps == OLD.steps
    later = game.play(1, "creep 2").play(0, "roll")
    assert later.steps[8].events[0] == Scored(1, 1)
    assert pc.dumps(later).startswith(pc.dumps(OLD))
    kinds = [entry["kind"] for entry in entries(pc.dumps(later, since=game))]
    assert kinds == ["revision", "step", "step"]
    assert pc.loads(pc.dumps(later), Corrected) == later
    assert pc.loads(pc.dumps(later.seen_by(0)), Corrected).state == later.view(0)


def test_an_old_log_gets_one_finding_at_the_step_that_changed():
    later = pc.loads(pc.dumps(OLD), Corrected).play(1, "creep 2")
    for game in (OLD, later):
        (finding,) = pc.validate(pc.dumps(game), Corrected).findings
        assert (finding.code, finding.step) == ("older-revision", 5)
        assert "creeping 2 scores only 1" in finding.message
    assert pc.validate(pc.dumps(OLD.at(4)), Corrected).ok


@pytest.mark.parametrize(
    ("write", "read"), [(pc.transcript, pc.from_transcript), (pc.share, pc.from_share)]
)
def test_a_text_form_replays_up_to_the_step_that_changed(write, read):
    with refused("older-revision", "creeping 2 scores only 1") as caught:
        read(write(OLD), Corrected)
    assert (caught.value.step, caught.value.game.steps) == (5, OLD.at(4).steps)
    assert read(write(OLD.at(4)), Corrected).steps == OLD.at(4).steps


def test_a_code_notices_other_events_under_the_same_revision():
    class Changed(Corrected):
        revision = 1

    with refused("diverged", "step 5"):
        pc.from_share(pc.share(OLD), Changed)


def test_a_newer_log_opens_but_is_not_judged_or_continued():
    game = pc.new(Corrected, seed=1).play(0, "creep 2")
    assert [f.code for f in pc.validate(pc.dumps(game), Fleas).findings] == ["newer-revision"]
    with refused("newer_revision"):
        pc.loads(pc.dumps(game), Fleas).play(1, "roll")
    with refused("newer-revision", "Upgrade"):
        pc.from_share(pc.share(game), Fleas)


def test_a_commitment_holds_after_an_option_was_added():
    @frozen
    class More(Options):
        hurry: bool = False

    class Grown(Fleas):
        options_type = More

    game = pc.new(Fleas, secret="ab" * 32, phrases=["a", "b"]).play(0, "roll")
    later = pc.loads(pc.dumps(game), Grown, secret="ab" * 32).play(1, "roll").reveal()
    assert pc.validate(pc.dumps(later), Grown).luck == "proven"


def test_a_field_added_with_a_default_changes_no_checksum():
    @frozen
    class Later(pc.BaseEvent):
        tag: ClassVar[str] = "scored"
        seat: int
        points: int
        bonus: int = 0

    sums = [Checksum(4).after((event,)) for event in (Scored(0, 2), Later(0, 2), Later(0, 2, 1))]
    assert sums[0] == sums[1] != sums[2]
