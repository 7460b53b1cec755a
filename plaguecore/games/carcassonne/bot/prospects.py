"""The score that each seat can expect: a sum of assets, each with a weight from self-play."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from plaguecore.games.carcassonne.bot.odds import Odds
from plaguecore.games.carcassonne.commands import FleeTo
from plaguecore.games.carcassonne.components import GOODS
from plaguecore.games.carcassonne.index import Joined
from plaguecore.games.carcassonne.index.masks import beside
from plaguecore.games.carcassonne.rules import Carcassonne, scoring, turn
from plaguecore.games.carcassonne.state import State, leaders, strengths
from plaguecore.games.carcassonne.state.records import Figure

# Points for each asset. docs/bots.md says how to fit them afresh. The games that it fits to have
# no inn, builder, pig or goods, so the road's bonus and the last three are estimates.
WORTH = {
    "points": 1.0,
    "turns": 3.38,
    "to move": -0.866,
    "free city": 0.404,
    "followers": 0.363,
    "last follower": 2.59,
    "last two followers": 0.898,
    "last four followers": 0.711,
    "followers for the end": 1.62,
    "coming home": 1.94,
    "coming home, needed": 4.25,
    "city at stake": -0.704,
    "city bonus": 0.0255,
    "city bonus soon": 0.753,
    "city growth": -0.383,
    "city merger": 0.183,
    "road at stake": -0.607,
    "road bonus": 0.7,
    "road bonus soon": 0.4,
    "road growth": 0.579,
    "road merger": 0.177,
    "cloister at stake": -0.476,
    "cloister growth": 0.712,
    "cloister early": -0.502,
    "farm at stake": -0.541,
    "farm bonus": 0.159,
    "farm growth": -0.124,
    "farm early": 0.265,
    "farm merger": 0.166,
    "trapped, struck next": -0.371,
    "trapped, 1 from the plague": -0.282,
    "trapped, 2 from the plague": -0.293,
    "trapped, 3 from the plague": -0.236,
    "trapped, 4 from the plague": -0.216,
    "trapped, 5 from the plague": -0.195,
    "free, struck next": -0.298,
    "free, 1 from the plague": -0.156,
    "free, 2 from the plague": -0.178,
    "free, 3 from the plague": -0.129,
    "free, 4 from the plague": -0.103,
    "free, 5 from the plague": -0.1,
    "builder": 5.0,
    "pig": 0.33,
    "goods": 1.0,
}

_FAR = 5  # spreads, beyond which the plague is no nearer than a new outbreak may be

Entry = tuple[int, str, float]
"""A seat, an asset and the amount of it."""

_Forecast = tuple[float, list[tuple[str, float]], float, float]
"""A feature's points if the game ended now, its other assets, `chance` and `homecoming`."""


class Promise(NamedTuple):
    """What a feature holds out to whoever has it."""

    assets: list[tuple[str, float]]
    worth: float
    chance: float  # that it is completed
    homecoming: float  # about the share of the remaining game for which its followers are back


