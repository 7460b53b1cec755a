"""The position as an SVG: the board under its coordinates, and the tile in hand and the seats."""

import functools
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from plaguecore import drawing as d
from plaguecore.drawing import Box, Svg
from plaguecore.engine import Artist, FrozenMap
from plaguecore.games.carcassonne import events as ev
from plaguecore.games.carcassonne import shapes, terminal, wording
from plaguecore.games.carcassonne.drawing import tile_art
from plaguecore.games.carcassonne.drawing.tile_art import FIELD, PLAGUE, definitions, use
from plaguecore.games.carcassonne.masks import numbers
from plaguecore.games.carcassonne.records import Figure, Outbreak
from plaguecore.games.carcassonne.rules import Carcassonne, flight, plague, tiles
from plaguecore.games.carcassonne.state import State
from plaguecore.games.carcassonne.tables import FIGURE_KINDS, Face, FigureKind, Tables

WIDTH, HEIGHT = 1200, 800
_BOARD = Box(38, 74, 852, 688)
_SIDE = Box(910, 16, 274, 768)
_SEATS_TOP, _SEAT_HEIGHT = 212, 96
_PITCHES = (96, 72, 58, 50, 44, 40, 36, 32, 28)  # few, so that frames of a replay share their parts
_EDGE = "#5f6f42"


class _Frame(NamedTuple):
    """Where the middle of the cell (0, 0) is, and how large a cell is."""

    x: float
    y: float
    pitch: float

    def box(self, x: int, y: int) -> Box:
        return Box.around((self.x + x * self.pitch, self.y + y * self.pitch), *[self.pitch] * 2)

    def onto(self, x: int, y: int) -> str:
        """The transform from a tile's own units to a cell."""
        across, down = self.box(x, y).centre
        return f"translate({across:g} {down:g})scale({self.pitch / 100:g})"


def _frame(xs: range, ys: range) -> _Frame:
    room = min(_BOARD.width / len(xs), _BOARD.height / len(ys))
    pitch = next((each for each in _PITCHES if each <= room), round(room, 1))
    x, y = _BOARD.centre
    return _Frame(x - pitch * (xs[0] + xs[-1]) / 2, y - pitch * (ys[0] + ys[-1]) / 2, pitch)


@functools.lru_cache(maxsize=256)
def _rulers(xs: range, ys: range) -> Svg:
    frame = _frame(xs, ys)
    size = min(13, frame.pitch / 2.2)
    corner = frame.box(xs[0], ys[0])
    return d.group(
        (d.text(x, frame.box(x, 0).centre[0], corner.y - 10, size) for x in xs),
        (d.text(y, corner.x - 16, frame.box(0, y).centre[1], size) for y in ys),
        text_anchor="middle",
        fill=d.MUTED,
    )


@functools.lru_cache(maxsize=256)
def _grid(xs: range, ys: range) -> Svg:
    frame = _frame(xs, ys)
    x, y, pitch, _ = frame.box(xs[0], ys[0])
    lines = [f"M{x + n * pitch:g} {y:g}v{len(ys) * pitch:g}" for n in range(len(xs) + 1)]
    lines += [f"M{x:g} {y + n * pitch:g}h{len(xs) * pitch:g}" for n in range(len(ys) + 1)]
    return d.element("path", d="".join(lines), stroke=_EDGE, opacity=0.3, pointer_events="none")


def _on_cell(frame: _Frame, x: int, y: int, parts: Sequence[Svg]) -> Svg:
    """What `target` round a `group` would give, in one element, since there are so many."""
    return d.group(parts, data_x=x, data_y=y, transform=frame.onto(x, y))


@functools.lru_cache(maxsize=8192)
def _tile(frame: _Frame, x: int, y: int, face: Face) -> Svg:
    return _on_cell(frame, x, y, tile_art.tile(face))


