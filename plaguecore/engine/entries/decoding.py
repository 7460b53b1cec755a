"""From the bytes of a log's entries back to values, refusing all that the format does not allow."""

from __future__ import annotations

import functools
from collections.abc import Iterable, Set
from typing import Any, TypeAlias

import msgpack

from plaguecore.engine.catalogue import find_game, game_ids
from plaguecore.engine.codec import storable
from plaguecore.engine.codec.records import decoder, misread
from plaguecore.engine.entries import headers
from plaguecore.engine.entries.cutting import cut
from plaguecore.engine.entries.encoding import FORMAT, VERSION
from plaguecore.engine.entries.memo import Memo
from plaguecore.engine.errors import DataError, LogError, NotALog, PackError, UsageError
from plaguecore.engine.history import (
    End,
    Header,
    Moment,
    Note,
    Reseed,
    Reveal,
    Revision,
    Seal,
    Table,
    Undo,
)
from plaguecore.engine.packs.loading import build_pack
from plaguecore.engine.rules import Rules, bind
from plaguecore.engine.text import quoted, suggest

MAX_SEALS = 100
_INEXACT = "an entry is not a map that begins with `kind`, in its one exact form"
_HEADER = {"kind", "format", "version", "game", "revision", "pack", "players", "options", "chance"}
_SEEN_STEP = frozenset({"kind", "seat", "command", "events"})
_STEP = _SEEN_STEP | {"draws"}
_NOTES = {
    "undo": {"to", "seat"},
    "reseed": {"seed"},
    "revision": {"revision"},
    "end": {"winners", "reason", "meta"},
    "reveal": {"secret"},
    "seal": {"key", "signature"},
}

Recorded: TypeAlias = tuple[Any, Any, tuple[Any, ...], tuple[Any, ...], bytes | None]
"""A step as it is stored: its seat (unchecked), command, draws, events and `meta`."""


def _need(condition: object, cause: str) -> None:
    if not condition:
        raise DataError(cause)


def _keys(entry: Any, what: str, required: Set[str], optional: Set[str] = frozenset()) -> None:
    _need(type(entry) is dict, f"{what} is not a map")
    for key in entry:
        _need(key in required or key in optional, f"{what} has the unknown key {quoted(key)}")
    for key in sorted(required):
        _need(key in entry, f"{what} lacks the key {key}")


def _meta(entry: dict[str, Any]) -> bytes | None:
    _need(type(entry.get("meta", {})) is dict, "meta is not a map")
    return storable.pack_meta(entry.get("meta"))


def refused(error: UsageError, step: int | None, prefix: str = "") -> LogError:
    codes = {"too-large": "too-large", "pack": "wrong-pack"}
    return LogError(f"{prefix}{error}", code=codes.get(error.code, "malformed"), step=step)


def _unpacked(raw: bytes) -> Any:
    """The data in an entry or a part of one, which must be in its one exact form."""
    try:
        if storable.packer.pack(data := msgpack.unpackb(raw)) == raw:
            return data
    except (ValueError, TypeError, OverflowError):
        pass
    raise LogError(_INEXACT)


def read_entry(raw: bytes) -> dict[str, Any]:
    entry = _unpacked(raw)
    if type(entry) is not dict or next(iter(entry), None) != "kind":
        raise LogError(_INEXACT)
    return entry


def read_header(raw: bytes, game: type[Rules] | None) -> Table:
    """The table that a header describes. `game` is the class that the caller expects, if any."""
    entry = read_entry(raw)
    if entry["kind"] != "header" or entry.get("format") != FORMAT:
        raise NotALog("it is not a plaguecore log")
    version, game_id = entry.get("version"), entry.get("game")
    if type(version) is int and version > VERSION:
        cause = f"the log has format version {version}, and this plaguecore reads up to {VERSION}"
        raise LogError(f"{cause}; upgrade it", code="newer-format")
    game = expected_game(game_id, game)
    try:
        _keys(entry, "it", _HEADER | {"seen_by" if "seen_by" in entry else "meta"})
        _need(
            type(version) is int and version == VERSION, f"no format has version {quoted(version)}"
        )
        rules = _read_rules(entry, game)
        return Table.open(rules, _read_terms(entry, rules), raw)
    except UsageError as error:
        raise refused(error, None, "the header: ") from None


