"""The best use of a turn's remaining actions, over a few places that matter."""

from __future__ import annotations

from itertools import accumulate

from plaguecore.games.iberia.bot.outlook import RESEARCH, Outlook

STEP = 2  # what a move costs, so that the shorter of two equal ways is taken
PACE = 110  # each step towards the hospital, with a full set in hand
_PLACES = 6
# Per cent of a card's worth, for waiting where it can change hands:
_TOGETHER, _WITHIN_REACH, _OUT_OF_REACH = 85, 45, 20
# Per cent of what is to be had in a place next turn, by the steps that are then left to it:
_NEXT_TURN = (27, 19, 14, 10, 7, 5, 4, 3, 2)


class Plan:
    """What one seat could do, city by city, and where it would like to end its turn."""

    def __init__(self, outlook: Outlook, seat: int) -> None:
        self._distance = outlook.journeys(seat)
        self._hospitals: list[str] = []
        self._gains: dict[str, list[int]] = {}
        self._meetings: dict[str, int] = {}
        self._known: dict[tuple[str, int, bool], int] = {}
        self._find_work(outlook, seat)
        self._find_meetings(outlook, seat)
        for gains in self._gains.values():
            gains.sort(reverse=True)
        ranked = sorted([(gains[0], city) for city, gains in self._gains.items()])[-_PLACES:]
        self._sites = [(city, list(accumulate(self._gains[city]))) for _, city in ranked]
        meetings = [(worth, city) for city, worth in self._meetings.items()]
        self._later = sorted(ranked + meetings)[-3:]

    def _offer(self, city: str, worth: int) -> None:
        if worth > 0:
            self._gains.setdefault(city, []).append(worth)

    def _find_work(self, outlook: Outlook, seat: int) -> None:
        state = outlook.state
        for city, cubes in state.cubes.items():
            self._gains[city] = [it for colour in cubes for it in outlook.cubes(city, colour)]
        for colour, held in outlook.sets.items():
            if held[seat] >= outlook.needed and colour in state.hospitals:
                self._offer(state.hospitals[colour], RESEARCH)
                self._hospitals.append(state.hospitals[colour])
        for card in state.hands[seat]:
            if card in outlook.wanted:
                self._offer(card, outlook.hospital(seat, card))
        if state.roles[seat] == "politician":
            for card in state.discards:
                if card in outlook.index.cities:
                    self._offer(card, outlook.gain(seat, card) - PACE // 2)

    def _find_meetings(self, outlook: Outlook, seat: int) -> None:
        """A card changes hands in its own city, so one pawn waits there for the other."""
        state, reach = outlook.state, outlook.rules.components.turn.actions
        for giver, hand in enumerate(state.hands):
            for card in hand:
                colour = outlook.wanted.get(card)
                receiver = outlook.collectors[colour] if colour else giver
                if receiver == giver or seat not in (giver, receiver):
                    continue
                worth = outlook.transfer(giver, receiver, card)
                other = giver + receiver - seat
                away = outlook.journeys(other)[card][state.pawns[other] or card]
                if state.roles[giver] == "politician":
                    self._offer(card, worth if giver == seat else 0)
                elif away:
                    self._meetings[card] = (
                        worth * (_WITHIN_REACH if away < reach else _OUT_OF_REACH) // 100
                    )
                else:
                    self._offer(card, worth)
                    self._meetings[card] = worth * _TOGETHER // 100

    def ending(self, city: str, actions: int) -> int:
        """The best place to end the turn, if these actions all go into getting there."""
        away, best = self._distance[city], 0
        for place, worth in self._meetings.items():
            if away[place] <= actions and worth > best:
                best = worth - STEP * away[place]
        for worth, place in self._later:
            if (short := away[place] - actions) < len(_NEXT_TURN):
                share = worth * _NEXT_TURN[short if short > 0 else 0] // 100 - away[place]
                best = share if share > best else best
        for place in self._hospitals:
            best += PACE * max(0, 10 - max(0, away[place] - actions))
        return best

    def best(self, city: str, actions: int, leaving: bool = False) -> int:
        """The most to be had from a city with so many actions, if need be without acting there."""
        key = city, actions, leaving
        if key not in self._known:
            away, best = self._distance[city], self.ending(city, actions)
            for site, totals in self._sites:
                left = actions - away[site]
                if left > 0 and not (leaving and site == city):
                    for used, total in enumerate(totals[:left], 1):
                        worth = total + self.best(site, left - used, True) - STEP * away[site]
                        best = worth if worth > best else best
            self._known[key] = best
        return self._known[key]

    def after_acting(self, city: str, actions: int) -> int:
        """Like `best`, once the first thing to do in the city is done."""
        more = accumulate(self._gains.get(city, [])[1 : actions + 1], initial=0)
        return max(total + self.best(city, actions - used, True) for used, total in enumerate(more))
