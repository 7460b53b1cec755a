"""Share codes: a whole game on one line that survives a chat window or an e-mail."""

from __future__ import annotations

import base64
import contextlib
import functools
import hashlib
import re
import zlib
from collections.abc import Iterator
from typing import overload
from urllib.parse import unquote

from plaguecore.engine import inside
from plaguecore.engine.codec.storable import MAX_NAME
from plaguecore.engine.entries.decoding import expected_game
from plaguecore.engine.errors import LogError, NotALog, RulesError
from plaguecore.engine.game import Game
from plaguecore.engine.packs.loading import builtin_tables
from plaguecore.engine.rules import C, E, Rules, S
from plaguecore.engine.text import quoted
from plaguecore.log.lines import MAX_TEXT
from plaguecore.log.transcript import VERSION, checks, header_lines, move_lines, readable, step_line
from plaguecore.log.transcript_reader import TranscriptReader

_CHECK_SIZE = 1
_DIGEST_SIZE = 6
_ALPHABET = b"+-"  # Markdown would eat _, and / would look like a path
_WRAPPING = re.compile(r"[\s>`\u200b\u00ad]+")
_HYPHEN = re.compile("[\u2010-\u2012\u2212]")
_CODE = re.compile(r"(?i:plague)([0-9]{1,4})-([A-Za-z0-9+-]{16,})")
_ID = re.compile(r"[a-z_]{3,}")
_HEADING = "version: 1\ngame: \nrevision: 1\nplayers: \noption: =true\nseed: \npack: standard\n"
_TOO_LARGE = "the share code holds more than the limit of 16 MiB"
_DAMAGED = "the share code is damaged or cut short; copy it again, whole"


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
        lines.append(f'meta: {{"marked_step": {inside.last_step(played.at(at))}}}')
    lines += move_lines(played, private=False)
    sums = checks(played, _CHECK_SIZE)
    if error:
        lines.append(
            step_line(error.seat, error.command, () if played.mode == "seeded" else error.draws)
        )
        sums = (
            sums if inside.now(played).events or inside.last_step(played) else b""
        )  # the setup failed
    rules = played.rules
    deflater = zlib.compressobj(9, wbits=-15, zdict=vocabulary(type(rules), rules.pack.id))
    packed = deflater.compress(readable(lines, played).encode()) + deflater.flush()
    body = f"{rules.id} {rules.pack.id}\n".encode() + packed + sums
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
    """Plays a share code, also one that is wrapped, quoted, URL-encoded, or among other words.

    A marked step is in `meta["marked_step"]`. The code of a `RulesError` raises it again.

    Args:
        code: The text that holds it.
        game: The game's class, for exact types or for a game without an entry point.

    Raises:
        LogError: The code is damaged, or the rules now give other events. Then it names the step,
            and its `game` is the part before that.
    """
    text, sums = unwrap(code, game)
    try:
        return TranscriptReader(game, sums, _CHECK_SIZE).play(text)
    except LogError as error:
        error.line = None  # of a text that nobody sees
        raise


def unwrap(code: str, game: type[Rules] | None = None) -> tuple[str, bytes]:
    """The transcript in a code, and the checksums of its steps."""
    names, _, packed = _body(code).partition(b"\n")
    game_id, _, pack_id = names[:MAX_NAME].decode(errors="replace").partition(" ")
    game = expected_game(game_id, game)
    if pack_id not in game.packs:
        cause = f"the share code names the unknown pack {quoted(pack_id)}; upgrade plaguecore"
        raise LogError(cause, code="wrong-pack")
    inflater = zlib.decompressobj(wbits=-15, zdict=vocabulary(game, pack_id))
    try:
        text = inflater.decompress(packed, MAX_TEXT + 1)
        if len(text) > MAX_TEXT:
            raise LogError(_TOO_LARGE, code="too-large")
        if inflater.eof:
            return text.decode(), inflater.unused_data
    except (ValueError, zlib.error):
        pass
    raise LogError(_DAMAGED, code="damaged")


def _body(code: str) -> bytes:
    if len(code) > MAX_TEXT:
        raise LogError(_TOO_LARGE, code="too-large")
    error: LogError = NotALog("it is no share code: one begins with plague1- and ends with =")
    for text in _as_sent(code):
        if not (found := _CODE.search(_WRAPPING.sub("", text))):
            continue
        if int(found[1]) != VERSION:
            cause = f"has version {found[1]}, and this plaguecore reads version {VERSION}"
            raise LogError(f"the share code {cause}", code="newer-format")
        with contextlib.suppress(ValueError):
            body = base64.b64decode(found[2] + "==", _ALPHABET)[:-_DIGEST_SIZE]
            # Written again, since decoding overlooks the spare bits of the last letter.
            if _letters(body + _digest(body)) == found[2]:
                return body
        error = LogError(_DAMAGED, code="damaged")
    raise error


def _as_sent(text: str) -> Iterator[str]:
    """What a text may have been before a chat, a mail or a link changed it. The digest tells."""
    yield text
    text = _HYPHEN.sub("-", unquote(text)).replace("±", "+-")
    for en, em in (("--", "--"), ("--", "---"), ("-", "--")):
        yield text.replace("\N{EN DASH}", en).replace("\N{EM DASH}", em)
    yield text.replace(" ", "+")  # as a web form reads a +


@functools.cache
def vocabulary(game: type[Rules], pack_id: str) -> bytes:
    """Words that a code need not spell out. A released pack never changes, so neither do they."""
    ids = dict.fromkeys(filter(_ID.fullmatch, _strings(builtin_tables(game, pack_id))))
    return "".join([*(f" {word}\n" for word in ids), _HEADING]).encode()


def _strings(value: object) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, dict | list | tuple):
        for item in value.items() if isinstance(value, dict) else value:
            yield from _strings(item)
