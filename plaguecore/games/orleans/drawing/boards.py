"""A player's board: holdings, market, bag, places and cards."""

import functools
from collections import Counter
from collections.abc import Iterator, Sequence

from plaguecore import drawing as d
from plaguecore.drawing import Box, Svg
from plaguecore.games.orleans import events as e
from plaguecore.games.orleans.components.names import Piece
from plaguecore.games.orleans.drawing import terminal, tokens
from plaguecore.games.orleans.index import Index
from plaguecore.games.orleans.state import State
from plaguecore.games.orleans.text import effects
from plaguecore.kit import HIDDEN

_TOP, _WIDTH, _COLUMNS = 662, 625, 8
_MOST_SPACES = 99  # of a market, beyond which they could not be told apart
_PLACE = Box(0, 0, 74, 40)


def _rows(index: Index) -> int:
    tiles = min(len(index.tiles), index.box.tracks["trader"].length)
    return -(-(len(index.board) + tiles) // _COLUMNS)


@functools.lru_cache(maxsize=256)
def panel(index: Index, seat: int) -> Box:
    height = 90 + 43 * _rows(index) + 26 * index.plague
    row, column = divmod(seat, 2)
    return Box(10 + (_WIDTH + 10) * column, _TOP + (height + 10) * row, _WIDTH, height)


def definitions(index: Index) -> Svg:
    """The places of the player board, drawn once for all seats."""
    return d.element(
        "defs", (d.group(_plot(index, place), id=f"orleans-at-{place}") for place in index.board)
    )


def legend(index: Index) -> Iterator[Svg]:
    """A line under the last boards, for the signs that have no name beside them."""
    signs = {
        "own_farmer": "own follower",
        "farmer": "neutral follower",
        "for-farmer": "empty slot",
        "for-neutral": "slot for a neutral follower",
        "technology": "technology",
        "citizen": "citizen",
        "house": "trading station",
    }
    if index.plague:
        signs |= {"corpse": "corpse", "doctor": "plague doctor"}
    last = panel(index, index.players - 1)
    x, y = 22, last.y + last.height + 17
    for sign, meaning in signs.items():
        yield tokens.token(sign, x, y)
        yield d.text(meaning, x + 14, y, 12, fill=d.MUTED)
        x += round(d.text_width(meaning, 12)) + 38
    yield _activated(Box.around((x, y), 20, 16))
    yield d.text("activated place", x + 15, y, 12, fill=d.MUTED)


def _activated(box: Box) -> Svg:
    return d.element("rect", **box._asdict(), rx=4, stroke="#14875f", stroke_width=2, fill="none")


def _plot(index: Index, place: str) -> list[Svg]:
    fill = "#f6efdf" if place in index.board else "#e4eedb"
    return [
        tokens.frame(_PLACE, fill),
        d.text(index.places[place].name, 37, 9, 11, anchor="middle", width=70),
    ]


@functools.lru_cache(maxsize=4096)
def _place_box(index: Index, seat: int, n: int) -> Box:
    x, y, _, _ = panel(index, seat)
    row, column = divmod(n, _COLUMNS)
    return _PLACE._replace(x=x + 6 + 77 * column, y=y + 86 + 43 * row)


@functools.lru_cache(maxsize=8192)
def _place(index: Index, place: str, pieces: tuple[Piece | None, ...], box: Box) -> Svg:
    gap = 21 if len(pieces) < 4 else 18
    left = box.centre[0] - gap * (len(pieces) - 1) / 2
    slots = (
        tokens.token(piece or f"for-{shown}", left + gap * slot, box.y + 27, place=place, slot=slot)
        for slot, (piece, shown) in enumerate(zip(pieces, index.places[place].slots, strict=True))
    )
    enough = any if index.places[place].effect.kind == "send_to_deeds" else all
    activated = _activated(box) if pieces and enough(pieces) else None
    if place in index.board:
        return d.target(tokens.token(f"at-{place}", box.x, box.y), activated, slots, id=place)
    plot = d.group(_plot(index, place), at=(box.x, box.y))
    return d.target(plot, activated, slots, id=place, tip=effects.of_place(index, place))


@functools.lru_cache(maxsize=4096)
def _holdings(items: tuple[tuple[str, int], ...], notes: str, x: float, y: float) -> Svg:
    parts = [
        tokens.counted(name, number, x + 16 + 42 * n, y) for n, (name, number) in enumerate(items)
    ]
    room = _WIDTH - 42 * len(items) - 16
    return d.group(
        parts, d.text(notes, x + _WIDTH - 8, y, 12, anchor="end", fill=d.MUTED, width=room)
    )


@functools.lru_cache(maxsize=4096)
def _market(pieces: tuple[Piece, ...], spaces: int, x: float, y: float) -> Svg:
    tiles = [piece for piece in pieces if piece != "doctor"]
    row = [*tiles, *["space"] * (min(spaces, _MOST_SPACES) - len(tiles)), *pieces[len(tiles) :]]
    gap = min(21, 210 / len(row))
    parts = [
        tokens.token(name, x + 68 + gap * n, y)
        if name in ("space", "corpse")
        else tokens.token(name, x + 68 + gap * n, y, follower=name)
        for n, name in enumerate(row)
    ]
    return d.group(tokens.heading("MARKET", x + 8, y), parts)


@functools.lru_cache(maxsize=4096)
def _bag(label: str, tiles: tuple[Piece, ...], x: float, y: float) -> Svg:
    parts, at = [tokens.heading(label, x, y)], x + d.text_width(label, 11, bold=True) + 14
    for tile, number in Counter(tiles).items():
        if number > 1:
            parts.append(tokens.token(f"tally-{min(2, len(str(number)))}", at, y))
            parts.append(d.text(number, round(at) + 10, y, 11))
        parts.append(tokens.token(tile, at, y))
        at += 21 + (7 * len(str(number)) + 2) * (number > 1)
    return d.group(parts)


@functools.lru_cache(maxsize=2048)
def _cards(
    index: Index, hand: tuple[str, ...], fulfilled: tuple[str, ...], x: float, y: float
) -> Svg:
    known = [card for card in hand if card is not HIDDEN]
    notes = [f"{len(hand) - len(known)} face down"] if len(known) < len(hand) else []
    if fulfilled:
        points = sum(index.cards[card].points for card in fulfilled)
        notes.append(f"{len(fulfilled)} fulfilled ({points})")
    note = " · ".join(notes)
    width = min(230, int(_WIDTH - 18 - d.text_width(note, 12)) // max(1, len(known)))
    return d.group(
        (
            tokens.card(index, card, Box(x + 6 + n * width, y - 10, width - 4, 20))
            for n, card in enumerate(known)
        ),
        d.text(note, x + _WIDTH - 8, y, 12, anchor="end", fill=d.MUTED) if note else None,
    )


def _notes(state: State, seat: int) -> str:
    mine, secret = state.seats[seat], state.plans[seat].count(HIDDEN)
    notes = {
        f"status {mine.status}": True,
        f"{mine.unbuilt_stations} to build": True,
        "start player": seat == state.start_seat,
        f"{secret} placed": secret,
        "passed": state.phase == "actions" and seat not in state.waiting,
    }
    return " · ".join(note for note, holds in notes.items() if holds)


def parts(index: Index, state: State, seat: int, events: Sequence[e.Event]) -> Iterator[Svg]:
    mine, box = state.seats[seat], panel(index, seat)
    x, y = box.x, box.y
    places, market = terminal.planned_board(state, seat)
    items = (
        ("house", len(mine.stations)),
        ("citizen", mine.citizens),
        *((f"good-{good}", mine.goods.get(good, 0)) for good in index.goods),
        ("technology", mine.technology),
    )
    yield _holdings(
        (("coin", mine.coins), *(item for item in items if item[1])), _notes(state, seat), x, y + 45
    )
    yield _market(tuple(market), mine.market_spaces, x, y + 71)
    yield _bag("DRAWN" if mine.drawn else "BAG", mine.drawn or mine.bag, x + 276, y + 71)
    order = [*index.board, *mine.place_tiles]
    graves = mine.cemetery
    for n, place in enumerate(order):
        plot = _place_box(index, seat, n)
        yield _place(index, place, tuple(places[place]), plot)
        if graves and index.places[place].effect.kind == "hold_corpse":
            graves -= 1
            yield tokens.token("corpse", plot.centre[0], plot.y + 27)
    if index.plague:
        yield _cards(index, state.hands[seat], mine.fulfilled, x, y + box.height - 17)
    touched = {_touched(event) for event in events if getattr(event, "seat", None) == seat}
    for n, place in enumerate(order):
        if place in touched:
            yield d.mark(_place_box(index, seat, n).grown(-2))
    if touched and touched.isdisjoint(order) and getattr(events[0], "seat", None) == seat:
        yield d.mark(Box(x + 4, y + 36, _WIDTH - 8, 44))


def _touched(event: e.Event) -> str | None:
    """The place that an event happened on, if any."""
    subject = event.placement if isinstance(event, e.FollowerPlanned) else event
    return getattr(subject, "place", None) or getattr(subject, "tile", None)
