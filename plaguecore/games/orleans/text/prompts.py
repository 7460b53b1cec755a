"""What the game is waiting for: as a question to the seat, its buttons, and a line for everyone."""

from __future__ import annotations

from plaguecore.games.orleans import commands as c
from plaguecore.games.orleans.components import kinds
from plaguecore.games.orleans.rules import corpses, planning
from plaguecore.games.orleans.state import State, questions as q
from plaguecore.games.orleans.text import effects
from plaguecore.games.orleans.text.labels import Words, slot_name
from plaguecore.games.orleans.text.narration import FORFEITED
from plaguecore.kit import Label, count, listed

_QUESTIONS: dict[type, str] = {
    q.WhichTile: "Which place tile do you take?",
    q.WhichGood: "Which good do you take from the {route}, if any?",
    q.WhichPlacement: "Where does a follower that you just drew go?",
    q.WhichDeed: "Which follower goes to which deed?",
    q.WhichReward: "Which reward do you take for the deed {deed}?",
    q.WhichShield: "Do you empty the {place} to skip the event?",
    q.TechnologyWindow: "Where do you put technology, if anywhere?",
    q.CardWindow: "Do you fulfil an indulgence card before the game goes on?",
    q.Debt: "You are {coins:coin} short. What do you give up for one of them?",
}
_EFFECTS: dict[type, str] = {
    kinds.Recruit: "Which follower do you recruit?",
    kinds.Move: "Where does your merchant go by {by}?",
    kinds.BuyDevelopment: "How much development do you buy, for a coin each?",
    kinds.TakeIndulgence: "Which indulgence card do you take?",
    kinds.Harvest: "What do you give for the harvest?",
    kinds.Retraining: "Do you turn a good into development, or pay {coins:coin}?",
    kinds.LoseFollower: "Which of the followers that you drew do you lose?",
    kinds.LoseTechnology: "Which technology do you lose?",
    kinds.LosePlaceTile: "Which place tile do you lose?",
    kinds.Training: "On which track do you buy a step for {cost:coin}, if any?",
    kinds.BuyIndulgence: "Do you buy the top indulgence card for {cost:coin}?",
    kinds.BuyFollower: "Which follower do you buy for {cost:coin}, if any?",
    kinds.PaidMove: "Where does your merchant go for {cost:coin}, if anywhere?",
    kinds.PaidBurial: "How many corpses do you bury, for {cost:coin} each?",
    kinds.FastTravel: "Where does your merchant travel, if anywhere?",
}
_DECIDING: dict[type, str] = {
    q.WhichEffect: "{seat} must decide about the {source}.",
    q.WhichTile: "{seat} must choose a place tile.",
    q.WhichGood: "{seat} may take a good.",
    q.WhichPlacement: "{seat} must place a follower.",
    q.WhichDeed: "{seat} is sending followers to the deeds.",
    q.WhichReward: "{seat} must choose a reward.",
    q.WhichShield: "{seat} may use the {place}.",
    q.TechnologyWindow: "{seat} may place technology.",
    q.CardWindow: "{seat} may fulfil cards.",
    q.Debt: "{seat} is tortured, and must give up {coins:thing}.",
}
# By whether a tile can be drawn, and whether a follower can be recalled.
_DRAWING = {
    (True, True): "You may draw up to {most:tile}. Do you recall a follower first, or draw now?",
    (True, False): "You may draw up to {most:tile}. How many do you draw?",
    (False, True): "You can draw no tile. Do you recall a follower?",
    (False, False): "You can draw no tile. Do you go on?",
}
_UNNAMED = {"station": "an unbuilt one", "technology": "an unplaced one"}


def prompt(words: Words, view: State, seat: int) -> str:
    rules, mine = words.rules, view.seats[seat]
    match view.question:
        case q.WhichEffect(source=source):
            effect = (rules.index.places if view.action else rules.index.events)[source].effect
            return words.say(_EFFECTS[type(effect)], effect)
        case q.WhichDeed(optional=True):
            return "Do you send another follower to a deed?"
        case q.Debt(coins=1):
            return "You are 1 coin short. What do you give up for it?"
        case question if question:
            return words.say(_QUESTIONS[type(question)], question)
    if seat in view.clearing:
        sentence = "Do you throw {n:corpse} from your market back into your bag?"
        if c.Trim() in corpses.clearing_options(rules, view):
            sentence = "Do you throw all but {kept} of the {n:corpse} back into your bag?"
        kept = rules.components.plague.corpse_trim_to
        return words.say(sentence, n=mine.market.count("corpse"), kept=kept)
    if view.phase == "followers":
        legal = rules.legal(view, seat)
        most = max(it.count for it in legal if isinstance(it, c.Draw))
        return words.say(_DRAWING[most > 0, isinstance(legal[-1], c.Recall)], most=most)
    if view.phase == "planning":
        if len(planning.planning_options(rules, view, seat)) > 1:
            return "Where do you place a follower, or is your plan done?"
        return "You can place nothing more. Is your plan done?"
    if any(isinstance(it, c.Act) for it in rules.legal(view, seat)):
        return "Which place do you use, or do you pass?"
    return "You have no place that can act. Do you pass?"


def answer(words: Words, view: State, seat: int, command: c.Command, field: str) -> Label | None:
    """The button for a value that means nothing alone."""
    match command, field:
        case c.Recall(place, slot), "slot":
            piece = words.name("piece", view.seats[seat].places[place][slot] or "")
            return Label(f"{piece} on the {slot_name(words, place, slot)}")
        case ((c.Place(_, place, slot) | c.PlaceTechnology(place, slot)), "slot"):
            return Label(slot_name(words, place, slot))
        case c.Send(slot), "slot" if view.action:
            piece = words.name("piece", view.seats[seat].places[view.action][slot] or "")
            return Label(f"{piece} on the {slot_name(words, view.action, slot)}")
        case c.Draw(number), _:
            return Label(count(number, "tile"))
        case c.Bury(number), _:
            return Label(count(number, "corpse"))
        case c.Develop(steps), _:
            return Label(f"{steps} development")
        case c.TakeReward(reward), _ if isinstance(view.question, q.WhichReward):
            number = words.rules.index.rewards[view.question.deed][reward]
            label = words.label("reward", reward)
            return label and Label(effects.amount(reward, number), label.text)
        case c.Forfeit(item, None), "which":
            return Label(_UNNAMED[item])
        case c.Forfeit(item, str(which)), "which":
            return words.label(FORFEITED.get(item, "place"), which)
    return None


def waiting(words: Words, view: State) -> str:
    """What the game waits for; nothing if it waits for nobody."""
    if isinstance(view.question, q.WhichEffect) and not view.action:
        event = words.name("event", view.question.source)
        return words.say("{seat} faces {event}.", view.question, event=event)
    if view.question:
        return words.say(_DECIDING[type(view.question)], view.question)
    if view.phase == "over" or not (seats := words.rules.to_act(view)):
        return ""
    sentence = {
        "followers": "{who} must still draw.",
        "planning": "{who} must still plan.",
        "corpses": "{who} may throw corpses back.",
    }.get(view.phase, "{who} is to act.")
    return words.say(sentence, who=listed(words.name("seat", seat) for seat in seats))