@functools.lru_cache(maxsize=8192)
def _choice(frame: _Frame, x: int, y: int, words: str) -> Svg:
    """An empty cell where the tile fits, with its rotations."""
    box = frame.box(x, y).grown(-2)
    return d.target(
        d.element("rect", **box._asdict(), rx=4, fill="#e3dcae"),
        d.text(words, *box.centre, min(16, 0.32 * frame.pitch), anchor="middle"),
        x=x,
        y=y,
    )


def _dotted(box: Box, colour: str) -> Svg:
    paint = {"fill": "none", "stroke": colour, "stroke_width": 2.5, "stroke_dasharray": 3}
    return d.element("rect", **box._asdict(), **paint, pointer_events="none")


@functools.lru_cache(maxsize=4096)
def _reachable(frame: _Frame, x: int, y: int, colour: str) -> Svg:
    """The outline of a tile that a flea or a fugitive can go to."""
    return _dotted(frame.box(x, y).grown(-2), colour)


@functools.lru_cache(maxsize=4096)
def _flea(frame: _Frame, x: int, y: int, latent: bool) -> Svg:
    return _on_cell(frame, x, y, [use("latent" if latent else "flea")])


def _outbreak_token(number: int, active: bool) -> list[Svg]:
    disc, edge, ink = (d.INK, PLAGUE, "#fff") if active else (FIELD, _EDGE, _EDGE)
    return [
        d.element("circle", r=32, fill=disc, stroke=edge, stroke_width=8),
        d.text(number, 0, 0, 40, anchor="middle", bold=True, fill=ink),
        *([] if active else [d.element("path", d="M-22 22L22-22", stroke=ink, stroke_width=5)]),
    ]


@functools.lru_cache(maxsize=1024)
def _outbreak(frame: _Frame, outbreak: Outbreak) -> Svg:
    token = _outbreak_token(outbreak.number, outbreak.active)
    return _on_cell(frame, outbreak.x, outbreak.y, token)


def _plot(x: float, y: float, radius: float) -> Svg:
    """The patch that tells a figure on a farm from one on the road beside it."""
    return d.element("circle", cx=x, cy=y, r=round(1.5 * radius, 1), fill="#4c7a22")


def _piece(seat: int, kind: FigureKind, x: float, y: float, radius: float) -> list[Svg]:
    """A big follower is larger and has a cross, a builder has a bar, and a pig a dot."""
    parts = [d.piece(seat, x, y, round(radius * (1.3 if kind == "big" else 1), 1))]
    arm = round(radius / 2, 1)
    bar = f"M{x - arm:g} {y:g}h{2 * arm:g}"
    signs = {"big": f"{bar}M{x:g} {y - arm:g}v{2 * arm:g}", "builder": bar}
    if kind in signs:
        parts.append(d.element("path", d=signs[kind], stroke="#fff", stroke_width=radius / 3))
    if kind == "pig":
        parts.append(d.element("circle", cx=x, cy=y, r=0.8 * arm, fill="#fff"))
    return parts


def _anchor(tables: Tables, face: Face, segment: str) -> shapes.Point:
    anchors = shapes.layout(tables.faces[face.tile][0]).anchors
    return shapes.turn(anchors[face.ids.index(segment)], face.rotation)


@functools.lru_cache(maxsize=8192)
def _figure(frame: _Frame, figure: Figure, anchor: shapes.Point, crowd: int, farm: bool) -> Svg:
    x, y = frame.box(figure.x, figure.y).centre
    radius = max(0.14 * frame.pitch, min(7, 0.22 * frame.pitch))
    x += anchor[0] * frame.pitch / 100 + crowd * radius
    y += anchor[1] * frame.pitch / 100
    x, y = round(x, 1), round(y, 1)
    piece = [_plot(x, y, radius)] * farm + _piece(figure.seat, figure.kind, x, y, radius)
    fugitive = d.target(piece, x=figure.x, y=figure.y, segment=figure.segment)
    return d.target(fugitive, x=figure.x, y=figure.y)  # else a click means its tile


