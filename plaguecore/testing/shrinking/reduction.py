"""The search for a smaller game that still fails. It knows no game, and nothing of the failure."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from random import Random
from typing import Any, TypeAlias

from attrs import evolve

from plaguecore.engine import inside
from plaguecore.engine.errors import RulesError, SetupError
from plaguecore.testing.laws.faults import Fault
from plaguecore.testing.scripts import Move, Played, Script, as_played, game_of, length, script_of
from plaguecore.testing.shrinking.improvising import Improviser, fitted
from plaguecore.testing.shrinking.shortcuts import Shortcuts
from plaguecore.testing.styles import Player

Judge: TypeAlias = Callable[[Played, int], Fault | None]
"""Finds the failure in a game, if it is there. It has seen the steps before the given one."""

_OVERHEAD = 10  # what judging a game costs, in steps
_WANDERINGS = 60
_PATIENCE = 3


class _Spent(Exception):
    """The effort is used up."""


class Reduction:
    """Tries edited and fresh games, and keeps any that is smaller and fails alike.

    A game is smaller with fewer steps; then with fewer players, fewer options, a seed in place of
    its draws, and commands that come earlier in their lists.

    Args:
        fault: The failure to keep.
        judge: Looks for it.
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
        seed = script_of(fault.played).seed
        self._first_seed = seed or "0"
        self._seeded = keep_seed and seed is not None
        self._shortcuts = Shortcuts(self._luck, self._seeded)
        self._keep(fault)

    def run(self) -> Fault:
        idle = 0
        with suppress(_Spent):
            while idle < _PATIENCE:
                before = self._size
                self._simplify_terms()
                self._wander()
                # Editing costs the square of the length, so it waits until wandering slows down.
                if self._size[0] > 0.8 * before[0] or not self._size[0]:
                    self._remove_moves()
                if self._size[0] == before[0]:
                    self._simplify_moves()
                idle = idle + 1 if self._size == before else 0
        return self._best

    def _keep(self, fault: Fault) -> None:
        self._best = fault
        self._script = script_of(fault.played)
        self._size = _size(fault.played)
        self._improviser = Improviser(fault.played, self._luck)
        self._shortcuts.aim_at(fault.played, self._improviser.clues)

    def _offer(self, play: Callable[[], tuple[Played, int]]) -> bool:
        if self._effort <= 0:
            raise _Spent
        try:
            played, since = play()
        except SetupError:  # terms that do not go together
            return False
        self._effort -= length(played) - since + _OVERHEAD
        fault = self._judge(played, since)
        if fault is None or _size(fault.played) >= self._size or not self._confirm(fault):
            return False
        self._keep(fault)
        return True

    def _try(self, script: Script, mend: bool = False, fewer: int = 0) -> bool:
        return self._offer(lambda: (self._play(script, mend, self._size[0] - fewer), 0))

    def _wander(self) -> None:
        for _ in range(_WANDERINGS if self._size[0] else 0):
            limit = max(self._size[0] - 1, 0)
            self._offer(partial(self._shortcuts.wander, self._script, self._improviser, limit))

    def _simplify_terms(self) -> None:
        for players in self._script.game.player_counts:
            if players < self._script.players:
                self._try_terms(players=players, moves=_of_fewer(self._script.moves, players))
        # To leave out an option that is off would switch it on, and that simplifies nothing.
        for name in [name for name, value in self._script.options.items() if value is not False]:
            self._try_terms(options={k: v for k, v in self._script.options.items() if k != name})
        if not self._script.seed:
            self._try(evolve(self._script, seed=self._first_seed), True)

    def _try_terms(self, **terms: Any) -> None:
        script = evolve(self._script, **terms)
        if not self._try(script, True) and script.seed and not self._seeded:
            self._try(evolve(script, seed=None), True)

    def _remove_moves(self) -> None:
        size, reserve = len(self._script.moves), self._effort // 2
        while size and self._effort > reserve:
            start = 0
            while start < len(moves := self._script.moves) and self._effort > reserve:
                end = _like(moves, start, size)
                shorter = evolve(self._script, moves=moves[:start] + moves[end:])
                loose = shorter if self._seeded else evolve(shorter, seed=None)
                if not (self._try(loose, True, fewer=1) or (size < 8 and self._try(shorter))):
                    start += size
            size = min(size, len(self._script.moves)) // 2

    def _simplify_moves(self) -> None:
        index, reserve = 0, self._effort // 2
        while index < len(moves := self._script.moves) and self._effort > reserve:
            seat, command, draws = moves[index]
            legal = game_of(self._best.played).at(index).legal(seat)
            alike = [other for other in legal if type(other) is type(command)]
            for simpler in dict.fromkeys((*legal[:1], *alike[:1])):
                edited = (*moves[:index], Move(seat, simpler, draws), *moves[index + 1 :])
                if simpler != command and self._try(evolve(self._script, moves=edited)):
                    break
            index += 1

    def _play(self, script: Script, mend: bool, steps: int) -> Played:
        """Leaves out the moves that are no longer legal or, to `mend`, makes up for them."""
        improviser, player = self._improviser, Player("weighted", self._luck)
        moves, spare = list(script.moves[::-1]), improviser.spare_draws()
        try:
            game = script.start(improviser.dealer(script.dealt, spare))
            while inside.last_step(game) < steps and game.to_act and (moves or mend):
                move = fitted(game, moves[-1], mend) if moves else None
                if moves and (move or not mend or self._luck.random() < 0.5):
                    moves.pop()
                elif not (move := improviser.move(game, player)):
                    break
                if move:
                    dealer = None if script.seed else improviser.dealer(move.draws, spare)
                    game = game.play(move.seat, move.command, draws=dealer)
        except RulesError as error:
            return as_played(error)
        return game


def _of_fewer(moves: Sequence[Move], players: int) -> tuple[Move, ...]:
    """The moves of the seats that moved last, in their new places."""
    seats = sorted([*dict.fromkeys(move.seat for move in reversed(moves))][:players])
    return tuple(move._replace(seat=seats.index(move.seat)) for move in moves if move.seat in seats)


def _like(moves: Sequence[Move], start: int, size: int) -> int:
    """About `size` moves on, where play is as at `start`: past whole turns, the rest fits."""

    def shape(index: int) -> list[object]:
        return [(move.seat, type(move.command)) for move in moves[index : index + 2]]

    near = range(start + 1 + size // 2, min(start + 1 + size * 3 // 2, len(moves)))
    alike = (index for index in near if shape(index) == shape(start))
    return min(alike, key=lambda index: abs(start + size - index), default=start + size)


def _size(played: Played) -> tuple[int, ...]:
    script, game = script_of(played), game_of(played)
    ranks = 0
    for number, (seat, command, _) in enumerate(script.moves):
        legal = game.at(number).legal(seat)
        ranks += legal.index(command) if command in legal else 0
    return length(played), script.players, len(script.options), script.seed is None, ranks
