"""Turns the zip of sources into the bundle. It runs in Pyodide, whose bytecode it has to write."""

import json
import marshal
import sys
from importlib import import_module
from importlib.util import MAGIC_NUMBER
from typing import Any

SOURCES, BUNDLE = "/sources.zip", "/bundle.zip"


def rehearse() -> dict[bytes, bytes]:
    """Takes each game to its first board. Gives all that was compiled on the way."""
    sys.path.insert(0, SOURCES)
    start, compiled = import_module("in_pyodide.start"), import_module("in_pyodide.compiled")
    answer = start.start(learning=True)

    def call(method: str, **params: object) -> Any:
        request = {"jsonrpc": "2.0", "id": 1, "method": method, "params": params}
        response = json.loads(answer(json.dumps(request)) or "")
        if "error" in response:
            raise RuntimeError(f"{method} failed in Pyodide: {response['error']}")
        return response["result"]

    for game in call("hello")["games"]:
        table = call("new", game=game["id"], players=game["player_counts"][0], seed=0)["table"]
        for seat in call("view", table=table, seat=None)["to_act"]:
            call("view", table=table, seat=seat, pictures=True)
    codes = {key: marshal.loads(code) for key, code in compiled.known.items()}
    return {k: compiled.known[k] for k, it in codes.items() if SOURCES not in it.co_filename}


def main() -> None:
    known = rehearse()
    import zipfile

    with zipfile.ZipFile(SOURCES) as sources, zipfile.ZipFile(BUNDLE, "w") as bundle:
        for name in sources.namelist():
            data = sources.read(name)
            if name.endswith(".py"):
                # Our own docstrings are labels and descriptions, so only the others' are left out.
                level = 0 if name.startswith("plaguecore/") else 2
                code = compile(data, name, "exec", dont_inherit=True, optimize=level)
                name, data = f"{name}c", MAGIC_NUMBER + bytes(12) + marshal.dumps(code)
            bundle.writestr(zipfile.ZipInfo(name), data)
        bundle.writestr(zipfile.ZipInfo("in_pyodide/compiled.marshal"), marshal.dumps(known))


if __name__ == "__main__":
    main()
