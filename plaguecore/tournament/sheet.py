"""The results sheet: reading it as spreadsheets save it, and comparing it with a true result."""

from __future__ import annotations

import csv
import io
import re
from collections import defaultdict
from collections.abc import Iterator, Sequence

from attrs import frozen

from plaguecore.audit.files import File, read_text, refusal
from plaguecore.engine.outcome import Result
from plaguecore.engine.text import fold, listed, quoted
from plaguecore.tournament.names import seat_named, table_key, unformatted

_HEADINGS = {
    "table": ("table", "table no", "table number", "table id", "file", "log"),
    "winner": ("winner", "winners", "winner s", "won by"),
    "player": ("player", "name", "player name"),
    "score": ("score", "points", "final score"),
    "place": ("place", "rank"),
    "won": ("won", "win", "result"),
}
_MEANINGS = {word: meaning for meaning, words in _HEADINGS.items() for word in words}
_YES = ("yes", "y", "x", "true", "1", "w", "win", "won", "winner")
_NO = ("no", "n", "-", "false", "0", "l", "loss", "lost", "lose")
_NOBODY = ("", "-", "none", "nobody", "no one", "no winner")
_EVERYBODY = ("all", "everyone", "everybody", "draw", "tie")
_NUMBER = re.compile(r"([-+]?[0-9]{1,9})(?:\.|st|nd|rd|th)?")
_BETWEEN_NAMES = re.compile(r"[\s,;&+/|]+|\band\b")
_WORD = re.compile(r"[^\W_]")
_MAX_TITLE = 100


@frozen
class Claim:
    """What one row says about one player, or about who won. None is what it does not say."""

    line: int
    player: str | None = None
    score: int | None = None
    place: int | None = None
    won: bool | None = None
    winners: str | None = None


@frozen
class Entry:
    """All that the sheet says about one table."""

    name: str
    claims: list[Claim]

    @property
    def players(self) -> tuple[str, ...]:
        return tuple(claim.player for claim in self.claims if claim.player)


@frozen
class Sheet:
    tables: dict[str, Entry]
    ignored: tuple[str, ...]

    @property
    def has_loose_scores(self) -> bool:
        """Whether a column of scores or places is ignored, since it is no player's."""
        return any(each and each[0] in ("score", "place") for each in map(_column, self.ignored))


# A column is its meaning and a number, which tells "Player 1" from "Player 2".
_Column = tuple[str, str]


def read_sheet(path: File) -> Sheet:
    """The sheet in a CSV file, with a row for each game or for each player."""
    text = read_text(path, "a CSV file", "sheet", '; in Save As, choose "CSV UTF-8"')
    try:
        rows = _rows(text)
        _, headings = next(rows)
        columns = _columns(headings)
        tables = _tables(rows, columns)
    except ValueError as error:
        raise refusal(path, str(error), "sheet") from None
    ignored = (name for name, column in zip(headings, columns, strict=True) if not column)
    return Sheet(tables, tuple(filter(None, ignored)))


def _column(heading: str) -> _Column | None:
    text = fold(heading)
    meaning = _MEANINGS.get(" ".join(re.findall(r"[^\W\d_]+", text)))
    if numbered := re.fullmatch(r"player[ _]*\d+[ _]*(score|points|place|rank)", text):
        meaning = _MEANINGS[numbered[1]]
    number = "".join(re.findall(r"\d+", text))
    return (meaning, number) if meaning and not (number and meaning == "table") else None


def _rows(text: str) -> Iterator[tuple[int, list[str]]]:
    """The headings and then each row, with their line numbers. A title above them is skipped."""
    lines = list(io.StringIO(text))
    start, delimiter = _find_headings(lines)
    reader = csv.reader(lines[start:], delimiter=delimiter, skipinitialspace=True)
    first = start
    try:
        for row in reader:
            last = start + reader.line_num
            if any("\n" in cell for cell in row):  # an unclosed quote swallows the next rows
                list(csv.reader(lines[first:last], reader.dialect, strict=True))
            yield first + 1, [cell.strip() for cell in row]
            first = last
    except csv.Error:
        raise ValueError(f"line {first + 1} has a quotation mark that is not closed") from None


def _find_headings(lines: list[str]) -> tuple[int, str]:
    for number, line in enumerate(lines[:_MAX_TITLE]):
        for delimiter in ",;\t|":
            cells = next(csv.reader([line[:10_000]], delimiter=delimiter, skipinitialspace=True))
            meanings = {column[0] for column in map(_column, cells) if column}
            if "table" in meanings and meanings & {"winner", "player"}:
                return number, delimiter
    raise ValueError(
        "no row holds the headings; a results sheet needs a column named Table, "
        "and one named Winner or Player"
    )


