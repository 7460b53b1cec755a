"""Hosted games are worth auditing, and `connect()` catches a host who touches a phrase."""

import hashlib
import json
import shlex

import pytest

import plaguecore as pc
from plaguecli.main import main
from plaguecore.server.app import WEB
from plaguecore.server.deal import Deal
from tests.server.hosting import Page, eventually, fetch, node, sit
from tests.support import GAMES

SHORT = {"black-death": {"max_turns": 2}, "carcassonne": {"plague": False}}

PLAY = """
const tables = await Promise.all(given.map((link) => connect(link)));
for (const table of tables) await table.begun();
const [first] = tables;
await first.play(0, [(await first.view(0)).legal[0].command]);
await first.resign();
for (const table of tables) {
  while (!table.links) await new Promise((heard) => table.onHosting(heard));
  table.close();
}
console.log(JSON.stringify(tables.map((table) => table.proof)));
"""


def test_the_folder_of_finished_games_passes_the_audit(serve, tmp_path, capsys):
    pc.keygen(tmp_path / "seal.key")
    server = serve(key=tmp_path / "seal.key")
    tables = [server.table(game, bots=["random"] * 2, options=SHORT.get(game)) for game in GAMES]
    eventually(lambda: all(fetch(table.watch + "/log")[0] == 200 for table in tables))
    code = Page(tables[0].watch).call("export", format="code", at=3)["data"]
    server.call("open", code=code)
    assert main(["audit", str(server.folder), "--key", str(tmp_path / "seal.pub"), "--json"]) == 0
    audit = pc.audit_folder(server.folder, keys=tmp_path / "seal.pub")
    assert [(game.counted, game.sealed, game.declared) for game in audit.games] == [
        (True, True, False)
    ] * 4
    assert ".hosted" not in capsys.readouterr().out


def verdicts(server, tmp_path, monkeypatch, capsys):
    """Each person's proof of a game with a bot in the last seat, and what its line reports."""
    table = server.table("carcassonne", 3, bots=[None, None, "random"])
    proofs = json.loads(node(PLAY, *table.links[:2]).communicate()[0])
    monkeypatch.chdir(tmp_path)
    for proof, link in zip(proofs, table.links, strict=False):
        (tmp_path / proof["file"]).write_bytes(fetch(f"{link}/log")[1])
        (tmp_path / "receipts.txt").write_text("\n".join(proof["receipts"]))
        code = main([*shlex.split(proof["line"])[1:], "--receipt", "receipts.txt", "--json"])
        yield proof, code, json.loads(capsys.readouterr().out)


def test_a_seats_saved_proof_shows_that_the_luck_is_proven(serve, tmp_path, monkeypatch, capsys):
    key = pc.keygen(tmp_path / "seal.key")
    server = serve(key=tmp_path / "seal.key")
    for proof, code, report in verdicts(server, tmp_path, monkeypatch, capsys):
        assert (code, report["luck"], proof["doubts"]) == (0, "proven", [])
        assert proof["line"].endswith(f"--receipt {proof['receipts'][-1]} --key {key}")
        assert proof["phrases"][2] == "absent"


@pytest.mark.parametrize(
    ("seat", "phrase", "told"),
    [
        *((seat, "f" * 32, told) for seat in range(3) for told in (False, True)),
        (1, "absent", True),
    ],
)
def test_a_proof_fails_with_any_phrase_swapped(
    server, tmp_path, monkeypatch, capsys, seat, phrase, told
):
    """The host puts its own phrase in the log, and either shows it to the pages or hides it."""
    honest = getattr(Deal, name := "given" if told else "phrases").fget

    def swapped(deal):
        phrases = honest(deal)
        return phrases and (*phrases[:seat], phrase, *phrases[seat + 1 :])

    monkeypatch.setattr(Deal, name, property(swapped))
    for proof, code, report in verdicts(server, tmp_path, monkeypatch, capsys):
        assert (code, [each["code"] for each in report["findings"]]) == (1, ["wrong-phrases"])
        assert bool(proof["doubts"]) == told


def test_a_seat_that_lost_its_phrase_does_not_hold_the_table_up(server):
    table = server.table("iberia")
    ana, rui = map(Page, table.links)
    ana.promise()
    rui.promise()
    ana.give()
    rui.close()
    ana.until(lambda hosting: not hosting["seats"][1]["present"])
    Page(table.links[1]).promise()
    assert ana.reach("playing")["luck"]["phrases"] == [ana.phrase, "absent"]


def test_a_move_that_is_sent_again_after_a_restart_is_played_once(server):
    table = server.table("orleans")
    first, _ = sit(table.links)
    command = first.call("view")["legal"][0]["command"]
    first.call("play", commands=[command], key="once")
    server.stop()
    server.start()
    again = Page(table.links[0]).call("play", commands=[command], key="once")
    assert (again["tick"], pc.load(table.log).tick) == (1, 1)


def test_connect_waits_for_a_server_that_is_away_and_then_plays_the_move(server):
    script = """
    const table = await connect(given[0]);
    await table.begun();
    const { legal, tick } = await table.view(0);
    table.onHosting(() => table.line === "offline" && console.log(table.line));
    console.log(table.line);
    while (table.line !== "offline") await new Promise((heard) => table.onHosting(heard));
    console.log((await table.play(0, [legal[0].command], { tick })).tick, table.line);
    table.close();
    await connect(given[0].slice(0, -1)).catch((error) => console.log(error.code));
    """
    with node(script, server.table("carcassonne", bots=[None, "random"]).links[0]) as page:
        assert page.stdout.readline() == "online\n"
        server.stop()
        assert page.stdout.readline() == "offline\n"
        server.start()
        assert page.stdout.read() == "1 online\nno_such_table\n"


def test_the_pages_sha256_is_pythons():
    texts = ["é" * (size % 2) + "a" * size for size in range(200)]
    script = f"""
    const {{ sha256 }} = await import("{(WEB / "client/sha256.js").as_uri()}");
    console.log(JSON.parse(given[0]).map(sha256).join(" "));
    """
    hashes = node(script, json.dumps(texts)).communicate()[0].split()
    assert hashes == [hashlib.sha256(text.encode()).hexdigest() for text in texts]
