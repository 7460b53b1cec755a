"""Component packs: a game's built-in data, with an owner's tables laid over it."""

from __future__ import annotations

import functools
import hashlib
import os
import re
import tomllib
from collections.abc import Collection, Iterable, Iterator, Mapping
from importlib import resources
from pathlib import Path
from typing import Any, Generic, Protocol, TypeAlias

from attrs import field, frozen
from typing_extensions import TypeVar

from plaguecore.engine import plain
from plaguecore.engine.codec import Decoder
from plaguecore.engine.errors import DataError, PackError
from plaguecore.engine.text import printable, quoted, suggest

P = TypeVar("P", default=Any)

MAX_PACK = 512 << 10
_MAX_DOTTED_KEY = re.compile(r"""(?:\.[ \t]*(?:[\w-]+|"(?:[^"\\\n]|\\.)*"|'[^'\n]*')[ \t]*){32}""")
_ID = re.compile(r"[A-Za-z0-9][A-Za-z0-9_.]{0,59}")
_REMARKS = (
    *("provenance", "source", "note"),
    *("also", "cross_checked", "house_fields", "lat_lon_provenance"),
)
_decoder = Decoder(_REMARKS)


class Packed(Protocol):
    """What this module needs of a game's class."""

    @property
    def packs(self) -> Mapping[str, str]: ...
    @property
    def components_type(self) -> Any: ...


@frozen
class Block:
    """Where one table of a pack comes from.

    Attributes:
        name: The table, such as `cards.famine`.
        provenance: `rulebook`, `sourced`, `recalled`, `house`, or `owner` if it was replaced.
        source: Where a sourced table was read.
        exceptions: Rows and fields that come from elsewhere, such as `C18: rulebook`.
    """

    name: str
    provenance: str
    source: str
    exceptions: tuple[str, ...]


@frozen
class Pack(Generic[P]):
    """The components that a game is played with.

    Attributes:
        id: The built-in pack underneath.
        digest: SHA-256 of the resulting content, in hex.
        components: The map, tiles and cards, as the game's own typed classes.
        blocks: Where each table comes from.
    """

    id: str
    digest: str
    _replace: bytes | None = field(repr=False)
    components: P = field(eq=False, repr=False)
    blocks: tuple[Block, ...] = field(eq=False, repr=False)

    @property
    def replace(self) -> dict[str, Any]:
        """The owner's tables; empty for a built-in pack."""
        return plain.unpack_meta(self._replace)


PackSource: TypeAlias = Pack[Any] | Mapping[str, Any] | str | os.PathLike[str] | None


def check_ids(ids: Iterable[str], where: str) -> None:
    """For a game's check of its components: ids are distinct, short and plain."""
    seen: set[str] = set()
    for name in ids:
        if not _ID.fullmatch(name):
            raise PackError(f"{where}: the id {quoted(name)} may hold only a-z, 0-9, _ and .")
        if name.lower() in seen:
            raise PackError(f"{where}: the id {name} is used twice")
        seen.add(name.lower())


def check_typed_ids(ids: Iterable[str], where: str) -> None:
    """Like `check_ids`, for ids that stand in commands, whose text is folded to lower case."""
    names = list(ids)
    check_ids(names, where)
    for name in names:
        if name != name.lower():
            raise PackError(f"{where}: write the id {name} in lower case")


def check_known(name: object, known: Collection[Any], where: str) -> None:
    """For a game's check of its components: a reference leads somewhere."""
    if name not in known:
        raise PackError(f"{where}: there is no {quoted(name)}; {suggest(name, known)}")


def check_range(number: int, low: int, high: int, where: str) -> None:
    """For a game's check of its components: a number is one that a game can be played with."""
    if not low <= number <= high:
        raise PackError(f"{where}: {number} is not between {low} and {high}")


def read_toml(text: str) -> dict[str, Any]:
    """The tables of a user's TOML text."""
    if len(text) > MAX_PACK:
        raise PackError(f"it is larger than {MAX_PACK >> 10} KiB")
    if _MAX_DOTTED_KEY.search(text):  # tomllib needs memory in the square of a key's parts
        raise PackError(f"a key is nested more than {plain.MAX_NESTING} deep")
    try:
        return tomllib.loads(text)
    except (ValueError, RecursionError) as error:
        curly = '; type straight quotes ("), not curly ones' * any(q in text for q in "“”„‘’")
        raise PackError(f"it is not valid TOML: {printable(str(error))}{curly}") from None


def builtin_text(game: Packed, pack_id: str) -> str:
    package, _, name = game.packs[pack_id].partition(":")
    return resources.files(package).joinpath(name).read_text("utf-8") if name else ""


