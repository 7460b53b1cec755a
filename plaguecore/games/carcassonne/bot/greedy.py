"""The rules of thumb of `greedy`. People share its games by their seeds, so these never change."""

from collections.abc import Sequence

from plaguecore.games.carcassonne import commands as c
from plaguecore.games.carcassonne.components import FeatureKind
from plaguecore.games.carcassonne.index.faces import OPPOSITE, Face
from plaguecore.games.carcassonne.index.masks import beside, numbers
from plaguecore.games.carcassonne.index.sites import Around
from plaguecore.games.carcassonne.index.survey import Joined
from plaguecore.games.carcassonne.rules import Carcassonne, scoring
from plaguecore.games.carcassonne.state import State, strengths

# The chance that a feature is completed, given time, by the number of its openings.
_LANE_CHANCE = (1.0, 0.8, 0.55, 0.35, 0.2, 0.1)
_CLOISTER_CHANCE = (1.0, 0.8, 0.7, 0.6, 0.55, 0.5, 0.5, 0.45, 0.45)
# What it costs to part with a follower, by how many are in the supply.
_FOLLOWER_COST = (0.0, 4.0, 3.2, 2.6, 2.1, 1.8, 1.5)
_GOODS_TOKEN = 1.5
_DOUBLE_TURN = 3.0
_PLENTY_OF_TURNS = 8


class _Outlook:
    """One position, weighed for the seat whose turn it is."""

    def __init__(self, rules: Carcassonne, state: State) -> None:
        self.rules, self.state, self.land = rules, state, rules.index.land(state)
        self.index, self.scoring = rules.index, rules.components.scoring
        self.features = self.land.survey.features
        self.turns = len(state.bag) / len(state.scores)
        self.time = min(1.0, self.turns / _PLENTY_OF_TURNS)
        self.spite = 1 / (len(state.scores) - 1)  # what a rival's point weighs against one's own
        supply = state.supplies[state.active]
        self.followers = supply.get("follower", 0) + supply.get("big", 0)
        self.cost = self.time * _FOLLOWER_COST[min(self.followers, len(_FOLLOWER_COST) - 1)]
        self.occupied = rules.index.occupied(state).items()

    def lane(self, kind: FeatureKind, size: int, openings: int, landmark: bool) -> float:
        """What a road or a city is likely to pay, counting the follower that comes home."""
        rate = scoring.rate(self.rules, kind, landmark)
        if not openings:
            return size * rate.complete + 2 * self.time
        chance = _LANE_CHANCE[min(openings, len(_LANE_CHANCE) - 1)] * self.time
        return size * (rate.incomplete + chance * (rate.complete - rate.incomplete)) + 2 * chance

    def cloister(self, openings: int) -> float:
        chance = _CLOISTER_CHANCE[openings] * self.time
        return (9 - openings + openings * chance) * self.scoring.cloister_per_tile + chance

    def worth(self, feature: Joined) -> float:
        if feature.kind == "cloister":
            return self.cloister(feature.openings)
        if feature.kind != "farm":
            size = feature.size + feature.pennants
            return self.lane(feature.kind, size, feature.openings, feature.landmark)
        cities = 0.0
        for city in self.index.cities_beside(self.state, feature):
            cities += self.time * 0.6 / city.openings if city.openings else 1.0
        return cities * self.scoring.farm_per_city

    def share(self, totals: Sequence[int]) -> float:
        """How much of a feature's worth counts for the seat, given everyone's strength on it."""
        most = max(totals)
        if totals[self.state.active] < most:
            return -self.spite * totals.count(most)
        return 1 - self.spite * (totals.count(most) - 1) if most else 0.0


