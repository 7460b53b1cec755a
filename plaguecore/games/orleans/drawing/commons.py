"""What all seats share beside the map: the event, tracks, deeds, supplies and offers."""

import functools
from collections.abc import Iterator, Sequence

from plaguecore import drawing as d
from plaguecore.drawing import Box, Svg
from plaguecore.games.orleans import events as e
from plaguecore.games.orleans.components.names import FOLLOWERS, TRACKS, Follower, Track
from plaguecore.games.orleans.drawing import tokens
from plaguecore.games.orleans.index import Index
from plaguecore.games.orleans.state import State
from plaguecore.games.orleans.text import effects

LEFT, WIDTH = 712, 558
_TRACKS, _DEVELOPMENT, _DEEDS, _SUPPLY, _OFFER, _CARDS = 62, 240, 318, 456, 514, 614
_ROW = 29


@functools.lru_cache(maxsize=1024)
def _banner(
    index: Index,
    turn: int,
    doing: str,
    event: str | None,
    plague_cards: tuple[str, ...],
    verdict: str,
) -> Svg:
    parts = [
        d.text(f"Round {turn} of {index.box.game.rounds}", 12, 20, 20, bold=True),
        d.text(doing.capitalize(), 12, 44, 14, fill=d.MUTED, width=165),
    ]
    if verdict:
        parts += [
            tokens.frame(Box(185, 8, 515, 46), "#f7dfb9"),
            d.text(verdict, 195, 31, 18, bold=True, width=495),
        ]
    elif event:
        parts += [
            tokens.frame(Box(185, 8, 515, 46), "#f7dfb9"),
            d.text(index.events[event].name, 195, 21, 15, bold=True, width=495),
            d.text(effects.of_event(index, event), 195, 41, 12, width=495),
        ]
    for row, card in enumerate(index.plague_cards[card] for card in plague_cards[:3]):
        ink = None if card.when == "game" else d.MUTED
        parts.append(
            d.text(f"{card.name}: {card.text}", LEFT, 15 + 16 * row, 12, fill=ink, width=WIDTH)
        )
    return d.group(parts)


def _cell(index: Index, track: Track, position: int) -> Box:
    width = (WIDTH - 96) / (index.box.tracks[track].length + 1)
    return Box(
        round(LEFT + 96 + position * width),
        _TRACKS + _ROW * TRACKS.index(track),
        round(width),
        _ROW - 3,
    )


def _development_cell(index: Index, position: int) -> Box:
    width = WIDTH / (index.box.development.length + 1)
    return Box(round(LEFT + position * width, 1), _DEVELOPMENT + 16, round(width, 1), 56)


def _bonus(index: Index, track: Track, position: int, box: Box) -> Iterator[Svg]:
    bonuses, x, y = index.box.tracks[track], box.x + box.width - 11, box.centre[1]
    if bonuses.draw_at_position:
        words = f"draw {bonuses.draw_at_position[position]}"
    elif not position:
        return
    elif bonuses.goods or bonuses.technology:
        yield tokens.token(
            f"good-{bonuses.goods[position - 1]}" if bonuses.goods else "technology", x, y
        )
        return
    elif bonuses.max_tile_category:
        words = "tile I" if bonuses.max_tile_category[position - 1] < 2 else "tile II"
    else:
        words = effects.step_bonus(index, track, position - 1).replace("development", "dev.")
    yield d.text(words, x + 7, y, 11, anchor="end", fill=d.MUTED, width=max(14, box.width - 8))


