"""All that `plague` prints. Users' text stays text: nothing here can drive a terminal.

Rich is imported only for a table or a progress bar, since it would double the start-up.
"""

import json
import os
import re
import shlex
import shutil
import sys
import textwrap
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from typing import NamedTuple

import typer

import plaguecore as pc
from plaguecore.kit import stopped

_ENDLESS = 10_000


class Said(NamedTuple):
    text: str
    colour: str | None = None
    bold: bool = False


# While this holds a list, each line that is said is added to it too.
OVERHEARD = ContextVar[list[Said] | None]("overheard", default=None)


def _harmless(text: str) -> str:
    return "\n".join(map(pc.printable, text.split("\n")))


def say(text: str = "", *, bold: bool = False, colour: str | None = None) -> None:
    """Prints lines, never wrapped. Line breaks stay, so pass a name through `pc.printable`."""
    text = _harmless(text)
    if (heard := OVERHEARD.get()) is not None:
        heard += (Said(line, colour, bold) for line in text.split("\n"))
    if (bold or colour) and sys.stdout.isatty() and not os.environ.get("NO_COLOR"):
        text = typer.style(text, fg=colour, bold=bold)
    print(text)


def width() -> int:
    """How long a line may be: in a pipe any length, so that a sentence can be searched for."""
    return max(shutil.get_terminal_size().columns - 1, 40) if sys.stdout.isatty() else _ENDLESS


def wrapped(text: str, lead: str = "") -> list[str]:
    """A sentence, broken between words on a terminal and indented to the end of `lead`."""
    line = lead + pc.printable(text)
    if len(line) <= (room := width()):
        return [line.rstrip()]
    wrapper = textwrap.TextWrapper(room, lead, " " * len(lead), break_on_hyphens=False)
    return wrapper.wrap(pc.printable(text))


def say_wrapped(text: str, lead: str = "", *, colour: str | None = None) -> None:
    say("\n".join(wrapped(text, lead)), colour=colour)


def warn(text: str) -> None:
    """Prints a mistake or a warning on standard error."""
    with suppress(OSError):  # the mistake may be that standard output cannot be written
        sys.stdout.flush()
    print(f"plague: {_harmless(text)}", file=sys.stderr)


def say_json(data: object) -> None:
    print(json.dumps(data, indent=2))


def emit(content: str | bytes) -> None:
    """Writes a file's content to standard output: text as UTF-8, whatever the terminal speaks."""
    sys.stdout.flush()
    sys.stdout.buffer.write(content.encode() if isinstance(content, str) else content)


def say_table(headings: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    """Prints columns, wrapped to fit a terminal, and in a pipe one line a row."""
    from rich.console import Console
    from rich.table import Table
    from rich.text import Text

    table = Table(box=None, pad_edge=False, show_header=any(headings))
    for heading in headings:
        table.add_column(Text(heading), overflow="fold")
    for row in rows:
        table.add_row(*(Text(pc.printable(str(cell))) for cell in row))
    console = Console(width=None if sys.stdout.isatty() else _ENDLESS)
    for number, line in enumerate(console.render_lines(table, pad=False)):
        say("".join(part.text for part in line).rstrip(), bold=number == 0 and any(headings))


@contextmanager
def progress(label: str, total: int | None = None) -> Iterator[Callable[..., None]]:
    """A bar on a terminal, and silence in a pipe.

    Call what it gives after each item, with no argument or with how many are done (of how many).
    """
    if not sys.stderr.isatty():
        yield lambda done=None, total=None: None
        return
    from rich.console import Console
    from rich.progress import MofNCompleteColumn, Progress

    columns = *Progress.get_default_columns(), MofNCompleteColumn()
    console = Console(stderr=True)
    with Progress(*columns, console=console, transient=True, redirect_stdout=False) as bar:
        task = bar.add_task(label, total=total)
        yield lambda done=None, total=None: bar.update(
            task, advance=done is None, completed=done, total=total
        )


def count(number: int, noun: str) -> str:
    """Such as "1 step" or "3 steps"."""
    return f"{number:,} {noun}{'s' * (number != 1)}"


def sentence(message: object) -> str:
    """A message with a capital, and with a full stop unless it ends as a sentence does."""
    text = str(message)
    return stopped(text[:1].upper() + text[1:])


def call(*words: object) -> str:
    """A `plague` command as it can be pasted into a shell."""
    quote = _quote_for_windows if sys.platform == "win32" else shlex.quote
    return pc.printable(" ".join(quote(str(word)) for word in ("plague", *words)))


def _quote_for_windows(word: str) -> str:
    """`subprocess.list2cmdline` would leave & and the like for the shell to act on."""
    if re.fullmatch(r"[\w+=:./\\-]+", word):
        return word
    # Backslashes are doubled only before a quotation mark.
    return '"{}"'.format(re.sub(r'(\\*)("|\Z)', r"\1\1\2\2", word))