def _pieces(tables: Tables, state: State, frame: _Frame) -> Iterator[Svg]:
    land, latent = state._land, state.latent_fleas
    for flea in state.fleas:
        yield _flea(frame, *flea, flea in latent)
    for outbreak in state.outbreaks:
        yield _outbreak(frame, outbreak)
    crowds: Counter[int] = Counter()
    for post, figure in zip(state._posts, state.figures, strict=True):
        anchor = _anchor(tables, land.survey.homes[post.segment].face, figure.segment)
        farm = land.features[post.segment].kind == "farm"
        yield _figure(frame, figure, anchor, crowds[post.segment], farm)
        crowds[post.segment] += 1


def _choices(tables: Tables, state: State, frame: _Frame) -> Iterator[Svg]:
    land = state._land
    if state.drawn:
        for (x, y), rotations in tiles.fitting(tables, state).items():
            yield _choice(frame, x, y, "".join(map(str, rotations)))
    elif state.phase == "flight":
        for x, y in dict.fromkeys(land.name(each)[:2] for each in flight.refuges(state)):
            yield _reachable(frame, x, y, d.seat_colour(state.active))
    elif state.phase != "over" and plague.is_due(state):
        for number in numbers(plague.open_targets(state)):
            yield _reachable(frame, *land.laid[number].site.cell, PLAGUE)


def _touched(events: Sequence[ev.Event]) -> dict[tuple[int, int], None]:
    return dict.fromkeys(
        (event.x, event.y)
        for event in events
        if isinstance(
            event,
            ev.TilePlaced
            | ev.FigureDeployed
            | ev.FleaLifted
            | ev.FleaPlaced
            | ev.FugitivePicked
            | ev.FigureFled
            | ev.OutbreakEradicated,
        )
    )


def _large(face: Face, x: float, y: float, size: float) -> Svg:
    return d.group(tile_art.tile(face), at=(x, y), transform=f"scale({size / 100:g})")


@functools.lru_cache(maxsize=512)
def _drawn(tables: Tables, tile: str) -> Svg:
    """The tile in hand, in its four rotations."""
    left, top, width, _ = _SIDE
    parts = [d.text(f"Tile {tile} to place", left + 12, top + 18, 15, bold=True, width=width - 24)]
    for face in tables.faces[tile]:
        x = left + 38 + 66 * face.rotation
        label = d.text(face.rotation, x, top + 120, 14, anchor="middle", bold=True)
        parts.append(d.target(_large(face, x, top + 76, 60), label, rotation=face.rotation))
    note = "A cell shows the rotations that fit there."
    return d.group(parts, d.text(note, left + 12, top + 160, 12, fill=d.MUTED))


@functools.lru_cache(maxsize=512)
def _newest(tables: Tables, tile: str, rotation: int) -> Svg:
    """The tile last placed, with the ids of its segments."""
    left, top, width, _ = _SIDE
    face, x, y = tables.faces[tile][rotation], left + width / 2, top + 106
    parts = [d.text(f"Tile {tile}", left + 12, top + 18, 15, bold=True, width=width - 24)]
    parts.append(_large(face, x, y, 144))
    for segment in face.ids:
        across, down = _anchor(tables, face, segment)
        label = d.badge(segment[:4], x + 1.44 * across, y + 1.44 * down, d.PANEL)
        parts.append(d.target(label, type="deploy", segment=segment))
    return d.group(parts)


@functools.lru_cache(maxsize=2048)
def _supply(seat: int, box: Box, supply: FrozenMap[FigureKind, int], goods: str) -> Svg:
    kinds = [kind for kind in FIGURE_KINDS for _ in range(supply.get(kind, 0))]
    step = min(24, (box.width - 30) / max(1, len(kinds)))
    return d.group(
        (
            _piece(seat, kind, round(box.x + 20 + step * index), box.y + 47, 8)
            for index, kind in enumerate(kinds)
        ),
        d.text(goods, box.x + 12, box.y + 74, 13, width=box.width - 24) if goods else None,
    )


