"""A seat's panel: its Body Count, its ratings, its row of the Death Results Table and its hand."""

from __future__ import annotations

import functools
from collections import Counter
from collections.abc import Iterator

from plaguecore import drawing as d
from plaguecore.drawing import Box, Svg
from plaguecore.games.black_death.drawing.marks import Marks
from plaguecore.games.black_death.drawing.panels import LEFT, ROOM
from plaguecore.games.black_death.state import State
from plaguecore.games.black_death.text.labels import Words, disease_name, rating
from plaguecore.kit import HIDDEN, count

_X, _WIDTH = LEFT + 4, ROOM - 8
_PARTS = {
    "name": Box(LEFT, 9, ROOM, 20),
    "ratings": Box(_X, 57, 210, 10),
    "marker": Box(_X, 76, 170, 9),
}
_BAR = Box(_X, 40, _WIDTH, 8)
_DEATHS = Box(_X + 84, 92, _WIDTH - 84, 22)
_HAND = 121
_CARD = 50  # the height of a row of cards
_ACROSS = 3


def panel(words: Words, view: State, marks: Marks, seat: int, awaited: bool) -> Svg:
    disease, name = view.seats[seat], disease_name(words, view, seat)
    held = Counter(disease.hand)
    rows = max(1, -(-len(held) // _ACROSS))
    box = Box(5, 4, d.PANEL_WIDTH - 10, _HAND - 2 + _CARD * rows)
    score = f"{disease.body_count} / {view.goal} million"
    gained = marks.scored.count(seat)
    hand = Box(_X, _HAND, _WIDTH, _CARD * rows - 4)
    return d.panel(
        box.height + 8,
        d.seat_panel(seat, name, box, note=score, active=awaited),
        _body_count(seat, min(max(disease.body_count, 0), view.goal), view.goal),
        _facts(words, view, seat),
        _deaths(words, view, marks, seat),
        _hand(words, held, {card for drawer, card in marks.drawn if drawer == seat}),
        [d.mark(part) for key, part in _PARTS.items() if (seat, key) in marks.seats],
        d.mark(_BAR, kind="scored", label=f"+{gained}") if gained else None,
        d.mark(hand, kind="from") if (seat, "hand") in marks.seats else None,
        title=name,
    )


@functools.lru_cache(maxsize=1024)
def _body_count(seat: int, dead: int, goal: int) -> Svg:
    """A bar with a notch for each million."""
    start, step = f"M{_X} {_BAR.centre[1]:g}", (_WIDTH + 2) / goal
    notches = (step - min(2, step / 3), min(2, step / 3))
    return d.group(
        d.element("path", d=f"{start}h{_WIDTH}", stroke=d.FAINT),
        d.element("path", d=f"{start}h{min(_WIDTH, dead * step):.1f}", stroke=d.seat_colour(seat)),
        stroke_width=_BAR.height,
        stroke_dasharray=notches,
    )


def _facts(words: Words, view: State, seat: int) -> Iterator[Svg]:
    disease, ratings = view.seats[seat], "No ratings yet"
    if view.turn or disease.virulence:
        virulence = rating(disease.virulence, view.virulences[seat])
        mortality = rating(disease.mortality, view.mortalities[seat])
        ratings = f"Virulence {virulence} · Mortality {mortality}"
    yield d.text(ratings, _X, 62, 13, bold=True)
    units = f"{len(view.units[seat])} of {view.unit_limit} units"
    yield d.text(units, _X + _WIDTH, 62, 13, anchor="end")
    if disease.marker:
        yield d.text(f"Marker: {words.name('marker', disease.marker)}", _X, 80, 12, width=170)
    if disease.resting:
        yield d.text("Passes until its phase", _X + _WIDTH, 80, 12, anchor="end", fill=d.MUTED)


def _deaths(words: Words, view: State, marks: Marks, seat: int) -> Iterator[Svg]:
    """After a roll, the row that it was read in, though a card may have expired since."""
    if not (view.turn or view.seats[seat].virulence):
        return
    rows, rolled = words.rules.components.drt.rows, marks.rolls.get(seat)
    if rolled and rolled.mortality not in range(len(rows)):
        rolled = None
    yield _row(rows[rolled.mortality if rolled else view.mortalities[seat]])
    if rolled:
        column, width = max(1, min(rolled.roll + rolled.modifier, 6)) - 1, _DEATHS.width / 6
        yield d.mark(_DEATHS._replace(x=_DEATHS.x + column * width, width=width).grown(-2))


@functools.lru_cache(maxsize=64)
def _row(cells: tuple[str, ...]) -> Svg:
    return d.target(
        d.text("Deaths on 1–6", _X, _DEATHS.centre[1], 12, fill=d.MUTED),
        d.track(["".join(cell.lower().split()) for cell in cells], None, _DEATHS),
        tip="The share of the units that die on each roll. An exclamation mark is a skull.",
    )


def _hand(words: Words, held: Counter[str], new: set[str]) -> Iterator[Svg]:
    if not held:
        yield d.text("No cards", _X, _HAND + 23, 12, fill=d.MUTED)
    width = (_WIDTH + 4) // _ACROSS
    for number, (card, copies) in enumerate(held.items()):
        row, column = divmod(number, _ACROSS)
        box = Box(_X + column * width, _HAND + _CARD * row, width - 4, _CARD - 4)
        if card is not HIDDEN and (label := words.label("card", card)):
            name = f"{copies} × {label.name}" if copies > 1 else label.name
            yield _card(box, card, name, label.text)
        else:
            yield _backs(box, copies)
        if card in new:
            yield d.mark(box.grown(-2))


@functools.lru_cache(maxsize=1024)
def _card(box: Box, card: str, name: str, text: str) -> Svg:
    (x, y), room = box.centre, box.width - 4
    lines = d.wrap(name, room, 12)
    lines[2:] = filter(None, [" ".join(lines[2:])])
    top = y - 7 * (len(lines) - 1)
    return d.target(
        d.rect(box, rx=5, fill=d.PAPER, stroke=d.INK),
        (
            d.text(it, x, top + 14 * n, 12, anchor="middle", width=room)
            for n, it in enumerate(lines)
        ),
        card=card,
        tip=text,
    )


@functools.lru_cache(maxsize=64)
def _backs(box: Box, cards: int) -> Svg:
    words = count(cards, "card")
    return d.group(
        d.rect(box, rx=5, fill=d.MUTED),
        d.text(words, *box.centre, 13, anchor="middle", bold=True, fill=d.PANEL),
    )
