"""A sentence for each command, each event and each step. `Narrator.say` fills in the blanks."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import Any

from attrs import asdict

from plaguecore.games.orleans import commands as c, events as e
from plaguecore.games.orleans.components import kinds
from plaguecore.games.orleans.state import Placement, Score, State, questions as q
from plaguecore.games.orleans.text import effects
from plaguecore.games.orleans.text.labels import Words, slot_name
from plaguecore.kit import HIDDEN, listed

QUIET = (
    *(e.DrawingBegan, e.PhaseBegan, e.ClearingBegan, e.TurnBegan, e.ActionEnded),
    *(e.EventMet, e.EventResolved, e.QuestionAsked, e.QuestionAnswered),
    *(e.FollowersReturned, e.TilesPutBack, e.DoctorReadied, e.GoodsRemoved, e.GoodsDealt),
)

_COMMANDS: dict[type, str] = {
    c.Trim: "Throw the surplus corpses back into the bag.",
    c.ThrowBack: "Throw the corpses back into the bag.",
    c.Keep: "Leave the corpses on the market.",
    c.Recall: "Recall the follower on the {slot} of the {place}.",
    c.Draw: "Draw {count:tile}.",
    c.Place: "Put {follower} on the {slot} of the {place}.",
    c.Done: "Leave it at that.",
    c.Act: "Use the {place}.",
    c.Pass: "Pass for the rest of the round.",
    c.Recruit: "Recruit {follower}.",
    c.TakeTile: "Take the {tile}.",
    c.Move: "Move to {to} by {by}.",
    c.TakeGood: "Take the {good}.",
    c.Develop: "Buy {steps} development.",
    c.Send: "Send the follower on slot {number} to the deed {deed}.",
    c.TakeReward: "Take the {reward} as the reward.",
    c.PlaceTechnology: "Put technology on the {slot} of the {place}.",
    c.TakeCard: "Take the card “{card}”.",
    c.DrawCard: "Draw a card from the pile.",
    c.Fulfil: "Fulfil the card “{card}”.",
    c.Give: "Give 1 {good}.",
    c.Pay: "Pay the coins.",
    c.Train: "Buy a step on the {track}.",
    c.Bury: "Bury {count:corpse}.",
    c.Travel: "Travel to {to}.",
    c.Shield: "Skip the event.",
    c.Decline: "Decline.",
}
# By the item, and by whether the command names one.
_FORFEITS = {
    ("station", False): "Give up an unbuilt trading station.",
    ("station", True): "Give up the trading station in {which}.",
    ("follower", False): "Give up a random follower from the bag.",
    ("follower", True): "Give up a {which}.",
    ("technology", False): "Give up an unplaced technology.",
    ("technology", True): "Give up the technology on the {which}.",
    ("place_tile", True): "Give up the {which}.",
    ("good", True): "Give up 1 {which}.",
}
FORFEITED = {"station": "town", "follower": "piece", "good": "good"}
"""The kind of id in `Forfeit.which`, where it is no place."""

_EVENTS: dict[type, str] = {
    e.GoodsRemoved: "The game is played without {goods}.",
    e.PlagueCardDrawn: "The plague card {card} is in play. {text}",
    e.RouteCleared: "The {route} loses {goods}.",
    e.PlaceTilesRemoved: "The offer loses the {tiles}.",
    e.StationsRemoved: "Everyone loses {count:unbuilt trading station}.",
    e.RoundBegan: "Round {turn} begins, and {start_seat} starts. The event is {event}. {text}",
    e.DrawingBegan: "Everyone draws followers.",
    e.TurnBegan: "{seat} is to act.",
    e.ActionBegan: "{seat} uses the {place}.",
    e.ActionEnded: "{seat} is finished with the {place}.",
    e.Passed: "{seat} passes.",
    e.EventMet: "{seat} faces {event}.",
    e.EventShielded: "The {place} spares {seat} the event {event}.",
    e.EventResolved: "{seat} is through with the event.",
    e.QuestionAnswered: "{seat} has chosen.",
    e.Declined: "{seat} declines.",
    e.FollowerRecalled: "{seat} recalls {follower} from the {slot} of the {place}.",
    e.TilesDrawn: "{seat} draws {tiles}.",
    e.PlanFinished: "{seat} has finished planning.",
    e.FollowersReturned: "{seat} takes {followers} off the {place}.",
    e.FollowerRecruited: "{seat} recruits {follower}.",
    e.TilesSetAside: "{seat} takes {tiles} out of the bag.",
    e.FollowerPlaced: "{seat} puts {follower} on the {slot} of the {place}.",
    e.FollowerLost: "{seat} loses {follower} to the supply.",
    e.TilesPutBack: "{seat} puts {tiles} back into the bag.",
    e.FollowerSent: "{seat} sends {follower} to the deed {deed}.",
    e.FollowerForfeited: "{seat} forfeits {follower} from the bag.",
    e.MarketResized: "The market of {seat} now has {spaces:space}.",
    e.Tortured: "{seat} is {coins:coin} short, and is tortured.",
    e.GoodGained: "{seat} picks up 1 {good} on the way.",
    e.GoodsGiven: "{seat} returns {count} {good} to the goods market.",
    e.GoodForfeited: "{seat} forfeits 1 {good}.",
    e.TrackAdvanced: "{seat} reaches step {position} of the {track}.",
    e.DevelopmentMoved: "{seat} gains {steps} development: now {position}, with status {status}.",
    e.CitizenGained: "{seat} gains the {source}.",
    e.MerchantMoved: "{seat} moves from {origin} to {to} by {by}.",
    e.StationBuilt: "{seat} builds a trading station in {town}.",
    e.StationForfeited: "{seat} forfeits the trading station in {town}.",
    e.PlaceTileTaken: "{seat} takes the {tile}.",
    e.PlaceTileLost: "{seat} loses the {tile}.",
    e.TechnologyGained: "{seat} gains {count} technology.",
    e.TechnologyPlaced: "{seat} puts technology on the {slot} of the {place}.",
    e.TechnologyLost: "{seat} loses the technology on the {place}.",
    e.CorpsesDealt: "Every bag gains {count:corpse}.",
    e.CorpseArrived: "{seat} gets a corpse on the market.",
    e.CorpseLaidOut: "{seat} moves a corpse to the Cemetery.",
    e.CorpsesThrownBack: "{seat} throws {count:corpse} back into the bag.",
    e.CorpsesKept: "{seat} leaves the corpses on the market.",
    e.DoctorArrived: "{seat} gains the plague doctor.",
    e.DoctorReadied: "{seat} has the plague doctor ready.",
    e.CardDrawn: "{seat} draws the card “{card}”.",
    e.CardTurnedUp: "{seat} cannot use the card “{card}”, and adds it to the display.",
    e.CardTaken: "{seat} takes the card “{card}” from the display.",
    e.CardFulfilled: "{seat} fulfils the card “{card}” for {points:point}.",
}
_GAINED = {
    "plague_card": "{seat} gains {coins:coin} because of a plague card.",
    "census": "{seat} gains {coins:coin} in the census.",
    "track": "{seat} gains {coins:coin} for the step.",
    "development": "{seat} gains {coins:coin} on the development track.",
    "deed": "{seat} gains {coins:coin} for the deed.",
    "event": "{seat} gains {coins:coin} from the event.",
}
_PAID = {
    "plague_card": "{seat} pays {coins:coin} because of a plague card.",
    "census": "{seat} pays {coins:coin} in the census.",
    "fee": "{seat} pays {coins:coin} as a fee.",
    "event": "{seat} pays {coins:coin} for the event.",
    "card": "{seat} pays {coins:coin} for a card.",
}
_BURIED = {
    "market": "{seat} buries {count:corpse} from the market.",
    "cemetery": "{seat} is rid of {count:corpse} in the Cemetery.",
    "bag": "{seat} buries {count:corpse} from the bag.",
    "drawn": "{seat} buries {count:corpse} just drawn.",
}
_PHASES = {
    "planning": "Everyone plans.",
    "actions": "The actions begin.",
    "event": "The event is due.",
}


def _say(words: Words, sentence: str, record: Any, **blanks: object) -> str:
    """Like `Narrator.say`, but pieces get their articles, goods are counted, and slots named."""
    for field, phrase in (("follower", effects.one), ("goods", effects.goods)):
        if f"{{{field}}}" in sentence:
            blanks[field] = phrase(getattr(record, field))
    if "{slot}" in sentence:
        blanks["slot"] = slot_name(words, record.place, record.slot)
    return words.say(sentence, record, **blanks)


def command(words: Words, command: c.Command) -> str:
    if isinstance(command, c.Forfeit):
        sentence = _FORFEITS.get((command.item, command.which is not None), "Give up 1 {item}.")
        which = words.name(FORFEITED.get(command.item, "place"), command.which or "")
        return words.say(sentence, command, which=which)
    if isinstance(command, c.Send):
        return words.say(_COMMANDS[c.Send], command, number=command.slot + 1)
    return _say(words, _COMMANDS[type(command)], command)


def event(words: Words, event: e.Event) -> str:
    blanks: dict[str, object] = {}
    match event:
        case e.GoodsDealt(routes):
            return words.say("The routes get {n:good}.", n=sum(map(len, routes.values())))
        case e.PlaceTilesOffered(tiles):
            return words.say("The offer has {n:place tile}.", n=len(tiles))
        case e.SupplyReduced(item, number):
            return words.say(
                "The supply loses {n:{it} tile}.", n=number, it=words.name("piece", item)
            )
        case e.PhaseBegan(phase):
            return _PHASES.get(phase, "The next phase begins.")
        case e.QuestionAsked(question):
            return words.say("{seat} has a choice to make.", question)
        case e.FollowerPlanned(seat, Placement() as placement):
            sentence = "{who} plans {follower} for the {slot} of the {place}."
            return _say(words, sentence, placement, who=words.name("seat", seat))
        case e.PlansRevealed(plans):
            return " ".join(["The plans are revealed.", *_plans(words, plans)])
        case e.GameEnded(scores):
            return " ".join(["The game is scored.", *_scores(words, scores)])
        case e.PlagueCardDrawn(card):
            blanks["text"] = words.rules.index.plague_cards[card].text
        case e.RoundBegan(event=tile):
            blanks["text"] = effects.of_event(words.rules.index, tile)
        case e.TilesDrawn(tiles=some) | e.TilesSetAside(tiles=some) | e.TilesPutBack(tiles=some):
            blanks["tiles"] = effects.pieces(sorted(some))
        case e.FollowersReturned(followers=returned):
            blanks["followers"] = effects.pieces(returned)
        case e.DevelopmentMoved(steps=steps):
            blanks["steps"] = abs(steps)
    return _say(words, _sentence(event), event, **blanks)


def _sentence(event: e.Event) -> str:
    match event:
        case e.ClearingBegan(seats):
            return "{seats} may throw corpses back." if seats else "The round is over."
        case e.FollowerPlanned():
            return "{seat} places a follower in secret."
        case e.CoinsGained(cause=cause):
            return _GAINED.get(cause, "{seat} gains {coins:coin}.")
        case e.CoinsPaid(cause=cause):
            return _PAID.get(cause, "{seat} pays {coins:coin}.")
        case e.GoodGained(route=None):
            return "{seat} gains 1 {good}."
        case e.DevelopmentMoved(steps=steps) if steps < 0:
            return "{seat} forfeits {steps} development: now {position}, with status {status}."
        case e.MerchantMoved(by=None):
            return "{seat} travels from {origin} to {to}."
        case e.StationForfeited(town=None):
            return "{seat} forfeits an unbuilt trading station."
        case e.TechnologyLost(place=None):
            return "{seat} loses an unplaced technology."
        case e.CorpseArrived(to="cemetery"):
            return "{seat} gets a corpse in the Cemetery."
        case e.CorpsesBuried(source=source):
            return _BURIED[source]
        case e.CardDrawn(card=card) if card is HIDDEN:
            return "{seat} draws a card from pile {back}."
        case e.CardTurnedUp(seat=None):
            return "The card “{card}” joins the display."
    assert type(event) in _EVENTS, event
    return _EVENTS[type(event)]


def _plans(words: Words, plans: Sequence[Sequence[Placement]]) -> Iterator[str]:
    for seat, plan in enumerate(plans):
        places = listed(dict.fromkeys(words.name("place", each.place) for each in plan))
        sentence = "{who} places {n:follower} on the {places}." if plan else "{who} places nothing."
        yield words.say(sentence, who=words.name("seat", seat), n=len(plan), places=places)


def _scores(words: Words, scores: Sequence[Score]) -> Iterator[str]:
    for seat, score in enumerate(scores):
        items = listed(f"{points} for {item}" for item, points in asdict(score).items() if points)
        sentence = "{who} has {total:point}: {items}." if items else "{who} has no points."
        yield words.say(sentence, who=words.name("seat", seat), total=score.total, items=items)


def step(words: Words, before: State, events: Sequence[e.Event]) -> Iterator[str]:
    """The sentences of a step, with what the events alone do not say."""
    if before.question and (sentence := _nothing_done(words, before, events[1:2])):
        yield words.say(sentence, before.question, event=words.name("event", before.event or ""))
    announced = before.phase == "event"
    for each in events:
        if isinstance(each, e.EventMet) and not announced:
            announced = True
            yield words.say("The event {event} takes effect.", each)
        elif not isinstance(each, (*QUIET, e.Declined)):
            yield event(words, each)


def _nothing_done(words: Words, before: State, following: Sequence[e.Event]) -> str | None:
    """What a seat's answer was, where it has no event of its own or only `Declined`."""
    came = type(following[0]) if following else None
    match before.question:
        case q.WhichGood() if came is e.Declined:
            return "{seat} takes no good from the {route}."
        case q.WhichShield() if came is e.Declined:
            return "{seat} does not use the {place}."
        case _ if came is e.Declined:
            return "{seat} declines the offer of the event {event}."
        case q.WhichDeed() if came is not e.FollowerSent:
            return "{seat} sends no more followers."
        case q.TechnologyWindow() if came is not e.TechnologyPlaced:
            return "{seat} keeps the unplaced technology for later."
        case q.CardWindow() if came not in (e.CoinsPaid, e.GoodsGiven, e.CardFulfilled):
            acting = before.phase == "actions"
            return "{seat} ends the turn." if acting else "{seat} fulfils no card now."
        case q.WhichReward() if came not in (e.CoinsGained, e.DevelopmentMoved, e.CorpsesBuried):
            return "{seat} chooses a reward for the deed {deed}."
        case q.WhichEffect() if came is e.EventResolved:
            burial = isinstance(words.rules.index.event_effect(before), kinds.PaidBurial)
            return "{seat} buries no corpse." if burial else None
    return None
