"""Why a command is not legal, in the game's words."""

from __future__ import annotations

from plaguecore.games.iberia import commands as c
from plaguecore.games.iberia.components import EPIDEMIC, Role
from plaguecore.games.iberia.index import line
from plaguecore.games.iberia.rules.actions import research_cards
from plaguecore.games.iberia.rules.diseases import treat_cost
from plaguecore.games.iberia.state import State, questions as q
from plaguecore.games.iberia.text.wording import Wording
from plaguecore.kit import Refusal, count, unknown

_ROLE_FOR: dict[type, Role] = {
    c.PlaceToken: "agronomist",
    c.Give: "politician",
    c.Swap: "politician",
    c.Peek: "royal_academy_scientist",
}


class Refusals:
    """The reasons for one seat in one position. Each method is given a command that is illegal."""

    def __init__(self, words: Wording, view: State, seat: int) -> None:
        self.words, self.view, self.seat = words, view, seat
        self.rules, self.index = words.rules, words.rules.index
        self.name, self.who = words.name, words.seat(seat)

    def refusal(self, command: c.Command) -> Refusal | None:
        view, seat = self.view, self.seat
        if refused := self._unknown(command):
            return refused
        if view.question:
            offered = self.rules.legal(view, seat)
            if type(command) in map(type, offered):
                return self._answer(view.question, command)
            return "question_pending", f"first, {self.words.waiting(view)}"
        if not view.turn:
            return self._start(command)
        if view.mobilizing:
            if seat in view.mobilizing and isinstance(command, c.Carriage | c.Train | c.Ship):
                return self._action(command)
            return "mobilization_pending", f"first, {self.words.waiting(view)}"
        if isinstance(command, c.PlayCard | c.Discard):
            return self._card(command)
        if max(map(len, view.hands)) > self.rules.index.hand_limit:
            return "hand_limit", f"first, {self.words.waiting(view)}"
        if seat != view.active or not isinstance(command, c.Action):
            return None
        if not view.actions_left:
            return "no_actions_left", f"{self.who} has no action left"
        role = _ROLE_FOR.get(type(command))
        if role and role != view.roles[seat]:
            return "wrong_role", f"only the {self.words.role(role)} can do that"
        return self._action(command)

    def _unknown(self, command: c.Command) -> Refusal | None:
        for field in command.__match_args__:
            value = getattr(command, field)
            if field in ("city", "to", "a", "b") and value not in self.index.cities:
                return unknown("city", value)
            if field == "region" and value not in self.index.regions:
                return unknown("region", value)
            if field == "card" and value not in self.index.player_cards and value != EPIDEMIC:
                return unknown("card", value)
            if field == "seat" and not 0 <= value < self.rules.players:
                return "unknown_seat", f"the seats are 0 to {self.rules.players - 1}"
        return None

    def _start(self, command: c.Command) -> Refusal | None:
        if isinstance(command, c.Start) and not self.view.pawns[self.seat]:
            return self._not_held(command.city)
        return None

    def _not_held(self, card: str) -> Refusal | None:
        return "card_not_held", f"{self.who} does not hold {self.name(card)}"

    def _card(self, command: c.PlayCard | c.Discard) -> Refusal | None:
        card = self.name(command.card)
        if command.card not in self.view.hands[self.seat]:
            return self._not_held(command.card)
        if isinstance(command, c.Discard):
            return "within_hand_limit", f"{self.who} is not over the hand limit"
        if command.card in self.index.cities:
            return "not_an_event", f"{card} is a City card, not an Event card"
        return "no_effect", f"{card} could change nothing now"

    def _action(self, command: c.Command) -> Refusal | None:
        view, here = self.view, self.view.city_of(self.seat)
        city = self.name(here)
        match command:
            case c.Carriage(to) | c.Train(to) | c.Ship(to) if to == here:
                return "already_there", f"{self.who} is already in {city}"
            case c.Carriage(to):
                return "not_connected", f"{city} is not connected to {self.name(to)}"
            case c.Train(to):
                return "no_railroad", f"no railroad leads from {city} to {self.name(to)}"
            case c.Ship(to):
                if inland := [it for it in (here, to) if it not in self.index.ports]:
                    return "not_a_port", f"{self.name(inland[0])} is not a port"
                colour = self.index.colour[to]
                return "no_matching_card", f"the fare to {self.name(to)} is a {colour} City card"
            case c.BuildRailroad(to):
                return self._line(here, to) or ("supply_empty", "no railroad is left")
            case c.BuildHospital() if here in view.hospitals.values():
                return "hospital_here", f"{city} has a hospital already"
            case c.Treat(colour) if view.cubes_in(here, colour):
                cost = treat_cost(self.rules, view, here, colour)
                return "too_few_actions", f"with Typhus, treating {city} takes {cost} actions"
            case c.Treat(colour):
                return "no_cubes_here", f"{city} has no {colour} cube"
            case c.Share(other) | c.Give(other) if other == self.seat:
                return "same_seat", f"{self.who} needs another player for that"
            case c.Share(other) if view.pawns[other] != here:
                return "not_together", f"{self.words.seat(other)} is not in {city}"
            case c.Share():
                return "card_not_held", f"neither of the two holds {city}"
            case c.Research():
                return self._research(here)
            case c.Purify(region) | c.PlaceToken(region):
                return self._purify(here, region)
            case c.Swap(card) if card not in view.hands[self.seat]:
                return self._not_held(card)
            case c.Swap():
                return "nothing_to_swap", f"a swap takes two City cards, and one must be {city}"
            case c.Peek():
                return "deck_empty", "the Player deck is empty"
        return self._not_held(here)

    def _line(self, a: str, b: str) -> Refusal | None:
        between = f"between {self.name(a)} and {self.name(b)}"
        if b not in self.index.neighbours[a]:
            return "not_connected", f"there is no line {between}"
        if line(a, b) in self.index.dashed:
            return "dashed_line", f"the line {between} is dashed, and takes no railroad"
        if line(a, b) in self.view.railroads:
            return "railroad_there", f"there is a railroad {between} already"
        return None

    def _research(self, here: str) -> Refusal | None:
        colour = self.index.colour[here]
        if here not in self.view.hospitals.values():
            return "no_hospital", f"{self.name(here)} has no hospital"
        if colour in self.view.researched:
            return "already_researched", f"the {colour} disease is researched already"
        needed = count(self.rules.components.actions.research_cards, f"{colour} City card")
        held = len(research_cards(self.rules, self.view, self.seat))
        return "too_few_cards", f"research takes {needed}, and {self.who} has {held}"

    def _purify(self, here: str, region: str) -> Refusal | None:
        if here not in self.index.regions[region]:
            return "not_bordering", f"{self.name(here)} does not border {region}"
        if not self.view.token_supply:
            return "supply_empty", "no purification token is left"
        anything = self.view.roles[self.seat] == "royal_academy_scientist"
        which = "" if anything else " of a colour around it, or a researched one"
        return "no_matching_card", f"purifying {region} takes a City card{which}"

    def _answer(self, asked: q.Question, command: c.Command) -> Refusal | None:
        view, refusal = self.view, None
        match command:
            case c.Pay(card) | c.Keep(card) if card not in view.hands[self.seat]:
                refusal = self._not_held(card)
            case c.Pay(card):
                refusal = "no_matching_card", f"{self.name(card)} cannot pay for this"
            case c.LayRailroad(a, b):
                refusal = self._line(a, b)
                if not refusal and a > b:
                    refusal = "line_reversed", f"a line is named in alphabetical order: {b} {a}"
            case c.RemoveCube(city, colour) if not view.cubes_in(city, colour):
                refusal = "no_cubes_here", f"{self.name(city)} has no {colour} cube"
            case c.Protect(region):
                refusal = self._purify(view.city_of(self.seat), region)
        task = self.words.question(asked)
        return refusal or ("not_an_answer", f"{self.who} must {task}, and that is not on offer")
