"""Writes to standard output a zip of the Python that a browser needs, dependencies too."""

import json
import re
import sys
import tomllib
import zipfile
from collections.abc import Iterator
from importlib import metadata
from pathlib import Path

HERE = Path(__file__).parent
ROOT = HERE.parents[2]
PACKAGES = ("audit", "bots", "drawing", "engine", "games", "kit", "log", "service")
DEPENDENCIES = ("attrs", "cattrs", "msgpack", "svg.py", "typing-extensions")
UNUSED = re.compile(
    r"cattr/|cattrs/(preconf|strategies)/"
    r"|plaguecore/(audit/diff|bots/batches|bots/simulation|log/recorder)\.py"
)


def files() -> Iterator[tuple[str, bytes]]:
    ours = [ROOT / "plaguecore/__init__.py"]
    ours += (path for name in PACKAGES for path in (ROOT / "plaguecore" / name).rglob("*"))
    for base, paths in (ROOT, ours), (HERE, (HERE / "in_pyodide").iterdir()):
        for path in paths:
            if path.is_file() and path.suffix != ".pyc":
                yield path.relative_to(base).as_posix(), path.read_bytes()
    for name in DEPENDENCIES:
        for file in metadata.files(name) or ():
            if file.suffix == ".py":
                yield file.as_posix(), file.read_binary()
            elif file.name.startswith(("LICENSE", "COPYING")):
                yield f"licenses/{name}/{file.name}", file.read_binary()
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    known = {key: project[key] for key in ("version", "entry-points")}
    yield "in_pyodide/project.json", json.dumps(known).encode()


if __name__ == "__main__":
    with zipfile.ZipFile(sys.stdout.buffer, "w") as archive:
        for name, data in sorted(files()):
            if not UNUSED.match(name):
                archive.writestr(zipfile.ZipInfo(name), data)
