"""Why a command is not legal, in the game's words."""

from __future__ import annotations

import functools

from plaguecore.games.iberia import commands as c
from plaguecore.games.iberia.components import Role
from plaguecore.games.iberia.index import line
from plaguecore.games.iberia.rules.actions import research_cards
from plaguecore.games.iberia.rules.diseases import treat_cost
from plaguecore.games.iberia.rules.movement import companions
from plaguecore.games.iberia.state import State, questions as q
from plaguecore.games.iberia.text.labels import Words
from plaguecore.games.iberia.text.prompts import question, waiting
from plaguecore.kit import Refusal, count, unknown

_ROLE_FOR: dict[type, Role] = {
    c.PlaceToken: "agronomist",
    c.Give: "politician",
    c.Swap: "politician",
    c.Peek: "royal_academy_scientist",
}


class Refusals:
    """The reasons for one seat in one position. Each method is asked about what is illegal."""

    def __init__(self, words: Words, view: State, seat: int) -> None:
        self.words, self.view, self.seat = words, view, seat
        self.rules, self.index = words.rules, words.rules.index
        self.name, self.who = functools.partial(words.name, "card"), words.name("seat", seat)

    def refusal(self, command: c.Command) -> Refusal | None:
        view = self.view
        if refused := self._unknown(command) or self._not_now(type(command)):
            return refused
        if view.question:
            return self._answer(view.question, command)
        if not view.turn:
            return self._start(command)
        if isinstance(command, c.PlayCard | c.Discard):
            return self._card(command)
        return self._action(command) if self._acts(type(command)) else None

    def obstacle(self, kind: type) -> Refusal | None:
        view, seat = self.view, self.seat
        if kind in map(type, self.rules.legal(view, seat)):
            return None
        if (refused := self._not_now(kind)) or not view.turn:
            return refused
        if kind is c.PlayCard:
            return "no_effect", f"{self.who} holds no Event card that could change anything now"
        if kind is c.Discard:
            return "within_hand_limit", f"{self.who} is not over the hand limit"
        return self._no_action(kind) if self._acts(kind) else None

    def _acts(self, kind: type) -> bool:
        return issubclass(kind, c.Action) and self.seat in (
            self.view.mobilizing or [self.view.active]
        )

    def _not_now(self, kind: type) -> Refusal | None:
        view, seat = self.view, self.seat
        if view.question:
            offered = kind in map(type, self.rules.legal(view, seat))
            return None if offered else ("question_pending", self._first())
        if view.mobilizing:
            moves = seat in view.mobilizing and kind in (c.Carriage, c.Train, c.Ship)
            return None if moves else ("mobilization_pending", self._first())
        if not view.turn or kind in (c.PlayCard, c.Discard):
            return None
        if self.rules.index.over_limit(view.hands):
            return "hand_limit", self._first()
        if self._acts(kind) and not view.actions_left:
            return "no_actions_left", f"{self.who} has no action left"
        if self._acts(kind) and (role := _ROLE_FOR.get(kind)) and role != view.roles[seat]:
            return "wrong_role", f"only the {self.words.name('role', role)} can do that"
        return None

    def _first(self) -> str:
        return f"first, {waiting(self.words, self.view).removesuffix('.')}"

    def _no_action(self, kind: type) -> Refusal | None:
        view, here = self.view, self.view.city_of(self.seat)
        city, colours = self.name(here), self.index.colours
        match kind:
            case c.Train:
                return "no_railroad", f"no railroad leads from {city}"
            case c.Ship if here not in self.index.ports:
                return "not_a_port", f"{city} is not a port"
            case c.Ship:
                return "no_matching_card", f"{self.who} holds no City card to pay a fare with"
            case c.BuildRailroad if view.railroad_supply:
                return "railroad_there", f"no solid line from {city} is still without a railroad"
            case c.BuildRailroad:
                return "supply_empty", "no railroad is left"
            case c.Treat if here in view.cubes:
                return self._action(c.Treat(next(it for it in colours if it in view.cubes[here])))
            case c.Treat:
                return "no_cubes_here", f"{city} has no cubes"
            case c.Share if others := companions(view, self.seat):
                return self._action(c.Share(others[0]))
            case c.Share:
                return "not_together", f"nobody else is in {city}"
            case c.Purify | c.PlaceToken:
                return self._purify(here, None)
            case c.Swap:
                return "nothing_to_swap", f"a swap takes two City cards, and one must be {city}"
        return self._not_held(here)

    def _unknown(self, command: c.Command) -> Refusal | None:
        for field in command.__match_args__:
            value = getattr(command, field)
            kind = "city" if field in ("to", "a", "b") else field
            if kind in ("city", "region", "card") and not self.words.label(kind, value):
                return unknown(kind, value)
            if kind == "seat" and not self.words.label(kind, value):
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
                return "not_together", f"{self.words.name('seat', other)} is not in {city}"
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

    def _purify(self, here: str, region: str | None) -> Refusal | None:
        named = region and self.words.name("region", region)
        if region and here not in self.index.regions[region]:
            return "not_bordering", f"{self.name(here)} does not border the region {named}"
        if not self.view.token_supply:
            return "supply_empty", "no purification token is left"
        if self.view.roles[self.seat] == "royal_academy_scientist":
            return "no_matching_card", "purifying takes a City card"
        reason = "purifying {region} takes a City card of a colour around it, or a researched one"
        return "no_matching_card", reason.format(region=named or "a region")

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
        return refusal or ("not_an_answer", f"that is no answer to: {question(self.words, asked)}")
