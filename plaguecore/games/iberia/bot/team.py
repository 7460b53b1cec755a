"""A turn searched as a whole, for what it does and for what it lets the others do next."""

from __future__ import annotations

from plaguecore.games.iberia import commands as c
from plaguecore.games.iberia.bot.ending import Ending
from plaguecore.games.iberia.bot.forecast import Forecast
from plaguecore.games.iberia.bot.jobs import Done, Jobs, Rides
from plaguecore.games.iberia.bot.memory import remembered


class TeamPlan:
    """Tries every useful order of one seat's actions."""

    def __init__(self, forecast: Forecast, seat: int) -> None:
        self.start, self.ending = Done(forecast), Ending(forecast, seat)
        self.jobs = Jobs(forecast, seat, self.ending)

    def ratings(self, city: str, actions: int) -> dict[c.Command, int]:
        """The best that the turn can bring after each action that is worth a thought."""
        found: dict[c.Command, int] = {c.EndActions(): self.best(self.start, city, 0)}
        moves = [(command, -cost, to, self.start) for to, cost, command in self.jobs.moves(city)]
        for command, gain, to, done in (*moves, *self.jobs.at(self.start, city)):
            worth = gain + self.best(done, to, actions - 1)
            found[command] = max(worth, found.get(command, worth))
        return found

    @remembered
    def best(self, done: Done, city: str, actions: int) -> int:
        """The most to be had from a city with so many actions."""
        best = self._stroll(done.cards, done.treated, city, min(actions, 1))
        if actions > 1:
            for rides in self.jobs.hub(city):
                best = max(best, self._ride(done, rides, actions - 1))
        if actions == 1:
            for _, gain, to, then in self.jobs.at(done, city):
                best = max(best, gain + self._stroll(then.cards, then.treated, to, 0))
        elif actions:
            for _, gain, to, then in self.jobs.at(done, city):
                best = max(best, gain + self.best(then, to, actions - 1))
        return best

    @remembered
    def _ride(self, done: Done, rides: Rides, actions: int) -> int:
        if not actions:
            return max([self._stroll(done.cards, done.treated, to, 0) - cost for to, cost in rides])
        return max([self.best(done, to, actions) - cost for to, cost in rides])

    @remembered
    def _stroll(self, cards: Forecast, treated: tuple[str, ...], city: str, steps: int) -> int:
        """The best end to the turn, here or else a step away."""
        if not steps:
            return self.ending.worth(cards, treated, city)
        done = Done(cards, treated)
        rides = [self._ride(done, it, 0) for it in self.jobs.hub(city)]
        return max([self._stroll(cards, treated, city, 0), *rides])
