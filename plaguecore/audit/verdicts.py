"""What an audit finds: the codes, a verdict on each game, and the standings that follow."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable

from attrs import frozen

from plaguecore.audit.names import player_keys
from plaguecore.engine.outcome import Result
from plaguecore.engine.text import printable

# How each finding begins, for a reader who does not program. The details follow.
CODES = {
    "not-a-log": "The file holds no game",
    "damaged": "The file was damaged or edited",
    "malformed": "The file is not as plaguecore writes it",
    "torn": "The end of the file is missing",
    "too-large": "The file is too large to be a game",
    "newer-format": "The file is from a newer plaguecore",
    "unknown-game": "The game is unknown",
    "wrong-pack": "The components are not what the log says they are",
    "seat-log": "This is one player's copy, not the host's log",
    "illegal-command": "A move broke the rules",
    "out-of-turn": "A move was made out of turn",
    "wrong-draws": "A die or a card is not what was rolled or drawn",
    "wrong-events": "The outcome of a move is not what the rules give",
    "after-end": "The log goes on after the game",
    "older-revision": "The game does not follow today's rules",
    "newer-revision": "The game was played under newer rules",
    "rules-error": "The rules cannot follow the game",
    "check-failed": "The file could not be checked",
    "unfinished": "The game is not finished",
    "wrong-terms": "The game was not played on the event's terms",
    "unknown-table": "The game is not one of the event's",
    "wrong-commitment": "The game is not the one that the host committed to",
    "wrong-phrases": "The luck did not come from the published phrases",
    "missing-reveal": "The luck cannot be checked",
    "wrong-secret": "The host changed the secret or the terms",
    "committed-reseed": "The luck was changed during the game",
    "committed-undo": "Luck was taken back",
    "reseed": "The luck was changed during the game",
    "undo-draw": "Luck was taken back",
    "undo-other-seat": "Another player's move was taken back",
    "missing-seal": "The seal is missing",
    "bad-seal": "A seal is broken",
    "wrong-receipt": "A receipt does not fit the log",
    "receipt-undone": "The game was changed after the last receipt",
    "deal-reused": "One deal was used twice",
    "duplicate-game": "One game was handed in twice",
    "duplicate-table": "One table has two games",
    "wrong-result": "The result is not as reported",
    "missing-log": "The log is missing",
    "not-on-sheet": "The game was not reported",
}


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
    """

    file: str
    table: str
    code: str
    step: int | None
    message: str
    waived: str | None = None


def finding(file: str, table: str, code: str, detail: str, step: int | None = None) -> AuditFinding:
    message = printable(f"{CODES[code]}. {detail[:1].upper()}{detail[1:].removesuffix('.')}.")
    return AuditFinding(file, table, code, step, message)


@frozen
class Verdict:
    """The verdict on one game of an event.

    Attributes:
        table: The table's name.
        file: The log, within the folder; None if it is missing.
        findings: What is wrong with it, waived or not.
        game: The game's id, if the log can be read.
        players: Their names, in seat order.
        result: The result that the log records, if it is whole and the game is over.
        declared: Whether that result was declared, as after a resignation, and not played out.
        luck: As in a `Report`.
        published: Whether the log's commitment and phrases are those that the terms publish.
        sealed: Whether a seal by one of the event's keys covers the log; None if it has no keys.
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

    @property
    def ok(self) -> bool:
        """Whether every finding, if there is one, is waived."""
        return all(each.waived for each in self.findings)

    @property
    def counted(self) -> bool:
        """Whether the game is in the standings."""
        return self.ok and self.result is not None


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


def standings(verdicts: Iterable[Verdict]) -> tuple[Standing, ...]:
    names: dict[str, str] = {}
    games, wins, score, excluded = (Counter[str]() for _ in range(4))
    for verdict in verdicts:
        for seat, key in enumerate(player_keys(verdict.players)):
            if not (verdict.counted and verdict.result):
                excluded[key] += 1
                continue
            names.setdefault(key, verdict.players[seat])
            games[key] += 1
            wins[key] += seat in verdict.result.winners
            score[key] += verdict.result.scores[seat]
    places: dict[tuple[int, int], int] = {}
    lines = []
    for number, key in enumerate(sorted(names, key=lambda k: (-wins[k], -score[k], k)), 1):
        place = places.setdefault((wins[key], score[key]), number)
        lines.append(Standing(place, names[key], games[key], wins[key], score[key], excluded[key]))
    return tuple(lines)
