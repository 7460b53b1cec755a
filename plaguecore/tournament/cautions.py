"""What an audit could not check, so that a clean verdict is not taken for more than it is."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from plaguecore.engine.text import count, listed, printable
from plaguecore.tournament.examine import Job, Record
from plaguecore.tournament.names import bare_table
from plaguecore.tournament.rulings import Waiver
from plaguecore.tournament.sheet import Sheet
from plaguecore.tournament.verdicts import Verdict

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
) -> Iterator[str]:
    counted = [each for each in verdicts if each.counted]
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
    }
    old_rules = {record.verdict.file: record.old_rules for record in records}
    for each in counted:
        if sentence := old_rules.get(each.file):
            doubts.setdefault(sentence, []).append(each)
    for doubt, games in doubts.items():
        if games:
            yield printable(f"{doubt} ({_which(games, len(counted))}).")
    if sheet is None:
        yield "There is no results sheet, so no reported result was compared."
    elif sheet.ignored:
        unused_columns = f"These columns of the sheet were not compared: {listed(sheet.ignored)}."
        yield printable(unused_columns + _OWN_SCORES * sheet.has_loose_scores)
    for waiver in unused:
        place = waiver.file or f"table {bare_table(waiver.table or '')}"
        yield printable(f"The waiver of {waiver.code} for {place} applies to no finding.")


def _which(games: Sequence[Verdict], counted: int) -> str:
    if len(games) == counted > 1:
        return "every game that counts"
    if len(games) > 5:
        return count(len(games), "game")
    return f"table{'s' * (len(games) > 1)} {listed(bare_table(each.table) for each in games)}"
