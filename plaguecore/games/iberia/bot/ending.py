"""What a seat leaves for the team when its turn ends: the hands, and where its pawn waits."""

from __future__ import annotations

from plaguecore.games.iberia.bot.cards import cards_to_build
from plaguecore.games.iberia.bot.forecast import Forecast
from plaguecore.games.iberia.bot.memory import remembered
from plaguecore.games.iberia.bot.taste import TASTE
from plaguecore.games.iberia.components import city_cards

WORTHWHILE = 60  # less is not worth planning a turn around
_WON, _TOO_LATE = 40_000, 2000
# Shares of a card's worth: for waiting in its city, for a meeting there within a round, and for
# being near to a city where this seat can use it alone.
_WAITING, _MEETING, _ERRAND = 0.8, 0.6, 0.45
_BUSY = 0.4  # of another meeting, which a teammate would have to miss
_NEARNESS = (1, 0.8, 0.6, 0.35, 0.15)  # of a place, by the steps to it


class Ending:
    """Weighs the ends of one seat's turn."""

    def __init__(self, forecast: Forecast, seat: int) -> None:
        self.forecast, self.seat = forecast, seat
        self.state, self.index = forecast.state, forecast.index
        self.role, self.away = self.state.roles[seat], forecast.journeys(seat)
        self.reach = forecast.rules.components.turn.actions

    def worth(self, cards: Forecast, treated: tuple[str, ...], city: str) -> int:
        worth = self._standing(cards, city)
        for site, gain in self._watch(city):
            if site not in treated:
                worth += gain
        return worth

    @remembered
    def _standing(self, cards: Forecast, city: str) -> int:
        """The cards as they are, and the best thing that this seat could do with them next."""
        settled, errands, meetings = self._openings(cards)
        away, best = self.away[city], 0.0
        for gain, place in errands:
            best = max(best, gain * _ERRAND * (8 - away[place]) / 8)
        for gain, place, other, busy in meetings:
            best = max(best, self._meeting(gain, away[place], other) - busy)
        return settled + int(best) + self._trips(cards, self.seat, city) + self._nursing(city)

    @remembered
    def _nursing(self, city: str) -> int:
        if self.role != "nurse":
            return 0
        return max(map(self.forecast.prevention, self.index.regions_of[city]))

    def _meeting(self, gain: int, last: int, first: int) -> float:
        """What a transfer promises, by the steps to its city of the later and the earlier seat."""
        steps, reach = last + first, self.reach
        if first < reach and not last:
            share = _WAITING
        else:
            share = _MEETING if first <= reach and last < reach else 0
        return max(
            gain * share - TASTE["appointment"] * (steps + 1),
            gain * TASTE["distant"] * (12 - steps) / 12,
        )

    @remembered
    def _openings(
        self, cards: Forecast
    ) -> tuple[int, list[tuple[int, str]], list[tuple[int, str, int, float]]]:
        """What does not hang on this seat's place, then its errands and its meetings."""
        state, seat, turns = cards.state, self.seat, self.forecast.turns
        steps = {it: cards.journeys(it)[city] for it, city in self._teammates(cards)}
        settled = cards.progress + sum(
            [self._trips(cards, it, city) for it, city in self._teammates(cards)]
        )
        if not cards.sets:
            return _WON, [], []
        errands = [
            (cards.hospital(seat, card), card)
            for card in state.hands[seat]
            if card in cards.wanted
            and cards.wanted[card] not in state.hospitals
            and max(cards.sets[cards.wanted[card]]) >= cards_to_build(cards, cards.wanted[card])
        ]
        if self.role == "politician":
            errands += [(cards.gain(seat, it) * 2 // 3, it) for it in city_cards(state.discards)]
        busy, meetings = dict.fromkeys(steps, 0.0), []
        for gain, card, giver, receiver in cards.transfers:
            if state.roles[giver] == "politician":
                errands += [(gain, card)] * (giver == seat)
            elif giver in steps and receiver in steps:
                near, far = steps[giver][card], steps[receiver][card]
                promise = max(self._meeting(gain, far, near), self._meeting(gain, near, far))
                for it in (giver, receiver):
                    busy[it] = max(busy[it], _BUSY * promise)
            elif (other := giver + receiver - seat) in steps and seat in (giver, receiver):
                meetings += [(gain, card, other)] * bool(turns[other])
        errands = [it for it in errands if it[0] > WORTHWHILE and turns[seat]]
        return settled, errands, [(g, at, steps[it][at], busy[it]) for g, at, it in meetings]

    def _teammates(self, cards: Forecast) -> list[tuple[int, str]]:
        return [(it, city) for it, city in enumerate(cards.state.pawns) if city and it != self.seat]

    def _trips(self, cards: Forecast, seat: int, city: str) -> int:
        """How well placed a seat is to take its full sets to their hospitals."""
        worth = 0.0
        for colour, held in cards.sets.items():
            if held[seat] >= cards.needed and colour in cards.state.hospitals:
                steps = cards.journeys(seat)[cards.state.hospitals[colour]][city]
                worth += TASTE["pace"] * (self.reach - steps - (steps >= self.reach))
                worth -= _TOO_LATE * (steps >= self.reach * self.forecast.turns[seat])
        return int(worth)

    @remembered
    def covered(self, city: str) -> float:
        """How near to a city the nearest teammate is."""
        mates = self._teammates(self.forecast)
        steps = [self.forecast.journeys(it)[place][city] for it, place in mates]
        return _nearness(min(steps, default=len(_NEARNESS)))

    @remembered
    def _watch(self, city: str) -> list[tuple[str, int]]:
        """The cubes that this seat would be the nearest to."""
        away = self.away[city]
        return [
            (site, int(TASTE["cover"] * worth * edge))
            for worth, site, covered in self._hot_spots()
            if (edge := _nearness(away[site]) - covered) > 0
        ]

    @remembered
    def _hot_spots(self) -> list[tuple[int, str, float]]:
        spots = sorted([(self.forecast.danger(city), city) for city in self.state.cubes])[-6:]
        return [(worth, city, self.covered(city)) for worth, city in spots]


def _nearness(steps: int) -> float:
    return _NEARNESS[steps] if steps < len(_NEARNESS) else 0
