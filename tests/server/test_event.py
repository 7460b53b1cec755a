"""Events on the server. With PLAGUE_FULL_SWEEP, the championship's games are all played out."""

import json
import os
import random
import shutil
import time
import tomllib
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
from playwright.sync_api import expect
from websockets.exceptions import ConnectionClosed

import plaguecore as pc
from plaguecore.server import Limits, Server
from tests.browser import HOSTILE
from tests.cli.running import plague
from tests.server.hosting import Page, eventually, fetch, move, node, refused, sit
from tests.tournament import championship as cup

FULL = bool(os.environ.get("PLAGUE_FULL_SWEEP"))
EVENT = "logs", "--terms", "event.toml", "--workers", 1
TEAMS = """\
game = "iberia"
shared_deal = true
ranking = ["survival"]
[teams]
Lisbon = ["Ana", "Rui"]
Lund = ["Bo", "Eva"]
"""


@pytest.fixture(autouse=True)
def terms(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return tmp_path / "event.toml"


def links(server):
    return {it["name"]: it["link"] for it in server.call("event", root=server.url)["entrants"]}


def board(server):
    return json.loads(fetch(f"{server.url}event.json")[1])


def seat(server, link, table):
    """The link to a seat that an entrant's own link leads to, once that table is hosted."""

    def found():
        tables = json.loads(fetch(f"{link}.json")[1])["tables"]
        return [each["link"] for each in tables[-1:] if each["table"] == table]

    return server.url + eventually(found)[0]


def listed(terms, table):
    return tomllib.loads(terms.read_text("utf-8"))["tables"][table]


def play(server, entrants, table):
    """Plays at a table as its two players do, and gives the game as they saw it."""
    name, luck = table["table"], random.Random(table["table"])
    seats = [seat(server, entrants[player], name) for player in table["players"]]
    pages, winner = sit(seats[:1] if name == cup.NO_SHOW else seats), None
    if name in (cup.NO_SHOW, cup.TIME_OUT):
        winner = int(name == cup.TIME_OUT)
    elif FULL or name in (cup.RULED, cup.SWAPPED):
        while move(pages, luck, state=False):
            time.sleep(2 / Limits().rate)  # a move takes up to two requests of one page
    else:
        for _ in range(8):
            move(pages, luck, state=False)
        pages[1 - (winner := luck.randrange(2))].call("resign")
    pages[0].reach("closed")
    view = pages[0].call("view", state=False)
    for page in pages:
        page.close()
    return cup.Played(tuple(table["players"]), tuple(view["status"]["scores"]), winner)


def test_a_swiss_event_with_five_mishaps_takes_eight_commands(serve, terms):
    commands, games = [], {}

    def run(command, *arguments, **settings):
        commands.append(arguments)
        return command(*arguments, **settings)

    terms.write_text(cup.TERMS, "utf-8")
    run(plague, "keygen")
    hosting = "--terms", "event.toml", "--key", "seal.key", "--wait", 0.2
    server = run(serve, *hosting, process=True, folder=Path("logs"))
    entrants = links(server)
    assert list(entrants) == list(cup.NAMES)
    for number in range(1, cup.ROUNDS + 1):
        tables = run(plague, "pair", *EVENT, "--json").json["tables"]
        if number == 2:  # so that the test need not wait a quarter of an hour
            heading, text = f'[tables."{cup.TIME_OUT}"]\n', terms.read_text("utf-8")
            pc.write_file(terms, text.replace(heading, f'{heading}clock = "1s"\n'))
            booked = server.folder / ".hosted" / f"{cup.TIME_OUT}.table"
            eventually(lambda it=booked: it.exists() and '"clock": [1, 0]' in it.read_text())
        with ThreadPoolExecutor(len(tables)) as threads:
            playing = {it["table"]: threads.submit(play, server, entrants, it) for it in tables}
        games |= {name: game.result() for name, game in playing.items()}
        if number == cup.LEAVES_AFTER:
            cup.withdraw(terms)
        if number == 3:
            cup.overrule(terms, games)
    reasons = [pc.load(f"logs/{name}.plog").result.reason for name in (cup.NO_SHOW, cup.TIME_OUT)]
    assert (reasons, len(games)) == (["no-show", "time-out"], 30)
    assert all(len(listed(terms, name)["receipts"]) == 1 for name in games)

    def published():
        columns = "Place", "Wins", "Buchholz-cut-1", "Difference"
        return {row["Player"]: tuple(map(row.get, columns)) for row in board(server)["standings"]}

    rested, swapped = cup.byes(terms), f"logs/{cup.SWAPPED}.plog"
    cup.swap(swapped, games)
    (problem,) = eventually(lambda: server.call("event")["problems"])
    others = [game for table, game in games.items() if table != cup.SWAPPED]
    eventually(lambda: published() == cup.standings(others, rested))
    run(shutil.copyfile, *problem.removesuffix(".").partition("copy ")[2].split(" to "))
    run(plague, "audit", *EVENT, "--standings", "final.csv")
    assert cup.saved_standings("final.csv") == cup.standings(games.values(), rested)
    eventually(lambda: published() == cup.standings(games.values(), rested))
    assert len(commands) == 8
    assert {verdict.luck for verdict in pc.audit_folder("logs", terms=terms).games} == {"proven"}


def hosted(serve, terms, text, **settings):
    """A server with its first round paired, and the links to the seats of each table."""
    terms.write_text(text, "utf-8")
    server = serve(terms=terms, **settings)
    tables, entrants = pc.pair(server.folder, terms).tables, links(server)
    return server, [
        [seat(server, entrants[name], it.table) for name in it.players] for it in tables
    ]


def hints(pages):
    """The hints of the first forty moves, and whether any of them could be taken back."""
    found, luck, may_undo = set(), random.Random(0), False
    for _ in range(40):
        view = move(pages, luck, state=False)
        page = pages[view["steps"][-1]["seat"]]
        found |= {each["hint"] for each in (*view["legal"], *page.call("choices")["answers"])}
        may_undo |= view["may_undo"]
    return found - {""}, may_undo


@pytest.mark.parametrize("strict", [False, True])
def test_the_terms_on_aids_and_undo_hold_at_the_table(serve, terms, strict):
    text = 'game = "black-death"\nentrants = ["Ana", "Rui"]\n'
    server, (seats,) = hosted(serve, terms, text + 'aids = false\nundo = "none"\n' * strict)
    pages = sit(seats)
    found, may_undo = hints(pages)
    assert (bool(found), may_undo) == (not strict, not strict)
    if strict:
        with refused("no_undo") as caught:
            pages[0].call("ask_undo", tick=pages[0].call("view")["tick"])
        assert "at this table" in str(caught.value)
        with refused("event"):
            server.table("iberia")


def test_on_a_shared_deal_nothing_is_shown_until_every_team_has_ended(serve, terms):
    server, (lisbon, lund) = hosted(serve, terms, TEAMS)
    pages = sit(lisbon + lund)
    logs = [server.folder / f"R1-T{number}.plog" for number in (1, 2)]
    assert pc.load(logs[0]).state == pc.load(logs[1]).state
    move(pages[:2])
    pages[0].call("resign")
    pages[0].reach("ended")
    eventually(lambda: listed(terms, "R1-T1").get("receipts"))
    server.stop()
    with pytest.raises(pc.UsageError, match="--terms"):
        Server(server.folder)
    server.start()
    done = Page(lisbon[0])
    tables = board(server)["tables"]
    watchers = [Page(server.url + table["watch"]) for table in tables]
    assert [(table["stage"], table["result"]) for table in tables] == [("playing", "")] * 2
    for page in done, *watchers:
        assert [fetch(page.link + end)[0] for end in ("/log", "/replay")] == [403, 403]
        for format in "plog", "code", "transcript":
            with refused("shared_deal"):
                page.call("export", format=format)
    for page in watchers:
        with refused("shared_deal"):
            page.call("view")
        assert page.hosting["tick"] is None
    assert pc.validate(logs[0]).luck == "possible"

    Page(lund[0]).call("resign")
    for page in done, *watchers:
        page.reach("closed")
        assert page.call("view")["result"]
    assert listed(terms, "R1-T1")["phrases"] == listed(terms, "R1-T2")["phrases"]
    audit = pc.audit_folder(server.folder, terms=terms)
    assert [(game.counted, game.luck, game.published) for game in audit.games] == [
        (True, "proven", True)
    ] * 2


def test_every_player_on_a_shared_deal_has_a_proof_that_passes(serve, terms):
    script = """
    const tables = await Promise.all(given.map((link) => connect(link)));
    for (const table of tables) await table.begun();
    await Promise.all([tables[0].resign(), tables[2].resign()]);
    for (const table of tables) {
      while (!table.links) await new Promise((heard) => table.onHosting(heard));
      table.close();
      console.log(table.proof.line, ...table.proof.doubts);
    }
    """
    _, (lisbon, lund) = hosted(serve, terms, TEAMS, folder=Path())
    lines = node(script, *lisbon, *lund).communicate()[0].splitlines()
    assert [plague(*line.split()[1:], "--json").json["luck"] for line in lines] == ["proven"] * 4


def test_a_secret_is_not_revealed_until_its_receipt_is_public(serve, terms):
    server, (seats,) = hosted(serve, terms, 'game = "carcassonne"\nentrants = ["Ana", "Rui"]\n')
    before, (first, _) = terms.read_text("utf-8"), sit(seats)
    eventually(lambda: listed(terms, "R1-T1")["phrases"])
    pc.write_file(terms, before + "a slip of the pen")
    assert "event.toml" in eventually(lambda: server.call("event")["problems"])[0]
    first.call("resign")
    receipt = first.reach("ended")["luck"]["receipt"]
    assert pc.validate(server.folder / "R1-T1.plog").luck == "possible"
    pc.write_file(terms, before)  # as an editor saves it that opened it before the game
    first.reach("closed")
    assert listed(terms, "R1-T1")["receipts"] == [receipt]
    assert pc.audit_folder(server.folder, terms=terms).games[0].published


def test_a_round_that_is_paired_again_gets_new_tables(serve, terms):
    text = 'game = "carcassonne"\nentrants = ["Ana", "Rui"]\n'
    server, (seats,) = hosted(serve, terms, text)
    waiting = Page(seats[0])
    pc.write_file(terms, text.replace("Rui", "Bo"))
    (table,) = pc.pair(server.folder, terms, overwrite=True).tables
    with pytest.raises(ConnectionClosed):
        waiting.reach("playing")
    assert fetch(seats[0])[0] == 404
    entrants = eventually(lambda: "Bo" in (found := links(server)) and found)
    pages = sit([seat(server, entrants[name], "R1-T1") for name in table.players])
    assert pages[0].hosting["luck"]["commitment"] == table.commitment


@pytest.mark.parametrize(
    ("text", "winners", "seats"),
    [
        ('game = "carcassonne"\nentrants = ["Ana", "Rui"]\nclock = "15m"\n', ["Rui"], 1),
        ('game = "carcassonne"\nentrants = ["Ana", "Rui"]\n', [], 0),
        ('game = "iberia"\n[teams]\nLisbon = ["Ana", "Rui"]\n', ["Lisbon"], 2),
    ],
)
def test_a_ruling_ends_a_running_game_and_its_players_are_told(serve, terms, text, winners, seats):
    server, (links,) = hosted(serve, terms, text)
    pages = sit(links)
    move(pages)
    eventually(lambda: listed(terms, "R1-T1")["phrases"])
    ruling = f'\n[[rulings]]\ntable = "R1-T1"\nwinners = {json.dumps(winners)}\nreason = "A phone."'
    pc.write_file(terms, terms.read_text("utf-8") + ruling)
    assert all(page.reach("closed")["notice"].endswith("A phone.") for page in pages)
    (game,) = pc.audit_folder(server.folder, terms=terms).games
    assert (game.findings, game.luck, game.result.reason) == ((), "proven", "ruling")
    assert game.result.winners == game.decision.result.winners
    assert len(game.result.winners) == seats


def test_an_entrant_with_a_bye_is_told(serve, terms, visit):
    terms.write_text('game = "carcassonne"\nentrants = ["Ana", "Rui", "Bo"]\n')
    server = serve(terms=terms)
    (name,) = pc.pair(server.folder, terms).byes
    expect(visit(links(server)[name]).get_by_text("You have a bye in round 1")).to_be_visible()


def test_where_nobody_comes_everybody_loses(serve, terms):
    server, _ = hosted(serve, terms, 'game = "orleans"\nentrants = ["Ana", "Rui"]\n', wait=0)
    eventually(lambda: board(server)["tables"][0]["stage"] == "closed")
    (game,) = pc.audit_folder(server.folder, terms=terms).games
    assert (game.counted, game.result.winners, game.result.reason) == (True, (), "no-show")


@pytest.mark.parametrize(
    ("line", "words"), [('chance = "table"', "take out chance"), ('keys = ["seal.pub"]', "--key")]
)
def test_terms_that_a_server_cannot_keep_are_refused_at_once(terms, line, words):
    pc.keygen("seal.key")
    terms.write_text(f'game = "orleans"\nentrants = ["Ana", "Rui"]\n{line}')
    with pytest.raises(pc.UsageError, match=words):
        Server("logs", terms=terms)


def test_an_entrants_page_takes_them_to_each_round_and_shows_the_standings(serve, terms, visit):
    names = json.dumps(["Ana", HOSTILE])
    terms.write_text(f'name = {json.dumps(HOSTILE)}\ngame = "carcassonne"\nentrants = {names}\n')
    server = serve(terms=terms, url="https://games.example")
    lobby, public = visit(server.url + server.lobby), visit(server.url)
    link = lobby.get_by_role("link", name="Open: Ana").evaluate("link => link.href")
    ana, other = visit(link, viewport={"width": 360, "height": 740}), links(server)[HOSTILE]
    expect(ana.get_by_text("Keep this page open")).to_be_visible()
    for number in 1, 2:
        pc.pair(server.folder, terms)
        (page,) = sit([seat(server, other, f"R{number}-T1")])
        page.call("resign")
        page.reach("closed")
    ana.get_by_role("button", name="Standings").click()
    for shown in ana, public:
        first = shown.locator("#standings tr").nth(1).locator("td")
        expect(first.nth(2)).to_have_text("2", timeout=30_000)
        expect(first.nth(1)).to_have_text("Ana")
        expect(shown.get_by_role("heading", name=HOSTILE)).to_be_visible()
    expect(ana.get_by_role("link", name="Your proof")).to_have_count(2)
    assert ana.evaluate("document.documentElement.scrollWidth") == 360
    assert lobby.problems + public.problems + ana.problems == []
    seats = [each["link"] for table in server.call("tables")["tables"] for each in table["seats"]]
    told = (fetch(f"{server.url}event.json")[1] + fetch(f"{server.url}event.toml")[1]).decode()
    assert not any(secret[-32:] in told for secret in (*seats, link, other, server.lobby))
