"""The board: tiles, figures, the plague, and what can be chosen. A cell never changes its place."""

import functools
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence

from plaguecore import drawing as d
from plaguecore.drawing import Box, Point, Svg
from plaguecore.games.carcassonne import commands as c
from plaguecore.games.carcassonne.drawing import signs, tile_art
from plaguecore.games.carcassonne.drawing.tile_art import use
from plaguecore.games.carcassonne.index import Index
from plaguecore.games.carcassonne.index.faces import Face
from plaguecore.games.carcassonne.state import State
from plaguecore.games.carcassonne.state.records import Figure, Outbreak

PITCH = 56
TYPE = 18  # the size of all its text
RADIUS = 7.5  # of a follower

_REACH = 3  # the cells round the start tile that the smallest board shows
_RULER = 34


def cell(x: int, y: int) -> Box:
    return Box.around((x * PITCH, y * PITCH), PITCH, PITCH)


def spot(index: Index, view: State, x: int, y: int, segment: str) -> Point:
    """Where a figure stands on a segment."""
    return _spot(index, index.land(view).at[x, y].face, x, y, segment)


@functools.lru_cache(maxsize=8192)
def _spot(index: Index, face: Face, x: int, y: int, segment: str) -> Point:
    across, down = index.anchor(face, segment)
    return round(PITCH * (x + across / 100), 1), round(PITCH * (y + down / 100), 1)


def board(index: Index, view: State, legal: Sequence[c.Command], marks: Iterable[Svg]) -> Svg:
    xs, ys = _span(tile.x for tile in view.tiles), _span(tile.y for tile in view.tiles)
    left, top, _, _ = cell(xs[0], ys[0])
    return d.document(
        len(xs) * PITCH + _RULER + 6,
        len(ys) * PITCH + _RULER + 6,
        tile_art.definitions(index),
        [_laid(laid.x, laid.y, laid.face) for laid in index.land(view).laid],
        _grid(xs, ys),
        _tokens(view),
        _choices(index, view, legal),
        _figures(index, view),
        marks,
        title="The board",
        at=(left - _RULER, top - _RULER),
    )


def _span(taken: Iterable[int]) -> range:
    every = [-_REACH, _REACH, *taken]
    return range(min(every) - 1, max(every) + 2)


@functools.lru_cache(maxsize=256)
def _grid(xs: range, ys: range) -> Svg:
    left, top, _, _ = cell(xs[0], ys[0])
    lines = [f"M{left + n * PITCH:g} {top:g}v{len(ys) * PITCH}" for n in range(len(xs) + 1)]
    lines += [f"M{left:g} {top + n * PITCH:g}h{len(xs) * PITCH}" for n in range(len(ys) + 1)]
    return d.group(
        d.element("path", d="".join(lines), stroke=signs.EDGE, opacity=0.3),
        (d.text(x, x * PITCH, top - 14, TYPE) for x in xs),
        (d.text(y, left - 17, y * PITCH, TYPE) for y in ys),
        text_anchor="middle",
        fill=d.MUTED,
        pointer_events="none",
    )


def _on_cell(x: int, y: int, parts: Sequence[Svg]) -> Svg:
    """Parts in a tile's own units, as a `target`, but in one element, since there are so many."""
    onto = f"translate({x * PITCH} {y * PITCH})scale({PITCH / 100})"
    return d.group(parts, data_x=x, data_y=y, transform=onto)


@functools.lru_cache(maxsize=8192)
def _laid(x: int, y: int, face: Face) -> Svg:
    return _on_cell(x, y, tile_art.tile(face))


@functools.lru_cache(maxsize=4096)
def _flea(x: int, y: int, latent: bool) -> Svg:
    return _on_cell(x, y, [use("latent" if latent else "flea")])


@functools.lru_cache(maxsize=1024)
def _outbreak(it: Outbreak) -> Svg:
    token = signs.outbreak(it.number, it.active, *cell(it.x, it.y).centre, TYPE)
    return d.target(token, x=it.x, y=it.y)


def _tokens(view: State) -> Iterator[Svg]:
    latent = view.latent_fleas
    yield from (_flea(*flea, flea in latent) for flea in view.fleas)
    yield from map(_outbreak, view.outbreaks)


@functools.lru_cache(maxsize=8192)
def _figure(it: Figure, x: float, y: float, farm: bool) -> Svg:
    piece = signs.figure(it.seat, it.kind, x, y, RADIUS, farm=farm)
    fugitive = d.target(piece, x=it.x, y=it.y, segment=it.segment)
    return d.target(fugitive, x=it.x, y=it.y)  # else a click means its tile


def _figures(index: Index, view: State) -> Iterator[Svg]:
    crowds: Counter[Point] = Counter()
    for figure in view.figures:
        x, y = at = spot(index, view, figure.x, figure.y, figure.segment)
        farm = index.feature_of(view, figure).kind == "farm"
        yield _figure(figure, x + crowds[at] * RADIUS, y, farm)
        crowds[at] += 1


@functools.lru_cache(maxsize=8192)
def _free_cell(x: int, y: int, rotations: str) -> Svg:
    turns = "any" if len(rotations) == 4 else ",".join(rotations)
    digits = d.text(turns, *cell(x, y).centre, TYPE, anchor="middle")
    return d.target(d.rect(cell(x, y).grown(-2), rx=4, fill=signs.FREE), digits, x=x, y=y)


@functools.lru_cache(maxsize=4096)
def _for_a_flea(x: int, y: int) -> Svg:
    return signs.for_a_flea(cell(x, y).grown(-3))


@functools.lru_cache(maxsize=8192)
def _vacancy(x: int, y: int, segment: str, at: Point, fleeing: bool) -> Svg:
    ring = signs.vacancy(*at, RADIUS)
    if fleeing:
        return d.target(ring, x=x, y=y, segment=segment)
    return d.target(d.target(ring, type="deploy", segment=segment), x=x, y=y)


def _choices(index: Index, view: State, legal: Sequence[c.Command]) -> Iterable[Svg]:
    if legal and view.drawn:
        return [_free_cell(*at, rotations) for at, rotations in index.fitting(view).items()]
    found = []
    for command in legal:
        match command:
            case c.PlaceFlea(x, y) | c.LiftFlea(x, y):
                found.append(_for_a_flea(x, y))
            case c.FleeTo(x, y, segment):
                found.append(_vacancy(x, y, segment, spot(index, view, x, y, segment), True))
            case c.Deploy(_, segment):
                x, y = view.tiles[-1].x, view.tiles[-1].y
                found.append(_vacancy(x, y, segment, spot(index, view, x, y, segment), False))
    return dict.fromkeys(found)