def _columns(headings: list[str]) -> list[_Column | None]:
    columns = list(map(_column, headings))
    for index, column in enumerate(columns):
        if column and column[0] not in ("table", "winner") and ("player", column[1]) not in columns:
            columns[index] = None  # a score that is nobody's in particular
        elif column and column in columns[:index]:
            both = quoted(headings[columns.index(column)]), quoted(headings[index])
            raise ValueError(f"the columns {listed(both)} mean the same; rename one")
    if not any(column and column[0] not in ("table", "player") for column in columns):
        raise ValueError("it holds no results; add a column named Winner, Score, Place or Won")
    return columns


def _tables(
    rows: Iterator[tuple[int, list[str]]], columns: list[_Column | None]
) -> dict[str, Entry]:
    tables: dict[str, Entry] = {}
    first_lines: dict[tuple[str, str], int] = {}
    name = ""
    for line, row in rows:
        if any(row[len(columns) :]):
            raise ValueError(
                f"line {line} has more cells than there are headings; "
                "put a cell that holds a comma in quotation marks"
            )
        padded = [*row, *[""] * len(columns)]
        cells = {column: cell for column, cell in zip(columns, padded, strict=False) if column}
        if not _WORD.search("".join(cells.values())):  # empty, or a rule of dashes
            continue
        if all(_column(cell) == column for column, cell in cells.items()):  # the headings again
            continue
        player = cells.get(("player", ""), "")
        # A table's merged cell is saved only in its first row.
        if not (name := cells["table", ""] or (name if player else "")):
            raise ValueError(f"line {line} names no table")
        # "Total" and "Printed on Monday" would pass for tables whose logs are missing.
        if sum(map(bool, cells.values())) == 1 and not _is_table_name(name):
            raise ValueError(
                f"line {line} has only {quoted(name)}; give that table's result, or delete the line"
            )
        key = table_key(name)
        if (first := first_lines.setdefault((key, player.casefold()), line)) != line:
            raise ValueError(
                f"lines {first} and {line} are both about table {quoted(name)}; "
                "give each game a name of its own, such as 2-5 for round 2, table 5"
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
        score, place = (_number(group.get(key, ""), key, line) for key in ("score", "place"))
        if group.get("player"):
            yield Claim(line, group["player"], score, place, _won(group.get("won", ""), line))
        elif score is not None or place is not None:
            raise ValueError(f"line {line} has a score or a place without a player")


def _number(cell: str, what: str, line: int) -> int | None:
    if cell in ("", "-"):
        return None
    if found := _NUMBER.fullmatch(unformatted(fold(cell))):
        return int(found[1])
    raise ValueError(f"line {line}: the {what} {quoted(cell)} is not a plain whole number")


def _won(cell: str, line: int) -> bool | None:
    if not cell:
        return None
    if fold(cell) in (*_YES, *_NO, "draw", "tie"):
        return fold(cell) not in _NO
    raise ValueError(f"line {line}: write won or lost, not {quoted(cell)}")


def differences(entry: Entry, players: Sequence[str], result: Result) -> Iterator[str]:
    """A clause for each thing that the sheet says and the game does not bear out."""
    won = listed(players[seat] for seat in result.winners) or "nobody"
    said = False
    for claim in entry.claims:
        said = said or (claim.score, claim.place, claim.won, claim.winners) != (None,) * 4
        if claim.winners is not None and _winners(claim.winners, players) != set(result.winners):
            yield f"the sheet has {claim.winners or 'nobody'} as the winner, but {won} won"
        if claim.player is None:
            continue
        if (seat := seat_named(claim.player, players)) is None:
            yield f"the sheet names {claim.player}, but the players were {listed(players)}"
            continue
        name, score, place = players[seat], result.scores[seat], result.places[seat]
        if claim.score not in (None, score):
            yield f"the sheet gives {name} a score of {claim.score}, but it was {score}"
        if claim.place not in (None, place):
            yield f"the sheet puts {name} in place {claim.place}, but it was place {place}"
        if claim.won not in (None, seat in result.winners):
            yield f"the sheet says that {name} {'won' if claim.won else 'lost'}, but {won} won"
    named = {seat_named(claim.player, players) for claim in entry.claims if claim.player}
    if None not in named and 1 < len(named) < len(players):  # one name alone is the winner's
        others = (name for seat, name in enumerate(players) if seat not in named)
        yield f"the sheet leaves out {listed(others)}"
    if not said and result.winners:
        yield f"the sheet gives no result, but {won} won"


def _winners(cell: str, players: Sequence[str]) -> set[int] | None:
    """The seats that a cell names; None if it holds anything else. Names may hold commas."""
    if (only := seat_named(cell, players)) is not None:
        return {only}
    rest, seats = fold(cell), set()
    if rest in (*_NOBODY, *_EVERYBODY):
        return set() if rest in _NOBODY else set(range(len(players)))
    for seat in sorted(range(len(players)), key=lambda seat: -len(players[seat])):
        rest, found = re.subn(rf"(?<!\w){re.escape(fold(players[seat]))}(?!\w)", ",", rest, count=1)
        if found:
            seats.add(seat)
    return None if _BETWEEN_NAMES.sub("", rest) else seats
