"""The position as plain lines."""

from __future__ import annotations

import textwrap
from collections.abc import Iterator

from plaguecore import drawing as d
from plaguecore.games.black_death.drawing.marks import Marks
from plaguecore.games.black_death.state import State
from plaguecore.games.black_death.text.labels import (
    Words,
    card_effects,
    direction,
    disease_name,
    played,
    rating,
    signed,
)
from plaguecore.games.black_death.text.prompts import waiting
from plaguecore.kit import HIDDEN

_WIDTH = 80
_LETTERS = "ABCDEF"
COLOURS = {
    rf"(?<=^[> ] ){letter} .{{20}}|{letter}(?=[A-F_x#]*\])": colour
    for letter, colour in zip(
        _LETTERS, ("red", "blue", "green", "yellow", "magenta", "cyan"), strict=True
    )
}
_KEY = (
    "[x] abandoned  [#] ruined  +/- easier/harder  > edge  * last step  ? it failed",
    "After | the lines: -1 or +1 is added to infection, and costs 1 more to cross",
)


def picture(words: Words, view: State, marks: Marks, ended: str) -> str:
    lines = [*_heading(words, view, ended, _WIDTH), *_cards(words, view), ""]
    for region, squares in _regions(words, view, marks).items():
        lines += _with_lines(words, region, squares, _WIDTH)
    return "\n".join(line.rstrip() for line in (*lines, *_KEY))


def close_up(
    words: Words, view: State, marks: Marks, ended: str, seat: int, columns: int, rows: int
) -> str:
    """The seat's regions with their lines, as far as there is room, and the rest side by side."""
    board, regions = words.rules.index.board, _regions(words, view, marks)
    head = [*_heading(words, view, ended, columns), *_cards(words, view)]
    held = [view.picked, *view.units[seat]] if view.units[seat] else [*marks.squares]
    own = list(dict.fromkeys(board.region_of[it] for it in held if it in board.region_of))
    own = [region for region in own or regions if region in regions]
    while True:
        near = [line for it in sorted(own) for line in _with_lines(words, it, regions[it], columns)]
        others = (f"{it} {regions[it]}" for it in sorted(regions) if it not in own)
        far = d.text_row("", others, columns, 0)
        if not own or len(head) + len(near) + len(far) + len(_KEY) <= rows:
            parts = [(0, [line]) for line in head] + [(1, [line]) for line in near + far]
            return d.abridged([*parts, (2, [*_KEY])], rows)
        own.pop()


def chart(words: Words, view: State, around: str, columns: int, rows: int) -> str:
    board, signs = words.rules.index.board, _signs(view)
    places = {}
    for id, region in board.regions.items():
        held = "".join(signs.get(square, "_") for square in board.squares_in[id])
        places[id] = (region.lon, -region.lat), id + f"[{held}]" * bool(held.strip("_"))
    lines = [
        (a, b, signed(line.mod)[0] if line.mod else "·")
        for a, ends in board.lines.items()
        for b, line in ends.items()
        if a < b
    ]
    key = "+ and - are lines that add to infection, or take from it.  _ free  x abandoned  # ruined"
    return f"{d.text_map(places, lines, around, columns, rows - 1)}\n{key}"


def _heading(words: Words, view: State, ended: str, width: int) -> Iterator[str]:
    turn, line = f"Turn {view.turn}" if view.turn else "Setup", ended or waiting(words, view)
    piles = f"Deck {view.deck_size}, discards {len(view.discards)}."
    yield from _wrapped(f"{turn}: {line} {piles}", width=width)
    yield from _diseases(words, view, None if ended or view.ending else view.active)


def _wrapped(text: str, indent: int = 4, width: int = _WIDTH) -> list[str]:
    return textwrap.wrap(text, width, subsequent_indent=" " * indent, break_on_hyphens=False)


def _fitted(text: str, width: int) -> str:
    return text.ljust(width) if len(text) <= width else f"{text[: width - 1]}…"


def _diseases(words: Words, view: State, active: int | None) -> Iterator[str]:
    """In the order in which they play."""
    yield f"{'':25}Count  Virul.  Mortal.  Units  Cards  Marker"
    for seat in view.order:
        disease = view.seats[seat]
        ratings = ["-", "-"]
        if view.turn or disease.virulence:
            ratings[0] = rating(disease.virulence, view.virulences[seat])
            ratings[1] = rating(disease.mortality, view.mortalities[seat])
        score = f"{disease.body_count}/{view.goal}"
        yield (
            f"{'>' if seat == active else ' '} {_LETTERS[seat]} "
            f"{_fitted(disease_name(words, view, seat), 20)}{score:>6}  "
            f"{ratings[0]:>6}  {ratings[1]:>7}  {f'{len(view.units[seat])}/{view.unit_limit}':>5}  "
            f"{len(disease.hand):>5}  {_fitted(words.name('marker', disease.marker or '-'), 17)}"
        )


def _cards(words: Words, view: State) -> Iterator[str]:
    for seat, disease in enumerate(view.seats):
        for card in disease.hand:
            if card is not HIDDEN:
                name, effects = words.name("card", card), card_effects(words, card)
                yield from _wrapped(f"{_LETTERS[seat]} holds {name} ({effects})")
    for effect in view.effects:
        lasting = words.rules.index.cards[effect.card].lasts == "owner"
        until = f"until {_LETTERS[effect.seat]}'s next phase" if lasting else "in this phase"
        card = played(words, effect.card, effect.target)
        yield from _wrapped(f"In play {until}: {card} ({card_effects(words, effect.card)})")
    for card in view.duties:
        yield from _wrapped(f"Owed, if it can be made: a move {direction(words, card)}.")


def _signs(view: State) -> dict[str, str]:
    signs = dict.fromkeys(view.abandoned, "x") | dict.fromkeys(view.ruins, "#")
    for seat, units in enumerate(view.units):
        signs |= dict.fromkeys(units, _LETTERS[seat])
    return signs


def _regions(words: Words, view: State, marks: Marks) -> dict[str, str]:
    """The squares of each region with something in it, by the ids that commands use."""
    board, signs = words.rules.index.board, _signs(view)
    touched = {it: "?" if touch.kind == "failed" else "*" for it, touch in marks.squares.items()}
    shown = {board.region_of.get(square) for square in (*signs, *touched)}
    if view.phase == "place" or not signs:
        shown.update(board.starts)
    return {
        region: " ".join(
            f"{square.rpartition('.')[2]}[{signs.get(square, ' ')}]"
            f"{signed(board.mod[square])[0] * bool(board.mod[square])}{touched.get(square, '')}"
            for square in board.squares_in[region]
        )
        for region in filter(shown.__contains__, board.regions)
    }


def _with_lines(words: Words, region: str, squares: str, width: int) -> list[str]:
    board = words.rules.index.board
    neighbours = " ".join(
        other + signed(line.mod) * bool(line.mod) for other, line in board.lines[region].items()
    )
    name = region + ">" * (region in board.exits)
    return _wrapped(f"{name:17} {squares:11} | {neighbours}", 32, width)
