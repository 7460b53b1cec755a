"""What lies beside the map: the tracks and diseases, the decks, and each seat's hand."""

from __future__ import annotations

import functools
from collections.abc import Collection, Sequence

from plaguecore import drawing as d
from plaguecore.drawing import Box, Svg
from plaguecore.games.iberia.components import Colour
from plaguecore.games.iberia.drawing import style
from plaguecore.games.iberia.drawing.marks import Marks
from plaguecore.games.iberia.drawing.peninsula import short
from plaguecore.games.iberia.state import State, questions as q
from plaguecore.games.iberia.text.labels import Words
from plaguecore.kit import count

_LEFT = 10
_ROOM = d.PANEL_WIDTH - 2 * _LEFT
_CHIP = 30  # the height of a row of cards
_ACROSS = 3


def status(words: Words, view: State, marks: Marks, line: str) -> Svg:
    rules, diseases = words.rules, words.rules.components.diseases
    tracks, turn = rules.components.tracks, f"Turn {view.turn}" if view.turn else "Setup"
    outbreaks = tuple(range(tracks.outbreaks_to_lose + 1))
    rates = tracks.infection_rate[: rules.options.epidemics + 1]
    parts = [
        d.heading(turn, words.name("phase", view.phase), line, marked=marks.only_the_turn),
        _track("Outbreaks", outbreaks, view.outbreaks, 96, "#b3261e", "outbreaks" in marks.parts),
        _track("Infection rate", rates, view.epidemics, 126, "#4d6b1f", "rate" in marks.parts),
    ]
    for row, colour in enumerate(rules.index.colours):
        names = [words.name("disease", it) for it in view.diseases if diseases[it].colour == colour]
        hospital = short(words.name("city", view.hospitals.get(colour, "")))
        box, title = Box(_LEFT, 160 + 38 * row, _ROOM, 35), ", ".join(names) or colour.capitalize()
        done = colour in view.researched
        parts.append(_disease(box, colour, title, view.cube_supply[colour], hospital, done))
        parts += [d.mark(box, kind="scored")] * (colour in marks.researched)
    rails, tokens = count(view.railroad_supply, "railroad"), view.token_supply
    parts.append(d.text(f"Supply: {rails}, {count(tokens, 'purification token')}", _LEFT, 324, 13))
    parts += [d.mark(Box(_LEFT, 316, _ROOM, 16))] * ("supply" in marks.parts)
    extras = ["Influx of Patients"] * rules.options.influx + ["Good Season"] * view.good_season
    parts.append(d.text(", ".join(extras), _LEFT, 344, 13, fill=d.MUTED))
    return d.panel(356, parts, title="Status")


@functools.lru_cache(maxsize=128)
def _track(label: str, spaces: tuple[int, ...], at: int, top: int, fill: str, new: bool) -> Svg:
    box = Box(_LEFT + 96, top, _ROOM - 96, 24)
    return d.group(
        d.text(label, _LEFT, top + 12, 13, bold=True),
        d.track(spaces, at, box, fill),
        d.mark(box) if new else None,
    )


@functools.lru_cache(maxsize=1024)
def _disease(box: Box, colour: Colour, title: str, supply: int, hospital: str, done: bool) -> Svg:
    y = box.centre[1]
    return d.group(
        d.rect(box, rx=6, fill=style.TINT[colour] if done else d.PANEL, stroke=d.FAINT),
        style.cube(colour, _LEFT + 17, y, 20),
        d.text(title, _LEFT + 34, y - 8, 13, bold=True, width=90),
        d.text(f"{count(supply, 'cube')} left", _LEFT + 34, y + 8, 12, bold=supply < 6),
        style.hospital(colour, _LEFT + 138, y + 1) if hospital else None,
        d.text(hospital or "no hospital", _LEFT + 153, y, 12, width=80, fill=d.MUTED),
        d.badge("researched", _LEFT + _ROOM - 43, y, "#2e7d43", 12) if done else None,
    )


