"""The ratings of `search`: what a command does to every disease's units and to their footing."""

from __future__ import annotations

import functools
import math

from plaguecore.games.black_death import commands as c
from plaguecore.games.black_death.bot import race
from plaguecore.games.black_death.bot.judge import Judge
from plaguecore.games.black_death.bot.prospects import footing, weighed
from plaguecore.games.black_death.index.board import OFF
from plaguecore.games.black_death.rules import BlackDeath, infection, movement
from plaguecore.games.black_death.rules.effects import clamp
from plaguecore.games.black_death.state import State

# Ratings are in units gained.
_UNIT = 0.14  # in the terms of `WORTH`, with the phases that it saves
_UNSETTLED = 0.5  # of the footing after an infection, which moves and deaths can still mend
_RIVAL = 0.6  # of a rival's footing, which its own phase can mend
_STAYS = 0.35  # of a rival's units at the edge, which it mostly moves away first
_KEPT = 0.6  # what a card is worth in the hand, until the race is nearly over
_MARKERS = ("long_incubation", "persistent", "opportunist", "hardy_fleas")  # the best first


class Adviser:
    """Rates one seat's commands in one position. Stopping and passing are worth 0."""

    def __init__(self, rules: BlackDeath, state: State, seat: int) -> None:
        self.rules, self.board, self.state, self.seat = rules, rules.index.board, state, seat
        self.judge = Judge(rules, state, seat)
        self.rival = -1 / (rules.players - 1)

    def rate(self, command: c.Command) -> float:
        rules, state = self.rules, self.state
        match command:
            case c.PickUnit(square):
                return self._pick(square)
            case c.MoveTo(square):
                return self._move(movement.picked(state)[1], square)
            case c.MoveOff():
                return self._move(movement.picked(state)[1], None)
            case c.Infect(square, False):
                return self._infect(square)
            case c.Remove(square):
                return self._change(state.active, square, None)
            case c.Place(square):
                return self._change(self.seat, None, square)
            case c.Assign():
                return self._luck(*infection.assigned(state, command))
            case c.PlayCard():
                return self._card(command)
            case c.Design(virulence):
                mortality = rules.index.variant.rating_total - virulence
                units = rules.components.game.start_units + race.growth(virulence, mortality)
                return -race.phases(rules, virulence, mortality, units, state.goal)
            case c.PickMarker(marker):
                return -(*_MARKERS, marker).index(marker)
            case c.Infect() | c.DropOut():  # two attempts are never worse than a boosted one
                return -math.inf
        return self.judge.rate(command)

    def _footing(self, units: list[set[str]]) -> float:
        taken, total = set(self.state.abandoned).union(*units), 0.0
        for seat, own in enumerate(units):
            amounts = footing(self.rules, self.state, seat, own, taken)
            if seat != self.seat:
                amounts["at_the_edge"] *= _STAYS
            total += weighed(amounts) * (1 if seat == self.seat else _RIVAL * self.rival)
        return total / _UNIT

    @functools.cached_property
    def _now(self) -> float:
        return self._footing(list(map(set, self.state.units)))

    def _change(self, owner: int, left: str | None, entered: str | None) -> float:
        """What the footing gains when a unit leaves a square, or enters one, or both."""
        units = [{it for it in own if it not in (left, entered)} for own in self.state.units]
        units[owner].update([entered] if entered else [])
        return self._footing(units) - self._now

    def _infect(self, square: str) -> float:
        rules, state = self.rules, self.state
        _, way = infection.approach(rules, state, self.board.region_of[square])
        odds = infection.sixths(infection.need(rules, state, square, way, False)) / 6
        prize = 1 - self.rival * (state.owner(square) is not None)
        return odds * max(0.1, prize + _UNSETTLED * self._change(self.seat, None, square))

    def _move(self, origin: str, square: str | None) -> float:
        """The gain for each movement point, near enough."""
        owner, region_of = self.state.owner(origin) or 0, self.board.region_of
        gain = self._change(owner, origin, square)
        if square is None:
            gain -= 1 if owner == self.seat else self.rival
        cost = self.board.costs(self.state, region_of[origin])[region_of[square] if square else OFF]
        return gain / (cost + 2) - 0.001

    def _pick(self, origin: str) -> float:
        squares: list[str | None] = []
        for region in movement.destinations(self.rules, self.state, origin):
            free = [None] if region == OFF else self.board.free_in(self.state, [region])
            squares += {self.board.mod.get(it or ""): it for it in free}.values()  # one of a kind
        return max([self._move(origin, square) for square in squares])

    def _luck(self, for_infection: int, for_movement: int) -> float:
        rules, state = self.rules, self.state
        attempts = infection.attempts_for(rules, state, for_infection)
        points = movement.points_for(rules, state, for_movement)
        rivals = [it for own in state.units if own is not state.units[self.seat] for it in own]
        at_the_edge = sum([self.board.region_of[it] in self.board.exits for it in rivals])
        pushed = min(at_the_edge, points // self.board.off_map_cost)
        units = min(race.growth(state.virulences[self.seat], attempts), state.stocks[self.seat])
        return 1.2 * units + 0.1 * points - 0.7 * self.rival * pushed

    def _card(self, command: c.PlayCard) -> float:
        """A card that changes a phase's odds is played for the time that it wins."""
        rules, state, card = self.rules, self.state, self.rules.index.cards[command.card]
        shift = command.target if isinstance(command.target, tuple) else (0, 0)
        more_virulent, deadlier = card.virulence + shift[0], card.mortality + shift[1]
        if not (more_virulent or deadlier or card.attempts or card.drt_die):
            return self.judge.rate(command)
        seat, own = state.active, state.active == self.seat
        if state.phase != "window" or not state.units[seat]:
            return -math.inf
        if not (own or self.judge.leader_is_active):
            return -math.inf
        before = self._phases(0, 0, 0, 0)
        saved = before - self._phases(more_virulent, deadlier, card.attempts, card.drt_die)
        gain = saved * race.growth(state.seats[seat].virulence) * (1 if own else -1)
        left = min(race.phases_to_win(rules, state, it) for it in range(rules.players))
        if own and card.lasts == "owner" and more_virulent and left > 1.2:  # rivals gain as much
            return -math.inf
        return gain - _KEPT * max(0.1, min(1, left - 1.2))

    def _phases(self, more_virulent: int, deadlier: int, attempts: int, shift: int) -> float:
        """The phases that the active seat needs, if this one is changed so."""
        rules, state, seat = self.rules, self.state, self.state.active
        disease, virulence = state.seats[seat], clamp(rules, state.virulences[seat] + more_virulent)
        units = len(state.units[seat]) + race.growth(virulence, race.ATTEMPTS + attempts)
        units = min(units, state.unit_limit)
        dead, cured = race.toll(
            rules, clamp(rules, state.mortalities[seat] + deadlier), units, shift
        )
        if (needed := state.goal - disease.body_count) <= dead:
            return needed / dead
        units += race.growth(disease.virulence) - dead - cured
        return 1 + race.phases(rules, disease.virulence, disease.mortality, units, needed - dead)
