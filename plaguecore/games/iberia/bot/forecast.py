"""What cards, cubes and railroads are worth to `search`, by the odds and the time left."""

from __future__ import annotations

from functools import cached_property, lru_cache
from typing import Any

from plaguecore.games.iberia.bot import sets
from plaguecore.games.iberia.bot.outlook import Outlook
from plaguecore.games.iberia.bot.taste import TASTE
from plaguecore.games.iberia.bot.threats import Threats
from plaguecore.games.iberia.bot.travel import network, traffic
from plaguecore.games.iberia.components import Colour, Line
from plaguecore.games.iberia.index import Index, line
from plaguecore.games.iberia.rules import Iberia
from plaguecore.games.iberia.state import State
from plaguecore.kit import amend

_REMOTE = 60  # each step by which a hospital is farther from the average city than is usual
_CARD = 50  # any City card, as a fare or for purifying
_DRAWN = 200  # a card that has just been drawn, and could be discarded in another's place
# Two sets do not fit in a hand, so with fewer hands than colours one must be finished first.
_UNFINISHED = 2400
_BROKEN_SET = 1000
_NURSE = 0.8  # of the harm that her token prevents
_ALARM = 0.15  # the outbreaks to be feared in a turn, from cubes that are yet to come


class Forecast(Outlook):
    """An outlook that can be carried on to the hands that a plan would leave."""

    def __init__(self, rules: Iberia, state: State, root: Forecast | None = None) -> None:
        super().__init__(rules, state)
        self.root = root or self
        self._costs: dict[tuple[Any, ...], int] = root._costs if root else {}

    def after(self, **changes: Any) -> Forecast:
        return Forecast(self.rules, amend(self.state, **changes), self.root)

    # Cards

    @cached_property
    def turns(self) -> list[int]:
        """How many turns each seat has after this one."""
        state, players = self.state, self.rules.players
        left = state.deck.size // self.rules.components.turn.cards_drawn
        return [(left + (state.active - seat) % players) // players for seat in range(players)]

    @cached_property
    def _unseen(self) -> dict[Colour, int]:
        deck = self.state.deck
        colours = [self.index.colour.get(card) for card in deck.cities + deck.known]
        return {colour: colours.count(colour) for colour in self.sets}

    def _effort(self, colour: Colour, held: list[int], seat: int, hospital: str | None) -> float:
        """What it would still take for one seat to research a colour."""
        missing = max(0, self.needed - held[seat])
        strays = sum(held) - self.needed + missing
        share, turns = self.root._chances[seat]
        unseen = self.root._unseen[colour]
        effort = TASTE["missing"] * missing + TASTE["shortfall"] * sets.shortfall(
            missing, unseen, share
        )
        if len(self.root.sets) > self.rules.players:
            effort += _UNFINISHED * missing / (missing + 1)
        return effort + TASTE["doubt"] * sets.doubt(
            missing, strays, unseen, share, turns, bool(hospital)
        )

    @cached_property
    def _chances(self) -> list[tuple[float, float]]:
        """For each seat, its share of the deck that comes in time, and its time in turns."""
        state, drawn, found = self.state, self.rules.components.turn.cards_drawn, []
        for seat, turns in enumerate(self.turns):
            share = max(0, turns - (seat != state.active)) * drawn / (state.deck.size or 1)
            acting = seat == state.active and state.actions_left > 0
            found.append((round(share, 2), turns + 0.25 * acting))
        return found

    @cached_property
    def collectors(self) -> dict[Colour, int]:
        seats, hospitals = range(self.rules.players), self.state.hospitals
        efforts = {
            colour: [self._effort(colour, held, seat, hospitals.get(colour)) for seat in seats]
            for colour, held in self.sets.items()
        }
        collectors: dict[Colour, int] = {}
        for colour in sorted(efforts, key=lambda it: min(efforts[it]) - sorted(efforts[it])[1]):
            busy = list(collectors.values())
            costs = [
                efforts[colour][seat] + TASTE["second_set"] * busy.count(seat) for seat in seats
            ]
            collectors[colour] = costs.index(min(costs))
        return collectors

    def cost(self, colour: Colour, held: list[int], hospital: str | None) -> int:
        """What it will take to research a colour, in the hand that is best placed to."""
        key = colour, hospital, *held
        if key not in self._costs:
            busy = [seat for it, seat in self.root.collectors.items() if it != colour]
            cost = min(
                self._effort(colour, held, seat, hospital) + TASTE["second_set"] * busy.count(seat)
                for seat in range(len(held))
            )
            if hospital:
                away = self.journeys(self.root.collectors[colour])[hospital]
                cost += _REMOTE * (sum(away.values()) / len(away) - 4)
            self._costs[key] = int(
                TASTE["unresearched"] + cost + TASTE["no_hospital"] * (not hospital)
            )
        return self._costs[key]

    @cached_property
    def progress(self) -> int:
        """Less, the more there is left to do for the four diseases."""
        hospitals = self.state.hospitals
        costs = [self.cost(it, held, hospitals.get(it)) for it, held in self.sets.items()]
        return -sum(costs) - sum(map(self._overflow, range(self.rules.players)))

    def _overflow(self, seat: int) -> int:
        """What the hand limit takes from a seat now, and what it may take after the next draw."""
        hand, drawn = self.state.hands[seat], self.rules.components.turn.cards_drawn
        over = len(hand) - self.index.hand_limit
        if over + drawn <= 0:
            return 0
        losses = sorted([self.loss(seat, card) + _CARD for card in hand])[: over + drawn]
        later = [min(loss, _DRAWN) for loss in losses[max(0, over) :]]
        return sum(losses[: max(0, over)]) + sum(later) * 3 // 4

    @cached_property
    def transfers(self) -> list[tuple[int, str, int, int]]:
        """Each card that is better off in another hand: the gain, the card, and the two seats."""
        found = []
        for card, colour in self.wanted.items():
            giver, held = self.state.holder(card) or 0, self.sets[colour]
            for receiver, count in enumerate(held):
                if receiver != giver and count >= max(1, min(max(held), self.needed) - 2):
                    gain = self.transfer(giver, receiver, card)
                    if gain > _CARD or count + 1 == self.needed:
                        found.append((gain, card, giver, receiver))
        return found

    def _moving(self, card: str, giver: int | None, receiver: int | None, built: str = "") -> int:
        colour = self.index.colour.get(card)
        if colour is None or colour not in self.sets:
            return 0
        held, hospital = self.sets[colour], self.state.hospitals.get(colour)
        if (key := (colour, giver, receiver, built, hospital, *held)) not in self._costs:
            then = [cards - (seat == giver) + (seat == receiver) for seat, cards in enumerate(held)]
            cost = self.cost(colour, then, built or hospital)
            self._costs[key] = self.cost(colour, held, hospital) - cost
        return self._costs[key]

    def loss(self, seat: int, card: str) -> int:
        if card not in self.index.cities:
            return 2 * _DRAWN
        held = self.sets.get(self.index.colour[card])
        return _BROKEN_SET * bool(held and held[seat] == self.needed) - self._moving(
            card, seat, None
        )

    def gain(self, seat: int, card: str) -> int:
        return self._moving(card, None, seat)

    def transfer(self, giver: int, receiver: int, card: str) -> int:
        return self._moving(card, giver, receiver)

    def hospital(self, seat: int | None, city: str) -> int:
        return self._moving(city, seat, None, built=city)

    def price(self, seat: int, card: str) -> int:
        """A hand that is about to overflow would lose its cheapest card anyway."""
        hand = self.state.hands[seat]
        if len(hand) + self.rules.components.turn.cards_drawn <= self.index.hand_limit:
            return self.loss(seat, card) + _CARD
        relief = min([_DRAWN, *[self.loss(seat, it) + _CARD for it in hand]])
        return self.loss(seat, card) + _CARD - relief * 3 // 4

    # Cubes

    @cached_property
    def threats(self) -> Threats:
        return Threats(self.rules, self.state)

    @cached_property
    def outbreak(self) -> float:
        """What an outbreak costs: more, the more are to be feared for each that is left."""
        threats = self.threats
        feared = 0.3 + _ALARM * threats.turns
        for city, cubes in sorted(self.state.cubes.items()):
            for colour in sorted(cubes):
                feared += 0.6 * threats.cube(city, colour, cubes[colour])
        spare = max(1, self.rules.components.tracks.outbreaks_to_lose - self.state.outbreaks)
        return TASTE["outbreak"] * min(2.5, feared / spare)

    def cubes(self, city: str, colour: Colour) -> list[int]:
        if (worths := self._cubes.get((city, colour))) is None:
            scale = self.outbreak * self.threats.exposure(city)
            worths = self._cubes[city, colour] = [
                int(scale * self.threats.cube(city, colour, height))
                for height in range(self.state.cubes[city][colour], 0, -1)
            ]
        return worths

    def shelter(self, region: str) -> int:
        return int(self.outbreak * self.threats.token(region))

    def prevention(self, region: str) -> int:
        return int(_NURSE * self.outbreak * self.threats.prevention(region))

    # Travel

    def railroad(self, a: str, b: str, planned: tuple[Line, ...] = ()) -> int:
        """Most on a busy line that lengthens a network, and early on."""
        use = _use(self.index, self.state.railroads.union(planned), a, b)
        return int(use * TASTE["railroad"] * self.threats.turns // 175_000)


@lru_cache(maxsize=1 << 12)
def _use(index: Index, railroads: frozenset[Line], a: str, b: str) -> int:
    near, far = network(index, railroads, a), network(index, railroads, b)
    if b in near:
        return 0
    joined = (50, 90, 110, 125, 135)[min(4, len(near) + len(far))] + 70 * bool(near and far)
    return (30 + traffic(index)[line(a, b)]) * joined
