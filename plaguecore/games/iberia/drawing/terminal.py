"""The position as text."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Iterator

from plaguecore import drawing as d
from plaguecore.games.iberia.index import line
from plaguecore.games.iberia.state import State
from plaguecore.games.iberia.text.labels import Words
from plaguecore.games.iberia.text.prompts import waiting
from plaguecore.kit import count

Row = Callable[..., list[str]]
Parts = Iterator[tuple[int, list[str]]]

_WIDTH = 80
_GAP = 9, [""]
_KEY = """· line  ' dashed line  # railroad  ~ port  H hospital  @ a seat's pawn
Cubes: b blue, r red, k black, y yellow"""
_INKS = {"black": "grey"}


def picture(words: Words, view: State, touched: set[str], ended: str) -> str:
    parts = _parts(words, view, touched, ended, _WIDTH, False)
    return "\n".join(line for _, lines in parts for line in lines)


def close_up(
    words: Words, view: State, touched: set[str], ended: str, columns: int, rows: int
) -> str:
    parts = list(_parts(words, view, touched, ended, columns, False))
    if sum(len(lines) for _, lines in parts) > rows:
        parts = [it for it in _parts(words, view, touched, ended, columns, True) if it != _GAP]
    return d.abridged(parts, rows)


def _parts(
    words: Words, view: State, touched: set[str], ended: str, columns: int, brief: bool
) -> Parts:
    def row(head: str, items: Iterable[str], indent: int = 11) -> list[str]:
        return d.text_row(head, items, columns, indent)

    marks, awaited = dict.fromkeys(touched, "*"), () if ended else words.rules.to_act(view)
    yield 0, list(_heading(words, view, ended, row))
    yield _GAP
    yield 1, list(_diseases(words, view, marks, row))
    yield from _works(words, view, marks, row, brief)
    yield _GAP
    for seat in range(words.rules.players):
        yield (
            0 if seat in awaited else 2,
            list(_seat(words, view, seat, seat in awaited, row, brief)),
        )
    if around := awaited and list(_around(words, view, row)):
        yield from (_GAP, (6, around))
    yield _GAP
    yield from _decks(view, row)


def chart(words: Words, view: State, around: str, columns: int, rows: int) -> str:
    index = words.rules.index
    places = {}
    for id, city in index.cities.items():
        held = view.cubes[id].items() if id in view.cubes else ()
        notes = [f"{n}{colour[0] if colour != 'black' else 'k'}" for colour, n in held]
        notes += ["H"] * (id in view.hospitals.values())
        notes += [f"@{seat}" for seat, at in enumerate(view.pawns) if at == id]
        places[id] = (city.x, city.y), id + "~" * city.port + f"[{' '.join(notes)}]" * bool(notes)
    kinds = (index.solid, "·"), (index.dashed, "'"), (sorted(view.railroads), "#")
    lines = [(a, b, sign) for ends, sign in kinds for a, b in ends]
    return f"{d.text_map(places, lines, around, columns, rows - 2)}\n{_KEY}"


def colours(words: Words) -> dict[str, str]:
    """A colour's name, and its cities by id and by name."""
    inks = {}
    for colour in words.rules.index.colours:
        cities = [it for it in words.rules.index.cities.values() if it.colour == colour]
        names = [colour, colour.capitalize(), *(n for it in cities for n in (it.name, it.id))]
        inks[rf"\b(?:{'|'.join(map(re.escape, names))})\b"] = _INKS.get(colour, colour)
    return inks


def _heading(words: Words, view: State, ended: str, row: Row) -> Iterator[str]:
    rules = words.rules
    turn = f"Turn {view.turn}" if view.turn else "Setup"
    yield from row("", [f"{turn}. {ended or waiting(words, view)}"], 0)
    yield (
        f"Outbreaks {view.outbreaks}/{rules.components.tracks.outbreaks_to_lose}   "
        f"Epidemics {view.epidemics}/{rules.options.epidemics}   "
        f"Infection rate {view.infection_rate}   Researched {len(view.researched)}/4"
    )
    extras = ["Influx of Patients"] * rules.options.influx + ["Good Season"] * view.good_season
    yield from row("In play", [*(words.name("disease", it) for it in view.diseases), *extras])


