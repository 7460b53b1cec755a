"""The audit of a whole folder: finding its logs, sharing out the work, and adding it all up."""

from __future__ import annotations

import os
import re
from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from concurrent.futures import BrokenExecutor, Executor
from pathlib import Path, PurePosixPath

from attrs import evolve

from plaguecore.audit.files import File, refusal
from plaguecore.audit.seals import Key, public_key
from plaguecore.bots.batches import in_order
from plaguecore.engine.codec.storable import MAX_ENTRY, MAX_NAME
from plaguecore.engine.entries.decoding import read_entry
from plaguecore.engine.errors import LogError, UsageError
from plaguecore.engine.text import fold
from plaguecore.log.chain import Frames
from plaguecore.tournament.cautions import cautions
from plaguecore.tournament.examine import Job, Record, examine, expected_players, failed
from plaguecore.tournament.names import bare_table, table_key
from plaguecore.tournament.reports import Audit
from plaguecore.tournament.rivals import rivalries
from plaguecore.tournament.rulings import Waiver
from plaguecore.tournament.sheet import Sheet, read_sheet
from plaguecore.tournament.terms import Tournament, read_tournament
from plaguecore.tournament.verdicts import AuditFinding, Verdict, finding, standings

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
    results = None if sheet is None else read_sheet(sheet)
    given = [keys] if isinstance(keys, str | bytes | os.PathLike) else keys
    trusted = frozenset(map(public_key, given))
    logs, strays = _contents(Path(folder), [each for each in (terms, sheet) if each is not None])
    jobs = [_job(Path(folder), file, tournament, results, trusted) for file in logs]
    records = []
    for record in _examined(jobs, executor):
        verdict = _with(record.verdict, _unlisted(record, tournament, results))
        records.append(evolve(record, verdict=verdict))
        if progress:
            progress(len(records), len(jobs))
    rivals: dict[str | None, list[AuditFinding]] = defaultdict(list)
    for each in rivalries(records, tournament.shared_deal):
        rivals[each.file].append(each)
    verdicts = [_with(record.verdict, rivals[record.verdict.file]) for record in records]
    present = {table_key(job.table) for job in jobs}
    verdicts += _missing(present, tournament, results, terms, sheet)
    verdicts.sort(key=lambda each: (_natural(table_key(each.table)), _natural(each.file or "")))
    verdicts, unused = _waive(verdicts, tournament.waivers)
    notes = cautions(verdicts, jobs, records, results, unused)
    name = tournament.name or Path(folder).resolve().name
    seated = {key: own.players for key, (_, own) in tournament.tables.items()}
    return Audit(name, tuple(verdicts), standings(verdicts, seated), tuple(strays), tuple(notes))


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
    if not logs:
        raise refusal(folder, "there is no .plog file in this folder", "folder")
    return sorted(logs), sorted(strays, key=_natural)


def _job(
    folder: Path, file: str, tournament: Tournament, results: Sheet | None, keys: frozenset[str]
) -> Job:
    path, within = (folder / file).absolute(), PurePosixPath(file)
    entries = results.tables if results else {}
    stated = _stated_table(path)
    names = [*filter(None, [stated]), str(within.with_suffix("")), within.stem]
    known = (n for n in names if table_key(n) in tournament.tables or table_key(n) in entries)
    name = next(known, names[0])
    key = table_key(name)
    entry = entries.get(key)
    name, terms = tournament.tables.get(key, (entry.name if entry else name, tournament.common))
    return Job(path, file, name, evolve(terms, keys=terms.keys | keys), entry, str(folder / file))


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


def _examined(jobs: Sequence[Job], executor: Executor | None) -> Iterator[Record]:
    done = 0
    while done < len(jobs):
        try:
            for record in in_order(examine, jobs[done:], executor):
                done += 1
                yield record
        except UsageError:  # the workers keep dying, perhaps of this very file
            yield _alone(jobs[done])
            done += 1


def _alone(job: Job) -> Record:
    from concurrent.futures import ProcessPoolExecutor  # loads multiprocessing

    with ProcessPoolExecutor(1) as pool:
        try:
            return pool.submit(examine, job).result()
        except BrokenExecutor:
            return failed(job, "check-failed", "the process that was reading it died")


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
