"""Asking a person for a line, and keeping the screen from the next person."""

import sys
from collections import deque
from collections.abc import Callable, Iterable
from typing import NamedTuple

import plaguecore as pc
from plaguecli.output import OVERHEARD, say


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


class Question(NamedTuple):
    """What is asked. All after `is_answer` is for a terminal that shows a whole screen.

    Attributes:
        label: What stands before the cursor.
        is_answer: As for `ask`.
        heading: The question in words.
        answers: Given what is typed so far and a number of rows, the lines that list them.
        least: The rows to keep free for those.
        preview: Given what is typed so far, the game to draw instead, and what Enter would do.
        phrases: What can be completed.
        game: What to draw.
        seat: For whom.
    """

    label: str
    is_answer: Callable[[str], object] = lambda _: False
    heading: str = ""
    answers: Callable[[str, int], list[str]] = lambda typed, rows: []
    least: int = 0
    preview: Callable[[str], tuple[pc.Game | None, list[str]]] = lambda typed: (None, [])
    phrases: Callable[[], Iterable[str]] = tuple
    game: pc.Game | None = None
    seat: int = 0


class Keyboard:
    """Reads one line for each question, as a pipe gives them.

    Attributes:
        framed: Whether each question gets a whole screen.
        ahead: The rest of a line that had several answers.
    """

    framed = False

    def __init__(self) -> None:
        self.ahead: deque[str] = deque()

    def ask(self, question: Question) -> Line:
        return ask(question.label, question.is_answer)

    def forget(self) -> None:
        """Drops what was typed ahead, after something went wrong."""

    def page(self) -> None:
        """Leaves what was just said on the screen, if it is long."""


def ask(prompt: str, is_answer: Callable[[str], object] = lambda _: False) -> Line:
    """One line. `is_answer` says whether a line in small letters answers the question."""
    try:
        text = input(pc.printable(prompt)).removeprefix("\ufeff").strip()
    except EOFError:
        say()
        raise Leave from None
    if not sys.stdin.isatty():
        say(text)  # as a terminal would have shown it
    return understood(text, is_answer)


def understood(text: str, is_answer: Callable[[str], object]) -> Line:
    small = text.casefold()
    request = small.removeprefix("/") if small.startswith("/") or not is_answer(small) else None
    if request in ("quit", "exit", "q"):
        raise Leave
    return Line(text, request)


def clear() -> None:
    """Empties the screen, and what could be scrolled back to."""
    (OVERHEARD.get() or []).clear()
    print("\x1b[H\x1b[2J\x1b[3J" if sys.stdout.isatty() else "\f", end="")
