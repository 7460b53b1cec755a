import os
import re
from concurrent.futures import BrokenExecutor, Executor, ProcessPoolExecutor
from pathlib import Path

import pytest

import plaguecore as pc
from plaguecore.audit.findings import CODES
from plaguecore.bots import batches, play_out
from plaguecore.tournament import workers
from plaguecore.tournament.examine import examine
from tests.audit.events import PLAYERS, audit, committed, forged, found, played, race, won
from tests.support import GAMES, chained, entries
from tests.toy import Fleas

ROOT = Path(__file__).parents[2]


def test_exactly_the_planted_findings_are_reported(planted):
    outcome, expected = planted
    assert found(outcome) == expected
    assert {code for _, code in expected} == CODES.keys()


def test_only_the_honest_and_the_waived_games_count(planted):
    outcome, _ = planted
    *honest, waived = (game for game in outcome.games if game.counted)
    assert [(game.game, game.luck, game.published, game.sealed) for game in honest] == [
        (game, "proven", True, True) for game in GAMES
    ]
    assert "misclick" in waived.findings[0].waived
    assert sum(line.games for line in outcome.standings) == 10
    assert (outcome.ok, outcome.strays) == (False, ("photo of the hall.jpg",))


def test_each_finding_is_a_sentence(planted):
    for finding in planted[0].findings:
        assert re.fullmatch(r"[A-Z][^.]+\. [A-Z].+[^.][.?]", finding.message)


def test_the_guide_lists_every_code_with_its_remedy():
    guide = (ROOT / "docs/guides/tournament-reference.md").read_text("utf-8")
    table = guide.partition("## Finding codes")[2].partition("\n## ")[0]
    rows = re.findall(r"^\| `([a-z-]+)`.* \| (.*) \|$", table, re.MULTILINE)
    assert rows == [(code, kind.remedy) for code, kind in CODES.items()]


def test_standings_go_by_wins_and_then_by_score(here):
    outcome = audit(
        {
            "1": won([4, 2], ["Ana", "Rui"]),
            "2": won([3, 3], ["ANA", "Inês"]),
            "3": won([2, 4], ["Ines", "Bo"]),
            "4": won([4, 2], ["Cy", "Di"]),
            "5": pc.new(Fleas, ["Rui", "Ed"]),
        }
    )
    assert [tuple(pc.to_dict(line).values())[:6] for line in outcome.standings] == [
        (1, "Ana", 2, 2, 7, 0),
        (2, "Inês", 2, 1, 5, 0),
        (3, "Bo", 1, 1, 4, 0),
        (3, "Cy", 1, 1, 4, 0),
        (5, "Di", 1, 0, 2, 0),
        (5, "Rui", 1, 0, 2, 1),
        (7, "Ed", 0, 0, 0, 1),
    ]


def test_nobody_wins_twice_by_taking_two_seats(here):
    outcome = audit({"1": won([3, 3], ["Ana", "Aná"])})
    assert [line.wins for line in outcome.standings] == [1, 1]


def test_a_log_is_matched_by_its_table_or_else_by_its_files_name(here):
    logs = {
        "x": won([4, 2], meta={"table": 10}),
        "Table-02.PLOG": won([4, 2]),
        "round2/2": won([4, 2]),
        "round2/final": won([4, 2], meta={"table": ["no name"]}),
    }
    outcome = audit(logs, sheet="table,winner\n2,Ana\n10.0,Ana\nRound 2-2,Ana\nFinal,Ana")
    assert [(game.table, game.file, game.ok) for game in outcome.games] == [
        ("2", "Table-02.PLOG", True),
        ("10.0", "x.plog", True),
        ("Final", "round2/final.plog", True),
        ("Round 2-2", "round2/2.plog", True),
    ]


def test_stray_files_are_listed_and_are_no_finding(here):
    os.mkfifo(here / "logs/pipe.plog")
    (here / "logs/loop").symlink_to(here / "logs")
    strays = {"notes.txt": b"", "._1.plog": b"\0", "1.plog.bak": race(1), "1.plog.lock": b""}
    (here / "logs/terms.toml").touch()
    outcome = audit({"1": race(1), **strays})
    assert outcome.ok
    assert outcome.strays == (
        "1.plog.bak",
        "._1.plog",
        "loop",
        "notes.txt",
        "pipe.plog",
        "terms.toml",
    )
    assert "terms.toml" not in pc.audit_folder("logs", terms="logs/terms.toml").strays


def test_a_folder_that_cannot_be_entered_is_listed(here, monkeypatch):
    scan = os.scandir

    def scandir(path):
        if str(path).endswith("locked"):
            raise PermissionError(13, "Permission denied", path)
        return scan(path)

    monkeypatch.setattr(os, "scandir", scandir)
    assert audit({"1": race(1), "locked/2": race(2)}).strays == ("locked/",)


def test_nothing_to_audit_is_a_mistake(here):
    for name, cause in ("logs", "no .plog file"), ("gone", "no such folder"):
        with pytest.raises(pc.UsageError, match=cause):
            pc.audit_folder(name)


def test_a_plain_copy_leaves_the_game_counted_once(here):
    pc.keygen("seal.key")
    game = won([4, 2])
    logs = {"0": game, "1 (copy)": game, "1": pc.seal(game, "seal.key")}
    outcome = audit(logs, sheet="table,winner\n1,Ana")
    assert [game.file for game in outcome.games if game.counted] == ["1.plog"]
    assert {("0.plog", "duplicate-game"), ("1 (copy).plog", "duplicate-game")} < {*found(outcome)}


def test_a_log_with_its_undo_cleaned_away_is_no_plain_copy(here):
    game = pc.new(Fleas, seed=1).play(0, "roll")
    logs = {"1": play_out(game.undo(), seed=1), "2": play_out(game.at(0), seed=1)}
    assert not any(game.counted for game in audit(logs).games)


