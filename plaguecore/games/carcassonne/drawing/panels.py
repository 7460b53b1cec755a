"""What lies beside the board: the turn, the tile in hand, the key and the seats."""

import functools
import math
from collections.abc import Iterator, Sequence

from plaguecore import drawing as d
from plaguecore.drawing import PANEL_WIDTH, Box, Svg
from plaguecore.games.carcassonne import commands as c, events as e
from plaguecore.games.carcassonne.components import FIGURE_KINDS, GOODS, FigureKind, Goods
from plaguecore.games.carcassonne.drawing import signs, tile_art
from plaguecore.games.carcassonne.drawing.tile_art import use
from plaguecore.games.carcassonne.index import Index
from plaguecore.games.carcassonne.index.faces import Face
from plaguecore.games.carcassonne.state import State
from plaguecore.games.carcassonne.text import tiles
from plaguecore.games.carcassonne.text.labels import FIGURES, TURNED, Words
from plaguecore.kit import FrozenMap, count

_HAND = Box(4, 4, PANEL_WIDTH - 8, 256)
_TRAY = d.rect(_HAND, rx=7, fill=d.PANEL, stroke=d.FAINT)
_LARGE = 2  # the scale of the tile just placed, so that a finger can pick a segment
_MIDDLE = PANEL_WIDTH / 2, 152
_OF_THE_TURN = e.TurnBegan | e.DoubleTurnEarned | e.FigureWithheld | e.ScoringFinished | e.GameEnded


def status(words: Words, view: State, events: Sequence[e.Event], line: str, over: bool) -> Svg:
    turn = f"Turn {view.turn}, second tile" if view.part == 2 and not over else f"Turn {view.turn}"
    marked = bool(events) and all(isinstance(it, _OF_THE_TURN | e.SecondPartBegan) for it in events)
    bag = f"{count(len(view.bag), 'tile')} in the bag"
    if view.discards:
        bag += f", {len(view.discards)} set aside"
    if view.safe_draws:
        bag += f", {count(view.safe_draws, 'safe draw')}"
    parts = [
        d.heading(turn, words.name("phase", "over" if over else view.phase), line, marked=marked),
        d.text(bag, 10, 104, 14, width=PANEL_WIDTH - 20),
    ]
    if any(isinstance(it, e.TileDiscarded) for it in events):
        parts.append(d.mark(Box(PANEL_WIDTH - 28, 96, 16, 16), kind="failed"))
    if not words.rules.index.fleas:
        return d.panel(120, parts, title="The turn")
    fleas = f"{count(view.flea_supply, 'flea')} in the supply"
    parts.append(d.text(fleas, 10, 128, 14))
    if any(isinstance(it, e.FleaPlaced) and not it.origin for it in events):
        parts.append(d.mark(Box(8, 120, round(d.text_width(fleas)) + 4, 16), kind="from"))
    return d.panel(144, parts, title="The turn")


def in_hand(
    words: Words, view: State, events: Sequence[e.Event], legal: Sequence[c.Command]
) -> Svg:
    """The tile to place, or else the one just placed; at the end, the standings."""
    index, parts = words.rules.index, [_TRAY]
    if view.phase == "over":
        parts += _standings(words, view)
    elif view.drawn:
        parts += _caption("Drawn: {tile}", words, view.drawn), _rotations(index, view.drawn)
        if any(isinstance(it, e.TileDrawn) for it in events):
            parts.append(d.mark(_HAND.grown(-4)))
    elif view.tiles:
        newest = index.land(view).laid[-1]
        vacant = frozenset(it.segment for it in legal if isinstance(it, c.Deploy))
        parts.append(_caption("Placed: {tile}", words, newest.face.tile))
        parts.append(_segments(index, newest.face, vacant))
        for it in view.figures:
            if (it.x, it.y) == (newest.x, newest.y):
                parts += signs.figure(it.seat, it.kind, *_spot(index, newest.face, it.segment), 17)
    return d.panel(_HAND.height + 8, tile_art.shared(), parts, title="The tile")


@functools.lru_cache(maxsize=1024)
def _caption(words_for_it: str, words: Words, tile: str) -> Svg:
    room = _HAND.width - 20
    lines = d.wrap(words.say(words_for_it, tile=words.name("tile", tile)), room, 14, bold=True)
    lines[1:] = [" ".join(lines[1:])]
    return d.group(
        d.text(line, 14, 21 + 17 * row, 14, bold=True, width=room)
        for row, line in enumerate(lines)
        if line
    )


