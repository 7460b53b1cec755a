"""The position as plain lines."""

from __future__ import annotations

import textwrap
from collections.abc import Iterator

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
_KEY = (
    "[x] abandoned  [#] ruined  +/- easier/harder  > edge  * last step  ? it failed",
    "After | the lines: -1 or +1 is added to infection, and costs 1 more to cross",
)


def picture(words: Words, view: State, marks: Marks, ended: str) -> str:
    turn, line = f"Turn {view.turn}" if view.turn else "Setup", ended or waiting(words, view)
    lines = [
        *_wrapped(f"{turn}: {line} Deck {view.deck_size}, discards {len(view.discards)}."),
        *_diseases(words, view, None if ended or view.ending else view.active),
        *_cards(words, view),
        *_map(words, view, marks),
    ]
    return "\n".join(line.rstrip() for line in lines)


def _wrapped(text: str, indent: int = 4) -> list[str]:
    return textwrap.wrap(text, _WIDTH, subsequent_indent=" " * indent, break_on_hyphens=False)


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


def _map(words: Words, view: State, marks: Marks) -> Iterator[str]:
    """The regions with something in them and their neighbours, by the ids that commands use."""
    board = words.rules.index.board
    signs = dict.fromkeys(view.abandoned, "x") | dict.fromkeys(view.ruins, "#")
    for seat, units in enumerate(view.units):
        signs |= dict.fromkeys(units, _LETTERS[seat])
    touched = {it: "?" if touch.kind == "failed" else "*" for it, touch in marks.squares.items()}
    shown = {board.region_of.get(square) for square in (*signs, *touched)}
    if view.phase == "place" or not signs:
        shown.update(board.starts)
    yield ""
    for region in filter(shown.__contains__, board.regions):
        squares = " ".join(
            f"{square.rpartition('.')[2]}[{signs.get(square, ' ')}]"
            f"{signed(board.mod[square])[0] * bool(board.mod[square])}{touched.get(square, '')}"
            for square in board.squares_in[region]
        )
        neighbours = " ".join(
            other + signed(line.mod) * bool(line.mod) for other, line in board.lines[region].items()
        )
        name = region + ">" * (region in board.exits)
        yield from _wrapped(f"{name:17} {squares:11} | {neighbours}", indent=32)
    yield from _KEY
