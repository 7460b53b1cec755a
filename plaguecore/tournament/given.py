"""Another program's pairings, from a CSV file with a row for each table or for each player."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Iterator

from plaguecore.audit.files import File, refusal
from plaguecore.engine.errors import UsageError
from plaguecore.engine.text import fold, quoted
from plaguecore.tournament import grid
from plaguecore.tournament.matching import Table
from plaguecore.tournament.names import round_of, table_key
from plaguecore.tournament.terms import Tournament

_HEADINGS = grid.meanings(
    table=(*grid.TABLE, "board", "match"),
    round=grid.ROUND,
    player=(*grid.PLAYER, "team", "white", "black", "home", "away", "opponent"),
)


def read_pairings(
    path: File, tournament: Tournament, number: int
) -> tuple[dict[int, Table], list[str]]:
    """The tables of round `number` by their own numbers, and who has a bye, as folded names."""
    lines = grid.read_lines(path, "a CSV file", "pairings")
    try:
        if not (start := grid.find_headings(lines, _are_headings)):
            raise ValueError(
                "no row holds the headings; pairings need the columns Player 1 and Player 2, "
                "or Table and Player"
            )
        tables, byes = _seat(_rows(lines, start, number), tournament)
        if not tables:
            raise ValueError(f"it holds no table of round {number}, which is the next")
    except ValueError as error:
        raise refusal(path, str(error), "pairings") from None
    return tables, byes


def _meaning(heading: str) -> str | None:
    return _HEADINGS.get(grid.numbered(heading)[0])


def _are_headings(cells: list[str]) -> bool:
    meanings = list(map(_meaning, cells))
    return meanings.count("player") + ("table" in meanings) > 1


def _rows(lines: list[str], start: grid.Start, number: int) -> Iterator[tuple[int, int, list[str]]]:
    """The line, the table's number and the names of each row of this round. A bye's table is 0."""
    headings, rows = grid.rows(lines, start)
    meanings = list(map(_meaning, headings))
    marks = [grid.numbered(each)[1] for each in headings]
    seats = [n for n, meaning in enumerate(meanings) if meaning == "player"]
    if all(marks[n] for n in seats):
        seats.sort(key=marks.__getitem__)
    round_, table, counted = number, "", 0
    for line, row in rows:
        cells = dict(zip(meanings, row, strict=True))
        if grid.is_total(row):
            continue
        names = [row[n] for n in seats if grid.has_words(row[n]) and not grid.is_bye(row[n])]
        if not names:
            raise ValueError(f"line {line} names no player")
        # A merged cell is saved only in its first row.
        round_ = grid.round_in(line, cells["round"]) if cells.get("round") else round_
        table = cells.get("table") or (table if len(seats) == 1 else "")
        grid.check_is_no_date(line, table)
        if (round_of(table) or round_) != number:
            continue
        counted += 1
        found = re.search(r"(?<![0-9])[1-9][0-9]{0,3}$", table_key(table))
        if any(map(grid.is_bye, row)):
            yield line, 0, names
        elif found or "table" not in cells:
            yield line, int(found[0]) if found else counted, names
        else:
            raise ValueError(f"line {line} needs a table's number, or the word bye")


def _seat(
    rows: Iterator[tuple[int, int, list[str]]], tournament: Tournament
) -> tuple[dict[int, Table], list[str]]:
    roster, lines = tournament.roster, dict[str, int]()
    tables: dict[int, list[str]] = defaultdict(list)
    for line, table, names in rows:
        if table and tables[table] and len(names) > 1:
            raise ValueError(f"line {line} is about table {table} again")
        for name in names:
            try:
                key = fold(roster.entrant(name))
            except UsageError as error:
                raise ValueError(f"line {line}: {error}") from None
            if left := tournament.rulings.exits.get(key):
                raise ValueError(f"line {line}: {quoted(name)} is {left.out}")
            for member in map(fold, roster.teams[key][1]) if key in roster.teams else [key]:
                if member in lines:
                    raise ValueError(f"line {line}: {quoted(name)} is in line {lines[member]} too")
                lines[member] = line
                tables[table].append(member)
    byes = tables.pop(0, [])
    if byes and roster.teams:
        raise ValueError("a team has a table of its own, and so never a bye")
    for keys in tables.values():
        if len(keys) == 1:
            cause = f"{quoted(roster.entrant(keys[0]))} has no opponent; for a bye, write bye"
            raise ValueError(f"line {lines[keys[0]]}: {cause}")
    return {table: tuple(keys) for table, keys in sorted(tables.items())}, byes
