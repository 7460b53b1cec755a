"""The game's sentences."""

from __future__ import annotations

from collections.abc import Sequence
from typing import ClassVar, assert_never

from plaguecore.games.black_death import commands as c, events as e
from plaguecore.games.black_death.rules import BlackDeath
from plaguecore.games.black_death.rules.infection import sixths
from plaguecore.games.black_death.state import State
from plaguecore.games.black_death.text import hints, refusals
from plaguecore.games.black_death.text.wording import Wording, reborn, signed
from plaguecore.kit import Narrator, Result, count, listed, printable, stopped

_REASONS = {
    "goal": "the Body Count goal is reached",
    "turn_limit": "the highest Body Count at the turn limit",
}


class BlackDeathNarrator(Narrator[BlackDeath]):
    """Tells the game as a chronicle of the plague years."""

    quiet = (
        *(e.DesignBegan, e.WindowOpened, e.Passed, e.LuckAssigned),
        *(e.UnitPicked, e.MilestoneReached, e.PhaseEnded),
    )
    tie_breaks: ClassVar[dict[str, str]] = {
        "turn_limit": "tied on Body Count at the turn limit, but with more units on the map"
    }

    def __init__(self, rules: BlackDeath, names: Sequence[str]) -> None:
        super().__init__(rules, names)
        self._words = Wording(rules, self.names)

    def goal(self) -> str:
        return (
            "You are a disease. "
            f"Be the first to a Body Count of {self.rules.index.goal} million. "
            "Virulence spreads your units over the map; Mortality then kills a share of them in "
            "each of your phases, and each unit that dies is a million victims."
        )

    def reason(self, code: str) -> str:
        return _REASONS.get(code) or super().reason(code)

    def result(self, result: Result) -> str:
        if result.reason == "goal" and len(result.winners) == 1:
            (seat,) = result.winners
            return f"{self.names[seat]} wins with a Body Count of {result.scores[seat]} million."
        return super().result(result)

    def hint(self, view: State, seat: int, command: c.Command) -> str:
        return hints.hint(self._words, view, seat, command)

    def refusal(self, view: State, seat: int, command: c.Command) -> tuple[str, str] | None:
        return refusals.refusal(self._words, view, seat, command)

    def command(self, command: c.Command) -> str:
        words = self._words
        match command:
            case c.PickMarker(marker):
                return f"Pick the marker {words.marker(marker)}."
            case c.Design(virulence):
                mortality = words.index.variant.rating_total - virulence
                return f"Have Virulence {virulence} and Mortality {mortality}."
            case c.Pass():
                return "Play no card now."
            case c.Rest():
                return "Pass until your own phase."
            case c.Begin():
                return "Begin your phase."
            case c.DropOut():
                return "Drop out, and start again as a new disease."
            case c.Place(square):
                return f"Place a unit on {words.place(square)}."
            case c.Assign(die):
                return f"Give the {die} die to infection."
            case c.Infect(square, boost):
                return f"Infect {words.place(square)}{' with a boost' * boost}."
            case c.PickUnit(square):
                return f"Move the unit on {words.place(square)}."
            case c.MoveTo(square):
                return f"Move it to {words.place(square)}."
            case c.MoveOff():
                return "Move it off the map."
            case c.Done():
                return "Stop here."
            case c.Remove(square):
                return f"Remove the unit on {words.place(square)}."
            case c.Ruin(square):
                return f"Ruin {words.place(square)}."
            case c.PlayCard(card, target):
                return stopped(f"Play {words.card(card, target)}")
            case _:
                assert_never(command)

    def event(self, event: e.Event) -> str:
        match event:
            case e.DraftOrdered(order):
                return f"The diseases are designed in this order: {self._listed(order)}."
            case e.TurnBegan(turn, order):
                return f"Turn {turn} begins. The order is {self._listed(order)}."
            case e.OrderFixed(order):
                return f"The next turn's order is fixed now: {self._listed(order)}."
            case e.WindowOpened(waiting):
                return f"The game waits for cards from {self._listed(waiting) or 'nobody'}."
            case e.DeckRemade(cards):
                return f"The discards become a new deck of {count(cards, 'card')}."
            case e.GameEnded(_, "goal"):
                return "The goal is reached, and the game is over."
            case e.GameEnded():
                return "The last turn has been played, and the game is over."
            case e.PhaseBegan(seat):
                return f"It is {self.names[seat]}'s phase."
            case e.CardExpired(seat, card, target):
                return f"{self.names[seat]}'s {self._words.card(card, target)} has run its course."
            case e.UnitCured(seat, remover, square):
                whose = self._whose(remover, seat)
                return f"{self.names[remover]} removes {whose} from {self._words.place(square)}."
        return stopped(f"{self.names[event.seat]} {self._deed(event)}")

    def _deed(self, event: e.Event) -> str:
        """What follows the name of the event's seat."""
        words, place = self._words, self._words.place
        match event:
            case e.DesignBegan():
                return "is to be designed"
            case e.MarkerPicked(_, marker):
                return f"picks the marker {words.marker(marker)}"
            case e.DiseaseDesigned(_, virulence, mortality):
                return f"has Virulence {virulence} and Mortality {mortality}"
            case e.Passed(_, resting):
                return "passes until its own phase" if resting else "passes"
            case e.DroppedOut(seat, squares, abandoned, drop_outs):
                fate = "abandons" if abandoned else "withdraws"
                name = reborn(self.names[seat], drop_outs)
                return f"drops out, {fate} {count(len(squares), 'unit')} and returns as {name}"
            case e.PlacingBegan():
                return "arrives from the east"
            case e.UnitPlaced(_, square):
                return f"breaks out in {place(square)}"
            case e.LuckRolled(_, (first, second)):
                return f"rolls {first} and {second} for luck"
            case e.LuckAssigned(_, infection, movement):
                return f"gives the {infection} to infection and the {movement} to movement"
            case e.InfectionBegan(_, attempts, entering):
                return f"has {count(attempts, 'infection attempt')}{' to enter the map' * entering}"
            case e.InfectionFailed():
                return f"fails to infect {self._attempt(event)}"
            case e.SquareInfected():
                return f"infects {self._attempt(event)}"
            case e.UnitConverted(seat=seat, owner=owner):
                return f"converts {self._whose(seat, owner)} on {self._attempt(event)}"
            case e.MovementBegan(_, points, duties):
                moves = listed(f"a move {words.direction(card)}" for card in duties)
                owed = f", and owes {moves} if it can be made" if points and duties else ""
                return f"has {count(points, 'movement point')}{owed}"
            case e.UnitPicked(_, square):
                return f"picks up the unit on {place(square)}"
            case e.UnitMoved(seat, owner, origin, square, cost):
                way = f"from {place(origin)} to {place(square)}"
                return f"moves {self._whose(seat, owner)} {way} for {count(cost, 'point')}"
            case e.UnitMovedOff(seat, owner, origin, _):
                return f"moves {self._whose(seat, owner)} off the map from {place(origin)}"
            case e.DutyMet(_, card):
                return f"has obeyed {words.card(card)}"
            case e.MortalityRolled():
                return _death_roll(event)
            case e.UnitDied(_, square, body_count):
                return f"kills in {place(square)}: Body Count {body_count}"
            case e.CatastropheStruck():
                return "has struck so hard that a square falls into ruin"
            case e.SquareRuined(_, square):
                return f"leaves {place(square)} in ruins"
            case e.CureFound(seat, remover, units):
                chooser = "itself" if remover == seat else self.names[remover]
                return f"loses {count(units, 'unit')} without score, chosen by {chooser}"
            case e.MilestoneReached(_, milestone):
                return f"has claimed {milestone} million victims"
            case e.DiseaseMutated(_, (first, second), virulence, mortality):
                ratings = f"Virulence {virulence} and Mortality {mortality}"
                return f"rolls {first} and {second} for mutation, and now has {ratings}"
            case e.CardDrawn(_, card):
                return f"draws {words.card(card)}"
            case e.CardPlayed(seat, card, target, active):
                when = "" if seat == active else f", in {self.names[active]}'s phase"
                plain = isinstance(target, tuple) or words.index.cards[card].ruin
                power = "" if plain else f" ({words.power(card)})"
                return f"plays {words.card(card, target)}{power}{when}"
            case e.UnitBurnt(_, square, body_count):
                return f"loses its unit on {place(square)} to the flames: Body Count {body_count}"
            case e.CardDiscarded(_, card):
                return f"discards {words.card(card)}"
            case e.PhaseEnded():
                return "ends its phase"
        raise AssertionError(f"there is no sentence for {event}")

    def _listed(self, seats: Sequence[int]) -> str:
        return listed(self.names[seat] for seat in seats)

    def _whose(self, seat: int, owner: int | None) -> str:
        if owner is None:
            return "an abandoned unit"
        return "its unit" if owner == seat else f"{self.names[owner]}'s unit"

    def _attempt(self, event: e.InfectionFailed | e.SquareInfected | e.UnitConverted) -> str:
        words = self._words
        near = event.source == words.board.region_of.get(event.square)
        source = f" from {words.place(event.source) if event.source else 'off the map'}"
        odds = f"rolled {event.roll}, needed {hints.faces(sixths(event.need))}"
        boosted = " with a boost" * event.boosted
        return f"{words.place(event.square)}{source * (not near)} ({odds}{boosted})"


def _death_roll(event: e.MortalityRolled) -> str:
    modifier = signed(event.modifier) if event.modifier else ""
    roll = f"rolls {event.roll}{modifier} for deaths at Mortality {event.mortality}"
    share = printable(event.result).strip().rstrip("!")
    if share.lower() == "cure":
        return f"{roll}: a cure, and nobody dies"
    if share == "0":
        return f"{roll}: nobody dies"
    dead = {0: "none dies", 1: "1 dies"}.get(event.deaths, f"{event.deaths} die")
    return (
        f"{roll}: {share} of {count(event.units, 'unit')}{' and a skull' * event.skull}, so {dead}"
    )
