"""What lies around the board: the tile in hand, the seats and the key."""

import functools
from collections.abc import Iterator, Sequence

from plaguecore import drawing as d
from plaguecore.drawing import Box, Svg
from plaguecore.games.carcassonne.components import FIGURE_KINDS, FigureKind
from plaguecore.games.carcassonne.drawing import board, captions, tile_art
from plaguecore.games.carcassonne.drawing.tile_art import PLAGUE, definitions, use
from plaguecore.games.carcassonne.index import Index
from plaguecore.games.carcassonne.index.faces import Face
from plaguecore.games.carcassonne.state import State
from plaguecore.games.carcassonne.text.labels import FIGURES
from plaguecore.kit import FrozenMap

WIDTH, HEIGHT = 1200, 800
_SIDE = Box(910, 16, 274, 768)
_SEATS_TOP, _SEAT_HEIGHT = 212, 96


def _large(face: Face, x: float, y: float, size: float) -> Svg:
    return d.group(tile_art.tile(face), at=(x, y), transform=f"scale({size / 100:g})")


@functools.lru_cache(maxsize=512)
def _drawn(index: Index, tile: str) -> Svg:
    """The tile in hand, in its four rotations."""
    left, top, width, _ = _SIDE
    parts = [d.text(f"Tile {tile} to place", left + 12, top + 18, 15, bold=True, width=width - 24)]
    for face in index.faces[tile]:
        x = left + 38 + 66 * face.rotation
        label = d.text(face.rotation, x, top + 120, 14, anchor="middle", bold=True)
        parts.append(d.target(_large(face, x, top + 76, 60), label, rotation=face.rotation))
    note = "A cell shows the rotations that fit there."
    return d.group(parts, d.text(note, left + 12, top + 160, 12, fill=d.MUTED))


@functools.lru_cache(maxsize=512)
def _newest(index: Index, tile: str, rotation: int) -> Svg:
    """The tile last placed, with the ids of its segments."""
    left, top, width, _ = _SIDE
    face, x, y = index.faces[tile][rotation], left + width / 2, top + 106
    parts = [d.text(f"Tile {tile}", left + 12, top + 18, 15, bold=True, width=width - 24)]
    parts.append(_large(face, x, y, 144))
    for segment in face.ids:
        across, down = index.anchor(face, segment)
        label = d.badge(segment[:4], x + 1.44 * across, y + 1.44 * down, d.PANEL)
        parts.append(d.target(label, type="deploy", segment=segment))
    return d.group(parts)


@functools.lru_cache(maxsize=2048)
def _supply(seat: int, box: Box, supply: FrozenMap[FigureKind, int], goods: str) -> Svg:
    kinds = [kind for kind in FIGURE_KINDS for _ in range(supply.get(kind, 0))]
    step = min(24, (box.width - 30) / max(1, len(kinds)))
    return d.group(
        (
            board.figure_sign(seat, kind, round(box.x + 20 + step * n), box.y + 47, 8)
            for n, kind in enumerate(kinds)
        ),
        d.text(goods, box.x + 12, box.y + 74, 13, width=box.width - 24) if goods else None,
    )


def _key(index: Index) -> Iterator[Svg]:
    """What the signs mean, in a row under the board."""
    signs = {
        FIGURES[kind]: d.group(board.figure_sign(0, kind, 0, 0, 7))
        for kind in FIGURE_KINDS
        if kind in index.supply
    }
    signs["on a farm"] = d.group(board.plot(0, 0, 7), board.figure_sign(0, "follower", 0, 0, 7))
    if index.fleas:
        signs["outbreak"] = d.group(board.outbreak_token(1, True), transform="scale(.3)")
        signs["eradicated"] = d.group(board.outbreak_token(1, False), transform="scale(.3)")
        signs["flea"] = d.group(use("flea"), transform="scale(.26)")
        signs["latent"] = d.group(use("latent"), transform="scale(.26)")
        signs["flea's target"] = board.dotted(Box(-9, -9, 18, 18), PLAGUE)
    x = 26
    for words, sign in signs.items():
        yield d.group(sign, d.text(words, 16, 0, 12), at=(x, HEIGHT - 18))
        x += 37 + round(d.text_width(words, 12))


@functools.lru_cache(maxsize=16)
def backdrop(index: Index) -> Svg:
    """All that never changes: the tiles' definitions, the panel for the tile in hand, the key."""
    panel = _SIDE._replace(height=_SEATS_TOP - _SIDE.y - 10)
    card = d.element("rect", **panel._asdict(), rx=7, fill=d.PANEL, stroke=d.FAINT)
    return d.group(definitions(index), card, _key(index))


def in_hand(index: Index, view: State, names: Sequence[str]) -> Iterator[Svg]:
    """The tile in hand, else the one just placed; at the end, the standings."""
    if view.drawn:
        yield _drawn(index, view.drawn)
    elif view.phase != "over":
        yield from (_newest(index, last.tile, last.rotation) for last in view.tiles[-1:])
    else:
        left, top, width, _ = _SIDE
        yield d.text("Final scores", left + 12, top + 18, 15, bold=True)
        ranked = sorted(range(len(names)), key=lambda seat: -view.scores[seat])
        for row, seat in enumerate(ranked):
            y = top + 46 + 24 * row
            yield d.piece(seat, left + 20, y, 7)
            yield d.text(names[seat], left + 36, y, width=width - 100)
            yield d.text(view.scores[seat], left + width - 12, y, anchor="end", bold=True)


def seats(view: State, names: Sequence[str]) -> Iterator[Svg]:
    for seat, name in enumerate(names):
        box = Box(_SIDE.x, _SEATS_TOP + seat * _SEAT_HEIGHT, _SIDE.width, _SEAT_HEIGHT - 8)
        active = seat == view.active and view.phase != "over"
        yield d.seat_panel(seat, name, box, note=str(view.scores[seat]), active=active)
        yield _supply(seat, box, view.supplies[seat], ", ".join(captions.goods_of(view, seat)))
