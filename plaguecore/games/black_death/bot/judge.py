"""The ratings of `greedy`, which never change, since people share its seeds."""

from __future__ import annotations

import functools

from plaguecore.games.black_death import commands as c
from plaguecore.games.black_death.index.board import OFF
from plaguecore.games.black_death.rules import BlackDeath, infection, movement, turn
from plaguecore.games.black_death.state import State

# Ratings are in units gained, roughly.
_CONVERSION = 1.4
_AT_THE_EDGE = -0.4  # where a rival can push a unit off the map
_FREE_NEIGHBOUR = 0.02
_NEVER = -10.0


class Judge:
    """Rates one seat's commands in one position. Stopping and passing are worth 0."""

    def __init__(self, rules: BlackDeath, state: State, seat: int) -> None:
        self.rules, self.board, self.state, self.seat = rules, rules.index.board, state, seat
        self.held = [self.board.region_of[square] for square in state.units[state.active]]
        self._homes: dict[str, float] = {}
        self._ways: dict[str, int] = {}

    def rate(self, command: c.Command) -> float:
        rules, state = self.rules, self.state
        match command:
            case c.PickUnit(square):
                return self._pick(square)
            case c.Infect():
                return self._infect(command)
            case c.PlayCard():
                return self._card(command)
            case c.MoveTo(square):
                return self._move(movement.picked(state)[1], self.board.region_of[square])
            case c.MoveOff():
                return self._move(movement.picked(state)[1], OFF)
            case c.Remove(square):
                loss = self._stake(square)
                return -loss if self.seat == state.active else loss
            case c.Place(square):
                return self._home(self.board.region_of[square]) - 0.1 * self.board.mod[square]
            case c.Ruin(square):
                return -self.board.mod[square]
            case c.Assign():
                for_infection, for_movement = infection.assigned(state, command)
                attempts = infection.attempts_for(rules, state, for_infection)
                return min(attempts, 2 * state.stocks[self.seat]) + 0.2 * for_movement
            case c.Design(virulence):  # the rulebook advises against a rating of 1
                return min(virulence, rules.index.variant.rating_total - virulence, 2)
            case c.Pass():  # resting costs a bot nothing: it is offered every chance anyway
                return -0.01
            case c.DropOut():
                return _NEVER
        return 0

    def _home(self, region: str) -> float:
        """How good a place a region is for a unit."""
        if region not in self._homes:
            room, edge = self.board.room_near(self.state, region), region in self.board.exits
            self._homes[region] = _FREE_NEIGHBOUR * room + _AT_THE_EDGE * edge
        return self._homes[region]

    def _stake(self, square: str) -> float:
        """What the active disease loses with a unit: least if it is easy to win back."""
        region = self.board.region_of[square]
        alone = self.held.count(region) == 1
        return self._home(region) + 0.1 * alone - 0.2 * self.board.mod[square]

    def _infect(self, command: c.Infect) -> float:
        state, square = self.state, command.square
        region = self.board.region_of[square]
        if region not in self._ways:
            _, self._ways[region] = infection.approach(self.rules, state, region)
        need = infection.need(self.rules, state, square, self._ways[region], command.boost)
        rival = not self.board.is_free(state, square) and square not in state.abandoned
        prize = (_CONVERSION if rival else 1) + self._home(region) / 2
        return prize * infection.sixths(need) / (12 if command.boost else 6)

    def _is_own(self, square: str) -> bool:
        return square in self.state.units[self.seat]

    def _move(self, origin: str, region: str) -> float:
        own, here = self._is_own(origin), self.board.region_of[origin]
        if region == OFF:
            return -1 if own else 1
        gain = self._home(region) - self._home(here)
        return (gain if own else -gain / 2) - 0.05 * self.board.costs(self.state, here)[region]

    def _pick(self, square: str) -> float:
        regions = movement.destinations(self.rules, self.state, square)
        return max([_NEVER, *[self._move(square, region) for region in regions]])

    def _card(self, command: c.PlayCard) -> float:
        """Cards are played in the window: those that help in one's own, others in the leader's."""
        state, card, target = self.state, self.rules.index.cards[command.card], command.target
        if state.phase != "window":
            return -1
        own = self.seat == state.active
        if card.ruin:  # a sure victim, best kept until it wins the game or brings a card
            score = state.seats[self.seat].body_count + 1
            due = score == state.goal or score in self.rules.index.milestones
            return 2 if due and self._is_own(str(target)) else -1
        if not state.units[state.active] or not (own or self.leader_is_active):
            return -1
        shift = target if isinstance(target, tuple) else (0, 0)
        units = len(state.units[state.active])
        gain = 0.7 * (card.virulence + shift[0]) + 0.15 * units * (card.mortality + shift[1])
        gain += 0.5 * card.attempts + 0.05 * units * card.drt_die + 0.2 * card.move_points
        if isinstance(target, str):
            inside = self.held.count(target)
            near = self.board.costs(state, target).keys() & self.held
            room = len(list(self.board.free_in(state, [target]))) if near else 0
            if card.closed:
                gain -= 0.1 * (inside or room)
            else:
                gain += 0.1 * card.infect_into * room
                gain += card.infect_out_of * bool(inside) * (self._home(target) + 0.2)
        if card.duty:
            gain -= 0.2
        return (gain if own else -gain) - 0.15

    @functools.cached_property
    def leader_is_active(self) -> bool:
        standings = turn.standings(self.state)
        rivals = standings[: self.seat] + standings[self.seat + 1 :]
        return standings[self.state.active] == max(rivals)
