"""Opening a pack: a game's built-in data, with an owner's tables laid over it."""

from __future__ import annotations

import functools
import hashlib
import os
import re
import tomllib
from collections.abc import Mapping
from importlib import resources
from pathlib import Path
from typing import Any, Protocol

from plaguecore.engine.codec import storable
from plaguecore.engine.codec.records import Decoder
from plaguecore.engine.errors import DataError, PackError
from plaguecore.engine.packs import Pack, PackSource
from plaguecore.engine.packs.blocks import blocks, merge
from plaguecore.engine.text import printable, quoted, suggest

MAX_PACK = 512 << 10
_MAX_DOTTED_KEY = re.compile(r"""(?:\.[ \t]*(?:[\w-]+|"(?:[^"\\\n]|\\.)*"|'[^'\n]*')[ \t]*){32}""")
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


def read_toml(text: str) -> dict[str, Any]:
    """The tables of a user's TOML text."""
    if len(text) > MAX_PACK:
        raise PackError(f"it is larger than {MAX_PACK >> 10} KiB")
    if _MAX_DOTTED_KEY.search(text):  # tomllib needs memory in the square of a key's parts
        raise PackError(f"a key is nested more than {storable.MAX_NESTING} deep")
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
        packed = storable.pack(storable.json_value(replace, "the pack", 3)) if replace else None
        if packed and len(packed) > MAX_PACK:
            raise PackError(f"the pack is larger than {MAX_PACK >> 10} KiB")
        return _build(game, pack_id, packed)  # type: ignore[arg-type]
    except DataError as error:
        raise PackError(str(error)) from None


@functools.lru_cache(maxsize=32)
def _build(game: Packed, pack_id: str, replace: bytes | None) -> Pack[Any]:
    builtin = builtin_tables(game, pack_id)  # type: ignore[arg-type]
    tables = storable.unpack_meta(replace)
    for name in tables:
        if name not in builtin:
            cause = f"there is no {quoted(name)}; {suggest(name, builtin)}"
            raise PackError(f"the pack's tables: {cause}")
    content = merge(builtin, tables) if tables else builtin
    components = _decoder.read(content, game.components_type, "") if content else None
    if check := getattr(components, "check", None):
        check()
    digest = hashlib.sha256(storable.pack(content)).hexdigest()
    return Pack(pack_id, digest, replace, components, tuple(blocks(builtin, content, "")))


@functools.cache
def builtin_tables(game: Packed, pack_id: str) -> dict[str, Any]:
    return tomllib.loads(builtin_text(game, pack_id))
