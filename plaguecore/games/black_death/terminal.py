"""The position as plain lines."""

from __future__ import annotations

import textwrap
from collections.abc import Collection, Iterator

from plaguecore.engine import HIDDEN, count
from plaguecore.games.black_death.state import State
from plaguecore.games.black_death.words import Words, signed

_WIDTH = 100
_LETTERS = "ABCDEF"
_KEY = (
    "[A] a unit  [x] abandoned  [#] ruined  +/- easier/harder to infect  > map's edge  * last step"
)


def picture(words: Words, view: State, touched: Collection[str]) -> str:
    turn = f"Turn {view.turn}" if view.turn else "Setup"
    doing = "The game is over" if view.ending else f"{_name(words, view)} {words.doing(view)}"
    lines = [
        *_wrapped(f"{turn}. {doing}."),
        *_diseases(words, view),
        *_cards(words, view),
        *_map(words, view, touched),
    ]
    return "\n".join(line.rstrip() for line in lines)


def _name(words: Words, view: State) -> str:
    return words.disease(view, view.active)


def _wrapped(text: str) -> list[str]:
    return textwrap.wrap(text, _WIDTH, subsequent_indent="    ")


def _fitted(text: str, width: int) -> str:
    return text.ljust(width) if len(text) <= width else f"{text[: width - 1]}…"


def _rating(own: int, now: int) -> str:
    return str(own) if own == now else f"{now} ({own})"


def _diseases(words: Words, view: State) -> Iterator[str]:
    """In the order in which they play."""
    yield ""
    yield f"{'':28}Body Count  Virulence  Mortality  Units  Cards  Marker"
    for seat in view.order:
        disease = view.seats[seat]
        ratings = ["-", "-"]
        if view.turn or disease.virulence:
            ratings[0] = _rating(disease.virulence, view.virulences[seat])
            ratings[1] = _rating(disease.mortality, view.mortalities[seat])
        yield (
            f"{'>' if seat == view.active and not view.ending else ' '} {_LETTERS[seat]} "
            f"{_fitted(words.disease(view, seat), 23)} {f'{disease.body_count}/{view.goal}':>10}  "
            f"{ratings[0]:>9}  {ratings[1]:>9}  {f'{len(view.units[seat])}/{view.unit_limit}':>5}  "
            f"{len(disease.hand):>5}  {_fitted(words.marker(disease.marker or '-'), 22)}"
        )


def _cards(words: Words, view: State) -> Iterator[str]:
    yield ""
    for seat, disease in enumerate(view.seats):
        for card in disease.hand:
            if card is not HIDDEN:
                yield from _wrapped(
                    f"{_LETTERS[seat]} holds {words.card(card)} ({words.power(card)})"
                )
    for effect in view.effects:
        lasting = words.tables.cards[effect.card].lasts == "owner"
        until = f"until {_LETTERS[effect.seat]}'s next phase" if lasting else "in this phase"
        card = words.card(effect.card, effect.target)
        yield from _wrapped(f"In play {until}: {card} ({words.power(effect.card)})")
    for card in view.duties:
        yield from _wrapped(f"Owed: a move {words.direction(card)}.")
    yield f"Deck: {count(view.deck_size, 'card')}. Discards: {len(view.discards)}."


def _map(words: Words, view: State, touched: Collection[str]) -> Iterator[str]:
    """Only regions with something in them: the rest of the map shows as their neighbours."""
    board = words.tables.board
    signs = dict.fromkeys(view.abandoned, "x") | dict.fromkeys(view.ruins, "#")
    for seat, units in enumerate(view.units):
        signs |= dict.fromkeys(units, _LETTERS[seat])
    shown = {board.region_of[square] for square in (*signs, *touched) if square in board.bit}
    shown.update(effect.target for effect in view.effects if isinstance(effect.target, str))
    if view.phase == "place" or not shown:
        shown.update(region for region, area in board.area.items() if area & board.starts)
    yield ""
    yield f"{'Region':20}{'Squares':24}Lines"
    for region in filter(shown.__contains__, board.regions):
        squares = " ".join(
            f"{square.rpartition('.')[2]}[{signs.get(square, ' ')}]"
            f"{signed(board.mod[square])[0] * bool(board.mod[square])}{'*' * (square in touched)}"
            for square in board.squares_in[region]
        )
        lines = ", ".join(
            f"{words.place(other)}{f' {signed(line.mod)}' * bool(line.mod)}"
            for other, line in board.lines[region].items()
        )
        head = _fitted(f"{words.place(region)}{' >' * (region in board.exits)}", 19)
        ways = f"closed: {lines}" if region in view.closed else lines or "none"
        yield from textwrap.wrap(
            ways, _WIDTH, initial_indent=f"{head} {squares:23} ", subsequent_indent=" " * 44
        )
    yield _KEY