@functools.lru_cache(maxsize=512)
def _rotations(index: Index, tile: str) -> Svg:
    """Each has the digit by which a free cell of the board says that it fits."""
    parts = [d.element("defs", tile_art.design(index.faces[tile][0]))]
    for face in index.faces[tile]:
        x, y = 61 + 160 * (face.rotation % 2), 99 + 101 * (face.rotation // 2)
        words = TURNED[face.rotation].split()
        rotation = d.target(
            d.rect(Box(x - 47, y - 47, 154, 94), fill=d.PANEL),
            d.group(tile_art.tile(face), at=(x, y), transform="scale(.94)"),
            d.text(face.rotation, x + 53, y - 20, 20, bold=True),
            (d.text(word, x + 53, y + 4 + 15 * row, 12) for row, word in enumerate(words)),
            rotation=face.rotation,
        )
        parts.append(rotation)
    return d.group(parts)


def _spot(index: Index, face: Face, segment: str) -> tuple[float, float]:
    across, down = index.anchor(face, segment)
    return _MIDDLE[0] + _LARGE * across, _MIDDLE[1] + _LARGE * down


@functools.lru_cache(maxsize=2048)
def _segments(index: Index, face: Face, vacant: frozenset[str]) -> Svg:
    spots = {segment: _spot(index, face, segment) for segment in face.ids}
    parts = [
        d.element("defs", tile_art.design(index.faces[face.tile][0])),
        d.group(tile_art.tile(face), at=_MIDDLE, transform=f"scale({_LARGE})"),
    ]
    for segment, (x, y) in spots.items():
        apart = [math.dist((x, y), other) for name, other in spots.items() if name != segment]
        reach = d.element("circle", cx=x, cy=y, r=min([64, *apart]) / 2, fill_opacity=0)
        ring = signs.vacancy(x, y, 16) if segment in vacant else None
        tip = tiles.segments(face).get(segment, "")
        parts.append(d.target(reach, ring, tip=tip, type="deploy", segment=segment))
    return d.group(parts)


def _standings(words: Words, view: State) -> Iterator[Svg]:
    yield d.text("Final scores", 14, 24, 16, bold=True)
    ranked = sorted(range(len(view.scores)), key=lambda seat: -view.scores[seat])
    for row, seat in enumerate(ranked):
        y = 60 + 34 * row
        yield d.piece(seat, 26, y, 9)
        yield d.text(words.names[seat], 46, y, 16, width=PANEL_WIDTH - 120)
        yield d.text(view.scores[seat], PANEL_WIDTH - 16, y, 16, anchor="end", bold=True)


@functools.lru_cache(maxsize=16)
def key(index: Index) -> Svg:
    """What the signs mean."""
    meanings: dict[str, Svg | list[Svg]] = {
        FIGURES[kind]: signs.figure(0, kind, 0, 0, 7)
        for kind in FIGURE_KINDS
        if kind in index.supply
    }
    meanings["on a farm"] = signs.figure(0, "follower", 0, 0, 6, farm=True)
    meanings["free to take"] = signs.vacancy(0, 0, 7)
    meanings["the tile fits"] = d.rect(Box(-9, -9, 18, 18), rx=3, fill=signs.FREE)
    if index.fleas:
        meanings["outbreak"] = signs.outbreak(1, True, 0, 0, 12)
        meanings["eradicated"] = signs.outbreak(1, False, 0, 0, 12)
        meanings["active flea"] = d.group(use("flea"), transform="scale(.22)")
        meanings["latent flea"] = d.group(use("latent"), transform="scale(.22)")
        meanings["a flea's move"] = signs.for_a_flea(Box(-8, -8, 16, 16))
    entries = d.group(
        d.group(sign, d.text(words, 16, 0, 12), at=(20 + 110 * (n % 3), 15 + 24 * (n // 3)))
        for n, (words, sign) in enumerate(meanings.items())
    )
    return d.panel(6 + 24 * math.ceil(len(meanings) / 3), tile_art.shared(), entries, title="Key")


def supply(words: Words, view: State, events: Sequence[e.Event], seat: int, active: bool) -> Svg:
    """A seat's score, figures and goods."""
    with_goods = words.rules.index.with_goods
    box, points = Box(6, 4, PANEL_WIDTH - 12, 66 + 24 * with_goods), view.scores[seat]
    gains = [
        *(
            a.points
            for it in events
            if isinstance(it, e.FeatureScored)
            for a in it.awards
            if a.seat == seat
        ),
        *(it.points for it in events if isinstance(it, e.GoodsScored) and seat in it.seats),
    ]
    note = count(points, "point") + (f" (+{sum(gains)})" if gains else "")
    width = round(d.text_width(note, bold=True))
    own = {type(it) for it in events if getattr(it, "seat", None) == seat}
    figures = Box(14, 41, PANEL_WIDTH - 28, 22)
    return d.panel(
        box.height + 8,
        d.seat_panel(seat, words.names[seat], box, note=note, active=active),
        _figures(seat, view.supplies[seat]),
        [tile_art.shared(), _goods(view.goods[seat])] if with_goods else None,
        d.mark(Box(PANEL_WIDTH - 17 - width, 11, width + 3, 16), kind="scored") if gains else None,
        d.mark(figures, kind="from") if e.FigureDeployed in own else None,
        d.mark(figures) if e.FigureReturned in own else None,
        d.mark(figures._replace(y=71, height=16)) if e.GoodsTaken in own else None,
        title=words.names[seat],
    )


@functools.lru_cache(maxsize=2048)
def _figures(seat: int, held: FrozenMap[FigureKind, int]) -> Svg:
    kinds = [kind for kind in FIGURE_KINDS for _ in range(held.get(kind, 0))]
    if not kinds:
        return d.text("No figure left", 18, 52, 13, fill=d.MUTED)
    step = min(32, (PANEL_WIDTH - 30) // len(kinds))
    return d.group(
        d.target(
            d.rect(Box(14 + step * n, 35, step, 34), fill_opacity=0),
            signs.figure(seat, kind, 29 + step * n, 52, 8),
            tip=FIGURES[kind],
            type="deploy",
            kind=kind,
        )
        for n, kind in enumerate(kinds)
    )


@functools.lru_cache(maxsize=1024)
def _goods(tokens: FrozenMap[Goods, int]) -> Svg:
    return d.group(
        d.group(
            d.group(use(goods), transform="scale(.8)"),
            d.text(f"{tokens.get(goods, 0)} {goods}", 14, 0, 13, bold=goods in tokens),
            at=(29 + 100 * n, 79),
        )
        for n, goods in enumerate(GOODS)
    )