class _Placing:
    """Rates places for the drawn tile by what they do to the roads, cities and cloisters."""

    def __init__(self, outlook: _Outlook) -> None:
        self.outlook = outlook
        state = outlook.state
        self.stakes: dict[int, tuple[tuple[int, ...], float]] = {}
        self.monks: list[tuple[int, int, float]] = []
        self.builder = None
        for feature, figures in outlook.occupied:
            if feature.kind == "farm":
                continue
            totals = strengths(state, figures)
            share = outlook.share(totals)
            if feature.kind == "cloister":
                gain = outlook.cloister(feature.openings - 1) - outlook.cloister(feature.openings)
                self.monks.append((figures[0].x, figures[0].y, share * (gain + 0.4)))
                continue
            self.stakes[feature.segments[0]] = totals, share * outlook.worth(feature)
            builders = [figure.seat for figure in figures if figure.kind == "builder"]
            if state.part == 1 and state.active in builders:
                self.builder = feature

    def rate(self, commands: Sequence[c.PlaceTile]) -> list[float]:
        land, state = self.outlook.land, self.outlook.state
        faces = self.outlook.index.faces[state.drawn or ""]
        may_deploy = self.outlook.followers > 0 and not faces[0].source
        x = y = None
        ratings = []
        for command in commands:
            if command.x != x or command.y != y:
                x, y = command.x, command.y
                facing = self._facing(land.around(x, y))
                gain, claim = self._cloisters(command.x, command.y, faces[0])
            more, best = self._lanes(faces[command.rotation], facing)
            ratings.append(
                gain + more + may_deploy * max(0.0, max(claim, best) - self.outlook.cost)
            )
        return ratings

    def _facing(self, around: Around) -> dict[int, Joined]:
        """The road or city beyond each side of a gap."""
        facing = {}
        for side, other in enumerate(around):
            if other and other.face.edges[OPPOSITE[side]] != "F":
                middle = other.face.ports[3 * OPPOSITE[side] + 1]
                facing[side] = self.outlook.features[other.first + middle]
        return facing

    def _cloisters(self, x: int, y: int, face: Face) -> tuple[float, float]:
        """The gain for the monks round a gap, and the worth of the tile's own cloister there."""
        gain = 0.0
        for monk_x, monk_y, each in self.monks:
            if -1 <= monk_x - x <= 1 and -1 <= monk_y - y <= 1:
                gain += each
        if face.pieces[-1].kind != "cloister":
            return gain, 0.0
        at = self.outlook.land.at
        tiles = sum((x + dx, y + dy) in at for dx in (-1, 0, 1) for dy in (-1, 0, 1))
        return gain, self.outlook.cloister(8 - tiles)

    def _lanes(self, face: Face, facing: dict[int, Joined]) -> tuple[float, float]:
        """The gain on roads and cities that are held, and the worth of the best that is free."""
        outlook = self.outlook
        gain = best = 0.0
        for piece in face.pieces[: face.lanes]:
            size, openings, landmark = 1 + piece.pennants, len(piece.sides), piece.landmark
            met: list[Joined] = []
            totals: Sequence[int] = ()
            for side in piece.sides:
                if (feature := facing.get(side)) is None:
                    continue
                openings -= 2
                if feature in met:
                    continue
                met.append(feature)
                size += feature.size + feature.pennants
                openings += feature.openings
                landmark |= feature.landmark
                if stake := self.stakes.get(feature.segments[0]):
                    totals = [*map(int.__add__, totals, stake[0])] if totals else stake[0]
                    gain += _DOUBLE_TURN * (feature is self.builder) - stake[1]
            worth = outlook.lane(piece.kind, size, openings, landmark)
            if totals:
                gain += outlook.share(totals) * worth
            elif worth > best:
                best = worth
            if not openings and outlook.index.with_goods:
                goods = [outlook.index.goods_in(outlook.state, each) for each in met]
                gain += _GOODS_TOKEN * sum(map(len, goods))
        return gain, best


def _deploying(outlook: _Outlook, command: c.Deploy) -> float:
    feature = dict(outlook.index.newest_features(outlook.state))[command.segment]
    if command.kind == "builder":
        return _DOUBLE_TURN * outlook.time
    if command.kind == "pig":
        return outlook.worth(feature) / 3
    cost = outlook.cost
    if feature.kind == "farm":  # a farmer never comes home, unless a flea sends him
        cost = 2 * cost + outlook.turns / 4
    elif feature.complete:
        cost = 0.0
    return (
        outlook.worth(feature) - cost + 0.1 * ((command.kind == "big") == (feature.kind == "city"))
    )


class _Plague:
    """Rates spreading and flight by what stands to be lost on each tile."""

    def __init__(self, outlook: _Outlook) -> None:
        self.outlook = outlook
        state, land = outlook.state, outlook.land
        self.targets = outlook.index.plague(state).targets
        self.near = beside(self.targets, land.neighbours) | self.targets
        self.stakes: dict[int, float] = {}  # by tile, from the active seat's side
        for feature, figures in outlook.occupied:
            worth = None
            for figure in figures:
                if self.near >> (tile := land.at[figure.x, figure.y].number) & 1:
                    worth = worth or outlook.worth(feature) / len(figures)
                    side = 1.0 if figure.seat == state.active else -outlook.spite
                    self.stakes[tile] = self.stakes.get(tile, 0.0) + side * (worth + 0.1)

    def pressure(self, tile: int) -> float:
        """What a flea on this tile would threaten next."""
        adjacent, total = self.outlook.land.neighbours[tile], 0.0
        for other, stake in self.stakes.items():
            if adjacent >> other & 1:
                total += stake
        return total

    def spread(self, tile: int) -> float:
        return -self.stakes.get(tile, 0.0) - 0.1 * self.pressure(tile) - 0.01

    def danger(self, tile: int) -> float:
        if self.outlook.land.laid[tile].face.source:
            return -0.1
        return 0.7 * (self.targets >> tile & 1) + 0.3 * (self.near >> tile & 1)

    def rate(self, commands: Sequence[c.Command]) -> list[float]:
        at, ratings, best_spread = self.outlook.land.at, [], None
        for command in commands:
            match command:
                case c.PlaceFlea():
                    rating = self.spread(at[command.x, command.y].number)
                case c.LiftFlea():
                    if best_spread is None:
                        best_spread = max(map(self.spread, numbers(self.targets)))
                    rating = best_spread + 0.01 * self.pressure(at[command.x, command.y].number)
                case c.PickFugitive():
                    tile = at[command.x, command.y].number
                    rating = self.danger(tile) * self.stakes.get(tile, 0.0) - 0.2
                case c.FleeTo():
                    rating = -self.danger(at[command.x, command.y].number)
                case c.Deploy():
                    risk = 0.4 * self.danger(self.outlook.land.laid[-1].number)
                    rating = _deploying(self.outlook, command) * (1 - risk)
                case _:
                    rating = 0.0
            ratings.append(rating)
        return ratings


def ratings(rules: Carcassonne, state: State, legal: Sequence[c.Command]) -> list[float]:
    outlook = _Outlook(rules, state)
    if placements := [each for each in legal if type(each) is c.PlaceTile]:
        return _Placing(outlook).rate(placements)
    if state.outbreaks:
        return _Plague(outlook).rate(legal)
    return [_deploying(outlook, each) if type(each) is c.Deploy else 0.0 for each in legal]
