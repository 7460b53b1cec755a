"""Holding a log against what was published, signed or handed out while it was played."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import takewhile

from plaguecore.audit import seals
from plaguecore.audit.receipts import receipt_at
from plaguecore.audit.replay import Fault
from plaguecore.engine import chance
from plaguecore.engine.history import Header, Moment, Reveal, Seal, Undo
from plaguecore.engine.text import count, quoted

NO_REVEAL = "the host has not revealed the secret"
# A swapped log looks just like a forgotten step, and redoing that step would vouch for the forgery.
_REPLACED = "it has been replaced: do not reveal or seal this file, but put the host's copy back"
IF_REVEALED = f"If this table's log was revealed and sealed before, {_REPLACED}"
IF_SEALED = f"If this table's log was sealed before, {_REPLACED}"


def publication_faults(
    header: Header, commitment: str | None, phrases: Sequence[str] | None
) -> Iterator[Fault]:
    if commitment is not None and header.commitment != commitment:
        has = f"the commitment {header.commitment[:12]}…" if header.commitment else "no commitment"
        yield Fault("wrong-commitment", f"the log has {has}, but {commitment[:12]}… was published")
    # Exactly: a host who may add a space can try spaces until the luck suits.
    if phrases is None or tuple(phrases) == header.phrases:
        return
    if len(phrases) != len(header.phrases):
        has = count(len(header.phrases), "phrase")
        yield Fault("wrong-phrases", f"the log has {has}, not the {len(phrases)} published")
        return
    index = next(i for i, phrase in enumerate(phrases) if phrase != header.phrases[i])
    has, said = quoted(header.phrases[index]), quoted(phrases[index])
    yield Fault("wrong-phrases", f"phrase {index + 1} is {has}, but {said} was published")


def check_seals(last: Moment, key: str | None) -> tuple[tuple[str, ...], list[Fault]]:
    """The keys whose seals hold, and the faults. Any seal covers the game: nothing else follows."""
    good: dict[str, bool] = {}
    bad: dict[str, bool] = {}
    for moment in reversed(list(takewhile(lambda each: each.table.closing, last.back()))):
        if isinstance(moment.note, Seal):
            (good if seals.holds(moment) else bad)[moment.note.key] = True
    cause = "the log is not the one that the key {}… signed"
    faults = [Fault("bad-seal", cause.format(each[:12])) for each in bad]
    if key and key not in good and key not in bad:
        others = ", only by others" if good else ""
        cause = f"the log has no seal by the key {key[:12]}…{others}. {IF_SEALED}"
        faults.append(Fault("missing-seal", cause))
    return tuple(good), faults


def check_receipts(last: Moment, receipts: Sequence[str]) -> tuple[int | None, list[Fault]]:
    """The last step that the receipts vouch for, and the faults."""
    if not receipts:
        return None, []
    header = last.table.header
    if header.mode != "committed":
        return None, [
            Fault("wrong-receipt", "only a committed game has receipts, and this is none")
        ]
    secret = next((note.secret for note in last.table.closing if isinstance(note, Reveal)), None)
    if secret is None:
        cause = f"{NO_REVEAL}, so no receipt can be checked. {IF_REVEALED}"
        return None, [Fault("missing-reveal", cause)]
    key, moments = chance.committed_key(secret, header.phrases), last.entries()
    entries = {receipt_at(moment, key): index for index, moment in enumerate(moments)}
    latest = max((entries[each] for each in receipts if each in entries), default=None)
    step = None if latest is None else moments[latest].number
    if strays := [each for each in receipts if each not in entries]:
        more = f", like {len(strays) - 1} more," if strays[1:] else ""
        cause = (
            f"the receipt {strays[0][:12]}…{more} matches no moment of this log. First check "
            "all its digits, and that it is this table's; if so, the log is of another game"
        )
        return step, [Fault("wrong-receipt", cause)]
    assert latest is not None
    assert step is not None
    # The chain still holds a step that was undone, so a host could rewrite a game by undoing it.
    kept = min((m.number for m in moments[latest + 1 :] if isinstance(m.note, Undo)), default=step)
    if kept < step:
        cause = f"the last receipt is for step {step}, and the log then goes back to step {kept}"
        return kept, [Fault("receipt-undone", cause)]
    return step, []
