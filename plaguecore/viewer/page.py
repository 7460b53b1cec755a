"""The replay page, put together from its template, its script and a game's frames."""

from __future__ import annotations

import base64
import hashlib
import json
import zlib
from collections.abc import Callable, Sequence
from typing import NamedTuple

from attrs import evolve

from plaguecore.audit.findings import Finding
from plaguecore.audit.validate import Report, validate
from plaguecore.engine.game import Game
from plaguecore.engine.text import listed, printable
from plaguecore.log.plog import dumps

_LUCK = {
    "proven": "Its luck is proven fair.",
    "seeded": "Its luck follows from a seed, which someone could have chosen.",
    "possible": "Its draws are possible, but nothing proves them.",
}


class Verdict(NamedTuple):
    word: str
    sentence: str
    findings: list[Finding]


class Ending(NamedTuple):
    """How the log ends. Each of its `places` is a place, a name and a score."""

    word: str
    sentence: str
    over: bool = False
    places: Sequence[tuple[int, str, int]] = ()


def html(
    game: Game,
    *,
    at: int = 0,
    report: Report | None = None,
    progress: Callable[[int, int], object] | None = None,
) -> str:
    """A page that replays a game, as one HTML file that works offline.

    The page of a whole game holds every secret. That of a seat's game holds only what it saw.

    Args:
        game: The game, or a seat's.
        at: The step at which the page opens.
        report: The verdict to show, from `validate`. By default a whole game is validated here.
        progress: Called with the steps that are drawn and their total.
    """
    # These are slow to import.
    import jinja2

    from plaguecore.viewer.frames import Film
    from plaguecore.viewer.script import joined

    start = len(game.at(at).steps) - 1
    if report is None and not game.redacted:
        report = validate(dumps(game), type(game.rules))
    data = Film(game, trusted=report is not None and report.ok).data(progress)
    packed = zlib.compress(json.dumps(data | {"start": start}, separators=(",", ":")).encode())
    templates = jinja2.Environment(loader=jinja2.PackageLoader(__package__, "."), autoescape=True)
    script = joined("pages/replay.js")
    return templates.get_template("page.html").render(
        name=game.rules.name,
        players=[printable(name) for name in game.players],
        last=len(game.steps) - 1,
        chart=data["chart"]["title"],
        ending=_ending(report, game, scored=any("seat" in line for line in data["chart"]["lines"])),
        verdict=_verdict(report, game),
        film=base64.b64encode(packed).decode(),
        script=script,
        script_hash=base64.b64encode(hashlib.sha256(script.encode()).digest()).decode(),
    )


def _ending(report: Report | None, game: Game, *, scored: bool) -> Ending:
    if report is not None and not report.ok and not report.finished:
        return Ending("No result", "The log is not valid, and the rules give it no result.")
    names = [printable(name) for name in game.players]
    if (result := game.result) is None:
        awaited = listed(name for seat, name in enumerate(names) if seat in game.to_act)
        waiting = f" It waits for {awaited}." if game.to_act else ""
        return Ending("Unfinished", f"This game is not finished.{waiting}")
    places = sorted(zip(result.places, names, result.scores, strict=True)) if scored else ()
    return Ending("Result", game.describe(result), True, places)


def _verdict(report: Report | None, game: Game) -> Verdict:
    if report is None:
        return Verdict("Unchecked", "Only the whole log can be validated, not a seat's copy.", [])
    if report.ok:
        unfinished = "" if report.finished else " The game is not finished."
        since = f" of revision {report.revision}. Corrected since: {'; '.join(report.corrections)}"
        rules = f"the rules{since if report.corrections else ''}"
        return Verdict("Valid", f"Every step follows {rules}. {_LUCK[report.luck]}{unfinished}", [])
    # A finding's message can name a hidden card.
    findings = [
        evolve(found, message="" if game.redacted else printable(found.message))
        for found in report.findings
    ]
    return Verdict("Not valid", "The log does not pass validation.", findings)
