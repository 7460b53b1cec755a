"""Asking a person for a line, and keeping the screen from the next person."""

import sys
from collections.abc import Callable
from contextlib import suppress
from typing import NamedTuple

import plaguecore as pc
from plaguecli.output import say


class Leave(Exception):
    """The person typed `quit`, or the input ran out."""


class Line(NamedTuple):
    """What was typed, without the spaces around it.

    Attributes:
        text: The line as it is.
        request: The line in small letters, as one of the prompt's own words; None where it is an
            answer to the question. After a slash it is always a request.
    """

    text: str
    request: str | None


def ask(prompt: str, is_answer: Callable[[str], object] = lambda _: False) -> Line:
    """One line. `is_answer` says whether a line in small letters answers the question."""
    if sys.stdin.isatty():
        with suppress(ImportError):  # Windows edits lines without it
            import readline  # noqa: F401
    try:
        text = input(pc.printable(prompt)).removeprefix("\ufeff").strip()
    except EOFError:
        say()
        raise Leave from None
    if not sys.stdin.isatty():
        say(text)  # as a terminal would have shown it
    small = text.casefold()
    request = small.removeprefix("/") if small.startswith("/") or not is_answer(small) else None
    if request in ("quit", "exit", "q"):
        raise Leave
    return Line(text, request)


def clear() -> None:
    """Empties the screen, and what could be scrolled back to."""
    print("\x1b[H\x1b[2J\x1b[3J" if sys.stdout.isatty() else "\f", end="")
