"""Whole events through the command line."""

import os
import random
import secrets
from collections import Counter
from pathlib import Path

import pytest

import plaguecore as pc
from plaguecore.tournament.listing import fill_in
from tests.audit.events import played
from tests.cli.running import plague
from tests.tournament import championship as cup

EVENT = "logs", "--terms", "event.toml", "--workers", 1


@pytest.fixture(autouse=True)
def same_secrets(monkeypatch):
    luck = random.Random(1)
    monkeypatch.setattr(secrets, "token_hex", lambda size: luck.randbytes(size).hex())


@pytest.fixture(autouse=True)
def no_waiting_for_the_disk(monkeypatch):
    monkeypatch.setattr(os, "fsync", lambda _: None)


def play(table):
    name, log = table["table"], f"logs/{table['table']}.plog"
    call = "play", "--secret", table["secret_file"], "--terms", "event.toml", "--out", log
    winner = {cup.NO_SHOW: 0, cup.TIME_OUT: 1}.get(name)
    if winner is None:
        plague(*call, "--auto", "--bot", "random", "--json")
    else:
        plague(*call, stdin="1\n" * 40 * (name == cup.TIME_OUT) + "quit\n")
        reason = "no-show" if name == cup.NO_SHOW else "time-out"
        plague("end", log, "--winner", winner, "--reason", reason)
    return log, cup.Played(tuple(table["players"]), pc.load(log).status.scores, winner)


def test_a_swiss_event_with_five_mishaps_has_the_standings_that_the_definitions_give(folder):
    (folder / "event.toml").write_text(cup.TERMS, "utf-8")
    plague("keygen")
    games = {}
    for number in range(1, cup.ROUNDS + 1):
        paired = plague("pair", *EVENT, "--json").json
        seated = [name for table in paired["tables"] for name in table["players"]]
        left = {cup.WITHDRAWN} if number > cup.LEAVES_AFTER else set()
        assert sorted(seated + paired["byes"]) == sorted({*cup.NAMES} - left)
        fill_in("event.toml", phrases={t["table"]: t["players"] for t in paired["tables"]})
        logs = []
        for table in paired["tables"]:
            log, games[table["table"]] = play(table)
            logs.append(log)
        plague("reveal", *logs, "--secret", "event-secrets")
        plague("seal", *logs, "--key", "seal.key")
        if number == cup.LEAVES_AFTER:
            cup.withdraw("event.toml")
        if cup.RULED in games and number == 3:
            cup.overrule("event.toml", games)
    assert max(Counter(frozenset(game.players) for game in games.values()).values()) == 1
    rested, swapped = cup.byes("event.toml"), Path(f"logs/{cup.SWAPPED}.plog")
    assert len(set(rested)) == 2

    true = cup.swap(swapped, games)
    before = Path("event.toml").read_bytes()
    assert f"in doubt at table {cup.SWAPPED} (missing-" in plague("pair", *EVENT, code=1).err
    assert Path("event.toml").read_bytes() == before
    plague("audit", *EVENT, "--standings", "without.csv", code=1)
    others = [game for table, game in games.items() if table != cup.SWAPPED]
    assert cup.saved_standings("without.csv") == cup.standings(others, rested)

    swapped.write_bytes(true)
    out = plague("audit", *EVENT, "--standings", "final.csv", "--html", "report.html").out
    assert cup.saved_standings("final.csv") == cup.standings(games.values(), rested)
    for report in out, Path("report.html").read_text("utf-8"):
        assert all(words in report for words in ("A phone.", "Withdrawn: Ill.", "Buchholz-cut-1"))
    assert before.decode().startswith(cup.TERMS)


def test_a_round_on_real_tables_is_recorded_by_the_command_that_pair_prints(folder):
    terms = (
        'game = "fleas"\nchance = "table"\noptions.cards = false\nentrants = ["Ana", "Rui", "Bo"]'
    )
    (folder / "event.toml").write_text(terms)
    out = plague("pair", *EVENT).out
    assert "Bye" in out
    call = out.splitlines()[-1].split()[1:]
    assert "real dice" in plague(*(each for each in call if each != "--table"), code=2).err
    plague(*call, stdin="quit\n")
    plague("end", "logs/R1-T1.plog", "--winner", 0, "--reason", "referee")
    assert pc.load("logs/R1-T1.plog").mode == "table"
    assert "R2-T1" in plague("pair", *EVENT).out
    assert not Path("event-secrets").exists()


def test_in_an_archive_each_event_has_its_own_tables(folder):
    for name in "Spring", "Autumn":
        Path(f"{name}.toml").write_text(f'name = "{name}"\ngame = "fleas"\nentrants = ["A", "B"]')
        (table,) = pc.pair(f"all/{name}", f"{name}.toml").tables
        fill_in(f"{name}.toml", phrases={table.table: ["a", "b"]})
        game = played(pc.new_committed(table.secret_file, terms=f"{name}.toml"), 3)
        pc.save(game.end([0], "time").reveal(), f"all/{name}/1.plog")
    assert "2 of 2 games count" in plague("audit", "all", "--workers", 1).out
