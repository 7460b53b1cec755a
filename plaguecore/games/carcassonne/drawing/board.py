"""The board under its coordinates: tiles, figures, the plague, and the cells to choose from."""

import functools
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from plaguecore import drawing as d
from plaguecore.drawing import Box, Svg
from plaguecore.games.carcassonne import events as e
from plaguecore.games.carcassonne.components import FigureKind
from plaguecore.games.carcassonne.drawing import tile_art
from plaguecore.games.carcassonne.drawing.tile_art import FIELD, PLAGUE, use
from plaguecore.games.carcassonne.index import Index, shapes
from plaguecore.games.carcassonne.index.faces import Face
from plaguecore.games.carcassonne.rules import Carcassonne, flight, plague
from plaguecore.games.carcassonne.state import State
from plaguecore.games.carcassonne.state.records import Figure, Outbreak

AREA = Box(38, 74, 852, 688)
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


def framed(xs: range, ys: range) -> _Frame:
    room = min(AREA.width / len(xs), AREA.height / len(ys))
    pitch = next((each for each in _PITCHES if each <= room), round(room, 1))
    x, y = AREA.centre
    return _Frame(x - pitch * (xs[0] + xs[-1]) / 2, y - pitch * (ys[0] + ys[-1]) / 2, pitch)


@functools.lru_cache(maxsize=256)
def rulers(xs: range, ys: range) -> Svg:
    frame = framed(xs, ys)
    size = min(13, frame.pitch / 2.2)
    corner = frame.box(xs[0], ys[0])
    return d.group(
        (d.text(x, frame.box(x, 0).centre[0], corner.y - 10, size) for x in xs),
        (d.text(y, corner.x - 16, frame.box(0, y).centre[1], size) for y in ys),
        text_anchor="middle",
        fill=d.MUTED,
    )


@functools.lru_cache(maxsize=256)
def grid(xs: range, ys: range) -> Svg:
    frame = framed(xs, ys)
    x, y, pitch, _ = frame.box(xs[0], ys[0])
    lines = [f"M{x + n * pitch:g} {y:g}v{len(ys) * pitch:g}" for n in range(len(xs) + 1)]
    lines += [f"M{x:g} {y + n * pitch:g}h{len(xs) * pitch:g}" for n in range(len(ys) + 1)]
    return d.element("path", d="".join(lines), stroke=_EDGE, opacity=0.3, pointer_events="none")


def _on_cell(frame: _Frame, x: int, y: int, parts: Sequence[Svg]) -> Svg:
    """What `target` round a `group` would give, in one element, since there are so many."""
    return d.group(parts, data_x=x, data_y=y, transform=frame.onto(x, y))


@functools.lru_cache(maxsize=8192)
def laid_tile(frame: _Frame, x: int, y: int, face: Face) -> Svg:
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


def dotted(box: Box, colour: str) -> Svg:
    paint = {"fill": "none", "stroke": colour, "stroke_width": 2.5, "stroke_dasharray": 3}
    return d.element("rect", **box._asdict(), **paint, pointer_events="none")


@functools.lru_cache(maxsize=4096)
def _reachable(frame: _Frame, x: int, y: int, colour: str) -> Svg:
    """The outline of a tile that a flea or a fugitive can go to."""
    return dotted(frame.box(x, y).grown(-2), colour)


@functools.lru_cache(maxsize=4096)
def _flea(frame: _Frame, x: int, y: int, latent: bool) -> Svg:
    return _on_cell(frame, x, y, [use("latent" if latent else "flea")])


def outbreak_token(number: int, active: bool) -> list[Svg]:
    disc, edge, ink = (d.INK, PLAGUE, "#fff") if active else (FIELD, _EDGE, _EDGE)
    return [
        d.element("circle", r=32, fill=disc, stroke=edge, stroke_width=8),
        d.text(number, 0, 0, 40, anchor="middle", bold=True, fill=ink),
        *([] if active else [d.element("path", d="M-22 22L22-22", stroke=ink, stroke_width=5)]),
    ]


@functools.lru_cache(maxsize=1024)
def _outbreak(frame: _Frame, outbreak: Outbreak) -> Svg:
    token = outbreak_token(outbreak.number, outbreak.active)
    return _on_cell(frame, outbreak.x, outbreak.y, token)


def plot(x: float, y: float, radius: float) -> Svg:
    """The patch that tells a figure on a farm from one on the road beside it."""
    return d.element("circle", cx=x, cy=y, r=round(1.5 * radius, 1), fill="#4c7a22")


def figure_sign(seat: int, kind: FigureKind, x: float, y: float, radius: float) -> list[Svg]:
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


@functools.lru_cache(maxsize=8192)
def _figure(frame: _Frame, figure: Figure, anchor: shapes.Point, crowd: int, farm: bool) -> Svg:
    x, y = frame.box(figure.x, figure.y).centre
    radius = max(0.14 * frame.pitch, min(7, 0.22 * frame.pitch))
    x += anchor[0] * frame.pitch / 100 + crowd * radius
    y += anchor[1] * frame.pitch / 100
    x, y = round(x, 1), round(y, 1)
    piece = [plot(x, y, radius)] * farm + figure_sign(figure.seat, figure.kind, x, y, radius)
    fugitive = d.target(piece, x=figure.x, y=figure.y, segment=figure.segment)
    return d.target(fugitive, x=figure.x, y=figure.y)  # else a click means its tile


def pieces(index: Index, state: State, frame: _Frame) -> Iterator[Svg]:
    land, latent = index.land(state), state.latent_fleas
    for flea in state.fleas:
        yield _flea(frame, *flea, flea in latent)
    for outbreak in state.outbreaks:
        yield _outbreak(frame, outbreak)
    crowds: Counter[tuple[int, int, str]] = Counter()
    for figure in state.figures:
        where = figure.x, figure.y, figure.segment
        anchor = index.anchor(land.at[figure.x, figure.y].face, figure.segment)
        farm = index.feature_of(state, figure).kind == "farm"
        yield _figure(frame, figure, anchor, crowds[where], farm)
        crowds[where] += 1


def choices(rules: Carcassonne, state: State, frame: _Frame) -> Iterator[Svg]:
    if state.drawn:
        for (x, y), rotations in rules.index.fitting(state).items():
            yield _choice(frame, x, y, rotations)
    elif state.phase == "flight":
        for x, y in dict.fromkeys((each.x, each.y) for each in flight.refuges(rules, state)):
            yield _reachable(frame, x, y, d.seat_colour(state.active))
    elif state.phase != "over" and plague.is_due(rules, state):
        for target in plague.targets(rules, state):
            yield _reachable(frame, target.x, target.y, PLAGUE)


def touched(events: Sequence[e.Event]) -> dict[tuple[int, int], None]:
    """The cells on which a tile, a figure or a token was placed, lifted or turned over."""
    of_figures = e.FigureDeployed, e.FugitivePicked, e.FigureFled
    kinds = (e.TilePlaced, *of_figures, e.FleaLifted, e.FleaPlaced, e.OutbreakEradicated)
    return dict.fromkeys((event.x, event.y) for event in events if isinstance(event, kinds))