def background(index: Index) -> Iterator[Svg]:
    for track in TRACKS:
        y = _cell(index, track, 0).centre[1]
        yield tokens.token(track, LEFT + 10, y)
        yield d.target(d.text(track.capitalize(), LEFT + 25, y, 13), track=track)
        cells = [_cell(index, track, n) for n in range(index.box.tracks[track].length + 1)]
        yield tokens.frame(cells[0]._replace(width=WIDTH - 96))
        yield d.element("path", d="".join(f"M{c.x} {c.y}v26" for c in cells[1:]), stroke=d.FAINT)
        for position, box in enumerate(cells):
            yield from _bonus(index, track, position, box)
    yield tokens.heading("DEVELOPMENT, BY STATUS", LEFT, _DEVELOPMENT + 6)
    development = index.box.development
    starts = [start for start in development.status_from if start <= development.length]
    for status, (start, end) in enumerate(
        zip(starts, [*starts[1:], development.length + 1], strict=True), 1
    ):
        first = _development_cell(index, start)
        band = first._replace(width=first.width * (end - start))
        yield tokens.frame(band, d.PANEL if status % 2 else "#efe4c8")
        yield d.text(status, first.centre[0], first.y + 10, 13, anchor="middle", bold=True)
    cells = [_development_cell(index, n) for n in range(1, development.length + 1)]
    yield d.element("path", d="".join(f"M{c.x} {c.y + 20}v36" for c in cells), stroke=d.FAINT)
    for space in development.coins:
        box = _development_cell(index, space.at)
        yield d.badge(space.amount, box.centre[0], box.y + 10, "#e2b33c")
    yield tokens.heading("BENEFICIAL DEEDS", LEFT, _DEEDS + 6)
    yield tokens.heading("SUPPLY", LEFT, _SUPPLY + 12)
    yield tokens.heading("GOODS", LEFT, _SUPPLY + 38)
    yield tokens.heading("PLACE TILES", LEFT, _OFFER + 4)


