"""The words that sentences and pictures share: what places, tiles and cards do."""

import string
from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from typing import Any

from plaguecore.games.orleans.components import kinds
from plaguecore.games.orleans.components.names import Track
from plaguecore.games.orleans.index import Index
from plaguecore.games.orleans.state import State
from plaguecore.games.orleans.state.questions import CardWindow, Debt, TechnologyWindow
from plaguecore.kit import count, listed

# What places and hour glass tiles do, as templates for `fill`.
_PLACES: dict[type, str] = {
    kinds.Recruit: "gain a {types:or}",
    kinds.Move: "move by {by}",
    kinds.BuildStation: "build a station",
    kinds.BuyDevelopment: "buy up to {max} development",
    kinds.DrawAndPlace: "draw {draw}, place {place}",
    kinds.SendToDeeds: "send to the deeds",
    kinds.TakeIndulgence: "take an indulgence card",
    kinds.Substitute: "a {follower} stands for a {stands_for:or}",
    kinds.HoldCorpse: "holds one corpse",
    kinds.CleanseBag: "each card buries {per_card:corpse} from the bag",
}
_EVENTS: dict[type, str] = {
    kinds.Uprising: "in planning, a farmer stands for a {stands_for:or}",
    kinds.Tax: "pay 1 coin per {every:level} of status",
    kinds.Harvest: "give 1 food or pay {coins:coin}",
    kinds.Outbreak: "the plague doctor arrives, and a corpse on each market",
    kinds.Training: "a step on a track may be bought for {cost:coin}",
    kinds.DrawAndPlace: "draw {draw} from the bag and place {place}",
    kinds.BuyIndulgence: "a card may be bought from the pile for {cost:coin}",
    kinds.BuyFollower: "a follower, not a monk, may be bought for {cost:coin}",
    kinds.PaidMove: "a move may be bought for {cost:coin}",
    kinds.ExtendDisplay: "one more card is turned up",
    kinds.LoseTechnology: "lose a technology",
    kinds.PaidBurial: "corpses on the market may be buried for {cost:coin} each",
    kinds.Retraining: "turn a good into development or pay {coins:coin}",
    kinds.LosePlaceTile: "lose a place tile",
    kinds.FastTravel: "the merchant may travel up to {max_steps:town}",
}
_GOALS = {
    "stations": "get to {value:station}",
    "citizens": "get to {value:citizen}",
    "status": "reach status {value}",
    "followers_sent": "send {value:follower} to deeds",
}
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


def _a(piece: str) -> str:
    article = "the" if piece == "doctor" or piece.startswith("own_") else "a"
    return f"{article} {words(piece)}"


def _tiles(tiles: Iterable[str]) -> str:
    each = sorted(Counter(tiles).items())
    many = (_a(tile) if n == 1 else f"{n} {tile}s".replace("mans", "men") for tile, n in each)
    return listed(many) or "nothing"


_FORMS: dict[str, Callable[[Any], str]] = {
    "": str,
    "a": _a,
    "words": words,
    "upper": str.upper,
    "tiles": _tiles,
    "goods": lambda goods: listed(f"{n} {good}" for good, n in sorted(Counter(goods).items())),
    "or": lambda items: listed(items, "or"),
}


def fill(index: Index, template: str, record: Any) -> str:
    """A template with the fields of a command, an event or an effect put in.

    After a field's colon stands the table that has its name (`{to:towns}`), `card`, one of
    `_FORMS`, or the noun that it counts (`{cost:coin}`).
    """

    def shown(value: Any, form: str) -> str:
        if form in ("places", "towns", "deeds", "events"):
            return name(getattr(index, form), value)
        if form == "card":
            return f"{value.upper()} ({card_text(index, value)})"
        return _FORMS[form](value) if form in _FORMS else count(value, form)

    return "".join(
        text + (shown(getattr(record, field), form or "") if field else "")
        for text, field, form, _ in string.Formatter().parse(template)
    )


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
        case kinds.Gain():
            gains = [effect.good] if effect.good else []
            figures = {
                k: getattr(effect, k) for k in ("coins", "development", "technology", "bury")
            }
            return listed([*gains, *(amount(kind, n) for kind, n in figures.items() if n)])
        case kinds.CoinsPer():
            return _per(effect)
        case kinds.SendToDeeds(extra_market_spaces=more) if more:
            return f"send to the deeds, {more} more market spaces"
        case kinds.Shield():
            return f"skip {listed((name(index.events, event) for event in effect.events), 'or')}"
    return fill(index, _PLACES[type(effect)], effect)


def event_text(index: Index, event: str) -> str:
    tile = index.events[event]
    corpses = (
        f"; then {count(tile.corpses, 'corpse')} each" if tile.corpses and index.plague else ""
    )
    return _event_effect(index, tile.effect) + corpses


def _event_effect(index: Index, effect: kinds.EventEffect) -> str:
    match effect:
        case kinds.Forbid():
            places = (index.places[place].name for place in effect.places if place in index.places)
            return f"no {listed(places, 'or')} action"
        case kinds.Decree():
            return _DECREES[effect.kind]
        case kinds.CoinsPer():
            return f"gain {_per(effect)}"
        case kinds.Tax(per="goods"):
            return f"pay 1 coin per {count(effect.every, 'good')}"
        case kinds.LoseFollower():
            buried = "the corpses and " if index.plague else ""
            return f"draw {effect.draw} and lose {buried}one neutral follower among them"
    return fill(index, _EVENTS[type(effect)], effect)


def card_text(index: Index, card: str) -> str:
    match goal := index.cards[card].condition:
        case kinds.Visit():
            return f"visit {index.towns[goal.town].name}"
        case kinds.Reach():
            return fill(
                index, _GOALS.get(goal.counter, "reach {value} on the {counter:words}"), goal
            )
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
