"""Where the terms put another result in the standings than the log's: ties and rulings."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence

from attrs import evolve

from plaguecore.engine.outcome import Result
from plaguecore.engine.text import listed
from plaguecore.tournament.names import table_key
from plaguecore.tournament.roster import Roster
from plaguecore.tournament.rulings import Award
from plaguecore.tournament.terms import Tournament
from plaguecore.tournament.verdicts import Decision, Verdict, finding

_TIE = "The terms give a tie to the later seat."
# These say only that there is no result, and a ruling gives one.
_SETTLED = ("missing-log", "unfinished", "not-on-sheet")


def later_seats_first(players: tuple[str, ...], result: Result) -> Decision | None:
    """The decision on a game that was played out with a tie for any place."""
    if len(set(result.places)) == len(players) or not result.winners:
        return None
    keys = [(-place, seat) for seat, place in enumerate(result.places)]
    return Decision(players, Result.ranked(keys, result.scores, result.reason), _TIE, ruled=False)


def awarded(
    winners: Iterable[str], players: Sequence[str], result: Result | None, roster: Roster
) -> Result | None:
    """The result in which these win, and the others keep their order; None if one did not play."""
    named = {roster.seat(name, players) for name in winners}
    if None in named or not players:
        return None
    seats = [seat for seat in range(len(players)) if seat in named]
    scores = result.scores if result else (0,) * len(players)
    if not seats:  # a double loss earns nobody the points for first place
        return Result((), (len(players),) * len(players), scores, "ruling")
    if result is None:
        return Result.declared(seats, scores, "ruling")
    keys = [0 if seat in seats else -place for seat, place in enumerate(result.places)]
    return Result.ranked(keys, scores, "ruling")


def ruled(verdicts: Sequence[Verdict], tournament: Tournament) -> Iterator[Verdict]:
    """The verdicts, with each table's ruling on the soundest of its logs."""
    tables = defaultdict(list)
    for verdict in verdicts:
        tables[table_key(verdict.table)].append(verdict)
    for key, group in tables.items():
        soundest = min(group, key=lambda each: not each.counted)
        award = tournament.rulings.awards.get(key)
        for verdict in group:
            yield _rule(verdict, award, tournament) if award and verdict is soundest else verdict


def _rule(verdict: Verdict, award: Award, tournament: Tournament) -> Verdict:
    findings = tuple(
        evolve(each, waived=each.waived or award.reason) if each.code in _SETTLED else each
        for each in verdict.findings
    )
    settled = evolve(verdict, findings=findings)
    _, own = tournament.tables.get(table_key(verdict.table), ("", tournament.common))
    players, known = own.players or verdict.players, None
    if settled.counted:
        players, known = verdict.players, (verdict.decision or verdict).result
    if result := awarded(award.winners, players, known, tournament.roster):
        return evolve(settled, decision=Decision(players, result, award.reason, ruled=True))
    cause = f"it names {listed(award.winners) or 'nobody'}, but " + (
        f"the players were {listed(players)}" if players else "nothing says who played"
    )
    wrong = finding(verdict.file or "", verdict.table, "wrong-ruling", cause)
    return evolve(verdict, findings=(*verdict.findings, wrong))
