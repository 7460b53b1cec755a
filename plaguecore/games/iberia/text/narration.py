"""Sentences for events, commands and results."""

from __future__ import annotations

from collections.abc import Sequence
from typing import assert_never

from plaguecore.games.iberia import commands as c, events as e
from plaguecore.games.iberia.components import EPIDEMIC
from plaguecore.games.iberia.events.disease import DiseaseEvent
from plaguecore.games.iberia.events.team import TeamEvent
from plaguecore.games.iberia.events.turn import TurnEvent
from plaguecore.games.iberia.rules import Iberia
from plaguecore.games.iberia.state import State
from plaguecore.games.iberia.text.hints import hint
from plaguecore.games.iberia.text.refusals import Refusals
from plaguecore.games.iberia.text.wording import ENDINGS, WINDOWS, Wording, cubes
from plaguecore.kit import Narrator, Result, count, listed, printable, stopped

_PURPOSES = {
    "ship": "pays {} for the voyage",
    "hospital": "pays {} for a hospital",
    "research": "spends {} on research",
    "purify": "pays {} to purify water",
    "swap": "puts {} in the discard pile",
    "hand_limit": "discards {}",
}
_COMMANDS = {
    c.Start: "Start in {city}.",
    c.Carriage: "Go by carriage to {to}.",
    c.Train: "Go by train to {to}.",
    c.Ship: "Sail to {to}.",
    c.BuildRailroad: "Build a railroad to {to}.",
    c.BuildHospital: "Build a hospital here.",
    c.Treat: "Treat a {colour} cube.",
    c.Share: "Share this city's card with {seat}.",
    c.Research: "Research this hospital's disease.",
    c.Purify: "Purify the water in {region}.",
    c.PlaceToken: "Put a purification token in {region}.",
    c.Give: "Give the card to {seat}.",
    c.Swap: "Swap {card} for a discarded card.",
    c.Peek: "Look at the top Player cards, and reorder them.",
    c.EndActions: "End the actions.",
    c.Continue: "Go on with the turn.",
    c.PlayCard: "Play {card}.",
    c.Discard: "Discard {card}.",
    c.Stay: "Stay here.",
    c.Pay: "Pay with {card}.",
    c.Keep: "Keep {card}.",
    c.Carry: "Take {seat} along.",
    c.LayRailroad: "Lay a railroad between {a} and {b}.",
    c.UseTokens: "Place {count} purification tokens.",
    c.Protect: "Put the prevention token in {region}.",
    c.PutNext: "Put {card} next.",
    c.RemoveCube: "Remove a {colour} cube from {city}.",
    c.Send: "Send {card}.",
    c.Take: "Take {card}.",
    c.Repeat: "Repeat {card}.",
    c.ChooseCity: "Choose {city}.",
    c.ChooseRegion: "Choose {region}.",
    c.ChoosePawn: "Move the pawn of {seat}.",
    c.MovePatient: "Send the patient to {to}.",
    c.SpendToken: "Spare {city} a cube with a token from {region}.",
    c.Done: "Leave it at that.",
}


