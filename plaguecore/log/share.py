"""Share codes: a whole game on one line that survives a chat window or an e-mail."""

from __future__ import annotations

import base64
import hashlib
import re
import zlib
from typing import overload

from plaguecore.engine.errors import LogError, NotALog, RulesError
from plaguecore.engine.game import Game
from plaguecore.engine.rules import C, E, Rules, S
from plaguecore.log.retelling import MAX_TEXT, Retelling
from plaguecore.log.transcript import VERSION, checks, header_lines, move_lines, step_line

_CHECK_SIZE = 1
_DIGEST_SIZE = 6
_ALPHABET = b"+-"  # Markdown would eat _, and / would look like a path
_WRAPPING = re.compile(r"[\s>`\u200b\u00ad]+")
_CODE = re.compile(r"plague([0-9]{1,4})-([A-Za-z0-9+-]{16,})")


def share(game: Game | RulesError, at: int | None = None) -> str:
    """One line from which `from_share` plays a game again, without its names and `meta`.

    The code of a running game shows its hidden cards and, if it is seeded, its future.

    Args:
        game: The game, or a `RulesError`, whose code ends with the command that failed.
        at: A step to mark as the moment that is meant.
    """
    error = game if isinstance(game, RulesError) else None
    played: Game = game.game if isinstance(game, RulesError) else game
    lines = list(header_lines(played, private=False))
    if at is not None:
        lines.append(f'meta: {{"marked_step": {played.at(at)._now.number}}}')
    lines += move_lines(played, private=False)
    sums = checks(played, _CHECK_SIZE)
    if error:
        lines.append(
            step_line(error.seat, error.command, () if played.mode == "seeded" else error.draws)
        )
        sums = sums if played._now.events or played._now.number else b""  # the setup failed
    body = zlib.compress("\n".join(lines).encode(), 9, wbits=-15) + sums
    return f"plague{VERSION}-{_letters(body + _digest(body))}="


def _digest(body: bytes) -> bytes:
    return hashlib.sha256(body).digest()[:_DIGEST_SIZE]


def _letters(data: bytes) -> str:
    return base64.b64encode(data, _ALPHABET).decode().rstrip("=")


@overload
def from_share(code: str, game: type[Rules[S, C, E]]) -> Game[S, C, E]: ...
@overload
def from_share(code: str, game: None = None) -> Game: ...
def from_share(code: str, game: type[Rules] | None = None) -> Game:
    """Plays a share code, also one that is wrapped, quoted, or among other words.

    A marked step is in `meta["marked_step"]`. The code of a `RulesError` raises it again.

    Args:
        code: The text that holds it.
        game: The game's class, for exact types or for a game without an entry point.

    Raises:
        LogError: The code is damaged, or the rules now give other events. Then it names the step,
            and its `game` is the part before that.
    """
    text, sums = unwrap(code)
    try:
        return Retelling(game, sums, _CHECK_SIZE).play(text)
    except LogError as error:
        error.line = None  # of a text that nobody sees
        raise


def unwrap(code: str) -> tuple[str, bytes]:
    """The transcript in a code, and the checksums of its steps."""
    too_large = LogError("the share code holds more than the limit of 16 MiB", code="too-large")
    if len(code) > MAX_TEXT:
        raise too_large
    if not (found := _CODE.search(_WRAPPING.sub("", code))):
        raise NotALog("it is no share code: one begins with plague1- and ends with =")
    if int(found[1]) != VERSION:
        cause = (
            f"the share code has version {found[1]}, and this plaguecore reads version {VERSION}"
        )
        raise LogError(cause, code="newer-format")
    inflater = zlib.decompressobj(wbits=-15)
    try:
        data = base64.b64decode(found[2] + "==", _ALPHABET)
        body = data[:-_DIGEST_SIZE]
        # Written again, since decoding overlooks the spare bits of the last letter.
        if _letters(body + _digest(body)) == found[2]:
            text = inflater.decompress(body, MAX_TEXT + 1)
            if len(text) > MAX_TEXT:
                raise too_large
            if inflater.eof:
                return text.decode(), inflater.unused_data
    except (ValueError, zlib.error):
        pass
    raise LogError("the share code is damaged or cut short; copy it again, whole", code="damaged")
