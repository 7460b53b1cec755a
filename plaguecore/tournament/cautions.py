"""What an audit could not check, so that a clean verdict is not taken for more than it is."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import islice

from plaguecore.engine.text import count, fold, listed, printable
from plaguecore.tournament.examine import Job, Record
from plaguecore.tournament.matching import Past
from plaguecore.tournament.names import bare_table, near_same, table_key
from plaguecore.tournament.rulings import Waiver
from plaguecore.tournament.sheet import Sheet
from plaguecore.tournament.terms import Tournament
from plaguecore.tournament.verdicts import Verdict

_MAX_NEAR = 20
_OWN_SCORES = (
    " To have scores or places checked, say whose each is: use the columns Player 1, Score 1, "
    "Player 2, Score 2, or a row for each player with the columns Player and Score."
)


def cautions(
    verdicts: Sequence[Verdict],
    jobs: Sequence[Job],
    records: Sequence[Record],
    sheet: Sheet | None,
    unused: Sequence[Waiver],
    tournament: Tournament,
) -> Iterator[str]:
    counted = [each for each in verdicts if each.ok and each.result]
    unclocked = {record.verdict.file for record in records if record.unclocked}
    unaided = {job.file for job in jobs if not job.terms.aids}
    unbound = {job.file for job in jobs if job.terms.game is None}
    own_pack = {record.verdict.file for record in records if record.own_pack}
    doubts = {
        "No terms name the game, so any options were accepted": [
            each for each in counted if each.file in unbound
        ],
        "An owner's components were used, which can change the odds": [
            each for each in counted if each.file in unbound and each.file in own_pack
        ],
        "The luck follows from a seed, and whoever knew the seed knew the future": [
            each for each in counted if each.luck == "seeded"
        ],
        "The dice and cards were possible, but nothing shows that they were fair": [
            each for each in counted if each.luck == "possible"
        ],
        "The terms lack the published commitment or phrases, so the host could have chosen the "
        "luck": [each for each in counted if each.luck == "proven" and not each.published],
        "No key was demanded, or its seal was waived, so a log could have been rewritten whole": [
            each for each in counted if not each.sealed
        ],
        "The terms set a clock, but the log holds no times": [
            each for each in counted if each.file in unclocked
        ],
        "The terms allow no aids, but no log can show whether any were used": [
            each for each in counted if each.file in unaided
        ],
    }
    remarks = {record.verdict.file: (record.old_rules, record.slips) for record in records}
    for each in counted:
        for sentence in filter(None, remarks.get(each.file, ())):
            doubts.setdefault(sentence, []).append(each)
    for doubt, games in doubts.items():
        if games:
            yield printable(f"{doubt} ({_which(games, len(counted))}).")
    yield from _on_names(verdicts, sheet, tournament)
    if sheet is None:
        yield "There is no results sheet, so no reported result was compared."
    elif sheet.ignored:
        unused_columns = f"These columns of the sheet were not compared: {listed(sheet.ignored)}."
        yield printable(unused_columns + _OWN_SCORES * sheet.has_loose_scores)
    for waiver in unused:
        place = waiver.file or f"table {bare_table(waiver.table or '')}"
        yield printable(f"The waiver of {waiver.code} for {place} applies to no finding.")


def _on_names(
    verdicts: Sequence[Verdict], sheet: Sheet | None, tournament: Tournament
) -> Iterator[str]:
    """Where a name, a ruling or a bye may not have reached the player that it was meant for."""
    roster, rulings = tournament.roster, tournament.rulings
    names = dict(roster.entrants)
    for name in (roster.name(each) for verdict in verdicts for each in verdict.players):
        names.setdefault(fold(name), name)
    yield from near_names(names.values(), Past(roster.keys(each.players) for each in verdicts).met)
    for key, left in rulings.exits.items():
        if key not in names and key not in roster.teams:
            yield printable(f"The ruling on {left.player} applies to no player.")
    for key in sorted(rulings.awards.keys() - {table_key(each.table) for each in verdicts}):
        yield printable(f"The ruling on table {rulings.awards[key].table} applies to no game.")
    given = Counter(fold(bye.player) for bye in tournament.byes)
    for name in sheet.byes if sheet else ():
        given[key := fold(roster.name(name))] -= 1
        if given[key] < 0:
            yield printable(f"The sheet gives {name} a bye. It counts once the terms list it.")


def near_names(names: Iterable[str], met: Callable[[str, str], int]) -> Iterator[str]:
    """Two who have sat at one table are two people."""
    pairs = (pair for pair in near_same(names) if not met(*map(fold, pair)))
    for one, other in islice(pairs, _MAX_NEAR):
        yield printable(
            f"The names {one} and {other} are nearly the same. If they are one player, "
            f'keep one as an entrant, and put "{other}" = "{one}" under [aliases] in the terms.'
        )


def _which(games: Sequence[Verdict], counted: int) -> str:
    if len(games) == counted > 1:
        return "every game that counts"
    if len(games) > 5:
        return count(len(games), "game")
    return f"table{'s' * (len(games) > 1)} {listed(bare_table(each.table) for each in games)}"
