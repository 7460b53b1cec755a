"""What the game is waiting for: as a question to the seat, and as a line for everyone."""

from __future__ import annotations

from plaguecore.games.black_death import commands as c
from plaguecore.games.black_death.rules import infection, movement, turn
from plaguecore.games.black_death.rules.dispatch import DONE
from plaguecore.games.black_death.state import State
from plaguecore.games.black_death.text import hints
from plaguecore.games.black_death.text.labels import Words, direction, disease_name, shift
from plaguecore.kit import Label, listed, verdict

_WAITING = {
    "marker": "{active} picks a marker.",
    "design": "{active} chooses its ratings.",
    "window": "{active} is about to begin its phase.",
    "place": "{active} places its first units.",
    "luck": "{active} assigns the Luck dice, {dice}.",
    "infect": "{active} infects, with {attempts:attempt} left.",
    "move": "{active} moves, with {points:movement point} left.",
    "move_to": "{active} moves the unit on {picked}, with {points:movement point} left.",
    "kill": "{active} chooses {removals:unit} to die.",
    "ruin": "{active} ruins a square.",
    "cure": "{active} is cured of {removals:unit}, chosen by {remover}.",
}
_PROMPTS = {
    "marker": "Which marker does your disease take?",
    "design": "How do you split {total:point} between Virulence and Mortality?",
    "window": "Do you begin your phase?",
    "place": "Where at the east edge do you place a unit?",
    "luck": "You rolled {dice}. Which die goes to infection?",
    "infect": "You have {attempts:attempt} left. Which square do you try to infect?",
    "move": "You have {points:movement point} left. Which unit do you move?",
    "move_to": "Where does the unit on {picked} go?",
    "kill": "You have {removals:unit} left to remove and score. Which dies next?",
    "ruin": "Which square falls into ruin?",
    "cure": "The cure takes {removals:more unit} from {active}. Which do you remove?",
}


def _filled(words: Words, view: State, sentence: str, **blanks: object) -> str:
    return words.say(
        sentence,
        active=disease_name(words, view, view.active),
        remover=disease_name(words, view, view.remover or 0),
        total=words.rules.index.variant.rating_total,
        dice=listed(view.dice),
        attempts=view.attempts,
        points=view.move_points,
        picked=words.name("square", view.picked or ""),
        removals=view.removals,
        **blanks,
    )


def waiting(words: Words, view: State) -> str:
    """What the game waits for, or who has won."""
    if view.ending:
        winners = turn.outcome(view, view.ending).winners
        return f"The game is over, and {verdict(disease_name(words, view, it) for it in winners)}."
    if view.waiting:
        who = listed(disease_name(words, view, seat) for seat in view.waiting)
        return _filled(words, view, "{who} may play a card before {active} begins.", who=who)
    return _filled(words, view, _WAITING[view.phase])


def prompt(words: Words, view: State, seat: int) -> str:
    owed = listed((direction(words, card) for card in view.duties), "or")
    return _filled(words, view, _question(words, view, seat), owed=owed)


def _question(words: Words, view: State, seat: int) -> str:
    rules, phase = words.rules, view.phase
    if seat in view.waiting:
        return "{active} is about to begin its phase. Do you play a card first?"
    if seat not in rules.to_act(view):
        if seat == view.active:
            return "The others may still play cards before your phase. Do you play one?"
        return "Do you play a card in {active}'s phase?"
    if phase == "window" and view.seats[seat].hand:
        return "Do you begin your phase, or play a card first?"
    if phase == "infect" and infection.attempts(rules, view) == DONE:
        return "You can infect nothing more. Do you go on to movement?"
    if phase == "infect" and view.entering:
        return "You have {attempts:attempt} left. Where do you try to enter the map?"
    if phase == "move":
        picks = movement.picks(rules, view)
        if picks == DONE and view.units[seat]:
            return "You can move nothing more. Do you roll for deaths?"
        if picks == DONE:
            return "You can move nothing more. Do you end your phase?"
        if DONE[0] not in picks:
            return "You must first move a unit {owed}. Which one?"
    if phase == "cure" and seat == view.active:
        return "The cure takes {removals:more unit} of your own. Which do you remove?"
    return _PROMPTS[phase]


def answer(words: Words, view: State, command: c.Command, field: str) -> Label | None:
    """The button for a value that means little alone."""
    match command, field:
        case c.Design(virulence), _:
            mortality = words.rules.index.variant.rating_total - virulence
            return Label(f"Virulence {virulence}, Mortality {mortality}")
        case c.Assign() as assign, _:
            return Label(
                "{} to infection, {} to movement".format(*infection.assigned(view, assign))
            )
        case c.Infect(square), "square":
            return Label(words.name("square", square), hints.odds(words, view, c.Infect(square)))
        case c.Infect(_, boost), "boost":
            return Label("with a boost" if boost else "without a boost")
        case c.PlayCard(_, (virulence, mortality)), "target":
            return Label(shift((virulence, mortality)))
    return None
