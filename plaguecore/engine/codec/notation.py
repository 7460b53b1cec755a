"""A command as one line of text, derived from its fields: `infect paris.1 boost`.

The tag comes first, then each field in order. A true flag is its name and a false one is left
out, a tuple is joined by commas, and None is `-`, or left out at the end of the line.
"""

from __future__ import annotations

import re
from collections.abc import Mapping
from typing import Any

import attrs

from plaguecore.engine.codec import typeinfo
from plaguecore.engine.errors import DataError
from plaguecore.engine.text import fold, quoted, suggest

MAX_TEXT = 1000
_NUMBER = re.compile(r"[+-]?[0-9]{1,18}")
_FLAGS = dict.fromkeys(("true", "on", "yes", "1"), True) | dict.fromkeys(
    ("false", "off", "no", "0"), False
)


def write_value(value: object) -> str:
    if isinstance(value, tuple | list | frozenset):
        items = sorted(value) if isinstance(value, frozenset) else value
        return ",".join(map(write_value, items)) or "-"
    if isinstance(value, bool):
        return str(value).lower()
    return "-" if value is None else str(value)


def write(command: Any) -> str:
    tokens = [command.tag]
    for field in attrs.fields(type(command)):
        value = getattr(command, field.name)
        if value is not False:
            tokens.append(field.name if value is True else write_value(value))
    while tokens[-1] == "-":
        tokens.pop()
    return " ".join(tokens)


def _optional(hint: Any) -> bool:
    """Whether a value of this type can be written as nothing at all."""
    return (
        hint is bool or type(None) in typeinfo.members(hint) or bool(typeinfo.repeated_item(hint))
    )


def usage(cls: Any) -> str:
    """How a command is typed: `infect SQUARE [boost]`."""
    tokens = [cls.tag]
    for field, hint in typeinfo.public_fields(cls):
        token = field.name if hint is bool else field.name.upper()
        tokens.append(f"[{token}]" if _optional(hint) else token)
    return " ".join(tokens)


def read_value(token: str, hint: Any) -> Any:
    """The value of this type that a folded word stands for, or a ValueError."""
    if typeinfo.is_union(hint):
        # Text would swallow anything, so it is tried last.
        order = {type(None): 0, int: 1, str: 3}
        failure = None
        for member in sorted(typeinfo.members(hint), key=lambda m: order.get(m, 2)):
            try:
                return read_value(token, member)
            except ValueError as error:
                failure = error
        raise ValueError(failure)
    if values := typeinfo.choices(hint):
        for value in values:
            if fold(str(value)).replace("-", "_") == token.replace("-", "_").replace(" ", "_"):
                return value
        raise ValueError(f"{quoted(token)} is not allowed; {suggest(token, values)}")
    parts = [] if token in ("-", "") else [part.strip() for part in token.split(",")]
    if (item := typeinfo.repeated_item(hint)) is not None:
        return hint(read_value(part, item) for part in parts)
    if (fixed := typeinfo.fixed_items(hint)) is not None:
        if len(parts) != len(fixed):
            raise ValueError(f"{quoted(token)} should be {len(fixed)} values joined by commas")
        return getattr(hint, "_make", tuple)(list(map(read_value, parts, fixed)))
    return _read_word(token, hint)


def _read_word(token: str, hint: Any) -> Any:
    if hint is int and _NUMBER.fullmatch(token):
        return int(token)
    if hint is bool and token in _FLAGS:
        return _FLAGS[token]
    if hint is str and token != "-":
        return token
    if hint is type(None) and token == "-":
        return None
    expected = {int: "a whole number", bool: "true or false"}.get(hint, "a word")
    raise ValueError(f"expected {expected}, found {quoted(token)}")


def _as_one_id(tokens: list[str], cls: Any) -> list[str]:
    """Where a command takes a single id, it may be typed as a name: "a coruna", "paris 1"."""
    fields = typeinfo.public_fields(cls)
    if [hint for _, hint in fields if hint is not bool] != [str] or fields[0][1] is not str:
        return tokens
    flags = [token for token in tokens[1:] if token in (field.name for field, _ in fields[1:])]
    name = " ".join(token for token in tokens if token not in flags)
    return [re.sub(r" (?=[0-9])", ".", name).replace(" ", "_") or "-", *flags]


def read(text: str, classes: Mapping[str, Any]) -> Any:
    """The command that a line stands for, whether or not it is legal."""
    if len(text) > MAX_TEXT:
        raise DataError(f"a command has at most {MAX_TEXT} characters")
    tokens = re.sub(r" ?, ?", ",", fold(text)).split() or [""]
    # A tag may be typed as separate words, and the longest that fits is meant.
    for size in range(min(len(tokens), 4), 0, -1):
        if cls := classes.get("_".join(tokens[:size]).replace("-", "_")):
            break
    else:
        raise DataError(f"there is no command {quoted(tokens[0])}; {suggest(tokens[0], classes)}")
    rest = _as_one_id(tokens[size:], cls)
    values: list[Any] = []
    for field, hint in typeinfo.public_fields(cls):
        if hint is bool:
            values.append(rest[:1] == [field.name])
            rest = rest[values[-1] :]
            continue
        if not rest and field.default not in (attrs.NOTHING, None) and not _optional(hint):
            values.append(field.default)  # so that text written before a field was added is read
            continue
        token = rest.pop(0) if rest else "-"
        try:
            values.append(read_value(token, hint))
        except ValueError as error:
            cause = "it is missing" if token == "-" else error
            raise DataError(f"{field.name.upper()} in `{usage(cls)}`: {cause}") from None
    if rest:
        raise DataError(f"{quoted(rest[0])} is more than `{usage(cls)}` takes")
    return cls(*values)
