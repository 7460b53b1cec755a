"""The web table of docs/examples, as a real server on a loopback port."""

import json
import re
import socket
import subprocess
import sys
import time
import urllib.error
import urllib.request
from pathlib import Path

import pytest
from playwright.sync_api import expect

import plaguecore as pc
from plaguecore.bots import choose
from tests.browser import HOSTILE
from tests.support import GAMES
from tests.toy import Fleas

SCRIPT = Path(__file__).parents[2] / "docs" / "examples" / "table.py"
DIRECT = urllib.request.build_opener(urllib.request.ProxyHandler({}))
# Painting is most of what these tests would cost.
SMALL = {"viewport": {"width": 320, "height": 240}}
UNPAINTED = "#board { display: none }"
PRESS = "index => document.querySelectorAll('#moves button')[index].click()"
OVERHEAR = """
const plainFetch = fetch;
window.fetch = async (...request) => {
    const reply = await plainFetch(...request);
    await overhear(await reply.clone().text());
    return reply;
};
"""


class Server:
    def __init__(self, log):
        self.log, self.process = log, None
        with socket.create_server(("127.0.0.1", 0)) as free:
            self.port = free.getsockname()[1]

    def start(self, game_id, names, **options):
        """Serves a game with a seed, which the table itself would never choose."""
        meta = {"links": [f"link-{seat}" for seat in range(len(names))]}
        pc.save(pc.new(game_id, names, seed=5, options=options, meta=meta), self.log)
        self.run()

    def run(self, *arguments):
        command = [sys.executable, SCRIPT, self.log, *arguments, "--port", str(self.port)]
        self.process = subprocess.Popen(command, stdout=subprocess.PIPE, text=True)
        lines = [self.process.stdout.readline()]
        lines += (self.process.stdout.readline() for _ in pc.load(self.log).players[1:])
        self.links = [line.split()[-1] for line in lines]
        for _ in range(600):
            with socket.socket() as probe:
                if probe.connect_ex(("127.0.0.1", self.port)) == 0:
                    return
            time.sleep(0.05)
        pytest.fail("the table did not start")

    def kill(self):
        self.process.kill()
        self.process.communicate()

    def ask(self, seat, action, body=None):
        data = body if isinstance(body, bytes | None) else json.dumps(body).encode()
        try:
            with DIRECT.open(self.links[seat] + action, data) as reply:
                return reply.status, reply.read().decode()
        except urllib.error.HTTPError as refusal:
            with refusal:
                return refusal.code, refusal.read().decode()

    def click(self, seat):
        """The first move that a seat's page offers now."""
        state = json.loads(self.ask(seat, "state")[1])
        return {"tick": state["tick"], "command": state["moves"][0]["command"]}


@pytest.fixture
def server(tmp_path):
    server = Server(tmp_path / "game.plog")
    yield server
    server.kill()


def test_a_new_table_has_secret_links_and_refuses_bad_clicks(server):
    server.run("black-death", "Ana", "Rui")
    assert all(re.fullmatch(r"http://127\.0\.0\.1:\d+/[\w-]{22}/", link) for link in server.links)
    game = pc.load(server.log)
    (seat,) = game.to_act
    click = server.click(seat)
    assert server.ask(1 - seat, "play", click)[0] == 409
    for body in (b"{", [], {"tick": 0}):
        assert server.ask(seat, "play", body)[0] == 400
    for wrong in ({"tick": -1}, {"tick": 1}, {"tick": "0"}, {"command": {"type": "fly"}}):
        assert server.ask(seat, "play", click | wrong)[0] == 409
    assert pc.load(server.log) == game
    server.links[0] = server.links[0][:-2] + "%C3%A9/"
    assert [server.ask(0, action)[0] for action in ("", "state")] == [404, 404]


def test_seats_plan_at_once_but_no_click_counts_twice(server):
    server.start("orleans", ["Ana", "Rui"])
    while len((game := pc.load(server.log)).to_act) < 2:
        server.ask(game.to_act[0], "play", server.click(game.to_act[0]))
    clicks = [server.click(seat) for seat in (0, 1)]
    assert [server.ask(seat, "play", clicks[seat])[0] for seat in (0, 1)] == [204, 204]
    for seat in (0, 1):
        still_legal = server.click(seat)["command"]
        assert server.ask(seat, "play", clicks[seat] | {"command": still_legal})[0] == 409
    assert len(pc.load(server.log).steps) == len(game.steps) + 2


