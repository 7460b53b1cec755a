"""A game as text that people read and type. `plaguecore.log.transcript_reader` reads it."""

from __future__ import annotations

import textwrap
from collections.abc import Iterator, Sequence

from plaguecore.engine import inside
from plaguecore.engine.chance import Draw
from plaguecore.engine.codec import notation, storable
from plaguecore.engine.errors import LogError, UsageError
from plaguecore.engine.game import Game
from plaguecore.engine.history import End, Moment, Reseed, Undo
from plaguecore.engine.options import changed_options
from plaguecore.log import chain
from plaguecore.log.checks import Checksum
from plaguecore.log.lines import MAX_LINE, MAX_TEXT, as_json, as_word
from plaguecore.log.undoing import TakenBack

VERSION = 1
CHECK_SIZE = 2


def transcript(game: Game) -> str:
    """A game as text: its terms, then a seat and a command on each line.

    It shows every secret. A committed game is written with its draws, and without its seals.
    """
    lines = [*header_lines(game, private=True), "", *move_lines(game, private=True), ""]
    lines.append("# Checksums, read only under other rules than these. They may be deleted.")
    lines += (f"checks: {row}" for row in textwrap.wrap(checks(game, CHECK_SIZE).hex(), 88))
    return readable([*lines, ""], game)


def readable(lines: list[str], game: Game) -> str:
    """The lines as one text, unless that is past a limit and could not be read again."""
    text = "\n".join(lines)
    if max(map(len, lines)) > MAX_LINE:
        past = "2 MiB for a line"
    elif len(text.encode()) > MAX_TEXT:
        past = "16 MiB"
    elif sum(1 for _ in inside.now(game).back()) >= chain.MAX_ENTRIES:
        past = f"{chain.MAX_ENTRIES:,} entries"
    else:
        return text
    raise LogError(f"as text, this game would be past the limit of {past}", code="too-large")


def checks(game: Game, size: int) -> bytes:
    checksum = Checksum(size)
    return b"".join(
        checksum.after(each.events) for each in inside.now(game).entries() if not each.note
    )


def header_lines(game: Game, private: bool) -> Iterator[str]:
    """The terms. Names and `meta` are written only if the text is to stay `private`."""
    header = inside.header(game)
    if header.redacted or header.imagined:
        kind = "a seat's" if header.redacted else "an imagined"
        raise UsageError(f"{kind} game cannot be played again from text", code="seat_game")
    if (last := inside.now(game).table.revision) != header.revision:
        cause = f"this game went from revision {header.revision} of the rules to revision {last}"
        raise UsageError(f"{cause}, and text holds only one; use its log", code="two_revisions")
    yield f"version: {VERSION}"
    yield f"game: {game.rules.id}"
    yield f"revision: {header.revision}"
    names = ", ".join(
        as_json(n) if n.isdecimal() else as_word(n, spaces=True) for n in game.players
    )
    yield f"players: {names if private else len(game.players)}"
    for name, value in (game.options if private else changed_options(game.rules.options)).items():
        yield f"option: {name}={notation.write_value(value)}"
    yield "chance: table" if header.seed is None else f"seed: {as_word(header.seed, spaces=True)}"
    yield f"pack: {game.pack.id}"
    if tables := game.pack.replace:
        yield f"tables: {as_json(tables)}"
    if private and game.meta:
        yield f"meta: {as_json(game.meta)}"


def move_lines(game: Game, private: bool) -> Iterator[str]:
    taken_back = TakenBack()
    for moment in inside.now(game).entries():
        try:
            taken_back.count(moment)
        except UsageError as error:
            raise LogError(str(error), code=error.code) from None
        if line := _line(moment):
            meta = moment.note.meta if isinstance(moment.note, End) else None
            meta = meta if moment.note else moment.meta
            yield f"{line} {as_json(storable.unpack(meta))}" if private and meta else line


def _line(moment: Moment) -> str | None:
    match moment.note:
        case None:
            draws = () if moment.table.key else moment.draws
            return step_line(moment.seat, moment.command, draws)
        case Undo(to, seat):
            assert moment.previous is not None
            return f"undo {moment.previous.number - to}" + ("" if seat is None else f" by {seat}")
        case Reseed(seed):
            return f"reseed {as_word(seed, spaces=True)}"
        case End(winners, reason):
            return f"end {notation.write_value(winners)} {as_word(reason)}"
    return None


def step_line(seat: int | None, command: object, draws: Sequence[Draw]) -> str:
    values = "".join(f" {as_word(value)}" for _, value in draws)
    if seat is None:
        return values and f"setup |{values}"
    return f"{seat} {command}" + (values and f" |{values}")
