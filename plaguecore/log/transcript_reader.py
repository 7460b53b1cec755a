"""From a transcript back to a game, by playing each line."""

from __future__ import annotations

import itertools
import re
from collections.abc import Callable, Iterator
from functools import partial
from typing import Any, TypeAlias, overload

from plaguecore.engine import inside
from plaguecore.engine.catalogue import find_game
from plaguecore.engine.errors import (
    DataError,
    DrawError,
    DrawNeeded,
    IllegalCommand,
    LogError,
    NotALog,
    UsageError,
)
from plaguecore.engine.game import Game
from plaguecore.engine.narrator import Narrator, narrator_of
from plaguecore.engine.rules import C, E, Rules, S, under_revision
from plaguecore.engine.text import fold, listed, quoted, suggest, words
from plaguecore.log import lines
from plaguecore.log.chain import MAX_ENTRIES
from plaguecore.log.checks import Checksum
from plaguecore.log.heading import Heading
from plaguecore.log.lines import BAR, COMMA, MAX_TEXT, Line, Token, joined
from plaguecore.log.transcript import CHECK_SIZE
from plaguecore.log.undoing import TakenBack

_CHECKS = re.compile(r"^[ \t]*checks[ \t]*:([^#\r\n]*)", re.IGNORECASE | re.MULTILINE)
_SETUP = re.compile(r"setup\b[\s:|]*", re.IGNORECASE)
_MAX_TITLE = 100
_BY_THE_RULES = ("illegal-command", "wrong-draws", "diverged")
_CODES = {
    "game": "unknown-game",
    "pack": "wrong-pack",
    "too-large": "too-large",
    "newer-format": "newer-format",
    "wrong_draw": "wrong-draws",
    "too_many_draws": "wrong-draws",
}

Lines: TypeAlias = Iterator[tuple[int, str]]


@overload
def from_transcript(text: str | bytes, game: type[Rules[S, C, E]]) -> Game[S, C, E]: ...
@overload
def from_transcript(text: str | bytes, game: None = None) -> Game: ...
def from_transcript(text: str | bytes, game: type[Rules] | None = None) -> Game:
    """Plays a transcript, checking every move.

    Args:
        text: The transcript, or the bytes of its UTF-8 file.
        game: The game's class, for exact types or for a game without an entry point.

    Raises:
        LogError: It names the line, and its `game` is the part that played.
    """
    if len(text) > MAX_TEXT:
        raise LogError("the transcript is larger than the limit of 16 MiB", code="too-large")
    try:
        text = text if isinstance(text, str) else text.decode("utf-8-sig")
    except UnicodeError:
        raise NotALog("it is not UTF-8 text, so it is no transcript; save it as UTF-8") from None
    return TranscriptReader(game, None, CHECK_SIZE).play(text)


class TranscriptReader:
    """One reading of a transcript.

    A share code's `checks` are always compared. A transcript's own are compared only if it is of
    a revision that the class cannot play, so that people can edit its moves.
    """

    def __init__(self, game: type[Rules] | None, checks: bytes | None, check_size: int) -> None:
        self._class = game
        self._checks = checks
        self._checksum = Checksum(check_size)
        self._heading = Heading()
        self._line: int | None = None
        self._game: Game | None = None
        self._played = 0
        self._taken_back = TakenBack()
        self._entries = 2  # the header and the setup

    def play(self, text: str) -> Game:
        try:
            moves = self._read_heading(lines.numbered(text))
            rules = self._find_rules()
            if self._checks is None and self._heading.is_foreign(rules):
                self._checks = _own_checks(text)
            moves = self._set_up(rules, moves)
            for self._line, move in moves:
                if not _CHECKS.match(move):
                    self._move(lines.split(move))
        except DrawNeeded as need:
            raise self._failed(f"{need}: give its value after a |", "wrong-draws") from None
        except IllegalCommand as refusal:
            raise self._failed(str(refusal).partition(": ")[2], "illegal-command") from refusal
        except UsageError as error:
            raise self._failed(str(error), _CODES.get(error.code, "malformed")) from error
        assert self._game is not None
        return self._game

    def _failed(self, cause: str, code: str) -> LogError:
        game, rules, then = self._game, self._class, self._heading.revision
        if rules and then is not None and self._heading.is_foreign(rules) and code in _BY_THE_RULES:
            code = "older-revision" if then < rules.revision else "newer-revision"
            cause = f"it was {under_revision(rules, then, cause)}"
        step = len(game.steps) if game else 0 if code in _BY_THE_RULES else None
        return LogError(cause, code=code, step=step, line=self._line, game=game)

    def _read_heading(self, numbered: Lines) -> Lines:
        for self._line, text in numbered:
            if not self._heading.take(self._line, text):
                return itertools.chain([(self._line, text)], numbered)
            if self._line > _MAX_TITLE and not self._heading.places:
                break
        return iter(())

    def _find_rules(self) -> type[Rules]:
        if (game_id := self._heading.text("game")) is None:
            raise NotALog("it has no line `game: ...`, so it is no transcript")
        self._line = self._heading.places["game"]
        if self._class and words(self._class.id) != words(game_id):
            cause = f"this is a game of {quoted(game_id)}, not of {self._class.id}"
            raise UsageError(cause, code="game")
        self._class = self._class or find_game(game_id)
        return self._class

    def _set_up(self, rules: type[Rules], moves: Lines) -> Lines:
        """Starts the game, with the draws of a `setup` line. Returns the moves after that."""
        self._line = None
        said: list[Token] | None = None
        if first := next(moves, None):
            if setup := _SETUP.match(first[1]):
                self._line = first[0]
                said = lines.split(first[1][setup.end() :]).tokens
            else:
                moves = itertools.chain([first], moves)
        try:
            begin = partial(self._heading.set_up, rules)
            self._keep(begin(None) if said is None else _drawing(begin, said))
        except UsageError as error:
            key = "tables" if error.code == "pack" else error.code
            self._line = self._heading.places.get(key, self._line)
            raise
        return moves

    def _keep(self, game: Game) -> None:
        """Takes the game after a step, unless its events are not those that were recorded."""
        size, start = self._checksum.size, self._played * self._checksum.size
        due = (self._checks or b"")[start : start + size]
        if due and self._checksum.after(inside.now(game).events) != due:
            raise self._failed("this step gives other events than it did", "diverged")
        self._played += 1
        self._game = game

    def _move(self, line: Line) -> None:
        game = self._game
        assert game is not None
        self._entries += 1
        if self._entries > MAX_ENTRIES:
            raise DataError(f"it is past the limit of {MAX_ENTRIES:,} entries", code="too-large")
        head, *rest = line.tokens or [Token("")]
        keyword = "" if head.quoted else fold(head.text).rstrip(":")
        if line.data is not None and keyword in ("undo", "reseed"):
            raise DataError(f"{keyword} takes no meta")
        if keyword == "undo":
            steps = (
                lines.number(rest.pop(0).text, "undo") if rest and fold(rest[0].text) != "by" else 1
            )
            if rest and fold(rest[0].text) != "by":
                raise DataError("write `undo`, `undo STEPS` or `undo STEPS by SEAT`")
            self._game = game.undo(steps, _seat(game, joined(rest[1:])) if rest else None)
        elif keyword == "reseed":
            self._game = game.reseed(joined(rest))
        elif keyword == "end":
            self._game = game.end(*_ending(game, rest), meta=line.data)
        else:
            seat, said = _speaker(game, line.tokens)
            bar = said.index(BAR) if BAR in said else len(said)
            play = partial(game.play, seat, joined(said[:bar]), meta=line.data)
            self._keep(_drawing(lambda draws: play(draws=draws or None), said[bar + 1 :]))
        if keyword in ("undo", "reseed"):
            assert self._game is not None
            self._taken_back.count(inside.now(self._game))
            inside.now(self._game).forget_undone()


