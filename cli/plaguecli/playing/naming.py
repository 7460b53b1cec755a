"""A die, card or tile at a real table, named by its look and shown as a picture."""

import itertools
import textwrap
from collections.abc import Sequence

import plaguecore as pc
from plaguecli.output import width, wrapped

Drawn = str | int

_CARD = 19  # the columns of one picture with its name


class Heap:
    """What can come up in one draw.

    Attributes:
        candidates: What the last words could mean, if they could mean several things.
    """

    def __init__(self, game: pc.Game, stream: str, options: Sequence[Drawn]) -> None:
        self.candidates: Sequence[Drawn] = ()
        self._game, self._stream, self._options = game, stream, options
        self._artist = pc.artist(game)
        self.has_pictures = bool(self._artist.text_of_draw(stream, options[0]))

    def meant(self, typed: str) -> Sequence[Drawn]:
        """By its id, by its number among the candidates, or by its look."""
        if ids := [it for it in self._options if str(it).casefold() == typed.casefold()]:
            return [typed] if typed in ids else ids
        if typed.isdecimal():
            return [it for number, it in enumerate(self.candidates, 1) if str(number) == typed]
        named = self._artist.narrator.draws_meant(self._stream, typed[:200])
        return [each for each in named if each in self._options]

    def name(self, option: Drawn) -> str:
        return self._game.describe((self._stream, option)).partition(":")[0]

    def phrases(self) -> list[str]:
        return [self.name(option) or str(option) for option in self._options]

    def lines(self, typed: str, rows: int) -> list[str]:
        """What fits the words so far, in so many rows."""
        begun = (it for it in self._options if str(it).casefold().startswith(typed.casefold()))
        if not self.has_pictures:
            return wrapped(", ".join(map(str, [*begun] or self._options)), "  ")[:rows]
        whole_words = typed.rpartition(" ")[0]
        shown = self.meant(typed) or self.meant(whole_words) or self.candidates
        advice = "Name what you see, such as `{}`, or a tile's sides clockwise. `?` shows all."
        example = min(self.phrases(), key=len)
        return self.pictures(shown, rows) or wrapped(advice.format(example), "  ")[:rows]

    def pictures(self, shown: Sequence[Drawn], rows: int = 1000) -> list[str]:
        """Side by side, each over its number and its name."""
        across, lines = max(min(width(), 100) // _CARD, 1), list[str]()
        for start in range(0, len(shown), across):
            cards = [
                [
                    *self._artist.text_of_draw(self._stream, option).splitlines(),
                    *textwrap.wrap(f"{number}) {self.name(option)} [{option}]", _CARD - 2),
                ]
                for number, option in enumerate(shown[start : start + across], start + 1)
            ]
            band = itertools.zip_longest(*cards, fillvalue="")
            more = ["".join(f"  {cell:{_CARD - 2}}" for cell in row).rstrip() for row in band]
            if len(lines) + len(more) >= rows:
                return [*lines, f"  and {len(shown) - start} more: add a word, or type `?`"]
            lines += more
        return lines
