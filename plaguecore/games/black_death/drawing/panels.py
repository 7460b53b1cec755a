"""The panels that all share: the turn, and the cards outside the hands."""

from __future__ import annotations

import functools
from collections.abc import Iterator

from plaguecore import drawing as d
from plaguecore.drawing import Box, Svg
from plaguecore.games.black_death.drawing.marks import Marks
from plaguecore.games.black_death.state import State
from plaguecore.games.black_death.text.labels import Words, direction, played
from plaguecore.kit import count, listed

LEFT = 10
ROOM = d.PANEL_WIDTH - 2 * LEFT

_ROW = 24  # the height of a card in play
_USUAL_ROWS = 4
_MOST_ROWS = 12
_MARKER = 44


def status(words: Words, view: State, marks: Marks, line: str, *, over: bool) -> Svg:
    turn = f"Turn {view.turn}" if view.turn else "Setup"
    phase = words.name("phase", "over" if over else view.phase)
    owed = listed((direction(words, card) for card in view.duties[:3]), "or") if not over else ""
    return d.panel(
        196,
        d.heading(turn, phase, line, marked=marks.the_turn),
        _order(view.order, None if over else view.active, "order" in marks.parts),
        _dice(view.dice, view.phase == "luck" and not over, "dice" in marks.parts),
        _counter("Attempts", view.attempts, 144, 82, "infect" in marks.parts),
        _counter("Movement", view.move_points, 236, 94, "move" in marks.parts),
        d.text(f"A move is owed {owed}.", LEFT, 184, 13, width=ROOM) if owed else None,
        title="Status",
    )


@functools.lru_cache(maxsize=1024)
def _order(order: tuple[int, ...], active: int | None, new: bool) -> Svg:
    parts = [d.text("Order", LEFT, 108, 13, bold=True)]
    for place, seat in enumerate(order):
        x = LEFT + 62 + 34 * place
        if seat == active:
            parts.append(d.rect(Box.around((x, 108), 28, 28), rx=6, fill=d.PANEL, stroke=d.INK))
        parts.append(d.piece(seat, x, 108, 9))
    return d.group(parts, d.mark(Box(LEFT + 46, 96, 34 * len(order), 24)) if new else None)


@functools.lru_cache(maxsize=256)
def _dice(dice: tuple[int, ...], choosing: bool, new: bool) -> Svg:
    """While they are to be assigned, a click on one gives it to infection."""
    parts = [d.text("Luck", LEFT, 150, 13, bold=True)]
    for place, die in enumerate(dice or ("", "")):
        box = Box(LEFT + 42 + 42 * place, 131, 38, 38)
        face = d.group(
            d.rect(box, rx=7, fill=d.PANEL, stroke=d.INK if dice else d.FAINT),
            d.text(die, *box.centre, 20, anchor="middle", bold=True),
        )
        parts.append(
            d.target(face, die="high" if die == max(dice) else "low") if choosing else face
        )
    return d.group(parts, d.mark(Box(LEFT + 42, 131, 80, 38)) if new else None)


@functools.lru_cache(maxsize=256)
def _counter(label: str, left: int, x: int, width: int, new: bool) -> Svg:
    box = Box(x, 131, width, 38)
    return d.group(
        d.rect(box, rx=7, fill=d.PANEL, stroke=d.FAINT),
        d.text(label, box.centre[0], 141, 12, anchor="middle", fill=d.MUTED),
        d.text(left or "–", box.centre[0], 158, 17, anchor="middle", bold=True),
        d.mark(box) if new else None,
    )


def cards(words: Words, view: State, marks: Marks) -> Svg:
    """No card is dealt until all have their markers, so until then the markers lie here."""
    if not view.turn and words.rules.options.markers:
        return _markers(words, view)
    top = 56 + _ROW * max(_USUAL_ROWS, min(len(view.effects), _MOST_ROWS))
    burnt = [it for it in marks.played if words.rules.index.cards[it.card].lasts == "instant"]
    spent = [played(words, it.card, it.target) for it in (*burnt, *marks.spent[:_MOST_ROWS])]
    deck = f"Deck: {count(view.deck_size, 'card')}"
    discards = f"Discards: {count(len(view.discards), 'card')}"
    latest = f"Just discarded: {listed(spent)}"
    return d.panel(
        top + 24,
        d.text(deck, LEFT, 15, 13, bold=True),
        d.text(discards, LEFT + ROOM, 15, 13, anchor="end", bold=True),
        d.mark(Box(LEFT, 7, 110, 16), kind="from") if marks.drawn else None,
        d.text("In play" if view.effects else "No card is in play.", LEFT, 40, 13, fill=d.MUTED),
        _in_play(words, view, marks),
        d.text(latest, LEFT + 2, top + 8, 12, width=ROOM - 4) if spent else None,
        d.mark(Box(LEFT, top, ROOM, 16)) if spent else None,
        title="Cards",
    )


def _in_play(words: Words, view: State, marks: Marks) -> Iterator[Svg]:
    """The newest, each with the piece of the seat that played it."""
    shown = view.effects[-_MOST_ROWS:]
    if older := len(view.effects) - len(shown):
        yield d.text(f"and {older} older", LEFT + ROOM, 40, 13, anchor="end", fill=d.MUTED)
    for row, effect in enumerate(shown):
        box = Box(LEFT, 52 + _ROW * row, ROOM, _ROW - 3)
        name, text = played(words, effect.card, effect.target), _text(words, "card", effect.card)
        yield _effect(box, effect.seat, name, text)
        if row == len(shown) - 1 and effect in marks.played:
            yield d.mark(box.grown(-1))


def _text(words: Words, kind: str, id: str) -> str:
    label = words.label(kind, id)
    return label.text if label else ""


@functools.lru_cache(maxsize=1024)
def _effect(box: Box, seat: int, name: str, text: str) -> Svg:
    y = box.centre[1]
    return d.target(
        d.rect(box, rx=4, fill=d.PANEL, stroke=d.MUTED),
        d.piece(seat, box.x + 12, y, 6),
        d.text(name, box.x + 24, y, 12, width=box.width - 28),
        tip=text,
    )


def _markers(words: Words, view: State) -> Svg:
    markers, width = words.rules.index.markers, ROOM // 2
    owners = {disease.marker: seat for seat, disease in enumerate(view.seats)}
    parts = [d.text("Markers", LEFT, 15, 13, bold=True)]
    for number, marker in enumerate(markers):
        row, column = divmod(number, 2)
        box = Box(LEFT + column * width, 32 + _MARKER * row, width - 4, _MARKER - 4)
        owner, y = owners.get(marker), box.centre[1]
        face = (
            d.rect(box, rx=6, fill=d.PANEL, stroke=d.INK if owner is None else d.FAINT),
            d.text(words.name("marker", marker), box.x + 8, y, 14, width=box.width - 36),
            None if owner is None else d.piece(owner, box.x + box.width - 16, y, 8),
        )
        parts.append(d.target(face, marker=marker, tip=_text(words, "marker", marker)))
    return d.panel(44 + _MARKER * -(-len(markers) // 2), parts, title="Markers")