def _own_checks(text: str) -> bytes:
    try:
        return bytes.fromhex("".join(_CHECKS.findall(text)))
    except ValueError:
        raise DataError("the `checks:` lines are damaged; delete them") from None


def _drawing(attempt: Callable[[Any], Game], said: list[Token]) -> Game:
    """Makes a step whose draws are ids; or failing that, are named between commas."""
    try:
        return attempt([token.text for token in said if token != COMMA])
    except DrawError as error:
        as_ids = error
    # Only a game has a narrator, and before the setup there is none yet.
    narrator = narrator_of(inside.now(attempt(lambda _, options: options[0])).table)
    names = lines.between_commas(said)
    draws: list[str | int] = []
    for name in names:
        try:
            attempt(draws)
        except DrawNeeded as need:
            draws.append(_meant(narrator, need, name))
        except DrawError:
            break
    if len(draws) < len(names) or draws == names:
        raise as_ids
    return attempt(draws)


def _meant(narrator: Narrator, need: DrawNeeded, name: str) -> str | int:
    meant = [each for each in narrator.draws_meant(need.stream, name[:200]) if each in need.options]
    if len(meant) > 1:
        some = listed((f"{it} ({narrator.drawn(need.stream, it)})" for it in meant[:4]), "or")
        more = f", or {len(meant) - 4} more" * (len(meant) > 4)
        raise DrawError(f"{quoted(name)} can mean {some}{more}")
    return meant[0] if meant else name


def _seat(game: Game, text: str) -> int:
    """A number is a seat, even if it is also a name."""
    if lines.is_number(text):
        return int(text)
    exact = [seat for seat, name in enumerate(game.players) if name == text]
    alike = [seat for seat, name in enumerate(game.players) if fold(name) == fold(text)]
    if len(exact or alike) != 1:
        raise DataError(f"{quoted(text)} is no seat; {suggest(text, game.players)}")
    return (exact or alike)[0]


def _speaker(game: Game, tokens: list[Token]) -> tuple[int, list[Token]]:
    """The seat that a line begins with, as a number or a name, and the rest of the line."""
    first = tokens[0].text.rstrip(":.") if tokens else ""
    size = 1
    if not lines.is_number(first):
        names = {fold(name) for name in game.players}
        sizes = range(min(len(tokens), 20), 1, -1)
        size = next((n for n in sizes if fold(joined(tokens[:n])).rstrip(":") in names), 1)
        first = joined(tokens[:size]).removesuffix(":")
    rest = tokens[size:]
    return _seat(game, first), rest[1:] if rest[:1] == [Token(":")] else rest


def _ending(game: Game, tokens: list[Token]) -> tuple[list[int], str]:
    size = 1
    while tokens[size : size + 1] == [COMMA]:
        size += 2
    if len(tokens) <= size:
        raise DataError("write `end WINNERS REASON`, with - if nobody wins")
    named = [] if tokens[0] == Token("-") else lines.between_commas(tokens[:size])
    return [_seat(game, name) for name in named], joined(tokens[size:])
