"""The next round of an event: audit what was played, pair, and commit to every table at once."""

from __future__ import annotations

import secrets
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import Executor
from itertools import combinations
from pathlib import Path
from typing import Any

from attrs import evolve, frozen

from plaguecore.audit.files import File, refusal, write_together
from plaguecore.audit.seals import Key
from plaguecore.engine.catalogue import find_game
from plaguecore.engine.errors import UsageError
from plaguecore.engine.rules import check_players
from plaguecore.engine.text import count, fold, listed, printable
from plaguecore.log.writing import refusing
from plaguecore.tournament import listing, matching
from plaguecore.tournament.cautions import near_names
from plaguecore.tournament.commitments import Commitment, commit, event_pack, secret_content
from plaguecore.tournament.folder import audited
from plaguecore.tournament.given import read_pairings
from plaguecore.tournament.matching import Contender, Past, Table
from plaguecore.tournament.names import bare_table, round_of, table_name
from plaguecore.tournament.rulings import Bye
from plaguecore.tournament.terms import Tournament, read_tournament
from plaguecore.tournament.verdicts import Standing, Verdict

_MAX_NAMED = 20


@frozen
class Round:
    """A round that has just been paired.

    Attributes:
        number: From 1.
        tables: Its tables, the leaders' first.
        byes: Who sits out, with a win.
        cautions: Sentences on what the organiser should look at, such as a rematch.
        chance: Where its luck comes from: `committed`, `seeded` or `table`.
    """

    number: int
    tables: tuple[listing.Pairing, ...]
    byes: tuple[str, ...]
    cautions: tuple[str, ...]
    chance: str


def pair(
    folder: File,
    terms: File,
    *,
    pairings: File | None = None,
    sheet: File | None = None,
    keys: Key | Iterable[Key] = (),
    overwrite: bool = False,
    executor: Executor | None = None,
    progress: Callable[[int, int], object] | None = None,
) -> Round:
    """Audits an event, pairs its next round, and adds that round's tables and byes to the terms.

    Unless the terms ask for real dice or a seed, each table is committed to. The secrets of
    `event.toml` go into the folder `event-secrets` beside it.

    Args:
        folder: Where the logs are. It is made for the first round.
        terms: The event's terms file, with its game and its entrants.
        pairings: A CSV file with another program's pairings, to take in place of our own.
        sheet: As for `audit_folder`.
        keys: As for `audit_folder`.
        overwrite: Replace the secrets of an earlier pairing of this round.
        executor: As for `audit_folder`.
        progress: As for `audit_folder`.

    Raises:
        UsageError: With the code `in_doubt`, a table has no result that counts and no waiver.
    """
    tournament = read_tournament(terms)
    _check_terms(terms, tournament)
    if not tournament.tables:
        with refusing():
            Path(folder).mkdir(parents=True, exist_ok=True)
    audit = audited(folder, tournament, terms, sheet, keys, executor, progress, may_be_empty=True)
    _check_results(audit.games, tournament)
    return next_round(terms, tournament, audit.standings, pairings, overwrite)


def _check_terms(terms: File, tournament: Tournament) -> None:
    game, roster = tournament.common.game, tournament.roster
    if game is None:
        raise refusal(terms, 'name the game at the top, as in game = "carcassonne"', "terms")
    if find_game(game).cooperative and not roster.teams:
        cause = 'list the teams under a line [teams], each as in Lisbon = ["Ana", "Rui"]'
        raise refusal(terms, f"this game is cooperative, so {cause}", "terms")
    if not roster.entrants:
        raise refusal(terms, 'name the entrants at the top, as in entrants = "names.txt"', "terms")


def _check_results(verdicts: Sequence[Verdict], tournament: Tournament) -> None:
    doubts = [
        f"{bare_table(each.table)} ({', '.join(dict.fromkeys(f.code for f in each.findings))})"
        for each in verdicts
        if not (each.ok or each.counted)
    ]
    if doubts:
        more = [f"{len(doubts) - _MAX_NAMED} more"] * (len(doubts) > _MAX_NAMED)
        cause = (
            f"round {tournament.rounds + 1} cannot be paired while the result is in doubt at "
            f"table{'s' * (len(doubts) > 1)} {listed(doubts[:_MAX_NAMED] + more)}. "
            "Wait for any that is still being played. For the others, `plague audit` says what to "
            "do, and a ruling in the terms settles one too"
        )
        raise UsageError(printable(cause), code="in_doubt")


