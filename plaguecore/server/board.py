"""An event's public page: its pairings, and the standings that an audit of its folder gives."""

from __future__ import annotations

import asyncio
import json
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

from plaguecore.engine.errors import PlagueError
from plaguecore.server.hall import Hall
from plaguecore.server.store import Booking
from plaguecore.tournament.folder import audited
from plaguecore.tournament.names import round_of, table_key
from plaguecore.tournament.reports import Audit
from plaguecore.tournament.terms import Terms, Tournament, read_tournament
from plaguecore.tournament.verdicts import Verdict

LOOK = 0.5  # seconds between looks at the files


def stamp(path: Path) -> tuple[int, ...] | None:
    """What changes whenever a file does."""
    try:
        found = path.stat()
    except OSError:
        return None
    return found.st_ino, found.st_size, found.st_ctime_ns


class Board:
    """Nothing is told of a table's game until it is closed, since its deal may be another's too."""

    def __init__(
        self, hall: Hall, terms: Path, tournament: Callable[[], Tournament], name: str
    ) -> None:
        self._hall, self._terms, self._tournament, self._name = hall, terms, tournament, name
        self._standings: list[dict[str, str | int]] = []
        self._verdicts: dict[str, tuple[Verdict, dict[str, str]]] = {}
        self._text, self._made = "", -LOOK
        self.problems: tuple[str, ...] = ()

    async def follow(self) -> None:
        """Audits the folder whenever the terms or a finished log has changed."""
        audited_at = None
        while True:
            bookings = self._hall.bookings.copy().values()
            running = {it.name for it in bookings if not it.closed}
            closed = {it.name for it in bookings} - running  # others may be booked meanwhile
            began, now = time.monotonic(), await asyncio.to_thread(self._stamps, running)
            if now != audited_at:
                audited_at, folder = now, self._hall.store.folder
                try:
                    self._take(await self._hall.workers.run(_audit, folder, self._terms), closed)
                except Exception as error:
                    cause = error if isinstance(error, PlagueError) else type(error).__name__
                    self.problems = (f"The standings cannot be worked out: {cause}",)
            await asyncio.sleep(max(LOOK, min(time.monotonic() - began, 10)))

    def _stamps(self, running: set[str]) -> object:
        logs = (log for log in self._hall.store.folder.glob("*.plog") if log.stem not in running)
        return stamp(self._terms), {log: stamp(log) for log in logs}

    def _take(self, audit: Audit, closed: set[str]) -> None:
        bookings, verdicts, problems = self._bookings(), {}, []
        for verdict, row in zip(audit.games, audit.rows(), strict=True):
            booking = bookings.get(key := table_key(verdict.table))
            if not (verdict.decision or (booking.name in closed if booking else verdict.file)):
                continue
            verdicts[key] = verdict, row
            if not (verdict.ok or verdict.counted):
                problems.append(f"Table {verdict.table}: {_doubt(verdict)}{self._remedy(booking)}")
        # A game that is still running is left out too, which would only puzzle.
        rows = audit.standings_rows()
        self._standings = [{k: cell for k, cell in row.items() if k != "Left out"} for row in rows]
        self._verdicts, self.problems = verdicts, tuple(problems)

    def _remedy(self, booking: Booking | None) -> str:
        if booking is None:
            return ""
        store = self._hall.store
        own, published = store.log(booking), store.published(booking.name)
        if published.exists() and published.read_bytes() == own.read_bytes():
            return " `plague audit` says what to do."
        return f" This is not the log that the server wrote: copy {own} to {published}."

    def _bookings(self) -> dict[str, Booking]:
        return {table_key(it.listed): it for it in self._hall.bookings.copy().values() if it.listed}

    def text(self) -> str:
        """The page's data as JSON. However many ask, it is made twice a second at most."""
        if time.monotonic() - self._made >= LOOK:
            tournament, bookings = self._tournament(), self._bookings()
            tables = [
                self._table(name, own, bookings.get(key))
                for key, (name, own) in tournament.tables.items()
            ]
            byes = [{"round": bye.round, "player": bye.player} for bye in tournament.byes]
            data = {"name": tournament.name or self._name, "wait": self._hall.wait, "byes": byes}
            self._text = json.dumps(data | {"tables": tables, "standings": self._standings})
            self._made = time.monotonic()
        return self._text

    def _table(self, name: str, own: Terms, booking: Booking | None) -> dict[str, Any]:
        verdict, row = self._verdicts.get(table_key(name), (None, {}))
        result, stage = row.get("winners", ""), None
        if booking:
            stage = self._hall.store.stage(booking)
            result = booking.outcome if booking.closed else ""
            # That one team has finished, or is still playing, says something of the deal.
            stage = "playing" if stage == "ended" else stage
        doubt = _doubt(verdict) if verdict and not verdict.counted else ""
        return {
            "table": name,
            "round": round_of(name) or 0,
            "players": own.players,
            "stage": stage,
            "result": result,
            "note": doubt or row.get("decision", ""),
            "watch": booking and f"t/{booking.watch}",
            "commitment": own.commitment,
            "phrases": own.phrases,
            "receipts": own.receipts,
        }


def _doubt(verdict: Verdict) -> str:
    codes = ", ".join(dict.fromkeys(finding.code for finding in verdict.findings))
    return f"The audit does not count this game ({codes})."


def _audit(folder: Path, terms: Path) -> Audit:
    return audited(folder, read_tournament(terms), terms, None, (), None, None, may_be_empty=True)
