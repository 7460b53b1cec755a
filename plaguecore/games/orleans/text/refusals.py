"""Why a command is not legal, in the game's words and from what the seat may see."""

from collections.abc import Mapping, Sequence
from typing import Any

from attrs import asdict

from plaguecore.games.orleans import commands as c
from plaguecore.games.orleans.components import kinds
from plaguecore.games.orleans.components.names import TRACKS, WORKS_AS, Follower, Piece
from plaguecore.games.orleans.rules import (
    actions,
    deeds,
    indulgence,
    planning,
    technology,
    tracks,
)
from plaguecore.games.orleans.rules.hour_glass import GoodOrCoins
from plaguecore.games.orleans.state import State
from plaguecore.games.orleans.state.questions import CardWindow, Debt, WhichEffect, WhichPlacement
from plaguecore.games.orleans.text import prompts
from plaguecore.games.orleans.text.effects import one
from plaguecore.games.orleans.text.labels import Words, slot_name
from plaguecore.kit import Refusal, count, unknown

# Where the rules know an obstacle by its code, its sentence is here.
_OBSTACLES = {
    "forbidden": "{event} forbids the {place} this round",
    "sabotage": "{event} stops the {place}, which has technology on it",
    "quarantine": "{event} keeps the plague doctor from being used this round",
    "closing_day": "{event} keeps cards in the hand",
    "too_few_coins": "{who} has too few coins for the {place}",
    "no_deed_open": "no deed has a free space for a follower on the {place}",
    "follower_exhausted": "the supply has no such follower left",
    "track_ended": "{who} is at the end of that track",
    "good_exhausted": "the goods market has run out of the good that this would give",
    "technology_exhausted": "the supply has run out of technology",
    "no_route": "no such route leaves {town}",
    "no_station_left": "{who} has no trading station left to build",
    "town_taken": "there is no room for another trading station in {town}",
    "no_corpse": "{who} has no corpse on the market",
    "no_card_left": "no indulgence card is left to take",
    "slot_taken": "that slot of the {place} is not empty",
    "no_technology_slot": "technology needs a farmer to scholar slot on a place with several slots",
    "one_technology_per_place": "the {place} has its technology already",
    "farmer_first": "a player's first technology must go on a farmer slot",
    "board_only": "a plague card keeps technology off place tiles",
    "no_space_on_deed": "that deed has no free space for this very type of follower",
    "deed_closed": "that deed opens only when the one before it is complete",
}
# When each type of command has its moment.
_MOMENTS: dict[type, str] = {
    c.Trim: "only a crowded market is thinned out, before the draw or in a Wake",
    c.ThrowBack: "corpses are thrown back from a market at the end of a round",
    c.Keep: "{who} has no corpses to decide about now",
    c.Recall: "followers are recalled before the draw",
    c.Draw: "followers are drawn at the start of a round",
    c.Place: "followers are placed in planning, or straight after an extra draw",
    c.Done: "there is nothing to finish now",
    c.Act: "places are used in the actions, after the planning",
    c.Pass: "a player passes in the actions, after the planning",
    c.Recruit: "it takes a place or an event to recruit a follower",
    c.TakeTile: "a place tile comes with a step on the trader track",
    c.Move: "it takes a place or an event to move the merchant",
    c.TakeGood: "a good is taken straight after a move",
    c.Develop: "it takes a place that sells development",
    c.Send: "it takes the action of a place to send a follower",
    c.TakeReward: "a reward comes straight after a follower is sent",
    c.PlaceTechnology: "technology is placed straight after passing",
    c.TakeCard: "it takes the action of a place to get a face-up card",
    c.DrawCard: "it takes a place or an event to draw a card",
    c.Fulfil: "cards are fulfilled in a player's own turn",
    c.Forfeit: "{who} has to give nothing up now",
    c.Decline: "there is no offer to decline",
}
_IDS = {"place": "place", "to": "town", "good": "good", "deed": "deed", "card": "card"}