def expected_game(game_id: Any, game: type[Rules] | None) -> type[Rules]:
    """The class of a stored id. If the caller named a class, it must be that one."""
    if game and game_id != game.id:
        raise LogError(
            f"this is a game of {quoted(game_id)}, not of {game.id}", code="unknown-game"
        )
    if not game and game_id not in game_ids():
        cause = f"it names the game {quoted(game_id)}, which is not installed"
        raise LogError(f"{cause}; {suggest(game_id, game_ids())}", code="unknown-game")
    return game or find_game(game_id)


def _read_rules(entry: dict[str, Any], game: type[Rules]) -> Rules:
    stored = entry["pack"]
    _keys(stored, "pack", {"id", "digest"}, {"replace"})
    _need(
        type(stored["id"]) is str and type(stored.get("replace", {})) is dict, "pack is malformed"
    )
    pack = build_pack(game, stored["id"], stored.get("replace", {}))
    if pack.digest != stored["digest"]:
        raise PackError("the pack's digest is not that of its content")
    _need(type(entry["players"]) is list, "players is not a list")
    options = decoder.read(entry["options"], game.options_type, "options")
    _need(list(entry["options"]) == sorted(entry["options"]), "the options are not sorted")
    _need(type(entry["revision"]) is int and entry["revision"] >= 1, "revision is not a number")
    return bind(game, pack, options, len(entry["players"]), entry["revision"])


def _read_terms(entry: dict[str, Any], rules: Rules) -> Header:
    chance, redacted, viewer = entry["chance"], "seen_by" in entry, entry.get("seen_by")
    _need(viewer is None or headers.is_seat(viewer, rules.players), "seen_by is not a seat")
    mode = chance.get("mode") if type(chance) is dict else None
    _need(mode in ("seeded", "committed", "table"), f"chance has no mode {quoted(mode)}")
    phrases: tuple[str, ...] = ()
    if mode == "committed":
        _keys(chance, "chance", {"mode", "commitment", "phrases"})
        _need(headers.is_hex(chance["commitment"]), "the commitment is not a hash")
        phrases = headers.check_phrases(chance["phrases"], rules.players)
    else:
        _keys(chance, "chance", {"mode", "seed"} if mode == "seeded" and not redacted else {"mode"})
        _need(
            "seed" not in chance or storable.is_name(chance["seed"]), "the seed is not short text"
        )
    names = headers.check_names(entry["players"])
    return Header(
        *(entry["revision"], names, chance["mode"], chance.get("seed"), chance.get("commitment")),
        phrases=phrases,
        meta=_meta(entry),
        redacted=redacted,
        viewer=viewer,
    )


@functools.lru_cache(8)
def step_reader(game: Any, redacted: bool) -> Memo[Recorded]:
    """The steps of one game's logs, by their bytes."""
    keys, optional = (_SEEN_STEP, set()) if redacted else (_STEP, {"meta"})
    read_command, read_event = decoder.hook(game.command_type | None), decoder.hook(game.event_type)
    commands = Memo(lambda raw: read_command(msgpack.unpackb(raw), None))
    known_events = Memo(lambda raw: read_event(_unpacked(raw), game.event_type))

    @Memo
    def heads(raw: bytes) -> tuple[Any, Any, tuple[Any, ...], bytes | None]:
        entry, meta = read_entry(raw), None
        if entry.keys() != keys:
            _keys(entry, "the step", keys, optional)
            meta = _meta(entry)
        try:
            stored = storable.packer.pack(entry["command"])
            command = commands.get(stored) or commands.read(stored)
        except Exception as error:
            raise misread(error, "command") from None
        if (stored := entry["events"]) != []:
            raise DataError(f"events: expected a list, found {quoted(stored)}")
        draws = entry.get("draws", [])
        return entry["seat"], command, () if draws == [] else _read_draws(draws), meta

    @Memo
    def steps(raw: bytes) -> Recorded:
        head, stored = cut(raw, game.most_events)
        seat, command, draws, meta = heads.get(head) or heads.read(head)
        events: list[Any] = []
        try:
            for event in stored:
                events.append(known_events.get(event) or known_events.read(event))
        except LogError:
            raise
        except Exception as error:
            raise misread(error, f"events[{len(events)}]") from None
        return seat, command, draws, tuple(events), meta

    return steps


