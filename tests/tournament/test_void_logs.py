"""A log that the rules do not give: its cause is told once, and nothing is taken from it."""

import csv
import io
import shlex
from pathlib import Path
from typing import ClassVar
from unittest import mock

import pytest
from attrs import frozen

import plaguecore as pc
from plaguecore.audit.findings import CODES
from plaguecore.bots import play_out
from tests.audit.events import audit, codes, forged, found, played, race, won
from tests.cli.running import plague
from tests.support import GAMES, chained, entries, finished
from tests.toy import Command, Event, Fleas, Options, Scored, State, crept
from tests.viewer.films import film


def waiver(code, step=None):
    return f'[[waivers]]\ntable = 1\ncode = "{code}"\nreason = "Rain."\n' + (
        "" if step is None else f"step = {step}\n"
    )


def damaged(game):
    log = bytearray(pc.dumps(game))
    log[-60] ^= 1
    return bytes(log)


@pytest.fixture
def cheated(here):
    """A sealed Carcassonne in which the loser's first award was raised by 80, and its step."""
    game = play_out(pc.new("carcassonne", ["Cleo", "Dev"], seed=1), "greedy")
    (winner,) = game.result.winners
    pc.keygen("seal.key")
    log = entries(pc.dumps(pc.seal(game, "seal.key")))
    step, award = next(
        (number, award)
        for number, entry in enumerate(log[1:])
        for event in entry["events"]
        for award in event.get("awards", ())
        if award["seat"] != winner
    )
    award["points"] += 80
    sheet = f"Table,Winner\n1,{game.players[winner]}"
    outcome = audit({"1": chained(log)}, sheet=sheet, keys="seal.pub")
    return outcome, step, game.players[1 - winner], award["points"]


def test_the_cause_is_told_once_and_no_result_is_taken(cheated):
    outcome, step, _, _ = cheated
    assert [(each.code, each.step) for each in outcome.findings] == [("wrong-events", step)]
    (row,) = outcome.rows()
    assert (outcome.games[0].result, row["winners"], row["scores"]) == (None, "", "")
    assert "<b><bdi>" not in outcome.to_html()
    report = pc.validate("logs/1.plog", key="seal.pub")
    assert (codes(report), report.result, report.finished) == (["wrong-events"], None, False)
    assert len(report.game.steps) == step


def test_only_the_difference_is_told(cheated):
    outcome, _, name, points = cheated
    told = f"the log gives {name} {points} as `awards[0].points`; the rules give {points - 80}."
    assert outcome.findings[0].message.endswith(told)


def test_every_report_gives_the_remedy_and_a_command_that_shows_the_step(cheated):
    outcome, step, _, _ = cheated
    remedy = CODES["wrong-events"].remedy
    show = f"plague view logs/1.plog --at {step - 1} --out 1-step-{step - 1}.html"
    plague(*shlex.split(show)[1:])
    reports = (
        plague("validate", "logs/1.plog", code=1).out,
        plague("audit", "logs", "--workers=1", code=1).out,
        outcome.to_html(),
        " ".join(next(csv.DictReader(io.StringIO(outcome.to_csv()))).values()),
        Path(show.split()[-1]).read_text("utf-8"),
    )
    for report in reports:
        assert remedy in report
        assert show in report
    for call in ("validate", "logs/1.plog"), ("audit", "logs", "--workers=1"):
        (finding,) = plague(*call, "--json", code=1).json["findings"]
        assert (finding["remedy"], finding["show"]) == (remedy, show)


def test_every_finding_has_a_remedy_and_with_a_step_a_command(planted):
    for finding in planted[0].findings:
        assert finding.remedy
        assert bool(finding.show) == (finding.step is not None), finding


@pytest.mark.parametrize("name", ["-a.plog", "Ana's $game.plog"])
@pytest.mark.parametrize("spoil", [damaged, lambda game: pc.dumps(game)[:-40]])
def test_the_command_can_be_pasted(here, name, spoil):
    Path(name).write_bytes(spoil(crept(4)))
    words = shlex.split(pc.validate(name).findings[0].show)
    plague(*words[1:])
    assert Path(words[-1]).exists()


