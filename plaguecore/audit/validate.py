"""Whether a log is an honest game: every command is played again from the recorded position."""

from __future__ import annotations

import os
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from typing import Literal

from attrs import evolve, field, frozen

from plaguecore.audit import proofs
from plaguecore.audit.files import read_digits
from plaguecore.audit.receipts import read_receipts
from plaguecore.audit.replay import Fault, replay_fault
from plaguecore.audit.seals import Key, public_key
from plaguecore.audit.shortcut import PlayingFolder
from plaguecore.engine import chance, terms
from plaguecore.engine.decoding import newer_revision
from plaguecore.engine.errors import RulesError
from plaguecore.engine.game import Game, resumed
from plaguecore.engine.hints import UNSTORED
from plaguecore.engine.history import End, Moment, Reseed, Reveal, Undo
from plaguecore.engine.outcome import Result
from plaguecore.engine.rules import Rules, under_revision
from plaguecore.log import files
from plaguecore.log.files import PathLike
from plaguecore.log.plog import Reading

MAX_FINDINGS = 10


@frozen
class Finding:
    """Something wrong with a log.

    Attributes:
        code: A stable word for it, such as `illegal-command`.
        step: The step that it concerns; None if it concerns the whole log.
        message: A sentence for people.
        entry: For a step that was later undone, its entry in the file; the header is entry 0.
    """

    code: str
    step: int | None
    message: str
    entry: int | None = None


@frozen
class Report:
    """The verdict on one log.

    Attributes:
        findings: What is wrong, in the order of the log. Replaying stops after ten.
        luck: `proven` if committed and revealed; `seeded` if the draws follow from a seed, which
            someone could have chosen; `possible` if they only could have happened.
        result: The result that the log records, if the game is over.
        game: The game as far as it could be read, if at all.
        seals: The keys whose seals hold, each as 64 hexadecimal digits.
        receipt_step: The last step that the given receipts vouch for, if any does.
    """

    findings: tuple[Finding, ...]
    luck: Literal["proven", "seeded", "possible"]
    result: Result | None
    game: Game | None = field(eq=False, repr=False, metadata=UNSTORED)
    seals: tuple[str, ...] = ()
    receipt_step: int | None = None

    @property
    def ok(self) -> bool:
        """Whether nothing is wrong. An honest game that is still running is ok."""
        return not self.findings

    @property
    def finished(self) -> bool:
        """Whether the game is over."""
        return self.result is not None


def validate(
    log: PathLike | bytes,
    game: type[Rules] | None = None,
    *,
    key: Key | None = None,
    receipts: PathLike | Iterable[PathLike] = (),
    commitment: str | None = None,
    phrases: Sequence[str] | None = None,
) -> Report:
    """Checks a log's chain, and that each command was legal and gave the recorded draws and events.

    That shows a forged move, die or result. Only a key or a receipt shows a game that was rewritten
    whole or cut short.

    Args:
        log: A `.plog` file, or its bytes.
        game: The game's class, for a game without an entry point.
        key: Demands a seal by this public key: its PEM file, or its 64 hexadecimal digits.
        receipts: Demands the game that these were given for. Each is its digits, or a file of some.
        commitment: Demands the commitment that was published.
        phrases: Demands the phrases that were published, letter for letter.

    Raises:
        NotALog: It is no log at all. Anything else that is wrong with it is a finding.
        UsageError: A key, receipt or commitment cannot be read.
    """
    key = None if key is None else public_key(key)
    held = read_receipts(receipts)
    commitment = None if commitment is None else read_digits(commitment, "a commitment")
    if isinstance(log, str | os.PathLike):
        with files.naming(log):
            reading = Reading(files.read(log), game, PlayingFolder)
    else:
        reading = Reading(log, game, PlayingFolder)
    now = reading.now
    played = reading.folder.played if isinstance(reading.folder, PlayingFolder) else set()
    findings = list(islice(_findings(now, played), MAX_FINDINGS)) if now else []
    if fault := reading.fault:
        findings.append(Finding(fault.code, fault.step, fault.reason))
    elif now and reading.torn:
        cause = f"the log is cut off: its last {reading.torn} bytes are no whole entry"
        findings.append(Finding("torn", now.number + 1, cause))
    if now is None:
        return Report(tuple(findings), "possible", None, None)
    found = resumed(now, None)
    try:
        result = found.result
    except RulesError:
        if not findings:
            raise
        result = None  # forged events can leave a position that is no position
    findings += _of_the_log(proofs.publication_faults(now.table.header, commitment, phrases))
    luck = _luck(now, findings)
    if reading.fault or now.table.header.redacted:  # its seals and its secret are out of reach
        return Report(tuple(findings), luck, result, found)
    seals, broken = proofs.check_seals(now, key)
    step, unmet = proofs.check_receipts(now, held)
    findings += _of_the_log((*broken, *unmet))
    return Report(tuple(findings), luck, result, found, seals, step)


def _of_the_log(faults: Iterable[Fault]) -> list[Finding]:
    return [Finding(fault.code, None, fault.message) for fault in faults]


def _luck(now: Moment, findings: list[Finding]) -> Literal["proven", "seeded", "possible"]:
    if any(finding.code != "torn" for finding in findings):
        return "possible"
    if now.table.header.mode == "seeded":
        return "seeded"
    return "proven" if Reveal in map(type, now.table.closing) else "possible"


def _findings(last: Moment, played: set[Moment]) -> Iterator[Finding]:
    table = last.table
    rules, header = table.rules, table.header
    if header.redacted:
        yield Finding("seat-log", None, "a seat's log lacks the secrets, so it cannot be checked")
        return
    if table.revision > rules.revision:
        yield Finding("newer-revision", None, newer_revision(table, None).reason)
        return
    key = None
    for note in table.closing:
        if isinstance(note, Reveal):
            if terms.opens(note.secret, table):
                key = chance.committed_key(note.secret, header.phrases)
            else:
                cause = "the revealed secret and the game's terms do not give its commitment"
                yield Finding("wrong-secret", None, cause)
    moments = last.entries()
    surviving = _surviving(moments)
    excused = set()
    for entry, moment in enumerate(moments, 1):
        if moment in played:
            continue
        fault = _note_fault(moment) if moment.note else replay_fault(moment, key)
        if fault is None:
            continue
        finding = Finding(fault.code, moment.number, fault.message)
        revision = moment.table.revision
        if not moment.note and revision < rules.revision:
            if revision in excused:
                continue
            excused.add(revision)
            cause = f"the step was {under_revision(type(rules), revision, fault.message)}"
            finding = Finding("older-revision", moment.number, cause)
        yield finding if moment.note or entry in surviving else evolve(finding, entry=entry)


def _surviving(moments: list[Moment]) -> set[int]:
    """The entries whose steps were not undone."""
    line: list[int] = []
    for entry, moment in enumerate(moments, 1):
        if moment.note is None:
            line.append(entry)
        del line[moment.number + 1 :]
    return set(line)


def _note_fault(moment: Moment) -> Fault | None:
    note, before, table = moment.note, moment.previous, moment.table
    assert before is not None
    if table.header.mode == "committed":
        if isinstance(note, Reseed):
            return Fault("committed-reseed", "a committed game was reseeded")
        if isinstance(note, Undo) and any(each.draws for each in before.line(note.to + 1)):
            return Fault("committed-undo", "a committed game took back a draw")
    if isinstance(note, End):
        try:
            if Game(before).result:
                return Fault("after-end", "a result was declared after the game was over")
        except RulesError as error:
            return Fault("rules-error", str(error))
    return None
