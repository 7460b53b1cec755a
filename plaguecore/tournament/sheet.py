"""Reading the results sheet, in the forms in which organisers keep one."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Collection, Iterator

from attrs import frozen

from plaguecore.audit.files import File, refusal
from plaguecore.engine.text import fold, listed, quoted
from plaguecore.tournament import grid
from plaguecore.tournament.claims import Claim, Entry
from plaguecore.tournament.names import round_of, table_key, table_name, unformatted

_MEANINGS = grid.meanings(
    table=(*grid.TABLE, "file", "log"),
    round=grid.ROUND,
    winner=("winner", "winners", "winner s", "won by"),
    player=grid.PLAYER,
    score=("score", "points", "final score"),
    place=("place", "rank"),
    won=("won", "win", "result"),
)
_OF_A_GAME = ("table", "round", "winner")
_YES = ("yes", "y", "x", "true", "1", "w", "win", "won", "winner")
_NO = ("no", "n", "-", "false", "0", "l", "loss", "lost", "lose")
_UNFINISHED = ("dnf", "dns", "dq", "ff", "forfeit", "no show", "no-show")
# These stand where a number would, after a game that was not played out.
_IN_PLACE_OF_A_NUMBER = {"w": True, "win": True, "won": True} | dict.fromkeys(
    ("l", "loss", "lost", *_UNFINISHED), False
)
_NUMBER = re.compile(r"([-+]?[0-9]{1,9})(?:\.|st|nd|rd|th)?")


@frozen
class Sheet:
    tables: dict[str, Entry]
    ignored: tuple[str, ...]
    byes: tuple[str, ...]

    @property
    def has_loose_scores(self) -> bool:
        """Whether a column of scores or places is ignored, since it is no player's."""
        return any(each and each[0] in ("score", "place") for each in map(_column, self.ignored))


# A column is its meaning and a number, which tells "Player 1" from "Player 2".
_Column = tuple[str, str]


_Row = tuple[int, dict[_Column, str]]
_TABLE, _ROUND, _PLAYER = ("table", ""), ("round", ""), ("player", "")


def read_sheet(path: File, known: Collection[str]) -> Sheet:
    """The sheet in a CSV file. `known` has the keys of the tables in the terms and the folder."""
    lines = grid.read_lines(path, "a CSV file", "sheet")
    try:
        if not (start := grid.find_headings(lines, _are_headings)):
            raise ValueError(
                "no row holds the headings; a results sheet needs a column named Table, "
                "and one named Winner or Player"
            )
        headings, rest = grid.rows(lines, start)
        columns = _columns(headings)
        rows, byes = _games(rest, columns, known)
        if _needs_rounds(rows, known):
            rows = [(line, cells | {_TABLE: _in_round(line, cells, known)}) for line, cells in rows]
        else:
            columns = [None if column == _ROUND else column for column in columns]
        tables = _tables(rows)
    except ValueError as error:
        raise refusal(path, str(error), "sheet") from None
    ignored = (name for name, column in zip(headings, columns, strict=True) if not column)
    return Sheet(tables, tuple(filter(None, ignored)), tuple(byes))


def _column(heading: str) -> _Column | None:
    words, number = grid.numbered(heading)
    if number and (own := re.fullmatch(r"player (score|points|place|rank)", words)):
        words = own[1]
    meaning = _MEANINGS.get(words)
    return (meaning, number) if meaning and not (number and meaning in ("table", "round")) else None


def _are_headings(cells: list[str]) -> bool:
    meanings = {column[0] for column in map(_column, cells) if column}
    return "table" in meanings and bool(meanings & {"winner", "player"})


def _columns(headings: list[str]) -> list[_Column | None]:
    columns = list(map(_column, headings))
    for index, column in enumerate(columns):
        if column and column[0] not in _OF_A_GAME and ("player", column[1]) not in columns:
            columns[index] = None  # a score that is nobody's in particular
        elif column == _ROUND and column in columns[:index]:
            columns[index] = None
        elif column and column in columns[:index]:
            both = quoted(headings[columns.index(column)]), quoted(headings[index])
            raise ValueError(f"the columns {listed(both)} mean the same; rename one")
    if not any(column and column[0] not in ("table", "round", "player") for column in columns):
        raise ValueError("it holds no results; add a column named Winner, Score, Place or Won")
    return columns


