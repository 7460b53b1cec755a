"""A sentence for each command and each event. `Narrator.say` fills in the blanks."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import groupby

from plaguecore.games.black_death import commands as c, events as e
from plaguecore.games.black_death.rules.infection import sixths
from plaguecore.games.black_death.text.hints import faces
from plaguecore.games.black_death.text.labels import (
    Words,
    card_effects,
    direction,
    played,
    reborn,
    signed,
)
from plaguecore.kit import HIDDEN, Step, listed

QUIET = (e.DesignBegan, e.WindowOpened, e.Passed, e.LuckAssigned, e.UnitPicked, e.PhaseEnded)

_COMMANDS: dict[type, str] = {
    c.PickMarker: "Pick the marker {marker}.",
    c.Design: "Have Virulence {virulence} and Mortality {mortality}.",
    c.Pass: "Play no card now.",
    c.Rest: "Pass until your own phase.",
    c.Begin: "Begin your phase.",
    c.DropOut: "Drop out, and start again as a new disease.",
    c.Place: "Place a unit on {square}.",
    c.Assign: "Give the {die} die to infection.",
    c.Infect: "Infect {square}.",
    c.PickUnit: "Move the unit on {square}.",
    c.MoveTo: "Move it to {square}.",
    c.MoveOff: "Move it off the map.",
    c.Done: "Stop here.",
    c.Remove: "Remove the unit on {square}.",
    c.Ruin: "Ruin {square}.",
    c.PlayCard: "Play {card}.",
}
# A preview of these stops at the dice, before anything has happened.
_ROLLS: dict[type, str] = {
    c.Begin: "{seat} is about to roll for luck.",
    c.Infect: "{seat} is about to roll to infect {square}.",
    c.Done: "{seat} is about to roll for deaths.",
}
_EVENTS: dict[type, str] = {
    e.DraftOrdered: "The diseases are designed in this order: {order}.",
    e.DesignBegan: "{seat} is to be designed.",
    e.MarkerPicked: "{seat} picks the marker {marker}.",
    e.DiseaseDesigned: "{seat} has Virulence {virulence} and Mortality {mortality}.",
    e.TurnBegan: "Turn {turn} begins. The order is {order}.",
    e.PhaseBegan: "It is {seat}'s phase.",
    e.WindowOpened: "The game waits for cards from {waiting}.",
    e.Passed: "{seat} plays no card.",
    e.DroppedOut: "{seat} drops out, withdraws {units:unit} and returns as {name}.",
    e.PlacingBegan: "{seat} arrives from the east.",
    e.UnitPlaced: "{seat} breaks out in {square}.",
    e.LuckRolled: "{seat} rolls {dice} for luck.",
    e.LuckAssigned: "{seat} gives the {infection} to infection and the {movement} to movement.",
    e.InfectionBegan: "{seat} has {attempts:infection attempt}.",
    e.InfectionFailed: "{seat} fails to infect {square} from {source} ({odds}).",
    e.SquareInfected: "{seat} infects {square} from {source} ({odds}).",
    e.UnitConverted: "{seat} converts {unit} on {square} from {source} ({odds}).",
    e.MovementBegan: "{seat} has {points:movement point}.",
    e.UnitPicked: "{seat} picks up the unit on {square}.",
    e.UnitMoved: "{seat} moves {unit} from {origin} to {square} for {cost:point}.",
    e.UnitMovedOff: "{seat} moves {unit} off the map from {origin}.",
    e.DutyMet: "{seat} has obeyed {card}.",
    e.MortalityRolled: "{seat} rolls {roll} for deaths at Mortality {mortality} and gets {result}.",
    e.UnitDied: "{seat} kills in {square}: Body Count {body_count}.",
    e.CatastropheStruck: "{seat} has struck so hard that a square falls into ruin.",
    e.SquareRuined: "{seat} leaves {square} in ruins.",
    e.OrderFixed: "The next turn's order is fixed now: {order}.",
    e.CureFound: "{seat} loses {units:unit} without score, chosen by {remover}.",
    e.UnitCured: "{remover} removes {unit} from {square}, as cured.",
    e.MilestoneReached: "{seat} has claimed {milestone} million victims.",
    e.DiseaseMutated: (
        "{seat} rolls {dice} for mutation, "
        "and now has Virulence {virulence} and Mortality {mortality}."
    ),
    e.PhaseEnded: "{seat} ends its phase.",
    e.CardDrawn: "{seat} draws {card}.",
    e.DeckRemade: "The discards become a new deck of {cards:card}.",
    e.CardPlayed: "{seat} plays {card}.",
    e.UnitBurnt: "{seat} loses its unit on {square} to the flames: Body Count {body_count}.",
    e.CardExpired: "{seat}'s {card} has run its course.",
    e.CardDiscarded: "{seat} discards {card}.",
    e.GameEnded: "The last turn has been played, and the game is over.",
}


def _said(words: Words, sentence: str, record: object, **blanks: object) -> str:
    """A card's name can end the sentence itself."""
    said = words.say(sentence, record, **blanks)
    return said[:-1] if said.endswith(("!.", "?.")) else said


