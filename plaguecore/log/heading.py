"""The `key: value` lines at the top of a transcript, and the game that they set up."""

from __future__ import annotations

import difflib
import re
from typing import Any

from plaguecore.engine.errors import DataError, UsageError
from plaguecore.engine.game import Game
from plaguecore.engine.packs.loading import build_pack
from plaguecore.engine.rules import Rules, revisions
from plaguecore.engine.start import new
from plaguecore.engine.text import fold, quoted, suggest
from plaguecore.log import lines
from plaguecore.log.lines import Line, joined
from plaguecore.log.transcript import VERSION

_MAPS = ("tables", "meta")
_KEYS = ("version", "game", "revision", "players", "option", "seed", "chance", "pack", *_MAPS)
_KEY_LINE = re.compile(r"([^\W\d]\w{0,40})\s*([:=])\s*(.*)")
_MAX_OPTIONS = 100


class Heading:
    """Collects the terms.

    Attributes:
        places: The line of each key, for messages.
        revision: The revision of the rules that the game was played under, if it is given.
    """

    def __init__(self) -> None:
        self.places: dict[str, int] = {}
        self.revision: int | None = None
        self._values: dict[str, Line] = {}
        self._options: dict[str, str] = {}

    def take(self, number: int, text: str) -> bool:
        """Reads a line, unless it is the first of the moves."""
        if not (found := _KEY_LINE.fullmatch(text)):
            return not self._values  # a title
        word, sign, value = found.groups()
        key = fold(word).replace("options", "option")
        if key in _KEYS:
            self._take_term(key, lines.split(value))
            self.places[key] = number
            return True
        if key in ("setup", "checks") or self._may_be_player(key):
            return False
        # "Final: Ana against Rui" is a title, but "variant: fast" is a setting that would be lost.
        mistyped = difflib.get_close_matches(key, _KEYS)
        if not self._values and sign == ":" and " " in value and not mistyped:
            return True
        raise DataError(f"unknown key {quoted(word)}; {suggest(key, _KEYS)}")

    def _may_be_player(self, word: str) -> bool:
        if "players" not in self._values:
            return False
        players = self._players()
        if isinstance(players, int):  # default names are not known until the game is set up
            return "seed" in self._values or "chance" in self._values
        return word in map(fold, players)

    def _take_term(self, key: str, line: Line) -> None:
        if key in self._values and key != "option":
            raise DataError(f"{key} is given twice")
        if key in _MAPS and (line.data is None or line.tokens):
            raise DataError(f"{key} needs a {{...}} map, on one line")
        if key not in _MAPS and (line.data is not None or not line.tokens):
            raise DataError(f"{key} needs a value")
        self._values[key] = line
        value = joined(line.tokens)
        if key == "version" and lines.number(value, key) != VERSION:
            cause = f"it has version {value}, and this plaguecore reads version {VERSION}"
            raise DataError(cause, code="newer-format")
        if key == "revision":
            self.revision = lines.number(value, key)
        if key == "option":
            name, sign, value = value.partition("=")
            if not sign or "=" in value or len(self._options) == _MAX_OPTIONS:
                raise DataError("write each option on a line of its own: `option: name=value`")
            if fold(name) in self._options:
                raise DataError(f"the option {quoted(name.strip())} is given twice")
            self._options[fold(name)] = value

    def text(self, key: str) -> str | None:
        return joined(self._values[key].tokens) if key in self._values else None

    def _map(self, key: str) -> dict[str, Any]:
        return (key in self._values and self._values[key].data) or {}

    def _players(self) -> int | list[str]:
        tokens = self._values["players"].tokens
        if len(tokens) == 1 and not tokens[0].quoted and lines.is_number(tokens[0].text):
            return int(tokens[0].text)
        return lines.between_commas(tokens)

    def is_foreign(self, rules: type[Rules]) -> bool:
        """Whether it names a revision that the class cannot play."""
        return self.revision is not None and self.revision not in revisions(rules)

    def set_up(self, rules: type[Rules], draws: Any) -> Game:
        """The new game. `draws` are those of a `setup` line, if there is one."""
        seed, chance = self.text("seed"), fold(self.text("chance") or "")
        if chance not in ("", "seeded" if seed else "table"):
            raise UsageError("write either `seed: ...` or `chance: table`", code="chance")
        if not seed and not chance and draws is None:
            raise DataError("a line `seed: ...` or `chance: table` is missing")
        if "players" not in self._values:
            raise DataError("a line `players: ...` is missing")
        pack_id = fold(self.text("pack") or next(iter(rules.packs)))
        return new(
            rules,
            self._players(),
            seed=seed,
            draws=draws if seed else draws or [],
            options=self._options,
            pack=build_pack(rules, pack_id, self._map("tables")),
            meta=self._map("meta"),
            revision=None if self.is_foreign(rules) else self.revision,
        )
