"""Why a command is not legal, in the game's words and from what the seat may see."""

from collections.abc import Mapping
from typing import Any

from plaguecore.games.orleans import commands as c
from plaguecore.games.orleans.components import kinds
from plaguecore.games.orleans.components.names import TRACKS, WORKS_AS, Follower
from plaguecore.games.orleans.rules import (
    Orleans,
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
from plaguecore.games.orleans.text.wording import card_text, name, words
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


def refusal(rules: Orleans, view: State, seat: int, who: str, command: c.Command) -> Refusal | None:
    if refused := _unknown(rules, command):
        return refused
    if seat not in rules.to_act(view):
        return None
    why = _Inquiry(rules, view, seat, who)
    match command:
        case c.Draw() | c.Recall() if view.phase == "followers":
            return why.drawing(command)
        case c.Place() if view.phase == "planning" or isinstance(view.question, WhichPlacement):
            return why.placing(command)
        case c.Act(place) if view.phase == "actions" and view.question is None:
            return why.acting(place)
        case c.Fulfil(card) if view.active == seat and isinstance(view.question, CardWindow | None):
            return why.fulfilling(card)
        case c.ThrowBack() if seat in view.clearing:
            return "trim_only", "only the surplus of a crowded market can be thrown back now"
    if view.question is None:
        return None
    effect = rules.index.event_effect(view) if view.phase == "event" else None
    gives = isinstance(view.question, WhichEffect) and isinstance(effect, GoodOrCoins)
    if gives and isinstance(command, c.Pay):
        return "must_give", f"{who} has a good to give, and so cannot choose to pay"
    asked = {type(option) for option in rules.legal(view, seat)}
    return why.answering(command) if type(command) in asked else None


def _unknown(rules: Orleans, command: c.Command) -> Refusal | None:
    known: dict[str, tuple[str, Mapping[str, Any]]] = {
        "place": ("place", rules.index.places),
        "tile": ("tile", rules.index.tiles),
        "to": ("town", rules.index.towns),
        "good": ("good", rules.index.goods),
        "deed": ("deed", rules.index.deeds),
        "card": ("card", rules.index.cards),
    }
    for field, (thing, table) in known.items():
        if (given := getattr(command, field, None)) is not None and given not in table:
            return unknown(thing, given)
    if isinstance(command, c.Place | c.Recall | c.PlaceTechnology):
        place = rules.index.places[command.place]
        if (place.id, command.slot) not in rules.index.slots.bits:
            slots = count(len(place.slots), "slot")
            return "unknown_slot", f"the {place.name} has {slots}, numbered from 0"
    return None


class _Inquiry:
    """Looks into a command with known ids, of a kind that the seat could give now."""

    def __init__(self, rules: Orleans, view: State, seat: int, who: str) -> None:
        self.rules, self.index = rules, rules.index
        self.view, self.seat, self.who = view, seat, who
        self.mine = view.seats[seat]

    def obstacle(self, code: str | None, place: str = "") -> Refusal | None:
        if code is None:
            return None
        index = self.index
        event, town = name(index.events, self.view.event or ""), name(index.towns, self.mine.town)
        return code, _OBSTACLES[code].format(
            who=self.who, place=name(index.places, place), event=event, town=town
        )

    def not_owned(self, place: str) -> Refusal | None:
        if place in self.mine.places:
            return None
        return "not_your_place", f"{self.who} does not have the {name(self.index.places, place)}"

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
        if piece in ("corpse", "technology"):
            return "not_a_follower", f"a {piece} tile is no follower"
        pieces = planning.unplanned(self.view, self.seat) if in_planning else self.mine.drawn
        if piece not in pieces:
            return "follower_not_available", f"{self.who} has no {words(piece)} to place"
        if refused := self.not_owned(place.id):
            return refused
        if (place.id, command.slot) not in index.slots.empty(self.mine, self.view.plans[self.seat]):
            return self.obstacle("slot_taken", place.id)
        if piece == "doctor" and index.event_effect(self.view).kind == "no_doctor":
            return self.obstacle("quarantine")
        if not in_planning and place.id in index.towers:
            return "planning_only", f"the {place.name} is filled only in planning"
        wanted = f"slot {command.slot} of the {place.name} wants a {place.slots[command.slot]} tile"
        return "wrong_follower", f"{wanted}, and no {words(piece)} can stand for one"

    def acting(self, place: str) -> Refusal | None:
        index, title = self.index, name(self.index.places, place)
        if refused := self.not_owned(place):
            return refused
        effect, pieces = index.places[place].effect, self.mine.places[place]
        if isinstance(effect, kinds.Passive):
            return "no_action", f"the {title} has no action"
        if not (any if isinstance(effect, kinds.SendToDeeds) else all)(pieces):
            return "not_activated", f"the {title} has {count(pieces.count(None), 'empty slot')}"
        return self.obstacle(actions.obstacle(self.rules, self.view, self.seat, place), place)

    def fulfilling(self, card: str) -> Refusal | None:
        index, who, goal = self.index, self.who, self.index.cards[card].condition
        asks = f"card {card.upper()} asks to {card_text(index, card)}"
        if card not in self.view.hands[self.seat]:
            return "card_not_held", f"{who} does not hold card {card.upper()}"
        if not isinstance(goal, kinds.Payment):
            return "card_not_payable", f"{asks}, and is fulfilled by itself when that happens"
        if indulgence.is_closing_day(self.rules, self.view):
            return self.obstacle("closing_day")
        if goal.town not in (None, self.mine.town):
            return "wrong_town", f"{asks}, and {who} is in {name(index.towns, self.mine.town)}"
        if not indulgence.can_pay(self.mine, goal):
            return "cannot_pay", f"{asks}, which {who} cannot"
        return "not_by_event", f"{who} could pay for card {card.upper()} before the event already"

    def recruiting(self, follower: Follower) -> Refusal | None:
        index, view = self.index, self.view
        effect = index.places[view.action].effect if view.action else None
        if follower not in (effect.types if isinstance(effect, kinds.Recruit) else TRACKS):
            return "not_on_offer", f"a {follower} cannot be recruited here"
        return self.obstacle(actions.recruiting_obstacle(self.rules, view, self.seat, follower))

    def answering(self, command: c.Command) -> Refusal | None:
        index, view, seat, mine = self.index, self.view, self.seat, self.mine
        here, there = name(index.towns, mine.town), name(index.towns, getattr(command, "to", ""))
        match command:
            case c.PlaceTechnology(place, slot):
                return self.not_owned(place) or self.obstacle(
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
                return self.obstacle(tracks.step_obstacle(self.rules, view, seat, track))
            case c.TakeTile(tile) if tile in view.offer:
                return "wrong_category", f"the {name(index.places, tile)} is of too high a category"
            case c.TakeTile(thing) | c.TakeCard(thing) | c.TakeGood(thing):
                return "not_on_offer", f"{name(index.places, thing)} is not there to be taken"
            case c.Send(slot, deed) if view.action:
                if piece := dict(enumerate(mine.places[view.action])).get(slot):
                    return self.obstacle(
                        deeds.deed_obstacle(self.rules, view, WORKS_AS[piece], index.deeds[deed])
                    )
                return "nothing_to_send", "no follower is on that slot"
            case c.Give(good):
                return "cannot_give", f"{self.who} has no {good} that the event would take"
            case c.Forfeit("development", None) if mine.development and isinstance(
                view.question, Debt
            ):
                return "coin_space", "the marker cannot go back onto or across a coin space"
            case c.Forfeit("follower", str()) if isinstance(view.question, Debt):
                return "cannot_forfeit", "torture takes a random follower, so name none"
            case c.Forfeit(item):
                return "cannot_forfeit", f"{self.who} has no such {words(item)} to give up now"
        return None
