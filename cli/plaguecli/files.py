"""Reading a LOG in any of its forms, and writing files without harming one."""

import codecs
import os
import re
import sys
from pathlib import Path

import plaguecore as pc
from plaguecli.output import emit, warn

STANDARD = "-"
_MAX_LOG = 64 << 20
_CODE = re.compile(r"plague[0-9]{1,4}(?:[-\u2010-\u2014\u2212]|%2D|%E2)", re.IGNORECASE)
_LONG_CODE = re.compile(_CODE.pattern + r"\S{16}", re.IGNORECASE)
_TRANSCRIPT = re.compile(r"^game:", re.MULTILINE | re.IGNORECASE)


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
    if log != STANDARD and (os.path.isdir(log) or not os.access(log, os.R_OK)):
        return Path(log)  # the library says what is wrong with it
    data = read_input(log)
    # Either sign of a log will do, so that a damaged one is not taken for text.
    is_log = data[1:6] == b"\xa4kind" or b"\xaeplaguecore-log" in data[:64]
    if not is_log and (code := _code_in(data, label(log))):
        return code
    return Path(log) if log != STANDARD and os.path.isfile(log) else data


def _code_in(data: bytes, name: str) -> str | None:
    """The text of a file with a share code. Other text that is meant as a game is refused."""
    letters = data.replace(b"\0", b"").decode("utf-8-sig", "ignore")  # UTF-16 shows through
    is_transcript = _TRANSCRIPT.search(letters) and not _LONG_CODE.search(letters)
    if not is_transcript and not _CODE.search(letters):
        return None
    if letters.encode() != data.removeprefix(codecs.BOM_UTF8):
        kind = "transcript" if is_transcript else "share code"
        raise pc.NotALog(f"it is not UTF-8 text, so it is no {kind}; save it as UTF-8", file=name)
    if is_transcript:
        cause = "it is a transcript, not a log; `plague import` makes a log of it"
        raise pc.NotALog(cause, file=name)
    return letters


def _is_code(log: str) -> bool:
    return bool(_CODE.search(log)) and not log.endswith(".plog") and not os.path.exists(log)


def label(log: str) -> str:
    """What to call a LOG in a message."""
    if log == STANDARD:
        return "standard input"
    return "the share code" if _is_code(log) else pc.printable(log)


def load(source: Path | bytes) -> pc.Game:
    return pc.loads(source) if isinstance(source, bytes) else pc.load(source)


def read_marked(log: str) -> tuple[pc.Game, int | None]:
    """The game in a LOG, and the step that a share code marks, if the game still reaches it.

    A code that no longer replays is opened as far as it does, and says so.
    """
    source = locate(log)
    if isinstance(source, str):
        game = _read_code(source)
        mark = game.meta.get("marked_step")
        return game, mark if type(mark) is int and 0 <= mark < len(game.steps) else None
    game, size = load(source), source.stat().st_size if isinstance(source, Path) else len(source)
    if len(pc.dumps(game)) < size:
        warn(f"{label(log)} is cut off; it is read up to step {len(game.steps) - 1}.")
    return game, None


def _read_code(code: str) -> pc.Game:
    try:
        return pc.from_share(code)
    except pc.LogError as error:
        if error.game is None:
            raise
        game: pc.Game = error.game
        warn(f"{error}\nThe code is opened as far as it replays, to step {len(game.steps) - 1}.")
        return game


def is_stream(path: Path) -> bool:
    """Whether this is a device or a named pipe, which may be written to but never replaced."""
    return os.path.exists(path) and not os.path.isfile(path) and not os.path.isdir(path)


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
    if is_stream(path):
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return None
    return pc.write_file(path, content)


def write_log(path: Path | None, game: pc.Game, force: bool) -> None:
    """Saves a game; with no path, or `-`, to standard output unless that is a terminal."""
    if path is not None and is_stream(path):
        write_out(path, pc.dumps(game), force)
    elif path is not None and str(path) != STANDARD:
        check_out(path, force)
        pc.save(game, path)
    elif sys.stdout.isatty():
        raise pc.UsageError("a log is not text; name a file for it with --out")
    else:
        emit(pc.dumps(game))
