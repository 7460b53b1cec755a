"""The map: what is printed on it, and what stands on its squares."""

from __future__ import annotations

import functools
from collections.abc import Iterable, Iterator
from itertools import pairwise

from plaguecore import drawing as d
from plaguecore.drawing import Box, Point, Svg
from plaguecore.games.black_death.drawing.layout import MAP, NAME_SIZE, NAME_WIDTH, SQUARE, layout
from plaguecore.games.black_death.index.board import Board
from plaguecore.games.black_death.state import State
from plaguecore.games.black_death.text.wording import signed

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
        d.element("path", d="M7 18v-3a6.5 6.5 0 1 1 8 0v3z", fill=d.PANEL),
        d.element("path", d="M8.5 10.5h0M13.5 10.5h0", stroke=d.INK, stroke_width=3.6),
    )
    husk = d.element("circle", cx=_MIDDLE, cy=_MIDDLE, r=7, fill=d.FAINT, stroke=d.MUTED)
    symbols: dict[str, Svg | Iterable[Svg | None]] = {
        "plain": square(d.PANEL),
        "easy": square(_EASY, "M1.5 4h5M4 1.5v5"),
        "hard": square(_HARD, "M1.5 4h5"),
        "ruin": d.group(skull, stroke_linecap="round"),
        "abandoned": (husk, d.element("path", d="M6 16l10-10", stroke=d.MUTED)),
        **{str(seat): d.piece(seat, _MIDDLE + 1, _MIDDLE + 1, 7.5) for seat in range(6)},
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
def printed(board: Board) -> Svg:
    """All that never changes in a game."""
    plan = layout(board)
    paths = dict.fromkeys(_LINES, "")
    for line, start, control, end, _ in plan.curves:
        paths[line.kind] += "M{:g} {:g}Q{:g} {:g} {:g} {:g}".format(*start, *control, *end)
    marked = [(curve.line.mod, curve.label) for curve in plan.curves if curve.line.mod]
    coast = "".join(map(_ring, plan.coast))
    return d.group(
        _symbols(),
        d.element("rect", **MAP._asdict(), fill=_SEA if coast else _LAND),
        d.element("path", d=coast, fill=_LAND, stroke=_SHORE, fill_rule="evenodd"),
        d.element("rect", **MAP._asdict(), fill="none", stroke=d.MUTED, stroke_width=2),
        (_line(kind, path) for kind, path in paths.items() if path),
        (
            d.element("circle", cx=x, cy=y, r=9, fill=_EASY if n > 0 else d.PANEL)
            for n, (x, y) in marked
        ),
        d.group((d.text(signed(n), x, y, 11) for n, (x, y) in marked), text_anchor="middle"),
        (
            d.target(
                _arrow(*plan.exits[region], both_ways=route.enter or route.start),
                tip=route.label,
                type="move_off",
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
    return d.target(
        d.element("rect", **box._asdict(), rx=5, fill=fill, stroke=d.MUTED),
        d.text(name, box.centre[0], box.y + 10, NAME_SIZE, width=NAME_WIDTH - 10),
        id=region,
    )


def _legend() -> Iterator[Svg]:
    x, y = MAP.x + 2.0, MAP.y + MAP.height + 19
    signs = {
        "easier to infect": _use("easy", 0, -_MIDDLE),
        "harder": _use("hard", 0, -_MIDDLE),
        "ruined": _use("ruin", 0, -_MIDDLE),
        "abandoned": _use("abandoned", 0, -_MIDDLE),
        **{kind: _line(kind, "M0 0h23") for kind in _LINES},
        "off the map": _arrow((2, 0), 0, both_ways=False),
        "on and off": _arrow((2, 0), 0, both_ways=True),
        "start": d.element(
            "rect", y=-8, width=SQUARE, height=16, rx=4, fill=_START, stroke=d.MUTED
        ),
        "closed": _frame(Box(3, -6, 16, 12), closed=True),
        "under a card": _frame(Box(3, -6, 16, 12), closed=False),
    }
    for words, sign in signs.items():
        yield d.group(sign, d.text(words, 28, 0, 11), at=(round(x), y))
        x += d.text_width(words, 11) + 39


@functools.lru_cache(maxsize=1024)
def _frame(box: Box, *, closed: bool) -> Svg:
    return d.element(
        "rect",
        **box.grown(2)._asdict(),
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


def pieces(board: Board, view: State, touched: list[str]) -> Iterator[Svg]:
    """A part for each square, then the cards that lie on regions, then the last step's marks."""
    plan = layout(board)
    contents = dict.fromkeys(view.ruins, "ruin") | dict.fromkeys(view.abandoned, "abandoned")
    for seat, units in enumerate(view.units):
        contents |= dict.fromkeys(units, str(seat))
    for square in board.squares:
        yield _square(board, square, contents.get(square))
    for effect in view.effects:
        if isinstance(effect.target, str) and effect.target in plan.cards:
            yield _frame(plan.cards[effect.target], closed=effect.target in view.closed)
    for square in filter(plan.squares.__contains__, touched):
        yield d.mark(plan.squares[square].grown(-2))
