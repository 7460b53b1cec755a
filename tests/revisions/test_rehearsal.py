"""One rule of each game is corrected, and all that was stored before still holds."""

import pickle
import shutil

import pytest

import plaguecore as pc
from plaguecore.bots import next_move
from plaguecore.testing import fuzz, position, shrink
from tests import test_replays as replays
from tests.audit.events import forged, played
from tests.cli.running import plague
from tests.revisions.rehearsal import corrected, line
from tests.support import GAMES, entries

pytestmark = pytest.mark.parametrize("game_id", GAMES)


def logs(game_id):
    return sorted((replays.REPLAYS / game_id).glob("*.plog"))


def first_change(game, revision):
    """The step at which a seeded game's own moves go otherwise under another revision."""
    seed = entries(pc.dumps(game))[0]["chance"]["seed"]
    terms = {"options": game.options, "seed": seed, "revision": revision}
    again = pc.new(game.rules.id, game.players, **terms)
    for step in game.steps[1:]:
        if step.command not in again.legal(step.seat):
            return step.number
        again = again.play(step.seat, step.command)
        if again.steps[-1].events != step.events:
            return step.number
    return None


def changed_log(game_id, revision):
    """A recorded log that the correction would have changed, its game, and that step."""
    for path in logs(game_id):
        if path.name[0].isdigit() and (step := first_change(game := pc.load(path), revision)):
            return path, game, step
    raise AssertionError("the correction changes no recorded game")


def test_every_recorded_file_opens_and_validates(game_id):
    folder = replays.REPLAYS / game_id
    with corrected(game_id):
        for path in logs(game_id):
            report = pc.validate(path)
            assert (report.findings, report.finished) == ((), True)
            assert report.corrections[-1] == line(game_id)
            assert report.game == pc.load(path)
        table, own = pc.load(folder / "table.plog"), pc.load(folder / "own-pack.plog")
        assert pc.load(folder / "seats/table-seat-0.plog") == table.seen_by(0)
        assert pc.from_transcript((folder / "table.txt").read_bytes()) == table
        shared = pc.from_share((folder / "own-pack.code").read_text("utf-8"))
        assert (shared.steps, shared.rules.revision) == (own.steps, 1)
        for path in (folder / "pickles").iterdir():
            assert pickle.loads(path.read_bytes()).rules.revision == 1


def test_a_correction_that_keeps_nothing_fails_the_replays(game_id):
    with corrected(game_id) as revision:
        path, _, step = changed_log(game_id, revision)
        replays.test_a_recorded_log_opens_whole_and_validates(path)
    with corrected(game_id, keep=False), pytest.raises(AssertionError, match=f"step={step},"):
        replays.test_a_recorded_log_opens_whole_and_validates(path)


def test_a_sealed_event_audits_as_before_unless_its_terms_demand_the_new_rules(game_id, tmp_path):
    folder, terms = replays.REPLAYS / game_id, tmp_path / "event.toml"
    shutil.copy(folder / "sealed.plog", tmp_path / "1.plog")

    def audit(revision=None):
        game = f'game = "{game_id}"\nfree_options = {list(pc.new(game_id).options)}\n'
        terms.write_text(game + (f"revision = {revision}" if revision else ""))
        return pc.audit_folder(tmp_path, terms=terms, keys=replays.REPLAYS / "organiser.pub")

    before = audit()
    assert [(game.counted, game.sealed, game.luck) for game in before.games] == [
        (True, True, "proven")
    ]
    with corrected(game_id) as revision:
        assert pc.would_change(pc.load(tmp_path / "1.plog"))
        for after in audit(), audit(1):
            assert (after.games, after.standings) == (before.games, before.standings)
            (news,) = set(after.cautions) - set(before.cautions)
            assert "Revision 1" in news
            assert line(game_id) in news
        (game,) = audit(revision).games
        assert ([each.code for each in game.findings], game.counted) == (["wrong-terms"], False)


def test_a_forgery_in_an_old_log_is_named_at_its_step(game_id):
    with corrected(game_id) as revision:
        _, game, changed = changed_log(game_id, revision)
        for step in changed - 1, changed, changed + 5:
            log = forged(game.at(changed + 9), lambda log, n=step: log[n + 1].update(events=[]))
            (finding,) = pc.validate(log).findings
            assert (finding.code, finding.step) == ("wrong-events", step)
        claim = forged(game.at(changed), lambda log: log[0].update(revision=revision))
        assert [each.step for each in pc.validate(claim).findings] == [changed]


def test_an_unfinished_old_game_goes_on_under_its_own_rules(game_id):
    with corrected(game_id) as revision:
        _, game, changed = changed_log(game_id, revision)
        step, whole = game.steps[changed], game.at(changed)
        cut = pc.loads(pc.dumps(game.at(changed - 1)))
        assert pc.dumps(cut.play(step.seat, step.command)) == pc.dumps(whole)
        for copy in (
            pc.from_share(pc.share(cut)),
            pc.from_transcript(pc.transcript(cut)),
            pickle.loads(pickle.dumps(cut)),
        ):
            assert copy.play(step.seat, step.command).steps[-1].events == step.events
        imagined = cut.imagine(step.seat, 1)
        for derived in (
            *(imagined, pickle.loads(pickle.dumps(imagined)), position(cut, cut.state)),
            *(cut.seen_by(0), pc.loads(pc.dumps(cut.seen_by(0))), whole.undo()),
            cut.preview(step.seat, [step.command]).seen,
            cut.play(*next_move(cut, "greedy")),
            shrink(cut, lambda game: len(game.steps) < 2, effort=20).game,
        ):
            assert derived.rules.revision == 1
        assert (cut.rules.revision, pc.new(game_id).rules.revision) == (1, revision)


def test_a_secret_from_before_the_upgrade_starts_its_game(game_id):
    folder = replays.REPLAYS / game_id
    with corrected(game_id):
        sealed = pc.load(folder / "sealed.plog")
        phrases = entries(pc.dumps(sealed))[0]["chance"]["phrases"]
        game = pc.new_committed(folder / "sealed.secret", phrases)
        assert game.steps == sealed.at(0).steps
        promise = entries(pc.dumps(sealed))[0]["chance"]["commitment"]
        report = pc.validate(pc.dumps(played(game, 9).reveal()), commitment=promise)
        assert (report.ok, report.luck, report.revision) == (True, "proven", 1)


def test_validate_tells_which_games_the_correction_would_have_changed(game_id, tmp_path):
    with corrected(game_id) as revision:
        _, game, changed = changed_log(game_id, revision)
        paths = tmp_path / "long.plog", tmp_path / "short.plog"
        pc.save(game.at(changed + 1), paths[0])
        pc.save(game.at(changed - 1), paths[1])
        long, short = plague("validate", *paths, "--json").json
        assert (long["would_change"]["step"], short["would_change"]) == (changed, None)
        told = " ".join(plague("validate", *paths).out.split())
        assert told.count(line(game_id)) == 2
        assert f"would have changed step {changed}:" in told
        assert "would have changed 1 of them" in told


def test_the_fuzzer_plays_the_old_rules_and_the_new(game_id):
    with corrected(game_id) as revision:
        report = fuzz(game_id, revision, seed=1, probes=1, compare=False)
    assert report.failures == ()
    assert report.revisions == {str(number + 1): 1 for number in range(revision)}
