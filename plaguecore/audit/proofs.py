"""Holding a log against what was published, signed or handed out while it was played."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import takewhile

from plaguecore.audit import seals
from plaguecore.audit.findings import Finding
from plaguecore.audit.receipts import receipt_at
from plaguecore.engine import chance
from plaguecore.engine.history import Header, Moment, Seal, Undo
from plaguecore.engine.text import count, quoted

NO_REVEAL = "the host has not revealed the secret"


def publication_faults(
    header: Header, commitment: str | None, phrases: Sequence[str] | None
) -> Iterator[Finding]:
    if commitment is not None and header.commitment != commitment:
        has = f"the commitment {header.commitment[:12]}…" if header.commitment else "no commitment"
        yield Finding(
            "wrong-commitment", None, f"the log has {has}, but {commitment[:12]}… was published"
        )
    # Exactly: a host who may add a space can try spaces until the luck suits.
    if phrases is None or tuple(phrases) == header.phrases:
        return
    if len(phrases) != len(header.phrases):
        has = count(len(header.phrases), "phrase")
        yield Finding("wrong-phrases", None, f"the log has {has}, not the {len(phrases)} published")
        return
    index = next(i for i, phrase in enumerate(phrases) if phrase != header.phrases[i])
    has, said = quoted(header.phrases[index]), quoted(phrases[index])
    yield Finding("wrong-phrases", None, f"phrase {index + 1} is {has}, but {said} was published")


def check_seals(last: Moment, key: str | None) -> tuple[tuple[str, ...], list[Finding]]:
    """The keys whose seals hold, and the faults. Any seal covers the game: nothing else follows."""
    good: dict[str, bool] = {}
    bad: dict[str, bool] = {}
    for moment in reversed(list(takewhile(lambda each: each.table.closing, last.back()))):
        if isinstance(moment.note, Seal):
            (good if seals.holds(moment) else bad)[moment.note.key] = True
    cause = "the log is not the one that the key {}… signed"
    faults = [Finding("bad-seal", None, cause.format(each[:12])) for each in bad]
    if key and key not in good and key not in bad:
        others = ", only by others" if good else ""
        cause = f"the log has no seal by the key {key[:12]}…{others}"
        faults.append(Finding("missing-seal", None, cause))
    return tuple(good), faults


def check_receipts(last: Moment, receipts: Sequence[str]) -> tuple[int | None, list[Finding]]:
    """The last step that the receipts vouch for, and the faults."""
    if not receipts:
        return None, []
    header = last.table.header
    if header.mode != "committed":
        return None, [
            Finding("wrong-receipt", None, "only a committed game has receipts, and this is none")
        ]
    if (secret := last.table.revealed) is None:
        cause = f"{NO_REVEAL}, so no receipt can be checked"
        return None, [Finding("missing-reveal", None, cause)]
    key, moments = chance.committed_key(secret, header.phrases), last.entries()
    entries = {receipt_at(moment, key): index for index, moment in enumerate(moments)}
    latest = max((entries[each] for each in receipts if each in entries), default=None)
    step = None if latest is None else moments[latest].number
    if strays := [each for each in receipts if each not in entries]:
        more = f", like {len(strays) - 1} more," if strays[1:] else ""
        cause = f"the receipt {strays[0][:12]}…{more} matches no moment of this log"
        return step, [Finding("wrong-receipt", None, cause)]
    assert latest is not None
    assert step is not None
    # The chain still holds a step that was undone, so a host could rewrite a game by undoing it.
    kept = min((m.number for m in moments[latest + 1 :] if isinstance(m.note, Undo)), default=step)
    if kept < step:
        cause = f"the last receipt is for step {step}, and the log then goes back to step {kept}"
        return kept, [Finding("receipt-undone", None, cause)]
    return step, []
