"""What lies around the map: the turn, the cards in play, and a track for each disease."""

from __future__ import annotations

import functools
from collections.abc import Iterator
from typing import NamedTuple

from plaguecore import drawing as d
from plaguecore.drawing import Box, Svg
from plaguecore.games.black_death.drawing.layout import MAP
from plaguecore.games.black_death.state import State
from plaguecore.games.black_death.text.wording import Wording, rating
from plaguecore.kit import HIDDEN, count

WIDTH, HEIGHT = 1400, 950

_LEFT = MAP.x + MAP.width + 12
_PANEL = WIDTH - _LEFT - 10
_MOST_CARDS = 12
_DEATHS_KEY = "Deaths are by roll, 1 to 6; ! is a skull"


class _Chip(NamedTuple):
    card: str
    name: str
    power: str


def heading(words: Wording, view: State) -> Iterator[Svg]:
    yield d.text(words.headline(view), MAP.x, 20, 19, bold=True, width=MAP.width)
    effects = "; ".join(words.card(effect.card, effect.target) for effect in view.effects)
    yield d.text(f"In play: {effects or 'no cards'}", MAP.x, 45, 13, fill=d.MUTED, width=MAP.width)
    yield _order(view.order, view.active)
    deck = f"Deck: {count(view.deck_size, 'card')}. Discards: {len(view.discards)}."
    yield d.text(deck, _LEFT, 47, 13, fill=d.MUTED, width=_PANEL)


@functools.lru_cache(maxsize=1024)
def _order(order: tuple[int, ...], active: int) -> Svg:
    parts = [d.text("Order", _LEFT, 20, 13, fill=d.MUTED)]
    for place, seat in enumerate(order):
        x = _LEFT + 62 + 34 * place
        if seat == active:
            box = Box.around((x, 20), 30, 30)
            parts.append(d.element("rect", **box._asdict(), rx=6, fill=d.PANEL, stroke=d.INK))
        parts.append(d.piece(seat, x, 20, 9))
    return d.group(parts)


def diseases(words: Wording, view: State, awaited: tuple[int, ...]) -> Iterator[Svg]:
    yield d.text(_DEATHS_KEY, _LEFT, MAP.y + MAP.height + 19, 11, width=_PANEL)
    pitch = min(170, int(MAP.height + 8) // len(view.seats))
    for seat, disease in enumerate(view.seats):
        box = Box(_LEFT, MAP.y + seat * pitch, _PANEL, pitch - 8)
        score = f"{disease.body_count} / {view.goal}"
        name = words.disease(view, seat)
        yield d.seat_panel(seat, name, box, note=score, active=seat in awaited)
        yield _body_count(seat, box, min(max(disease.body_count, 0), view.goal), view.goal)
        for row, line in enumerate(_facts(words, view, seat)):
            yield d.text(
                line, box.x + 10, box.y + 54 + 15 * row, 12, bold=not row, width=_PANEL - 20
            )
        known = [card for card in dict.fromkeys(disease.hand) if card is not HIDDEN]
        chips = tuple(
            _Chip(card, _copies(disease.hand.count(card)) + words.card(card), words.power(card))
            for card in known[:_MOST_CARDS]
        )
        if disease.hand:
            room = Box(box.x + 8, box.y + 94, box.width - 16, box.height - 96)
            yield _hand(room, chips, min(disease.hand.count(HIDDEN), _MOST_CARDS))


def _copies(number: int) -> str:
    return f"{number} × " if number > 1 else ""


def _facts(words: Wording, view: State, seat: int) -> list[str]:
    disease = view.seats[seat]
    marker = f"{words.marker(disease.marker)} · " if disease.marker else ""
    units = f"{marker}{len(view.units[seat])} of {view.unit_limit} units on the map"
    if not (view.turn or disease.virulence):
        return ["Not designed yet", units]
    virulence, mortality = view.virulences[seat], view.mortalities[seat]
    return [
        f"Virulence {rating(disease.virulence, virulence)} · "
        f"Mortality {rating(disease.mortality, mortality)}",
        f"Deaths: {' '.join(words.rules.components.drt.rows[mortality])}",
        units,
    ]


@functools.lru_cache(maxsize=1024)
def _body_count(seat: int, panel: Box, dead: int, goal: int) -> Svg:
    """A bar with a notch for each million."""
    x, y, width = panel.x + 10, panel.y + 39, panel.width - 20
    step = (width + 2) / goal
    notches = (step - min(2, step / 3), min(2, step / 3))
    return d.group(
        d.element("path", d=f"M{x} {y}h{width}", stroke=d.FAINT),
        d.element("path", d=f"M{x} {y}h{min(width, dead * step):.1f}", stroke=d.seat_colour(seat)),
        stroke_width=8,
        stroke_dasharray=notches,
    )


@functools.lru_cache(maxsize=1024)
def _hand(room: Box, chips: tuple[_Chip, ...], hidden: int) -> Svg:
    backs = [
        d.element(
            "rect", x=room.x + 2 + 22 * n, y=room.y + 3, width=18, height=26, rx=3, fill=d.MUTED
        )
        for n in range(hidden)
    ]
    rows = int(room.height // 18)
    width = room.width // max(1, -(-len(chips) // rows))
    faces = []
    for index, chip in enumerate(chips):
        box = Box(room.x + width * (index // rows), room.y + 18 * (index % rows), width - 3, 16)
        face = d.element("rect", **box._asdict(), rx=3, fill=d.PAPER, stroke=d.MUTED)
        name = d.text(chip.name, box.x + 4, box.y + 8, 11, width=box.width - 8)
        faces.append(d.target(face, name, id=chip.card, tip=chip.power))
    return d.group(backs, faces)
