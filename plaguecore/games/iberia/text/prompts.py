"""What the game is waiting for: as a question to the seat, and as a line for everyone."""

from __future__ import annotations

from plaguecore.games.iberia.state import State, questions as q
from plaguecore.games.iberia.text.labels import Words
from plaguecore.kit import listed

ENDINGS = {
    "all_researched": "all four diseases are researched",
    "outbreaks": "there were too many outbreaks",
    "out_of_cubes": "the cubes of a disease ran out",
    "out_of_cards": "the Player deck ran out",
}
WINDOWS = {
    "before_draw": "Events can be played before the Player cards are drawn.",
    "between_epidemics": "Events can be played before the next epidemic.",
    "before_infections": "Events can be played before the infections.",
    "between_infections": "Events can be played before the next Infection card.",
}
_QUESTIONS: dict[type, str] = {
    q.WhichFare: "Which card pays for the voyage to {to}?",
    q.WhichPassenger: "Who comes along to {to}, if anyone?",
    q.WhichSecondLine: "Where does a second railroad lead from {city}, if anywhere?",
    q.WhichSpareCard: "Which card is kept out of the research?",
    q.WhichPayment: "Which card pays for purifying the region {region}?",
    q.WhichTokenCount: "How many tokens go to the region {region}?",
    q.WhichPrevention: "Which region gets the prevention token?",
    q.WhichDiscard: "Which discarded card is taken for {card}?",
    q.WhichOrder: "Which of {left} comes next in the Player deck?",
    q.WhichSecondCube: "Which second cube is treated, if any?",
    q.WhichHospital: "Which city gets a hospital?",
    q.WhichMail: "Which card is exchanged?",
    q.WhichRails: "Which line gets a railroad, with {left:railroad} to lay?",
    q.WhichEmigrant: "Which cube leaves the board?",
    q.WhichWater: "Which region gets a purification token?",
    q.WhichTriumph: "In which region does science triumph?",
    q.WhichArrival: "At which port do the ships arrive?",
    q.WhichTelegram: "Which City card is sent?",
    q.WhichPostscript: "Which other card does {giver} send to {receiver}, if any?",
    q.WhichJourney: "Whose pawn travels?",
    q.WhichPlan: "Which discarded event takes effect again?",
    q.WhichPatient: "Which {colour} patient moves?",
    q.WhichRefuge: "Where does a {colour} patient flee from {city}?",
    q.WhichToken: "Which purification token stops which cube?",
}


def question(words: Words, asked: q.Question) -> str:
    match asked:  # the second half of a question that has two
        case q.WhichMail(card=str()):
            sentence = "Which card is exchanged for {card}?"
        case q.WhichTriumph(region=str()):
            sentence = "Which cube is removed around the region {region}?"
        case q.WhichArrival(port=str()):
            sentence = "Whose pawn comes to {port}?"
        case q.WhichTelegram(card=str()):
            sentence = "Who gets {card}?"
        case q.WhichJourney(pawn=int()):
            sentence = "Where does {pawn} travel?"
        case q.WhichPatient(city=str()):
            sentence = "Where does the {colour} patient in {city} go?"
        case _:
            sentence = _QUESTIONS[type(asked)]
    return words.say(sentence, asked)


def asking(words: Words, asked: q.Question) -> str:
    return words.say("{seat} must decide: {question}", asked, question=question(words, asked))


def prompt(words: Words, view: State, seat: int) -> str:
    if view.question:
        return question(words, view.question)
    if view.mobilizing:
        return "Where does your free move take you?"
    if not view.turn:
        return "In which city do you start?"
    if seat not in words.rules.to_act(view):
        return "Do you play an Event card?"
    if words.rules.index.over_limit(view.hands):
        sentence = "You may hold only {limit:card}. Which do you give up?"
        return words.say(sentence, limit=words.rules.index.hand_limit)
    if view.actions_left:
        return words.say("You have {left:action} left. What do you do?", left=view.actions_left)
    return f"{WINDOWS[view.window]} Do you go on?" if view.window else "Do you end your actions?"


def waiting(words: Words, view: State) -> str:
    """What the game waits for, or how it ended."""
    if view.question:
        return asking(words, view.question)
    if view.ending:
        won = view.ending == "all_researched"
        return words.say("Won: {why}." if won else "Lost: {why}.", why=ENDINGS[view.ending])
    if not (who := listed(words.name("seat", seat) for seat in words.rules.to_act(view))):
        return "The table is being set up."
    if view.mobilizing:
        sentence = "{who} may make a free move."
    elif not view.turn:
        sentence = "{who} must choose where to start."
    elif words.rules.index.over_limit(view.hands):
        sentence = "{who} must discard down to {limit:card}."
    else:
        sentence = WINDOWS[view.window] if view.window else "{who} has {left:action} left."
    return words.say(sentence, who=who, limit=words.rules.index.hand_limit, left=view.actions_left)