def test_on_windows_the_command_is_quoted_for_its_shell(here, monkeypatch):
    Path("a & b.plog").write_bytes(damaged(crept(4)))
    monkeypatch.setattr("plaguecore.audit.findings.sys", mock.Mock(platform="win32"))
    show = pc.validate("a & b.plog").findings[0].show
    assert show == 'plague view "a & b.plog" --at 3 --out "a & b-step-3.html"'


def test_a_file_that_is_no_log_has_a_remedy_too(here):
    Path("a.plog").write_text("Dear organiser,")
    remedy = CODES["not-a-log"].remedy
    assert remedy in plague("validate", "a.plog", code=2).err
    assert plague("validate", "a.plog", "--json", code=2).json["findings"][0]["remedy"] == remedy


def test_the_replay_page_of_a_forged_game_names_no_winner():
    log = forged(crept(2, goal=5), lambda log: log[-1]["events"][0].update(points=9))
    game = pc.loads(log, Fleas)
    assert game.result
    page = pc.html(game)
    assert "the rules give it no result" in page
    assert game.describe(game.result) not in page


@pytest.mark.parametrize("total", [999, b"999", None, 1.5])
def test_a_derived_field_is_compared(total):
    game = finished("orleans")
    log = forged(game, lambda log: log[-1]["events"][-1]["scores"][0].update(total=total))
    (finding,) = pc.validate(log).findings
    assert (finding.code, finding.step) == ("wrong-events", len(game.steps) - 1)
    assert f"`scores[0].total`; the rules give {game.result.scores[0]}" in finding.message


@frozen
class Rewarded(pc.BaseEvent):
    tag: ClassVar[str] = "scored"
    seat: int
    points: int
    bonus: int = 0

    @property
    def total(self) -> int:
        return self.points + self.bonus


class Grown(Fleas, pc.Rules[State, Command, Event | Rewarded, Options]):
    """A later release, whose event has gained a field and a derived one."""

    bonus = 0

    def decide(self, draft, seat, command):
        draft.emit(Rewarded(seat, command.points, self.bonus))

    def evolve(self, state, event):
        plain = Scored(event.seat, event.points) if type(event) is Rewarded else event
        return super().evolve(state, plain)


def test_an_old_log_may_lack_a_later_field_only_where_the_rules_give_its_default():
    class Generous(Grown):
        bonus = 2

    log = forged(crept(1), lambda log: log[-1]["events"].pop())
    assert pc.validate(log, Grown).ok
    (finding,) = pc.validate(log, Generous).findings
    assert finding.message.endswith("0 as `bonus`; the rules give 2")


def test_a_log_that_does_not_load_is_not_valid():
    class Sloppy(Fleas):
        def decide(self, draft, seat, command):
            draft.emit(Scored(seat, 1.5))

    log = pc.dumps(pc.new(Sloppy, seed=1).play(0, "roll"))
    with pytest.raises(pc.LogError) as caught:
        pc.loads(log, Sloppy)
    assert [(f.code, f.step) for f in pc.validate(log, Sloppy).findings] == [(caught.value.code, 1)]


@pytest.mark.parametrize("game_id", GAMES)
@pytest.mark.parametrize("claim", [{}, {"revision": 99}], ids=str)
def test_no_recorded_event_is_folded(game_id, claim):
    game = played(pc.new(game_id, seed=1), 5)
    log = entries(pc.dumps(game))
    log[0] |= claim
    log[-1]["events"] *= 1000
    with mock.patch.object(game.rules, "evolve", wraps=game.rules.evolve) as evolve:
        assert len(pc.validate(chained(log)).findings) == 1
    assert evolve.call_count == (0 if claim else sum(len(step.events) for step in game.steps))


def test_a_seats_log_is_read_but_never_counts(here):
    seen = race(1).seen_by(0)
    report = pc.validate(pc.dumps(seen))
    assert (codes(report), report.game, report.result) == (["seat-log"], seen, seen.result)
    (game,) = audit({"1": seen}, waiver("seat-log")).games
    assert (game.void, game.result) == (True, None)


