"""Reading and writing a log's file so that a crash or a full disk loses nothing."""

from __future__ import annotations

import contextlib
import os
import secrets
import shutil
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
def lock(path: Path) -> Iterator[None]:
    """Holds the one writer's lock. It lies beside the log, which is replaced now and then."""
    from filelock import FileLock, Timeout

    path.parent.stat()  # the lock would make a mistyped folder
    if path.exists() and not path.is_file():  # replacing it would destroy a device or a pipe
        raise LogError("it is not a regular file, so no log can be kept in it", code="unwritable")
    held = FileLock(f"{path}.lock", timeout=0, thread_local=False)
    try:
        held.acquire()
    except Timeout:
        os.stat(held.lock_file)  # filelock also times out where it cannot make the file
        raise LogError("another program is writing to it", code="locked") from None
    try:
        yield
    finally:
        # Safe while it is held: filelock tries again when it has locked a deleted file.
        with contextlib.suppress(OSError):
            os.unlink(held.lock_file)
        held.release()


def replace(path: Path, data: bytes) -> None:
    """Puts a whole file in place, or leaves the old one."""
    draft = path.with_name(f".{secrets.token_hex(8)}.tmp")
    try:
        append(draft, data)
        if path.is_file():
            shutil.copymode(path, draft)
        os.replace(draft, path)
    finally:
        draft.unlink(missing_ok=True)
    if os.name == "posix":  # the new name is durable only once its folder is synced
        folder = os.open(path.parent, os.O_RDONLY)
        try:
            os.fsync(folder)
        finally:
            os.close(folder)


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
