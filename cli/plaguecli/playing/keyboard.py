"""Asking a person for a line, and keeping the screen from the next person."""

import sys
from contextlib import suppress

import plaguecore as pc
from plaguecli.output import say


class Leave(Exception):
    """The person typed `quit`, or the input ran out."""


def ask(prompt: str) -> str:
    """One line, without the spaces around it."""
    if sys.stdin.isatty():
        with suppress(ImportError):  # Windows edits lines without it
            import readline  # noqa: F401
    try:
        line = input(pc.printable(prompt)).removeprefix("\ufeff").strip()
    except EOFError:
        say()
        raise Leave from None
    if not sys.stdin.isatty():
        say(line)  # as a terminal would have shown it
    if line.casefold() in ("quit", "exit", "q"):
        raise Leave
    return line


def clear() -> None:
    """Empties the screen, and what could be scrolled back to."""
    print("\x1b[H\x1b[2J\x1b[3J" if sys.stdout.isatty() else "\f", end="")
