"""What a player would want to know about a legal command."""

from __future__ import annotations

from plaguecore.games.iberia import commands as c
from plaguecore.games.iberia.rules.diseases import treat_cost
from plaguecore.games.iberia.rules.roles import surcharge
from plaguecore.games.iberia.state import State
from plaguecore.games.iberia.state.questions import WhichSecondCube
from plaguecore.games.iberia.text.labels import Words
from plaguecore.kit import count, listed, printable


def hint(words: Words, view: State, seat: int, command: c.Command) -> str:
    rules, index = words.rules, words.rules.index
    match command:
        case c.Ship(to):
            return "free" if view.roles[seat] == "sailor" else f"costs a {index.colour[to]} card"
        case c.Carriage(city) | c.Train(city) | c.Start(city) | c.MovePatient(city):
            return _cubes_in(words, view, city)
        case c.ChooseCity(city) | c.SpendToken(city):
            return _cubes_in(words, view, city)
        case c.Treat(colour):
            cost = treat_cost(rules, view, view.city_of(seat), colour)
            return f"takes {cost} actions" if cost > 1 else ""
        case c.RemoveCube(city):
            asked = view.question
            more = isinstance(asked, WhichSecondCube) and surcharge(rules, view, asked, command)
            return f"takes {count(more, 'more action')}" if more else _cubes_in(words, view, city)
        case c.Purify(region) | c.PlaceToken(region) | c.Protect(region) | c.ChooseRegion(region):
            return ", ".join(words.name("city", it) for it in index.regions[region])
        case c.Share(other):
            here = view.city_of(seat)
            way = "give {} to {}" if here in view.hands[seat] else "take {} from {}"
            return way.format(words.name("card", here), words.name("seat", other))
        case c.BuildHospital():
            old = view.hospitals.get(index.colour[view.city_of(seat)])
            return "costs this city's card" + (
                f"; it leaves {words.name('card', old)}" if old else ""
            )
        case c.PlayCard(card) | c.Repeat(card):
            effect = printable(rules.index.event_cards[card].effect.removesuffix("."))
            return effect[:1].lower() + effect[1:]
        case c.Pay(card) | c.Discard(card) | c.Swap(card) | c.Send(card) | c.Take(card):
            holder = view.holder(card)
            whose = "" if holder in (None, seat) else f", held by {words.name('seat', holder or 0)}"
            return index.colour.get(card, "event") + whose
        case c.EndActions() if view.actions_left:
            return f"gives up {count(view.actions_left, 'action')}"
    return ""


def _cubes_in(words: Words, view: State, city: str) -> str:
    held = ((view.cubes_in(city, colour), colour) for colour in words.rules.index.colours)
    cubes = listed(f"{number} {colour}" for number, colour in held if number)
    return cubes and f"has {cubes}"


def ways(words: Words, view: State, seat: int) -> dict[str, list[tuple[str, int, str]]]:
    """Each move takes an action. Ships are those for which the seat holds a card now."""
    index, sailor = words.rules.index, view.roles[seat] == "sailor"
    fares = index.colours if sailor else index.colours_of(view.hands[seat])
    found = {}
    for city in sorted(index.cities, key=lambda it: it != view.pawns[seat]):
        moves = [(to, 1, "by carriage") for to in index.neighbours[city]]
        moves += [(it.to, 1, "by train") for it in index.trains(city, view.railroads)]
        for it in index.ships(city, frozenset(fares)) if city in index.ports else ():
            fare = "" if sailor else f", for a {index.colour[it.to]} card"
            moves.append((it.to, 1, f"by ship{fare}"))
        found[city] = moves
    return found
