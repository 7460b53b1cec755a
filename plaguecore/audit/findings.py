"""Every kind of finding, with what to do about it."""

from __future__ import annotations

import os
import shlex
import sys
from collections import Counter
from collections.abc import Iterable, Iterator
from pathlib import PurePath
from typing import NamedTuple

from attrs import evolve, frozen

from plaguecore.engine.text import printable

MAX_ALIKE = 10


class Kind(NamedTuple):
    lead: str  # how an audit begins such a finding, for a reader who does not program
    remedy: str


_COPY = "Ask the host for their own copy of the log."
_FORGED = (
    "plaguecore never records this, so the log was edited. Ask the host for their own "
    "copy; if that is the same, have the game played again or rule on it yourself."
)
_UPGRADE = "Upgrade plaguecore, and check the log again."
_AGREED = "If the players and the referee allowed it, waive it; if not, leave the game out."
_HOST = "Check what was published, and then ask the host. If it was no slip, leave the game out."
_ONE_OF_TWO = "Find out which log is the table's own, and take the other out of the folder."
# A swapped log looks just like a forgotten step, and redoing that step would vouch for the forgery.
_REPLACED = "it has been replaced: do not reveal or seal this file, but put the host's copy back."

CODES = {
    "not-a-log": Kind(
        "The file holds no game", f"Check that this is the file that was meant. {_COPY}"
    ),
    "damaged": Kind("The file was damaged or edited", f"It cannot be mended. {_COPY}"),
    "malformed": Kind("The file is not as plaguecore writes it", _COPY),
    "torn": Kind(
        "The end of the file is missing",
        "If it was cut in copying, copy it again. After a crash, go on with "
        "`plague play --resume` or close the game with `plague end`; either mends the file.",
    ),
    "too-large": Kind("The file is too large to be a game", _COPY),
    "newer-format": Kind("The file is from a newer plaguecore", _UPGRADE),
    "unknown-game": Kind(
        "The game is unknown", "Install the package that has this game, and check the log again."
    ),
    "wrong-pack": Kind("The components are not what the log says they are", _COPY),
    "seat-log": Kind("This is one player's copy, not the host's log", _COPY),
    "illegal-command": Kind("A move broke the rules", _FORGED),
    "out-of-turn": Kind("A move was made out of turn", _FORGED),
    "wrong-draws": Kind("A die or a card is not what was rolled or drawn", _FORGED),
    "wrong-events": Kind("The outcome of a move is not what the rules give", _FORGED),
    "after-end": Kind("The log goes on after the game", _FORGED),
    "older-revision": Kind(
        "The game does not follow today's rules",
        "Check the log with the release of plaguecore that it was played with.",
    ),
    "newer-revision": Kind("The game was played under newer rules", _UPGRADE),
    "rules-error": Kind(
        "The rules cannot follow the game", "This is a bug in the game: report it with the log."
    ),
    "check-failed": Kind(
        "The file could not be checked", "This is a bug in plaguecore: report it with the log."
    ),
    "unfinished": Kind(
        "The game is not finished",
        "Finish it with `plague play --resume`, or record a result with `plague end`.",
    ),
    "wrong-terms": Kind(
        "The game was not played on the event's terms",
        "Correct the terms if they are wrong. If the game is, leave it out or waive this.",
    ),
    "unknown-table": Kind(
        "The game is not one of the event's",
        "Add the table to the terms, or take the log out of the folder.",
    ),
    "unknown-player": Kind(
        "A player is not one of the event's",
        "Add the name to the entrants, or to `[aliases]` if it is another spelling of one.",
    ),
    "wrong-ruling": Kind(
        "The ruling does not fit the table",
        "Correct the ruling's names, or give the table its `players` in the terms.",
    ),
    "wrong-commitment": Kind("The game is not the one that the host committed to", _HOST),
    "wrong-phrases": Kind(
        "The luck did not come from the published phrases",
        "Check the phrases letter for letter. If the host mistyped one and the players agree, "
        "waive it.",
    ),
    "missing-reveal": Kind(
        "The luck cannot be checked",
        f"If this table's log was revealed and sealed before, {_REPLACED} If it never was, the "
        "host reveals it with `plague reveal`.",
    ),
    "wrong-secret": Kind("The host changed the secret or the terms", _HOST),
    "committed-reseed": Kind("The luck was changed during the game", _FORGED),
    "committed-undo": Kind("Luck was taken back", _FORGED),
    "reseed": Kind("The luck was changed during the game", _AGREED),
    "undo-draw": Kind("Luck was taken back", _AGREED),
    "undo-seen": Kind("A player saw a secret and then took the move back", _AGREED),
    "undo-other-seat": Kind("Another player's move was taken back", _AGREED),
    "undo-forbidden": Kind("A move was taken back, which the terms do not allow", _AGREED),
    "wrong-clock": Kind(
        "The times do not fit the event's clock",
        "Correct the terms if their clock is wrong. If not, ask the host, and then waive this or "
        "rule on the table.",
    ),
    "missing-seal": Kind(
        "The seal is missing",
        f"If this table's log was sealed before, {_REPLACED} If it never was, seal it with "
        "`plague seal`.",
    ),
    "bad-seal": Kind(
        "A seal is broken", "Do not seal this file again. Put back the copy that was sealed."
    ),
    "wrong-receipt": Kind(
        "A receipt does not fit the log",
        "Check all its digits, and that it is this table's. If so, the log is of another game: "
        "ask the host for the one that was played.",
    ),
    "receipt-undone": Kind("The game was changed after the last receipt", _AGREED),
    "deal-reused": Kind(
        "One deal was used twice",
        "If the tables were meant to share it, set `shared_deal` in the terms. If not, or if one "
        "player met it twice, have the later game played again.",
    ),
    "duplicate-game": Kind("One game was handed in twice", _ONE_OF_TWO),
    "duplicate-table": Kind("One table has two games", _ONE_OF_TWO),
    "wrong-result": Kind(
        "The result is not as reported", "Ask the players, and correct the sheet if it is wrong."
    ),
    "missing-log": Kind(
        "The log is missing",
        "Ask the host for it, and put it in the folder. If the game was never played, waive it.",
    ),
    "not-on-sheet": Kind(
        "The game was not reported",
        "Add its result to the sheet, or take the log out of the folder.",
    ),
}


