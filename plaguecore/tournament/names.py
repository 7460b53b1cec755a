"""When two spellings mean one table, or one player."""

from __future__ import annotations

import re
from collections.abc import Sequence

from plaguecore.engine.text import fold

_PARTS = re.compile(r"\d+|[^\W\d_]+")
_FORMATTED = re.compile(r"[-+]?[0-9]{1,9}[.,]00?|[-+]?[0-9](?:[.,][0-9]{1,15})?e\+0?[0-8]")
_TABLE = re.compile(r"^table[\s_-]*(?=\d)|^table\s+(?=\S)", re.IGNORECASE)


def unformatted(text: str) -> str:
    """A folded cell without a spreadsheet's number format: "7.00" and "7e+00" are "7"."""
    if _FORMATTED.fullmatch(text) and (number := float(text.replace(",", "."))).is_integer():
        return str(int(number))
    return text


def table_key(name: str) -> str:
    """The same for "Table 7", "table-07.plog" and a spreadsheet's "7.0"."""
    text = unformatted(fold(name).removesuffix(".plog"))
    parts = [part.lstrip("0") or "0" for part in _PARTS.findall(text)]
    return " ".join(parts[1:] if parts[:1] == ["table"] and parts[1:] else parts) or text


def bare_table(name: str) -> str:
    """A table's name as it reads after the word "table": "Table 3" is "3"."""
    return _TABLE.sub("", name)


def seat_named(name: str, players: Sequence[str]) -> int | None:
    """The seat that a name means, in any letter case and with or without its accents."""
    for same in str.casefold, fold:
        seats = [seat for seat, own in enumerate(players) if same(own.strip()) == same(name)]
        if len(seats) == 1:
            return seats[0]
    return None


def player_keys(players: Sequence[str]) -> tuple[str, ...]:
    """Who each seat is across an event. Two seats of one game are never one person."""
    keys = [fold(name) for name in players]
    return tuple(
        key if keys.count(key) == 1 else name.strip().casefold()
        for key, name in zip(keys, players, strict=True)
    )
