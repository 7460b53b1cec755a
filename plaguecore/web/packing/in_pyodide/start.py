"""Starts the service. `answer` is what JavaScript calls."""

import gc
import json
import marshal
import sys
from collections.abc import Callable
from typing import Any

from . import compiled


def start(learning: bool = False) -> Callable[[str], str | None]:
    # Starting makes many classes and no garbage.
    gc.set_threshold(100_000)
    archive: Any = __spec__.loader
    if not learning:
        compiled.known.update(marshal.loads(archive.get_data("in_pyodide/compiled.marshal")))
    compiled.install(learning)

    from . import ed25519, metadata

    metadata.project.update(json.loads(archive.get_data("in_pyodide/project.json")))
    sys.modules["importlib.metadata"] = metadata

    from plaguecore.audit import seals
    from plaguecore.service import Service

    seals.verifies = ed25519.verifies
    return Service().answer
