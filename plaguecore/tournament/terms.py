"""An event's terms file: what each table must have played, and which findings are waived."""

from __future__ import annotations

import functools
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from attrs import field, frozen

from plaguecore.audit.files import File, read_digits, read_text, refusal
from plaguecore.audit.findings import CODES
from plaguecore.audit.seals import public_key
from plaguecore.engine.catalogue import find_game
from plaguecore.engine.chance import seed_text
from plaguecore.engine.entries.encoding import stored_options
from plaguecore.engine.entries.headers import pasted_hex
from plaguecore.engine.errors import UsageError
from plaguecore.engine.options import read_options
from plaguecore.engine.packs.loading import open_pack, read_toml
from plaguecore.engine.text import fold, quoted, suggest
from plaguecore.tournament.names import table_key

_OF_A_GAME = ("revision", "options", "free_options", "pack")
_ANYWHERE = ("game", *_OF_A_GAME, "chance", "seed", "keys")
_OF_THE_EVENT = ("name", "shared_deal", "tables", "waivers")
_OF_A_TABLE = ("players", "commitment", "phrases", "receipts")
_MODES = ("committed", "seeded", "table")
_KINDS = {str: "text in quotes", int: "a whole number", bool: "true or false", dict: "a section"}


@frozen
class Terms:
    """What one table must have played. What is None or empty is not checked."""

    game: str | None = None
    revision: int | None = None
    options: Mapping[str, Any] = field(factory=dict)  # as a log stores them, without the free ones
    pack: str | None = None  # its digest
    pack_source: str | None = None
    chance: str | None = None
    seed: str | None = None
    keys: frozenset[str] = frozenset()
    players: tuple[str, ...] = ()
    commitment: str | None = None
    phrases: tuple[str, ...] = ()
    receipts: tuple[str, ...] = ()


@frozen
class Waiver:
    table: str | None
    file: str | None
    code: str
    step: int | None
    reason: str


@frozen
class Tournament:
    name: str | None = None
    common: Terms = field(factory=Terms)
    tables: Mapping[str, tuple[str, Terms]] = field(factory=dict)  # by key: its name and terms
    shared_deal: bool = False
    waivers: tuple[Waiver, ...] = ()


def read_tournament(path: File) -> Tournament:
    text = read_text(path, "a terms file", "terms")
    try:
        return _Reader(Path(path).parent).tournament(read_toml(text))
    except UsageError as error:
        raise refusal(path, str(error), "terms") from None


def by_name(values: Mapping[str, Any]) -> dict[str, Any]:
    """A map with its keys as we spell them: "Shared deal" is `shared_deal`."""
    named: dict[str, Any] = {}
    for key, value in values.items():
        name = fold(str(key)).replace("-", "_").replace(" ", "_")
        match named.get(name), value:
            case None, _:
                named[name] = value
            case dict(first), dict() if first.keys().isdisjoint(value):  # [Tables.1], [tables.2]
                named[name] = first | value
            case _:
                raise UsageError(f"{quoted(key)} is given twice")
    return named


@contextmanager
def _within(place: str) -> Iterator[None]:
    try:
        yield
    except UsageError as error:
        raise UsageError(f"{place}: {error}") from None


def _section(values: object, known: tuple[str, ...]) -> dict[str, Any]:
    if not isinstance(values, dict):
        raise UsageError(f"expected a section of keys and values, not {quoted(values)}")
    named = by_name(values)
    for key in named:
        if key in _OF_THE_EVENT and key not in known:
            raise UsageError(f"{key} belongs at the top of the file, above every [section]")
        if key in _OF_A_TABLE and key not in known:
            raise UsageError(f"{key} belongs to a table, under a line such as [tables.1]")
        if key not in known:
            raise UsageError(f"unknown key {quoted(key)}; {suggest(key, known)}")
    return named


def _get(values: Mapping[str, Any], key: str, kind: type) -> Any:
    value = values.get(key)
    if kind is str and type(value) is int:
        return str(value)
    if kind is int and type(value) is str and value.isdecimal() and len(value) < 10:
        return int(value)
    if value is not None and type(value) is not kind:
        raise UsageError(f"{key} must be {_KINDS[kind]}, not {quoted(value)}")
    return value


def _texts(values: Mapping[str, Any], key: str) -> tuple[str, ...]:
    value = values.get(key, [])
    items = value if isinstance(value, list) else [value]
    if not all(isinstance(item, str) for item in items):
        raise UsageError(f'{key} must be a list of texts in quotes, such as ["a", "b"]')
    return tuple(items)


