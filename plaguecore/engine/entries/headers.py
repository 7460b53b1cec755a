"""Checks on the terms of a game, the same for a new game and for a header that is read."""

from __future__ import annotations

import re
from collections.abc import Sequence
from typing import Any

from plaguecore.engine import chance
from plaguecore.engine.codec import storable
from plaguecore.engine.entries.encoding import header_bytes, stored_options
from plaguecore.engine.errors import SetupError, UsageError
from plaguecore.engine.history import Table
from plaguecore.engine.rules import Rules
from plaguecore.engine.text import quoted


def is_hex(value: object, size: int = 32) -> bool:
    """Whether this is `size` bytes as the format writes them."""
    return isinstance(value, str) and bool(re.fullmatch(f"[0-9a-f]{{{2 * size}}}", value))


def pasted_hex(text: object) -> str | None:
    """32 bytes as the format writes them, if this is those as a person may paste them."""
    return digits if isinstance(text, str) and is_hex(digits := text.strip().lower()) else None


def is_seat(value: object, players: int) -> bool:
    return type(value) is int and 0 <= value < players


def check_names(names: Sequence[Any]) -> tuple[str, ...]:
    seen = set()
    for name in names:
        if not storable.is_name(name):
            limit = f"1 to {storable.MAX_NAME} characters"
            raise SetupError(f"a player's name is {limit}, not {quoted(name)}", code="players")
        if name.strip().casefold() in seen:
            raise SetupError(f"two players are named {quoted(name)}", code="players")
        seen.add(name.strip().casefold())
    return tuple(names)


def check_phrases(phrases: object, players: int) -> tuple[str, ...]:
    if not isinstance(phrases, list | tuple) or len(phrases) - players not in (0, 1):
        raise SetupError(
            f"a committed game needs a phrase from each of the {players} seats, "
            "and may have one more",
            code="phrases",
        )
    if not all(map(storable.is_name, phrases)):
        raise SetupError(f"a phrase is 1 to {storable.MAX_NAME} characters", code="phrases")
    return tuple(phrases)


def read_secret(secret: object) -> str:
    """A secret as it is stored, from one as a file may hold it."""
    if not (text := pasted_hex(secret)):
        raise UsageError("a secret is 64 hexadecimal digits", code="wrong_secret")
    return text


def _promise(secret: str, *terms: object) -> str:
    return chance.digest("plaguecore-commitment", secret, *terms).hex()


def commitment(secret: str, rules: Rules, players: Sequence[str]) -> str:
    """The commitment for a game that is about to begin."""
    options = stored_options(rules.options)
    return _promise(secret, rules.id, rules.revision, rules.pack.digest, players, options)


def opens(secret: str, table: Table) -> bool:
    """Whether a header commits to this secret. Its own options count: later ones were not in it."""
    rules, header = table.rules, table.header
    options = storable.unpack(header_bytes(table))["options"]
    terms = rules.id, header.revision, rules.pack.digest, header.players, options
    return _promise(secret, *terms) == header.commitment


def check_secret(secret: object, table: Table) -> str:
    """The secret, if it is the one that the header commits to."""
    if table.header.mode != "committed":
        raise UsageError("only a committed game has a secret", code="not_committed")
    text = read_secret(secret)
    if not opens(text, table):
        raise UsageError("that is not the secret of this game's commitment", code="wrong_secret")
    return text
