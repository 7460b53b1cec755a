"""The advice for `search`: the rules of thumb of `greedy`, bent by tastes from self-play."""

import math
from collections.abc import Sequence

from plaguecore.games.orleans import commands as c
from plaguecore.games.orleans.bot.greedy import Outlook
from plaguecore.games.orleans.components.names import Follower
from plaguecore.kit import HIDDEN

# Points more than `greedy` would give. docs/bots.md says how to tune them afresh.
TASTE = {
    "farmer": 7.25,
    "farmer early": 2.03,
    "boatman": 0.984,
    "boatman early": -2.42,
    "craftsman": -0.971,
    "craftsman early": 0.367,
    "trader": -1.59,
    "trader early": -0.417,
    "scholar": 3.84,
    "scholar early": 3.68,
    "knight": 2.4,
    "knight early": -0.403,
    "monk": -9.8,
    "monk early": 2.63,
    "move": -1.17,
    "build_station": -0.262,
    "take_indulgence": -0.741,
    "gain": -2.74,
    "send": 4.57,
    "send early": 1.94,
    "free town": 0.787,
    "substitute tile": -1.31,
    "draw_and_place tile": 1.12,
    "gain tile": -2.24,
    "buy_development tile": 0.952,
    "throw back": -0.692,
}


class Adviser(Outlook):
    """What things are worth to one seat of `search`."""

    def ratings(self, legal: Sequence[c.Command]) -> list[float]:
        ratings = super().ratings(legal)
        if self.state.phase == "followers":  # no draw but the largest is worth a playout
            draws = [n for n, command in enumerate(legal) if type(command) is c.Draw]
            for n in sorted(draws, key=ratings.__getitem__)[:-1]:
                ratings[n] = -math.inf
        return self.by_place(legal, ratings) if self.state.phase == "planning" else ratings

    def by_place(self, legal: Sequence[c.Command], ratings: list[float]) -> list[float]:
        """One command stands for each place, and a place that can be activated is then filled."""
        begun = [each.place for each in self.state.plans[self.seat] if each is not HIDDEN][-1:]
        firsts: dict[str, int] = {}
        for n, (command, rating) in enumerate(zip(legal, ratings, strict=True)):
            place = command.place if type(command) is c.Place else ""
            if rating > (ratings[firsts[place]] if place in firsts else 0):
                firsts[place] = n
        kept = [firsts[it] for it in begun if it in firsts and ratings[firsts[it]] > 1]
        kept = kept or [*firsts.values()]
        return [rating if n in kept else -math.inf for n, rating in enumerate(ratings)]

    def taste(self, name: str) -> float:
        """An "early" part is added in the first half of the game, and taken off in the second."""
        if not self.left:  # in the last round, points are points
            return 0.0
        early = self.left / self.rules.components.game.rounds
        return TASTE.get(name, 0.0) + TASTE.get(f"{name} early", 0.0) * (3 * early - 1.5)

    def recruit(self, follower: Follower) -> float:
        return super().recruit(follower) + self.taste(follower)

    def town(self, town: str) -> float:
        free = not any(town in seat.stations for seat in self.state.seats)
        return super().town(town) + free * self.taste("free town")

    def send(self, deed: str) -> float:
        return super().send(deed) + self.taste("send")

    def action(self, place: str) -> float:
        return super().action(place) + self.taste(self.index.places[place].effect.kind)

    def command(self, command: c.Command) -> float:
        rating, mine = super().command(command), self.mine
        match command:
            case c.TakeTile(tile):
                return rating + self.taste(f"{self.index.tiles[tile].effect.kind} tile")
            case c.ThrowBack() | c.Trim():
                blocking = mine.market.count("corpse") + self.allowance() - mine.market_spaces
                return blocking + TASTE["throw back"] - 2 * (blocking > 0 and not rating)
        return rating
