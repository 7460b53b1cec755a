"""Rows and headings as spreadsheets save them: what entrants, pairings and results share."""

from __future__ import annotations

import csv
import io
import re
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from plaguecore.audit.files import File, read_text
from plaguecore.engine.text import fold, quoted
from plaguecore.tournament.names import table_key

TABLE = ("table", "table no", "table number", "table id")
ROUND = ("round", "round no", "round number", "rd", "rnd")
PLAYER = ("player", "name", "player name")
_MAX_TITLE = 100
_WORD = re.compile(r"[^\W_]")
_TOTAL = re.compile(r"(?:grand |sub ?)?(?:totals?|sum)(?: (?:points|score|players|entrants))?")
_MONTH = r"(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*\.?"
_DATE = re.compile(
    rf"\d{{1,2}}[-./ ]+{_MONTH}(?:[-/ ]\d{{2,4}})?|{_MONTH}[-/ ]\d{{1,4}}(?:,? \d{{4}})?"
    r"|\d{4}-\d\d-\d\d(?:[ t][\d:]+)?|\d{1,2}[./]\d{1,2}[./](?:\d\d){1,2}"
)
_NOTE = re.compile(r".*(?::|\d{4}-\d\d-\d\d|\d[./]\d\d?[./]\d\d)|(?:\S+ ){6}")


class Start(NamedTuple):
    line: int
    delimiter: str


def meanings(**headings: Sequence[str]) -> dict[str, str]:
    return {word: meaning for meaning, words in headings.items() for word in words}


def letters(heading: str) -> str:
    """A heading's words, without its numbers and marks."""
    return " ".join(re.findall(r"[^\W\d_]+", fold(heading)))


def numbered(heading: str) -> tuple[str, str]:
    """A heading's words, and the number or letter that tells "Player A" from "Player B"."""
    words = letters(heading).split()
    marks = [word for word in words if word in tuple("abcdef") and len(words) > 1]
    number = "".join(re.findall(r"\d+", fold(heading))) + "".join(marks)
    return " ".join(word for word in words if word not in marks), number


def round_in(line: int, cell: str) -> int:
    if found := re.fullmatch(r"(?:r |round )?([0-9]{1,4})", table_key(cell)):
        return int(found[1])
    raise ValueError(f"line {line}: the round {quoted(cell)} is not a plain whole number")


def is_bye(cell: str) -> bool:
    return letters(cell) == "bye"


def has_words(text: str) -> bool:
    return bool(_WORD.search(text))


def is_total(row: Sequence[str]) -> bool:
    return bool(_TOTAL.fullmatch(letters(next(filter(None, row), ""))))


def check_is_no_date(line: int, table: str) -> None:
    if _DATE.fullmatch(fold(table)):
        raise ValueError(
            f"line {line}: the spreadsheet turned a table's name into the date {quoted(table)}; "
            "type it as R2-T5, or keep the round and the table in two columns"
        )


def check_is_no_note(line: int | None, name: str) -> None:
    """A line such as "Printed: 1 March" would otherwise be paired."""
    if _NOTE.match(name):
        where = f"line {line}: " if line else ""
        raise ValueError(f"{where}{quoted(name)} reads like a note, not a name; delete the line")


def read_lines(path: File, kind: str, code: str) -> list[str]:
    return list(io.StringIO(read_text(path, kind, code, '; in Save As, choose "CSV UTF-8"')))


def find_headings(lines: list[str], fit: Callable[[list[str]], bool]) -> Start | None:
    """The first row that fits, below any title, and the separator that makes it do so."""
    for number, line in enumerate(lines[:_MAX_TITLE]):
        for delimiter in ",;\t|":
            cells = next(csv.reader([line[:10_000]], delimiter=delimiter, skipinitialspace=True))
            if fit(cells):
                return Start(number, delimiter)
    return None


def rows(lines: list[str], start: Start) -> tuple[list[str], Iterator[tuple[int, list[str]]]]:
    """The headings, and each row that says something, with its line and a cell for each heading."""
    every = _rows(lines, start)
    _, headings = next(every)

    def filled() -> Iterator[tuple[int, list[str]]]:
        again = list(map(fold, headings))
        for line, row in every:
            if any(row[len(headings) :]):
                raise ValueError(
                    f"line {line} has more cells than there are headings; "
                    "put a cell that holds a comma in quotation marks"
                )
            row = [*row, *[""] * len(headings)][: len(headings)]
            if has_words("".join(row)) and list(map(fold, row)) != again:
                yield line, row

    return headings, filled()


def _rows(lines: list[str], start: Start) -> Iterator[tuple[int, list[str]]]:
    reader = csv.reader(lines[start.line :], delimiter=start.delimiter, skipinitialspace=True)
    first = start.line
    try:
        for row in reader:
            last = start.line + reader.line_num
            if any("\n" in cell for cell in row):  # an unclosed quote swallows the next rows
                list(csv.reader(lines[first:last], reader.dialect, strict=True))
            yield first + 1, [cell.strip() for cell in row]
            first = last
    except csv.Error:
        raise ValueError(f"line {first + 1} has a quotation mark that is not closed") from None
