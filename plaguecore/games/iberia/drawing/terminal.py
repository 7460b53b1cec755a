"""The position as text."""

from __future__ import annotations

import textwrap
from collections.abc import Iterable, Iterator, Sequence

from plaguecore.games.iberia.index import line
from plaguecore.games.iberia.state import State
from plaguecore.games.iberia.text.labels import Words
from plaguecore.games.iberia.text.prompts import waiting
from plaguecore.kit import count

_WIDTH = 80
_GLUE = "\0"  # a space that no line is broken at


def picture(words: Words, view: State, touched: set[str], ended: str) -> str:
    marks, awaited = dict.fromkeys(touched, "*"), () if ended else words.rules.to_act(view)
    lines = [*_heading(words, view, ended), "", *_diseases(words, view, marks)]
    lines += [*_works(words, view, marks), "", *_seats(words, view, awaited)]
    lines += _around(words, view) if awaited else ()
    lines += ["", *_decks(view)]
    return "\n".join(lines)


def _row(head: str, items: Iterable[str], indent: int = 11) -> list[str]:
    """A heading with a list, broken between its items; nothing if there are none."""
    text = ", ".join(item.replace(" ", _GLUE) for item in items)
    lines = textwrap.wrap(
        text,
        _WIDTH,
        initial_indent=head.ljust(indent),
        subsequent_indent=" " * indent,
        break_on_hyphens=False,
    )
    return [it.replace(_GLUE, " ") for it in lines]


def _heading(words: Words, view: State, ended: str) -> Iterator[str]:
    rules = words.rules
    turn = f"Turn {view.turn}" if view.turn else "Setup"
    yield from textwrap.wrap(f"{turn}. {ended or waiting(words, view)}", _WIDTH)
    yield (
        f"Outbreaks {view.outbreaks}/{rules.components.tracks.outbreaks_to_lose}   "
        f"Epidemics {view.epidemics}/{rules.options.epidemics}   "
        f"Infection rate {view.infection_rate}   Researched {len(view.researched)}/4"
    )
    extras = ["Influx of Patients"] * rules.options.influx + ["Good Season"] * view.good_season
    yield from _row("In play", [*(words.name("disease", it) for it in view.diseases), *extras])


def _diseases(words: Words, view: State, marks: dict[str, str]) -> Iterator[str]:
    for colour in words.rules.index.colours:
        hospital = view.hospitals.get(colour)
        notes = [
            f"{count(view.cube_supply[colour], 'cube')} in the supply",
            f"hospital in {hospital}" if hospital else "no hospital",
            *["RESEARCHED"] * (colour in view.researched),
        ]
        yield from _row(colour.capitalize(), notes)
        infected = sorted((-it[colour], city) for city, it in view.cubes.items() if colour in it)
        yield from _row("", (f"{city} {-less}{marks.get(city, '')}" for less, city in infected))


def _works(words: Words, view: State, marks: dict[str, str]) -> Iterator[str]:
    regions = words.rules.index.regions
    lines = [f"{a}-{b}" for a, b in sorted(view.railroads)]
    lines = [it + marks.get(it, "") for it in lines]
    yield from _row("Railroads", [*lines, f"{view.railroad_supply} in the supply"])
    yield from _row("Tokens", [f"{view.token_supply} in the supply"])
    for region, tokens in sorted(view.tokens.items()):
        first, *others = regions[region]
        yield from _row("", [f"{tokens}{marks.get(region, '')} in {region}: {first}", *others])
    if view.prevention:
        first, *others = regions[view.prevention]
        yield from _row("Prevention", [f"{view.prevention}: {first}", *others])


def _seats(words: Words, view: State, awaited: Sequence[int]) -> Iterator[str]:
    index = words.rules.index
    for seat, role in enumerate(view.roles):
        city = view.pawns[seat]
        place = f"in {city} ({index.colour[city]}{' port' * (city in index.ports)})" if city else ""
        head = f"{'>' if seat in awaited else ' '} {seat}"
        yield from _row(
            head, filter(None, [words.name("seat", seat)[:40], words.name("role", role), place]), 4
        )
        groups = []
        for colour in (*words.rules.index.colours, None):
            if cards := [card for card in view.hands[seat] if index.colour.get(card) == colour]:
                groups += [f"{colour or 'events'}: {cards[0]}", *cards[1:]]
        yield from _row("", groups or ["no cards"], 6)


def _around(words: Words, view: State) -> Iterator[str]:
    """The map for two lines around the active pawn: the whole of it would fill the screen."""
    index, here = words.rules.index, view.pawns[view.active]
    if here and view.turn:
        yield ""
        for number, city in enumerate(index.neighbours[here]):
            ends = line(here, city)
            how = " (rail)" if ends in view.railroads else " (dashed)" * (ends in index.dashed)
            beyond = [it for it in index.neighbours[city] if it != here] or ["nowhere"]
            first = f"{city}{how}, then {beyond[0]}"
            yield from _row("" if number else "Lines to", [first, *beyond[1:]])


def _decks(view: State) -> Iterator[str]:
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
    yield from _row("Player", notes)
    yield from _row("  discards", view.discards)
    yield from _row(
        "Infection", [f"{count(sum(map(len, view.infection_deck)), 'card')} in the deck"]
    )
    for depth, layer in enumerate(view.infection_deck[:-1][:2]):
        yield from _row("  then" if depth else "  on top", layer)
    yield from _row("  discards", view.infection_discards)
