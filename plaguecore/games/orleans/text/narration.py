"""The sentences of Orléans."""

from collections.abc import Sequence
from typing import ClassVar

from attrs import asdict

from plaguecore.games.orleans import commands as c, events as e
from plaguecore.games.orleans.rules import Orleans
from plaguecore.games.orleans.state import Placement, Score, State
from plaguecore.games.orleans.text import hints, refusals, wording
from plaguecore.games.orleans.text.wording import fill, name, words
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

# Templates for `wording.fill`. The narrator's own methods have the sentences that need more.
_COMMANDS: dict[type, str] = {
    c.Trim: "Throw the surplus corpses back into the bag.",
    c.ThrowBack: "Throw the corpses back into the bag.",
    c.Keep: "Leave the corpses on the market.",
    c.Recall: "Recall from slot {slot} of the {place:places}.",
    c.Draw: "Draw {count:tile}.",
    c.Place: "Put {follower:a} on slot {slot} of the {place:places}.",
    c.Done: "Finish.",
    c.Act: "Use the {place:places}.",
    c.Pass: "Pass for the rest of the round.",
    c.Recruit: "Recruit a {follower}.",
    c.TakeTile: "Take the {tile:places}.",
    c.Move: "Move to {to:towns} by {by}.",
    c.TakeGood: "Take the {good}.",
    c.Develop: "Buy {steps} development.",
    c.Send: "Send the follower on slot {slot} to {deed:deeds}.",
    c.TakeReward: "Take the reward: {reward:words}.",
    c.PlaceTechnology: "Put technology on slot {slot} of the {place:places}.",
    c.TakeCard: "Take card {card:upper}.",
    c.DrawCard: "Draw a card from the pile.",
    c.Fulfil: "Fulfil card {card:upper}.",
    c.Give: "Give 1 {good}.",
    c.Pay: "Pay the coins.",
    c.Train: "Buy a step on the {track} track.",
    c.Bury: "Bury {count:corpse}.",
    c.Travel: "Travel to {to:towns}.",
    c.Shield: "Use the monk to skip the event.",
    c.Decline: "Decline.",
}
_OF_THE_TABLE: dict[type, str] = {
    e.GoodsRemoved: "Out of the game: {goods:goods}.",
    e.StationsRemoved: "Everyone loses {count:unbuilt station}.",
    e.DrawingBegan: "Everyone draws followers.",
    e.CorpsesDealt: "Every bag gains {count:corpse}.",
    e.CardTurnedUp: "Card {card:card} is turned up.",
}
_OF_A_SEAT: dict[type, str] = {
    e.TurnBegan: "is to act",
    e.ActionBegan: "uses the {place:places}",
    e.ActionEnded: "is finished with the {place:places}",
    e.Passed: "passes",
    e.EventMet: "faces {event:events}",
    e.EventShielded: "is spared {event:events} by the {place:places}",
    e.EventResolved: "is through with the event",
    e.QuestionAnswered: "has chosen",
    e.Declined: "declines",
    e.FollowerRecalled: "recalls {follower:a} from the {place:places}",
    e.TilesDrawn: "draws {tiles:tiles}",
    e.TilesSetAside: "draws {tiles:tiles}",
    e.FollowerPlanned: "plans a placement",
    e.PlanFinished: "has finished planning",
    e.FollowersReturned: "takes {followers:tiles} off the {place:places}",
    e.FollowerRecruited: "recruits a {follower}",
    e.FollowerPlaced: "puts {follower:a} on the {place:places}",
    e.FollowerLost: "loses a {follower}",
    e.TilesPutBack: "puts {tiles:tiles} back into the bag",
    e.FollowerSent: "sends a {follower} to {deed:deeds}",
    e.FollowerForfeited: "forfeits a {follower}",
    e.MarketResized: "now has {spaces:market space}",
    e.Tortured: "is {coins:coin} short, and is tortured",
    e.GoodsGiven: "gives {count} {good}",
    e.GoodForfeited: "forfeits 1 {good}",
    e.TrackAdvanced: "reaches {position} on the {track} track",
    e.StationBuilt: "builds a trading station in {town:towns}",
    e.PlaceTileTaken: "takes the {tile:places}",
    e.PlaceTileLost: "loses the {tile:places}",
    e.TechnologyGained: "gains {count} technology",
    e.CorpseLaidOut: "moves a corpse to the Cemetery",
    e.CorpsesThrownBack: "throws {count:corpse} back into the bag",
    e.CorpsesKept: "leaves the corpses on the market",
    e.DoctorArrived: "gains the plague doctor",
    e.DoctorReadied: "has the plague doctor ready",
    e.CardDrawn: "draws card {card:card}",
    e.CardTurnedUp: "cannot use card {card:card}, and turns it up",
    e.CardTaken: "takes card {card:card}",
    e.CardFulfilled: "fulfils card {card:card} for {points:point}",
}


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
        if isinstance(command, c.Forfeit):
            return f"Give up {self._item(command.item, command.which)}."
        return fill(self.rules.index, _COMMANDS[type(command)], command)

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
        seat = getattr(event, "seat", None)
        if seat is None:
            return self._of_the_table(event)
        return f"{self.names[seat]} {self._of_a_seat(event)}."

    def _of_the_table(self, event: e.Event) -> str:
        """A whole sentence, for an event that is no one seat's."""
        index, names = self.rules.index, self.names
        match event:
            case e.GoodsDealt(routes):
                return f"{count(sum(map(len, routes.values())), 'good')} are laid on the routes."
            case e.PlaceTilesOffered(tiles):
                return f"{count(len(tiles), 'place tile')} are laid out."
            case e.PlagueCardDrawn(card):
                drawn = index.plague_cards[card]
                return f"Plague card: {drawn.name}. {drawn.text}"
            case e.SupplyReduced(item, number):
                return f"The supply loses {count(number, f'{item} tile')}."
            case e.RouteCleared(route):
                a, b = index.routes[route].a, index.routes[route].b
                ends = f"{name(index.towns, a)} and {name(index.towns, b)}"
                return f"The route between {ends} " + fill(index, "loses {goods:goods}.", event)
            case e.PlaceTilesRemoved(tiles):
                return f"The offer loses the {listed(name(index.places, tile) for tile in tiles)}."
            case e.RoundBegan(turn, start_seat, tile):
                told = f"{index.events[tile].name}: {wording.event_text(index, tile)}"
                return f"Round {turn}, and {names[start_seat]} starts. {told}."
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
            case e.GameEnded(scores):
                told = "; ".join(f"{names[s]} {_itemised(score)}" for s, score in enumerate(scores))
                return f"The final scoring: {told}."
        return fill(index, _OF_THE_TABLE[type(event)], event)

    def _plan(self, plan: Sequence[Placement]) -> str:
        places = dict.fromkeys(name(self.rules.index.places, each.place) for each in plan)
        return f"places on the {listed(places)}" if plan else "places nothing"

    def _of_a_seat(self, event: e.Event) -> str:
        """What follows the seat's name."""
        index = self.rules.index
        match event:
            case e.FollowerPlanned(_, Placement() as placement):
                return fill(index, "plans {follower:a} for the {place:places}", placement)
            case e.CoinsGained(_, coins, cause):
                return f"gains {count(coins, 'coin')}{_CAUSES.get(cause, '')}"
            case e.CoinsPaid(_, coins, cause):
                return f"pays {count(coins, 'coin')}{_CAUSES.get(cause, '')}"
            case e.GoodGained(_, good, route):
                return f"picks up 1 {good}" if route else f"gains 1 {good}"
            case e.DevelopmentMoved(_, steps, position, status):
                verb = "gains" if steps > 0 else "forfeits"
                return f"{verb} {abs(steps)} development: now {position}, with status {status}"
            case e.CitizenGained(_, source):
                kind, _, which = source.partition(".")
                reasons = {
                    "track": f"on the {which} track",
                    "development": f"at development {which}",
                    "deed": f"for completing {name(index.deeds, which)}",
                }
                return f"gains the citizen {reasons.get(kind, 'for the most stations')}"
            case e.MerchantMoved(_, origin, to, by):
                way = f"from {name(index.towns, origin)} to {name(index.towns, to)}"
                return f"moves {way} by {by}" if by else f"travels {way}"
            case e.StationForfeited(_, lost):
                return f"forfeits {self._item('station', lost)}"
            case e.TechnologyPlaced(_, place, slot):
                shown = index.places[place].slots[slot]
                return f"puts technology on the {shown} slot of the {name(index.places, place)}"
            case e.TechnologyLost(_, lost):
                return f"loses {self._item('technology', lost)}"
            case e.CorpseArrived(_, to):
                return f"gets a corpse {'on the market' if to == 'market' else 'in the Cemetery'}"
            case e.CorpsesBuried(_, number, source):
                return f"is rid of {count(number, 'corpse')} from the {_GRAVES[source]}"
            case e.CardDrawn(_, back, card) if card is HIDDEN:
                return f"draws a card from pile {back}"
        return fill(index, _OF_A_SEAT[type(event)], event)


def _itemised(score: Score) -> str:
    items = (f"{item} {points}" for item, points in asdict(score).items() if points)
    return f"{score.total} ({', '.join(items) or 'nothing'})"
