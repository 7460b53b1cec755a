"""When two spellings mean one table, or one player."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Sequence

from plaguecore.engine.text import fold

_PARTS = re.compile(r"\d+|[^\W\d_]+")
_FORMATTED = re.compile(r"[-+]?[0-9]{1,9}[.,]00?|[-+]?[0-9](?:[.,][0-9]{1,15})?e\+0?[0-8]")
_TABLE = re.compile(r"^table[\s_-]*(?=\d)|^table\s+(?=\S)", re.IGNORECASE)
_IN_A_ROUND = re.compile(r"(?:r |round )?([0-9]{1,4}) (?:t |table )?[0-9]+")
_LETTERS = str.maketrans("øłđı", "oldi")  # those that have no accent to take off
_LONG_NAME = 6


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


def round_of(table: str) -> int | None:
    """The round of a table with a name such as "R2-T5", "2-5" or "Round 2, table 5"."""
    found = _IN_A_ROUND.fullmatch(table_key(table))
    return int(found[1]) if found else None


def table_name(round_: int | str, number: int | str) -> str:
    """No spreadsheet turns this into a date, as it does "2-5"."""
    return f"R{round_}-T{number}"


def near_same(names: Iterable[str]) -> Iterator[tuple[str, str]]:
    """Pairs of names that may be two spellings of one."""
    first: dict[tuple[str, str], str] = {}
    for name in names:
        outlines = _outlines(name)
        if other := next((first[each] for each in outlines if each in first), None):
            yield other, name
        for each in outlines:
            first.setdefault(each, name)


def _outlines(name: str) -> list[tuple[str, str]]:
    """What a name shares with itself in another order, or with one slip. Numbers must agree."""
    text = re.sub(r"(?<=[aou])e", "", fold(name).translate(_LETTERS))  # Müller and Mueller
    words, digits = re.findall(r"[^\W\d_]+", text), " ".join(re.findall(r"\d+", text))
    whole = "".join(words)
    outlines = [whole, "".join(sorted(words)), re.sub(r"(.)\1", r"\1", whole)]
    if len(whole) >= _LONG_NAME and min(map(len, words)) > 1:  # initials tell people apart
        outlines += (whole[:at] + whole[at + 1 :] for at in range(len(whole)))
    return [(each, digits) for each in outlines if each]
