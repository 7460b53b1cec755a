"""The map: what is printed on it, and what stands on its squares."""

from __future__ import annotations

import functools
from collections.abc import Iterable, Iterator
from itertools import pairwise

from plaguecore import drawing as d
from plaguecore.drawing import Box, Point, Svg
from plaguecore.games.black_death.drawing.layout import MAP, NAME_SIZE, NAME_WIDTH, SQUARE, layout
from plaguecore.games.black_death.drawing.marks import Marks
from plaguecore.games.black_death.index.board import Board
from plaguecore.games.black_death.state import State
from plaguecore.games.black_death.text.labels import signed

_SEA, _LAND, _SHORE = "#cfe0e3", "#ece0c3", "#a9bcb9"
_EASY, _HARD, _START = "#f6cf9f", "#c9d6e6", "#f3dcd2"
_LINES = {
    "land": ("#7a5c38", None),
    "sea": ("#2f6f9a", (7, 4)),
    "mountain": ("#4a3b2c", (10, 3, 2, 3)),
    "desert": ("#b9821f", (2, 4)),
}
_MIDDLE = SQUARE // 2


def _use(symbol: str, x: float, y: float) -> Svg:
    return d.element("use", href=f"#black-death-{symbol}", x=x, y=y)


def _symbols() -> Svg:
    def square(fill: str, sign: str = "") -> list[Svg | None]:
        box = d.element("rect", width=SQUARE, height=SQUARE, rx=3, fill=fill, stroke=d.MUTED)
        return [box, d.element("path", d=sign, stroke=d.INK, stroke_width=1.4) if sign else None]

    skull = (
        d.element("rect", width=SQUARE, height=SQUARE, rx=3, fill=d.INK),
        d.element("path", d="M9 23v-4a8.2 8.2 0 1 1 10 0v4z", fill=d.PANEL),
        d.element("path", d="M10.8 13.4h0M17.2 13.4h0", stroke=d.INK, stroke_width=4.5),
    )
    husk = d.element("circle", cx=_MIDDLE, cy=_MIDDLE, r=9, fill=d.FAINT, stroke=d.MUTED)
    symbols: dict[str, Svg | Iterable[Svg | None]] = {
        "plain": square(d.PANEL),
        "easy": square(_EASY, "M2 5h6M5 2v6"),
        "hard": square(_HARD, "M2 5h6"),
        "ruin": d.group(skull, stroke_linecap="round"),
        "abandoned": (husk, d.element("path", d="M8 20l12-12", stroke=d.MUTED)),
        **{str(seat): d.piece(seat, _MIDDLE + 1, _MIDDLE + 1, 9.5) for seat in range(6)},
    }
    return d.element("defs", (d.group(s, id=f"black-death-{name}") for name, s in symbols.items()))


def _ring(points: list[Point]) -> str:
    steps = ((round(x - a), round(y - b)) for (a, b), (x, y) in pairwise(points))
    path = "".join(f" {dx} {dy}" for dx, dy in steps if dx or dy).replace(" -", "-")
    return f"M{points[0][0]} {points[0][1]}l{path}z" if path else ""


def _line(kind: str, path: str) -> Svg:
    colour, dashes = _LINES[kind]
    return d.element(
        "path", d=path, fill="none", stroke=colour, stroke_width=2, stroke_dasharray=dashes
    )


def _arrow(at: Point, angle: int, *, both_ways: bool) -> Svg:
    path = "M0 0l7-6v4h6v-4l7 6-7 6v-4h-6v4z" if both_ways else "M0-2h11v-4l8 6-8 6v-4h-11z"
    return d.group(d.element("path", d=path), at=at, transform=f"rotate({angle})")


@functools.lru_cache(maxsize=8)
def _printed(board: Board) -> Svg:
    """All that never changes in a game."""
    plan = layout(board)
    paths = dict.fromkeys(_LINES, "")
    for line, start, control, end, _ in plan.curves:
        paths[line.kind] += "M{:g} {:g}Q{:g} {:g} {:g} {:g}".format(*start, *control, *end)
    marked = [(curve.line.mod, curve.label) for curve in plan.curves if curve.line.mod]
    coast = "".join(map(_ring, plan.coast))
    return d.group(
        _symbols(),
        d.rect(MAP, fill=_SEA if coast else _LAND),
        d.element("path", d=coast, fill=_LAND, stroke=_SHORE, fill_rule="evenodd"),
        d.rect(MAP, fill="none", stroke=d.MUTED, stroke_width=2),
        (_line(kind, path) for kind, path in paths.items() if path),
        (
            d.element("circle", cx=x, cy=y, r=11, fill=_EASY if n > 0 else d.PANEL)
            for n, (x, y) in marked
        ),
        d.group((d.text(signed(n), x, y, NAME_SIZE) for n, (x, y) in marked), text_anchor="middle"),
        (
            d.target(
                _arrow(*plan.exits[region], both_ways=route.enter or route.start), tip=route.label
            )
            for region, route in board.exits.items()
        ),
        d.group(
            map(functools.partial(_card, board), board.regions),
            text_anchor="middle",
            font_weight="bold",
        ),
        _legend(),
    )


def _card(board: Board, region: str) -> Svg:
    box = layout(board).cards[region]
    fill = _START if region in board.starts else d.PAPER
    name = board.regions[region].name
    card = d.target(
        d.rect(box, rx=5, fill=fill, stroke=d.MUTED),
        d.text(name, box.centre[0], box.y + 11, NAME_SIZE, width=NAME_WIDTH - 6),
        id=region,
    )
    squares = board.squares_in[region]  # where there is just one, the name stands for it too
    return d.target(card, id=squares) if len(squares) == 1 else card