def _diseases(words: Words, view: State, marks: dict[str, str], row: Row) -> Iterator[str]:
    for colour in words.rules.index.colours:
        hospital = view.hospitals.get(colour)
        notes = [
            f"{count(view.cube_supply[colour], 'cube')} in the supply",
            f"hospital in {hospital}" if hospital else "no hospital",
            *["RESEARCHED"] * (colour in view.researched),
        ]
        yield from row(colour.capitalize(), notes)
        infected = sorted((-it[colour], city) for city, it in view.cubes.items() if colour in it)
        yield from row("", (f"{city} {-less}{marks.get(city, '')}" for less, city in infected))


def _works(words: Words, view: State, marks: dict[str, str], row: Row, brief: bool) -> Parts:
    regions = words.rules.index.regions
    lines = [f"{a}-{b}" for a, b in sorted(view.railroads)]
    lines = [it + marks.get(it, "") for it in lines]
    yield 7, row("Railroads", [*lines, f"{view.railroad_supply} in the supply"])
    placed = sorted(view.tokens.items())
    counts = [f"{tokens} in {region}" for region, tokens in placed if brief]
    yield 4, row("Tokens", [*counts, f"{view.token_supply} in the supply"])
    for region, tokens in () if brief else placed:
        first, *others = regions[region]
        yield 5, row("", [f"{tokens}{marks.get(region, '')} in {region}: {first}", *others])
    if view.prevention:
        first, *others = regions[view.prevention]
        yield 5, row("Prevention", [f"{view.prevention}: {first}", *others])


def _seat(
    words: Words, view: State, seat: int, awaited: bool, row: Row, brief: bool
) -> Iterator[str]:
    index, city = words.rules.index, view.pawns[seat]
    place = f"in {city} ({index.colour[city]}{' port' * (city in index.ports)})" if city else ""
    who = [words.name("seat", seat)[:40], words.name("role", view.roles[seat]), place]
    head = f"{'>' if awaited else ' '} {seat}"
    groups = []
    for colour in (*index.colours, None):
        if cards := [card for card in view.hands[seat] if index.colour.get(card) == colour]:
            groups += [f"{colour or 'events'}: {cards[0]}", *cards[1:]]
    hand = groups or ["no cards"]
    yield from row(head, filter(None, who + hand * brief), 4)
    yield from row("", () if brief else hand, 6)


def _around(words: Words, view: State, row: Row) -> Iterator[str]:
    """The map for two lines around the active pawn: the whole of it would fill the screen."""
    index, here = words.rules.index, view.pawns[view.active]
    if here and view.turn:
        for number, city in enumerate(index.neighbours[here]):
            ends = line(here, city)
            how = " (rail)" if ends in view.railroads else " (dashed)" * (ends in index.dashed)
            beyond = [it for it in index.neighbours[city] if it != here] or ["nowhere"]
            first = f"{city}{how}, then {beyond[0]}"
            yield from row("" if number else "Lines to", [first, *beyond[1:]])


def _decks(view: State, row: Row) -> Parts:
    deck = view.deck
    notes = [f"{count(deck.size, 'card')} in the deck"]
    if deck.known:
        notes += [f"on top: {deck.known[0]}", *deck.known[1:]]
    if deck.piles:
        top = deck.piles[0]
        notes.append(
            f"an Epidemic among the next {top.cards + 1}"
            if top.epidemic
            else f"no Epidemic in the next {top.cards}"
        )
    yield 3, row("Player", notes)
    yield 8, row("  discards", view.discards)
    yield 3, row("Infection", [f"{count(sum(map(len, view.infection_deck)), 'card')} in the deck"])
    for depth, layer in enumerate(view.infection_deck[:-1][:2]):
        yield 3, row("  then" if depth else "  on top", layer)
    yield 6, row("  discards", view.infection_discards)
