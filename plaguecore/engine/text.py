"""Text that people type, and text that is safe to show them."""

from __future__ import annotations

import difflib
import re
import unicodedata
from collections.abc import Iterable

# Controls, line separators, lone surrogates, and the marks that reverse the reading order.
_UNPRINTABLE = re.compile("[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]")
_SEPARATORS = re.compile(r"[\s_,()\[\]]+|(?<=[^\W\d])(?:-(?=[^\W\d])|\.)")


def printable(text: str) -> str:
    """The text with control characters spelled out, so that it cannot drive a terminal."""
    if type(text) is str and text.isprintable():
        return text
    return _UNPRINTABLE.sub(lambda found: ascii(found[0])[1:-1], text)


def quoted(value: object) -> str:
    """A user's value, short and harmless, for a message."""
    try:
        text = printable(repr(value[:80] if isinstance(value, str | list) else value))
    except (RecursionError, ValueError):  # too deep, or a number with too many digits
        return f"a huge {type(value).__name__}"
    return text if len(text) <= 70 else f"{text[:67]}..."


def fold(text: str) -> str:
    """The text without letter case, accents or extra spaces."""
    if not text.isascii():
        letters = unicodedata.normalize("NFKD", text).replace("\u2212", "-")
        text = "".join(c for c in letters if unicodedata.category(c) not in ("Mn", "Cf"))
    return " ".join(text.casefold().split())


def words(text: str) -> list[str]:
    """The folded words of a text, so that "A Coruña" and "a_coruna" compare equal."""
    return _SEPARATORS.sub(" ", fold(text)).split()


def suggest(word: object, known: Iterable[object]) -> str:
    """The end of a message about an unknown word: the likely one, or else all of them."""
    names = [str(name) for name in known]
    typed = fold(word[:80]) if isinstance(word, str) else ""
    if close := difflib.get_close_matches(typed, names, n=1):
        return f"did you mean {printable(close[0])}?"
    more = f" and {len(names) - 12} more" if len(names) > 12 else ""
    return f"choose from {printable(', '.join(names[:12]))}{more}" if names else "there are none"


def stopped(text: str) -> str:
    """The text with a full stop, unless it ends as a sentence does."""
    return text if text.endswith((".", "!", "?")) else f"{text}."


def capitalised(text: str) -> str:
    """The text with a capital first letter, and all else as it is."""
    return text[:1].upper() + text[1:]


def count(number: int, noun: str, plural: str | None = None) -> str:
    """Such as "1 cube" or "3 cubes"."""
    return f"{number} {noun if abs(number) == 1 else plural or noun + 's'}"


def listed(items: Iterable[object], conjunction: str = "and") -> str:
    """Such as "Ana, Rui and Bo"."""
    *others, last = [str(item) for item in items] or [""]
    return f"{', '.join(others)} {conjunction} {last}" if others else last