def _key(tables: Tables) -> Iterator[Svg]:
    """What the signs mean, in a row under the board."""
    signs = {
        wording.FIGURES[kind]: d.group(_piece(0, kind, 0, 0, 7))
        for kind in FIGURE_KINDS
        if kind in tables.supply
    }
    signs["on a farm"] = d.group(_plot(0, 0, 7), _piece(0, "follower", 0, 0, 7))
    if tables.fleas:
        signs["outbreak"] = d.group(_outbreak_token(1, True), transform="scale(.3)")
        signs["eradicated"] = d.group(_outbreak_token(1, False), transform="scale(.3)")
        signs["flea"] = d.group(use("flea"), transform="scale(.26)")
        signs["latent"] = d.group(use("latent"), transform="scale(.26)")
        signs["flea's target"] = _dotted(Box(-9, -9, 18, 18), PLAGUE)
    x = 26
    for words, sign in signs.items():
        yield d.group(sign, d.text(words, 16, 0, 12), at=(x, HEIGHT - 18))
        x += 37 + round(d.text_width(words, 12))


@functools.lru_cache(maxsize=16)
def _backdrop(tables: Tables) -> Svg:
    """All that never changes: the tiles' definitions, the panel for the tile in hand, the key."""
    panel = _SIDE._replace(height=_SEATS_TOP - _SIDE.y - 10)
    card = d.element("rect", **panel._asdict(), rx=7, fill=d.PANEL, stroke=d.FAINT)
    return d.group(definitions(tables), card, _key(tables))


class CarcassonneArtist(Artist[Carcassonne]):
    """Draws a game of Carcassonne."""

    def text(self, view: State, events: Sequence[ev.Event]) -> str:
        return terminal.picture(self.rules._tables, view, self.names)

    def svg(self, view: State, events: Sequence[ev.Event]) -> str:
        tables, border = self.rules._tables, view.border
        xs = range(border[0].x, border[-1].x + 1)
        ys = range(min(y for _, y in border), max(y for _, y in border) + 1)
        frame = _frame(xs, ys)
        heading = wording.turn_line(view, wording.shortened(self.names))
        stock = wording.stock_line(view, plague=bool(tables.fleas))
        return d.document(
            WIDTH,
            HEIGHT,
            _backdrop(tables),
            d.text(heading, 16, 20, 17, bold=True, width=_BOARD.width),
            d.text(stock, 16, 42, 13, fill=d.MUTED),
            _rulers(xs, ys),
            [_tile(frame, laid.x, laid.y, laid.face) for laid in view._land.laid],
            _grid(xs, ys),
            _choices(tables, view, frame),
            [d.mark(frame.box(x, y).grown(-3)) for x, y in _touched(events)],
            _pieces(tables, view, frame),
            self._panel(view),
            self._seats(view),
            title="Carcassonne",
        )

    def _panel(self, view: State) -> Iterator[Svg]:
        """The tile in hand, else the one just placed; at the end, the standings."""
        if view.drawn:
            yield _drawn(self.rules._tables, view.drawn)
        elif view.phase != "over":
            yield from (_newest(self.rules._tables, t.tile, t.rotation) for t in view.tiles[-1:])
        else:
            left, top, width, _ = _SIDE
            yield d.text("Final scores", left + 12, top + 18, 15, bold=True)
            ranked = sorted(range(len(self.names)), key=lambda seat: -view.scores[seat])
            for row, seat in enumerate(ranked):
                y = top + 46 + 24 * row
                yield d.piece(seat, left + 20, y, 7)
                yield d.text(self.names[seat], left + 36, y, width=width - 100)
                yield d.text(view.scores[seat], left + width - 12, y, anchor="end", bold=True)

    def _seats(self, view: State) -> Iterator[Svg]:
        for seat, name in enumerate(self.names):
            box = Box(_SIDE.x, _SEATS_TOP + seat * _SEAT_HEIGHT, _SIDE.width, _SEAT_HEIGHT - 8)
            active = seat == view.active and view.phase != "over"
            yield d.seat_panel(seat, name, box, note=str(view.scores[seat]), active=active)
            yield _supply(seat, box, view.supplies[seat], ", ".join(wording.goods_of(view, seat)))
