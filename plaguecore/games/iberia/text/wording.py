"""The names that sentences and pictures use for ids. An unknown id stands for itself."""

from __future__ import annotations

from collections.abc import Sequence

from plaguecore.games.iberia.components import EPIDEMIC, Disease, Role
from plaguecore.games.iberia.rules import Iberia
from plaguecore.games.iberia.state import State, questions as q
from plaguecore.kit import count, listed, printable

ENDINGS = {
    "all_researched": "all four diseases are researched",
    "outbreaks": "there were too many outbreaks",
    "out_of_cubes": "the cubes of a disease ran out",
    "out_of_cards": "the Player deck ran out",
}
WINDOWS = {
    "before_draw": "before the Player cards are drawn",
    "between_epidemics": "before the next epidemic",
    "before_infections": "before the infections",
    "between_infections": "before the next Infection card",
}


def cubes(number: int, colour: str) -> str:
    return count(number, f"{colour} cube")


class Wording:
    """Names, for one table."""

    def __init__(self, rules: Iberia, names: Sequence[str]) -> None:
        self.rules, self.names = rules, names

    def seat(self, seat: int) -> str:
        return self.names[seat] if 0 <= seat < len(self.names) else f"seat {seat}"

    def name(self, card: str) -> str:
        """A city or a card."""
        known = self.rules.index.cities.get(card) or self.rules.index.event_cards.get(card)
        return printable(known.name if known else "Epidemic" if card == EPIDEMIC else card)

    def all(self, cards: Sequence[str]) -> str:
        return listed(map(self.name, cards))

    def region(self, region: str) -> str:
        around = ", ".join(map(self.name, self.rules.index.regions.get(region, ())))
        return f"{region} ({around})" if around else printable(region)

    def role(self, role: Role) -> str:
        card = self.rules.components.roles.get(role)
        return printable(card.name) if card else role

    def disease(self, disease: Disease) -> str:
        card = self.rules.components.diseases.get(disease)
        return printable(card.name) if card else disease

    def question(self, asked: q.Question) -> str:
        """What a seat has to do, to follow "must"."""
        name = self.name
        match asked:
            case q.WhichFare(_, to):
                return f"pay for the voyage to {name(to)}"
            case q.WhichPassenger(_, by, to):
                return f"say who comes along by {by} to {name(to)}, if anyone"
            case q.WhichSecondLine(_, city):
                return f"say whether a second railroad leads on from {name(city)}"
            case q.WhichPayment(_, region):
                return f"pay for purifying {region}"
            case q.WhichTokenCount(_, region):
                return f"say how many tokens go to {region}"
            case q.WhichDiscard(_, card):
                return f"take a discarded card for {name(card)}"
            case q.WhichOrder(_, left, placed):
                return f"say which of {self.all(left)} comes {'next' if placed else 'first'}"
            case q.WhichMail(_, str(card)):
                return f"choose the card that is exchanged for {name(card)}"
            case q.WhichRails(_, left):
                return f"lay {count(left, 'railroad')}"
            case q.WhichTriumph(_, str(region)):
                return f"choose a cube to remove around {region}"
            case q.WhichArrival(_, str(port)):
                return f"choose a pawn to bring to {name(port)}"
            case q.WhichTelegram(_, str(card)):
                return f"say who gets {name(card)}"
            case q.WhichPostscript(_, giver, receiver):
                return f"say whether {self.seat(giver)} sends {self.seat(receiver)} another card"
            case q.WhichJourney(_, int(pawn)):
                return f"say where {self.seat(pawn)} travels"
            case q.WhichPatient(_, colour, None):
                return f"choose the {colour} patient who moves"
            case q.WhichPatient(_, colour, str(city)):
                return f"say where the {colour} patient in {name(city)} goes"
            case q.WhichRefuge(_, colour, city):
                return f"say where a {colour} patient flees from {name(city)}"
        return _QUESTIONS[type(asked)]

    def waiting(self, view: State) -> str:
        """What the game waits for, or how it ended."""
        if view.ending:
            verdict = "Won" if view.ending == "all_researched" else "Lost"
            return f"{verdict}: {ENDINGS[view.ending]}"
        who = listed(map(self.seat, self.rules.to_act(view)))
        if view.question:
            return f"{who} must {self.question(view.question)}"
        if view.mobilizing:
            return f"{who} may make a free move"
        if not view.turn:
            return f"{who} must choose where to start" if who else "Setting up"
        if max(map(len, view.hands)) > self.rules.index.hand_limit:
            return f"{who} must discard down to {self.rules.index.hand_limit} cards"
        if view.window:
            return f"Events can be played {WINDOWS[view.window]}"
        return f"{who} has {count(view.actions_left, 'action')} left"


_QUESTIONS: dict[type, str] = {
    q.WhichSpareCard: "choose a card to keep out of the research",
    q.WhichPrevention: "place the prevention token",
    q.WhichSecondCube: "say whether a second cube is treated",
    q.WhichHospital: "choose a city for a hospital",
    q.WhichMail: "choose a card to exchange",
    q.WhichEmigrant: "choose a cube to remove",
    q.WhichWater: "choose a region for a purification token",
    q.WhichTriumph: "choose the region where science triumphs",
    q.WhichArrival: "choose the port where the ships arrive",
    q.WhichTelegram: "choose a City card to send",
    q.WhichJourney: "choose the pawn that travels",
    q.WhichPlan: "choose the discarded event to repeat",
    q.WhichToken: "choose the purification token to spend",
}