def next_round(
    terms: File,
    tournament: Tournament,
    standings: Sequence[Standing],
    pairings: File | None = None,
    overwrite: bool = False,
) -> Round:
    """All that `pair` does after its audit."""
    roster, number = tournament.roster, tournament.rounds + 1
    entered = roster.teams or roster.entrants
    playing = {fold(s.player): s for s in standings if not s.out and fold(s.player) in entered}
    so_far = sorted(tournament.tables.values(), key=lambda each: round_of(each[0]) or 0)
    past = Past(roster.keys(own.players) for _, own in so_far)
    if pairings is not None:
        tables, byes = read_pairings(pairings, tournament, number)
    else:
        own, byes = _own_pairing(tournament, playing, past)
        tables = dict(enumerate(own, 1))
    if not tables and (len(playing) < 2 or tournament.pairing == "swiss"):
        raise refusal(terms, f"too few entrants are left for a table: {len(playing)}", "entrants")
    seated = {
        table_name(number, table): tuple(roster.entrants[key] for key in keys)
        for table, keys in tables.items()
    }
    resting = tuple(roster.entrant(key) for key in byes)
    made = _commitments(tournament, seated)
    _write(terms, tournament, seated, made, [Bye(number, name) for name in resting], overwrite)
    listed_ = (
        listing.pairing(terms, name, players, made[name].commitment if made else None)
        for name, players in seated.items()
    )
    notes = _cautions(tournament, playing, past, list(tables.values()), byes)
    chance = tournament.common.chance or "committed"
    return Round(number, tuple(listed_), resting, tuple(map(printable, notes)), chance)


def _own_pairing(
    tournament: Tournament, playing: dict[str, Standing], past: Past
) -> tuple[list[Table], list[str]]:
    roster, number = tournament.roster, tournament.rounds + 1
    if roster.teams:
        teams = (team for key, (_, team) in roster.teams.items() if key in playing)
        return [tuple(map(fold, team)) for team in teams], []
    if len(playing) < 2:
        return [], []
    contenders = [
        Contender(key, line.place, line.figures[tournament.ranking[0]], line.byes)
        for key, line in playing.items()
    ]
    if tournament.pairing == "round-robin":
        if all(past.met(*each) for each in combinations(playing, 2)):
            raise UsageError("the round robin is complete: everyone has met", code="complete")
        if tournament.seats == 2:
            return _round_robin(list(roster.entrants), playing, past, number)
        contenders = [evolve(each, place=1, figure=0) for each in contenders]
    return matching.swiss(contenders, past, tournament.seats, f"{tournament.name} {number}")


def _round_robin(
    entrants: list[str], playing: dict[str, Standing], past: Past, number: int
) -> tuple[list[Table], list[str]]:
    """The plan holds for those who stay, so whoever was to meet someone who left has a bye."""
    planned = number < len(entrants) + len(entrants) % 2
    tables = matching.round_robin(entrants, number) if planned else []
    if not planned or any(map(past.rematches, tables)):
        cause = (
            "the rounds so far do not fit a round robin of these entrants in this order; "
            "keep the list as it began, or give this round's pairings yourself"
        )
        raise UsageError(cause, code="entrants")
    tables = [table for table in tables if playing.keys() >= set(table)]
    seated = {key for table in tables for key in table}
    return tables, [key for key in playing if key not in seated]


def _commitments(
    tournament: Tournament, seated: dict[str, tuple[str, ...]]
) -> dict[str, Commitment]:
    common = tournament.common
    for players in seated.values():
        check_players(find_game(str(common.game)), len(players))
    if common.chance not in (None, "committed"):
        return {}
    fixed: dict[str, Any] = {"options": common.options, "revision": common.revision}
    fixed["pack"] = event_pack(common)
    fixed["secret"] = secrets.token_hex(32) if tournament.shared_deal else None
    return {name: commit(common.game, who, table=name, **fixed) for name, who in seated.items()}


def _write(
    terms: File,
    tournament: Tournament,
    seated: dict[str, tuple[str, ...]],
    made: dict[str, Commitment],
    byes: list[Bye],
    overwrite: bool,
) -> None:
    """The secrets and the longer terms, all or none."""
    tables = {
        name: {"players": players} | ({"commitment": made[name].commitment} if made else {})
        for name, players in seated.items()
    }
    files = [secret_content(each, listing.secret_file(terms, name)) for name, each in made.items()]

    def longer(text: str) -> str:
        if read_tournament(terms).rounds != tournament.rounds:
            raise refusal(terms, "another round was added meanwhile", "terms")
        return text + listing.sections(tables, byes)

    with listing.changed(terms, longer) as content:
        for file in files:
            file.path.parent.mkdir(mode=0o700, exist_ok=True)
            if file.path.exists() and not overwrite:
                cause = (
                    "this round was paired before. --force replaces its secrets, and a game "
                    "that was begun with one of them can then never be revealed"
                )
                raise refusal(file.path, cause, "exists")
        write_together(*files, content, overwrite=overwrite)


def _cautions(
    tournament: Tournament,
    playing: dict[str, Standing],
    past: Past,
    tables: list[Table],
    byes: list[str],
) -> Iterator[str]:
    roster = tournament.roster
    yield from near_names(roster.entrants.values(), past.met)
    if roster.teams:
        return
    again = [
        listed(map(roster.entrant, each)) for table in tables for each in past.rematches(table)
    ]
    if again:
        more = "; and more" * (len(again) > _MAX_NAMED)
        meet = count(len(again), "pair meets", "pairs meet")
        yield f"{meet} again: {'; '.join(again[:_MAX_NAMED])}{more}."
    placed = {*byes, *(key for table in tables for key in table)}
    if absent := [line.player for key, line in playing.items() if key not in placed]:
        yield f"The pairings leave out {listed(absent)}: no game, and no bye."
