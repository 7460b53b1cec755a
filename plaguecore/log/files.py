"""Reading, locking and appending to a log's file, so that a crash or a full disk loses nothing."""

from __future__ import annotations

import contextlib
import errno
import os
from collections.abc import Iterator
from pathlib import Path
from typing import TypeAlias

from plaguecore.engine.errors import LogError, NotALog
from plaguecore.engine.text import printable
from plaguecore.log.chain import MAX_FILE

PathLike: TypeAlias = str | os.PathLike[str]


@contextlib.contextmanager
def naming(path: PathLike) -> Iterator[None]:
    """Puts the file's name on each `LogError`, and makes one of each failure to write."""
    try:
        yield
    except LogError as error:
        error.file = printable(os.fspath(path))
        raise
    except OSError as error:
        cause = f"it cannot be written: {error.strerror or error}"
        raise LogError(cause, code="unwritable", file=printable(os.fspath(path))) from error


def read(path: PathLike) -> bytes:
    """The file's bytes. Of one past the limit, only enough to show that."""
    try:
        with open(path, "rb") as file:
            size = os.fstat(file.fileno()).st_size  # 0 for a pipe
            return file.read(min(size or MAX_FILE, MAX_FILE) + 1)
    except (OSError, ValueError) as error:
        raise NotALog(f"it cannot be read: {getattr(error, 'strerror', error)}") from error


@contextlib.contextmanager
def blaming(path: Path) -> Iterator[None]:
    """Makes an `OSError` name this file, and not its lock or its draft."""
    try:
        yield
    except OSError as error:
        error.filename = os.fspath(path)
        raise


def check_regular(path: Path) -> None:
    """Refuses a folder, and a device or a pipe, which replacing would destroy."""
    if path.exists() and not path.is_file():
        raise OSError(errno.EINVAL, "it is not a regular file")


@contextlib.contextmanager
def lock(path: Path, patience: float = 0) -> Iterator[None]:
    """Holds the one writer's lock. It lies beside the file, which is replaced now and then."""
    import tempfile

    from filelock import FileLock, Timeout

    held, owner = FileLock(f"{path}.lock", timeout=patience, thread_local=False), os.getpid()
    with blaming(path):
        path.parent.stat()  # the lock would make a mistyped folder
        check_regular(path)
        try:
            held.acquire()
        except Timeout:
            # filelock also times out in a folder where no file can be made.
            tempfile.TemporaryFile(dir=path.parent).close()
            cause = "another program is writing to it"
            raise LogError(cause, code="locked", file=os.fspath(path)) from None
    try:
        yield
    finally:
        if os.getpid() == owner:  # a forked child does not hold it
            # Safe while it is held: filelock tries again when it has locked a deleted file.
            with contextlib.suppress(OSError):
                os.unlink(held.lock_file)
            held.release()


def append(path: Path, data: bytes) -> None:
    """Appends and syncs all of `data`, or none of it."""
    with path.open("ab", buffering=0) as file:
        size = file.tell()
        try:
            left = memoryview(data)
            while left:
                left = left[file.write(left) :]
            os.fsync(file.fileno())
        except BaseException:
            file.truncate(size)
            raise
