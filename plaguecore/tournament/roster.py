"""Who takes part: the entrants, their teams, and the other spellings of their names."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from attrs import field, frozen

from plaguecore.audit.files import refusal
from plaguecore.engine.codec import storable
from plaguecore.engine.errors import UsageError
from plaguecore.engine.text import fold, printable, quoted, suggest
from plaguecore.tournament import grid
from plaguecore.tournament.names import player_keys, seat_named
from plaguecore.tournament.sections import check_is_not_misplaced, get, texts, within

MAX_ENTRANTS = 1024
_HEADINGS = grid.meanings(
    name=(
        *("name", "names", "player", "players", "player name", "full name", "nickname"),
        *("entrant", "entrants", "participant", "participants"),
    ),
    first=("first name", "given name", "forename"),
    last=("last name", "family name", "surname"),
    team=("team", "team name"),
)


@frozen
class Roster:
    """Every map here is by folded name.

    Attributes:
        entrants: The players, in the order of the terms.
        teams: Each team's name and its players in seat order.
        aliases: The name that each other spelling stands for.
    """

    entrants: Mapping[str, str] = field(factory=dict)
    teams: Mapping[str, tuple[str, tuple[str, ...]]] = field(factory=dict)
    aliases: Mapping[str, str] = field(factory=dict)

    def name(self, spelling: str) -> str:
        return self.aliases.get(fold(spelling), spelling)

    def keys(self, players: Sequence[str]) -> tuple[str, ...]:
        """Who each seat is across the event."""
        keys = player_keys([self.name(each) for each in players])
        return keys if len(set(keys)) == len(keys) else player_keys(players)

    def seat(self, name: str, players: Sequence[str]) -> int | None:
        """The seat that a name means, under any of its spellings."""
        seat = seat_named(name.strip(), players)
        if seat is None and self.aliases:
            return seat_named(self.name(name.strip()), [self.name(each) for each in players])
        return seat

    def entrant(self, spelling: str) -> str:
        """A player's or a team's name as it was entered. With no entrants, any name will do."""
        name = self.name(spelling.strip())
        if not self.entrants:
            return name
        if (key := fold(name)) in self.teams:
            return self.teams[key][0]
        if key not in self.entrants:
            raise UsageError(f"{quoted(name)} is not an entrant; {self.nearest(name)}")
        return self.entrants[key]

    def nearest(self, name: str) -> str:
        advice = suggest(name, self.entrants)
        meant = self.entrants.get(advice.removeprefix("did you mean ").removesuffix("?"))
        return f"did you mean {printable(meant)}?" if meant else "no entrant's name is like it"


def read_roster(top: dict[str, Any], folder: Path, cooperative: bool) -> Roster:
    given = top.get("entrants", [])
    if isinstance(given, str):
        names, teams = _read_file(folder / given)
        teams = teams if cooperative else {}  # elsewhere that column is a player's club
    else:
        names, teams = list(texts(top, "entrants")), {}
    with within("teams"):
        for team in (listed := get(top, "teams", dict) or {}):
            check_is_not_misplaced(team)
            if not cooperative:
                raise UsageError('they need a cooperative game at the top, such as game = "iberia"')
            teams[team] = list(texts(listed, team))
    members = _by_key([name for team in teams.values() for name in team], "in the teams")
    entrants = _by_key(names, "among the entrants") or members
    if teams and (odd := sorted(entrants.keys() ^ members.keys())):
        name = quoted((entrants | members)[odd[0]])
        raise UsageError(f"{name} must be both an entrant and in a team, or neither")
    named = _by_key(list(teams), "as a team's name")
    squads = {
        key: (named[key], tuple(entrants[fold(name)] for name in team))
        for key, team in zip(named, teams.values(), strict=True)
    }
    with within("aliases"):
        aliases = _aliases(get(top, "aliases", dict) or {}, Roster(entrants))
    return Roster(entrants, squads, aliases)


def _by_key(names: Sequence[str], where: str) -> dict[str, str]:
    if len(names) > MAX_ENTRANTS:
        raise UsageError(f"an event has at most {MAX_ENTRANTS} entrants, not {len(names)}")
    keyed: dict[str, str] = {}
    for name in (" ".join(each.split()) for each in names):
        if not storable.is_name(name):
            raise UsageError(f"a name has 1 to {storable.MAX_NAME} characters, not {quoted(name)}")
        if (key := fold(name)) in keyed:
            cause = "tell them apart by more than capitals and accents, or take one out"
            raise UsageError(f"{quoted(name)} stands twice {where}; {cause}")
        keyed[key] = name
    return keyed


def _aliases(values: dict[str, Any], roster: Roster) -> dict[str, str]:
    aliases = {}
    for spelling in values:
        check_is_not_misplaced(spelling)
        name = aliases[fold(spelling)] = roster.entrant(get(values, spelling, str))
        if roster.entrants.get(fold(spelling), name) != name:
            raise UsageError(f"{quoted(spelling)} is an entrant too; take it off that list")
    for name in aliases.values():
        if fold(aliases.get(fold(name), name)) != fold(name):
            raise UsageError(f"{quoted(name)} is itself an alias; name the player directly")
    return aliases


def _read_file(path: Path) -> tuple[list[str], dict[str, list[str]]]:
    """The names in a plain list or a CSV file, and the teams if it has a column for them."""
    lines = grid.read_lines(path, "a list of entrants", "terms")
    try:
        found = grid.find_headings(lines, _are_headings)
        names, teams = _columns(lines, found) if found else (_plain(lines, path), {})
        if not names:
            raise ValueError("it holds no name")
    except ValueError as error:
        raise refusal(path, str(error), "terms") from None
    return names, teams


def _meaning(heading: str) -> str | None:
    return _HEADINGS.get(grid.letters(heading))


def _are_headings(cells: list[str]) -> bool:
    meanings = {_meaning(cell) for cell in cells if not re.search(r"\d", cell)}
    return "name" in meanings or {"first", "last"} <= meanings


def _columns(lines: list[str], start: grid.Start) -> tuple[list[str], dict[str, list[str]]]:
    headings, rows = grid.rows(lines, start)
    meanings = list(map(_meaning, headings))
    if "name" in meanings and meanings.count("name") + meanings.count("first") > 1:
        raise ValueError("several columns hold names; head just one of them Name")
    if "name" in meanings and "last" in meanings:  # "Name" and "Surname"
        meanings[meanings.index("name")] = "first"
    names: list[str] = []
    teams: dict[str, list[str]] = {}
    team = ""
    for line, row in rows:
        cells = dict(zip(meanings, row, strict=True))
        name = cells.get("name") or f"{cells.get('first', '')} {cells.get('last', '')}".strip()
        if grid.is_total(row):
            continue
        if not name:
            raise ValueError(f"line {line} names no player")
        if sum(map(bool, row)) == 1 and row[0]:
            grid.check_is_no_note(line, name)
        names.append(name)
        if team := cells.get("team") or team:  # a merged cell is saved only in its first row
            teams.setdefault(team, []).append(name)
    return names, teams


def _plain(lines: list[str], path: Path) -> list[str]:
    """A name on each line. Nothing tells a title from a name, but for the gap that follows it."""
    texts = [line.strip() for line in lines if not line.lstrip().startswith("#")]
    filled = [number for number, text in enumerate(texts) if grid.has_words(text)]
    heading = 'put a line "Name" above the names'
    gaps = [n for n in range(1, len(filled)) if filled[n] > filled[n - 1] + 1]
    if gaps and len(filled) > 3 and len(gaps) <= 2 and gaps[0] <= 2:
        raise ValueError(f"{quoted(texts[filled[0]])} may be a title or a name; {heading}")
    names = [texts[number] for number in filled]
    separators = "\t;," if path.suffix.lower() == ".csv" else "\t;"
    for name in names:
        if not re.fullmatch(r'"[^"]*"', name) and any(mark in name for mark in separators):
            raise ValueError(f"{quoted(name)} has several columns; {heading}")
        grid.check_is_no_note(None, name)
    return [name[1:-1] if re.fullmatch(r'"[^"]*"', name) else name for name in names]
