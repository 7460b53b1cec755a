"""The name of everything that has an id, and what it does."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable

from plaguecore.games.orleans.components import Deed, Good, Place, kinds
from plaguecore.games.orleans.components.names import OWN_FOLLOWERS, TRACKS, WORKS_AS, Track
from plaguecore.games.orleans.index import Index
from plaguecore.games.orleans.rules import Orleans
from plaguecore.games.orleans.text import effects
from plaguecore.kit import Label, Labels, Narrator, count, house_note

Words = Narrator[Orleans]

_PHASES = {
    "setup": Label("Setup"),
    "census": Label("Census", "The most farmers earn a coin, and the fewest can cost one."),
    "followers": Label("Drawing followers", "All players fill their markets from their bags."),
    "planning": Label("Planning", "All players put followers on their places, in secret."),
    "actions": Label("Actions", "The players take turns to use a place, until all have passed."),
    "event": Label("Event", "The hour glass tile takes effect, player by player."),
    "corpses": Label("Clearing corpses", "Corpses on a market may go back into the bag."),
    "over": Label("Game over"),
}
_PIECES: dict[str, Label] = {
    **{
        track: Label(track, f"A neutral follower. Recruiting one climbs the {track} track.")
        for track in TRACKS
    },
    "monk": Label("monk", "A neutral follower that can stand for any other on a place."),
    **{
        own: Label(f"own {WORKS_AS[own]}", "A follower in your colour, which never leaves you.")
        for own in OWN_FOLLOWERS
    },
    "corpse": Label("corpse", "It takes up a market space, and costs points at the end."),
    "doctor": Label("plague doctor", "He fills a slot once a round, but never goes to a deed."),
    "technology": Label("technology", "It fills one slot for good."),
}
_REWARDS = {
    "coins": Label("coins"),
    "development": Label("development"),
    "bury": Label("burial", "A corpse returns from your market to the supply."),
    "draw_and_place": Label("draw to place", "A tile from your bag goes straight onto a slot."),
}
_ITEMS = {
    "station": Label("trading station"),
    "follower": Label("follower"),
    "development": Label("development"),
    "good": Label("good"),
    "place_tile": Label("place tile"),
    "technology": Label("technology"),
}
_COMMANDS = {
    "trim": Label("Throw the surplus back", "Thin out the corpses on a crowded market."),
    "throw_back": Label("Throw all back", "Put every corpse from your market into your bag."),
    "keep": Label("Leave them", "Leave the corpses on your market."),
    "recall": Label("Recall a follower", "Take it back from a slot, in place of one draw."),
    "draw": Label("Draw followers", "Draw tiles from your bag onto your market."),
    "place": Label("Place a follower", "Put a follower or the plague doctor on an empty slot."),
    "act": Label("Use a place", "Take the action of an activated place."),
    "take_tile": Label("Take a place tile", "Take a place tile from the offer."),
    "take_good": Label("Take a good", "Take a good from the route just travelled."),
    "develop": Label("Buy development", "Each step costs a coin."),
    "send": Label("Send to a deed", "Send a follower to a Beneficial Deed, for good."),
    "take_reward": Label("Take a reward", "Choose one of the deed's rewards."),
    "take_card": Label("Take a face-up card", "Take an indulgence card from the display."),
    "draw_card": Label("Draw a card", "Draw an indulgence card from the pile."),
    "fulfil": Label("Fulfil a card", "Pay for a donation or a delivery in your hand."),
    "give": Label("Give a good", "Return a good to the goods market, as the event asks."),
    "bury": Label("Bury corpses", "Pay to return corpses from your market to the supply."),
    "shield": Label("Skip the event", "Empty the place that guards against it."),
    "forfeit": Label("Give something up", "Choose what you lose, under torture or to an event."),
}


def labels(rules: Orleans) -> Labels:
    index = rules.index

    def note(block: str, row: str) -> str:
        return house_note(rules.pack, f"plague.{block}", row) if index.plague else ""

    added = {tile.id for tile in rules.components.plague.place_tiles.items}
    places = {
        id: Label(it.name, _place(index, it) + (note("place_tiles", id) if id in added else ""))
        for id, it in index.places.items()
    }
    counts = " The number of corpses is a house design." if note("hour_glass", "corpses") else ""
    events = {
        id: Label(it.name, effects.of_event(index, id) + counts) for id, it in index.events.items()
    }
    cards = {
        id: Label(effects.condition(index, id), _card(index, id) + note("indulgence_cards", upper))
        for id, upper in zip(index.cards, map(str.upper, index.cards), strict=True)
    }
    return {
        "piece": _PIECES,
        "place": places,
        "town": {id: Label(town.name) for id, town in index.towns.items()},
        "route": {id: Label(_route(index, id)) for id in index.routes},
        "way": {"road": Label("road"), "water": Label("water")},
        "good": {id: Label(effects.good_name(id), _good(it)) for id, it in index.goods.items()},
        "track": {track: Label(f"{track} track", _track(index, track)) for track in TRACKS},
        "deed": {
            id: Label(it.name, _deed(index, it) + note("deeds", id))
            for id, it in index.deeds.items()
        },
        "reward": _REWARDS,
        "citizen": {id: Label(_citizen(index, id)) for id in index.citizens},
        "event": _told_apart(events, lambda id: f"pile {index.events[id].pile or '1'}"),
        "card": _told_apart(cards, str.upper),
        "plague_card": {
            id: Label(it.name, it.text + note("plague_cards", id))
            for id, it in index.plague_cards.items()
        },
        "item": _ITEMS,
        "phase": _PHASES,
        "command": _COMMANDS,
    }


def _told_apart(labels: dict[str, Label], mark: Callable[[str], str]) -> dict[str, Label]:
    uses = Counter(label.name for label in labels.values())
    return {
        id: it if uses[it.name] == 1 else Label(f"{it.name} ({mark(id)})", it.text)
        for id, it in labels.items()
    }


def _place(index: Index, place: Place) -> str:
    sentences = [place.text or effects.of_place(index, place.id)]
    if isinstance(place.effect, kinds.SendToDeeds):
        sentences.append(f"It takes up to {count(len(place.slots), 'neutral follower')}.")
    elif place.slots:
        sentences.append(f"It needs {effects.pieces(place.slots)}.")
    if place.category:
        sentences.append(f"It is a place tile of category {'I' * place.category}.")
    return " ".join(sentences)


def _route(index: Index, id: str) -> str:
    route = index.routes[id]
    way = "road" if route.by == "road" else "waterway"
    return f"{way} between {index.towns[route.a].name} and {index.towns[route.b].name}"


def _good(good: Good) -> str:
    return f"A {'food' if good.food else 'good'} that is worth {count(good.points, 'point')}."


def _track(index: Index, track: Track) -> str:
    bonuses = index.box.tracks[track]
    steps = (effects.step_bonus(index, track, at) or "nothing" for at in range(bonuses.length))
    told = f"Its steps give, in order: {'; '.join(steps)}."
    if bonuses.citizen_at:
        return f"{told} The first player to reach step {bonuses.citizen_at} gains a citizen."
    return told


def _deed(index: Index, deed: Deed) -> str:
    wanted = effects.pieces(kind for kind, spaces in deed.spaces.items() for _ in range(spaces))
    sentences = [f"It takes {wanted}.", f"Each earns {effects.rewards(index, deed.id)}."]
    if deed.citizen:
        sentences.append("The last one also earns a citizen.")
    if deed.requires in index.deeds:
        sentences.append(f"It opens when {index.deeds[deed.requires].name} is complete.")
    return " ".join(sentences)


def _citizen(index: Index, id: str) -> str:
    match id.split(".", 1):
        case "track", track:
            return f"citizen of the {track} track"
        case "development", position:
            return f"citizen at development {position}"
        case "deed", deed:
            return f"citizen for completing {index.deeds[deed].name}"
    return "citizen for the most trading stations"


def _card(index: Index, id: str) -> str:
    card = index.cards[id]
    paid = isinstance(card.condition, kinds.Payment)
    when = "when you pay" if paid else "at the moment that you get there"
    return (
        f"Card {id.upper()} is fulfilled {when}, and is then worth {count(card.points, 'point')}."
    )


def slot_name(words: Words, place: str, slot: int) -> str:
    """Such as "boatman slot", or "second farmer slot" where a place has two."""
    shown = known.slots if (known := words.rules.index.places.get(place)) else ()
    if not 0 <= slot < len(shown):
        return f"slot {slot}"
    kind = "" if shown[slot] in ("any", "neutral") else shown[slot]
    nth = ("first", "second", "third", "fourth")[shown[:slot].count(shown[slot])]
    return " ".join(filter(None, (nth if shown.count(shown[slot]) > 1 else "", kind, "slot")))
