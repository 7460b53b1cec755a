"""Moves and draws that head for a failure, for where an edited game has none of its own."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from random import Random
from typing import Any

import attrs

from plaguecore.engine import inside
from plaguecore.engine.chance import Dealer, Draw, Drawn
from plaguecore.engine.game import Game
from plaguecore.testing.scripts import Deck, Move, Played, game_of, script_of
from plaguecore.testing.styles import Player


class Improviser:
    """Knows a failing game. What its last steps drew and named is the likeliest to matter."""

    def __init__(self, played: Played, luck: Random) -> None:
        moves, events = script_of(played).moves, inside.now(game_of(played)).events
        self._luck = luck
        self._last = moves[-1:]
        self._draws = [draw for move in moves for draw in move.draws]
        self.clues = {value for move in moves[-2:] for _, value in move.draws}
        self.clues |= set(words((*(move.command for move in moves[-2:]), *events)))

    def spare_draws(self) -> Deck:
        """The failing game's draws: as they came, or the latest first."""
        return Deck(self._draws[:: self._luck.choice((1, -1))])

    def dealer(self, own: Sequence[Draw], spare: Deck) -> Dealer:
        deck, luck = Deck(own), self._luck

        def deal(stream: str, options: tuple[Drawn, ...]) -> Drawn:
            value = deck.take(stream, options)
            if value is None and luck.random() < 0.7:
                if likely := [option for option in options if option in self.clues]:
                    return luck.choice(likely)
                value = spare.take(stream, options)
            return luck.choice(options) if value is None else value

        return deal

    def move(self, game: Game, player: Player) -> Move | None:
        """One like the last, or one that names the same things, or else the player's own."""
        luck = self._luck
        if self._last and luck.random() < 0.3 and (move := fitted(game, self._last[0], True)):
            return move
        if not (chosen := player.move(game)):
            return None
        seat, command = chosen
        if luck.random() < 0.5:
            return Move(seat, command)
        alike = [other for other in game.legal(seat) if type(other) is type(command)]
        sample = luck.sample(alike, min(len(alike), 12))
        likely = (other for other in sample if not self.clues.isdisjoint(words(other)))
        return Move(seat, next(likely, command))


def fitted(game: Game, move: Move, loosely: bool) -> Move | None:
    """The move for a seat that may make it or, `loosely`, the nearest of its type."""
    seats = dict.fromkeys((move.seat % game.rules.players, *game.to_act))
    kind, nearest = type(move.command), None
    for seat in seats:
        alike = [other for other in game.legal(seat) if type(other) is kind]
        if move.command in alike:
            return Move(seat, alike[alike.index(move.command)], move.draws)
        if alike and loosely and not nearest:
            names = attrs.fields_dict(kind)
            shared = [sum(getattr(c, n) == getattr(move.command, n) for n in names) for c in alike]
            nearest = Move(seat, alike[shared.index(max(shared))], move.draws)
    return nearest


def words(value: Any) -> Iterator[str]:
    """The ids and other text in a command or an event."""
    if isinstance(value, str):
        yield value
    elif isinstance(value, tuple):
        for item in value:
            yield from words(item)
    elif attrs.has(type(value)):
        yield from words(attrs.astuple(value, recurse=False))