def _legend() -> Iterator[Svg]:
    x, y = MAP.x + 2.0, MAP.y + MAP.height + 22
    signs = {
        "easier": _use("easy", 0, -_MIDDLE),
        "harder": _use("hard", 0, -_MIDDLE),
        "ruined": _use("ruin", 0, -_MIDDLE),
        "abandoned": _use("abandoned", 0, -_MIDDLE),
        **{kind: _line(kind, "M0 0h28") for kind in _LINES},
        "off the map": _arrow((2, 0), 0, both_ways=False),
        "on and off": _arrow((2, 0), 0, both_ways=True),
        "start": d.element(
            "rect", y=-8, width=SQUARE, height=16, rx=4, fill=_START, stroke=d.MUTED
        ),
        "closed": _frame(Box(4, -6, 18, 12), closed=True),
        "under a card": _frame(Box(4, -6, 18, 12), closed=False),
    }
    for words, sign in signs.items():
        yield d.group(sign, d.text(words, 32, 0, NAME_SIZE), at=(round(x), y))
        x += d.text_width(words, NAME_SIZE) + 40


@functools.lru_cache(maxsize=1024)
def _frame(box: Box, *, closed: bool) -> Svg:
    return d.rect(
        box.grown(2),
        rx=6,
        fill="none",
        stroke=d.INK if closed else "#c2570c",
        stroke_width=4,
        stroke_dasharray=None if closed else (2, 3),
    )


@functools.lru_cache(maxsize=8192)
def _square(board: Board, square: str, content: str | None) -> Svg:
    x, y, _, _ = layout(board).squares[square]
    mod = board.mod[square]
    kind = "easy" if mod > 0 else "hard" if mod < 0 else "plain"
    return d.target(_use(kind, x, y), _use(content, x, y) if content else None, id=square)


def picture(board: Board, view: State, marks: Marks, title: str) -> Svg:
    parts = _printed(board), _pieces(board, view), _marked(board, view, marks)
    return d.document(MAP.width + 4, MAP.height + 44, parts, title=title)


def _pieces(board: Board, view: State) -> Iterator[Svg]:
    """A part for each square, then the cards that lie on regions."""
    plan = layout(board)
    contents = dict.fromkeys(view.ruins, "ruin") | dict.fromkeys(view.abandoned, "abandoned")
    for seat, units in enumerate(view.units):
        contents |= dict.fromkeys(units, str(seat))
    for square in board.squares:
        yield _square(board, square, contents.get(square))
    closed = view.closed
    for region in dict.fromkeys(effect.target for effect in view.effects):
        if isinstance(region, str) and region in plan.cards:
            yield _frame(plan.cards[region], closed=region in closed)
    if view.picked and (here := board.region_of[view.picked]) in plan.exits:
        way_out = Box.around(_outside(board, here, 18), 36, 36)
        yield d.target(d.rect(way_out, rx=8, fill=d.PANEL, fill_opacity=0.01), type="move_off")


def _outside(board: Board, region: str, distance: int) -> Point:
    """A point on a region's way off the map."""
    (x, y), angle = layout(board).exits[region]
    dx, dy = {0: (1, 0), 90: (0, 1), 180: (-1, 0), 270: (0, -1)}[angle]
    return x + dx * distance, y + dy * distance


def _marked(board: Board, view: State, marks: Marks) -> Iterator[Svg]:
    plan = layout(board)
    for effect in (*marks.played, *marks.spent):
        if isinstance(effect.target, str) and effect.target in plan.cards:
            yield d.mark(
                plan.cards[effect.target].grown(4), kind="from" if effect in marks.spent else None
            )
    yield from _journeys(board, view, marks)
    for square, (kind, caption, lost) in marks.squares.items():
        if box := plan.squares.get(square):
            if lost is not None and square not in view.ruins:
                yield d.group(_use(str(lost), box.x, box.y), opacity=0.3, pointer_events="none")
            yield d.mark(box.grown(-2), kind=kind)
            if kind == "failed" and (owner := view.owner(square)) is not None:  # it is unharmed
                yield d.group(_use(str(owner), box.x, box.y), pointer_events="none")
            if caption:
                fill = d.MUTED if kind == "failed" else d.MARK
                words = d.badge(caption, box.centre[0], box.y + SQUARE + 14, fill, NAME_SIZE)
                yield d.group(words, pointer_events="none")


def _journeys(board: Board, view: State, marks: Marks) -> Iterator[Svg]:
    """Where each unit or infection came from. Inside a region there is no room for an arrow."""
    boxes, region_of = layout(board).squares, board.region_of
    for origin, square in marks.moves:
        if square is None and region_of[origin] in board.exits:
            yield d.arrow(boxes[origin].centre, _outside(board, region_of[origin], 24), gap=0)
        elif square and region_of[square] != region_of[origin]:
            yield d.arrow(boxes[origin].centre, boxes[square].centre, gap=18)
    for seat, source, square in marks.attempts:
        if not (region := region_of.get(square)):
            continue
        if source is None and region in board.exits:
            yield d.arrow(_outside(board, region, 26), boxes[square].centre, gap=18)
        units = view.sources or view.units[seat]
        if unit := next((it for it in units if region_of[it] == source and it != square), None):
            yield d.mark(boxes[unit].grown(-2), kind="from")
            if source != region:
                yield d.arrow(boxes[unit].centre, boxes[square].centre, gap=18)