def _games(
    rows: Iterator[tuple[int, list[str]]], columns: list[_Column | None], known: Collection[str]
) -> tuple[list[_Row], list[str]]:
    """The rows that are about a game, each with its table and round, and who had a bye."""
    games, byes, name, round_ = [], list[str](), "", ""
    for line, row in rows:
        cells = {column: cell for column, cell in zip(columns, row, strict=True) if column}
        round_ = cells.pop(_ROUND, "") or round_  # a merged cell is saved only in its first row
        if not grid.has_words("".join(cells.values())):  # only a note, or a rule of dashes
            continue
        if all(_column(cell) == column for column, cell in cells.items()):  # the headings again
            continue
        names = [cell for (meaning, _), cell in cells.items() if meaning == "player" and cell]
        is_table = table_key(cells[_TABLE]) in known or _is_table_name(cells[_TABLE])
        if grid.is_total(row) and not is_table:
            continue
        listed_ = [cells[_TABLE], *_spellings(table_key(round_), table_key(cells[_TABLE]))]
        has_a_log = any(table_key(each) in known for each in listed_)  # there, Bye is a name
        if not has_a_log and any(map(grid.is_bye, cells.values())):
            who = names or [cell for (meaning, _), cell in cells.items() if meaning == "winner"]
            byes += (each for each in who if each and not grid.is_bye(each))
            continue
        if not (name := cells[_TABLE] or (name if cells.get(_PLAYER) else "")):
            raise ValueError(f"line {line} names no table")
        # "Printed on Monday" would pass for a table whose log is missing.
        if sum(map(bool, cells.values())) == 1 and not _is_table_name(name):
            raise ValueError(
                f"line {line} has only {quoted(name)}; give that table's result, or delete the line"
            )
        if table_key(name) not in known:
            grid.check_is_no_date(line, name)
        games.append((line, cells | {_TABLE: name, _ROUND: round_}))
    return games, byes


def _needs_rounds(rows: list[_Row], known: Collection[str]) -> bool:
    """Whether the column of rounds is part of the tables' names."""
    pairs = {(cells[_ROUND], table_key(cells[_TABLE])) for _, cells in rows}
    tables = {table for _, table in pairs}
    spelt = (table_key(each) for pair in pairs for each in _spellings(table_key(pair[0]), pair[1]))
    repeated, with_round = len(pairs) > len(tables), any(key in known for key in spelt)
    return (repeated or with_round) if tables.isdisjoint(known) else (repeated and with_round)


def _spellings(round_: str, table: str) -> list[str]:
    number, table = round_.split(" ")[-1], table.removeprefix("t ")
    others = "{}-{}", "Round {}-{}", "Round {} table {}", "R{}-{}"
    return [table_name(number, table), *(each.format(number, table) for each in others)]


def _in_round(line: int, cells: dict[_Column, str], known: Collection[str]) -> str:
    if round_of(cells[_TABLE]):
        return cells[_TABLE]
    names = _spellings(str(grid.round_in(line, cells[_ROUND])), table_key(cells[_TABLE]))
    return next((name for name in names if table_key(name) in known), names[0])


def _tables(rows: list[_Row]) -> dict[str, Entry]:
    tables: dict[str, Entry] = {}
    first_lines: dict[tuple[str, str], int] = {}
    for line, cells in rows:
        key = table_key(name := cells[_TABLE])
        if (
            first := first_lines.setdefault((key, cells.get(_PLAYER, "").casefold()), line)
        ) != line:
            raise ValueError(
                f"lines {first} and {line} are both about table {quoted(name)}; "
                "give each game and its log a name of their own, such as R2-T5 for round 2, table 5"
            )
        tables.setdefault(key, Entry(name, [])).claims.extend(_claims(line, cells))
    return tables


def _is_table_name(cell: str) -> bool:
    """Whether a cell that stands alone is still plainly a table, such as "7" or "Round 2-7"."""
    return len(cell.split()) <= 2 and any(map(str.isdigit, cell))


def _claims(line: int, cells: dict[_Column, str]) -> Iterator[Claim]:
    groups: dict[str, dict[str, str]] = defaultdict(dict)
    for (meaning, number), cell in cells.items():
        groups[number][meaning] = cell
    winners = [group["winner"] for group in groups.values() if "winner" in group]
    own = groups[""]
    if "player" in own and fold(own.get("winner", "")) in (*_YES, *_NO):
        own["won"] = own["winner"]  # a tick beside a player's name
    elif winners and (any(winners) or "player" not in own):
        yield Claim(line, winners=", ".join(filter(None, winners)))
    for group in groups.values():
        said = [_IN_PLACE_OF_A_NUMBER.get(fold(group.get(key, ""))) for key in ("score", "place")]
        score, place = (_number(group.get(key, ""), key, line) for key in ("score", "place"))
        if group.get("player"):
            words = _won(group.get("won", ""), line), *said
            won = next((each for each in words if each is not None), None)
            yield Claim(line, group["player"], score, place, won)
        elif score is not None or place is not None:
            raise ValueError(f"line {line} has a score or a place without a player")


def _number(cell: str, what: str, line: int) -> int | None:
    if cell in ("", "-") or fold(cell) in _IN_PLACE_OF_A_NUMBER:
        return None
    if found := _NUMBER.fullmatch(unformatted(fold(cell))):
        return int(found[1])
    raise ValueError(f"line {line}: the {what} {quoted(cell)} is not a plain whole number")


def _won(cell: str, line: int) -> bool | None:
    if not cell:
        return None
    if fold(cell) in (*_YES, *_NO, *_UNFINISHED, "draw", "tie"):
        return fold(cell) not in (*_NO, *_UNFINISHED)
    raise ValueError(f"line {line}: write won or lost, not {quoted(cell)}")
