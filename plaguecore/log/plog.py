"""Games to `.plog` bytes and files, and back."""

from __future__ import annotations

from collections.abc import Callable
from pathlib import Path
from typing import overload

from plaguecore.engine import inside
from plaguecore.engine.entries.decoding import read_header
from plaguecore.engine.entries.reader import EntryReader
from plaguecore.engine.errors import LogError, NotALog, UsageError
from plaguecore.engine.game import Game
from plaguecore.engine.history import Moment, Table
from plaguecore.engine.rules import C, E, Rules, S
from plaguecore.log import chain, files
from plaguecore.log.files import PathLike
from plaguecore.log.writing import Content, replace


class Reading:
    """As much of a log as can be read.

    Attributes:
        table: What the header says; None if it cannot be read.
        reader: What took the entries, if anything did.
        now: The moment after the last good entry; None if not even the setup is whole.
        fault: What stopped the reading, if anything but the end or a torn tail did.
        torn: How many bytes a crash left after the last whole entry.
    """

    def __init__(
        self,
        data: bytes,
        game: type[Rules] | None,
        reader_for: Callable[[Table], EntryReader] = EntryReader,
    ) -> None:
        self.table: Table | None = None
        self.reader: EntryReader | None = None
        self.now: Moment | None = None
        self.fault: LogError | None = None
        self.torn = 0
        if not isinstance(data, bytes | bytearray | memoryview):
            raise NotALog(f"a log is bytes, not {type(data).__name__}")
        if game is not None and not (isinstance(game, type) and issubclass(game, Rules)):
            raise UsageError("name the game by its class, or not at all")
        reader = None
        try:
            frames = chain.Frames(bytes(data))
            for batch in frames.batches():
                if reader is None:
                    self.table = read_header(batch.pop(0)[0], game)
                    self.reader = reader = reader_for(self.table)
                reader.look_ahead([raw for raw, _ in batch])
                for raw, frame in batch:
                    self.now = now = reader.take(raw)
                    now.frame = frame
            self.torn = len(data) - frames.frame[2]
            if self.now is None:
                raise LogError("the log is cut off before its setup is whole", code="torn")
        except NotALog:
            raise
        except LogError as error:
            if reader and error.step is None:
                error.step = reader.next_step
            self.fault = error

    def game(self, secret: str | None) -> Game:
        if self.fault:
            raise self.fault
        assert self.now is not None
        return inside.resumed(self.now, secret)


def dumps(game: Game, since: Game | None = None) -> bytes:
    """A game's log or, with `since`, the bytes to append to the log of that earlier game."""
    return chain.write(inside.now(game), None if since is None else chain.link(inside.now(since)))


@overload
def loads(
    data: bytes, game: type[Rules[S, C, E]], *, secret: str | None = None
) -> Game[S, C, E]: ...
@overload
def loads(data: bytes, game: None = None, *, secret: str | None = None) -> Game: ...
def loads(data: bytes, game: type[Rules] | None = None, *, secret: str | None = None) -> Game:
    """Like `load`, from a log's bytes."""
    return Reading(data, game).game(secret)


def save(game: Game, path: PathLike) -> None:
    """Writes a game's log. An existing file is replaced in one step, or stays as it was."""
    with files.naming(path):
        data, target = dumps(game), Path(path).resolve()
        with files.lock(target):
            replace(Content(target, data))


@overload
def load(
    path: PathLike, game: type[Rules[S, C, E]], *, secret: str | None = None
) -> Game[S, C, E]: ...
@overload
def load(path: PathLike, game: None = None, *, secret: str | None = None) -> Game: ...
def load(path: PathLike, game: type[Rules] | None = None, *, secret: str | None = None) -> Game:
    """Opens a log: checks its chain and folds its events. Only `validate` shows that it is honest.

    After a crash, it opens every whole step.

    Args:
        path: The `.plog` file.
        game: The game's class, for exact types or for a game without an entry point.
        secret: A committed game's secret, to play on.
    """
    with files.naming(path):
        return loads(files.read(path), game, secret=secret)