def test_a_click_is_stale_once_a_card_was_played_out_of_turn():
    game = pc.new(Fleas, draws=["flea", "louse"])
    assert game.is_fresh(0, 0)
    assert not game.play(1, "play_card louse").is_fresh(0, 0)


@pytest.mark.parametrize("game_id", GAMES)
def test_a_click_on_the_board_finds_its_moves_and_a_player_can_resign(game_id, server, visit):
    server.start(game_id, ["Ana", HOSTILE])
    page = visit(server.links[1], **SMALL)
    page.add_style_tag(content=UNPAINTED)
    for _ in range(60):
        game = pc.load(server.log)
        if 1 in game.to_act and caught_up(page, game).locator(".live").count():
            break
        server.ask(game.to_act[0], "play", server.click(game.to_act[0]))
    else:
        pytest.fail("nothing on the board could be clicked")
    part = page.locator(".live").last
    named = " ".join(part.evaluate("part => Object.values(part.dataset)")).split()
    part.dispatch_event("click")
    page.locator("#moves button").first.click()
    page.wait_for_function(f"state.tick === {len(game.steps)}")
    assert all(word in str(pc.load(server.log).steps[-1].command) for word in named)

    page.evaluate("window.confirm = () => true")
    page.click("#resign")
    expect(page.locator("#status")).to_contain_text("resigned")
    assert pc.load(server.log).result.winners == (() if game_id == "iberia" else (0,))
    assert server.ask(0, "resign", b"")[0] == 409
    assert HOSTILE in page.inner_text("#title")
    assert page.locator("img").count() == 0
    assert page.problems == []


def caught_up(page, game):
    page.evaluate("refresh()")
    page.wait_for_function(f"state.tick === {len(game.steps) - 1}")
    return page


def test_two_browsers_play_black_death_across_a_restart(server, visit):
    server.start("black-death", ["Ana", "Rui"], variant="fast", max_turns=2)
    pages, sent = [visit("about:blank", **SMALL) for _ in server.links], ([], [])
    for page, link, replies in zip(pages, server.links, sent, strict=True):
        page.expose_function("overhear", lambda text, replies=replies: replies.append(text))
        page.add_init_script(OVERHEAR)
        page.goto(link)
        page.add_style_tag(content=UNPAINTED)
    game = pc.load(server.log)
    while not game.result:
        if len(game.steps) == 20:
            server.kill()
            expect(pages[0].locator("#notice")).to_contain_text("does not answer")
            server.run()
        seat = game.to_act[0]
        wishes = (choose(game, seat), *game.legal(seat))
        command = next(wish for wish in wishes if wish.tag != "play_card")  # cards stay secret
        page = caught_up(pages[seat], game)
        page.evaluate(PRESS, game.legal(seat).index(command))
        game = game.play(seat, command)
        page.wait_for_function(f"state.tick === {len(game.steps) - 1}")
    assert len(game.steps) > 30
    assert pc.load(server.log) == game
    for seat, page in enumerate(pages):
        expect(page.locator("#status")).to_have_text(game.describe(game.result))
        assert all("ERR_" in problem for problem in page.problems)  # while the server was down
        assert_no_card_of_the_other(game, seat, sent[seat])


def assert_no_card_of_the_other(game, seat, replies):
    cards, kept, own = game.pack.components.cards, 0, 0
    for reply in filter(None, replies):
        assert f"link-{1 - seat}" not in reply
        then = game.at(json.loads(reply)["tick"])
        seen = then.seen_by(seat)
        met = {getattr(event, "card", None) for step in seen.steps for event in step.events}
        titles = {cards[card].name.partition("!")[0] for card in met & cards.keys()}
        for card in set(then.state.seats[1 - seat].hand) - met:
            title = cards[card].name.partition("!")[0]
            assert not re.search(rf"\b{card}\b", reply)
            assert title in titles or f"{title}!" not in reply
            kept += 1
        own += sum(card in reply for card in then.state.seats[seat].hand)
    assert kept > 10
    assert own > 10