def command(words: Words, command: c.Command) -> str:
    sentence = _COMMANDS[type(command)]
    match command:
        case c.Design(virulence):
            mortality = words.rules.index.variant.rating_total - virulence
            return words.say(sentence, command, mortality=mortality)
        case c.Infect(boost=True):
            sentence = "Infect {square} with a boost."
        case c.PlayCard(card, target):
            return _said(words, sentence, command, card=played(words, card, target))
    return _said(words, sentence, command)


def step(words: Words, step: Step) -> Iterator[str]:
    """The first event is what the seat chose, so it is told even if it is a quiet one."""
    if not step.events:
        if step.seat is not None and (sentence := _ROLLS.get(type(step.command))):
            yield words.say(sentence, step.command, seat=words.name("seat", step.seat))
        return
    first, *others = step.events
    if isinstance(first, e.MovementBegan):
        yield words.say("{seat} stops infecting.", first)
    for told, alike in groupby([first, *(it for it in others if not isinstance(it, QUIET))]):
        times = len(list(alike))
        if times > 1 and isinstance(told, e.CardDrawn) and told.card is HIDDEN:
            yield words.say("{seat} draws {cards:card}.", told, cards=times)
        else:
            yield from [event(words, told)] * times


def event(words: Words, event: e.Event) -> str:
    said = _said(words, _sentence(event), event, **_blanks(words, event))
    match event:  # what that means
        case e.CardPlayed(_, card, str() | None) if not words.rules.index.cards[card].ruin:
            return f"{said} {card_effects(words, card)}"
        case e.MortalityRolled(deaths=0) if "/" in event.result:
            return words.say("{said} With {units:unit}, that kills none.", event, said=said)
        case e.MortalityRolled() if event.deaths:
            return words.say("{said} With {units:unit}, that kills {deaths}.", event, said=said)
    return said


def _sentence(event: e.Event) -> str:
    match event:
        case e.WindowOpened(()):
            return "The game waits for nobody's cards."
        case e.Passed(resting=True):
            return "{seat} passes until its own phase."
        case e.DroppedOut(abandoned=True):
            return "{seat} drops out, abandons {units:unit} and returns as {name}."
        case e.InfectionBegan(entering=True):
            return "{seat} has {attempts:infection attempt} to enter the map."
        case e.MovementBegan(_, points, duties) if points and duties:
            return "{seat} has {points:movement point}, and owes a move {owed} if it can be made."
        case e.CureFound(seat, remover) if seat == remover:
            return "{seat} loses {units:unit} without score, and may choose them itself."
        case e.CardDrawn(_, card) if card is HIDDEN:
            return "{seat} draws a card."
        case e.CardPlayed(seat, active=active) if seat != active:
            return "In {active}'s phase, {seat} plays {card}."
        case e.GameEnded(_, "goal"):
            return "The goal is reached, and the game is over."
    return _EVENTS[type(event)]


def _blanks(words: Words, event: e.Event) -> dict[str, object]:
    """Those that are more than the name of a field's value."""
    match event:
        case e.DroppedOut(seat, squares, _, drop_outs):
            return {"units": len(squares), "name": reborn(words.names[seat], drop_outs)}
        case e.InfectionFailed() | e.SquareInfected():
            return _attempt(words, event)
        case e.UnitConverted(seat=seat, owner=owner):
            return {"unit": _unit(words, seat, owner), **_attempt(words, event)}
        case e.UnitMoved(seat, owner) | e.UnitMovedOff(seat, owner) | e.UnitCured(owner, seat):
            return {"unit": _unit(words, seat, owner)}
        case e.MovementBegan(duties=duties):
            return {"owed": listed(direction(words, card) for card in duties)}
        case e.MortalityRolled(roll=roll, modifier=modifier) if modifier:
            return {"roll": f"{roll} ({signed(modifier)})"}
        case e.CardPlayed(_, card, target) | e.CardExpired(_, card, target):
            return {"card": played(words, card, target)}
    return {}


def _unit(words: Words, seat: int, owner: int | None) -> str:
    if owner is None:
        return "an abandoned unit"
    return "its unit" if owner == seat else f"{words.name('seat', owner)}'s unit"


def _attempt(
    words: Words, event: e.InfectionFailed | e.SquareInfected | e.UnitConverted
) -> dict[str, object]:
    if event.source is None:
        source = "off the map"
    elif event.source == words.rules.index.board.region_of.get(event.square):
        source = "within the region"
    else:
        source = words.name("region", event.source)
    odds = "rolled {}, needed {} with a boost" if event.boosted else "rolled {}, needed {}"
    return {"source": source, "odds": odds.format(event.roll, faces(sixths(event.need)))}
