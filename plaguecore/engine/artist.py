"""A game's pictures."""

from __future__ import annotations

import functools
import html
from collections.abc import Mapping, Sequence
from typing import Any, Generic

from plaguecore.engine.codec.records import encode
from plaguecore.engine.narrator import Narrator, R, narrator_for
from plaguecore.engine.text import printable


class Artist(Generic[R]):
    """A game's pictures. It has the `rules`, and the players' `names` made safe to print.

    Attributes:
        ended: If the game was ended from outside its rules, as by a resignation, the sentence that
            says so. The view does not know of that, and still names a seat to act.
    """

    ended: str = ""

    def __init__(self, rules: R, names: Sequence[str]) -> None:
        self.rules = rules
        self.names = tuple(map(printable, names))

    @functools.cached_property
    def narrator(self) -> Narrator:
        """The game's narrator, for the names of things."""
        return narrator_for(self.rules, self.names)

    def chart(self, view: Any) -> Mapping[str, int] | None:
        """What a chart of the game follows, by label; None for each seat's score."""
        return None

    def text(self, view: Any, events: Sequence[Any]) -> str:
        """The position as plain lines. `events` are those of the last step, to be marked."""
        lines = [f"{name}: {value}" for name, value in encode(view).items()]
        return "\n".join(filter(None, [self.ended, *lines]))

    def text_within(
        self, view: Any, events: Sequence[Any], seat: int, columns: int, rows: int
    ) -> str:
        """What matters most to a seat that is choosing. A terminal cuts off what does not fit."""
        return self.text(view, events)

    def text_map(self, view: Any, around: str, columns: int, rows: int) -> str:
        """The board as a map, if it has one: all of it, or the part around a place."""
        return ""

    def text_of_draw(self, stream: str, value: str | int) -> str:
        """A small picture of something that can be drawn, or nothing."""
        return ""

    def text_colours(self) -> Mapping[str, str]:
        """Regular expressions for what a terminal may colour in this game's texts.

        Each has one of `red`, `green`, `yellow`, `blue`, `magenta`, `cyan` and `grey`.
        """
        return {}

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

    def panels(self, view: Any, events: Sequence[Any]) -> Mapping[str, str]:
        """The parts of the picture, each an SVG document that can be read alone.

        `board` comes first. The others, such as `status` and `seat-0`, fit a phone's width.
        """
        return {"board": self.svg(view, events)}
