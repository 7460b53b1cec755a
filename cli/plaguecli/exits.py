"""The exit codes, and what a person is told about each kind of error."""

import sys
import traceback
from contextlib import suppress
from pathlib import Path

import plaguecore as pc
from plaguecli.output import warn

FINE = 0
FINDING = 1
WRONG_CALL = 2
BUG = 3
# As a shell reports a process that these signals ended.
INTERRUPTED = 130
BROKEN_PIPE = 141

# A file that cannot be written says nothing about the game in it.
_NO_FINDING = ("locked", "unwritable")


def code_for(error: Exception) -> int:
    if isinstance(error, pc.RulesError) or not isinstance(error, pc.PlagueError | OSError):
        return BUG
    if isinstance(error, pc.LogError) and not isinstance(error, pc.NotALog):
        return WRONG_CALL if error.code in _NO_FINDING else FINDING
    return WRONG_CALL


def report(error: Exception) -> int:
    """Explains an error on standard error, and gives the exit code for it."""
    code = code_for(error)
    if code == BUG:
        warn(_bug_report(error))
    elif isinstance(error, OSError) and error.filename:
        warn(f"{error.filename}: {error.strerror}")
    else:
        warn(getattr(error, "strerror", None) or str(error))
    return code


def _bug_report(error: Exception) -> str:
    if isinstance(error, pc.RulesError):
        move = "" if error.command is None else f", at `{error.command}` by seat {error.seat}"
        frame = traceback.extract_tb((error.__cause__ or error).__traceback__)[-1]
        with suppress(pc.PlagueError):  # an imagined game has no past to share
            return (
                f"{error}{move} ({Path(frame.filename).name}, line {frame.lineno}).\n"
                "That is a bug in the game's code, not your mistake. Please report this line, "
                f"which shows the game's hidden cards:\n{pc.share(error)}\n"
                "To cut it down and see the traceback: plague shrink CODE"
            )
    return (
        "that is a bug in plaguecore, not your mistake. Please report your command with this:\n"
        f"Python {sys.version.split()[0]}\n{''.join(traceback.format_exception(error))}"
    )
