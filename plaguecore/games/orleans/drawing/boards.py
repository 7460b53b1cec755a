"""A player's panel: holdings, market, bag, places and cards."""

import functools
from collections import Counter
from collections.abc import Hashable, Iterator

from plaguecore import drawing as d
from plaguecore.drawing import Box, Svg
from plaguecore.games.orleans.components.names import Piece
from plaguecore.games.orleans.drawing import terminal, tokens
from plaguecore.games.orleans.drawing.marks import Marks
from plaguecore.games.orleans.drawing.tokens import LEFT, WIDTH
from plaguecore.games.orleans.index import Index
from plaguecore.games.orleans.rules import Orleans, corpses
from plaguecore.games.orleans.state import State, questions as q
from plaguecore.games.orleans.text import effects
from plaguecore.kit import HIDDEN, count

_PLOT = Box(0, 0, 104, 51)
_MOST_SPACES = 99  # of a market, beyond which they could not be told apart
_USUAL_TILES = 4  # the room that is kept for place tiles, so that the panel seldom grows
_COUNTS = ("stations", "unbuilt", "citizens", "technology")
_MEANS: dict[Hashable, dict[str, str | None]] = {
    "coins": {"type": "pay"},
    "unbuilt": {"item": "station", "which": None},
    "technology": {"item": "technology", "which": None},
}


