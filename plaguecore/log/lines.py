"""The lines of a transcript: words, with JSON for whatever is not a plain word."""

from __future__ import annotations

import json
import re
from collections.abc import Iterator
from typing import Any, NamedTuple

from plaguecore.engine.codec.storable import MAX_ENTRY
from plaguecore.engine.errors import DataError
from plaguecore.engine.text import printable, quoted

MAX_TEXT = 16 << 20
MAX_LINE = 2 * MAX_ENTRY

_LINE = re.compile(r"[^\s\ufeff][^\r\n]*")
_BREAK = re.compile(r"\r\n?|\n")
_TOKEN = re.compile(r'\s*(?:(?P<json>["{])|(?P<mark>[|,])|(?P<end>#|$)|(?P<word>[^\s|,]+))')
_PLAIN = re.compile(r'[^\s"{|,#][^\s|,]*')
_NUMBER = re.compile(r"[0-9]{1,9}")
_json = json.JSONDecoder()


class Token(NamedTuple):
    text: str
    quoted: bool = False


BAR, COMMA = Token("|"), Token(",")


class Line(NamedTuple):
    """The words of a line, and the JSON map that may end it."""

    tokens: list[Token]
    data: dict[str, Any] | None


def numbered(text: str) -> Iterator[tuple[int, str]]:
    """The lines that hold something, each with its number."""
    text = _BREAK.sub("\n", text) if "\r" in text else text
    row, position = 1, 0
    for found in _LINE.finditer(text):
        row += text.count("\n", position, found.start())
        position = found.end()
        if not found[0].startswith("#"):
            yield row, found[0].rstrip()


def split(line: str) -> Line:
    if len(line) > MAX_LINE:
        raise DataError("the line is longer than the limit of 2 MiB", code="too-large")
    tokens: list[Token] = []
    data, position = None, 0
    while (found := _TOKEN.match(line, position)) and found.lastgroup != "end":
        if data is not None:
            raise DataError("only a comment may follow a {...} map")
        position = found.end()
        if found.lastgroup != "json":
            tokens.append(Token(found[found.lastgroup or 0]))
            continue
        try:
            value, position = _json.raw_decode(line, position - 1)
        except (ValueError, RecursionError) as error:
            raise DataError(f"the quoted text or {{...}} map is not JSON: {error}") from None
        if isinstance(value, str):
            tokens.append(Token(value, quoted=True))
        else:
            data = value
    return Line(tokens, data)


def is_number(text: str) -> bool:
    return bool(_NUMBER.fullmatch(text))


def number(text: str, what: str) -> int:
    if not is_number(text):
        raise DataError(f"{what} must be a whole number, not {quoted(text)}")
    return int(text)


def joined(tokens: list[Token]) -> str:
    return " ".join(token.text for token in tokens)


def between_commas(tokens: list[Token]) -> list[str]:
    groups: list[list[Token]] = [[]]
    for token in tokens:
        if token == COMMA:
            groups.append([])
        else:
            groups[-1].append(token)
    return [joined(group) for group in groups if group]


def as_json(value: object) -> str:
    text = json.dumps(value, ensure_ascii=False)
    return text if printable(text) == text else json.dumps(value)


def as_word(value: str | int, spaces: bool = False) -> str:
    """A value as it stands in a line: bare if it reads back the same, or else in quotes."""
    text = str(value)
    parts = text.split(" ") if spaces else [text]
    bare = all(map(_PLAIN.fullmatch, parts)) and printable(text) == text
    return text if bare else as_json(text)
