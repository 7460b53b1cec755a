"""A live game on disk: each step is appended and synced before it is confirmed."""

from __future__ import annotations

import os
from contextlib import ExitStack
from pathlib import Path
from threading import Lock
from typing import Self, overload

from plaguecore.engine import inside
from plaguecore.engine.errors import LogError
from plaguecore.engine.game import Game
from plaguecore.engine.rules import C, E, Rules, S
from plaguecore.log import chain, files
from plaguecore.log.files import PathLike
from plaguecore.log.plog import loads
from plaguecore.log.writing import Content, replace


class Recorder:
    """The one writer of a log, which it keeps locked until it is closed. Use it in a `with`.

    Attributes:
        path: The log.
        torn: Where the bytes that a crash had cut short were moved, if there were any.
    """

    def __init__(self, path: PathLike) -> None:
        self.path = Path(path)
        self.torn: Path | None = None
        self._link: bytes | None = None
        self._size = 0
        self._writing = Lock()
        self._held = ExitStack()
        self._closed = False
        with files.naming(path):
            self._file = self.path.resolve()  # so that a symlink shares the lock
            self._held.enter_context(files.lock(self._file))

    @overload
    def resume(self, game: type[Rules[S, C, E]], *, secret: str | None = None) -> Game[S, C, E]: ...
    @overload
    def resume(self, game: None = None, *, secret: str | None = None) -> Game: ...
    def resume(self, game: type[Rules] | None = None, *, secret: str | None = None) -> Game:
        """Like `load`, and moves a torn tail out of the file. Damage is refused."""
        with files.naming(self.path):
            found: Game = loads(files.read(self._file), game, secret=secret)
        self.write(found)
        return found

    def write(self, game: Game) -> None:
        """Appends what the file lacks of a game, and returns once that is on the disk.

        Raises:
            LogError: The game does not continue the one in the file, or the disk is full.
                The file stays as it was.
        """
        with self._writing, files.naming(self.path):
            if self._closed:
                raise LogError("its recorder is closed", code="unwritable")
            try:
                size = self._file.stat().st_size
            except FileNotFoundError:
                size = 0
            if not size:
                replace(Content(self._file, chain.write(inside.now(game))))
            elif size == self._size:
                files.append(self._file, chain.write(inside.now(game), self._link))
            else:
                self._take_over(game)
            self._link, _, self._size = chain.frame(inside.now(game))

    def _take_over(self, game: Game) -> None:
        """Continues a file that this recorder did not leave as it is."""
        data = files.read(self._file)
        frames = chain.Frames(data)
        for _ in frames:
            pass
        link, _, size = frames.frame
        new = chain.write(inside.now(game), link or None)
        if size < len(data):
            torn = Path(f"{self.path}.torn")
            earlier = torn.read_bytes() if torn.is_file() else b""
            replace(Content(torn, earlier + data[size:], self._file.stat().st_mode & 0o777))
            self.torn = torn
            os.truncate(self._file, size)
        files.append(self._file, new)

    def close(self) -> None:
        """Lets go of the lock."""
        with self._writing:
            self._closed = True
            self._held.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()
