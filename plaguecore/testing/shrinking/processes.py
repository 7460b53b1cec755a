"""Law 2 between processes: no game may depend on the order of a set.

A process's own hash seed is random, so it is no witness. The game is played, compared and shrunk
in helpers with fixed seeds, and the verdict is then the same wherever it is asked for.
"""

from __future__ import annotations

import functools
import hashlib
import os
import pickle
import signal
import sys
from collections.abc import Callable
from contextlib import suppress
from itertools import zip_longest
from typing import IO, Any, Self, TypeVar

from plaguecore.engine import inside
from plaguecore.engine.entries.encoding import entry_bytes
from plaguecore.engine.errors import PlagueError
from plaguecore.engine.game import Game
from plaguecore.testing.broken import LawBroken
from plaguecore.testing.laws.faults import Fault, fault_of
from plaguecore.testing.laws.watchdog import watched
from plaguecore.testing.scripts import Played, Script, game_of, script_of
from plaguecore.testing.shrinking.reduction import Reduction

T = TypeVar("T")

HASH_SEEDS = (1, 2, 3)
_REASON = "the game differs under another PYTHONHASHSEED, so it depends on the order of a set"
_START = (
    "import pickle, sys; sys.path[:] = pickle.load(sys.stdin.buffer); "
    f"import {__name__} as module; module.main()"
)


class Helper:
    """Another Python process, started when first asked. It ends when it is closed, or we end."""

    def __init__(self, hash_seed: int = HASH_SEEDS[0]) -> None:
        self._hash_seed = hash_seed
        self._process: Any = None

    def send(self, function: Callable[..., Any], *arguments: Any) -> None:
        """Raises `ImportError` for a game that no other process can import."""
        import subprocess

        try:
            request = pickle.dumps((function, arguments))
        except (pickle.PicklingError, AttributeError) as error:
            raise ImportError(str(error)) from None
        if self._process is None:
            self._process = subprocess.Popen(
                [sys.executable, "-P", "-c", _START],
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                env=os.environ | {"PYTHONHASHSEED": str(self._hash_seed)},
            )
            pickle.dump(sys.path, self._process.stdin)
        pickle.dump(request, self._process.stdin)
        self._process.stdin.flush()

    def receive(self) -> Any:
        answer = pickle.load(self._process.stdout)
        if isinstance(answer, Exception):
            raise answer
        return answer

    def call(self, function: Callable[..., T], *arguments: Any) -> T:
        self.send(function, *arguments)
        answer: T = self.receive()
        return answer

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        if self._process:
            with self._process as process:
                process.kill()


def main() -> None:  # pragma: no cover - it runs only in a helper
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    answers = os.fdopen(os.dup(1), "wb")
    os.dup2(os.open(os.devnull, os.O_WRONLY), 1)  # a game that is being debugged may print
    with suppress(BrokenPipeError):
        serve(sys.stdin.buffer, answers)
    os._exit(0)


def serve(requests: IO[bytes], answers: IO[bytes]) -> None:
    with suppress(EOFError), watched():
        while True:
            pickle.dump(_answer(pickle.load(requests)), answers)
            answers.flush()


def _answer(request: bytes) -> Any:
    try:
        function, arguments = pickle.loads(request)
    except Exception as error:
        return ImportError(str(error))
    try:
        return function(*arguments)
    except Exception as error:
        return error


@functools.cache
def _witnesses() -> tuple[Helper, ...]:
    return tuple(map(Helper, HASH_SEEDS[1:]))


def _replay(script: Script) -> list[Game]:
    games: list[Game] = []
    with suppress(PlagueError):  # the others may get further, which is a difference
        games.append(script.start())
        for move in script.moves:
            games.append(script.follow(games[-1], move))
    return games


_text = functools.lru_cache(maxsize=1 << 16)(str)


def _digest(game: Game) -> bytes:
    try:
        legal = "\n".join(_text(command) for seat in game.to_act for command in game.legal(seat))
        return hashlib.sha256(entry_bytes(inside.now(game)) + legal.encode()).digest()[:8]
    except Exception:  # for the other laws to explain
        return b""


def _trace(script: Script) -> list[bytes]:
    """For each step, a hash of what happened and of what may be done next."""
    return list(map(_digest, _replay(script)))


def _difference(played: Played, _: int = 0) -> Fault | None:
    script, game = script_of(played), game_of(played)
    for witness in _witnesses():
        witness.send(_trace, script)
    traces = [_trace(script), *(witness.receive() for witness in _witnesses())]
    for number, digests in enumerate(zip_longest(*traces)):
        if len(set(digests)) > 1:
            place = game.at(min(number, inside.last_step(game)))
            return fault_of(LawBroken(2, _REASON, place), place)
    return None


def compare(script: Script, effort: int) -> tuple[Fault, Fault] | None:
    """For a helper to run: the first step that differs between processes, as found and shrunk."""
    games = _replay(script)
    if not games or not (fault := _difference(games[-1])):
        return None
    return fault, Reduction(fault, _difference, effort, keep_seed=True).run()
