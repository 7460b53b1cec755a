"""Stands in for `importlib.metadata`, which takes a sixth of a start to import and to search."""

import pkgutil
from typing import Any, NamedTuple

project: dict[str, Any] = {}
"""The `version` and the `entry-points` of pyproject.toml."""


class EntryPoint(NamedTuple):
    name: str
    value: str

    def load(self) -> Any:
        return pkgutil.resolve_name(self.value)


def entry_points(group: str) -> list[EntryPoint]:
    return [EntryPoint(*each) for each in project["entry-points"].get(group, {}).items()]


def version(name: str) -> Any:
    return {"plaguecore": project["version"]}[name]
