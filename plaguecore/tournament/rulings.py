"""What the terms decide beside the logs: waivers, rulings on tables and players, and byes."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from attrs import field, frozen

from plaguecore.audit.findings import CODES
from plaguecore.engine.errors import UsageError
from plaguecore.engine.text import fold, listed, quoted, suggest
from plaguecore.tournament.names import table_key
from plaguecore.tournament.roster import Roster
from plaguecore.tournament.sections import choice, get, numbered, section, spelt, texts, within


@frozen
class Waiver:
    table: str | None
    file: str | None
    code: str
    step: int | None
    reason: str


@frozen
class Award:
    """A ruling on who won at a table."""

    table: str
    winners: tuple[str, ...]
    reason: str


@frozen
class Exit:
    """A ruling that a player or a team is `withdrawn` or `disqualified`."""

    player: str
    out: str
    reason: str


@frozen
class Rulings:
    awards: Mapping[str, Award] = field(factory=dict)  # by the table's key
    exits: Mapping[str, Exit] = field(factory=dict)  # by folded name


@frozen
class Bye:
    round: int
    player: str


def _reason(values: dict[str, Any]) -> str:
    if not (reason := str(get(values, "reason", str) or "").strip()):
        raise UsageError("it must give a reason")
    return reason


def read_waivers(top: dict[str, Any]) -> tuple[Waiver, ...]:
    waivers = []
    for number, data in numbered(top, "waivers"):
        with within(f"waiver {number}"):
            values = section(data, ("table", "file", "code", "step", "reason"))
            table, file, code = (
                (get(values, key, str) or "").strip() for key in ("table", "file", "code")
            )
            if bool(table) == bool(file):
                raise UsageError("it must name either a table or a file")
            if (known := spelt(code)) not in CODES:
                raise UsageError(f"no finding has the code {quoted(code)}; {suggest(known, CODES)}")
            reason, step = _reason(values), get(values, "step", int)
            waivers.append(Waiver(table or None, file or None, known, step, reason))
    return tuple(waivers)


def read_byes(top: dict[str, Any], roster: Roster) -> tuple[Bye, ...]:
    byes = []
    for number, data in numbered(top, "byes"):
        with within(f"bye {number}"):
            values = section(data, ("round", "player"))
            round_, player = get(values, "round", int), get(values, "player", str)
            if not player or round_ is None or not 0 < round_ < 10_000:
                raise UsageError("it must name a player, and a round from 1")
            byes.append(Bye(round_, roster.entrant(player)))
    return tuple({(bye.round, fold(bye.player)): bye for bye in byes}.values())


def read_rulings(
    top: dict[str, Any], roster: Roster, seated: Mapping[str, tuple[str, ...]]
) -> Rulings:
    """`seated` has the players of each listed table."""
    awards: dict[str, Award] = {}
    exits: dict[str, Exit] = {}
    for number, data in numbered(top, "rulings"):
        with within(f"ruling {number}"):
            values = section(data, ("table", "winners", "player", "out", "reason"))
            subject = values.keys() - {"reason"}
            if subject == {"table", "winners"}:
                award = _award(values, roster, seated)
                again = awards.setdefault(table_key(award.table), award) is not award
            elif subject == {"player", "out"}:
                out = str(choice(values, "out", ("withdrawn", "disqualified")))
                left = Exit(roster.entrant(get(values, "player", str)), out, _reason(values))
                again = exits.setdefault(fold(left.player), left) is not left
            else:
                raise UsageError("it must have either table and winners, or player and out")
            if again:
                raise UsageError("an earlier ruling is on the same thing; keep just one")
    return Rulings(awards, exits)


def _award(values: dict[str, Any], roster: Roster, seated: Mapping[str, tuple[str, ...]]) -> Award:
    table, winners = get(values, "table", str), list[str]()
    if seated and table_key(table) not in seated:
        raise UsageError(f"table {quoted(table)} is not listed")
    for name in texts(values, "winners"):
        winners += roster.teams[fold(name)][1] if fold(name) in roster.teams else [name]
    players = seated.get(table_key(table))
    for name in winners:
        if players and roster.seat(name, players) is None:
            cause = f"the players at {quoted(table)} are {listed(map(quoted, players))}"
            raise UsageError(f"{quoted(name)} cannot have won: {cause}")
    return Award(table, tuple(winners), _reason(values))
