"""What places, hour glass tiles, cards and deeds do, in a short sentence made from their data."""

from collections import Counter
from collections.abc import Iterable
from typing import assert_never

from plaguecore.games.orleans.components import kinds
from plaguecore.games.orleans.components.names import Track
from plaguecore.games.orleans.index import Index
from plaguecore.kit import count, listed

_DECREES = {
    "no_technology": "No place with technology on it can act this round.",
    "no_indulgence": "All indulgence cards stay in the hand this round.",
    "no_doctor": "The plague doctor has the round off.",
    "wake": "Corpses stay on the market after this round, unless it is crowded.",
    "none": "Nothing happens.",
}
_GAINS = ("coins", "development", "technology")
_ODD_PIECES = {"doctor": "the plague doctor", "any": "any follower"}


def one(piece: str) -> str:
    """A piece, or what a slot takes, with its article."""
    if piece.startswith("own_"):
        return f"an own {piece.removeprefix('own_')}"
    return _ODD_PIECES.get(piece) or f"a {piece.replace('neutral', 'neutral follower')}"


def pieces(some: Iterable[str]) -> str:
    """Such as "a knight and 2 boatmen"."""
    each = Counter(some).items()
    plural = "{} {}s".format
    named = (one(it) if n == 1 else plural(n, one(it).partition(" ")[2]) for it, n in each)
    return listed(name.replace("mans", "men") for name in named) or "nothing"


def good_name(good: str) -> str:
    return good.replace("_", " ")


def goods(some: Iterable[str]) -> str:
    """Such as "2 grain and 1 wine"."""
    return listed(f"{n} {good_name(good)}" for good, n in Counter(some).items())


def amount(kind: str, number: int) -> str:
    """A reward or a gain, such as "2 coins"."""
    match kind:
        case "coins":
            return count(number, "coin")
        case "bury":
            return count(number, "burial")
        case "draw_and_place":
            return f"{count(number, 'draw')} to place"
    return f"{number} {kind}"


def of_place(index: Index, place: str) -> str:
    return _of_place(index, index.places[place].effect)


def _of_place(index: Index, effect: kinds.PlaceEffect) -> str:
    match effect:
        case kinds.Recruit(types=types):
            return f"Recruit a {listed(types, 'or')}."
        case kinds.Move(by=by):
            return f"Move your merchant by {by}."
        case kinds.BuildStation():
            return "Build a trading station."
        case kinds.Gain():
            return _gain(effect)
        case kinds.CoinsPer(per="status"):
            return f"Gain {count(effect.amount, 'coin')} per level of status."
        case kinds.CoinsPer():
            return f"Gain {count(effect.amount, 'coin')} per trading station."
        case kinds.BuyDevelopment(max=most):
            return f"Buy up to {most} development, for a coin each."
        case kinds.DrawAndPlace():
            return f"Draw {count(effect.draw, 'tile')} from your bag, and place {effect.place}."
        case kinds.SendToDeeds(extra_market_spaces=0):
            return "Send followers to the deeds."
        case kinds.SendToDeeds(extra_market_spaces=more):
            return f"Send followers to the deeds. Your market holds {more} more."
        case kinds.TakeIndulgence():
            return "Take an indulgence card."
        case kinds.Substitute():
            return f"A {effect.follower} can stand for a {listed(effect.stands_for, 'or')}."
        case kinds.Shield():
            events = (index.events[it].name for it in effect.events if it in index.events)
            return f"Empty it to skip {listed(events, 'or') or 'no event of this game'}."
        case kinds.HoldCorpse():
            return "One corpse lies here, off your market."
        case kinds.CleanseBag(per_card=most):
            return f"Each fulfilled card buries {count(most, 'corpse')} from your bag."
    assert_never(effect)


def _gain(effect: kinds.Gain) -> str:
    gains = [goods([effect.good])] if effect.good else []
    gains += [amount(kind, getattr(effect, kind)) for kind in _GAINS if getattr(effect, kind)]
    sentences = [f"Gain {listed(gains)}."] if gains else []
    if effect.bury:
        sentences.append(f"Bury {count(effect.bury, 'corpse')} from your market.")
    return " ".join(sentences) or "Gain nothing."


def of_event(index: Index, event: str) -> str:
    tile = index.events[event]
    told = _of_event(index, tile.effect)
    if tile.corpses and index.plague:
        return f"{told} Then each bag gains {count(tile.corpses, 'corpse')}."
    return told