def newer_revision(table: Table, step: int | None) -> LogError:
    rules = table.rules
    return LogError(
        f"it was played under revision {table.revision} of {rules.name}, and this plaguecore has "
        f"revision {rules.revision}; upgrade it",
        code="newer-revision",
        step=step,
    )


def _read_draws(draws: Any) -> tuple[Any, ...]:
    if type(draws) is list:
        for draw in draws:
            if type(draw) is not list or len(draw) != 2:
                break
            if type(draw[0]) is not str or type(draw[1]) not in (str, int):
                break
        else:
            return tuple(map(tuple, draws))
    raise DataError("draws must be pairs of a stream and a word or whole number")


def read_note(entry: dict[str, Any], now: Moment) -> Note:
    kind, table = entry["kind"], now.table
    _need(type(kind) is str and kind in _NOTES, f"an entry has the unexpected kind {quoted(kind)}")
    players, redacted = table.rules.players, table.header.redacted
    _keys(entry, f"the {kind} entry", {"kind", *_NOTES[kind]} - ({"meta"} if redacted else set()))
    _need(not redacted or kind in ("undo", "revision", "end"), f"a seat's log holds a {kind}")
    if table.closing and kind not in ("seal", "reveal"):
        raise LogError(f"a {kind} follows the game's close", code="after-end", step=now.number)
    match kind:
        case "undo":
            to, seat = entry["to"], entry["seat"]
            _need(type(to) is int and 0 <= to < now.number, "an undo leads to no earlier step")
            _need(seat is None or headers.is_seat(seat, players), "an undo names no seat")
            return Undo(to, seat)
        case "reseed":
            _need(storable.is_name(entry["seed"]), "a seed is not short text")
            return Reseed(entry["seed"])
        case "revision":
            revision = entry["revision"]
            _need(type(revision) is int and revision > table.revision, "the revision does not rise")
            return Revision(revision)
        case "end":
            _need(type(entry["winners"]) is list, "the winners are not a list")
            return read_end(entry["winners"], entry["reason"], _meta(entry), players)
        case "reveal":
            _need(table.header.mode == "committed", "only a committed game has a secret to reveal")
            _need(Reveal not in map(type, table.closing), "the secret is revealed twice")
            _need(headers.is_hex(entry["secret"]), "the revealed secret is not 32 bytes in hex")
            return Reveal(entry["secret"])
    _need(
        headers.is_hex(entry["key"]) and headers.is_hex(entry["signature"], 64),
        "a seal is malformed",
    )
    if len(table.closing) >= MAX_SEALS:
        raise DataError(f"a log has at most {MAX_SEALS} seals", code="too-large")
    return Seal(entry["key"], entry["signature"])


def read_end(winners: Iterable[Any], reason: Any, meta: bytes | None, players: int) -> End:
    seats = list(winners) if isinstance(winners, Iterable) else [None]
    if not all(headers.is_seat(seat, players) for seat in seats) or len(set(seats)) < len(seats):
        raise DataError(f"the winners must be different seats from 0 to {players - 1}")
    _need(storable.is_name(reason), f"the reason must be 1 to {storable.MAX_NAME} characters")
    return End(tuple(sorted(seats)), reason, meta)
