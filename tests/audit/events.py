"""Small events to audit, and the toys that stand in for a corrected or a broken game."""

import hashlib
from importlib.metadata import EntryPoint
from pathlib import Path
from typing import ClassVar
from unittest import mock

import plaguecore as pc
from plaguecore.bots import next_move, play_out
from plaguecore.engine import catalogue
from tests.support import chained, entries
from tests.toy import Fleas

PLAYERS = ("Ana", "Rui")
PHRASES = ("salt", "pepper")


class Corrected(Fleas):
    id = "corrected"
    revision = 2
    corrections: ClassVar = {2: "creeping scores what it says"}


class Crashing(Fleas):
    id = "crashing"

    def legal(self, state, seat):
        raise KeyError


class Endless(Fleas):
    id = "endless"

    def legal(self, state, seat):
        return ()

    def result(self, state):
        raise KeyError


def toys_installed():
    toys = {"fleas": "tests.toy:Fleas"} | {
        toy.id: f"{__name__}:{toy.__name__}" for toy in (Corrected, Crashing, Endless)
    }
    points = {name: EntryPoint(name, value, "plaguecore.games") for name, value in toys.items()}
    points |= catalogue._entry_points()
    return mock.patch.object(catalogue, "_entry_points", return_value=points)


def secret(name):
    return hashlib.sha256(str(name).encode()).hexdigest()


def played(game, moves):
    """The game after some random moves, which follow from its secret or seed."""
    for _ in range(moves):
        game = game.play(*next_move(game, "random"))
    return game


def plans_revealed(game):
    """A game of Orléans just after the last seat to plan was done, with the others' plans shown."""
    while game.status.phase != "planning":
        game = game.play(game.to_act[0], game.legal(game.to_act[0])[-1], **dealer(game))
    for seat in game.to_act:
        game = game.play(seat, game.legal(seat)[0]).play(seat, "done")
    return game


def dealer(game):
    return {"draws": lambda _, options: options[0]} if game.mode == "table" else {}


def committed(name=1, players=PLAYERS, phrases=PHRASES, **terms):
    return pc.new(Fleas, players, secret=secret(name), phrases=phrases, **terms)


def race(seed, players=PLAYERS, **terms):
    """A finished game of Fleas."""
    return play_out(pc.new(Fleas, players, seed=seed, **terms), "random")


def won(scores, players=PLAYERS, seed=None, **terms):
    """A game of Fleas with these scores, each from 2 to 4, declared for the highest."""
    game = pc.new(Fleas, players, seed=seed, **terms)
    for points in *(score // 2 for score in scores), *(score - score // 2 for score in scores):
        game = game.play(game.to_act[0], f"creep {points}")
    return game.end([seat for seat, score in enumerate(scores) if score == max(scores)], "time")


def forged(game, change):
    """A game's log after `change` has had its way with the entries, with a sound chain."""
    log = entries(pc.dumps(game) if isinstance(game, pc.Game) else game)
    change(log)
    return chained(log)


def audit(logs, terms=None, sheet=None, **more):
    """Audits games or bytes by their files' names, in the working folder."""
    for name, log in logs.items():
        path = Path("logs", name if "." in name else f"{name}.plog")
        path.parent.mkdir(exist_ok=True)
        path.write_bytes(log if isinstance(log, bytes) else pc.dumps(log))
    for key, name, content in ("terms", "event.toml", terms), ("sheet", "results.csv", sheet):
        if content is not None:
            Path(name).write_bytes(content if isinstance(content, bytes) else content.encode())
            more[key] = name
    return pc.audit_folder("logs", **more)


def found(outcome):
    return sorted((finding.file, finding.code) for finding in outcome.findings)


def codes(report):
    return [finding.code for finding in report.findings]
