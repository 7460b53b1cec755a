"""The search for a smaller game that still fails. It knows no game, and nothing of the failure."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from random import Random
from typing import Any, TypeAlias

import attrs
from attrs import evolve

from plaguecore.engine.chance import Dealer, Drawn
from plaguecore.engine.errors import RulesError, SetupError
from plaguecore.engine.game import Game
from plaguecore.testing.faults import Fault
from plaguecore.testing.scripts import (
    Deck,
    Move,
    Played,
    Script,
    as_played,
    game_of,
    length,
    script_of,
)
from plaguecore.testing.styles import Player

Judge: TypeAlias = Callable[[Played], Fault | None]

_OVERHEAD = 25  # what setting a game up and judging it cost, in steps
_RESTARTS = 40
_PATIENCE = 3


class _Spent(Exception):
    """The effort is used up."""


class Reduction:
    """Tries edited and fresh games, and keeps any that is smaller and fails alike.

    A game is smaller with fewer steps; then with fewer players, fewer options, a seed in place of
    its draws, and commands that come earlier in their lists.

    Args:
        fault: The failure to keep.
        judge: Finds that failure in a game, if it is there.
        effort: How many steps to play in all. Time is not counted, so that a run can be repeated.
        confirm: A costlier test, made only of a game that would be kept.
        keep_seed: Never to change to table mode.
    """

    def __init__(
        self,
        fault: Fault,
        judge: Judge,
        effort: int,
        confirm: Callable[[Fault], bool] = bool,
        keep_seed: bool = False,
    ) -> None:
        self._judge = judge
        self._confirm = confirm
        self._effort = effort
        self._luck = Random(0)
        self._keep(fault)
        self._seed = self._script.seed or "0"
        self._seeds = (self._seed,) if keep_seed and self._script.seed else (self._seed, None)

    def run(self) -> Fault:
        idle = 0
        with suppress(_Spent):
            while idle < _PATIENCE:
                before = self._size
                self._restart()
                self._simplify_terms()
                self._remove_moves()
                if not idle and self._size[0] == before[0]:
                    self._simplify_moves()
                idle = idle + 1 if self._size == before else 0
        return self._best

    def _keep(self, fault: Fault) -> None:
        self._best = fault
        self._script = script = script_of(fault.played)
        self._size = _size(fault.played)
        # What the last steps drew and named is the likeliest to matter.
        last = script.moves[-2:]
        events = game_of(fault.played)._now.events
        self._clues = {value for move in last for _, value in move.draws}
        self._clues |= set(_words((*(move.command for move in last), *events)))

    def _try(self, script: Script, mend: bool = False, steps: int | None = None) -> bool:
        if self._effort <= 0:
            raise _Spent
        try:
            played = self._play(script, mend, self._size[0] if steps is None else steps)
        except SetupError:  # terms that do not go together
            return False
        self._effort -= length(played) + _OVERHEAD
        fault = self._judge(played)
        if fault is None or _size(fault.played) >= self._size or not self._confirm(fault):
            return False
        self._keep(fault)
        return True

    # What is tried

    def _restart(self) -> None:
        """Fresh games, short ones first: luck often finds what no edit would."""
        for number in range(_RESTARTS):
            script, luck = self._script, self._luck
            steps = min(2 + number, 1 + self._size[0] // 2) if number % 4 else self._size[0] // 2
            seed = luck.choice((*self._seeds, self._seeds[-1])) and str(luck.randrange(1000))
            players = luck.choice((script.game.player_counts[0], script.players))
            self._try(evolve(script, seed=seed, players=players, dealt=(), moves=()), True, steps)

    def _simplify_terms(self) -> None:
        for players in self._script.game.player_counts:
            if players < self._script.players:
                self._try_terms(players=players)
        for name in list(self._script.options):
            self._try_terms(options={k: v for k, v in self._script.options.items() if k != name})
        if not self._script.seed:
            self._try(evolve(self._script, seed=self._seed), True)

    def _try_terms(self, **terms: Any) -> None:
        for seed in dict.fromkeys((self._script.seed, self._seeds[-1])):
            if self._try(evolve(self._script, seed=seed, **terms), True):
                return

    def _remove_moves(self) -> None:
        size = len(self._script.moves)
        while size:
            start = 0
            while start < len(moves := self._script.moves):
                shorter = evolve(self._script, moves=moves[:start] + moves[start + size :])
                loose = evolve(shorter, seed=self._seeds[-1] and shorter.seed)
                if not (self._try(loose, True, len(moves) - 1) or self._try(shorter)):
                    start += size
            size = min(size, len(self._script.moves)) // 2

    def _simplify_moves(self) -> None:
        for index in range(len(self._script.moves)):
            if index >= len(moves := self._script.moves):
                return
            seat, command, draws = moves[index]
            legal = game_of(self._best.played).at(index).legal(seat)
            alike = (other for other in legal if type(other) is type(command))
            for simpler in dict.fromkeys((legal[0], next(alike))):
                edited = (*moves[:index], Move(seat, simpler, draws), *moves[index + 1 :])
                if simpler != command and self._try(evolve(self._script, moves=edited)):
                    break

    # How an edited script is played

    def _play(self, script: Script, mend: bool, steps: int) -> Played:
        """Leaves out the moves that are no longer legal or, to `mend`, makes up for them."""
        player = Player("weighted", self._luck)
        spare = Deck([draw for move in self._script.moves for draw in move.draws][::-1])
        moves = list(script.moves[::-1])
        try:
            game = script.start(self._dealer(script.dealt, spare))
            while game._now.number < steps and game.to_act and (moves or mend):
                move = _fitted(game, moves[-1], mend) if moves else None
                if moves and (move or not mend or self._luck.random() < 0.5):
                    moves.pop()
                elif not (move := self._improvise(game, player)):
                    break
                if move:
                    dealer = None if script.seed else self._dealer(move.draws, spare)
                    game = game.play(move.seat, move.command, draws=dealer)
        except RulesError as error:
            return as_played(error)
        return game

    def _dealer(self, own: Sequence[tuple[str, Drawn]], spare: Deck) -> Dealer:
        deck, luck = Deck(own), self._luck

        def deal(stream: str, options: tuple[Drawn, ...]) -> Drawn:
            value = deck.take(stream, options)
            if value is None and luck.random() < 0.7:
                if likely := [option for option in options if option in self._clues]:
                    return luck.choice(likely)
                value = spare.take(stream, options)
            return luck.choice(options) if value is None else value

        return deal

    def _improvise(self, game: Game, player: Player) -> Move | None:
        """A move that heads for the failure: like the last one, or naming the same things."""
        luck, last = self._luck, self._script.moves[-1:]
        if last and luck.random() < 0.5 and (move := _fitted(game, last[0], True)):
            return move
        if not (chosen := player.move(game)):
            return None
        seat, command = chosen
        alike = [other for other in game.legal(seat) if type(other) is type(command)]
        sample = luck.sample(alike, min(len(alike), 20)) if luck.random() < 0.5 else ()
        likely = (other for other in sample if not self._clues.isdisjoint(_words(other)))
        return Move(seat, next(likely, command))


def _fitted(game: Game, move: Move, mend: bool) -> Move | None:
    """The move for a seat that may make it or, to `mend`, the nearest of its type."""
    seats = (move.seat % game.rules.players, *game.to_act)
    for seat in seats:
        if move.command in (legal := game.legal(seat)):
            return Move(seat, legal[legal.index(move.command)], move.draws)
    for seat in seats if mend else ():
        if alike := [other for other in game.legal(seat) if type(other) is type(move.command)]:
            names = attrs.fields_dict(type(move.command))
            shared = [sum(getattr(c, n) == getattr(move.command, n) for n in names) for c in alike]
            return Move(seat, alike[shared.index(max(shared))], move.draws)
    return None


def _words(value: Any) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, tuple):
        for item in value:
            yield from _words(item)
    elif attrs.has(type(value)):
        yield from _words(attrs.astuple(value, recurse=False))


def _size(played: Played) -> tuple[int, ...]:
    script, game = script_of(played), game_of(played)
    ranks = 0
    for number, (seat, command, _) in enumerate(script.moves):
        legal = game.at(number).legal(seat)
        ranks += legal.index(command) if command in legal else 0
    return length(played), script.players, len(script.options), script.seed is None, ranks