def test_the_replay_page_of_a_log_from_older_rules_is_whole(here):
    def age(log):
        log[0]["game"] = "corrected"
        log[2]["events"][0]["points"] = 2

    Path("old.plog").write_bytes(forged(crept(4), age))
    plague("view", "old.plog", "--out", "old.html")
    page = Path("old.html").read_text("utf-8")
    assert (len(film(page)["steps"]), "older-revision" in page) == (5, True)


def test_a_waiver_does_not_count_a_game_on_steps_that_were_not_checked(here):
    def cheat(log):
        log[0]["game"] = "corrected"
        log[2]["events"][0]["points"] = 1
        log[-2]["events"][0]["points"] = 9

    outcome = audit({"1": forged(won([4, 4]), cheat)}, waiver("older-revision"))
    (game,) = outcome.games
    assert [(each.code, each.step, each.waived) for each in game.findings] == [
        ("older-revision", 1, "Rain.")
    ]
    assert (game.counted, game.result, outcome.ok) == (False, None, False)


def test_many_findings_that_are_waived_hide_no_other(here):
    game = pc.new(Fleas, seed=1)
    for _ in range(12):
        game = game.play(game.to_act[0], "roll").undo().play(game.to_act[0], "creep 1")
    logs = {"1": play_out(game.reseed("luckier"))}
    for waivers, left in (
        (waiver("undo-draw"), {"reseed"}),
        ("".join(waiver("undo-draw", step) for step in range(1, 11)), {"reseed", "undo-draw"}),
    ):
        assert {each.code for each in audit(logs, waivers).findings if not each.waived} == left


@pytest.mark.parametrize(
    ("code", "colour", "why"),
    [
        ("damaged", "out", "no result is taken from such a log"),
        ("unfinished", "waived", "it has no result"),
        ("missing-log", "waived", "it has no result"),
    ],
)
def test_a_waived_game_that_stays_out_says_why_under_a_banner_that_is_not_green(
    here, code, colour, why
):
    logs = {"damaged": {"1": damaged(race(1))}, "unfinished": {"1": crept(3)}}.get(code, {})
    outcome = audit(logs | {"2": race(2)}, f"[tables.1]\n[tables.2]\n{waiver(code)}")
    assert f'id="summary" class="{colour}"' in outcome.to_html()
    assert outcome.summary.endswith("1 game stays out despite a waiver.")
    told = plague("audit", "logs", "--terms=event.toml", "--workers=1", code=int(colour == "out"))
    for report in told.out, outcome.to_html(), outcome.to_csv(), str(pc.to_dict(outcome)):
        assert why in report


def test_a_result_that_was_changed_under_the_seal_is_not_held_against_the_sheet(here):
    pc.keygen("seal.key")
    log = forged(pc.seal(won([4, 2]), "seal.key"), lambda log: log[-2].update(winners=[1]))
    outcome = audit({"1": log}, sheet="Table,Winner\n1,Ana", keys="seal.pub")
    assert (found(outcome), outcome.games[0].result) == ([("1.plog", "bad-seal")], None)


def test_players_whose_games_are_all_left_out_are_in_the_standings(here):
    tables = {1: ["Ana", "Rui"], 2: ["Bo", "Cy"], 3: ["Di", "Ed"], 4: ["Flo", "Gil"]}
    terms = "".join(f"[tables.{table}]\nplayers = {names}\n" for table, names in tables.items())
    logs = {"1": won([4, 2]), "2": damaged(race(2, tables[2])), "3": b"junk"}
    lines = [(line.player, line.games, line.excluded) for line in audit(logs, terms).standings]
    out = [(name, 0, 1) for table in (2, 3, 4) for name in tables[table]]
    assert lines == [("Ana", 1, 0), ("Rui", 1, 0), *out]
    by_sheet = audit({}, sheet="Table,Player,Won\n1,Ana,yes\n4,Flo,yes\n4,Gil,no").standings
    assert {"Flo", "Gil"} <= {line.player for line in by_sheet}
