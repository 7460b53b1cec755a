"""The rules of thumb of `greedy`. People share its games by their seeds, so these never change."""

from collections.abc import Sequence
from itertools import groupby
from operator import itemgetter
from typing import Any, cast

from plaguecore.games.orleans import commands as c
from plaguecore.games.orleans.components import IndulgenceCard, kinds
from plaguecore.games.orleans.components.names import FOLLOWERS, Follower, Piece, Track, Way
from plaguecore.games.orleans.rules import Orleans, actions, deeds, indulgence, planning, tracks
from plaguecore.games.orleans.state import State
from plaguecore.games.orleans.state.questions import WhichReward
from plaguecore.kit import HIDDEN

_CITIZEN = 4.0
_CORPSE = 1.5
_STEP_OF_DEVELOPMENT = 1.2
_IDLE = 0.5  # what it is worth to stop, pass or decline

Ratings = dict[tuple[Piece, str, int], float]


class Outlook:
    """What things are worth to one seat, with so many rounds left to use them."""

    def __init__(self, rules: Orleans, state: State, seat: int) -> None:
        self.rules, self.index = rules, rules.index
        self.state, self.seat = state, seat
        self.mine = state.seats[seat]
        self.left = rules.components.game.rounds - state.turn
        self.cards = [self.index.cards[card] for card in state.hands[seat] if card is not HIDDEN]

    def ratings(self, legal: Sequence[c.Command]) -> list[float]:
        if len(legal) == 1:
            return [1.0]
        if self.state.phase != "planning":
            return [self.command(command) for command in legal]
        plan = self.placements()
        return [
            plan.get((it.follower, it.place, it.slot), -1.0) if type(it) is c.Place else _IDLE
            for it in legal
        ]

    def allowance(self) -> int:
        return self.index.box.tracks["knight"].draw_at_position[self.mine.tracks["knight"]]

    def is_blocked(self, place: str) -> bool:
        return bool(actions.obstacle(self.rules, self.state, self.seat, place))

    def follower(self) -> float:
        """One more follower: much while the bag is thin and the game young."""
        mine, placed = self.mine, self.index.slots.recalls(self.mine)
        working = len(mine.bag) + len(mine.market) + len(placed) - mine.corpses
        return self.left * (0.22 if working < self.allowance() + 5 else 0.04)

    def towards(self, counter: str) -> float:
        """A step of a counter that a card in the hand waits for."""
        worth = 0.0
        for card in self.cards:
            goal = card.condition
            if type(goal) is kinds.Reach and goal.counter == counter:
                missing = goal.value - indulgence.counted(self.mine, goal.counter)
                worth += (card.points + 2) / missing if missing > 0 else 0
        return worth

    def step(self, track: Track) -> float:
        bonuses, at, left = self.index.box.tracks[track], self.mine.tracks[track], self.left
        worth = self.towards(f"{track}_track") + (track == "farmer")
        if bonuses.goods:
            worth += self.index.goods[bonuses.goods[at]].points
        if bonuses.coins:
            worth += bonuses.coins[at]
        if bonuses.development:
            worth += bonuses.development[at] * _STEP_OF_DEVELOPMENT
        if draws := bonuses.draw_at_position:
            worth += 0.35 * left * (draws[at + 1] - draws[at])
        if bonuses.citizen_at == at + 1 and f"track.{track}" in self.state.citizens:
            worth += _CITIZEN
        return worth + left * (
            0.3 * bool(bonuses.technology) + 0.22 * bool(bonuses.max_tile_category)
        )

    def recruit(self, follower: Follower) -> float:
        return self.follower() + (0.2 * self.left if follower == "monk" else self.step(follower))

    def town(self, town: str) -> float:
        """Being in a town: room for a station, and nearness to the towns of the cards."""
        worth = 0.0 if any(town in seat.stations for seat in self.state.seats) else 1.5
        near = self.index.distances(town)
        for card in self.cards:
            goal = card.condition
            if type(goal) is not kinds.Reach and (to := cast(Any, goal).town) in near:
                ready = type(goal) is not kinds.Payment or self.has_goods(goal)
                worth += (card.points + 2) / (1 + near[to]) / (1 if ready else 4)
        return worth

    def has_goods(self, goal: kinds.Payment) -> bool:
        return all(self.mine.goods.get(good, 0) >= n for good, n in goal.goods.items())

    def move(self, to: str, by: Way) -> float:
        goods = self.state.routes[self.index.exits[self.mine.town][to, by].id]
        return self.town(to) + max([self.index.goods[good].points for good in goods], default=0)

    def reward(self, kind: str, amount: int) -> float:
        can_bury = "corpse" in self.mine.market
        each = {"coins": 1.0, "development": _STEP_OF_DEVELOPMENT, "bury": _CORPSE * can_bury}
        return amount * each.get(kind, 1.5)

    def send(self, deed: str) -> float:
        index = self.index
        missing = index.deed_sizes[deed] - len(self.state.deeds[deed])
        reward = max([self.reward(*each) for each in index.rewards[deed].items()], default=0)
        citizen = _CITIZEN / missing if index.deeds[deed].citizen else 0
        return reward + citizen + self.towards("followers_sent") - 1 - self.left / 5

    def action(self, place: str) -> float:
        """A place's action, which must be possible."""
        index, mine = self.index, self.mine
        match effect := index.places[place].effect:
            case kinds.Recruit():
                return max(
                    self.recruit(kind)
                    for kind in effect.types
                    if not actions.recruiting_obstacle(self.rules, self.state, self.seat, kind)
                )
            case kinds.Move():
                best = max(
                    self.move(to, by) for to, by in index.exits[mine.town] if by == effect.by
                )
                return 1 + best - self.town(mine.town) / 2
            case kinds.BuildStation():
                return mine.status + self.left / 4 + 2 + self.towards("stations")
        return self.tile(place)

    def tile(self, place: str) -> float:
        """One use of a place, wherever the merchant is."""
        index, mine = self.index, self.mine
        match effect := index.places[place].effect:
            case kinds.Gain():
                worth = effect.coins + effect.development * _STEP_OF_DEVELOPMENT
                worth += effect.bury * _CORPSE + effect.technology * 0.3 * self.left
                return worth + (index.goods[effect.good].points if effect.good else 0)
            case kinds.CoinsPer():
                return tracks.coins_for(mine, effect)
            case kinds.TakeIndulgence():
                return 2.5 - 0.5 * len(self.cards) if self.left > 1 else 0.1
        return 1.5

    def card(self, card: IndulgenceCard) -> float:
        """A card to take, by how soon it could be fulfilled."""
        goal, mine = card.condition, self.mine
        if isinstance(goal, kinds.Reach):
            missing = goal.value - indulgence.counted(mine, goal.counter)
            return card.points / (1 + missing) if missing > 0 else 0
        away = self.index.distances(mine.town).get(goal.town, 9) if goal.town else 0
        lacking = 2 * (isinstance(goal, kinds.Payment) and not self.has_goods(goal))
        return card.points / (1.5 + away + lacking)

    def placements(self) -> Ratings:
        """The placements worth making: towards places that this plan can still activate."""
        index, mine = self.index, self.mine
        pieces = planning.unplanned(self.state, self.seat)
        taking = index.slots.taking(mine.place_tiles, self.state.event)
        crowded = len(pieces) + min(self.allowance(), len(mine.bag)) > mine.market_spaces
        pieces.sort(key=lambda piece: len(taking[piece]))  # monks and the doctor last
        rated: Ratings = {}
        empty = index.slots.empty(mine, self.state.plans[self.seat])
        for place, slots in groupby(empty, key=itemgetter(0)):
            missing, effect = list(slots), index.places[place].effect
            if isinstance(effect, kinds.SendToDeeds):
                rated |= self.offerings(pieces, *missing[-1])
            if isinstance(effect, kinds.SendToDeeds | kinds.Shield):
                continue
            spare, chosen, effort = pieces[:], [], 0.5
            for slot in missing:
                for piece in spare:
                    if slot in taking[piece]:
                        spare.remove(piece)
                        chosen.append((piece, *slot))
                        effort += 1.4 if piece in ("monk", "doctor") else 1
                        break
            short = len(missing) - len(chosen)
            if chosen and (crowded or not short) and not self.is_blocked(place):
                worth = max(0.1, self.action(place))
                rating = _IDLE + worth / (50 * short) if short else 1 + worth / effort
                rated |= {each: rating for each in chosen if not short or each[0] != "doctor"}
        for tile in mine.place_tiles:  # a monk with nothing better to do guards against the event
            effect = index.tiles[tile].effect
            if isinstance(effect, kinds.Shield) and self.state.event in effect.events:
                rated["monk", tile, 0] = 4.0
        return rated

    def offerings(self, pieces: list[Piece], place: str, slot: int) -> Ratings:
        """Followers for the Town Hall, by the best deed that is open to each."""
        rated: Ratings = {}
        for kind in FOLLOWERS:
            taking = deeds.open_to(self.rules, self.state, kind) if kind in pieces else []
            if (worth := max(map(self.send, taking), default=0)) > 1:
                rated[kind, place, slot] = 0.8 + worth / 3
        return rated

    def command(self, command: c.Command) -> float:
        """Any command outside the planning."""
        index, mine = self.index, self.mine
        match command:
            case c.Draw(number):
                return 1 + number
            case c.Recall(place, slot):
                spare = min(self.state.allowances[self.seat], mine.free_spaces) > len(mine.bag)
                doctor = mine.places[place][slot] == "doctor"
                return 20 * bool(spare or doctor or self.is_blocked(place))
            case c.Act(place):
                builds = index.places[place].effect.kind == "build_station"
                return 1 + max(0, self.action(place)) + 9 * builds  # before the merchant moves on
            case c.ThrowBack() | c.Trim():
                burial_due = any(indulgence.can_pay(mine, card.condition) for card in self.cards)
                blocking = mine.market.count("corpse") + self.allowance() > mine.market_spaces
                return float(blocking and not burial_due)
            case c.Fulfil(card):
                worthwhile = mine.market.count("corpse") > 1 or self.left < 2
                return 30 if worthwhile or index.cards[card].condition.kind == "deliver" else 0
            case c.Recruit(follower):
                return self.recruit(follower) if self.state.action else self.follower() - 2
            case c.Move(to, by):
                return self.move(to, by) - (0 if self.state.action else 2 + self.town(mine.town))
            case c.Forfeit(item, which):
                return -self.loss(item, which)
        return self.bargain(command)

    def bargain(self, command: c.Command) -> float:
        index, mine = self.index, self.mine
        match command:
            case c.TakeGood(good):
                return 1 + index.goods[good].points
            case c.TakeTile(tile):
                return self.tile(tile) / max(1, len(index.tiles[tile].slots))
            case c.PlaceTechnology(place):
                return 1 + (0 if self.is_blocked(place) else max(0, self.action(place)))
            case c.Send(deed=deed):
                return 1 + self.send(deed)
            case c.TakeReward(reward) if isinstance(self.state.question, WhichReward):
                return self.reward(reward, index.rewards[self.state.question.deed][reward])
            case c.TakeCard(card):
                return self.card(index.cards[card])
            case c.Train(track):
                return self.step(track) - 2
            case c.Travel(to):
                return self.town(to) - self.town(mine.town)
            case c.Give(good):
                return -index.goods[good].points * (
                    index.event_effect(self.state).kind == "harvest"
                )
            case c.Pay():
                return -6
            case c.Develop(number):
                return number
            case c.Bury(number):
                return number * (self.left - 4)
            case c.DrawCard() | c.Shield():
                return 1.8
        return _IDLE

    def loss(self, item: str, which: str | None) -> float:
        match item, which:
            case "station", None:
                return 0.2 if self.mine.unbuilt_stations > 4 else 2
            case "good", str(good):
                return self.index.goods[good].points
            case "place_tile", str(tile):
                return self.tile(tile) * self.left / 4
            case "follower", _:
                return self.follower() * (1 + (which == "monk"))
            case "technology", _:
                return self.left * (0.3 if which else 0.2)
        return _CITIZEN if item == "station" else _STEP_OF_DEVELOPMENT
