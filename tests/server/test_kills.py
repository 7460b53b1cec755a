"""A server that is killed under load loses no move that a page was told of.

PLAGUE_KILLS sets how often it is killed.
"""

import json
import os
import random
import secrets
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import partial

from websockets.exceptions import ConnectionClosed

import plaguecore as pc
from tests.server.hosting import Page, Refused, eventually, sit
from tests.support import GAMES

KILLS = int(os.environ.get("PLAGUE_KILLS", "2"))


class Player:
    """Plays against a bot until the server is gone, and notes all that it was told."""

    def __init__(self, server, game):
        self.table, self.game = server.table(game, bots=[None, "random"]), game
        sit(self.table.links)[0].close()
        self.unanswered, self.moves, self.told, self.receipts = None, [], -1, set()
        self.over = False

    def play(self, luck):
        page = Page(self.table.links[0])
        with suppress(ConnectionClosed):
            while not self.over:
                view = page.call("view", state=False)
                if not self.unanswered and 0 in view["to_act"]:
                    command = luck.choice(view["legal"])["command"]
                    self.unanswered = {"commands": [command], "key": secrets.token_hex(6)}
                self.send(page)
                self.over = not view["to_act"]
                time.sleep(0.04)
        for message in map(json.loads, page.heard):
            news = message.get("result") or message.get("params", {})
            self.told = max(self.told, news.get("tick", -1))
            self.receipts |= {news["luck"]["receipt"]} if "luck" in news else set()
        page.close()

    def send(self, page):
        if self.unanswered:
            # The bot may have come between with a card. Then the log must not hold this move.
            with suppress(Refused):
                page.call("play", **self.unanswered, state=False)
                self.moves += self.unanswered["commands"]
            self.unanswered = None

    def check(self):
        page = Page(self.table.links[0])
        self.send(page)
        if not self.over:
            with suppress(Refused):  # the bot has just ended the game
                page.call("resign")
        page.reach("closed")
        report = pc.validate(self.table.log, receipts=self.receipts)
        assert (report.findings, report.luck) == ((), "proven")
        assert [pc.to_dict(s.command) for s in report.game.steps if s.seat == 0] == self.moves


def is_under_way(player, moves_before, playing):
    return len(player.moves) > moves_before or playing.done()


def test_no_move_that_a_page_was_told_of_is_lost_or_played_twice(serve):
    server, luck = serve(process=True), random.Random(0)
    players = [Player(server, game) for game in GAMES * 3]
    everyone = list(players)
    with ThreadPoolExecutor(len(players)) as threads:
        for _ in range(KILLS):
            before = [len(player.moves) for player in players]
            playing = [threads.submit(it.play, random.Random(luck.random())) for it in players]
            for each in zip(players, before, playing, strict=True):
                eventually(partial(is_under_way, *each))
            time.sleep(luck.uniform(0, 0.4))
            server.stop()
            for player, done in zip(players, playing, strict=True):
                done.result()
                assert pc.load(player.table.log).tick >= player.told
            server.start()
            players = [Player(server, it.game) if it.over else it for it in players]
            everyone += [player for player in players if player not in everyone]
    for player in everyone:
        player.check()
    assert pc.audit_folder(server.folder).ok
    print(f"{KILLS} kills, {len(everyone)} games, {sum(len(it.moves) for it in everyone)} moves")
