"""What an audit finds: a verdict on each game, and a line of the standings for each player."""

from __future__ import annotations

from attrs import field, frozen

from plaguecore.audit.findings import CODES, remedy
from plaguecore.engine.outcome import Result
from plaguecore.engine.text import printable, stopped
from plaguecore.engine.values import FrozenMap


@frozen
class AuditFinding:
    """Something wrong with one game of an event.

    Attributes:
        file: The log, within the folder. For a missing log, the sheet or terms that list it.
        table: The table's name.
        code: A stable word for it; the organiser's reference lists them all.
        step: The step that it concerns; None if it concerns the whole game.
        message: For people: a plain sentence, and then the details.
        waived: The reason for which the terms waive it, if they do.
        show: The command that shows the game at that step, as in a `Finding`.
    """

    file: str
    table: str
    code: str
    step: int | None
    message: str
    waived: str | None = None
    show: str | None = None

    @property
    def remedy(self) -> str:
        """What to do about it."""
        return remedy(self.code)


def finding(
    file: str, table: str, code: str, detail: str, step: int | None = None, show: str | None = None
) -> AuditFinding:
    message = f"{CODES[code].lead}. {detail[:1].upper()}{stopped(detail[1:])}"
    return AuditFinding(file, table, code, step, printable(message), show=show)


@frozen
class Decision:
    """The result that counts in place of a log's own.

    Attributes:
        players: Their names, in seat order.
        result: Its scores are the log's if that is sound, and otherwise 0.
        reason: Why, in a sentence.
        ruled: True for a ruling, and False for a tie that the terms break.
    """

    players: tuple[str, ...]
    result: Result
    reason: str
    ruled: bool


@frozen
class Verdict:
    """The verdict on one game of an event.

    Attributes:
        table: The table's name.
        file: The log, within the folder; None if it is missing.
        findings: What is wrong with it, waived or not.
        game: The game's id, if the log can be read.
        players: Their names, in seat order: the log's, or else those in the terms or the sheet.
        result: The result, if the game is over and the log is not void.
        declared: Whether that result was declared, as after a resignation, and not played out.
        luck: As in a `Report`.
        published: Whether the log's commitment and phrases are those that the terms publish.
        sealed: Whether a seal by one of the event's keys covers the log; None if it has no keys.
        void: Whether the log could not be checked to its end, or was changed after it was sealed.
            Then no result is taken from it, whatever is waived.
        decision: What counts in place of `result`, after a ruling or a broken tie.
        merit: For a ranking by `survival`, the figures of the game's order of merit, in words.
    """

    table: str
    file: str | None
    findings: tuple[AuditFinding, ...]
    game: str | None = None
    players: tuple[str, ...] = ()
    result: Result | None = None
    declared: bool = False
    luck: str = "possible"
    published: bool = False
    sealed: bool | None = None
    void: bool = False
    decision: Decision | None = None
    merit: str | None = None

    @property
    def ok(self) -> bool:
        """Whether every finding, if there is one, is waived, and the log is not void."""
        return not self.void and all(each.waived for each in self.findings)

    @property
    def counted(self) -> bool:
        """Whether the game is in the standings."""
        ruled = self.decision is not None and self.decision.ruled
        return ruled or (self.ok and self.result is not None)

    @property
    def still_out(self) -> str | None:
        """Why the game stays out although a finding is waived, if no waiver can let it count."""
        if self.result or self.counted or not any(each.waived for each in self.findings):
            return None
        if self.void:
            return "The game stays out all the same: no result is taken from such a log."
        return "The game stays out all the same: it has no result."


@frozen
class Standing:
    """One player's line in the standings, or one team's.

    Attributes:
        place: From 1, by the event's ranking. Players who tie share the better place, and those
            who are disqualified come last.
        player: The name.
        games: How many of their games count.
        wins: How many of those they won, alone or with others, and their byes.
        score: The sum of their final scores in those.
        excluded: How many of their games do not count.
        byes: How many rounds they sat out.
        figures: Their figure for each name in the ranking.
        out: `withdrawn` or `disqualified`, if a ruling says so.
        reason: That ruling's reason.
    """

    place: int
    player: str
    games: int
    wins: int
    score: int
    excluded: int
    byes: int = 0
    figures: FrozenMap[str, int] = field(factory=FrozenMap)
    out: str | None = None
    reason: str | None = None
