"""The audit of a whole folder: finding its logs, giving each its terms, and adding it all up."""

from __future__ import annotations

import os
import re
from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from concurrent.futures import Executor
from pathlib import Path, PurePosixPath

from attrs import evolve

from plaguecore.audit.files import File, refusal
from plaguecore.audit.seals import Key, public_key
from plaguecore.engine.codec.storable import MAX_ENTRY, MAX_NAME
from plaguecore.engine.entries.decoding import read_entry
from plaguecore.engine.errors import LogError, UsageError
from plaguecore.engine.text import fold
from plaguecore.log.chain import Frames
from plaguecore.tournament.cautions import cautions
from plaguecore.tournament.deciding import ruled
from plaguecore.tournament.examine import Job, Record, expected_players
from plaguecore.tournament.names import bare_table, table_key
from plaguecore.tournament.partings import partings
from plaguecore.tournament.reports import Audit
from plaguecore.tournament.rivals import rivalries
from plaguecore.tournament.rulings import Waiver
from plaguecore.tournament.sheet import Sheet, read_sheet
from plaguecore.tournament.standings import Merit, standings
from plaguecore.tournament.terms import Tournament, read_tournament
from plaguecore.tournament.verdicts import AuditFinding, Verdict, finding
from plaguecore.tournament.workers import examined

HOSTED = ".hosted"
"""Where a server keeps its links and secrets, beside the logs. An audit does not look there."""


def audit_folder(
    folder: File,
    *,
    terms: File | None = None,
    sheet: File | None = None,
    keys: Key | Iterable[Key] = (),
    executor: Executor | None = None,
    progress: Callable[[int, int], object] | None = None,
) -> Audit:
    """Checks every `.plog` file in a folder and beneath it, and works out the standings.

    Whatever is wrong with a log is a finding, and stops nothing.

    Args:
        folder: Where the logs are.
        terms: A TOML file with the event's terms and waivers.
        sheet: A CSV file with the results as they were reported.
        keys: Public keys, besides those in the terms. Each log needs a seal by one of them.
        executor: Shares out the logs, such as a `ProcessPoolExecutor`. By default they are
            checked one after another.
        progress: Called after each log, with how many are done and how many there are.

    Raises:
        UsageError: The terms, the sheet or a key cannot be read, or there is nothing to audit.
    """
    tournament = Tournament() if terms is None else read_tournament(terms)
    return audited(folder, tournament, terms, sheet, keys, executor, progress)


def audited(
    folder: File,
    tournament: Tournament,
    terms: File | None,
    sheet: File | None,
    keys: Key | Iterable[Key],
    executor: Executor | None,
    progress: Callable[[int, int], object] | None,
    *,
    may_be_empty: bool = False,
) -> Audit:
    """`audit_folder`, for terms that are read already."""
    given = [keys] if isinstance(keys, str | bytes | os.PathLike) else keys
    trusted = frozenset(map(public_key, given))
    logs, strays = _contents(Path(folder), [each for each in (terms, sheet) if each is not None])
    if not (logs or may_be_empty or (tournament.roster.entrants and tournament.tables)):
        raise refusal(folder, "there is no .plog file in this folder", "folder")
    names = {file: _table_names(Path(folder), file) for file in logs}
    known = {*tournament.tables, *(table_key(name) for each in names.values() for name in each)}
    results = None if sheet is None else read_sheet(sheet, known)
    jobs = [_job(Path(folder), file, names[file], tournament, results, trusted) for file in logs]
    records = []
    for record in examined(jobs, executor):
        verdict = _with(record.verdict, _unlisted(record, tournament, results))
        records.append(evolve(record, verdict=verdict))
        if progress:
            progress(len(records), len(jobs))
    rivals: dict[str | None, list[AuditFinding]] = defaultdict(list)
    for each in rivalries(records, tournament, archive=terms is None and sheet is None):
        rivals[each.file].append(each)
    verdicts = [_with(record.verdict, rivals[record.verdict.file]) for record in records]
    present = {table_key(job.table) for job in jobs}
    verdicts += _missing(present, tournament, results, terms, sheet)
    verdicts.sort(key=lambda each: (_natural(table_key(each.table)), _natural(each.file or "")))
    verdicts, unused = _waive(verdicts, tournament.waivers)
    verdicts, merits = _with_merits(list(ruled(verdicts, tournament)), records)
    return Audit(
        tournament.name or Path(folder).resolve().name,
        tuple(verdicts),
        standings(verdicts, tournament, merits),
        tuple(strays),
        tuple(cautions(verdicts, jobs, records, results, unused, tournament)),
        tournament.ranking,
        tuple(partings(records)),
    )


def _with_merits(
    verdicts: list[Verdict], records: Sequence[Record]
) -> tuple[list[Verdict], dict[str | None, Merit]]:
    """The verdicts with each sound game's merit in words, and the merits by file."""
    by_file = {record.verdict.file: record.merits for record in records}
    told, merits = [], {}
    for verdict in verdicts:
        result = (verdict.decision or verdict).result
        if verdict.ok and result and (both := by_file.get(verdict.file)):
            merit = both[bool(result.winners)]
            merits[verdict.file] = tuple(merit.values())
            words = ", ".join(f"{name} {abs(figure)}" for name, figure in merit.items())
            verdict = evolve(verdict, merit=f"{'won' if result.winners else 'lost'}: {words}")
        told.append(verdict)
    return told, merits