class Position:
    """A state as assets. In the middle of a turn it is taken as if that turn were over."""

    def __init__(self, rules: Carcassonne, state: State, odds: Odds | None = None) -> None:
        self.rules, self.state, self.seats = rules, state, range(rules.players)
        tiles = (*state.bag, state.drawn) if state.drawn else state.bag
        self.odds = odds or Odds(rules.index, tiles, rules.players)
        self.land, self.plague = rules.index.land(state), rules.index.plague(state)
        survey = self.land.survey
        self.needs: dict[tuple[int, int], int] = dict(
            zip([site.cell for site in survey.border], survey.needs, strict=True)
        )
        self.mover = state.active
        if not (state.drawn or turn.has_second_part(state)):
            self.mover = (state.active + 1) % rules.players
        self.reach = [self.plague.targets]  # the tiles within 1, 2, ... spreads
        while len(self.reach) < _FAR - 1:
            self.reach.append(self.reach[-1] | beside(self.reach[-1], self.land.neighbours))
        self._promises: dict[Joined, Promise] = {}
        self.held = rules.index.occupied(state)
        self.strengths = {each: strengths(state, there) for each, there in self.held.items()}
        self.followers = [own.get("follower", 0) + own.get("big", 0) for own in state.supplies]
        self.coming = [0.0] * rules.players
        for feature, figures in self.held.items():
            for figure in figures:
                if figure.strength and feature.complete:
                    self.followers[figure.seat] += 1
                elif figure.strength:
                    self.coming[figure.seat] += self.promise(feature).homecoming

    def lead(self, seat: int, entries: Iterable[Entry]) -> float:
        """What some entries are worth to a seat, less their mean worth to its rivals."""
        lead, rival = 0.0, -1 / (self.rules.players - 1)
        for owner, name, amount in entries:
            lead += WORTH[name] * amount * (1 if owner == seat else rival)
        return lead

    def entries(self) -> Iterator[Entry]:
        """All that the seats have. Once the game is over, that is their points."""
        state, odds = self.state, self.odds
        for seat in self.seats:
            yield seat, "points", state.scores[seat]
        if state.phase == "over":
            return
        yield self.mover, "to move", odds.time
        for seat in self.seats:
            yield seat, "turns", self.turns(seat)
            yield from self.supply(seat, self.followers[seat], self.coming[seat])
        others: list[Joined] = []
        for feature, figures in self.held.items():
            yield from self.claim(feature, figures, others)
            others.append(feature)
        if self.followers[self.mover] and odds.tiles:
            yield self.mover, "free city", self._free_cities()
        for goods in GOODS if self.rules.index.with_goods else ():
            tokens = [own.get(goods, 0) for own in state.goods]
            points = self.rules.components.scoring.goods_majority
            for seat in self.seats:
                rivals = max(tokens[:seat] + tokens[seat + 1 :])
                edge, doubt = tokens[seat] - rivals, 0.1 + 4 * odds.left
                yield seat, "goods", points * (1 + edge / (abs(edge) + doubt)) / 2

    def turns(self, seat: int) -> int:
        return len(range((seat - self.mover) % len(self.seats), self.odds.tiles, len(self.seats)))

    def supply(self, seat: int, followers: int, coming: float) -> list[Entry]:
        """The followers at home and those on their way. The fewer, the more each is worth."""
        time = self.odds.time
        return [
            (seat, "followers", followers * self.odds.left),
            (seat, "last follower", min(followers, 1) * time),
            (seat, "last two followers", min(followers, 2) * time),
            (seat, "last four followers", min(followers, 4) * time),
            (seat, "followers for the end", min(followers, self.turns(seat)) * (1 - time)),
            (seat, "coming home", coming * time),
            (seat, "coming home, needed", coming / (1 + coming + followers) * time),
        ]

    def claim(
        self, feature: Joined, figures: Sequence[Figure], others: Iterable[Joined]
    ) -> Iterator[Entry]:
        """What some figures have on a feature, and what its joining one of `others` would do."""
        promise, totals = self.promise(feature), strengths(self.state, figures)
        holders = leaders(totals)
        for seat in holders:
            for name, amount in promise.assets:
                yield seat, name, amount
        if feature.complete:
            return
        for figure in figures:
            if figure.kind == "builder":
                yield figure.seat, "builder", self.odds.time
            elif figure.kind == "pig":
                yield figure.seat, "pig", promise.worth * (figure.seat in holders)
            elif stake := self.stake(feature, figure, totals):
                name, share = self.danger(figure.seat, figure, may_flee=True)
                yield figure.seat, name, share * stake
        for other in others:
            if other.kind == feature.kind != "cloister" and other is not feature:
                yield from self._merger(feature, totals, other)

    def stake(self, feature: Joined, figure: Figure, totals: Sequence[int]) -> float:
        """What a seat would lose, against its rivals, if a flea sent one figure home."""
        own, rival = totals[figure.seat], max((*totals[: figure.seat], *totals[figure.seat + 1 :]))
        rest = own - figure.strength
        shares = (own > rival) - (own < rival) - (rest > rival) + (rest < rival)
        promise = self.promise(feature)
        return max(0.0, shares * promise.worth - 3 * self.odds.time * (1 - promise.homecoming))

    def danger(self, seat: int, at: Figure | FleeTo, may_flee: bool) -> tuple[str, float]:
        """The asset for a stake on a segment, and how much of the stake counts.

        A figure that the next flea can reach is struck, unless its owner can still do something.
        """
        state, odds, tile = self.state, self.odds, 1 << self.land.at[at.x, at.y].number
        number = self.land.number(at.x, at.y, at.segment)
        free = self.land.survey.links[number] & ~self.plague.blocked
        kind, distance = "free" if free else "trapped", _FAR
        if tile & self.plague.sources or not self.rules.options.plague:
            return f"{kind}, {distance} from the plague", 0.0
        while distance > 1 and tile & self.reach[distance - 2]:
            distance -= 1
        in_time = seat == self.mover or (free and seat == state.active and not state.flight_done)
        if distance == 1 and not (may_flee and in_time):
            return f"{kind}, struck next", odds.tiles > 0
        share = odds.time if distance == _FAR else min(1.0, odds.tiles / (3 * distance))
        return f"{kind}, {distance} from the plague", share

    def promise(self, feature: Joined) -> Promise:
        if (promise := self._promises.get(feature)) is None:
            find = {"farm": self._farm, "cloister": self._cloister}.get(feature.kind, self._lane)
            sure, assets, chance, homecoming = find(feature)
            at_stake = 0.0 if feature.complete else sure * self.odds.time
            assets += [("points", sure), (f"{feature.kind} at stake", at_stake)]
            worth = 0.0
            for name, amount in assets:
                worth += WORTH[name] * amount
            promise = self._promises[feature] = Promise(assets, worth, chance, homecoming)
        return promise

    def _lane(self, lane: Joined) -> _Forecast:
        """A road or a city, whose every gap must be ended: at once, or after it has grown."""
        odds, size = self.odds, lane.size + lane.pennants
        rate = scoring.rate(self.rules, lane.kind, lane.landmark)
        if lane.complete:
            return size * rate.complete, [], 1.0, 1.0
        gaps, chance = odds.gaps(self.land, lane), 1.0
        stall = 1.0  # the chance that the next tile fits no gap
        wait = 0.0  # until it is complete, as a share of the tiles that are left
        for cell, ports in gaps.items():
            fit, end, _ = odds.filling(self.needs[cell], ports, ())
            chance *= odds.luck[end] + (1 - odds.luck[end]) * odds.luck[fit - end] * odds.time / 2
            stall *= 1 - fit / (odds.tiles + 1)
            wait += 1 / (end + (fit - end) / 4 + 0.01)
        chance *= (odds.turns + 0.1) / (odds.turns + len(gaps) - 0.9)
        bonus = chance * (size + len(gaps)) * (rate.complete - rate.incomplete)
        assets = [
            (f"{lane.kind} bonus", bonus),
            (f"{lane.kind} bonus soon", bonus / (1 + wait * odds.tiles / 5)),
            (f"{lane.kind} growth", (1 - stall) * odds.time),
        ]
        return size * rate.incomplete, assets, chance, chance / (1 + 4 * wait)

    def _cloister(self, cloister: Joined) -> _Forecast:
        odds, ((home, _),) = self.odds, self.land.homes(cloister.segments)
        chance, growth, wait = 1.0, 0.0, 0.0
        for cell in [(home.x + x, home.y + y) for x in (-1, 0, 1) for y in (-1, 0, 1)]:
            if cell not in self.land.at:
                fit = odds.filling(self.needs.get(cell, 0), (), ())[0]
                chance *= odds.luck[fit]
                growth += odds.luck[fit]
                wait += 1 / (fit + 0.01) + 1 / (odds.tiles + 1)
        each = self.rules.components.scoring.cloister_per_tile
        assets = [
            ("cloister growth", each * growth * odds.turns / (odds.turns + growth + 1)),
            ("cloister early", each * cloister.openings * odds.left),
        ]
        return each * cloister.size, assets, chance, chance / (1 + 4 * wait)

    def _farm(self, farm: Joined) -> _Forecast:
        each, sure, bonus = self.rules.components.scoring.farm_per_city, 0.0, 0.0
        for city in self.rules.index.cities_beside(self.state, farm):
            if city.complete:
                sure += each
            else:
                bonus += each * self.promise(city).chance * (1 if city in self.held else 0.6)
        gaps = len(self.odds.gaps(self.land, farm))
        assets = [
            ("farm bonus", bonus),
            ("farm growth", 10 * gaps / (gaps + 5) * self.odds.time),
            ("farm early", 10 * gaps / (gaps + 5) * self.odds.left),
        ]
        return sure, assets, 0.0, 0.0

    def _merger(self, feature: Joined, totals: Sequence[int], other: Joined) -> Iterator[Entry]:
        """What each seat would gain if one tile joined two features, times the chance of it."""
        odds = self.odds
        here, there = odds.gaps(self.land, feature), odds.gaps(self.land, other)
        if here.keys().isdisjoint(there):
            return
        shared = here.keys() & there.keys()
        joining = sum([odds.filling(self.needs[at], here[at], there[at])[2] for at in shared])
        worths = self.promise(feature).worth, self.promise(other).worth
        # Two farms often feed the same cities.
        joined = worths[0] + worths[1] - (feature.kind == "farm") * min(worths) / 2
        name, chance = f"{feature.kind} merger", odds.luck[min(joining, odds.tiles)]
        for seat in leaders([*map(int.__add__, totals, self.strengths[other])]):
            yield seat, name, chance * joined
        for worth, before in zip(worths, (totals, self.strengths[other]), strict=True):
            for seat in leaders(before):
                yield seat, name, -chance * worth

    def _free_cities(self) -> float:
        """The points that the next tile can be expected to bring by ending a city of nobody's."""
        points = 0.0
        for city in dict.fromkeys(self.land.survey.features):
            if city.openings == 1 and city.kind == "city" and city not in self.held:
                ((cell, ports),) = self.odds.gaps(self.land, city).items()
                ending = self.odds.filling(self.needs[cell], ports, ())[1] / self.odds.tiles
                rate = scoring.rate(self.rules, "city", city.landmark).complete
                points = max(points, ending * rate * (city.size + city.pennants + 1))
        return points


def assets(rules: Carcassonne, state: State, seat: int) -> dict[str, float]:
    amounts = dict.fromkeys(WORTH, 0.0)
    for owner, name, amount in Position(rules, state).entries():
        amounts[name] += amount * (owner == seat)
    return amounts
