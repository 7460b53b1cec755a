"""From a transcript back to a game, by playing each line."""

from __future__ import annotations

import itertools
import re
from collections.abc import Iterator
from typing import Any, overload

from plaguecore.engine.catalogue import find_game
from plaguecore.engine.errors import (
    DataError,
    DrawNeeded,
    IllegalCommand,
    LogError,
    NotALog,
    UsageError,
)
from plaguecore.engine.game import Game
from plaguecore.engine.packs import build_pack
from plaguecore.engine.rules import C, E, Rules, S
from plaguecore.engine.start import new
from plaguecore.engine.text import fold, quoted, suggest, words
from plaguecore.log import lines
from plaguecore.log.chain import MAX_ENTRIES
from plaguecore.log.checks import Checksum
from plaguecore.log.lines import BAR, COMMA, Line, Token, joined
from plaguecore.log.transcript import CHECK_SIZE, VERSION

MAX_TEXT = 16 << 20

_KEYS = (
    "version",
    "game",
    "revision",
    "players",
    "option",
    "seed",
    "chance",
    "pack",
    "tables",
    "meta",
)
_KEY_LINE = re.compile(r"([^\W\d]\w{0,40})\s*[:=]\s*(.*)")
_CHECKS = re.compile(r"^[ \t]*checks[ \t]*:([^#\r\n]*)", re.IGNORECASE | re.MULTILINE)
_NUMBER = re.compile(r"[0-9]{1,9}")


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
    return Retelling(game, None, CHECK_SIZE).play(text)


def _number(text: str, what: str) -> int:
    if not _NUMBER.fullmatch(text):
        raise DataError(f"{what} must be a whole number, not {quoted(text)}")
    return int(text)


