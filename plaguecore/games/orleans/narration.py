"""The sentences of Orléans."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import Any, ClassVar, cast

from attrs import asdict

from plaguecore.engine import HIDDEN, Narrator, count, listed
from plaguecore.games.orleans import commands as cmd, events as ev, hints, refusals, wording
from plaguecore.games.orleans.rules import Orleans
from plaguecore.games.orleans.state import Placement, Score, State
from plaguecore.games.orleans.wording import name, words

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
    cmd.Trim: "Throw the surplus corpses back into the bag.",
    cmd.ThrowBack: "Throw the corpses back into the bag.",
    cmd.Keep: "Leave the corpses on the market.",
    cmd.Done: "Finish.",
    cmd.Pass: "Pass for the rest of the round.",
    cmd.DrawCard: "Draw a card from the pile.",
    cmd.Pay: "Pay the coins.",
    cmd.Shield: "Use the monk to skip the event.",
    cmd.Decline: "Decline.",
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
        *(ev.DrawingBegan, ev.PhaseBegan, ev.ClearingBegan, ev.TurnBegan, ev.ActionEnded),
        *(ev.EventMet, ev.EventResolved, ev.QuestionAsked, ev.QuestionAnswered),
        *(ev.FollowerPlanned, ev.PlanFinished, ev.FollowersReturned, ev.TilesPutBack),
        *(ev.DoctorReadied, ev.GoodsRemoved, ev.GoodsDealt),
    )
    tie_breaks: ClassVar[dict[str, str]] = {
        "most_points": "tied on points, but further on the development track"
    }

    def goal(self) -> str:
        t = self.rules._tables
        plague = ", plus fulfilled indulgence cards, less corpses" if t.plague else ""
        return (
            f"Have the most points after {t.pack.game.rounds} rounds: coins, goods, and trading "
            f"stations and citizens times your development status{plague}."
        )

    def reason(self, code: str) -> str:
        return "the most points" if code == "most_points" else super().reason(code)

    def hint(self, view: State, seat: int, command: cmd.Command) -> str:
        return hints.hint(self.rules._tables, view, seat, command)

    def refusal(self, view: State, seat: int, command: cmd.Command) -> tuple[str, str] | None:
        return refusals.refusal(self.rules, view, seat, self.names[seat], command)

    def command(self, command: cmd.Command) -> str:
        t = self.rules._tables
        match command:
            case cmd.Recall(place, slot):
                return f"Recall from slot {slot} of the {name(t.places, place)}."
            case cmd.Draw(number):
                return f"Draw {count(number, 'tile')}."
            case cmd.Place(follower, place, slot):
                return f"Put {_a(follower)} on slot {slot} of the {name(t.places, place)}."
            case cmd.Act(place):
                return f"Use the {name(t.places, place)}."
            case cmd.Recruit(follower):
                return f"Recruit a {follower}."
            case cmd.TakeTile(tile):
                return f"Take the {name(t.places, tile)}."
            case cmd.Move(to, by):
                return f"Move to {name(t.towns, to)} by {by}."
            case cmd.Travel(to):
                return f"Travel to {name(t.towns, to)}."
            case cmd.TakeGood(good):
                return f"Take the {good}."
            case cmd.Develop(steps):
                return f"Buy {steps} development."
            case cmd.Send(slot, deed):
                return f"Send the follower on slot {slot} to {name(t.deeds, deed)}."
            case cmd.TakeReward(reward):
                return f"Take the reward: {words(reward)}."
            case cmd.PlaceTechnology(place, slot):
                return f"Put technology on slot {slot} of the {name(t.places, place)}."
            case cmd.TakeCard(card):
                return f"Take card {card.upper()}."
            case cmd.Fulfil(card):
                return f"Fulfil card {card.upper()}."
            case cmd.Give(good):
                return f"Give 1 {good}."
            case cmd.Train(track):
                return f"Buy a step on the {track} track."
            case cmd.Bury(number):
                return f"Bury {count(number, 'corpse')}."
            case cmd.Forfeit(item, which):
                return f"Give up {self._item(item, which)}."
        return _PLAIN_COMMANDS[type(command)]

    def _item(self, item: str, which: str | None) -> str:
        t = self.rules._tables
        if which is None:
            unnamed = {"station": "an unbuilt station", "follower": "a random follower"}
            return unnamed.get(item, f"1 {words(item)}")
        return {
            "station": f"the station in {name(t.towns, which)}",
            "technology": f"the technology on the {name(t.places, which)}",
            "place_tile": f"the {name(t.places, which)}",
            "follower": f"a {which}",
        }.get(item, f"1 {which}")

    def event(self, event: ev.Event) -> str:
        if sentence := self._of_the_table(event):
            return sentence
        deed = self._of_followers(event) or self._of_holdings(event) or self._of_the_plague(event)
        return f"{self.names[cast(Any, event).seat]} {deed}."

    def _of_the_table(self, event: ev.Event) -> str:
        """A whole sentence, for an event that is no one seat's."""
        t, names = self.rules._tables, self.names
        match event:
            case ev.GoodsRemoved(goods):
                return f"Out of the game: {_goods(goods)}."
            case ev.GoodsDealt(routes):
                return f"{count(sum(map(len, routes.values())), 'good')} are laid on the routes."
            case ev.PlaceTilesOffered(tiles):
                return f"{count(len(tiles), 'place tile')} are laid out."
            case ev.PlagueCardDrawn(card):
                return f"Plague card: {t.plague_cards[card].name}. {t.plague_cards[card].text}"
            case ev.SupplyReduced(item, number):
                return f"The supply loses {count(number, f'{item} tile')}."
            case ev.RouteCleared(route, goods):
                ends = listed(
                    name(t.towns, town) for town in (t.routes[route].a, t.routes[route].b)
                )
                return f"The route between {ends} loses {_goods(goods)}."
            case ev.PlaceTilesRemoved(tiles):
                return f"The offer loses the {listed(name(t.places, tile) for tile in tiles)}."
            case ev.StationsRemoved(number):
                return f"Everyone loses {count(number, 'unbuilt station')}."
            case ev.RoundBegan(turn, start_seat, tile):
                told = f"{t.events[tile].name}: {wording.event_text(t, tile)}"
                return f"Round {turn}, and {names[start_seat]} starts. {told}."
            case ev.DrawingBegan():
                return "Everyone draws followers."
            case ev.PhaseBegan(phase):
                return _PHASES.get(phase, "The next phase begins.")
            case ev.ClearingBegan(seats):
                deciding = listed(names[seat] for seat in seats)
                return f"{deciding} may throw corpses back." if seats else "The round is over."
            case ev.QuestionAsked(question):
                return f"{names[question.seat]} has a choice to make."
            case ev.PlansRevealed(plans):
                told = "; ".join(f"{names[s]} {self._plan(plan)}" for s, plan in enumerate(plans))
                return f"The plans are revealed: {told}."
            case ev.CorpsesDealt(number):
                return f"Every bag gains {count(number, 'corpse')}."
            case ev.CardTurnedUp(card, None):
                return f"Card {self._card(card)} is turned up."
            case ev.GameEnded(scores):
                told = "; ".join(f"{names[s]} {_itemised(score)}" for s, score in enumerate(scores))
                return f"The final scoring: {told}."
        return ""

    def _plan(self, plan: Sequence[Placement]) -> str:
        places = dict.fromkeys(name(self.rules._tables.places, each.place) for each in plan)
        return f"places on the {listed(places)}" if plan else "places nothing"

    def _card(self, card: str) -> str:
        return f"{card.upper()} ({wording.card_text(self.rules._tables, card)})"

    def _of_followers(self, event: ev.Event) -> str:
        t = self.rules._tables
        match event:
            case ev.TurnBegan():
                return "is to act"
            case ev.ActionBegan(_, place):
                return f"uses the {name(t.places, place)}"
            case ev.ActionEnded(_, place):
                return f"is finished with the {name(t.places, place)}"
            case ev.Passed():
                return "passes"
            case ev.EventMet(_, tile):
                return f"faces {name(t.events, tile)}"
            case ev.EventShielded(_, tile, place):
                return f"is spared {name(t.events, tile)} by the {name(t.places, place)}"
            case ev.EventResolved():
                return "is through with the event"
            case ev.QuestionAnswered():
                return "has chosen"
            case ev.Declined():
                return "declines"
            case ev.FollowerRecalled(_, follower, place):
                return f"recalls {_a(follower)} from the {name(t.places, place)}"
            case ev.TilesDrawn(_, tiles) | ev.TilesSetAside(_, tiles):
                return f"draws {_tiles(tiles)}"
            case ev.FollowerPlanned(_, Placement(follower, place)):
                return f"plans {_a(follower)} for the {name(t.places, place)}"
            case ev.FollowerPlanned():
                return "plans a placement"
            case ev.PlanFinished():
                return "has finished planning"
            case ev.FollowersReturned(_, place, _, pieces):
                return f"takes {_tiles(pieces)} off the {name(t.places, place)}"
            case ev.FollowerRecruited(_, follower):
                return f"recruits a {follower}"
            case ev.FollowerPlaced(_, follower, place):
                return f"puts {_a(follower)} on the {name(t.places, place)}"
            case ev.FollowerLost(_, follower):
                return f"loses a {follower}"
            case ev.TilesPutBack(_, tiles):
                return f"puts {_tiles(tiles)} back into the bag"
            case ev.FollowerSent(follower=follower, deed=deed):
                return f"sends a {follower} to {name(t.deeds, deed)}"
            case ev.FollowerForfeited(_, follower):
                return f"forfeits a {follower}"
            case ev.MarketResized(_, spaces):
                return f"now has {count(spaces, 'market space')}"
        return ""

    def _of_holdings(self, event: ev.Event) -> str:
        t = self.rules._tables
        match event:
            case ev.CoinsGained(_, coins, cause):
                return f"gains {count(coins, 'coin')}{_CAUSES.get(cause, '')}"
            case ev.CoinsPaid(_, coins, cause):
                return f"pays {count(coins, 'coin')}{_CAUSES.get(cause, '')}"
            case ev.Tortured(_, coins):
                return f"is {count(coins, 'coin')} short, and is tortured"
            case ev.GoodGained(_, good, route):
                return f"picks up 1 {good}" if route else f"gains 1 {good}"
            case ev.GoodsGiven(_, good, number):
                return f"gives {number} {good}"
            case ev.GoodForfeited(_, good):
                return f"forfeits 1 {good}"
            case ev.TrackAdvanced(_, track, position):
                return f"reaches {position} on the {track} track"
            case ev.DevelopmentMoved(_, steps, position, status):
                verb = "gains" if steps > 0 else "forfeits"
                return f"{verb} {abs(steps)} development: now {position}, with status {status}"
            case ev.CitizenGained(_, source):
                kind, _, which = source.partition(".")
                reasons = {
                    "track": f"on the {which} track",
                    "development": f"at development {which}",
                }
                reasons["deed"] = f"for completing {name(t.deeds, which)}"
                return f"gains the citizen {reasons.get(kind, 'for the most stations')}"
            case ev.MerchantMoved(_, origin, to, by):
                way = f"from {name(t.towns, origin)} to {name(t.towns, to)}"
                return f"moves {way} by {by}" if by else f"travels {way}"
            case ev.StationBuilt(_, town):
                return f"builds a trading station in {name(t.towns, town)}"
            case ev.StationForfeited(_, lost):
                return f"forfeits {self._item('station', lost)}"
            case ev.PlaceTileTaken(_, tile):
                return f"takes the {name(t.places, tile)}"
            case ev.PlaceTileLost(_, tile):
                return f"loses the {name(t.places, tile)}"
            case ev.TechnologyGained(_, number):
                return f"gains {number} technology"
            case ev.TechnologyPlaced(_, place, slot):
                shown = t.places[place].slots[slot]
                return f"puts technology on the {shown} slot of the {name(t.places, place)}"
            case ev.TechnologyLost(_, lost):
                return f"loses {self._item('technology', lost)}"
        return ""

    def _of_the_plague(self, event: ev.Event) -> str:
        match event:
            case ev.CorpseArrived(_, to):
                return f"gets a corpse {'on the market' if to == 'market' else 'in the Cemetery'}"
            case ev.CorpseLaidOut():
                return "moves a corpse to the Cemetery"
            case ev.CorpsesBuried(_, number, source):
                return f"is rid of {count(number, 'corpse')} from the {_GRAVES[source]}"
            case ev.CorpsesThrownBack(_, number):
                return f"throws {count(number, 'corpse')} back into the bag"
            case ev.CorpsesKept():
                return "leaves the corpses on the market"
            case ev.DoctorArrived():
                return "gains the plague doctor"
            case ev.CardDrawn(_, back, drawn):
                return (
                    f"draws a card from pile {back}"
                    if drawn is HIDDEN
                    else f"draws card {self._card(drawn)}"
                )
            case ev.CardTurnedUp(card):
                return f"cannot use card {self._card(card)}, and turns it up"
            case ev.CardTaken(_, card):
                return f"takes card {self._card(card)}"
            case ev.CardFulfilled(_, card, points):
                return f"fulfils card {self._card(card)} for {count(points, 'point')}"
            case ev.DoctorReadied():
                return "has the plague doctor ready"
        raise AssertionError(f"there is no sentence for {event}")


def _itemised(score: Score) -> str:
    items = (f"{item} {points}" for item, points in asdict(score).items() if points)
    return f"{score.total} ({', '.join(items) or 'nothing'})"