def remedy(code: str) -> str:
    return CODES[code].remedy if code in CODES else ""


@frozen
class Finding:
    """Something wrong with a log.

    Attributes:
        code: A stable word for it, such as `illegal-command`.
        step: The step that it concerns; None if it concerns the whole log.
        message: A sentence for people.
        entry: For a step that was later undone, its entry in the file; the header is entry 0.
        show: The command that shows the game at that step, or as near to it as the rules lead;
            None if there is nothing to show. A log that came as bytes is called `LOG` in it.
    """

    code: str
    step: int | None
    message: str
    entry: int | None = None
    show: str | None = None

    @property
    def remedy(self) -> str:
        """What to do about it."""
        return remedy(self.code)


def capped(findings: Iterable[Finding]) -> Iterator[Finding]:
    """Ten findings of each code, and one for the rest, so that no waiver hides any of them."""
    seen = Counter[str]()
    for each in findings:
        seen[each.code] += 1
        if seen[each.code] <= MAX_ALIKE:
            yield each
    for code, times in seen.items():
        if times > MAX_ALIKE:
            yield Finding(code, None, f"there are {times} such findings in all")


def shown(finding: Finding, file: str, last: int) -> Finding:
    """The finding with its command. `view` is the one that opens any log as far as it is valid."""
    if finding.step is None:
        return finding
    step = min(finding.step, last)
    paths = file, f"{PurePath(file).stem}-step-{step}.html"
    log, page = (_argument(path) for path in paths)
    return evolve(finding, show=printable(f"plague view {log} --at {step} --out {page}"))


def _argument(path: str) -> str:
    """A file's name for a shell. On Windows no such name holds a quotation mark."""
    path = os.path.join(os.curdir, path) if path.startswith("-") else path
    return f'"{path}"' if sys.platform == "win32" else shlex.quote(path)
