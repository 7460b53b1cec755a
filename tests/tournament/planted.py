"""A tournament of all four games, with honest tables and one planted case of each finding."""

import itertools
import json

import plaguecore as pc
from plaguecore.bots import next_move, play_out
from tests.audit.events import PHRASES, forged, plans_revealed, played, secret
from tests.support import GAMES, chained, entries

NAMES = ("Ana", "Rui", "Inês", "Bo", "Maëlle", "Tomás", "Yusuf")


class Tournament:
    def __init__(self, folder):
        self.folder = folder
        (folder / "logs").mkdir()
        self.key = folder / "seal.key"
        pc.keygen(self.key)
        self.terms = ['name = "The Winter Open"', 'keys = ["seal.pub"]']
        self.terms.append(f"entrants = {json.dumps(NAMES)}")
        self.sheet = ["Table,Winner"]
        self.expected = []
        self._games = itertools.cycle(GAMES)
        self.table = 0

    def begin(self, game=None, *, seed=None, listed=True, **terms):
        """The next table's game, with its terms published."""
        self.table += 1
        game = game or next(self._games)
        players = [NAMES[(self.table + seat * 3) % len(NAMES)] for seat in range(2)]
        luck = {"secret": secret(self.table), "phrases": PHRASES}
        luck = luck if seed is None else {"seed": seed}
        started = pc.new(game, players, meta={"table": self.table}, **(luck | terms))
        if listed:
            self.terms += [f"[tables.{self.table}]", f'game = "{game}"']
        if listed and seed is None:
            promise = pc.commit(game, players, secret=secret(self.table)).commitment
            self.terms += [f'commitment = "{promise}"', f"phrases = {json.dumps(PHRASES)}"]
        return started

    def close(self, game):
        game = game if game.result else game.end([0], "time-out")
        return game.reveal() if game.mode == "committed" else game

    def hand_in(self, log, *codes, seal=True, winner=None, reported=True):
        file = f"table-{self.table}.plog"
        data = log if isinstance(log, bytes) else pc.dumps(log)
        if seal:
            game = pc.loads(data)
            data = pc.dumps(pc.seal(game, self.key))
            winner = winner or " and ".join(game.players[seat] for seat in game.result.winners)
        (self.folder / "logs" / file).write_bytes(data)
        if reported:
            self.sheet.append(f"{self.table},{winner or ''}")
        self.expected += [(file, code) for code in codes]

    def short(self, game=None, **terms):
        return self.close(played(self.begin(game, **terms), 25))

    def edited(self, code, change, game=None, seal=False, **terms):
        self.hand_in(forged(self.short(game, **terms), change), code, seal=seal)


def plant(folder):
    event = Tournament(folder)
    for _ in GAMES:
        event.hand_in(event.close(play_out(event.begin(), "random")))
    for part in _broken, _forged, _unfair, _unproven, _doubled, _misreported, _against_the_terms:
        part(event)
    (folder / "logs" / "photo of the hall.jpg").write_bytes(b"\xff\xd8")
    (folder / "event.toml").write_text("\n".join(event.terms), "utf-8")
    (folder / "results.csv").write_text("\n".join(event.sheet), "utf-8")
    files = {"terms": folder / "event.toml", "sheet": folder / "results.csv"}
    return pc.audit_folder(folder / "logs", **files), sorted(event.expected)


