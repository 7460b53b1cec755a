"""Adding the games up: every figure that a ranking can name, and the places that follow."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping
from itertools import groupby

from attrs import define, field

from plaguecore.engine.outcome import Result
from plaguecore.engine.text import fold, listed
from plaguecore.engine.values import FrozenMap
from plaguecore.tournament.names import round_of, table_key
from plaguecore.tournament.terms import Tournament
from plaguecore.tournament.verdicts import Standing, Verdict

Merit = tuple[int, ...]
_NONE = (-(2**63),)  # a result that was only ruled comes after those that a log bears out


@define
class _Tally:
    """One player's games so far, or one team's."""

    name: str
    members: tuple[str, ...] = ()
    games: int = 0
    wins: int = 0
    score: int = 0
    excluded: int = 0
    byes: int = 0
    difference: int = 0
    places: list[int] = field(factory=list)
    opponents: list[str] = field(factory=list)
    beaten: list[str] = field(factory=list)
    figures: dict[str, int] = field(factory=dict)


class _Event:
    def __init__(self, tournament: Tournament) -> None:
        self._terms, self._roster = tournament, tournament.roster
        roster = tournament.roster
        self._by_team = bool(roster.teams) or "survival" in tournament.ranking
        self._teams = {frozenset(map(fold, team)): key for key, (_, team) in roster.teams.items()}
        self.tallies = {
            key: _Tally(name, tuple(map(fold, team))) for key, (name, team) in roster.teams.items()
        }
        if not self._by_team:
            self.tallies = {key: _Tally(name) for key, name in roster.entrants.items()}
        self._rounds: dict[tuple[int, int], dict[str, Merit]] = defaultdict(dict)
        self._played = Counter[tuple[str, int]]()

    def sides(self, players: tuple[str, ...]) -> tuple[str, ...]:
        """The key of each seat's tally, or the one key of a team's."""
        keys, names = self._roster.keys(players), [self._roster.name(each) for each in players]
        if self._by_team and players:
            key = self._teams.get(frozenset(keys), "\n".join(sorted(keys)))
            self.tallies.setdefault(key, _Tally(listed(names), keys))
            return (key,)
        for key, name in zip(keys, names, strict=True):
            self.tallies.setdefault(key, _Tally(name))
        return keys

    def add(self, table: str, players: tuple[str, ...], result: Result, merit: Merit) -> None:
        sides = self.sides(players)
        for seat, key in enumerate(sides):
            tally, others = self.tallies[key], [n for n in range(len(sides)) if n != seat]
            won = bool(result.winners) if self._by_team else seat in result.winners
            tally.games += 1
            tally.wins += won
            tally.score += (score := result.scores[seat])
            tally.difference += score - max((result.scores[n] for n in others), default=score)
            tally.places.append(result.places[seat])
            tally.opponents += (sides[n] for n in others)
            tally.beaten += (sides[n] for n in others if won and n not in result.winners)
            # Where tables are not named by round, the teams' first games are compared, and so on.
            number = round_of(table) or 0
            self._played[key, number] += 1
            self._rounds[number, self._played[key, number]][key] = (won, *merit)

    def add_bye(self, player: str) -> None:
        tally = self.tallies.setdefault(fold(player), _Tally(player))
        tally.byes += 1
        tally.wins += 1
        tally.places.append(1)

    def ranked(self, level: list[str], figures: tuple[str, ...]) -> Iterator[list[str]]:
        """The groups that these figures leave level, the best first."""
        if not figures:
            yield sorted(level)
            return
        name, rivals = figures[0], set(level)
        sign = 1 if name == "survival" else -1
        for key in level:
            self.tallies[key].figures[name] = self._figure(name, key, rivals)

        def order(key: str) -> int:
            return sign * self.tallies[key].figures[name]

        for _, group in groupby(sorted(level, key=order), order):
            yield from self.ranked(list(group), figures[1:])

    def _figure(self, name: str, key: str, level: set[str]) -> int:
        tally = self.tallies[key]
        match name:
            case "buchholz" | "buchholz-cut-1":
                wins = [self.tallies[each].wins for each in tally.opponents]
                return sum(sorted(wins + [tally.wins] * tally.byes)[name != "buchholz" :])
            case "head-to-head":
                return sum(each in level for each in tally.beaten)
            case "places":
                points = self._terms.place_points
                return sum(points[place - 1] for place in tally.places if place <= len(points))
            case "survival":
                return sum(
                    1 + sum(other > merits[key] for other in merits.values())
                    if key in merits
                    else len(self.tallies)
                    for merits in self._rounds.values()
                )
        return {"wins": tally.wins, "score": tally.score, "difference": tally.difference}[name]

    def drop_merits(self, keys: Iterable[str]) -> None:
        for key in keys:
            for merits in self._rounds.values():
                merits.pop(key, None)


def standings(
    verdicts: Iterable[Verdict], tournament: Tournament, merits: Mapping[str | None, Merit]
) -> tuple[Standing, ...]:
    """`merits` has each cooperative game's place in the order of merit, by its file."""
    event = _Event(tournament)
    for verdict in sorted(verdicts, key=lambda each: not each.counted):  # whose spelling is kept
        counts = verdict.decision or verdict
        if verdict.counted and counts.result:
            event.add(verdict.table, counts.players, counts.result, merits.get(verdict.file, _NONE))
            continue
        # A forger can put any name in a log, so those in the terms are the ones left out.
        _, own = tournament.tables.get(table_key(verdict.table), ("", tournament.common))
        for key in event.sides(own.players or verdict.players):
            event.tallies[key].excluded += 1
    for bye in tournament.byes:
        event.add_bye(bye.player)
    exits = {
        key: left
        for key, tally in event.tallies.items()
        for name in (*tally.members, key)
        if (left := tournament.rulings.exits.get(name))
    }
    barred = {key for key, left in exits.items() if left.out == "disqualified"}
    event.drop_merits(barred)
    lines: list[Standing] = []
    for keys in event.tallies.keys() - barred, barred:
        for group in event.ranked(list(keys), tournament.ranking):
            place = len(lines) + 1
            for key in group:
                t, left = event.tallies[key], exits.get(key)
                counts_ = t.games, t.wins, t.score, t.excluded, t.byes, FrozenMap(t.figures)
                out = (left.out, left.reason) if left else ()
                lines.append(Standing(place, t.name, *counts_, *out))
    return tuple(lines)
