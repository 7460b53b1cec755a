"""What an audit finds: a verdict on each game, and the standings that follow."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Mapping

from attrs import frozen

from plaguecore.audit.findings import CODES, remedy
from plaguecore.engine.outcome import Result
from plaguecore.engine.text import printable, stopped
from plaguecore.tournament.names import player_keys, table_key


@frozen
class AuditFinding:
    """Something wrong with one game of an event.

    Attributes:
        file: The log, within the folder. For a missing log, the sheet or terms that list it.
        table: The table's name.
        code: A stable word for it; the organiser's guide lists them all.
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

    @property
    def ok(self) -> bool:
        """Whether every finding, if there is one, is waived, and the log is not void."""
        return not self.void and all(each.waived for each in self.findings)

    @property
    def counted(self) -> bool:
        """Whether the game is in the standings."""
        return self.ok and self.result is not None

    @property
    def still_out(self) -> str | None:
        """Why the game stays out although a finding is waived, if no waiver can let it count."""
        if self.result or not any(each.waived for each in self.findings):
            return None
        if self.void:
            return "The game stays out all the same: no result is taken from such a log."
        return "The game stays out all the same: it has no result."


@frozen
class Standing:
    """One player's line in the standings.

    Attributes:
        place: From 1, by wins and then by score. Players who tie share the better place.
        player: The name.
        games: How many of their games count.
        wins: How many of those they won, alone or with others.
        score: The sum of their final scores in those.
        excluded: How many of their games do not count.
    """

    place: int
    player: str
    games: int
    wins: int
    score: int
    excluded: int


def standings(
    verdicts: Iterable[Verdict], seated: Mapping[str, tuple[str, ...]]
) -> tuple[Standing, ...]:
    """`seated` has the players that the terms name, by table: they are the ones left out."""
    names: dict[str, str] = {}
    games, wins, score, excluded = (Counter[str]() for _ in range(4))
    for verdict in sorted(verdicts, key=lambda each: not each.counted):  # whose spelling is kept
        result = verdict.result if verdict.counted else None
        players = (not result and seated.get(table_key(verdict.table))) or verdict.players
        for seat, key in enumerate(player_keys(players)):
            names.setdefault(key, players[seat])
            if result is None:
                excluded[key] += 1
                continue
            games[key] += 1
            wins[key] += seat in result.winners
            score[key] += result.scores[seat]
    places: dict[tuple[int, int], int] = {}
    lines = []
    for number, key in enumerate(sorted(names, key=lambda k: (-wins[k], -score[k], k)), 1):
        place = places.setdefault((wins[key], score[key]), number)
        lines.append(Standing(place, names[key], games[key], wins[key], score[key], excluded[key]))
    return tuple(lines)
