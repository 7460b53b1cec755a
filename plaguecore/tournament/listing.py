"""The tables in a terms file: adding some, filling them in, and finding them again.

The file is the organiser's own, so every change keeps its comments, and is made under a lock.
"""

from __future__ import annotations

import os
import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from attrs import frozen

from plaguecore.audit.files import File, read_digits, refusal, write_together
from plaguecore.engine.entries.headers import check_phrases
from plaguecore.engine.errors import UsageError
from plaguecore.engine.packs.loading import read_toml
from plaguecore.engine.text import fold, quoted
from plaguecore.log.files import lock
from plaguecore.log.writing import Content, refusing
from plaguecore.tournament.names import round_of, table_key
from plaguecore.tournament.rulings import Bye
from plaguecore.tournament.terms import Tournament, read_tournament

_HEADING = "# The event's terms. This file holds no secret: publish it.\n"
_FILL_IN = 'fill in, in seat order: ["first phrase", "second phrase"]'
_PATIENCE = 10  # seconds to wait for another who is changing the file


@frozen
class Pairing:
    """One table of an event.

    Attributes:
        table: Its name, such as `R2-T5`.
        round: The round in that name, if it holds one.
        players: Their names, in seat order.
        commitment: The one to publish, if the luck is committed.
        secret_file: Where `pair` keeps its secret, if the luck is committed.
    """

    table: str
    round: int | None
    players: tuple[str, ...]
    commitment: str | None
    secret_file: str | None


def secret_file(terms: File, table: str) -> Path:
    """In a folder beside the terms, and so not among the logs, which are published."""
    stem = re.sub(r"\W+", "-", table).strip("-")
    return Path(terms).with_name(f"{Path(terms).stem}-secrets") / f"{stem}.secret"


def pairing(terms: File, name: str, players: tuple[str, ...], commitment: str | None) -> Pairing:
    secret = str(secret_file(terms, name)) if commitment else None
    return Pairing(name, round_of(name), players, commitment, secret)


def pairings(terms: File, tournament: Tournament) -> list[Pairing]:
    """Every listed table. `tournament.tables` has the rest of each one's terms."""
    tables = tournament.tables.values()
    return [pairing(terms, name, own.players, own.commitment) for name, own in tables]


@contextmanager
def changed(terms: File, change: Callable[[str], str]) -> Iterator[Content]:
    """The file's next content, to write before the lock is let go. The file need not exist."""
    with refusing(), lock(Path(os.path.realpath(terms)), _PATIENCE):
        old = _HEADING
        if os.path.exists(terms):
            with open(terms, "r+b") as file:  # so that a read-only file is refused
                old = file.read().decode(errors="surrogateescape")
        text = change(old.removeprefix("\ufeff"))
        text = re.sub(r"\r?\n", "\r\n", text) if "\r\n" in old else text
        try:
            read_toml(text)
        except UsageError as error:
            raise refusal(
                terms, f"the table cannot be added, since then {error}", "terms"
            ) from None
        yield Content(Path(terms), text.encode("utf-8-sig" if old[:1] == "\ufeff" else "utf-8"))


def sections(tables: Mapping[str, Mapping[str, Any]], byes: Iterable[Bye] = ()) -> str:
    """The text that lists these tables and byes at the end of a file."""
    import tomlkit

    parts = []
    for name, values in tables.items():
        section = tomlkit.table()
        for key, value in values.items():
            section[key] = _item(value)
        if "commitment" in values:
            section["phrases"] = tomlkit.array().comment(_FILL_IN)
        parts.append(f"\n[tables.{_item(name).as_string()}]\n{section.as_string()}")
    for bye in byes:
        lines = tomlkit.dumps({"round": bye.round, "player": _item(bye.player)})
        parts.append(f"\n[[byes]]\n{lines}")
    return "".join(parts)


def _item(value: Any) -> Any:
    import tomlkit

    if isinstance(value, Mapping):
        inline = tomlkit.inline_table()
        inline.update({key: _item(each) for key, each in value.items()})
        return inline
    if isinstance(value, list | tuple):
        return tomlkit.item([_item(each) for each in value])
    return tomlkit.item("none" if value is None else value)


def fill_in(
    terms: File,
    *,
    phrases: Mapping[str, Sequence[str]] | None = None,
    receipts: Mapping[str, Sequence[str]] | None = None,
) -> None:
    """Publishes phrases and receipts, each by its table's name: all of them, or none.

    A table's phrases never change once they are there, and its receipts are only added to. Each
    call reads the whole file, so give a round's together where that can be done.
    """
    import tomlkit

    def change(text: str) -> str:
        tables, lines = read_tournament(terms).tables, dict[tuple[str, str], list[str]]()
        for key, given in ("phrases", phrases), ("receipts", receipts):
            for table, values in (given or {}).items():
                if table_key(table) not in tables:
                    raise refusal(terms, f"table {quoted(table)} is not listed", "table")
                name, own = tables[table_key(table)]
                if own.chance not in (None, "committed"):
                    raise refusal(terms, f"table {quoted(table)} is not committed", "table")
                if key == "receipts":
                    digits = (read_digits(each, "a receipt") for each in values)
                    values = list(dict.fromkeys([*own.receipts, *digits]))
                elif own.phrases not in ((), check_phrases(values, len(own.players or values))):
                    raise refusal(terms, f"table {quoted(table)} has other phrases", "phrases")
                lines[name, key] = list(values)
        document = tomlkit.parse(text)
        groups = [document[key] for key in document if fold(key) == "tables"]
        for (name, key), values in lines.items():
            section = next(group[name] for group in groups if name in group)
            spelt = next((each for each in section if fold(each) == key), key)
            section[spelt] = _item(values)
            if (trivia := section[spelt].trivia).comment.endswith(_FILL_IN):
                trivia.comment = trivia.comment_ws = ""
        return document.as_string()

    with changed(terms, change) as content:
        write_together(content)
