"""`--check MODULE:FUNCTION`: a user's own test of a game."""

import importlib
import inspect
import os
import sys
from collections.abc import Callable
from pathlib import Path
from typing import Annotated

from typer import Option

import plaguecore as pc

Check = Annotated[
    str | None,
    Option(
        "--check",
        metavar="MODULE:FUNCTION",
        help="Your own test, given the game after every step. It raises or returns False to fail.",
    ),
]
Effort = Annotated[
    int,
    Option("--effort", metavar="STEPS", min=0, help="About how many steps to play in shrinking."),
]
EFFORT = 40_000


def read_check(text: str | None) -> Callable[[pc.Game], object] | None:
    """The function that `checks:no_debts` or `tests/checks.py:no_debts` names."""
    if text is None:
        return None
    module, _, name = (part.strip() for part in text.rpartition(":"))
    if not module or not name:
        raise pc.UsageError(f"--check takes MODULE:FUNCTION, not {text[:80]!r}")
    folder = os.getcwd()
    if module.endswith(".py"):
        folder, module = str(Path(module).parent.absolute()), Path(module).stem
    if folder not in sys.path:
        sys.path.insert(0, folder)
    try:
        check: Callable[[pc.Game], object] = getattr(importlib.import_module(module), name)
    except Exception as error:  # whatever the user's module raises is no bug of ours
        raise pc.UsageError(f"--check {text[:80]}: {type(error).__name__}: {error}") from None
    try:
        inspect.signature(check).bind(None)
    except (TypeError, ValueError):
        raise pc.UsageError(f"--check {text[:80]}: it must be a function of one game") from None
    return check
