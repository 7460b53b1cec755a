"""The panel of the six follower tracks and the development track."""

import functools
from collections.abc import Hashable, Iterator

from plaguecore import drawing as d
from plaguecore.drawing import Box, Svg
from plaguecore.games.orleans.components.names import TRACKS, Track
from plaguecore.games.orleans.drawing import tokens
from plaguecore.games.orleans.drawing.marks import Marks
from plaguecore.games.orleans.drawing.tokens import LEFT, WIDTH
from plaguecore.games.orleans.index import Index
from plaguecore.games.orleans.state import State
from plaguecore.games.orleans.text import effects

_CELL, _ROW, _ACROSS = 38, 58, 11
_DEVELOPMENT = 22 + _ROW * len(TRACKS)


@functools.lru_cache(maxsize=32)
def _cells(index: Index) -> dict[Hashable, Box]:
    """By track and position, and for the development track by position alone."""
    cells: dict[Hashable, Box] = {}
    for row, track in enumerate(TRACKS):
        spaces = index.box.tracks[track].length + 1
        width = WIDTH // spaces
        for at in range(spaces):
            cells[track, at] = Box(LEFT + at * width, 22 + _ROW * row, width, _CELL)
    for at in range(index.box.development.length + 1):
        (row, column), width = divmod(at, _ACROSS), WIDTH // _ACROSS
        cells[at] = Box(LEFT + column * width, _DEVELOPMENT + _CELL * row, width, _CELL)
    return cells


def _bonus(index: Index, track: Track, at: int, box: Box) -> Svg | None:
    bonuses, x, y = index.box.tracks[track], box.centre[0], box.y + 12
    if bonuses.draw_at_position:
        words = f"draw {bonuses.draw_at_position[at]}"
    elif not at:
        return None
    elif bonuses.goods:
        return tokens.good(index, bonuses.goods[at - 1], x, y, 9)
    elif bonuses.technology:
        return tokens.token("technology", x, y) if bonuses.technology[at - 1] else None
    elif bonuses.max_tile_category:
        words = f"tile {'I' * bonuses.max_tile_category[at - 1]}"
    else:
        words = effects.step_bonus(index, track, at - 1).replace("development", "dev.")
    return d.text(words, x, y, 12, anchor="middle", fill=d.MUTED, width=max(14, box.width - 2))


def _track(index: Index, track: Track) -> Svg:
    cells = [_cells(index)[track, at] for at in range(index.box.tracks[track].length + 1)]
    first = cells[0]
    return d.target(
        tokens.heading(f"{track.capitalize()} track", first.y - 9),
        tokens.frame(first._replace(width=first.width * len(cells))),
        d.element("path", d="".join(f"M{c.x} {c.y}v{_CELL}" for c in cells[1:]), stroke=d.FAINT),
        (_bonus(index, track, at, box) for at, box in enumerate(cells)),
        track=track,
    )


def _development(index: Index) -> Iterator[Svg]:
    track = index.box.development
    coins = {space.at: space.amount for space in track.coins}
    yield tokens.heading("Development, with each new status as ×", _DEVELOPMENT - 9)
    for at in range(track.length + 1):
        box, status = _cells(index)[at], index.status_at(at)
        x, y = box.centre[0], box.y + 11
        yield d.rect(box, fill=d.PANEL if status % 2 else "#efe4c8", stroke=d.FAINT)
        if at in coins:
            yield d.badge(f"+{coins[at]}", x, y, "#e2b33c", 12)
        elif at in track.status_from:
            yield d.text(f"×{status}", x, y, 14, anchor="middle", bold=True)
        else:
            yield d.text(at, x, y, 12, anchor="middle", fill=d.MUTED)


@functools.lru_cache(maxsize=32)
def _background(index: Index) -> Svg:
    development = d.target(_development(index), item="development")
    return d.group((_track(index, it) for it in TRACKS), d.target(development, type="develop"))


@functools.lru_cache(maxsize=4096)
def _markers(index: Index, cells: tuple[Hashable, ...], citizens: tuple[Hashable, ...]) -> Svg:
    parts = []
    for cell in citizens:
        box = _cells(index)[cell]
        parts.append(tokens.token("citizens", box.centre[0], box.y + 28))
    for seat, cell in enumerate(cells):
        box, crowd = _cells(index)[cell], cells.count(cell)
        gap = min(13, (box.width - 12) / max(1, crowd - 1))
        x = box.centre[0] + gap * (cells[:seat].count(cell) - (crowd - 1) / 2)
        parts.append(d.piece(seat, round(x, 1), box.y + 30, 5.5))
    return d.group(parts, pointer_events="none")


def panel(index: Index, view: State, marks: Marks) -> Svg:
    parts, development = [_background(index)], index.box.development
    for track in TRACKS:
        waits = f"track.{track}" in view.citizens
        citizens = ((track, index.box.tracks[track].citizen_at),) if waits else ()
        parts.append(
            _markers(index, tuple([(track, s.tracks[track]) for s in view.seats]), citizens)
        )
    waiting = tuple([at for at in development.citizens_at if f"development.{at}" in view.citizens])
    parts.append(_markers(index, tuple([seat.development for seat in view.seats]), waiting))
    bottom = _cells(index)[development.length].y + _CELL
    return tokens.panel(bottom + 8, parts, marks.drawn("tracks", _cells(index)), title="The tracks")
