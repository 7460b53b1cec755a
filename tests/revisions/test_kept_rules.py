"""A class that can play several revisions, shown on the toy."""

import pickle
from typing import ClassVar

import pytest

import plaguecore as pc
from plaguecore.bots import play_out
from plaguecore.engine.rules import bind
from plaguecore.games.black_death import BlackDeath
from plaguecore.games.iberia import Iberia
from plaguecore.testing import check_laws, fuzz
from tests.audit.events import forged
from tests.cli.running import plague
from tests.log.test_revisions import OLD, Corrected
from tests.revisions.rehearsal import corrected
from tests.support import refused
from tests.toy import Creep, Fleas, Scored, crept


class Kept(Fleas):
    revision = 2
    oldest_revision = 1
    corrections: ClassVar = {2: "creeping 2 scores only 1"}

    def __init__(self, pack, options, players):
        self.longest = 2 if self.before(2) else 1
        super().__init__(pack, options, players)

    def decide(self, draft, seat, command):
        super().decide(draft, seat, Creep(self.longest) if command == Creep(2) else command)


SPANNING = pc.loads(pc.dumps(OLD), Corrected).play(1, "creep 2").play(0, "creep 2")


def test_an_instance_has_its_own_revision_from_the_start():
    old, new = (pc.new(Kept, revision=revision).rules for revision in (1, None))
    assert (old.revision, old.longest, new.revision, new.longest, Kept.revision) == (1, 2, 2, 1, 2)
    assert [pickle.loads(pickle.dumps(rules)) for rules in (old, new)] == [old, new]
    assert bind(Kept, old.pack, old.options, old.players) is old  # as pickles of version 1.0 ask


@pytest.mark.parametrize("revision", [0, 3, "1", True, 1.0])
def test_no_other_revision_can_be_begun(revision):
    with refused("revision", "revisions 1 to 2"):
        pc.new(Kept, revision=revision)


@pytest.mark.parametrize("base", [Kept, Iberia])
def test_a_class_that_sets_only_its_revision_plays_only_that(base):
    class Mixin:
        revision = 7

    own, mixed = type("Own", (base,), {"revision": 7}), type("Mixed", (Mixin, base), {})
    for game in own, mixed, type("Heir", (own,), {}):
        assert game.oldest_revision == 7
        with refused("revision", "under revision 7, not 1"):
            pc.new(game, revision=1)
    assert type("Plain", (base,), {}).oldest_revision == 1


def test_each_step_is_judged_under_the_revision_in_force():
    report = pc.validate(pc.dumps(SPANNING), Kept)
    assert (report.ok, report.revision, report.corrections) == (True, 1, (Kept.corrections[2],))
    assert [report.game.at(step).rules.revision for step in (6, 8)] == [1, 2]
    check_laws(report.game)
    assert report.game.undo(4).play(1, "creep 2").steps[-1].events[0] == Scored(1, 1)
    cheat = forged(SPANNING, lambda log: log[-1]["events"][0].update(points=2))
    assert [(f.code, f.step) for f in pc.validate(cheat, Kept).findings] == [("wrong-events", 9)]


def test_a_position_is_indexed_afresh_when_the_revision_changes():
    class Slower(BlackDeath):
        revision, oldest_revision = 2, 1

        def reindex(self, state):
            indexed.append(self.revision)
            return super().reindex(state)

    indexed = []
    note = {"kind": "revision", "revision": 2}
    log = forged(pc.new(Slower, seed=1, revision=1), lambda log: log.append(note))
    indexed.clear()
    assert (pc.loads(log, Slower).rules.revision, indexed) == (2, [2])


@pytest.mark.parametrize("write", [pc.transcript, pc.share])
def test_a_text_form_refuses_a_game_of_two_revisions(write):
    with refused("two_revisions", "use its log"):
        write(SPANNING)
    assert write(SPANNING.at(6))


def test_an_old_transcript_can_be_edited_and_its_slips_are_its_own():
    text = pc.transcript(OLD)
    assert pc.from_transcript(text.replace("0 creep 2", "0 creep 1"), Kept).rules.revision == 1
    with refused("illegal-command"):
        pc.from_transcript(text.replace("0 creep 2", "1 creep 2"), Kept)


def test_what_would_change_follows_undos_and_reseeds():
    def change(game):
        return pc.would_change(pc.loads(pc.dumps(game), Kept))

    harmless = crept(2).play(0, "roll").reseed(5).play(1, "roll").play(0, "creep 2").undo()
    assert change(harmless) is None
    assert change(harmless.play(0, "creep 2")).step == 5
    with refused("no_past"):
        change(OLD.seen_by(0))


def test_a_corrected_tie_break_would_change_a_game_too():
    class Shared(Fleas):
        revision, oldest_revision = 2, 1

        def result(self, state):
            result = super().result(state)
            return result if self.before(2) else result and pc.replace(result, winners=(0, 1))

    game = play_out(pc.new(Shared, seed=1, revision=1), "random")
    assert pc.would_change(game).step == len(game.steps) - 1


def test_diff_names_the_revisions_where_steps_differ():
    old, new = (pc.new(Kept, seed=1, revision=revision) for revision in (1, 2))
    assert not pc.diff(old, new)
    found = pc.diff(old.play(0, "creep 2"), new.play(0, "creep 2"))
    assert (found.step, found.terms) == (1, (pc.Change("revision", 1, 2),))


def test_the_fuzzer_finds_a_fault_that_only_an_old_revision_has():
    class Rotten(Kept):
        def decide(self, draft, seat, command):
            assert not (self.before(2) and command == Creep(2))
            super().decide(draft, seat, command)

    (failure,) = fuzz(Rotten, 6, seed=1, compare=False).failures
    assert failure.steps == 1
    with pytest.raises(pc.RulesError):
        pc.from_share(failure.share_code, Rotten)


def test_the_replay_page_names_an_old_revision():
    assert Kept.corrections[2] in pc.html(pc.loads(pc.dumps(OLD), Kept))


def test_an_event_that_names_its_revision_stays_on_it_after_an_upgrade(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    terms = tmp_path / "event.toml"
    terms.write_text('game = "iberia"\nrevision = 1\n')
    with corrected("iberia"):
        made = pc.commit(None, 2, table=1, terms=terms)
        assert made.revision == 1
        (tmp_path / "bare").write_text(made.secret)
        bare = "--secret", "bare", "--phrase", "a", "--phrase", "b"
        plague("play", "iberia", "--revision", 1, *bare, "--auto", "--bot", "random", "--out", "1")
        report = pc.validate(
            pc.dumps(pc.reveal(pc.load("1"), made.secret)), commitment=made.commitment
        )
        assert (report.ok, report.luck) == (True, "proven")
