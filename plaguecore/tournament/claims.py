"""What a results sheet says about one table, and where a true result differs from that."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence

from attrs import evolve, frozen

from plaguecore.engine.outcome import Result
from plaguecore.engine.text import fold, listed
from plaguecore.tournament.roster import Roster

_NOBODY = ("", "-", "none", "nobody", "no one", "no winner")
_EVERYBODY = ("all", "everyone", "everybody", "draw", "tie")
_BETWEEN_NAMES = re.compile(r"[\s,;&+/|]+|\band\b")


@frozen
class Claim:
    """What one row says about one player, or about who won. None is what it does not say."""

    line: int
    player: str | None = None
    score: int | None = None
    place: int | None = None
    won: bool | None = None
    winners: str | None = None


@frozen
class Entry:
    """All that the sheet says about one table."""

    name: str
    claims: list[Claim]

    @property
    def players(self) -> tuple[str, ...]:
        return tuple(claim.player for claim in self.claims if claim.player)


def differences(
    entry: Entry, players: Sequence[str], result: Result, roster: Roster
) -> Iterator[str]:
    """A clause for each thing that the sheet says and the game does not bear out."""
    won = listed(players[seat] for seat in result.winners) or "nobody"
    said = False
    for claim in entry.claims:
        said = said or (claim.score, claim.place, claim.won, claim.winners) != (None,) * 4
        if claim.winners is not None and _winners(claim.winners, players, roster) != set(
            result.winners
        ):
            yield f"the sheet has {claim.winners or 'nobody'} as the winner, but {won} won"
        if claim.player is None:
            continue
        if (seat := roster.seat(claim.player, players)) is None:
            yield f"the sheet names {claim.player}, but the players were {listed(players)}"
            continue
        name, score, place = players[seat], result.scores[seat], result.places[seat]
        if claim.score not in (None, score):
            yield f"the sheet gives {name} a score of {claim.score}, but it was {score}"
        if claim.place not in (None, place):
            yield f"the sheet puts {name} in place {claim.place}, but it was place {place}"
        if claim.won not in (None, seat in result.winners):
            yield f"the sheet says that {name} {'won' if claim.won else 'lost'}, but {won} won"
    named = {roster.seat(claim.player, players) for claim in entry.claims if claim.player}
    if None not in named and 1 < len(named) < len(players):  # one name alone is the winner's
        others = (name for seat, name in enumerate(players) if seat not in named)
        yield f"the sheet leaves out {listed(others)}"
    if not said and result.winners:
        yield f"the sheet gives no result, but {won} won"


def _winners(cell: str, players: Sequence[str], roster: Roster) -> set[int] | None:
    """The seats that a cell names; None if it holds anything else. Names may hold commas."""
    if (only := roster.seat(cell, players)) is not None:
        return {only}
    rest, seats = fold(cell), set()
    if rest in roster.teams:
        return _winners(", ".join(roster.teams[rest][1]), players, evolve(roster, teams={}))
    if rest in (*_NOBODY, *_EVERYBODY):
        return set() if rest in _NOBODY else set(range(len(players)))
    spellings = [(fold(name), seat) for seat, name in enumerate(players)]
    for alias, name in roster.aliases.items():
        if (seat := roster.seat(name, players)) is not None:
            spellings += (alias, seat), (fold(name), seat)
    for spelling, seat in sorted(spellings, key=lambda each: -len(each[0])):
        rest, found = re.subn(rf"(?<!\w){re.escape(spelling)}(?!\w)", ",", rest, count=1)
        if found:
            seats.add(seat)
    return None if _BETWEEN_NAMES.sub("", rest) else seats
