"""The modules of `web/` as one script, since a page in one file has nowhere to import from."""

from __future__ import annotations

import posixpath
import re
from importlib import resources

_IMPORT = re.compile(r'^import (?:(\{[^}]*\}) from )?"(\.[^"]+)";$', re.MULTILINE)
_EXPORT = re.compile(r"^export (?=(?:async function|function|class|const) (\w+))", re.MULTILINE)


def joined(entry: str) -> str:
    """A module after all that it imports, each in a scope of its own. Names are imported as is."""
    scopes: dict[str, str] = {}

    def add(path: str) -> str:
        def imported(line: re.Match[str]) -> str:
            other = add(posixpath.normpath(posixpath.join(posixpath.dirname(path), line[2])))
            return f"const {line[1]} = {other};" if line[1] else ""

        name = f'modules["{path}"]'
        if path not in scopes:
            source = (resources.files("plaguecore") / "web" / path).read_text(encoding="utf-8")
            body = _EXPORT.sub("", _IMPORT.sub(imported, source))
            exports = ", ".join(_EXPORT.findall(source))
            scopes[path] = f"{name} = await (async () => {{\n{body}return {{ {exports} }};\n}})();"
        return name

    add(entry)
    return "\n".join(["const modules = {};", *scopes.values()])
