"""The one writer of whole files: each is replaced in one step, or stays as it was."""

from __future__ import annotations

import os
import secrets
import stat
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from functools import partial
from pathlib import Path
from typing import NamedTuple

from plaguecore.engine.errors import LogError, UsageError
from plaguecore.engine.text import printable
from plaguecore.log.files import PathLike, blaming, check_regular


class Content(NamedTuple):
    """What a file is to hold.

    With a `mode` it is a new file, which takes the place of a link. Without one it is the next
    version of a file, which keeps its permissions and the links to it.
    """

    path: Path
    data: bytes
    mode: int | None = None


def write_file(path: PathLike, content: str | bytes) -> None:
    """Writes a page, a transcript or any other file as safely as `save` writes a log.

    An existing file is replaced in one step and keeps its permissions, or stays as it was.
    Text is written as UTF-8.

    Raises:
        UsageError: The file cannot be written, with the code `unwritable`.
    """
    data = content.encode() if isinstance(content, str) else content
    with refusing():
        replace(Content(Path(path), data))


@contextmanager
def refusing() -> Iterator[None]:
    """Makes a `UsageError` of a failure to lock or replace a file that is no log."""
    try:
        yield
    except LogError as error:
        raise UsageError(printable(str(error)), code=error.code) from None
    except OSError as error:
        cause = f"{str(error.filename)[:300]}: it cannot be written: {error.strerror}"
        raise UsageError(printable(cause), code="unwritable") from None


def replace(*contents: Content) -> None:
    """Puts all these files in place, or none. An `OSError` names the one that failed.

    All are on the disk before the first is renamed, so only a crash between two renames parts them.
    """
    with ExitStack() as drafts, ExitStack() as undo:
        ready: list[tuple[Path, Path, Path, Path | None]] = []
        for name, data, mode in contents:
            with blaming(name):
                path = Path(os.path.realpath(name)) if mode is None else name
                check_regular(path)
                # Nothing can fail after the last is in place, so that one needs no way back.
                keep = len(ready) < len(contents) - 1 and path.exists()
                old = drafts.enter_context(_draft(path, path.read_bytes(), None)) if keep else None
                ready.append((name, path, drafts.enter_context(_draft(path, data, mode)), old))
        for name, path, draft, old in ready[:-1]:
            with blaming(name):
                os.replace(draft, path)
            undo.callback(partial(os.replace, old, path) if old else path.unlink)
        name, path, draft, _ = ready[-1]
        with blaming(name):
            os.replace(draft, path)
        undo.pop_all()
    for folder in {path.parent for _, path, _, _ in ready}:
        # This makes the new names durable. Not every folder allows it, and they are in place.
        with suppress(OSError):
            descriptor = os.open(folder, os.O_RDONLY)
            try:
                os.fsync(descriptor)
            finally:
                os.close(descriptor)


@contextmanager
def _draft(path: Path, data: bytes, mode: int | None) -> Iterator[Path]:
    """A synced file beside `path`, never more widely readable than that will be."""
    draft = path.with_name(f".{secrets.token_hex(8)}.tmp")
    kept = stat.S_IMODE(path.stat().st_mode) if mode is None and path.exists() else None
    first = next(each for each in (mode, kept, 0o666) if each is not None)
    try:
        with open(draft, "xb", opener=lambda name, flags: os.open(name, flags, first)) as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        if kept is not None:
            with suppress(OSError):  # some disks have no permissions
                draft.chmod(kept)  # the umask took some away
        yield draft
    finally:
        with suppress(OSError):
            draft.unlink()
