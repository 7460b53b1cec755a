"""What the rest of plaguecore may ask of a `Game` beyond its public methods.

Nothing outside the engine reads a private field of a game, a draft or the rules: ruff refuses it.
"""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

from plaguecore.engine.entries import headers
from plaguecore.engine.game import Game
from plaguecore.engine.history import Header, Moment

ask = Game._ask
"""Calls a game's code, so that a crash in it is a `RulesError`."""
artist = Game._artist
"""A game's artist, who knows whether it was ended from outside."""
bug = Game._bug
"""The error for a crash that was caught in a game's code."""
key = Game._key
"""The key of a game's draws; None in table mode, and for a committed game without its secret."""
noted = Game._noted
"""The game after a note. Whether the note is allowed is for the caller to say."""


def now(game: Game) -> Moment:
    """The moment after the last entry of a game's log."""
    return game._now


def header(game: Game) -> Header:
    return game._now.table.header


def last_step(game: Game) -> int:
    return game._now.number


def line(game: Game, first: int = 0) -> list[Moment]:
    """The surviving moments from step `first` on."""
    return game._now.line(first)


def games(game: Game, first: int = 0) -> Iterator[Game]:
    """The game at each of those moments."""
    return (Game(moment, game._secret) for moment in game._now.line(first))


def secret(game: Game) -> str | None:
    """A committed game's secret, if it was given or revealed."""
    return game._secret


def seen_knowing(game: Game, seat: int, legal: tuple[Any, ...]) -> Game:
    """`seen_by`, which need not work out the seat's `legal` again: by law 5 it is the same."""
    seen = game.seen_by(seat)
    seen._legal[seat] = legal
    return seen


def resumed(now: Moment, secret: str | None) -> Game:
    """The game at a moment that was read. A revealed secret serves for its forks."""
    table = now.table
    if secret is not None:
        return Game(now, headers.check_secret(secret, table))
    return Game(now, table.revealed)
