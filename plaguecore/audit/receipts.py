"""Receipts: a player's proof of a committed game so far, which gives nothing away."""

from __future__ import annotations

import hmac
import os
import re
from collections.abc import Iterable

from plaguecore.audit.files import File, read_text, refusal
from plaguecore.engine import inside
from plaguecore.engine.entries.headers import is_hex
from plaguecore.engine.errors import UsageError
from plaguecore.engine.game import Game
from plaguecore.engine.history import Moment
from plaguecore.log import chain

# Shorter runs are words and step numbers; a longer one is meant as a receipt.
_DIGITS = re.compile(r"[0-9a-f]{20,}")


def receipt(game: Game) -> str:
    """A player's proof of a committed game so far, as 64 hexadecimal digits.

    Hand one to every player after each move. It tells nothing of what is hidden. Once the secret
    is revealed, `validate(log, receipts=...)` shows whether the log still holds that game.

    Args:
        game: The host's game, which has the secret.
    """
    header = inside.header(game)
    if header.mode != "committed":
        raise UsageError("only a committed game has receipts", code="not_committed")
    if header.redacted:
        raise UsageError("only the host's game makes receipts, not a seat's", code="seat_game")
    if (key := inside.key(game)) is None:
        raise UsageError("load the game with its secret to make a receipt", code="no_secret")
    return receipt_at(inside.now(game), key)


def receipt_at(moment: Moment, key: bytes) -> str:
    return hmac.digest(key, b"plaguecore-receipt" + chain.link(moment), "sha256").hex()


def read_receipts(given: File | Iterable[File]) -> tuple[str, ...]:
    """The receipts that a caller means: each is its digits, or a file that holds some."""
    receipts: list[str] = []
    for item in [given] if isinstance(given, str | os.PathLike) else given:
        digits = item.strip().lower() if isinstance(item, str) else ""
        if _DIGITS.fullmatch(digits) and not os.path.exists(item):
            name, found = digits, [digits]
        else:
            text = read_text(item, "a file of receipts", "wrong_receipt")
            name, found = os.fspath(item), _DIGITS.findall(text.lower())
        if not found or not all(map(is_hex, found)):
            raise refusal(name, "a receipt is 64 hexadecimal digits", "wrong_receipt")
        receipts += found
    return tuple(dict.fromkeys(receipts))