def decks(words: Words, view: State, marks: Marks) -> Svg:
    """The Player discards are laid out only while one is to be chosen."""
    deck, epidemics = view.deck, f"{view.epidemics} of {words.rules.options.epidemics} epidemics"
    due = view.infection_deck[0] if len(view.infection_deck) > 1 else ()
    choosing = isinstance(view.question, q.WhichDiscard | q.WhichPlan)
    shown, rows = (view.discards, _rows(view.discards)) if choosing else (deck.known, 1)
    top = 36 + rows * _CHIP
    parts = [
        d.text(f"Player deck: {count(deck.size, 'card')}, {epidemics}", _LEFT, 14, 13, bold=True),
        *_chips(words, shown, 28, ()),
        None if shown else d.text("Nobody knows the next cards.", _LEFT, 41, 12, fill=d.MUTED),
        d.text("Infection cards", _LEFT, top + 4, 13, bold=True),
        _names("Due next", _listed(words, due) or "unknown", top + 22),
        _names("Discarded", _listed(words, view.infection_discards) or "none", top + 70),
        d.mark(Box(_LEFT, 7, _ROOM, top - 17)) if "player" in marks.parts else None,
        d.mark(Box(_LEFT, top - 3, _ROOM, 112)) if "infection" in marks.parts else None,
    ]
    return d.panel(top + 116, parts, title="Decks")


def _listed(words: Words, cities: Sequence[str]) -> str:
    return ", ".join([short(words.name("city", city)) for city in cities])


@functools.lru_cache(maxsize=512)
def _names(label: str, names: str, y: int) -> Svg:
    room = _ROOM - 66
    lines = d.wrap(names, room, 12)
    lines[2:] = [" ".join(lines[2:])]
    return d.group(
        d.text(label, _LEFT, y, 12, fill=d.MUTED),
        [d.text(line, _LEFT + 66, y + 15 * row, 12, width=room) for row, line in enumerate(lines)],
    )


def hand(words: Words, view: State, marks: Marks, seat: int, awaited: bool) -> Svg:
    role = words.name("role", view.roles[seat]) if seat < len(view.roles) else ""
    new = frozenset(card for holder, card in marks.cards if holder == seat)
    return _hand(words, seat, role, view.hands[seat], new, seat in marks.givers, awaited)


@functools.lru_cache(maxsize=1024)
def _hand(
    words: Words,
    seat: int,
    role: str,
    held: tuple[str, ...],
    new: frozenset[str],
    gave: bool,
    awaited: bool,
) -> Svg:
    index, name = words.rules.index, words.name("seat", seat)
    order = (*index.colours, None)
    cards = sorted(held, key=lambda card: order.index(index.colour.get(card)))
    box = Box(5, 4, d.PANEL_WIDTH - 10, 37 + _CHIP * max(3, _rows(cards)))
    card = d.seat_panel(seat, name, box, note=role.removeprefix("Royal Academy "), active=awaited)
    return d.panel(
        box.height + 8,
        d.target(card, seat=seat),
        _chips(words, cards, 40, new),
        d.mark(box.grown(-2), kind="from") if gave else None,
        title=name,
    )


def _rows(cards: Sequence[str]) -> int:
    return -(-len(cards) // _ACROSS)


def _chips(words: Words, cards: Sequence[str], top: int, new: Collection[str]) -> list[Svg]:
    chips, width = [], _ROOM // _ACROSS
    for number, card in enumerate(cards):
        row, column = divmod(number, _ACROSS)
        box = Box(_LEFT + 2 + column * width, top + _CHIP * row, width - 3, _CHIP - 4)
        colour = words.rules.index.colour.get(card)
        chips.append(_chip(box, card, short(words.name("card", card)), colour))
        chips += [d.mark(box.grown(-2))] * (card in new)
    return chips


@functools.lru_cache(maxsize=4096)
def _chip(box: Box, card: str, name: str, colour: Colour | None) -> Svg:
    y, indent = box.centre[1], 21 if colour else 5
    fill, edge = (style.TINT[colour], None) if colour else ("#e3f1dc", "#4d6b1f")
    return d.target(
        d.rect(box, rx=4, fill=fill, stroke=edge),
        style.cube(colour, box.x + 10, y) if colour else None,
        d.text(name, box.x + indent, y, 12, width=box.width - indent - 2),
        card=card,
    )
