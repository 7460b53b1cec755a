"""The blocks of a pack: how an owner's replace the built-in ones, and where each comes from."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

from plaguecore.engine.errors import PackError
from plaguecore.engine.packs import Block
from plaguecore.engine.text import quoted, suggest


def _holds_block(value: object) -> bool:
    """A block is a table that states its provenance; it is what an owner replaces whole."""
    if isinstance(value, list):
        return bool(value) and all(isinstance(row, dict) and "provenance" in row for row in value)
    return isinstance(value, dict) and (
        "provenance" in value or any(map(_holds_block, value.values()))
    )


def merge(builtin: Any, own: Any) -> Any:
    if not isinstance(builtin, dict) or not isinstance(own, dict):
        return own
    inner = {name for name, value in builtin.items() if _holds_block(value)}
    if not inner:
        return _without_rows(builtin, own) or own
    # Naming only an inner block leaves the keys of the block around it as they are.
    kept = inner if "provenance" in builtin and own.keys() - inner else builtin.keys()
    merged = {name: value for name, value in builtin.items() if name in kept or name in own}
    for name, value in own.items():
        if value is False and name in inner:
            del merged[name]
        else:
            merged[name] = merge(builtin[name], value) if name in inner else value
    return merged


def _without_rows(builtin: dict[str, Any], own: dict[str, Any]) -> dict[str, Any] | None:
    """The block without the items that the owner sets to `false`, if they say nothing else."""
    items = builtin.get("items")
    if not isinstance(items, list) or not own or any(each is not False for each in own.values()):
        return None
    ids = [row["id"] for row in items if isinstance(row, dict) and "id" in row]
    if len(ids) < len(items):
        return None
    for name in own:
        if name not in ids:
            raise PackError(f"there is no {quoted(name)} to take away; {suggest(name, ids)}")
    return builtin | {"items": [row for row in items if row["id"] not in own]}


def blocks(builtin: Any, content: Any, path: str) -> Iterator[Block]:
    if not isinstance(content, dict) or not isinstance(builtin, dict):
        if content != builtin:
            yield Block(path, "owner", "", ())
        elif isinstance(content, list):
            for index, row in enumerate(content):
                yield from blocks(row, row, f"{path}.{row.get('id', index)}")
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
        yield from blocks(builtin.get(name), content[name], f"{path}.{name}".lstrip("."))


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
