"""The sentences of Orléans."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import Any, ClassVar, cast

from attrs import asdict

from plaguecore.games.orleans import commands as c, events as e
from plaguecore.games.orleans.rules import Orleans
from plaguecore.games.orleans.state import Placement, Score, State
from plaguecore.games.orleans.text import hints, refusals, wording
from plaguecore.games.orleans.text.wording import name, words
from plaguecore.kit import HIDDEN, Narrator, count, listed

_CAUSES = {
    "plague_card": " because of a plague card",
    "census": " in the census",
    "fee": " as a fee",
    "development": " on the development track",
    "deed": " for the deed",
}
_PHASES = {
    "planning": "Everyone plans.",
    "actions": "The actions begin.",
    "event": "The event is due.",
}
_GRAVES = {"market": "market", "cemetery": "Cemetery", "bag": "bag", "drawn": "draw"}
_PLAIN_COMMANDS: dict[type, str] = {
    c.Trim: "Throw the surplus corpses back into the bag.",
    c.ThrowBack: "Throw the corpses back into the bag.",
    c.Keep: "Leave the corpses on the market.",
    c.Done: "Finish.",
    c.Pass: "Pass for the rest of the round.",
    c.DrawCard: "Draw a card from the pile.",
    c.Pay: "Pay the coins.",
    c.Shield: "Use the monk to skip the event.",
    c.Decline: "Decline.",
}


def _a(piece: str) -> str:
    article = "the" if piece == "doctor" or piece.startswith("own_") else "a"
    return f"{article} {words(piece)}"


def _tiles(tiles: Iterable[str]) -> str:
    each = sorted(Counter(tiles).items())
    many = (_a(tile) if n == 1 else f"{n} {tile}s".replace("mans", "men") for tile, n in each)
    return listed(many) or "nothing"


def _goods(goods: Iterable[str]) -> str:
    return listed(f"{n} {good}" for good, n in sorted(Counter(goods).items()))


class OrleansNarrator(Narrator[Orleans]):
    """Tells a game of Orléans as a match report."""

    quiet: ClassVar[tuple[type, ...]] = (
        *(e.DrawingBegan, e.PhaseBegan, e.ClearingBegan, e.TurnBegan, e.ActionEnded),
        *(e.EventMet, e.EventResolved, e.QuestionAsked, e.QuestionAnswered),
        *(e.FollowerPlanned, e.PlanFinished, e.FollowersReturned, e.TilesPutBack),
        *(e.DoctorReadied, e.GoodsRemoved, e.GoodsDealt),
    )
    tie_breaks: ClassVar[dict[str, str]] = {
        "most_points": "tied on points, but further on the development track"
    }

    def goal(self) -> str:
        index = self.rules.index
        plague = ", plus fulfilled indulgence cards, less corpses" if index.plague else ""
        return (
            f"Have the most points after {index.box.game.rounds} rounds: coins, goods, and trading "
            f"stations and citizens times your development status{plague}."
        )

    def reason(self, code: str) -> str:
        return "the most points" if code == "most_points" else super().reason(code)

    def hint(self, view: State, seat: int, command: c.Command) -> str:
        return hints.hint(self.rules, view, seat, command)

    def refusal(self, view: State, seat: int, command: c.Command) -> tuple[str, str] | None:
        return refusals.refusal(self.rules, view, seat, self.names[seat], command)

    def command(self, command: c.Command) -> str:
        index = self.rules.index
        match command:
            case c.Recall(place, slot):
                return f"Recall from slot {slot} of the {name(index.places, place)}."
            case c.Draw(number):
                return f"Draw {count(number, 'tile')}."
            case c.Place(follower, place, slot):
                return f"Put {_a(follower)} on slot {slot} of the {name(index.places, place)}."
            case c.Act(place):
                return f"Use the {name(index.places, place)}."
            case c.Recruit(follower):
                return f"Recruit a {follower}."
            case c.TakeTile(tile):
                return f"Take the {name(index.places, tile)}."
            case c.Move(to, by):
                return f"Move to {name(index.towns, to)} by {by}."
            case c.Travel(to):
                return f"Travel to {name(index.towns, to)}."
            case c.TakeGood(good):
                return f"Take the {good}."
            case c.Develop(steps):
                return f"Buy {steps} development."
            case c.Send(slot, deed):
                return f"Send the follower on slot {slot} to {name(index.deeds, deed)}."
            case c.TakeReward(reward):
                return f"Take the reward: {words(reward)}."
            case c.PlaceTechnology(place, slot):
                return f"Put technology on slot {slot} of the {name(index.places, place)}."
            case c.TakeCard(card):
                return f"Take card {card.upper()}."
            case c.Fulfil(card):
                return f"Fulfil card {card.upper()}."
            case c.Give(good):
                return f"Give 1 {good}."
            case c.Train(track):
                return f"Buy a step on the {track} track."
            case c.Bury(number):
                return f"Bury {count(number, 'corpse')}."
            case c.Forfeit(item, which):
                return f"Give up {self._item(item, which)}."
        return _PLAIN_COMMANDS[type(command)]

    def _item(self, item: str, which: str | None) -> str:
        index = self.rules.index
        if which is None:
            unnamed = {"station": "an unbuilt station", "follower": "a random follower"}
            return unnamed.get(item, f"1 {words(item)}")
        return {
            "station": f"the station in {name(index.towns, which)}",
            "technology": f"the technology on the {name(index.places, which)}",
            "place_tile": f"the {name(index.places, which)}",
            "follower": f"a {which}",
        }.get(item, f"1 {which}")

    def event(self, event: e.Event) -> str:
        if sentence := self._of_the_table(event):
            return sentence
        deed = self._of_followers(event) or self._of_holdings(event) or self._of_the_plague(event)
        return f"{self.names[cast(Any, event).seat]} {deed}."

    def _of_the_table(self, event: e.Event) -> str:
        """A whole sentence, for an event that is no one seat's."""
        index, names = self.rules.index, self.names
        match event:
            case e.GoodsRemoved(goods):
                return f"Out of the game: {_goods(goods)}."
            case e.GoodsDealt(routes):
                return f"{count(sum(map(len, routes.values())), 'good')} are laid on the routes."
            case e.PlaceTilesOffered(tiles):
                return f"{count(len(tiles), 'place tile')} are laid out."
            case e.PlagueCardDrawn(card):
                return (
                    f"Plague card: {index.plague_cards[card].name}. {index.plague_cards[card].text}"
                )
            case e.SupplyReduced(item, number):
                return f"The supply loses {count(number, f'{item} tile')}."
            case e.RouteCleared(route, goods):
                ends = listed(
                    name(index.towns, town)
                    for town in (index.routes[route].a, index.routes[route].b)
                )
                return f"The route between {ends} loses {_goods(goods)}."
            case e.PlaceTilesRemoved(tiles):
                return f"The offer loses the {listed(name(index.places, tile) for tile in tiles)}."
            case e.StationsRemoved(number):
                return f"Everyone loses {count(number, 'unbuilt station')}."
            case e.RoundBegan(turn, start_seat, tile):
                told = f"{index.events[tile].name}: {wording.event_text(index, tile)}"
                return f"Round {turn}, and {names[start_seat]} starts. {told}."
            case e.DrawingBegan():
                return "Everyone draws followers."
            case e.PhaseBegan(phase):
                return _PHASES.get(phase, "The next phase begins.")
            case e.ClearingBegan(seats):
                deciding = listed(names[seat] for seat in seats)
                return f"{deciding} may throw corpses back." if seats else "The round is over."
            case e.QuestionAsked(question):
                return f"{names[question.seat]} has a choice to make."
            case e.PlansRevealed(plans):
                told = "; ".join(f"{names[s]} {self._plan(plan)}" for s, plan in enumerate(plans))
                return f"The plans are revealed: {told}."
            case e.CorpsesDealt(number):
                return f"Every bag gains {count(number, 'corpse')}."
            case e.CardTurnedUp(card, None):
                return f"Card {self._card(card)} is turned up."
            case e.GameEnded(scores):
                told = "; ".join(f"{names[s]} {_itemised(score)}" for s, score in enumerate(scores))
                return f"The final scoring: {told}."
        return ""

    def _plan(self, plan: Sequence[Placement]) -> str:
        places = dict.fromkeys(name(self.rules.index.places, each.place) for each in plan)
        return f"places on the {listed(places)}" if plan else "places nothing"

    def _card(self, card: str) -> str:
        return f"{card.upper()} ({wording.card_text(self.rules.index, card)})"

    def _of_followers(self, event: e.Event) -> str:
        index = self.rules.index
        match event:
            case e.TurnBegan():
                return "is to act"
            case e.ActionBegan(_, place):
                return f"uses the {name(index.places, place)}"
            case e.ActionEnded(_, place):
                return f"is finished with the {name(index.places, place)}"
            case e.Passed():
                return "passes"
            case e.EventMet(_, tile):
                return f"faces {name(index.events, tile)}"
            case e.EventShielded(_, tile, place):
                return f"is spared {name(index.events, tile)} by the {name(index.places, place)}"
            case e.EventResolved():
                return "is through with the event"
            case e.QuestionAnswered():
                return "has chosen"
            case e.Declined():
                return "declines"
            case e.FollowerRecalled(_, follower, place):
                return f"recalls {_a(follower)} from the {name(index.places, place)}"
            case e.TilesDrawn(_, tiles) | e.TilesSetAside(_, tiles):
                return f"draws {_tiles(tiles)}"
            case e.FollowerPlanned(_, Placement(follower, place)):
                return f"plans {_a(follower)} for the {name(index.places, place)}"
            case e.FollowerPlanned():
                return "plans a placement"
            case e.PlanFinished():
                return "has finished planning"
            case e.FollowersReturned(_, place, _, pieces):
                return f"takes {_tiles(pieces)} off the {name(index.places, place)}"
            case e.FollowerRecruited(_, follower):
                return f"recruits a {follower}"
            case e.FollowerPlaced(_, follower, place):
                return f"puts {_a(follower)} on the {name(index.places, place)}"
            case e.FollowerLost(_, follower):
                return f"loses a {follower}"
            case e.TilesPutBack(_, tiles):
                return f"puts {_tiles(tiles)} back into the bag"
            case e.FollowerSent(follower=follower, deed=deed):
                return f"sends a {follower} to {name(index.deeds, deed)}"
            case e.FollowerForfeited(_, follower):
                return f"forfeits a {follower}"
            case e.MarketResized(_, spaces):
                return f"now has {count(spaces, 'market space')}"
        return ""

    def _of_holdings(self, event: e.Event) -> str:
        index = self.rules.index
        match event:
            case e.CoinsGained(_, coins, cause):
                return f"gains {count(coins, 'coin')}{_CAUSES.get(cause, '')}"
            case e.CoinsPaid(_, coins, cause):
                return f"pays {count(coins, 'coin')}{_CAUSES.get(cause, '')}"
            case e.Tortured(_, coins):
                return f"is {count(coins, 'coin')} short, and is tortured"
            case e.GoodGained(_, good, route):
                return f"picks up 1 {good}" if route else f"gains 1 {good}"
            case e.GoodsGiven(_, good, number):
                return f"gives {number} {good}"
            case e.GoodForfeited(_, good):
                return f"forfeits 1 {good}"
            case e.TrackAdvanced(_, track, position):
                return f"reaches {position} on the {track} track"
            case e.DevelopmentMoved(_, steps, position, status):
                verb = "gains" if steps > 0 else "forfeits"
                return f"{verb} {abs(steps)} development: now {position}, with status {status}"
            case e.CitizenGained(_, source):
                kind, _, which = source.partition(".")
                reasons = {
                    "track": f"on the {which} track",
                    "development": f"at development {which}",
                }
                reasons["deed"] = f"for completing {name(index.deeds, which)}"
                return f"gains the citizen {reasons.get(kind, 'for the most stations')}"
            case e.MerchantMoved(_, origin, to, by):
                way = f"from {name(index.towns, origin)} to {name(index.towns, to)}"
                return f"moves {way} by {by}" if by else f"travels {way}"
            case e.StationBuilt(_, town):
                return f"builds a trading station in {name(index.towns, town)}"
            case e.StationForfeited(_, lost):
                return f"forfeits {self._item('station', lost)}"
            case e.PlaceTileTaken(_, tile):
                return f"takes the {name(index.places, tile)}"
            case e.PlaceTileLost(_, tile):
                return f"loses the {name(index.places, tile)}"
            case e.TechnologyGained(_, number):
                return f"gains {number} technology"
            case e.TechnologyPlaced(_, place, slot):
                shown = index.places[place].slots[slot]
                return f"puts technology on the {shown} slot of the {name(index.places, place)}"
            case e.TechnologyLost(_, lost):
                return f"loses {self._item('technology', lost)}"
        return ""

    def _of_the_plague(self, event: e.Event) -> str:
        match event:
            case e.CorpseArrived(_, to):
                return f"gets a corpse {'on the market' if to == 'market' else 'in the Cemetery'}"
            case e.CorpseLaidOut():
                return "moves a corpse to the Cemetery"
            case e.CorpsesBuried(_, number, source):
                return f"is rid of {count(number, 'corpse')} from the {_GRAVES[source]}"
            case e.CorpsesThrownBack(_, number):
                return f"throws {count(number, 'corpse')} back into the bag"
            case e.CorpsesKept():
                return "leaves the corpses on the market"
            case e.DoctorArrived():
                return "gains the plague doctor"
            case e.CardDrawn(_, back, drawn):
                return (
                    f"draws a card from pile {back}"
                    if drawn is HIDDEN
                    else f"draws card {self._card(drawn)}"
                )
            case e.CardTurnedUp(card):
                return f"cannot use card {self._card(card)}, and turns it up"
            case e.CardTaken(_, card):
                return f"takes card {self._card(card)}"
            case e.CardFulfilled(_, card, points):
                return f"fulfils card {self._card(card)} for {count(points, 'point')}"
            case e.DoctorReadied():
                return "has the plague doctor ready"
        raise AssertionError(f"there is no sentence for {event}")


def _itemised(score: Score) -> str:
    items = (f"{item} {points}" for item, points in asdict(score).items() if points)
    return f"{score.total} ({', '.join(items) or 'nothing'})"