@functools.lru_cache(maxsize=32)
def _layout(index: Index) -> dict[Hashable, Box]:
    """The parts above the places, which every seat has on the same spot."""
    held = ("coins", *(("good", good) for good in index.goods), *_COUNTS, "doctor")
    boxes: dict[Hashable, Box] = {
        key: Box(LEFT + 2 + 53 * (n % 6), 42 + 30 * (n // 6), 50, 26) for n, key in enumerate(held)
    }
    top = boxes["doctor"].y + 30
    if len(held) % 6:  # there is room for a word beside the doctor
        boxes["doctor"] = boxes["doctor"]._replace(width=103)
    return boxes | {
        "points": Box(248, 10, 80, 18),
        "note": Box(70, top + 1, WIDTH - 62, 14),
        "market": Box(LEFT + 2, top + 20, WIDTH - 4, 32),
        "bag": Box(LEFT + 2, top + 58, WIDTH - 4, 36),
    }


@functools.lru_cache(maxsize=1024)
def _plot(index: Index, n: int) -> Box:
    row, column = divmod(n, 3)
    return _PLOT._replace(x=LEFT + 1 + 107 * column, y=_layout(index)["bag"].y + 42 + 54 * row)


@functools.lru_cache(maxsize=1024)
def _slots(plot: Box, number: int) -> list[Box]:
    gap = min(33, 100 // max(1, number))
    left = plot.centre[0] - gap * (number - 1) / 2
    return [Box.around((left + gap * n, plot.y + 33), gap - 3, gap - 3) for n in range(number)]


@functools.lru_cache(maxsize=4096)
def _holding(index: Index, key: str | tuple[str, str], number: int) -> Svg:
    box = _layout(index)[key]
    x, y = box.x + 12, box.centre[1]
    sign = tokens.good(index, key[1], x, y) if isinstance(key, tuple) else tokens.token(key, x, y)
    shown = sign, d.text(f"×{number}" if isinstance(key, tuple) else number, x + 12, y, 14)
    if not number:
        return d.group(shown, opacity=0.3)
    if isinstance(key, tuple):
        return d.target(tokens.pad(box), shown, id=key[1], tip=effects.good_name(key[1]))
    return d.target(tokens.pad(box), shown, id=None, tip="", **_MEANS.get(key, {}))


@functools.lru_cache(maxsize=256)
def _doctor(index: Index, where: str) -> Svg:
    box = _layout(index)["doctor"]
    x, y = box.x + 14, box.centre[1]
    words = {"aside": "to come", "spent": "resting"}.get(where, where)
    caption = d.text(words, x + 17, y, 12) if box.width > 50 else None
    shown = tokens.token("doctor", x, y, 13), caption
    if where != "ready":
        return d.group(shown, opacity=0.45)
    return d.target(tokens.pad(box), shown, type="place", follower="doctor")


@functools.lru_cache(maxsize=4096)
def _market(index: Index, tiles: tuple[Piece, ...], spaces: int, clears: str) -> Svg:
    box, size = _layout(index)["market"], max(len(tiles), min(spaces, _MOST_SPACES), 1)
    gap, y, parts = min(39, box.width / size), box.centre[1], []
    for n in range(size):
        x = round(box.x + gap * (n + 0.5))
        if n >= len(tiles):
            parts.append(d.element("circle", cx=x, cy=y, r=14, fill="none", stroke=d.FAINT))
        elif tiles[n] == "corpse":
            parts.append(d.target(tokens.token("corpse", x, y, 15), type=clears))
        else:
            parts.append(
                d.target(tokens.token(tiles[n], x, y, 15), type="place", follower=tiles[n])
            )
    return d.group(tokens.heading("Market", box.y - 12), parts)


@functools.lru_cache(maxsize=4096)
def _bag(index: Index, tiles: tuple[Piece, ...], in_debt: bool) -> Svg:
    box, kinds = _layout(index)["bag"], Counter(tiles)
    parts = [tokens.frame(box, "#f1e8d2"), d.text("Bag", box.x + 4, box.centre[1], 13, bold=True)]
    for n, (tile, number) in enumerate(kinds.items()):
        x = box.x + 44 + 23 * n
        parts.append(tokens.token(tile, x, box.y + 12))
        if number > 1:
            parts.append(d.text(number, x, box.y + 29, 12, anchor="middle"))
    return d.target(parts, item="follower") if in_debt else d.target(parts, type="draw")


def _drawn(index: Index, tiles: tuple[Piece, ...]) -> Svg:
    """Tiles that are out of the bag for a moment lie where the bag is."""
    box = _layout(index)["bag"]
    y, gap = box.centre[1], min(39, (box.width - 70) // len(tiles))
    return d.group(
        tokens.frame(box, "#f7dfb9"),
        d.text("Drawn", box.x + 4, y, 13, bold=True),
        (
            d.target(tokens.token(it, box.x + 70 + gap * n, y, 15), id=it)
            for n, it in enumerate(tiles)
        ),
    )


@functools.lru_cache(maxsize=8192)
def _place(index: Index, id: str, pieces: tuple[Piece | None, ...], box: Box, sends: bool) -> Svg:
    place, slots = index.places[id], []
    for n, (piece, spot) in enumerate(zip(pieces, _slots(box, len(pieces)), strict=True)):
        draw = tokens.token if piece else tokens.slot
        shown = draw(piece or place.slots[n], *spot.centre, spot.width / 2)
        # A follower that is sent is named by its slot alone.
        slots.append(
            d.target(shown, type="send", slot=n) if sends else d.target(shown, place=id, slot=n)
        )
    enough = any if place.effect.kind == "send_to_deeds" else all
    fill = d.PAPER if id in index.board else "#e4eedb"
    activated = d.rect(box, rx=4, fill=fill, stroke=tokens.ACTIVATED, stroke_width=2)
    return d.target(
        activated if pieces and enough(pieces) else tokens.frame(box, fill),
        d.text(place.name, box.centre[0], box.y + 10, 12, anchor="middle", width=box.width),
        slots,
        id=id,
        tip=effects.of_place(index, id),
    )


def _note(view: State, seat: int) -> str:
    secret, done = view.plans[seat].count(HIDDEN), seat not in view.waiting
    notes = {
        f"status {view.seats[seat].status}": True,
        "starts": seat == view.start_seat,
        f"{secret} placed in secret": secret,
        "has drawn": done and view.phase == "followers",
        "done": done and view.phase == "planning",
        "passed": done and view.phase == "actions",
    }
    return " · ".join(note for note, holds in notes.items() if holds)


@functools.lru_cache(maxsize=2048)
def _cards(index: Index, hand: tuple[str, ...], fulfilled: tuple[str, ...], top: float) -> Svg:
    parts = [tokens.heading("Indulgence cards", top - 12)]
    if fulfilled:
        points = count(sum(index.cards[card].points for card in fulfilled), "point")
        words = f"{len(fulfilled)} fulfilled, for {points}"
        label = d.text(words, LEFT + WIDTH - 4, top - 12, 12, anchor="end")
        parts.append(
            d.target(label, tip="; ".join(effects.condition(index, it) for it in fulfilled))
        )
    for row, card in enumerate(known := [card for card in hand if card is not HIDDEN]):
        parts.append(tokens.card(index, card, tokens.strip(top, row)))
    if hidden := len(hand) - len(known):
        box = tokens.strip(top, len(known))
        label = d.text(f"{count(hidden, 'card')} face down", *box.centre, 13, anchor="middle")
        parts += [tokens.frame(box, "#d9c3e0"), label]
    return d.group(parts)


def _above_the_places(rules: Orleans, view: State, seat: int, market: list[Piece]) -> Iterator[Svg]:
    index, mine = rules.index, view.seats[seat]
    counts = len(mine.stations), mine.unbuilt_stations, mine.citizens, mine.technology
    yield Svg(
        _holding(index, "coins", mine.coins)
        + "".join([_holding(index, ("good", it), mine.goods.get(it, 0)) for it in index.goods])
    )
    yield Svg("".join([_holding(index, *each) for each in zip(_COUNTS, counts, strict=True)]))
    if mine.doctor:
        planned = mine.doctor == "ready" and "doctor" not in market
        yield _doctor(index, "placed" if planned else mine.doctor)
    x, y, width, height = _layout(index)["note"]
    yield d.text(_note(view, seat), x + width - 2, y + height / 2, 12, anchor="end", width=width)
    clears = corpses.clearing_options(rules, view)[0].tag if seat in view.clearing else "bury"
    yield _market(index, tuple([it for it in market if it != "doctor"]), mine.market_spaces, clears)
    in_debt = isinstance(view.question, q.Debt) and view.question.seat == seat
    yield _drawn(index, mine.drawn) if mine.drawn else _bag(index, mine.bag, in_debt)


def panel(
    rules: Orleans, view: State, marks: Marks, seat: int, name: str, *, points: int, awaited: bool
) -> Svg:
    index, mine, hand = rules.index, view.seats[seat], view.hands[seat]
    places, market = terminal.planned_board(view, seat)
    parts, boxes = list(_above_the_places(rules, view, seat, market)), dict(_layout(index))
    sending = (
        view.action if isinstance(view.question, q.WhichDeed) and view.active == seat else None
    )
    order, graves = [*index.board, *mine.place_tiles], mine.cemetery
    for n, place in enumerate(order):
        plot = _plot(index, n)
        parts.append(_place(index, place, tuple(places[place]), plot, place == sending))
        if marks.on(seat):
            boxes["place", place] = plot.grown(-2)
            boxes |= {(place, n): it for n, it in enumerate(_slots(plot, len(places[place])))}
        if index.places[place].effect.kind == "hold_corpse":
            boxes["cemetery"] = plot.grown(-2)
            parts += [tokens.token("corpse", plot.centre[0], plot.y + 33, 15)] if graves > 0 else []
            graves -= 1
    # A lost tile is marked on the first empty plot.
    last = _plot(index, max(len(order), len(index.board) + _USUAL_TILES) - 1)
    boxes["tiles"] = min(_plot(index, len(order)), last, key=lambda box: (box.y, box.x)).grown(-2)
    bottom = last.y + last.height + 5
    if index.plague:
        top, rows = bottom + 20, max(2, len(set(hand)))
        parts.append(_cards(index, hand, mine.fulfilled, top))
        boxes |= {"hand": tokens.strip(top, 0, rows), "fulfilled": Box(170, top - 19, 158, 13)}
        bottom = top + tokens.STRIP * rows + 2
    card = Box(5, 4, d.PANEL_WIDTH - 10, bottom - 4)
    back = d.seat_panel(seat, name, card, note=count(points, "point"), active=awaited)
    return tokens.panel(bottom + 4, back, parts, marks.drawn(seat, boxes), title=name)