def _with(verdict: Verdict, more: Iterable[AuditFinding]) -> Verdict:
    return evolve(verdict, findings=(*verdict.findings, *more))


def _natural(name: str) -> list[tuple[int, str]]:
    """Sorts table 2 before table 10."""
    parts = re.split("([0-9]+)", name.casefold())
    return [(len(part) * (index % 2), part) for index, part in enumerate(parts)]


def _contents(folder: Path, inputs: list[File]) -> tuple[list[str], list[str]]:
    """The logs in a folder and the other files, by their names within it."""
    if not folder.is_dir():
        raise refusal(folder, "there is no such folder", "folder")
    logs, strays = [], []
    ours = {os.path.realpath(each) for each in inputs}

    def unreadable(error: OSError) -> None:
        strays.append(f"{Path(error.filename).relative_to(folder).as_posix()}/")

    for parent, folders, names in os.walk(folder, onerror=unreadable):
        folders[:] = [name for name in folders if name != HOSTED]
        links = [name for name in folders if os.path.islink(Path(parent, name))]
        for path in (Path(parent, name) for name in (*names, *links)):
            file = path.relative_to(folder).as_posix()
            # macOS leaves a "._" twin beside each file, and reading a pipe would never end.
            is_log = path.suffix.lower() == ".plog" and not path.name.startswith("._")
            if is_log and os.path.isfile(path):
                logs.append(file)
            elif not file.lower().endswith(".plog.lock") and os.path.realpath(path) not in ours:
                strays.append(file)
    return sorted(logs), sorted(strays, key=_natural)


def _table_names(folder: Path, file: str) -> list[str]:
    """What a log's table may be called, the likeliest first."""
    within = PurePosixPath(file)
    return [*filter(None, [_stated_table(folder / file)]), str(within.with_suffix("")), within.stem]


def _job(
    folder: Path,
    file: str,
    names: list[str],
    tournament: Tournament,
    results: Sheet | None,
    keys: frozenset[str],
) -> Job:
    entries = results.tables if results else {}
    known = (n for n in names if table_key(n) in tournament.tables or table_key(n) in entries)
    name = next(known, names[0])
    key = table_key(name)
    entry = entries.get(key)
    name, terms = tournament.tables.get(key, (entry.name if entry else name, tournament.common))
    return Job(
        *((folder / file).absolute(), file, name, evolve(terms, keys=terms.keys | keys), entry),
        typed=str(folder / file),
        roster=evolve(tournament.roster, entrants={}),
        award=tournament.rulings.awards.get(key),
        shared_deal=tournament.shared_deal,
        by_merit="survival" in tournament.ranking,
    )


def _stated_table(path: Path) -> str | None:
    """The header's `meta.table`. What is wrong with a file is reported when it is examined."""
    try:
        with path.open("rb") as file:
            start = file.read(MAX_ENTRY + 64)
        header = read_entry(next(iter(Frames(start))))
        table = header["meta"]["table"]
    except (OSError, LogError, StopIteration, KeyError, TypeError):
        return None
    return str(table).strip()[:MAX_NAME] if type(table) in (str, int, float) else None


def _unlisted(
    record: Record, tournament: Tournament, results: Sheet | None
) -> Iterator[AuditFinding]:
    """An extra game would add to its players' standings."""
    verdict = record.verdict
    file, table, key = verdict.file or "", verdict.table, table_key(verdict.table)
    if record.log and tournament.tables and key not in tournament.tables:
        yield finding(file, table, "unknown-table", f"the terms list no table {bare_table(table)}")
    elif verdict.result and results and key not in results.tables:
        yield finding(file, table, "not-on-sheet", f"the sheet has no table {bare_table(table)}")
    for name in verdict.players if record.log else ():
        try:
            tournament.roster.entrant(name)
        except UsageError as error:
            yield finding(file, table, "unknown-player", f"the name {error}")


def _missing(
    present: Collection[str],
    tournament: Tournament,
    results: Sheet | None,
    terms: File | None,
    sheet: File | None,
) -> Iterator[Verdict]:
    """The tables without a log. A host could otherwise drop a game that went the wrong way."""
    listed = {key: (name, terms, "the terms list") for key, (name, _) in tournament.tables.items()}
    for key, entry in results.tables.items() if results else ():
        listed[key] = entry.name, sheet, "the sheet lists"
    for key, (name, source, lists) in listed.items():
        if key not in present:
            cause = f"{lists} table {bare_table(name)}, and no log in the folder is that table's"
            missing = finding(Path(source or "").name, name, "missing-log", cause)
            _, own = tournament.tables.get(key, (name, tournament.common))
            players = expected_players(own, results.tables.get(key) if results else None)
            yield Verdict(name, None, (missing,), players=players)


def _waive(
    verdicts: list[Verdict], waivers: Sequence[Waiver]
) -> tuple[list[Verdict], list[Waiver]]:
    """The verdicts with the waivers applied, and the waivers that apply to nothing."""
    index = {
        (w.table and table_key(w.table), w.file and fold(w.file), w.code, w.step): w
        for w in waivers
    }
    used = set()

    def waived(found: AuditFinding) -> AuditFinding:
        for table, file in (table_key(found.table), None), (None, fold(found.file)):
            for step in found.step, None:
                if waiver := index.get((table, file, found.code, step)):
                    used.add(waiver)
                    return evolve(found, waived=waiver.reason)
        return found

    verdicts = [evolve(each, findings=tuple(map(waived, each.findings))) for each in verdicts]
    return verdicts, [waiver for waiver in waivers if waiver not in used]
