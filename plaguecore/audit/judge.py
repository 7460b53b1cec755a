"""The validator's one way through a log: each step is played, and held against its record."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from plaguecore.audit.findings import Finding
from plaguecore.audit.mismatch import other_draws, other_events
from plaguecore.engine import chance, secrecy
from plaguecore.engine.codec.storable import pack
from plaguecore.engine.entries import headers
from plaguecore.engine.entries.decoding import Recorded, newer_revision, read_entry
from plaguecore.engine.entries.encoding import entry_bytes
from plaguecore.engine.entries.reader import EntryReader
from plaguecore.engine.errors import DrawError, DrawNeeded, IllegalCommand, LogError
from plaguecore.engine.game import Game
from plaguecore.engine.history import End, Moment, Reseed, Reveal, Table, Undo
from plaguecore.engine.playing import Crash, played
from plaguecore.engine.refusal import resolve
from plaguecore.engine.rules import under_revision
from plaguecore.engine.text import printable
from plaguecore.log.chain import Frames

_REFUSALS = {"not_your_turn": "out-of-turn", "game_over": "after-end"}


class Judge(EntryReader):
    """Takes only the steps that the rules give, and so never folds a recorded event.

    It reads each entry as loading does, so a log that it takes whole also loads.

    Attributes:
        findings: What is wrong with the entries that it took all the same.
    """

    def __init__(self, table: Table, log: bytes) -> None:
        super().__init__(table)
        _check_revision(table)
        self.findings: list[Finding] = []
        self._key = _committed_key(table, log) if table.header.mode == "committed" else None

    def _moment(self, raw: bytes, step: Recorded) -> Moment:
        table, rules = self.table, self.table.rules
        try:
            return judged(table, self.now, raw, step, table.key or self._key)
        except LogError as fault:
            if table.revision == rules.revision:
                raise
            cause = f"the step was {under_revision(type(rules), table.revision, fault.reason)}"
            raise LogError(cause, code="older-revision") from None

    def _check_note(self, before: Moment, moment: Moment) -> None:
        _check_revision(moment.table)
        if isinstance(moment.note, End) and Game(before).result:
            cause = "a result was declared after the game was over"
            raise LogError(cause, code="after-end", step=moment.number)
        if moment.table.header.mode == "committed":
            self.findings += self._broken_promises(before, moment)

    def _broken_promises(self, before: Moment, moment: Moment) -> Iterator[Finding]:
        step = moment.number
        match moment.note:
            case Reveal() if self._key is None:
                cause = "the revealed secret and the game's terms do not give its commitment"
                yield Finding("wrong-secret", None, cause)
            case Reseed():
                yield Finding("committed-reseed", step, "a committed game was reseeded")
            case Undo():
                undone = before.line(step + 1)
                if any(each.draws for each in undone):
                    yield Finding("committed-undo", step, "a committed game took back a draw")
                yield from looks(undone)


def judged(
    table: Table, before: Moment | None, raw: bytes, step: Recorded, key: bytes | None
) -> Moment:
    """The moment that the rules make of a recorded step, or a `LogError` if they give another.

    Without a key, the step's draws need only be possible.
    """
    _, _, draws, events, _ = step
    moment = _played(table, before, step, key)
    if moment.draws != draws:
        raise LogError(other_draws(draws, moment.draws), code="wrong-draws")
    # Other bytes can be honest: an older log lacks the fields that were added since.
    if entry_bytes(moment) != raw and (cause := other_events(raw, events, moment)):
        raise LogError(cause, code="wrong-events")
    return moment


def _played(table: Table, before: Moment | None, step: Recorded, key: bytes | None) -> Moment:
    rules, (seat, command, draws, _, meta) = table.rules, step
    source = key or chance.Supplied([value for _, value in draws])
    try:
        if before is not None:
            legal, kind = rules.legal(before.state, seat), type(command)
            for each in legal:
                if type(each) is kind and each == command:
                    break
            else:
                resolve(before, seat, command, legal)
        return played(table, before, seat, command, source, meta)
    except IllegalCommand as refusal:
        awaited = before and seat in rules.to_act(before.state)
        code = _REFUSALS.get(refusal.code, "illegal-command" if awaited else "out-of-turn")
        move = f"{table.header.players[seat]} played `{str(command)[:80]}`"
        cause = printable(f"{move}, which was not allowed: {refusal.reason}")
    except DrawNeeded as need:
        code, cause = "wrong-draws", f"the rules draw from {need.stream}, and the log does not"
    except DrawError as error:
        code, cause = "wrong-draws", f"the recorded draws are impossible: {error}"
    except Exception as error:  # its text could name a hidden card
        name = type(error.error if isinstance(error, Crash) else error).__name__
        code, cause = "rules-error", f"the rules fail with {name} in this step"
    raise LogError(cause, code=code)


def _check_revision(table: Table) -> None:
    if table.revision > table.rules.revision:
        raise newer_revision(table, None)


def looks(undone: list[Moment]) -> Iterator[Finding]:
    """A finding if one of the steps that an undo took back had shown its mover something."""
    if look := next(filter(secrecy.showed_its_mover, undone), None):
        assert look.seat is not None
        name = printable(look.table.header.players[look.seat])
        cause = f"a move that showed {name} what had been hidden was taken back"
        yield Finding("undo-seen", look.number, cause)


def notes(log: bytes, kind: str) -> Iterator[tuple[int, dict[str, Any]]]:
    """A look ahead at the entries of one kind, unchecked, each with its number in the file."""
    start = pack("kind") + pack(kind)
    with suppress(LogError):  # it is reported when the reading gets there
        for number, raw in enumerate(Frames(log)):
            if raw.startswith(start, 1):
                yield number, read_entry(raw)


def _committed_key(table: Table, log: bytes) -> bytes | None:
    """The key of the secret that the log will reveal, if that is the one that it commits to."""
    secret = next((entry.get("secret") for _, entry in notes(log, "reveal")), None)
    if isinstance(secret, str) and headers.opens(secret, table):
        return chance.committed_key(secret, table.header.phrases)
    return None