def _broken(event):
    event.begin()
    event.hand_in(b"Dear organiser,", "not-a-log", seal=False)
    log = bytearray(pc.dumps(event.short()))
    log[len(log) // 2] ^= 1
    event.hand_in(bytes(log), "damaged", seal=False)
    event.hand_in(pc.dumps(played(event.begin(), 5))[:-40], "torn", seal=False)
    event.edited("malformed", lambda log: log[3].update(bonus=1))
    event.edited("too-large", lambda log: log[3].update(meta={"x": "x" * 2**20}))
    event.edited("newer-format", lambda log: log[0].update(version=2))
    event.edited("unknown-game", lambda log: log[0].update(game="chess"))
    event.edited("wrong-pack", lambda log: log[0]["pack"].update(digest="0" * 64))
    event.edited("newer-revision", lambda log: log[0].update(revision=99))
    event.hand_in(event.short().seen_by(0), "seat-log", seal=False)
    event.hand_in(played(event.begin(), 5), "unfinished", seal=False)


def _race(event, game, *steps):
    """A toy's log with these steps in it, whatever its own rules say."""
    started = event.begin("fleas", seed=f"race {event.table}")
    event.terms[-1] = f'game = "{game}"'
    for seat, command in steps:
        started = started.play(seat, command)
    log = entries(pc.dumps(started))
    log[0]["game"] = game
    return log


def _forged(event):
    def last_step(change):
        return lambda log: change(next(entry for entry in log[::-1] if entry["kind"] == "step"))

    event.edited("wrong-events", last_step(lambda step: step.update(events=[])), seal=True)
    event.edited("wrong-draws", last_step(lambda step: step["draws"].append(["die", 6])), seal=True)
    other_seat = last_step(lambda step: step.update(seat=1 - step["seat"]))
    event.edited("out-of-turn", other_seat, "carcassonne", seal=True)
    event.edited("after-end", lambda log: log.append(log[2]))

    ended = {"kind": "end", "winners": [0], "reason": "time-out", "meta": {}}
    log = _race(event, "fleas", (0, "creep 1"))
    log[-1]["command"] = {"type": "play_card", "card": "ace"}
    event.hand_in(chained([*log, ended]), "illegal-command")
    log = _race(event, "corrected", (0, "creep 1"))
    log[-1]["events"][0]["points"] = 2
    event.hand_in(chained([*log, ended]), "older-revision")
    event.hand_in(chained([*_race(event, "crashing", (0, "creep 1")), ended]), "rules-error")
    event.hand_in(chained(_race(event, "endless")), "check-failed", seal=False)


def _until(game, wanted):
    """The game played on until `wanted` holds for its last two steps."""
    game = played(game, 2)
    while not wanted(*game.steps[-2:]):
        game = game.play(*next_move(game, "random"))
    return game


def _unfair(event):
    event.hand_in(event.short("iberia", seed="easy", options={"epidemics": 5}), "wrong-terms")
    event.hand_in(event.short(listed=False), "unknown-table")
    event.hand_in(event.short(secret=secret("luckier")), "wrong-commitment")
    event.hand_in(event.short(phrases=("salt", "pepper ")), "wrong-phrases")
    event.edited("wrong-secret", lambda log: log[-1].update(secret=secret("other")), seal=True)
    reseed = {"kind": "reseed", "seed": "luckier"}
    event.edited("committed-reseed", lambda log: log.insert(-2, reseed), seal=True)

    game = _until(event.begin(), lambda _, step: step.draws)
    undo = {"kind": "undo", "to": len(game.steps) - 2, "seat": game.steps[-1].seat}
    log = forged(event.close(game), lambda log: log.insert(-2, undo))
    event.hand_in(log, "committed-undo")

    event.hand_in(event.close(played(event.begin(seed="first"), 9).reseed("second")), "reseed")
    game = _until(event.begin(seed="unlucky"), lambda _, step: step.draws)
    event.hand_in(event.close(game.undo(seat=game.steps[-1].seat)), "undo-draw")
    game = _until(event.begin(), lambda _, step: not step.draws)
    event.hand_in(event.close(game.undo(seat=1 - game.steps[-1].seat)), "undo-other-seat")
    game = plans_revealed(event.begin("orleans", seed="curious"))
    event.hand_in(event.close(game.undo(seat=game.steps[-1].seat)), "undo-seen")


def _unproven(event):
    event.hand_in(played(event.begin(), 25).end([0], "time-out"), "missing-reveal")
    game = event.short()
    event.hand_in(game, "missing-seal", seal=False, winner=game.players[0])
    pc.keygen(event.folder / "player.key")
    log = pc.seal(event.short(), event.folder / "player.key")
    event.hand_in(forged(log, lambda log: log[-1].update(signature="0" * 128)), "bad-seal")

    game = played(event.begin(), 25)
    event.terms.append(f'receipts = ["{pc.receipt(game)}"]')
    event.hand_in(event.close(game.at(20)), "wrong-receipt")
    game = _until(event.begin(), lambda _, step: not step.draws)
    event.terms.append(f'receipts = ["{pc.receipt(game)}"]')
    event.hand_in(event.close(game.undo(seat=game.steps[-1].seat)), "receipt-undone")


def _doubled(event):
    for bots in 1, 2:
        game = event.begin("orleans", seed="one deal")
        for _ in range(25):
            game = game.play(*next_move(game, "random", seed=bots))
        event.hand_in(event.close(game), "deal-reused")

    game = event.short("black-death", seed="twice")
    event.hand_in(game, "duplicate-game")
    names = list(event.begin("black-death", seed="twice").players)
    renamed = forged(game, lambda log: log[0].update(players=names, meta={"table": event.table}))
    event.hand_in(renamed, "duplicate-game")

    game = event.begin(seed="lost")
    event.hand_in(event.close(played(game, 25)), "duplicate-table")
    again = pc.new(game.rules.id, game.players, seed="replayed", meta=game.meta)
    log = pc.dumps(pc.seal(event.close(played(again, 25)), event.key))
    (event.folder / "logs" / "rematch.plog").write_bytes(log)
    event.expected.append(("rematch.plog", "duplicate-table"))


def _against_the_terms(event):
    game = _until(event.begin("iberia"), lambda _, step: not step.draws)
    event.terms.append('undo = "none"')
    event.hand_in(event.close(game.undo(seat=game.steps[-1].seat)), "undo-forbidden")
    game = event.begin("iberia")
    event.terms.append('clock = "1m"')
    event.hand_in(
        event.close(game.end([0], "time", meta={"clocks": [60_001, 60_000]})), "wrong-clock"
    )
    event.hand_in(event.short("carcassonne"), "wrong-ruling")
    event.terms += ["[[rulings]]", f"table = {event.table}", 'winners = "Zed"', 'reason = "Late."']
    log = forged(
        event.short("carcassonne", seed="stranger"),
        lambda log: log[0].update(players=["Anna", "Rui"]),
    )
    event.hand_in(log, "unknown-player")


def _misreported(event):
    game = event.short()
    event.hand_in(game, "wrong-result", winner=game.players[1])
    event.hand_in(event.short(), "not-on-sheet", reported=False)
    event.begin()
    event.sheet.append(f"{event.table},Ana")
    event.expected.append(("results.csv", "missing-log"))

    game = _until(event.begin(seed="slip"), lambda _, step: step.draws)
    event.hand_in(event.close(game.undo(seat=game.steps[-1].seat)), "undo-draw")
    reason = "A misclick; both players and the referee agreed."
    event.terms += ["[[waivers]]", f"table = {event.table}", 'code = "undo-draw"']
    event.terms.append(f'reason = "{reason}"')