class Refusals:
    """Looks into what one seat cannot do now."""

    def __init__(self, words: Words, view: State, seat: int) -> None:
        self.words, self.rules, self.index = words, words.rules, words.rules.index
        self.view, self.seat, self.who = view, seat, words.names[seat]
        self.mine, self.name = view.seats[seat], words.name

    def refusal(self, command: c.Command) -> Refusal | None:
        if refused := self.unknown(asdict(command)):
            return refused
        if self.seat not in self.rules.to_act(self.view):
            return None
        return self.particular(command) or self.not_now(type(command))

    def particular(self, command: c.Command) -> Refusal | None:
        view = self.view
        match command:
            case c.Draw() | c.Recall() if view.phase == "followers":
                return self.drawing(command)
            case c.Place() if self.may_place():
                return self.placing(command)
            case c.Act(place) if view.phase == "actions" and view.question is None:
                return self.acting(place)
            case c.Fulfil(card) if self.may_fulfil():
                return self.fulfilling(card)
            case c.ThrowBack() if self.seat in view.clearing:
                return "trim_only", "only the surplus of a crowded market can be thrown back now"
        if view.question is None:
            return None
        effect = self.index.event_effect(view) if view.phase == "event" else None
        gives = isinstance(view.question, WhichEffect) and isinstance(effect, GoodOrCoins)
        if gives and isinstance(command, c.Pay):
            return "must_give", f"{self.who} has a good to give, and so cannot choose to pay"
        return self.answering(command) if self.offered(type(command)) else None

    def obstacle(self, kind: type, chosen: Mapping[str, Any]) -> Refusal | None:
        if refused := self.unknown(chosen):
            return refused
        view, who = self.view, self.who
        if self.seat not in self.rules.to_act(view):
            return None
        if kind is c.Act and view.phase == "actions" and view.question is None:
            ready = self.index.slots.filled(self.mine, one_is_enough=kinds.SendToDeeds)
            stopped = next(filter(None, (self.acting(act.place) for act in ready)), None)
            return stopped or ("not_activated", f"no place of {who} has all its followers")
        if kind is c.Fulfil and self.may_fulfil():
            if not (hand := view.hands[self.seat]):
                return "card_not_held", f"{who} holds no indulgence card"
            return self.fulfilling(next((it for it in hand if it in self.index.payments), hand[0]))
        if kind in (c.Draw, c.Recall) and view.phase == "followers":
            return self.no_drawing(kind, chosen.get("place"))
        if kind is c.Place and self.may_place():
            return self.no_placing(chosen.get("follower"), chosen.get("place"))
        if kind is c.Move and self.offered(kind) and "to" in chosen:
            by = next(
                (by for to, by in self.index.exits[self.mine.town] if to == chosen["to"]), None
            )
            if by is None:
                towns = self.name("town", self.mine.town), self.name("town", chosen["to"])
                return "not_connected", "no route joins {} and {}".format(*towns)
            return self.answering(c.Move(chosen["to"], by))
        return self.not_now(kind)

    def offered(self, kind: type) -> bool:
        return kind in map(type, self.rules.legal(self.view, self.seat))

    def may_place(self) -> bool:
        return self.view.phase == "planning" or isinstance(self.view.question, WhichPlacement)

    def may_fulfil(self) -> bool:
        return self.view.active == self.seat and isinstance(self.view.question, CardWindow | None)

    def not_now(self, kind: type) -> Refusal | None:
        if self.offered(kind):
            return None
        if self.view.question:
            asked = prompts.prompt(self.words, self.view, self.seat)
            return "not_now", f"{self.who} must first answer this: {asked}"
        moment = _MOMENTS.get(kind, "that answers an event, and none asks for it now")
        return "not_now", moment.format(who=self.who)

    def unknown(self, fields: Mapping[str, Any]) -> Refusal | None:
        for field, kind in _IDS.items():
            if field in fields and not self.words.label(kind, fields[field]):
                return unknown(kind, fields[field])
        if "tile" in fields and fields["tile"] not in self.index.tiles:
            return unknown("tile", fields["tile"])
        if "place" in fields and "slot" in fields:
            place = self.index.places[fields["place"]]
            if (place.id, fields["slot"]) not in self.index.slots.bits:
                slots = count(len(place.slots), "slot")
                return "unknown_slot", f"the {place.name} has {slots}, numbered from 0"
        return None

    def because(self, code: str | None, place: str = "") -> Refusal | None:
        if code is None:
            return None
        event, town = self.name("event", self.view.event or ""), self.name("town", self.mine.town)
        return code, _OBSTACLES[code].format(
            who=self.who, place=self.name("place", place), event=event, town=town
        )

    def not_owned(self, place: str) -> Refusal | None:
        if place in self.mine.places:
            return None
        return "not_your_place", f"{self.who} does not have the {self.name('place', place)}"

    def no_drawing(self, kind: type, place: str | None) -> Refusal | None:
        if kind is c.Draw:
            return self.drawing(c.Draw(0))
        if place and (refused := self.not_owned(place)):
            return refused
        for recall in self.index.slots.recalls(self.mine):
            if place in (None, recall.place):
                return self.drawing(recall)
        where = f"the {self.name('place', place)}" if place else f"a place of {self.who}"
        return "nothing_to_recall", f"no follower is on {where}"

    def no_placing(self, piece: Piece | None, place: str | None) -> Refusal | None:
        if refused := (piece and self.not_placeable(piece)) or (place and self.not_owned(place)):
            return refused
        if not set(self.placeable()) - {"corpse"}:
            return "follower_not_available", f"{self.who} has no follower left to place"
        empty = self.index.slots.empty(self.mine, self.view.plans[self.seat])
        if place and all(at != place for at, _ in empty):
            return "slot_taken", f"the {self.name('place', place)} has no empty slot"
        what = one(piece) if piece else f"a follower that {self.who} has left"
        where = f" of the {self.name('place', place)}" if place else ""
        return "wrong_follower", f"no empty slot{where} takes {what}"

    def placeable(self) -> Sequence[Piece]:
        in_planning = self.view.phase == "planning"
        return planning.unplanned(self.view, self.seat) if in_planning else self.mine.drawn

    def not_placeable(self, piece: Piece) -> Refusal | None:
        if piece in ("corpse", "technology"):
            return "not_a_follower", f"a {piece} tile is no follower"
        if piece not in self.placeable():
            name = self.name("piece", piece)
            return "follower_not_available", f"{self.who} has no {name} to place"
        return None

    def drawing(self, command: c.Draw | c.Recall) -> Refusal | None:
        mine, who, allowance = self.mine, self.who, self.view.allowances[self.seat]
        if self.seat in self.view.clearing:
            return "corpses_first", f"{who} must first trim or keep the corpses on the market"
        wanted = 1
        if isinstance(command, c.Draw):
            wanted = command.count
        elif refused := self.not_owned(command.place):
            return refused
        elif mine.places[command.place][command.slot] in (None, "technology"):
            return "nothing_to_recall", "no follower is on that slot"
        if wanted > allowance:
            return "allowance_spent", f"{who} may draw or recall only {allowance} more"
        if wanted > mine.free_spaces:
            return "market_full", f"the market of {who} has {count(mine.free_spaces, 'free space')}"
        if wanted > len(mine.bag):
            return "bag_too_small", f"the bag of {who} holds {count(len(mine.bag), 'tile')}"
        return None

    def placing(self, command: c.Place) -> Refusal | None:
        index, piece, place = self.index, command.follower, self.index.places[command.place]
        in_planning = self.view.phase == "planning"
        if refused := self.not_placeable(piece) or self.not_owned(place.id):
            return refused
        if (place.id, command.slot) not in index.slots.empty(self.mine, self.view.plans[self.seat]):
            return self.because("slot_taken", place.id)
        if piece == "doctor" and index.event_effect(self.view).kind == "no_doctor":
            return self.because("quarantine")
        if not in_planning and place.id in index.towers:
            return "planning_only", f"the {place.name} is filled only in planning"
        slot = slot_name(self.words, place.id, command.slot)
        return "wrong_follower", f"the {slot} of the {place.name} does not take {one(piece)}"

    def acting(self, place: str) -> Refusal | None:
        index, title = self.index, self.name("place", place)
        if refused := self.not_owned(place):
            return refused
        effect, pieces = index.places[place].effect, self.mine.places[place]
        if isinstance(effect, kinds.Passive):
            return "no_action", f"the {title} has no action"
        if not (any if isinstance(effect, kinds.SendToDeeds) else all)(pieces):
            return "not_activated", f"the {title} has {count(pieces.count(None), 'empty slot')}"
        return self.because(actions.obstacle(self.rules, self.view, self.seat, place), place)

    def fulfilling(self, card: str) -> Refusal | None:
        who, goal = self.who, self.index.cards[card].condition
        named = f"the card “{self.name('card', card)}”"
        if card not in self.view.hands[self.seat]:
            return "card_not_held", f"{who} does not hold {named}"
        if not isinstance(goal, kinds.Payment):
            return "card_not_payable", f"{named} is fulfilled by itself when that happens"
        if indulgence.is_closing_day(self.rules, self.view):
            return self.because("closing_day")
        if goal.town not in (None, self.mine.town):
            return (
                "wrong_town",
                f"{named} cannot be fulfilled in {self.name('town', self.mine.town)}",
            )
        if not indulgence.can_pay(self.mine, goal):
            return "cannot_pay", f"{who} cannot pay for {named}"
        return "not_by_event", f"{who} could pay for {named} before the event already"

    def recruiting(self, follower: Follower) -> Refusal | None:
        index, view = self.index, self.view
        effect = index.places[view.action].effect if view.action else None
        if follower not in (effect.types if isinstance(effect, kinds.Recruit) else TRACKS):
            return "not_on_offer", f"a {follower} cannot be recruited here"
        return self.because(actions.recruiting_obstacle(self.rules, view, self.seat, follower))

    def answering(self, command: c.Command) -> Refusal | None:
        index, view, seat, mine = self.index, self.view, self.seat, self.mine
        here, there = self.name("town", mine.town), self.name("town", getattr(command, "to", ""))
        match command:
            case c.PlaceTechnology(place, slot):
                return self.not_owned(place) or self.because(
                    technology.slot_obstacle(self.rules, view, seat, place, slot), place
                )
            case c.Move(to, by) if (to, by) not in index.exits[mine.town]:
                return "not_connected", f"{here} is not connected to {there} by {by}"
            case c.Move(by=by):
                return "wrong_way", f"this move cannot go by {by}"
            case c.Travel(to):
                return "out_of_reach", f"the merchant cannot travel from {here} to {there}"
            case c.Recruit(follower):
                return self.recruiting(follower)
            case c.Train(track):
                return self.because(tracks.step_obstacle(self.rules, view, seat, track))
            case c.TakeTile(tile) if tile in view.offer:
                return "wrong_category", f"the {self.name('place', tile)} is of too high a category"
            case c.TakeTile(tile):
                return "not_on_offer", f"the {self.name('place', tile)} is not in the offer"
            case c.TakeCard(card):
                return "not_on_offer", f"the card “{self.name('card', card)}” is not on display"
            case c.TakeGood(good):
                return "not_on_offer", f"the route has no {self.name('good', good)}"
            case c.Send(slot, deed) if view.action:
                if piece := dict(enumerate(mine.places[view.action])).get(slot):
                    return self.because(
                        deeds.deed_obstacle(self.rules, view, WORKS_AS[piece], index.deeds[deed])
                    )
                return "nothing_to_send", "no follower is on that slot"
            case c.Give(good):
                return (
                    "cannot_give",
                    f"{self.who} has no {self.name('good', good)} that the event would take",
                )
            case c.Forfeit("development", None) if mine.development and isinstance(
                view.question, Debt
            ):
                return "coin_space", "the marker cannot go back onto or across a coin space"
            case c.Forfeit("follower", str()) if isinstance(view.question, Debt):
                return "cannot_forfeit", "torture takes a random follower, so name none"
            case c.Forfeit(item):
                return (
                    "cannot_forfeit",
                    f"{self.who} has no such {self.name('item', item)} to lose now",
                )
        return None
