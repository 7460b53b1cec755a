"""What only a whole folder shows: one game, one deal or one table in several logs."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence

from plaguecore.tournament.examine import Record
from plaguecore.tournament.names import table_key
from plaguecore.tournament.terms import Tournament
from plaguecore.tournament.verdicts import AuditFinding, finding


def rivalries(
    records: Sequence[Record], tournament: Tournament, archive: bool
) -> Iterator[AuditFinding]:
    """In an `archive`, which has no terms and no sheet, each event has its own table R1-T1."""
    shared_deal = tournament.shared_deal
    originals = []
    # Plain copies: it does not matter which one counts, so the soundest does.
    for group in _groups(records, lambda record: [record.log] if record.log else [], least=1):
        first, *copies = sorted(group, key=_soundness)
        originals.append(first)
        for copy in copies:
            yield _finding(copy, "duplicate-game", f"this is a copy of {first.verdict.file}")
    for group in _groups(originals, lambda record: [record.play]):
        yield from _accuse(group, "duplicate-game", "it has the same moves and luck as {}")
    reused: dict[str, AuditFinding] = {}
    for group in _groups(originals, lambda record: record.deals):
        for rivals in _met_twice(group, tournament) if shared_deal else [group]:
            if _differ(rivals):
                cause = (
                    "a player met the same deal in" if shared_deal else "it shares its luck with"
                )
                for each in _accuse(rivals, "deal-reused", cause + " {}"):
                    reused.setdefault(each.file, each)
    yield from reused.values()
    for group in _groups(originals, lambda r: [(archive and r.event, table_key(r.verdict.table))]):
        if _differ(group):
            yield from _accuse(group, "duplicate-table", "the same table is claimed by {}")


def _groups(
    records: Iterable[Record], keys: Callable[[Record], Iterable[Hashable]], least: int = 2
) -> list[list[Record]]:
    groups = defaultdict(list)
    for record in records:
        for key in keys(record):
            groups[key].append(record)
    return [group for group in groups.values() if len(group) >= least]


def _met_twice(group: list[Record], tournament: Tournament) -> list[list[Record]]:
    return _groups(group, lambda record: tournament.roster.keys(record.verdict.players))


def _differ(group: list[Record]) -> bool:
    """Whether there is more to say than that one game was handed in twice."""
    return len({record.play for record in group}) > 1


def _soundness(record: Record) -> tuple[int, int, str]:
    file = record.verdict.file or ""
    return len(record.verdict.findings), len(file), file


def _accuse(group: list[Record], code: str, cause: str) -> Iterator[AuditFinding]:
    """A finding for each log, since nothing shows which came first.

    But anyone can make a rival to an honest log. So if the event's seal, or failing that its
    commitment, stands behind one log alone, that one is spared.
    """
    backed = [each for each in group if each.verdict.sealed] or [
        each for each in group if each.verdict.published and each.verdict.luck == "proven"
    ]
    spared = backed[0] if len(backed) == 1 else None
    more = f" and {len(group) - 2} more" if len(group) > 2 else ""
    for record in group:
        if record is not spared:
            other = spared or group[record is group[0]]
            yield _finding(record, code, cause.format(f"{other.verdict.file}{more}"))


def _finding(record: Record, code: str, detail: str) -> AuditFinding:
    return finding(record.verdict.file or "", record.verdict.table, code, detail)
