"""Whether a log is an honest game: every command is played again from the recorded position."""

from __future__ import annotations

import os
from collections.abc import Iterable, Sequence
from contextlib import suppress
from typing import Literal

from attrs import evolve, field, frozen

from plaguecore.audit import proofs
from plaguecore.audit.files import read_digits
from plaguecore.audit.findings import Finding, capped, shown
from plaguecore.audit.judge import Judge, notes
from plaguecore.audit.receipts import read_receipts
from plaguecore.audit.seals import Key, public_key
from plaguecore.engine import inside
from plaguecore.engine.codec.typeinfo import UNSTORED
from plaguecore.engine.entries.reader import EntryReader
from plaguecore.engine.errors import RulesError
from plaguecore.engine.game import Game
from plaguecore.engine.history import Moment, Table
from plaguecore.engine.outcome import Result
from plaguecore.engine.rules import Rules, corrected_since
from plaguecore.log import files
from plaguecore.log.chain import frame
from plaguecore.log.files import PathLike
from plaguecore.log.plog import Reading


@frozen
class Report:
    """The verdict on one log.

    Attributes:
        findings: What is wrong, in the order of the log. Judging stops at the first entry that
            cannot be read or that the rules do not give.
        luck: `proven` if committed and revealed; `seeded` if the draws follow from a seed, which
            someone could have chosen; `possible` if they only could have happened.
        result: The result, if the game is over and judging did not stop.
        game: The game up to the last step that the rules gave; None if they gave none. For
            a seat's log, which no rule can judge, this and `result` are only what it says.
        seals: The keys whose seals hold, each as 64 hexadecimal digits.
        receipt_step: The last step that the given receipts vouch for, if any does.
        revision: The revision of the rules that the game began under; None if there is no `game`.
        corrections: What has been corrected since then, if that is not the newest. Such a log can
            be ok, but a forger may claim an old revision to use its fault.
    """

    findings: tuple[Finding, ...]
    luck: Literal["proven", "seeded", "possible"]
    result: Result | None
    game: Game | None = field(eq=False, repr=False, metadata=UNSTORED)
    seals: tuple[str, ...] = ()
    receipt_step: int | None = None
    revision: int | None = None
    corrections: tuple[str, ...] = ()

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
    if not isinstance(log, str | os.PathLike):
        return report_on(Trial(log, game), "LOG", key, held, commitment, phrases)
    with files.naming(log):
        trial = Trial(files.read(log), game)
    return report_on(trial, os.fspath(log), key, held, commitment, phrases)


class Trial(Reading):
    """As much of a log as the rules give.

    Attributes:
        findings: What is wrong with its entries.
        seats_log: Whether it is one. No rule can judge it, so it is only read, as `load` does.
    """

    def __init__(self, log: bytes, game: type[Rules] | None) -> None:
        def reader_for(table: Table) -> EntryReader:
            return EntryReader(table) if table.header.redacted else Judge(table, bytes(log))

        super().__init__(log, game, reader_for)
        self.seats_log = self.table is not None and self.table.header.redacted
        judge = self.reader if isinstance(self.reader, Judge) else None
        self.findings = list(capped(judge.findings if judge else ()))
        if self.seats_log:
            cause = "a seat's log lacks the secrets, so it cannot be checked"
            self.findings.append(Finding("seat-log", None, cause))
        elif fault := self.fault:
            entry = self._undone_entry(bytes(log)) if self.now else None
            self.findings.append(Finding(fault.code, fault.step, fault.reason, entry))
        elif self.now and self.torn:
            cause = f"the log is cut off: its last {self.torn} bytes are no whole entry"
            self.findings.append(Finding("torn", self.now.number + 1, cause))

    def _undone_entry(self, log: bytes) -> int | None:
        """The entry at which judging stopped, if a later one takes its step back."""
        assert self.now is not None
        entry, kept = frame(self.now)[1], range(self.now.number + 1)
        later = (undo.get("to") for number, undo in notes(log, "undo") if number > entry)
        return entry if any(type(to) is int and to in kept for to in later) else None


def report_on(
    trial: Trial,
    file: str,
    key: str | None,
    receipts: Sequence[str],
    commitment: str | None,
    phrases: Sequence[str] | None,
) -> Report:
    now, findings = trial.now, list(trial.findings)
    if now is None:
        return Report(tuple(findings), "possible", None, None)
    findings = [shown(each, file, now.number) for each in findings]
    findings += proofs.publication_faults(now.table.header, commitment, phrases)
    game, revision = inside.resumed(now, None), now.table.header.revision
    since = corrected_since(type(game.rules), revision)
    report = Report(tuple(findings), _luck(now, findings), None, game, (), None, revision, since)
    if trial.fault or trial.seats_log:  # a broken seal or receipt would only be the same again
        with suppress(RulesError):  # forged events can leave a position that is no position
            return report if trial.fault else evolve(report, result=game.result)
        return report
    seals, broken = proofs.check_seals(now, key)
    step, unmet = proofs.check_receipts(now, receipts)
    found = (*findings, *broken, *unmet)
    return evolve(report, findings=found, result=game.result, seals=seals, receipt_step=step)


def _luck(now: Moment, findings: list[Finding]) -> Literal["proven", "seeded", "possible"]:
    if any(finding.code != "torn" for finding in findings):
        return "possible"
    if now.table.header.mode == "seeded":
        return "seeded"
    return "proven" if now.table.revealed else "possible"
