"""The words that sentences and pictures share: what places, tiles and cards do."""

from collections.abc import Mapping
from typing import Any

from plaguecore.games.orleans.components import kinds
from plaguecore.games.orleans.components.names import Track
from plaguecore.games.orleans.index import Index
from plaguecore.games.orleans.state import State
from plaguecore.games.orleans.state.questions import CardWindow, Debt, TechnologyWindow
from plaguecore.kit import count, listed

_DECREES = {
    "no_technology": "no place with technology on it can act",
    "no_indulgence": "all cards stay in the hand",
    "no_doctor": "the plague doctor has the round off",
    "wake": "corpses stay on the market, unless it is crowded",
    "none": "nothing happens",
}


def words(code: str) -> str:
    return "plague doctor" if code == "doctor" else code.replace("_", " ")


def name(table: Mapping[str, Any], key: str) -> str:
    """A component's name, or the key itself if there is no such component."""
    return str(table[key].name) if key in table else key


def _per(effect: kinds.CoinsPer) -> str:
    unit = "level of status" if effect.per == "status" else "station"
    return f"{count(effect.amount, 'coin')} per {unit}"


def amount(kind: str, number: int) -> str:
    """A reward or a gain, such as "2 coins"."""
    match kind:
        case "coins":
            return count(number, "coin")
        case "bury":
            return f"bury {count(number, 'corpse')}"
        case "draw_and_place":
            return f"draw and place {number}"
    return f"{number} {kind}"


def place_text(index: Index, place: str) -> str:
    match effect := index.places[place].effect:
        case kinds.Recruit():
            return f"gain a {listed(effect.types, 'or')}"
        case kinds.Move():
            return f"move by {effect.by}"
        case kinds.BuildStation():
            return "build a station"
        case kinds.Gain():
            gains = [effect.good] if effect.good else []
            figures = {
                k: getattr(effect, k) for k in ("coins", "development", "technology", "bury")
            }
            return listed([*gains, *(amount(kind, n) for kind, n in figures.items() if n)])
        case kinds.CoinsPer():
            return _per(effect)
        case kinds.BuyDevelopment():
            return f"buy up to {effect.max} development"
        case kinds.DrawAndPlace():
            return f"draw {effect.draw}, place {effect.place}"
        case kinds.SendToDeeds():
            more = effect.extra_market_spaces
            return "send to the deeds" + (f", {more} more market spaces" if more else "")
        case kinds.TakeIndulgence():
            return "take an indulgence card"
        case kinds.Substitute():
            return f"a {effect.follower} stands for a {listed(effect.stands_for, 'or')}"
        case kinds.Shield():
            return f"skip {listed((name(index.events, event) for event in effect.events), 'or')}"
        case kinds.HoldCorpse():
            return "holds one corpse"
        case _:
            return f"each card buries {count(effect.per_card, 'corpse')} from the bag"


def event_text(index: Index, event: str) -> str:
    tile = index.events[event]
    corpses = (
        f"; then {count(tile.corpses, 'corpse')} each" if tile.corpses and index.plague else ""
    )
    return _event_effect(index, tile.effect) + corpses


def _event_effect(index: Index, effect: kinds.EventEffect) -> str:
    price = count(getattr(effect, "cost", 0), "coin")
    match effect:
        case kinds.Forbid():
            places = (index.places[place].name for place in effect.places if place in index.places)
            return f"no {listed(places, 'or')} action"
        case kinds.Decree():
            return _DECREES[effect.kind]
        case kinds.Uprising():
            return f"in planning, a farmer stands for a {listed(effect.stands_for, 'or')}"
        case kinds.CoinsPer():
            return f"gain {_per(effect)}"
        case kinds.Tax(per="goods"):
            return f"pay 1 coin per {count(effect.every, 'good')}"
        case kinds.Tax():
            return f"pay 1 coin per {count(effect.every, 'level')} of status"
        case kinds.Harvest():
            return f"give 1 food or pay {count(effect.coins, 'coin')}"
        case kinds.LoseFollower():
            buried = "the corpses and " if index.plague else ""
            return f"draw {effect.draw} and lose {buried}one neutral follower among them"
        case kinds.Outbreak():
            return "the plague doctor arrives, and a corpse on each market"
        case kinds.Training():
            return f"a step on a track may be bought for {price}"
        case kinds.DrawAndPlace():
            return f"draw {effect.draw} from the bag and place {effect.place}"
        case kinds.BuyIndulgence():
            return f"a card may be bought from the pile for {price}"
        case kinds.BuyFollower():
            return f"a follower, not a monk, may be bought for {price}"
        case kinds.PaidMove():
            return f"a move may be bought for {price}"
        case kinds.ExtendDisplay():
            return "one more card is turned up"
        case kinds.LoseTechnology():
            return "lose a technology"
        case kinds.PaidBurial():
            return f"corpses on the market may be buried for {price} each"
        case kinds.Retraining():
            return f"turn a good into development or pay {count(effect.coins, 'coin')}"
        case kinds.LosePlaceTile():
            return "lose a place tile"
        case _:
            return f"the merchant may travel up to {count(effect.max_steps, 'town')}"


def _reach_text(goal: kinds.Reach) -> str:
    match goal.counter:
        case "stations":
            return f"get to {count(goal.value, 'station')}"
        case "citizens":
            return f"get to {count(goal.value, 'citizen')}"
        case "status":
            return f"reach status {goal.value}"
        case "followers_sent":
            return f"send {count(goal.value, 'follower')} to deeds"
    return f"reach {goal.value} on the {words(goal.counter)}"


def card_text(index: Index, card: str) -> str:
    match goal := index.cards[card].condition:
        case kinds.Visit():
            return f"visit {index.towns[goal.town].name}"
        case kinds.Reach():
            return _reach_text(goal)
        case _:
            price = [count(goal.coins, "coin")] if goal.coins else []
            price += [f"{goal.goods[good]} {good}" for good in index.goods if good in goal.goods]
            where = f" to {index.towns[goal.town].name}" if goal.town else ""
            return f"{goal.kind} {listed(price) or 'nothing'}{where}"


def step_text(index: Index, track: Track, position: int) -> str:
    """The bonus for the step from a position."""
    bonuses = index.box.tracks[track]
    gains = list(bonuses.goods[position : position + 1])
    for kind in ("coins", "technology", "development"):
        gains += [amount(kind, n) for n in getattr(bonuses, kind)[position : position + 1] if n]
    if bonuses.max_tile_category:
        gains.append("a place tile")
    if bonuses.draw_at_position:
        gains.append(f"draw {bonuses.draw_at_position[position + 1]} a round")
    return listed(gains)


def reward_text(index: Index, deed: str) -> str:
    return listed((amount(*reward) for reward in index.rewards[deed].items()), "or") or "nothing"


def doing(state: State) -> str:
    """What the game is waiting for, in a few words."""
    match state.question:
        case Debt(coins=coins):
            return f"torture, {coins} to forfeit"
        case TechnologyWindow():
            return "placing technology"
        case CardWindow():
            return "fulfilling cards"
    return {"followers": "drawing", "over": "the game is over"}.get(state.phase, state.phase)