def test_a_game_retyped_as_real_dice_under_other_names_is_a_duplicate(here):
    def retype(log):
        log[0].update(players=["Bo", "Cy"], chance={"mode": "table"})

    game = race(1, options={"goal": 150})
    assert found(audit({"1": game, "2": forged(game, retype)})) == [
        ("1.plog", "duplicate-game"),
        ("2.plog", "duplicate-game"),
    ]
    shortened = forged(game.at(-2).end([0], "resignation"), retype)
    assert {code for _, code in found(audit({"2": shortened}))} == {"deal-reused"}


def test_a_rival_does_not_put_out_a_game_that_the_event_vouches_for(here):
    pc.keygen("seal.key")
    game = race(1)
    rival = forged(game, lambda log: log[0].update(players=["Bo", "Cy"]))
    outcome = audit({"1": pc.seal(game, "seal.key"), "2": rival}, keys="seal.pub")
    assert found(outcome) == [("2.plog", "duplicate-game"), ("2.plog", "missing-seal")]


def test_no_shows_are_not_one_game(here):
    shows = {
        f"{mode} {n}": pc.new(Fleas, options={"cards": False}, **luck).end([0], "no-show")
        for n in (1, 2)
        for mode, luck in {"seeded": {"seed": n}, "table": {"draws": []}}.items()
    }
    shows["table 2"] = pc.loads(forged(shows["table 2"], lambda log: log[0].update(meta={"n": 2})))
    assert audit(shows).findings == ()


def test_one_secret_at_two_tables_is_one_deal_even_with_other_phrases(here):
    first = play_out(committed()).reveal()
    second = play_out(committed(players=["Bo", "Cy"], phrases=["a", "b"])).reveal()
    assert {code for _, code in found(audit({"1": first, "2": second}))} == {"deal-reused"}


def test_tables_may_share_a_deal_but_no_player_meets_it_twice(here):
    def game(players, bots):
        return play_out(pc.new(Fleas, players, seed="deal"), seed=bots)

    logs = {"1": game(PLAYERS, 1), "2": game(["Bo", "Cy"], 2), "3": game(["Di", "Ed"], 3)}
    assert "1.plog and 1 more" in audit(logs).findings[1].message
    assert audit(logs, "shared_deal = true").ok
    assert found(audit({"4": game(["Flo", "ana"], 4)}, "shared_deal = true")) == [
        ("1.plog", "deal-reused"),
        ("4.plog", "deal-reused"),
    ]


def test_a_game_under_other_names_is_not_also_a_second_game_of_its_table(here):
    game = race(1, meta={"table": 1})
    outcome = audit({"a": game, "b": forged(game, lambda log: log[0].update(players=["B", "C"]))})
    assert found(outcome) == [("a.plog", "duplicate-game"), ("b.plog", "duplicate-game")]


@pytest.mark.parametrize(
    ("steps", "seat", "due"),
    [
        (1, 0, []),
        (1, None, []),
        (1, 1, [("undo-other-seat", 3)]),
        (2, None, [("undo-other-seat", 2)]),
        (3, 0, [("undo-draw", 1), ("undo-other-seat", 1)]),
    ],
)
def test_only_taking_back_ones_own_move_without_luck_is_fine(here, steps, seat, due):
    game = pc.new(Fleas, seed=1).play(0, "roll").play(1, "creep 1").play(0, "creep 1")
    outcome = audit({"1": play_out(game.undo(steps, seat))})
    assert [(finding.code, finding.step) for finding in outcome.findings] == due


def test_a_clean_verdict_says_what_it_does_not_prove(here):
    logs = {str(n): race(n) for n in range(6)} | {
        "a": play_out(committed()).reveal(),
        "b": pc.new(Fleas, draws=["rat", "rat"]).end([], "fire"),
    }
    outcome = audit(logs)
    assert outcome.ok
    for doubt in (
        r"any options .*\(every game that counts\)",
        r"from a seed.*\(6 games\)",
        r"were possible.*\(table b\)",
        r"published commitment.*\(table a\)",
        r"No key",
        r"no results sheet",
    ):
        assert sum(bool(re.search(doubt, caution)) for caution in outcome.cautions) == 1


def real_logs():
    return {game: played(pc.new(game, seed=1), 3).end([0], "time") for game in GAMES[:2]}


def test_a_pool_gives_the_same_audit_and_reports_its_progress(here):
    alone, calls = audit(real_logs() | {"junk": b"junk"}), []
    with ProcessPoolExecutor(2) as pool:
        assert audit({}, executor=pool, progress=lambda *call: calls.append(call)) == alone
    assert calls == [(1, 3), (2, 3), (3, 3)]


def deadly(job):
    return os._exit(1) if job.file == "a.plog" else examine(job)


def test_a_file_that_kills_its_worker_does_not_stop_the_rest(here, monkeypatch):
    class Broken(Executor):
        def submit(self, *_):
            raise BrokenExecutor

    for name in "examine", "_if_sent":  # a worker that is not forked sees no patch of its own
        monkeypatch.setattr(workers, name, deadly)
    monkeypatch.setattr(batches, "_ATTEMPTS", 2)
    outcome = audit(real_logs() | {"a": b"a"}, executor=Broken())
    assert found(outcome) == [("a.plog", "check-failed")]
    assert sum(game.counted for game in outcome.games) == 2


def test_a_finding_that_asks_a_question_gets_no_full_stop(here):
    header, *steps = entries(pc.dumps(pc.new("iberia", seed=1)))
    outcome = audit({"a": chained([header | {"game": "iberya"}, *steps])})
    assert outcome.findings[0].message.endswith("did you mean iberia?")
