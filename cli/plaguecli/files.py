"""Reading a LOG in any of its forms, and writing files without harming one."""

import os
import sys
from pathlib import Path

import plaguecore as pc
from plaguecli.output import emit, warn

STANDARD = "-"
_MAX_LOG = 64 << 20
_CODE = "plague1"


def read_input(name: str) -> bytes:
    """A file or standard input, to just past the limit, so that the library can refuse it."""
    if name == STANDARD:
        return sys.stdin.buffer.read(_MAX_LOG + 1)
    with open(name, "rb") as file:
        return file.read(_MAX_LOG + 1)


def locate(log: str) -> Path | bytes | str:
    """What a LOG argument stands for: a log's file, a log's bytes, or a share code."""
    if _is_code(log):
        return log
    if log == STANDARD or (os.path.exists(log) and not (os.path.isfile(log) or os.path.isdir(log))):
        data = read_input(log)  # a pipe can be read only once
        return _code_in(data) or data
    return Path(log)


def _is_code(log: str) -> bool:
    return _CODE in "".join(log.split()) and not log.endswith(".plog") and not os.path.exists(log)


def _code_in(data: bytes) -> str | None:
    try:
        text = data.decode("utf-8-sig")  # a log's first byte is never UTF-8
    except UnicodeError:
        return None
    return text if _CODE in text else None


def label(log: str) -> str:
    """What to call a LOG in a message."""
    if log == STANDARD:
        return "standard input"
    return "the share code" if _is_code(log) else pc.printable(log)


def read_log(log: str, *, secret: str | None = None) -> pc.Game:
    """The game in a LOG. A code that no longer replays is opened as far as it does, and says so."""
    source = locate(log)
    if isinstance(source, Path):
        return pc.load(source, secret=secret)
    if isinstance(source, bytes):
        return pc.loads(source, secret=secret)
    try:
        return pc.from_share(source)
    except pc.LogError as error:
        if error.game is None:
            raise
        game: pc.Game = error.game
        warn(f"{error}\nThe code is opened as far as it replays, to step {len(game.steps) - 1}.")
        return game


def check_out(path: Path, force: bool) -> None:
    """Refuses a file that may not be written. Call it before the work, so that none is lost."""
    if str(path) == STANDARD:
        return
    if os.path.isdir(path):
        raise pc.UsageError(f"{path} is a folder; name a file")
    if os.path.lexists(path) and not force:
        raise pc.UsageError(f"{path} exists; give --force to overwrite it")
    if not os.path.isdir(path.parent):
        raise pc.UsageError(f"{path} cannot be written: there is no folder {path.parent}")


def write_out(path: Path | None, content: str | bytes, force: bool) -> None:
    """Writes a file whole or not at all; with no path, or `-`, to standard output."""
    if path is None or str(path) == STANDARD:
        return emit(content)
    check_out(path, force)
    data = content.encode() if isinstance(content, str) else content
    if path.exists() and not path.is_file():  # a device or a pipe must not be replaced
        path.write_bytes(data)
        return None
    target = path.resolve()
    draft = target.with_name(f".plague-{os.getpid()}.tmp")
    try:
        draft.write_bytes(data)
        draft.replace(target)
    except OSError as error:
        draft.unlink(missing_ok=True)
        raise pc.UsageError(f"{path} cannot be written: {error.strerror}") from None
    return None


def write_log(path: Path | None, game: pc.Game, force: bool) -> None:
    """Saves a game; with no path, or `-`, to standard output unless that is a terminal."""
    if path is not None and str(path) != STANDARD:
        check_out(path, force)
        pc.save(game, path)
    elif sys.stdout.isatty():
        raise pc.UsageError("a log is not text; name a file for it with --out")
    else:
        emit(pc.dumps(game))