class _Reader:
    """Reads one terms file. The files that it names lie beside it, and are each read once."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._key = functools.cache(self._read_key)
        self._pack = functools.cache(self._read_pack)

    def tournament(self, data: dict[str, Any]) -> Tournament:
        top = _section(data, (*_ANYWHERE, *_OF_THE_EVENT))
        common = self._terms(top)
        tables: dict[str, tuple[str, Terms]] = {}
        for name, values in (_get(top, "tables", dict) or {}).items():
            with _within(f"table {quoted(name)}"):
                if (key := table_key(name)) in tables:
                    raise UsageError(f"it is the same table as {quoted(tables[key][0])}")
                own = _section(values, (*_ANYWHERE, *_OF_A_TABLE))
                tables[key] = name, self._terms(_inherited(top, common, own))
        listed = top.get("waivers", [])
        waivers = []
        for number, values in enumerate(listed if isinstance(listed, list) else [listed], 1):
            with _within(f"waiver {number}"):
                waivers.append(_waiver(values))
        shared = bool(_get(top, "shared_deal", bool))
        return Tournament(_get(top, "name", str), common, tables, shared, tuple(waivers))

    def _terms(self, values: dict[str, Any]) -> Terms:
        commitment, seed = _get(values, "commitment", str), _get(values, "seed", str)
        phrases, receipts = _texts(values, "phrases"), _texts(values, "receipts")
        modes = set()
        if (chance := _get(values, "chance", str)) is not None:
            modes = {fold(chance)}
            if fold(chance) not in _MODES:
                raise UsageError(f"chance cannot be {quoted(chance)}; {suggest(chance, _MODES)}")
        modes |= {"committed"} if commitment is not None or phrases or receipts else set()
        modes |= {"seeded"} if seed is not None else set()
        if len(modes) > 1:
            raise UsageError(f"the chance cannot be both {' and '.join(sorted(modes))}")
        return Terms(
            **self._game(values),
            chance=next(iter(modes), None),
            seed=None if seed is None else seed_text(seed),
            keys=frozenset(map(self._key, _texts(values, "keys"))),
            players=_texts(values, "players"),
            commitment=None if commitment is None else read_digits(commitment, "a commitment"),
            phrases=phrases,
            receipts=tuple(read_digits(each, "a receipt") for each in receipts),
        )

    def _game(self, values: dict[str, Any]) -> dict[str, Any]:
        """Naming the game fixes its options and components too: unlisted ones are the defaults."""
        if (name := _get(values, "game", str)) is None:
            if stated := [key for key in _OF_A_GAME if key in values]:
                raise UsageError(f'{stated[0]} needs a game; add a line such as game = "iberia"')
            return {}
        game = find_game(name)
        options = stored_options(read_options(game.options_type, _get(values, "options", dict)))
        for free in by_name(dict.fromkeys(_texts(values, "free_options"))):
            if free not in options:
                raise UsageError(f"unknown option {quoted(free)}; {suggest(free, options)}")
            del options[free]
        digest, source = self._pack(game.id, _get(values, "pack", str))
        revision = _get(values, "revision", int)
        return {
            "game": game.id,
            "revision": revision,
            "options": options,
            "pack": digest,
            "pack_source": source,
        }

    def _read_pack(self, game_id: str, name: str | None) -> tuple[str, str | None]:
        if digest := pasted_hex(name):
            return digest, None
        game = find_game(game_id)
        source = name if name is None or name in game.packs else str(self._folder / name)
        return open_pack(game, source).digest, source

    def _read_key(self, name: str) -> str:
        return public_key(name if pasted_hex(name) else self._folder / name)


def _inherited(top: dict[str, Any], common: Terms, own: dict[str, Any]) -> dict[str, Any]:
    """A table's values over the event's. A table of another game takes none of that game's."""
    name = _get(own, "game", str)
    if name is not None and find_game(name).id != common.game:
        top = {key: value for key, value in top.items() if key not in _OF_A_GAME}
    if "chance" in own:
        top = {key: value for key, value in top.items() if key != "seed"}
    values = top | own
    if "options" in top and "options" in own:
        values["options"] = by_name(top["options"]) | by_name(_get(own, "options", dict))
    return values


def _waiver(data: object) -> Waiver:
    values = _section(data, ("table", "file", "code", "step", "reason"))
    table, file, code, reason = (
        (_get(values, key, str) or "").strip() for key in ("table", "file", "code", "reason")
    )
    if bool(table) == bool(file):
        raise UsageError("it must name either a table or a file")
    if (known := fold(code).replace("_", "-").replace(" ", "-")) not in CODES:
        raise UsageError(f"no finding has the code {quoted(code)}; {suggest(known, CODES)}")
    if not reason:
        raise UsageError("it must give a reason")
    return Waiver(table or None, file or None, known, _get(values, "step", int), reason)
