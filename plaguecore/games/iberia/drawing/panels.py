"""What lies beside the map: the tracks, the diseases, the decks and the hands."""

from __future__ import annotations

import functools
from collections.abc import Iterator, Sequence

from plaguecore import drawing as d
from plaguecore.drawing import Box, Svg
from plaguecore.games.iberia.components import Colour
from plaguecore.games.iberia.drawing import style
from plaguecore.games.iberia.drawing.peninsula import AREA, short
from plaguecore.games.iberia.state import State
from plaguecore.games.iberia.text.labels import Words
from plaguecore.games.iberia.text.prompts import waiting
from plaguecore.kit import count

WIDTH = 1470
_LEFT = AREA.width + 16
_ROOM = WIDTH - _LEFT - 12
_SEATS_TOP = 332
_DECKS = Box(724, 742, 388, 150)  # in the sea, south-east of the land
_NAMES_WIDTH = _DECKS.width - 84

Card = tuple[str, str, Colour | None]


def panels(words: Words, view: State) -> Iterator[Svg]:
    rules = words.rules
    tracks = rules.components.tracks
    turn = f"Turn {view.turn}" if view.turn else "Setup"
    extras = ["Influx of Patients"] * rules.options.influx + ["Good Season"] * view.good_season
    yield _heading(turn, ", ".join(extras), waiting(words, view))
    outbreaks = range(tracks.outbreaks_to_lose + 1)
    yield _track("Outbreaks", tuple(outbreaks), view.outbreaks, 82, "#b3261e")
    rates = tracks.infection_rate[: rules.options.epidemics + 1]
    yield _track("Infection rate", rates, view.epidemics, 112, "#4d6b1f")
    for row, colour in enumerate(rules.index.colours):
        cards = rules.components.diseases
        names = [words.name("disease", it) for it in view.diseases if cards[it].colour == colour]
        hospital = short(words.name("card", view.hospitals.get(colour, "")))
        title = ", ".join(names) or colour.capitalize()
        yield _disease(
            row, colour, title, view.cube_supply[colour], hospital, colour in view.researched
        )
    yield _supplies(view.railroad_supply, view.token_supply)
    yield from _decks(words, view)
    awaited, height = rules.to_act(view), min(140, (AREA.height - 4 - _SEATS_TOP) // rules.players)
    for seat, role in enumerate(view.roles):
        box = Box(_LEFT, _SEATS_TOP + seat * height, _ROOM, height - 7)
        note = words.name("role", role).removeprefix("Royal Academy ")
        panel = d.seat_panel(seat, words.name("seat", seat), box, note=note, active=seat in awaited)
        yield _seat(seat, panel, box, _cards(words, view.hands[seat]))


def _cards(words: Words, cards: Sequence[str]) -> tuple[Card, ...]:
    order = (*words.rules.index.colours, None)
    named = [
        (card, short(words.name("card", card)), words.rules.index.colour.get(card))
        for card in cards
    ]
    return tuple(sorted(named, key=lambda card: order.index(card[2])))


@functools.lru_cache(maxsize=512)
def _heading(turn: str, extras: str, waiting: str) -> Svg:
    first, *rest = d.wrap(waiting, _ROOM, 14)
    return d.group(
        d.text(turn, _LEFT, 22, 22, bold=True),
        d.text(extras, _LEFT + _ROOM, 24, 13, anchor="end", fill=d.MUTED),
        d.text(first, _LEFT, 47, 14, width=_ROOM),
        d.text(" ".join(rest), _LEFT, 65, 14, width=_ROOM),
    )


@functools.lru_cache(maxsize=128)
def _track(label: str, spaces: tuple[int, ...], at: int, top: int, fill: str) -> Svg:
    return d.group(
        d.text(label, _LEFT, top + 12, 13, bold=True),
        d.track(spaces, at, Box(_LEFT + 96, top, _ROOM - 96, 24), fill),
    )


@functools.lru_cache(maxsize=1024)
def _disease(row: int, colour: Colour, title: str, supply: int, hospital: str, done: bool) -> Svg:
    box = Box(_LEFT, 146 + 38 * row, _ROOM, 35)
    y = box.centre[1]
    return d.group(
        style.rect(box, rx=6, fill=style.TINT[colour] if done else d.PANEL, stroke=d.FAINT),
        style.cube(colour, _LEFT + 17, y, 20),
        d.text(title, _LEFT + 34, y - 8, 13, bold=True, width=92),
        d.text(f"{count(supply, 'cube')} left", _LEFT + 34, y + 8, 12, bold=supply < 6),
        style.hospital(colour, _LEFT + 140, y + 1) if hospital else None,
        d.text(hospital or "no hospital", _LEFT + 156, y, 12, width=82, fill=d.MUTED),
        d.badge("researched", _LEFT + _ROOM - 43, y, "#2e7d43") if done else None,
    )


@functools.lru_cache(maxsize=512)
def _supplies(railroads: int, tokens: int) -> Svg:
    words = f"Supply: {count(railroads, 'railroad')}, {count(tokens, 'purification token')}"
    return d.text(words, _LEFT, 312, 13)


def _decks(words: Words, view: State) -> Iterator[Svg]:
    deck, epidemics = view.deck, f"{view.epidemics} of {words.rules.options.epidemics} epidemics"
    due = view.infection_deck[0] if len(view.infection_deck) > 1 else ()
    yield _deck_title(0, f"Player deck: {count(deck.size, 'card')}, {epidemics} drawn")
    known = ", ".join([short(words.name("card", card)) for card in deck.known])
    yield _names(16, "On top", known or "unknown", 1)
    yield _deck_title(36, "Infection cards")
    names = ", ".join([short(words.name("card", card)) for card in due]) or "unknown"
    rows = min(4, len(d.wrap(names, _NAMES_WIDTH, 12)))
    yield _names(52, "Due next", names, rows)
    discards = ", ".join([short(words.name("card", card)) for card in view.infection_discards])
    yield _names(53 + 15 * rows, "Discarded", discards or "none", 5 - rows)


def furniture() -> Svg:
    """The tray for the decks, and the key to the map."""
    signs = (
        ("no rails", d.element("path", d="M-16 0H16", stroke="#8a7a5e", stroke_dasharray=5)),
        ("port", d.group(style.harbour(0, 0), style.town("blue", 0, 0))),
        ("hospital", style.hospital("blue", 0, 0)),
        ("purified", style.drop(0, 0, 2)),
        ("prevented", style.shield(0, 0)),
    )
    key = [
        d.group(sign, d.text(words, 0, 26, 11, anchor="middle"), at=(816 + 64 * index, 28))
        for index, (words, sign) in enumerate(signs)
    ]
    return d.group(style.rect(_DECKS, rx=7, fill=d.PANEL, stroke=d.FAINT), key)


def _deck_title(down: int, title: str) -> Svg:
    return d.text(title, _DECKS.x + 10, _DECKS.y + 16 + down, 13, bold=True)


@functools.lru_cache(maxsize=512)
def _names(down: int, label: str, names: str, rows: int) -> Svg:
    x, y, room = _DECKS.x + 76, _DECKS.y + 16 + down, _NAMES_WIDTH
    lines = d.wrap(names, room, 12)
    lines[rows - 1 :] = [" ".join(lines[rows - 1 :])]
    return d.group(
        d.text(label, _DECKS.x + 10, y, 12, fill=d.MUTED),
        [d.text(line, x, y + 15 * row, 12, width=room) for row, line in enumerate(lines)],
    )


@functools.lru_cache(maxsize=1024)
def _seat(seat: int, panel: Svg, box: Box, cards: tuple[Card, ...]) -> Svg:
    rows = int(box.height - 34) // 23
    columns = max(3, -(-len(cards) // rows))
    width = (box.width - 12) / columns
    chips = []
    for index, (card, name, colour) in enumerate(cards):
        row, column = divmod(index, columns)
        chip = Box(box.x + 7 + column * width, box.y + 34 + 23 * row, width - 3, 20)
        chips.append(_chip(chip, card, name, colour))
    return d.group(d.target(panel, seat=seat), chips)


@functools.lru_cache(maxsize=4096)
def _chip(box: Box, card: str, name: str, colour: Colour | None) -> Svg:
    y, indent = box.centre[1], 21 if colour else 5
    fill, edge = (style.TINT[colour], None) if colour else ("#e3f1dc", "#4d6b1f")
    return d.target(
        style.rect(box, rx=4, fill=fill, stroke=edge),
        style.cube(colour, box.x + 10, y) if colour else None,
        d.text(name, box.x + indent, y, 12, width=max(12, box.width - indent - 2)),
        card=card,
    )
