"""Where tables that share a deal stopped having the same luck, as a card can make them."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator, Sequence

from plaguecore.engine.text import printable
from plaguecore.tournament.examine import Record, Turned
from plaguecore.tournament.names import bare_table

_COMPARED = 32


def partings(records: Sequence[Record]) -> Iterator[str]:
    """A sentence for each table whose luck is not that of any longer game on its deal."""
    deals = defaultdict(list)
    for record in records:
        if record.draws and record.deals:
            deals[record.deals[0]].append(record)
    for group in deals.values():
        group.sort(key=lambda record: -sum(map(len, record.draws.values())))
        for number, record in enumerate(group[1:], 1):
            longer = group[: min(number, _COMPARED)]
            found = [(at, other) for other in longer if (at := _parting(record, other))]
            if len(found) == len(longer):
                (own, theirs, stream), other = max(found, key=lambda each: each[0][0].step)
                table, rival = (bare_table(each.verdict.table) for each in (record, other))
                yield printable(
                    f"Tables {table} and {rival} had the same luck until step {own.step} "
                    f"(turn {own.turn}) of {table}. There its draw from {stream} was {own.value}, "
                    f"where {rival} had {theirs.value} at step {theirs.step}."
                )


def _parting(record: Record, other: Record) -> tuple[Turned, Turned, str] | None:
    """The first draw that differs. Each stream is compared alone, since teams differ in pace."""
    differing = (
        (own, theirs, stream)
        for stream, draws in record.draws.items()
        for own, theirs in zip(draws, other.draws.get(stream, ()), strict=False)
        if own.value != theirs.value
    )
    return min(differing, key=lambda each: each[0].step, default=None)
