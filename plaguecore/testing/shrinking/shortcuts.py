"""Shorter ways to what happened in a failing game.

Leaving moves out seldom gets far where each move depends on those before. So this keeps, for each
type of command and event in the failing game, the shortest game yet that has one, and plays on
from there. The way to a late event then shortens whenever the way to an earlier one does.
"""

from __future__ import annotations

from collections.abc import Set
from random import Random
from typing import NamedTuple

from attrs import evolve

from plaguecore.engine import inside
from plaguecore.engine.errors import RulesError
from plaguecore.engine.game import Game
from plaguecore.testing.scripts import Played, Script, as_played, game_of
from plaguecore.testing.shrinking.improvising import Improviser, words
from plaguecore.testing.styles import Player

_AFRESH = 0.25


class _Way(NamedTuple):
    game: Game
    habits: dict[type, int]  # of the player that found it


class Shortcuts:
    def __init__(self, luck: Random, seeded: bool) -> None:
        self._luck = luck
        self._seeded = seeded
        self._ways: dict[type, _Way] = {}
        self._landmarks: list[type] = []
        self._related: list[type] = []

    def aim_at(self, played: Played, clues: Set[object]) -> None:
        """Takes a new failing game, and what its last steps named."""
        line = inside.line(game_of(played))
        kinds = (kind for moment in line for kind in self._note(Game(moment), {}))
        self._landmarks = list(dict.fromkeys(kinds))
        events = (event for moment in line for event in moment.events)
        self._related = [*dict.fromkeys(type(e) for e in events if not clues.isdisjoint(words(e)))]

    def _landmark(self) -> type:
        """The type of an event that names a clue, or else one that first appears late."""
        if self._related and self._luck.random() < 0.4:
            return self._luck.choice(self._related)
        return self._landmarks[max(self._luck.choices(range(len(self._landmarks)), k=3))]

    def _note(self, game: Game, habits: dict[type, int]) -> list[type]:
        now = inside.now(game)
        kinds = [type(now.command), *map(type, now.events)]
        for kind in kinds:
            if kind not in self._ways or now.number <= inside.last_step(self._ways[kind].game):
                self._ways[kind] = _Way(game, habits)
        return kinds

    def wander(self, script: Script, improviser: Improviser, limit: int) -> tuple[Played, int]:
        """A game of at most `limit` steps, and the step from which it is new."""
        luck, spare, since = self._luck, improviser.spare_draws(), 0
        game, habits = self._ways[self._landmark()]
        if luck.random() < 0.5:  # from one landmark, in the manner that reached another
            habits = self._ways[self._landmark()].habits
        player = Player("weighted", luck)
        player.habits = {kind: weight for kind, weight in habits.items() if luck.random() < 0.8}
        try:
            if luck.random() < _AFRESH:
                seed = str(luck.randrange(1000)) if self._seeded or luck.random() < 0.2 else None
                players = script.game.player_counts[0] if luck.random() < 0.7 else script.players
                fresh = evolve(script, seed=seed, players=players)
                game = fresh.start(improviser.dealer((), spare))
            else:
                back = luck.choice((0, 0, 1, luck.randint(0, inside.last_step(game))))
                since = max(0, min(inside.last_step(game) - back, limit - 1))
                game = game.at(since)
            for _ in range(min(limit - since, luck.choice((4, 16, 32, 64, 128)))):
                if not (move := improviser.move(game, player)):
                    break
                dealer = improviser.dealer(move.draws, spare) if game.mode == "table" else None
                game = game.play(move.seat, move.command, draws=dealer)
                self._note(game, player.habits)
        except RulesError as error:
            return as_played(error), since
        return game, since
