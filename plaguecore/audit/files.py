"""The small files around an event: secrets, keys, receipts, terms and sheets."""

from __future__ import annotations

import os
from contextlib import ExitStack
from pathlib import Path
from typing import TypeAlias

from plaguecore.engine.entries.headers import pasted_hex
from plaguecore.engine.errors import UsageError
from plaguecore.engine.text import printable, quoted
from plaguecore.log.files import PathLike, lock
from plaguecore.log.writing import Content, refusing, replace

File: TypeAlias = PathLike

MAX_TEXT = 16 << 20


def refusal(path: File, cause: str, code: str) -> UsageError:
    return UsageError(printable(f"{os.fspath(path)[:300]}: {cause}"), code=code)


def read_text(path: File, kind: str, code: str, remedy: str = "") -> str:
    """A file's text. `kind` says what it should be, such as "a key file".

    `remedy` ends the message about a file that is not UTF-8.
    """
    if not isinstance(path, str | os.PathLike):
        raise UsageError(f"expected the name of {kind}, not {quoted(type(path))}", code=code)
    try:
        with Path(path).open(encoding="utf-8-sig") as file:
            text = file.read(MAX_TEXT + 1)
    except UnicodeError:
        raise refusal(path, f"this is not {kind} saved as UTF-8 text{remedy}", code) from None
    except (OSError, ValueError) as error:
        raise refusal(path, getattr(error, "strerror", None) or str(error), code) from None
    if len(text) > MAX_TEXT:
        raise refusal(path, f"{kind} holds at most {MAX_TEXT >> 20} MiB", code)
    return text


def read_digits(text: object, what: str) -> str:
    """A hash as a log stores it, from one as it was pasted."""
    if not (digits := pasted_hex(text)):
        raise UsageError(f"{what} is 64 hexadecimal digits, not {quoted(text)}")
    return digits


def write_together(*contents: Content, overwrite: bool = False) -> None:
    """Writes all these files or none. One with a `mode` must be new, unless `overwrite` is set."""
    with refusing(), ExitStack() as locks:
        for path in (each.path for each in contents if each.mode):
            locks.enter_context(lock(path))  # so that of two who find no file, one is refused
            if not overwrite and os.path.lexists(path):
                raise refusal(path, "the file exists already", "exists")
        replace(*contents)
