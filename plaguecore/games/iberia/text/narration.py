"""A sentence for each command and each event. `Narrator.say` fills in the blanks."""

from __future__ import annotations

from plaguecore.games.iberia import commands as c, events as e
from plaguecore.games.iberia.components import EPIDEMIC
from plaguecore.games.iberia.text import prompts
from plaguecore.games.iberia.text.labels import Words
from plaguecore.kit import listed

QUIET = (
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

_COMMANDS: dict[type, str] = {
    c.Start: "Start in {city}.",
    c.Carriage: "Go by carriage to {to}.",
    c.Train: "Go by train to {to}.",
    c.Ship: "Sail to {to}.",
    c.BuildRailroad: "Build a railroad to {to}.",
    c.BuildHospital: "Build a hospital here.",
    c.Treat: "Treat a {colour} cube.",
    c.Share: "Share this city's card with {seat}.",
    c.Research: "Research this hospital's disease.",
    c.Purify: "Purify the water in the region {region}.",
    c.PlaceToken: "Put a purification token in the region {region}.",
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
    c.UseTokens: "Place {count:purification token}.",
    c.Protect: "Put the prevention token in the region {region}.",
    c.PutNext: "Put {card} next.",
    c.RemoveCube: "Remove a {colour} cube from {city}.",
    c.Send: "Send {card}.",
    c.Take: "Take {card}.",
    c.Repeat: "Repeat {card}.",
    c.ChooseCity: "Choose {city}.",
    c.ChooseRegion: "Choose the region {region}.",
    c.ChoosePawn: "Move the pawn of {seat}.",
    c.MovePatient: "Send the patient to {to}.",
    c.SpendToken: "Spare {city} a cube with a token from the region {region}.",
    c.Done: "Leave it at that.",
}
_EVENTS: dict[type, str] = {
    e.DiseaseAdded: "{disease} is in play.",
    e.RoleDealt: "{seat} is the {role}.",
    e.CardDealt: "{seat} is dealt {card}.",
    e.PawnPlaced: "{seat} starts in {city}.",
    e.DeckStacked: "The Player deck is stacked from piles of {piles}, an Epidemic in each.",
    e.TurnBegan: "Turn {turn}: {seat}.",
    e.ActionsSpent: "{seat} spends {count:action}.",
    e.ActionsForfeited: "{seat} gives up {count:action}.",
    e.CardDrawn: "{seat} draws {card}.",
    e.WindowClosed: "The turn goes on.",
    e.QuestionAnswered: "{seat} has chosen.",
    e.GameEnded: "The game ends: {reason}.",
    e.RailroadBuilt: "{seat} builds a railroad between {a} and {b}.",
    e.HospitalBuilt: "{seat} builds the {colour} hospital in {city}.",
    e.CubesRemoved: "{seat} removes {count:{colour} cube} from {city}.",
    e.DiseaseResearched: "{seat} researches the {colour} disease!",
    e.TokensPlaced: "{seat} puts {count:purification token} in the region {region}.",
    e.TokensReleased: "The {colour} hospital adds {count:token} to the supply.",
    e.PreventionLifted: "The prevention token leaves the region {region}.",
    e.PreventionPlaced: "{seat} protects the region {region}.",
    e.CardPassed: "{seat} passes {card} to {to}.",
    e.CardRecovered: "{seat} takes {card} from the discard pile.",
    e.CardRevealed: "{seat} sees {card} in the Player deck.",
    e.DeckReordered: "{seat} puts {cards} back, in that order.",
    e.CardPlayed: "{seat} plays {card}.",
    e.CardRepeated: "{seat} repeats {card}.",
    e.CardResolved: "{card} is discarded.",
    e.GoodSeasonForecast: "The next infection step will be one card, from the bottom of the deck.",
    e.ActionsGained: "{seat} gains {count:action}.",
    e.MobilizationBegan: "Everyone may make one free move.",
    e.SeatMobilized: "{seat} takes the free move.",
    e.EpidemicBegan: "Epidemic {number} of {epidemics}! The infection rate is {rate}.",
    e.DeckIntensified: "The Infection discards ({cards:card}) go back on top, shuffled.",
    e.InfectionsBegan: "Infections: {cards:card}.",
    e.CityInfected: "{city} is infected with {count:{colour} cube}.",
    e.CityThreatened: "{city} is threatened with {count:{colour} cube}.",
    e.CubesPrevented: "The Nurse keeps {count:{colour} cube} out of {city}.",
    e.TokenSpent: "A token from the region {region} spares {city} a {colour} cube.",
    e.CubesPlaced: "{city} gets {count:{colour} cube}.",
    e.CityOverflowed: "{city} has no room for more {colour}.",
    e.OutbreakOccurred: (
        "Outbreak {number} of {limit}: {colour}, in {city}! It spreads to {targets}."
    ),
    e.FeverSpilled: "Yellow Fever spreads from {ports} to {targets}.",
    e.InfectionResolved: "{card} is discarded.",
    e.PatientsCalled: "Patients set out: {colours}.",
    e.PatientMoved: "A {colour} patient moves from {origin} to {to}.",
    e.PatientLost: "A {colour} patient from {origin} finds {to} full, and leaves the board.",
    e.HospitalOverrun: "The hospital in {city} is overrun by {colour} patients!",
    e.OverrunEnded: "The flight from {city} is outbreak {number} of {limit}.",
}
_JOURNEYS = {
    "carriage": "{seat} travels from {origin} to {to} by carriage.",
    "train": "{seat} travels from {origin} to {to} by train.",
    "ship": "{seat} travels from {origin} to {to} by ship.",
    "event": "{seat} travels from {origin} to {to}.",
}
_DISCARDS = {
    "ship": "{seat} pays {card} for the voyage.",
    "hospital": "{seat} pays {card} for a hospital.",
    "research": "{seat} spends {card} on research.",
    "purify": "{seat} pays {card} to purify water.",
    "swap": "{seat} puts {card} in the discard pile.",
    "hand_limit": "{seat} discards {card}.",
}


def command(words: Words, command: c.Command) -> str:
    return words.say(_COMMANDS[type(command)], command)


def event(words: Words, event: e.Event) -> str:
    rules = words.rules
    blanks: dict[str, object] = {
        "limit": rules.components.tracks.outbreaks_to_lose,
        "epidemics": rules.options.epidemics,
    }
    match event:
        case e.QuestionAsked(question):
            return prompts.asking(words, question)
        case e.DeckStacked(piles):
            blanks["piles"] = listed(pile.cards + pile.epidemic for pile in piles)
        case e.GameEnded(reason):
            blanks["reason"] = prompts.ENDINGS[reason]
        case e.FeverSpilled(_, targets):
            blanks["targets"] = listed(words.name("city", it) for it in sorted(set(targets)))
    return words.say(_sentence(event), event, **blanks)


def _sentence(event: e.Event) -> str:
    match event:
        case e.CardDrawn(card=card) if card == EPIDEMIC:
            return "{seat} draws an Epidemic."
        case e.WindowOpened(window):
            return prompts.WINDOWS[window]
        case e.PawnMoved(carried_by=int()):
            return "{seat} travels from {origin} to {to} with {carried_by}."
        case e.PawnMoved(by=by):
            return _JOURNEYS[by]
        case e.HospitalBuilt(origin=str()):
            return "{seat} builds the {colour} hospital in {city}, in place of the one in {origin}."
        case e.CardDiscarded(purpose=purpose):
            return _DISCARDS[purpose]
        case e.SeatMobilized(moves=False):
            return "{seat} declines the free move."
        case e.InfectionsBegan(good_season=True):
            return "Infections in a good season: {cards:card}."
        case e.CityInfected(from_bottom=True):
            return "{city}, the bottom card, is infected with {count:{colour} cube}."
        case e.CityThreatened(from_bottom=True):
            return "{city}, the bottom card, is threatened with {count:{colour} cube}."
        case e.OutbreakOccurred(targets=()):
            return "Outbreak {number} of {limit}: {colour}, in {city}!"
        case e.InfectionResolved(None):
            return "The patient's move is over."
        case e.PatientsCalled(()):
            return "No patient sets out."
        case e.PatientMoved(fleeing=True):
            return "A {colour} patient flees from {origin} to {to}."
        case e.PatientLost(to=None):
            return "A {colour} patient from {origin} has nowhere to go, and leaves the board."
    return _EVENTS[type(event)]
