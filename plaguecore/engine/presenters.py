"""How a game is shown to people: its sentences and its pictures."""

from __future__ import annotations

import functools
import html
import pkgutil
from collections.abc import Mapping, Sequence
from typing import Any, ClassVar, Generic

from typing_extensions import TypeVar

from plaguecore.engine.catalogue import summary
from plaguecore.engine.codec import notation
from plaguecore.engine.codec.records import encode
from plaguecore.engine.history import Table
from plaguecore.engine.outcome import Result
from plaguecore.engine.rules import Rules
from plaguecore.engine.text import listed, printable, stopped

R = TypeVar("R", bound=Rules, default=Any)

Refusal = tuple[str, str]
"""A stable code, and the reason in the game's words."""


@functools.cache
def load_class(part: str | type) -> Any:
    return pkgutil.resolve_name(part) if isinstance(part, str) else part


class _Presenter(Generic[R]):
    def __init__(self, rules: R, names: Sequence[str]) -> None:
        self.rules = rules
        self.names = tuple(map(printable, names))


def _plainly(value: object, sentence: str = "") -> str:
    fields = encode(value)
    head = fields.pop("type").replace("_", " ").capitalize()
    details = ", ".join(f"{name} {notation.write_value(item)}" for name, item in fields.items())
    if sentence:
        return f"{sentence.removesuffix('.')} ({details})." if details else sentence
    return f"{head}: {details}." if details else f"{head}."


class Narrator(_Presenter[R]):
    """A game's sentences. It has the `rules`, and the players' `names` made safe to print.

    Attributes:
        quiet: Kinds of event that are mere bookkeeping, which a match report leaves out.
        tie_breaks: For a `Result.reason`, the words for a win over a seat with the same score.
    """

    quiet: ClassVar[tuple[type, ...]] = ()
    tie_breaks: ClassVar[dict[str, str]] = {}

    def goal(self) -> str:
        """What the players are trying to do."""
        return f"Win at {self.rules.name}."

    def event(self, event: Any) -> str:
        """A sentence for an event, also a redacted one."""
        return _plainly(event)

    def command(self, command: Any) -> str:
        """A sentence for a command, in the imperative: by default its docstring and its fields."""
        return _plainly(command, summary(type(command)))

    def drawn(self, stream: str, value: str | int) -> str:
        """How to recognise a draw on a real table, or nothing. The value can be anything."""
        return ""

    def reason(self, code: str) -> str:
        """The words for `Result.reason`. One given to `Game.end` can be any text."""
        return code.replace("_", " ")

    def result(self, result: Result) -> str:
        """A sentence for a result."""
        winners = listed(self.names[seat] for seat in result.winners) or "Nobody"
        verb = "win" if len(result.winners) > 1 else "wins"
        won = {result.scores[seat] for seat in result.winners}
        tied = sum(score in won for score in result.scores) > len(result.winners)
        reason = (tied and self.tie_breaks.get(result.reason)) or self.reason(result.reason)
        return f"{winners} {verb}: {stopped(printable(reason))}"

    def hint(self, view: Any, seat: int, command: Any) -> str:
        """What a player would want to know about a legal command: its odds or cost, if any."""
        return ""

    def refusal(self, view: Any, seat: int, command: Any) -> Refusal | None:
        """A stable code and a reason why a command is not legal; None for the plain ones.

        The command has the right types, but its ids and numbers can be anything.
        """
        return None


class Artist(_Presenter[R]):
    """A game's pictures. It has the `rules`, and the players' `names` made safe to print."""

    def chart(self, view: Any) -> Mapping[str, int] | None:
        """What a chart of the game follows, by label; None for each seat's score."""
        return None

    def text(self, view: Any, events: Sequence[Any]) -> str:
        """The position as plain lines. `events` are those of the last step, to be marked."""
        return "\n".join(f"{name}: {value}" for name, value in encode(view).items())

    def svg(self, view: Any, events: Sequence[Any]) -> str:
        """The position as an SVG document. `events` are those of the last step, to be marked."""
        lines = self.text(view, events).splitlines()
        size = f"{20 + 9 * max(map(len, lines), default=0)} {20 + 20 * len(lines)}"
        rows = "".join(
            f'<text x="10" y="{24 + 20 * row}" xml:space="preserve">{html.escape(line)}</text>'
            for row, line in enumerate(lines)
        )
        return (
            f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {size}" font-size="14" '
            f'font-family="monospace"><rect width="100%" height="100%" fill="white"/>{rows}</svg>'
        )


def narrator_of(table: Table) -> Narrator:
    narrator: Narrator = load_class(table.rules.narrator)(table.rules, table.header.players)
    return narrator


def artist_of(table: Table) -> Artist:
    artist: Artist = load_class(table.rules.artist)(table.rules, table.header.players)
    return artist