def _of_event(index: Index, effect: kinds.EventEffect) -> str:
    match effect:
        case kinds.CoinsPer() | kinds.DrawAndPlace():
            return _of_place(index, effect)
        case kinds.Forbid():
            places = (index.places[it].name for it in effect.places if it in index.places)
            return f"No {listed(places, 'or') or 'absent place'} can act this round."
        case kinds.Decree():
            return _DECREES[effect.kind]
        case kinds.Uprising():
            return f"In planning, a farmer can stand for a {listed(effect.stands_for, 'or')}."
        case kinds.Tax(per="goods"):
            return f"Pay 1 coin for every {count(effect.every, 'good')} that you have."
        case kinds.Tax(every=1):
            return "Pay 1 coin per level of status."
        case kinds.Tax():
            return f"Pay 1 coin for every {effect.every} levels of status."
        case kinds.Harvest(food_first=True):
            return f"Give up 1 food or, if you have none, pay {count(effect.coins, 'coin')}."
        case kinds.Harvest():
            return f"Give up 1 food, or pay {count(effect.coins, 'coin')}."
        case kinds.Retraining():
            return f"Turn a good into development, or pay {count(effect.coins, 'coin')}."
        case kinds.LoseFollower():
            lost = "the corpses and one neutral follower" if index.plague else "a neutral follower"
            return f"Draw {count(effect.draw, 'tile')}, and lose {lost} if you draw any."
        case kinds.Outbreak():
            return "The plague doctors arrive, and each market gains a corpse."
        case kinds.Training(cost=cost):
            return f"You may buy a step on a track for {count(cost, 'coin')}."
        case kinds.BuyIndulgence(cost=cost):
            return f"You may buy the top indulgence card for {count(cost, 'coin')}."
        case kinds.BuyFollower(cost=cost):
            return f"You may buy a follower, but no monk, for {count(cost, 'coin')}."
        case kinds.PaidMove(cost=cost):
            return f"You may buy your merchant a move for {count(cost, 'coin')}."
        case kinds.PaidBurial(cost=cost):
            return f"You may bury corpses from your market for {count(cost, 'coin')} each."
        case kinds.ExtendDisplay():
            return "The display gains an indulgence card."
        case kinds.LoseTechnology():
            return "Lose a technology."
        case kinds.LosePlaceTile():
            return "Lose a place tile."
        case kinds.FastTravel(max_steps=most):
            return f"Your merchant may travel up to {count(most, 'route')}, and takes no goods."
    assert_never(effect)


def condition(index: Index, card: str) -> str:
    """What an indulgence card asks for. It serves as the card's name, so it has no full stop."""
    match goal := index.cards[card].condition:
        case kinds.Visit():
            return f"Visit {index.towns[goal.town].name}"
        case kinds.Reach(counter="stations"):
            return f"Get to {count(goal.value, 'station')}"
        case kinds.Reach(counter="citizens"):
            return f"Get to {count(goal.value, 'citizen')}"
        case kinds.Reach(counter="status"):
            return f"Reach status {goal.value}"
        case kinds.Reach(counter="followers_sent"):
            return f"Send {count(goal.value, 'follower')} to deeds"
        case kinds.Reach():
            return f"Reach {goal.value} on the {goal.counter.removesuffix('_track')} track"
    items = [count(goal.coins, "coin")] if goal.coins else []
    items += [f"{goal.goods[it]} {good_name(it)}" for it in index.goods if it in goal.goods]
    price = listed(items) or "nothing"
    return f"Deliver {price} to {index.towns[goal.town].name}" if goal.town else f"Donate {price}"


def step_bonus(index: Index, track: Track, position: int) -> str:
    """What the step from a position gives."""
    bonuses = index.box.tracks[track]
    gains = [goods([good]) for good in bonuses.goods[position : position + 1]]
    for kind in _GAINS:
        gains += [amount(kind, n) for n in getattr(bonuses, kind)[position : position + 1] if n]
    if bonuses.max_tile_category:
        gains.append("a place tile")
    if bonuses.draw_at_position:
        gains.append(f"{count(bonuses.draw_at_position[position + 1], 'draw')} a round")
    return listed(gains)


def rewards(index: Index, deed: str) -> str:
    return listed((amount(*reward) for reward in index.rewards[deed].items()), "or") or "nothing"