class IberiaNarrator(Narrator[Iberia]):
    """Tells a game as it would be called out at the table."""

    quiet = (
        e.ActionsSpent,
        e.WindowOpened,
        e.WindowClosed,
        e.QuestionAsked,
        e.QuestionAnswered,
        e.PreventionLifted,
        e.CardResolved,
        e.SeatMobilized,
        e.CityOverflowed,
        e.InfectionResolved,
        e.PatientsCalled,
    )

    def __init__(self, rules: Iberia, names: Sequence[str]) -> None:
        super().__init__(rules, names)
        self.words = Wording(rules, self.names)

    def goal(self) -> str:
        box = self.rules.components
        return (
            f"Research all four diseases together, each with {box.actions.research_cards} City "
            f"cards of its colour at its hospital. You lose at {box.tracks.outbreaks_to_lose} "
            "outbreaks, or when a colour's cubes or the Player cards run out."
        )

    def reason(self, code: str) -> str:
        return ENDINGS.get(code) or super().reason(code)

    def result(self, result: Result) -> str:
        if 0 < len(result.winners) < len(self.names):  # a referee may say so
            return super().result(result)
        verb = "wins" if result.winners else "loses"
        return f"The team {verb}: {stopped(printable(self.reason(result.reason)))}"

    def hint(self, view: State, seat: int, command: c.Command) -> str:
        return hint(self.words, view, seat, command)

    def refusal(self, view: State, seat: int, command: c.Command) -> tuple[str, str] | None:
        return Refusals(self.words, view, seat).refusal(command)

    def command(self, command: c.Command) -> str:
        values = {field: getattr(command, field) for field in command.__match_args__}
        for field, value in values.items():
            if field == "seat":
                values[field] = self.words.seat(value)
            elif field in ("city", "to", "a", "b", "card"):
                values[field] = self.words.name(value)
        return printable(_COMMANDS[type(command)].format_map(values))

    def event(self, event: e.Event) -> str:
        if isinstance(event, TurnEvent):
            return self._turn(event)
        return self._team(event) if isinstance(event, TeamEvent) else self._disease(event)

    def _turn(self, event: TurnEvent) -> str:
        words, who, name = self.words, self.words.seat, self.words.name
        match event:
            case e.DiseaseAdded(disease):
                return f"{words.disease(disease)} is in play."
            case e.RoleDealt(seat, role):
                return f"{who(seat)} is the {words.role(role)}."
            case e.CardDealt(seat, card):
                return f"{who(seat)} is dealt {name(card)}."
            case e.PawnPlaced(seat, city):
                return f"{who(seat)} starts in {name(city)}."
            case e.DeckStacked(piles):
                sizes = listed(pile.cards + pile.epidemic for pile in piles)
                return f"The Player deck is stacked from piles of {sizes}, an Epidemic in each."
            case e.TurnBegan(seat, turn):
                return f"Turn {turn}: {who(seat)}."
            case e.ActionsSpent(seat, number):
                return f"{who(seat)} spends {count(number, 'action')}."
            case e.ActionsForfeited(seat, number):
                return f"{who(seat)} gives up {count(number, 'action')}."
            case e.CardDrawn(seat, card):
                return f"{who(seat)} draws {'an Epidemic' if card == EPIDEMIC else name(card)}."
            case e.WindowOpened(window):
                return f"Events can be played {WINDOWS[window]}."
            case e.WindowClosed():
                return "The turn goes on."
            case e.QuestionAsked(question):
                return f"{who(question.seat)} must {words.question(question)}."
            case e.QuestionAnswered(seat):
                return f"{who(seat)} has chosen."
            case e.GameEnded(reason):
                return f"The game ends: {ENDINGS[reason]}."
            case _:  # pragma: no cover
                assert_never(event)

    def _team(self, event: TeamEvent) -> str:
        words, who, name = self.words, self.words.seat, self.words.name
        match event:
            case e.PawnMoved(seat, origin, to, by, carried_by):
                how = "" if by == "event" else f" by {by}"
                how += "" if carried_by is None else f", with {who(carried_by)}"
                return f"{who(seat)} travels from {name(origin)} to {name(to)}{how}."
            case e.RailroadBuilt(seat, a, b):
                return f"{who(seat)} builds a railroad between {name(a)} and {name(b)}."
            case e.HospitalBuilt(seat, city, colour, origin):
                moved = f", in place of the one in {name(origin)}" if origin else ""
                return f"{who(seat)} builds the {colour} hospital in {name(city)}{moved}."
            case e.CubesRemoved(seat, city, colour, number):
                return f"{who(seat)} removes {cubes(number, colour)} from {name(city)}."
            case e.DiseaseResearched(seat, colour):
                return f"{who(seat)} researches the {colour} disease!"
            case e.TokensPlaced(seat, region, number):
                tokens = count(number, "purification token")
                return f"{who(seat)} puts {tokens} in {words.region(region)}."
            case e.TokensReleased(colour, number):
                return f"The {colour} hospital adds {count(number, 'token')} to the supply."
            case e.PreventionLifted(region):
                return f"The prevention token leaves {printable(region)}."
            case e.PreventionPlaced(seat, region):
                return f"{who(seat)} protects {words.region(region)}."
            case e.CardDiscarded(seat, card, purpose):
                return f"{who(seat)} {_PURPOSES[purpose].format(name(card))}."
            case e.CardPassed(seat, receiver, card):
                return f"{who(seat)} passes {name(card)} to {who(receiver)}."
            case e.CardRecovered(seat, card):
                return f"{who(seat)} takes {name(card)} from the discard pile."
            case e.CardRevealed(seat, card):
                return f"{who(seat)} sees {name(card)} in the Player deck."
            case e.DeckReordered(seat, cards):
                return f"{who(seat)} puts {words.all(cards)} back, in that order."
            case e.CardPlayed(seat, card):
                return f"{who(seat)} plays {name(card)}."
            case e.CardRepeated(seat, card):
                return f"{who(seat)} repeats {name(card)}."
            case e.CardResolved(card):
                return f"{name(card)} is discarded."
            case e.GoodSeasonForecast():
                return "The next infection step will be one card, from the bottom of the deck."
            case e.ActionsGained(seat, number):
                return f"{who(seat)} gains {count(number, 'action')}."
            case e.MobilizationBegan():
                return "Everyone may make one free move."
            case e.SeatMobilized(seat, moves):
                return f"{who(seat)} {'takes' if moves else 'declines'} the free move."
            case _:  # pragma: no cover
                assert_never(event)

    def _disease(self, event: DiseaseEvent) -> str:
        words, name = self.words, self.words.name
        limit = self.rules.components.tracks.outbreaks_to_lose
        match event:
            case e.EpidemicBegan(number, rate):
                total = self.rules.options.epidemics
                return f"Epidemic {number} of {total}! The infection rate is {rate}."
            case e.DeckIntensified(cards):
                return f"The Infection discards ({count(cards, 'card')}) go back on top, shuffled."
            case e.InfectionsBegan(cards, good_season):
                return f"Infections{' in a good season' * good_season}: {count(cards, 'card')}."
            case e.CityInfected(city, colour, number, from_bottom):
                card = ", the bottom card," * from_bottom
                return f"{name(city)}{card} is infected with {cubes(number, colour)}."
            case e.CityThreatened(city, colour, number, from_bottom):
                card = ", the bottom card," * from_bottom
                return f"{name(city)}{card} is threatened with {cubes(number, colour)}."
            case e.CubesPrevented(city, colour, number):
                return f"The Nurse keeps {cubes(number, colour)} out of {name(city)}."
            case e.TokenSpent(city, colour, region):
                return f"A token from {printable(region)} spares {name(city)} a {colour} cube."
            case e.CubesPlaced(city, colour, number):
                return f"{name(city)} gets {cubes(number, colour)}."
            case e.CityOverflowed(city, colour):
                return f"{name(city)} has no room for more {colour}."
            case e.OutbreakOccurred(city, colour, number, targets):
                spread = f" It spreads to {words.all(targets)}." if targets else ""
                return f"Outbreak {number} of {limit}: {colour}, in {name(city)}!{spread}"
            case e.FeverSpilled(ports, targets):
                reached = words.all(sorted(set(targets)))
                return f"Yellow Fever spreads from {words.all(ports)} to {reached}."
            case e.InfectionResolved(card):
                return f"{name(card)} is discarded." if card else "The patient's move is over."
            case e.PatientsCalled(colours):
                return f"Patients set out: {listed(colours) or 'none'}."
            case e.PatientMoved(origin, to, colour, fleeing):
                verb = "flees" if fleeing else "moves"
                return f"A {colour} patient {verb} from {name(origin)} to {name(to)}."
            case e.PatientLost(origin, refuge, colour):
                fate = f"finds {name(refuge)} full" if refuge else "has nowhere to go"
                return f"A {colour} patient from {name(origin)} {fate}, and leaves the board."
            case e.HospitalOverrun(city, colour):
                return f"The hospital in {name(city)} is overrun by {colour} patients!"
            case e.OverrunEnded(city, number):
                return f"The flight from {name(city)} is outbreak {number} of {limit}."
            case _:  # pragma: no cover
                assert_never(event)