def open_pack(game: Packed, source: PackSource) -> Pack[Any]:
    """The pack for a `pack=` argument: a built-in id, a file, a map of tables, or a pack."""
    default = next(iter(game.packs))
    if isinstance(source, Pack):
        return build_pack(game, source.id, source.replace)
    if source is None or isinstance(source, Mapping):
        return build_pack(game, default, source or {})
    if not isinstance(source, str | os.PathLike):
        raise PackError(f"a pack is a file or a map of tables, not {quoted(source)}")
    if source in game.packs:
        return build_pack(game, str(source), {})
    try:
        with Path(source).open(encoding="utf-8-sig") as file:
            tables = read_toml(file.read(MAX_PACK + 1))
        if not tables:
            raise PackError("it holds no table")
        return build_pack(game, default, tables)
    except UnicodeError:
        cause = "it is not UTF-8 text; save it as UTF-8"
    except (OSError, ValueError, PackError) as error:
        cause = getattr(error, "strerror", None) or str(error)
    raise PackError(f"{printable(str(source))}: {cause}")


def build_pack(game: Packed, pack_id: str, replace: Mapping[str, Any]) -> Pack[Any]:
    if pack_id not in game.packs:
        raise PackError(f"unknown pack {quoted(pack_id)}; {suggest(pack_id, game.packs)}")
    try:
        packed = plain.pack(plain.json_value(replace, "the pack", 3)) if replace else None
        if packed and len(packed) > MAX_PACK:
            raise PackError(f"the pack is larger than {MAX_PACK >> 10} KiB")
        return _build(game, pack_id, packed)  # type: ignore[arg-type]
    except DataError as error:
        raise PackError(str(error)) from None


@functools.lru_cache(maxsize=32)
def _build(game: Packed, pack_id: str, replace: bytes | None) -> Pack[Any]:
    builtin = builtin_tables(game, pack_id)  # type: ignore[arg-type]
    tables = plain.unpack_meta(replace)
    for name in tables:
        check_known(name, builtin, "the pack's tables")
    content = _merge(builtin, tables) if tables else builtin
    components = _decoder.read(content, game.components_type, "") if content else None
    if check := getattr(components, "check", None):
        check()
    digest = hashlib.sha256(plain.pack(content)).hexdigest()
    return Pack(pack_id, digest, replace, components, tuple(_blocks(builtin, content, "")))


@functools.cache
def builtin_tables(game: Packed, pack_id: str) -> dict[str, Any]:
    return tomllib.loads(builtin_text(game, pack_id))


def _holds_block(value: object) -> bool:
    """A block is a table that states its provenance; it is what an owner replaces whole."""
    if isinstance(value, list):
        return bool(value) and all(isinstance(row, dict) and "provenance" in row for row in value)
    return isinstance(value, dict) and (
        "provenance" in value or any(map(_holds_block, value.values()))
    )


def _merge(builtin: Any, own: Any) -> Any:
    if not isinstance(builtin, dict) or not isinstance(own, dict):
        return own
    inner = {name for name, value in builtin.items() if _holds_block(value)}
    if not inner:
        return own
    # Naming only an inner block leaves the keys of the block around it as they are.
    kept = inner if "provenance" in builtin and own.keys() - inner else builtin.keys()
    merged = {name: value for name, value in builtin.items() if name in kept or name in own}
    for name, value in own.items():
        if value is False and name in inner:
            del merged[name]
        else:
            merged[name] = _merge(builtin[name], value) if name in inner else value
    return merged


def _blocks(builtin: Any, content: Any, path: str) -> Iterator[Block]:
    if not isinstance(content, dict) or not isinstance(builtin, dict):
        if content != builtin:
            yield Block(path, "owner", "", ())
        elif isinstance(content, list):
            for index, row in enumerate(content):
                yield from _blocks(row, row, f"{path}.{row.get('id', index)}")
        return
    is_block = "provenance" in builtin
    inner = [name for name in content if _holds_block(builtin.get(name)) or not is_block]
    if is_block:
        table = {name: value for name, value in content.items() if name not in inner}
        if table == {name: value for name, value in builtin.items() if not _holds_block(value)}:
            source = table.get("source", "")
            source = source if isinstance(source, str) else " ".join(source)
            yield Block(path, table["provenance"], source, tuple(_exceptions(table, "")))
        else:
            yield Block(path, "owner", "", ())
    for name in inner:
        yield from _blocks(builtin.get(name), content[name], f"{path}.{name}".lstrip("."))


def _exceptions(value: Any, row: str) -> Iterator[str]:
    if isinstance(value, list):
        for index, item in enumerate(value):
            yield from _exceptions(item, item.get("id", index) if isinstance(item, dict) else row)
    elif isinstance(value, dict):
        for name, item in value.items():
            if name == "provenance" and row != "":
                yield f"{row}: {item}"
            elif name == "house_fields":
                yield f"{row} {', '.join(item)}: house".strip()
            elif name.endswith("_provenance"):
                yield f"{name.removesuffix('_provenance')}: {item}"
            else:
                yield from _exceptions(item, row or name)