@functools.lru_cache(maxsize=2048)
def _markers(index: Index, track: Track, positions: tuple[int, ...], citizen: bool) -> Svg:
    parts = []
    if citizen and (at := index.box.tracks[track].citizen_at):
        box = _cell(index, track, at)
        parts.append(tokens.token("citizen", box.x + 22, box.centre[1]))
    for seat, position in enumerate(positions):
        box, before = _cell(index, track, position), positions[:seat].count(position)
        two_rows = positions.count(position) > 1
        y = box.y + (7.5 + 11 * (before % 2) if two_rows else 13)
        parts.append(d.piece(seat, box.x + 8 + 10 * (before // 2), y, 5 if two_rows else 6.5))
    return Svg("".join(parts))


@functools.lru_cache(maxsize=2048)
def _development(index: Index, positions: tuple[int, ...], citizens: tuple[int, ...]) -> Svg:
    parts = []
    for position in citizens:
        box = _development_cell(index, position)
        parts.append(tokens.token("citizen", box.centre[0], box.y + 10))
    for seat, position in enumerate(positions):
        box, gap = _development_cell(index, position), min(13, 34 // positions.count(position))
        parts.append(
            d.piece(seat, box.centre[0], box.y + 26 + gap * positions[:seat].count(position), 6)
        )
    return Svg("".join(parts))


def _deed_box(index: Index, deed: str) -> Box:
    """Three rows, with the deeds that have most spaces in the widest column."""
    columns = max(1, -(-len(index.deeds) // 3))
    ranked = sorted(index.deeds, key=lambda each: index.deed_sizes[each] > 6)
    column, row = divmod(ranked.index(deed), 3)
    needs = [
        max(7, *(index.deed_sizes[each] for each in ranked[3 * c : 3 * c + 3])) + 1
        for c in range(columns)
    ]
    unit = (WIDTH + 4) / sum(needs)
    return Box(
        round(LEFT + unit * sum(needs[:column])),
        _DEEDS + 15 + 41 * row,
        round(unit * needs[column]) - 4,
        38,
    )


@functools.lru_cache(maxsize=2048)
def _deed(index: Index, deed_id: str, sent: tuple[Follower, ...], citizen: bool) -> Svg:
    deed, box = index.deeds[deed_id], _deed_box(index, deed_id)
    spaces = [
        kind if n < sent.count(kind) else f"for-{kind}"
        for kind in FOLLOWERS
        for n in range(deed.spaces.get(kind, 0))
    ]
    gap = min(20, (box.width - 24) / len(spaces))
    reward = effects.rewards(index, deed_id).replace("development", "dev.").replace(" 1 corpse", "")
    return d.target(
        tokens.frame(box),
        d.text(f"{deed.name}: {reward}", box.x + 4, box.y + 9, 11, width=max(14, box.width - 8)),
        (tokens.token(space, box.x + 13 + gap * n, box.y + 26) for n, space in enumerate(spaces)),
        tokens.token("citizen", box.x + box.width - 10, box.y + 26) if citizen else None,
        id=deed_id,
    )


@functools.lru_cache(maxsize=1024)
def _offer(index: Index, offer: tuple[str, ...]) -> Svg:
    """The names, running on like text, with the second category tinted and last."""
    parts, x, y = [], LEFT, _OFFER + 13
    for tile in sorted((index.tiles[tile] for tile in offer), key=lambda tile: tile.category):
        width = round(min(120, d.text_width(tile.name, 11))) + 9
        if x + width > LEFT + WIDTH:
            x, y = LEFT, y + 21
        if y < _CARDS - 18:
            chip = tokens.frame(Box(x, y, width, 18), d.PANEL if tile.category == 1 else "#dfe9f3")
            label = d.text(tile.name, x + 4, y + 9, 11, width=121)
            effect = effects.of_place(index, tile.id)
            tip = f"{'I' * tile.category}. {' + '.join(tile.slots)} {effect}"
            parts.append(d.target(chip, label, id=tile.id, tip=tip))
        x += width + 3
    return Svg("".join(parts))


@functools.lru_cache(maxsize=1024)
def _display(index: Index, display: tuple[str, ...], pile_size: int) -> Svg:
    width = min(250, WIDTH // max(1, len(display)))
    cards = (
        tokens.card(index, card, Box(LEFT + n * width, _CARDS + 16, width - 4, 22))
        for n, card in enumerate(display)
    )
    title = tokens.heading(f"INDULGENCE CARDS, WITH {pile_size} IN THE PILE", LEFT, _CARDS + 6)
    return d.group(d.target(title, type="draw_card"), cards)


def parts(index: Index, state: State, events: Sequence[e.Event], verdict: str) -> Iterator[Svg]:
    seats, waiting = state.seats, state.citizens
    yield _banner(index, state.turn, state.phase, state.event, state.plague_cards, verdict)
    for track in TRACKS:
        yield _markers(
            index, track, tuple([seat.tracks[track] for seat in seats]), f"track.{track}" in waiting
        )
    citizens = tuple(
        [n for n in index.box.development.citizens_at if f"development.{n}" in waiting]
    )
    yield _development(index, tuple([seat.development for seat in seats]), citizens)
    for deed in index.deeds:
        yield _deed(index, deed, state.deeds[deed], f"deed.{deed}" in waiting)
    for n, item in enumerate((*FOLLOWERS, "technology", "corpse")):
        if index.totals[item]:
            yield tokens.counted(item, state.supply[item], LEFT + 70 + 54 * n, _SUPPLY + 12)
    yield _goods_market(index, tuple([state.goods_market[good] for good in index.goods]))
    yield _offer(index, state.offer)
    if index.plague:
        yield _display(index, state.display, state.pile_size)
    for event in events:
        match event:
            case e.TrackAdvanced(track=track, position=position):
                yield d.mark(_cell(index, track, position).grown(-2))
            case e.DevelopmentMoved(position=position):
                yield d.mark(_development_cell(index, position))
            case e.FollowerSent(deed=deed):
                yield d.mark(_deed_box(index, deed).grown(-2))


@functools.lru_cache(maxsize=1024)
def _goods_market(index: Index, stock: tuple[int, ...]) -> Svg:
    gap, y, parts = min(97, (WIDTH - 70) // len(stock)), _SUPPLY + 38, []
    for n, (good, left) in enumerate(zip(index.goods, stock, strict=True)):
        x = LEFT + 70 + gap * n
        parts += [
            tokens.token(f"good-{good}", x, y),
            d.text(f"{left} {good}", x + 12, y, 12, width=gap - 22),
        ]
    return Svg("".join(parts))