class Retelling:
    """One reading of a transcript.

    A share code's `checks` are always compared. A transcript's own are compared only if it is of
    another revision, so that people can edit its moves.
    """

    def __init__(self, game: type[Rules] | None, checks: bytes | None, check_size: int) -> None:
        self._class = game
        self._checks = checks
        self._checksum = Checksum(check_size)
        self._terms: dict[str, Line] = {}
        self._options: dict[str, str] = {}
        self._places: dict[str, int] = {}
        self._revision: int | None = None
        self._line: int | None = None
        self._game: Game | None = None
        self._played = 0
        self._entries = 2  # the header and the setup

    def play(self, text: str) -> Game:
        try:
            moves = self._read_terms(lines.numbered(text))
            self._start(text, moves)
        except DrawNeeded as need:
            raise self._failed(f"{need}: give its value after a |", "wrong-draws") from None
        except IllegalCommand as refusal:
            offer = str(refusal).partition(": ")[2]
            raise self._failed(offer, "illegal-command") from refusal
        except UsageError as error:
            codes = {"game": "unknown-game", "pack": "wrong-pack", "too-large": "too-large"}
            codes |= dict.fromkeys(("wrong_draw", "too_many_draws"), "wrong-draws")
            raise self._failed(str(error), codes.get(error.code, "malformed")) from error
        assert self._game is not None
        return self._game

    def _failed(self, cause: str, code: str) -> LogError:
        game, rules, then = self._game, self._class, self._revision
        if (
            rules
            and then not in (None, rules.revision)
            and code in ("illegal-command", "wrong-draws", "diverged")
        ):
            assert then is not None
            since = [line for number, line in sorted(rules.corrections.items()) if number > then]
            code = "older-revision" if then < rules.revision else "newer-revision"
            cause = f"it was played under revision {then} of the rules, and under revision {rules.revision} {cause.rstrip('.')}"
            cause += f". Corrected since: {'; '.join(since)}" if since else "; upgrade plaguecore"
        step = len(game.steps) if game else None
        return LogError(cause, code=code, step=step, line=self._line, game=game)

    def _read_terms(self, numbered: Iterator[tuple[int, str]]) -> Iterator[tuple[int, str]]:
        """Takes the `key: value` lines, and returns the rest."""
        for self._line, text in numbered:
            found = _KEY_LINE.fullmatch(text)
            key = fold(found[1]).replace("options", "option") if found else None
            if found and key in _KEYS:
                self._take_term(key, lines.split(found[2]))
            elif found and key != "checks" and key != "setup" and not self._is_player(found[1]):
                if (
                    not self._terms
                    and "=" not in text
                    and "did you" not in suggest(key, _KEYS)
                    and " " in found[2]
                ):
                    continue  # a title, such as "Final: Ana against Rui"
                raise DataError(f"unknown key {quoted(found[1])}; {suggest(key, _KEYS)}")
            elif self._terms:
                return itertools.chain([(self._line, text)], numbered)
            elif self._line > 100:
                break
        return iter(())

    def _is_player(self, word: str) -> bool:
        seated = self._terms.get("players")
        names = lines.between_commas(seated.tokens) if seated else []
        return any(fold(name) == fold(word) for name in names) or (
            len(names) == 1 and "seed" in self._terms
        )

    def _take_term(self, key: str, line: Line) -> None:
        if key in self._terms and key != "option":
            raise DataError(f"{key} is given twice")
        if (line.data is None) == (key in ("tables", "meta")) or bool(line.tokens) == (
            line.data is not None
        ):
            raise DataError(
                f"{key} needs {'a {...} map' if key in ('tables', 'meta') else 'a value'}"
            )
        self._terms[key] = line
        self._places[key] = self._line or 0
        if key == "version" and (version := _number(joined(line.tokens), key)) != VERSION:
            cause = f"it has version {version}, and this plaguecore reads version {VERSION}"
            raise LogError(cause, code="newer-format", line=self._line)
        if key == "revision":
            self._revision = _number(joined(line.tokens), key)
        if key == "option":
            name, sign, value = joined(line.tokens).partition("=")
            if not sign or "=" in value:
                raise DataError("write each option on a line of its own: `option: name=value`")
            if fold(name) in self._options or len(self._options) > 100:
                raise DataError(f"the option {quoted(name.strip())} is given twice")
            self._options[fold(name)] = value

    def _term(self, key: str) -> str | None:
        return joined(self._terms[key].tokens) if key in self._terms else None

    def _start(self, text: str, moves: Iterator[tuple[int, str]]) -> None:
        if (game_id := self._term("game")) is None:
            raise NotALog("it has no line `game: ...`, so it is no transcript")
        self._line = self._places["game"]
        if self._class and words(self._class.id) != words(game_id):
            raise UsageError(
                f"this is a game of {quoted(game_id)}, not {self._class.id}", code="game"
            )
        self._class = rules = self._class or find_game(game_id)
        if self._checks is None and self._revision not in (None, rules.revision):
            try:
                self._checks = bytes.fromhex("".join(_CHECKS.findall(text)))
            except ValueError:
                raise DataError("the `checks:` lines are damaged; delete them") from None
        first = next(moves, None)
        setup = first and fold(first[1][:6]).rstrip(":|") == "setup"
        self._line = first[0] if first and setup else None
        draws = lines.split(first[1][5:].lstrip(" \t:|")).tokens if first and setup else None
        try:
            self._keep(self._new(rules, draws))
        except UsageError as error:
            self._line = self._places.get(
                {"pack": "tables"}.get(error.code, error.code), self._line
            )
            raise
        for self._line, move in itertools.chain([] if setup or not first else [first], moves):
            if fold(move[:7]).rstrip(":") != "checks":
                self._move(lines.split(move))

    def _new(self, rules: type[Rules], draws: list[Token] | None) -> Game:
        seed, chance = self._term("seed"), fold(self._term("chance") or "")
        if chance not in ("", "seeded" if seed else "table"):
            raise UsageError("write either `seed: ...` or `chance: table`", code="chance")
        if not seed and not chance and draws is None:
            raise UsageError("a line `seed: ...` or `chance: table` is missing", code="chance")
        if "players" not in self._terms:
            raise DataError("a line `players: ...` is missing")
        seated = self._terms["players"].tokens
        players: Any = lines.between_commas(seated)
        if len(seated) == 1 and not seated[0].quoted and _NUMBER.fullmatch(players[0]):
            players = int(players[0])
        maps = {key: self._terms[key].data for key in ("tables", "meta") if key in self._terms}
        pack_id = fold(self._term("pack") or next(iter(rules.packs)))
        pack = build_pack(rules, pack_id, maps.get("tables") or {})
        values = _values(draws or []) if draws or not seed else None
        return new(
            rules,
            players,
            seed=seed,
            draws=values,
            options=self._options,
            pack=pack,
            meta=maps.get("meta"),
        )

    def _keep(self, game: Game) -> None:
        """Takes the game after a step, unless its events are not those that were recorded."""
        size, start = self._checksum.size, self._played * self._checksum.size
        due = (self._checks or b"")[start : start + size]
        if due and self._checksum.after(game._now.events) != due:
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
            steps = _number(rest.pop(0).text, "undo") if rest and fold(rest[0].text) != "by" else 1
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
            draws = _values(said[bar + 1 :]) or None
            self._keep(game.play(seat, joined(said[:bar]), draws=draws, meta=line.data))


def _values(tokens: list[Token]) -> list[str]:
    return [token.text for token in tokens if token != COMMA]


def _seat(game: Game, text: str) -> int:
    """A number is a seat, even if it is also a name."""
    if _NUMBER.fullmatch(text):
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
    if not _NUMBER.fullmatch(first):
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
