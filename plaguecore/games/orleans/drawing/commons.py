"""The shared panels beside the map: the status, the deeds, the offer, the cards and the supply."""

import functools
from collections.abc import Hashable, Iterator

from plaguecore import drawing as d
from plaguecore.drawing import Box, Svg
from plaguecore.games.orleans.components.names import FOLLOWERS, Follower
from plaguecore.games.orleans.drawing import tokens
from plaguecore.games.orleans.drawing.marks import Marks
from plaguecore.games.orleans.drawing.tokens import LEFT, WIDTH
from plaguecore.games.orleans.index import Index
from plaguecore.games.orleans.state import State, questions as q
from plaguecore.games.orleans.text import effects
from plaguecore.games.orleans.text.labels import Words
from plaguecore.kit import count

_EVENT = Box(LEFT, 94, WIDTH, 74)
_TOP, _DEED = 26, 48


def _lines(words: str, x: float, y: float, most: int, fill: str | None = None) -> list[Svg]:
    room = WIDTH - 2 * (x - LEFT)
    lines = d.wrap(words, room, 12)
    lines[most - 1 :] = [" ".join(lines[most - 1 :])]
    return [
        d.text(it, x, y + 15 * n, 12, fill=fill, width=room) for n, it in enumerate(lines) if it
    ]


@functools.lru_cache(maxsize=256)
def _event(index: Index, event: str) -> Svg:
    return d.group(
        tokens.frame(_EVENT, "#f7dfb9"),
        d.text(index.events[event].name, LEFT + 7, _EVENT.y + 13, 15, bold=True, width=WIDTH - 14),
        _lines(effects.of_event(index, event), LEFT + 7, _EVENT.y + 32, 3),
    )


@functools.lru_cache(maxsize=256)
def _plague_cards(index: Index, cards: tuple[str, ...]) -> Svg:
    """Those that only changed the setup are paler."""
    parts = []
    for row, card in enumerate(map(index.plague_cards.__getitem__, cards)):
        ink = None if card.when == "game" else d.MUTED
        parts += _lines(f"{card.name}: {card.text}", LEFT, 184 + 35 * row, 2, ink)
    return d.group(parts)


def status(words: Words, view: State, marks: Marks, line: str, over: bool) -> Svg:
    index = words.rules.index
    turn = f"Round {view.turn} of {index.box.game.rounds}"
    phase = words.name("phase", "over" if over else view.phase)
    return tokens.panel(
        176 + 35 * len(view.plague_cards),
        d.heading(turn, phase, line, marked="heading" in marks.on("status")),
        _event(index, view.event) if view.event else None,
        _plague_cards(index, view.plague_cards),
        marks.drawn("status", {"event": _EVENT}),
        title=f"{turn}: {phase}",
    )


def _rewards(index: Index, deed: str, box: Box) -> Iterator[Svg]:
    """While a deed's reward is being chosen, each is a button."""
    width = (WIDTH - 6) // len(index.rewards[deed])
    for n, (kind, number) in enumerate(index.rewards[deed].items()):
        button = Box(box.x + 5 + width * n, box.y + 18, width - 4, 25)
        label = d.text(
            effects.amount(kind, number), *button.centre, 12, anchor="middle", width=width
        )
        yield d.target(tokens.frame(button, "#f7dfb9"), label, reward=kind)


@functools.lru_cache(maxsize=2048)
def _deed(index: Index, id: str, box: Box, sent: tuple[Follower, ...], citizen: bool) -> Svg:
    deed, y = index.deeds[id], box.y + 31
    spaces = [(it, n < sent.count(it)) for it in FOLLOWERS for n in range(deed.spaces.get(it, 0))]
    gap, earns = min(23, (WIDTH - 40) / len(spaces)), effects.rewards(index, id)
    return d.target(
        tokens.frame(box),
        d.text(deed.name, LEFT + 5, box.y + 10, 13, bold=True, width=145),
        d.text(earns, LEFT + WIDTH - 5, box.y + 10, 12, anchor="end", fill=d.MUTED, width=160),
        (
            (tokens.token if taken else tokens.slot)(it, LEFT + 16 + gap * n, y)
            for n, (it, taken) in enumerate(spaces)
        ),
        tokens.token("citizens", LEFT + WIDTH - 14, y) if citizen else None,
        deed=id,
    )


def deeds(index: Index, view: State, marks: Marks) -> Svg:
    boxes = {id: Box(LEFT, _TOP + _DEED * n, WIDTH, _DEED - 3) for n, id in enumerate(index.deeds)}
    parts = [tokens.heading("Beneficial Deeds", 13)]
    for id, box in boxes.items():
        if isinstance(view.question, q.WhichReward) and view.question.deed == id:
            name = d.text(
                index.deeds[id].name, LEFT + 5, box.y + 10, 13, bold=True, width=WIDTH - 10
            )
            parts.append(d.group(tokens.frame(box), name, _rewards(index, id, box)))
        else:
            parts.append(_deed(index, id, box, view.deeds[id], f"deed.{id}" in view.citizens))
    height = _TOP + _DEED * len(boxes) + 4
    return tokens.panel(height, parts, marks.drawn("deeds", boxes), title="The Beneficial Deeds")


@functools.lru_cache(maxsize=32)
def _shelf(index: Index) -> dict[Hashable, Box]:
    """Each place tile keeps its spot, whether or not it is still on offer."""
    ranked = sorted(index.tiles, key=lambda tile: index.tiles[tile].category)
    return {
        tile: Box(LEFT + 162 * (n % 2), _TOP + 31 * (n // 2), 158, 28)
        for n, tile in enumerate(ranked)
    }


@functools.lru_cache(maxsize=1024)
def _tile(index: Index, id: str) -> Svg:
    tile, box = index.tiles[id], _shelf(index)[id]
    y, first = box.centre[1], box.x + box.width + 7 - 20 * len(tile.slots)
    return d.target(
        tokens.frame(box, d.PANEL if tile.category == 1 else "#dfe9f3"),
        d.text(tile.name, box.x + 5, y, 12, width=first - box.x - 15),
        (tokens.slot(shown, first + 20 * n, y, 9) for n, shown in enumerate(tile.slots)),
        tile=id,
        tip=effects.of_place(index, id),
    )


def offer(index: Index, view: State, marks: Marks) -> Svg:
    return tokens.panel(
        _TOP + 31 * -(-len(index.tiles) // 2) + 4,
        tokens.heading("Place tiles: category I in white, II in blue", 13),
        [_tile(index, tile) for tile in view.offer],
        marks.drawn("offer", _shelf(index)),
        title="The place tiles on offer",
    )


@functools.lru_cache(maxsize=256)
def _pile(box: Box, size: int) -> Svg:
    left = d.text(f"The pile: {count(size, 'card')}", *box.centre, 13, anchor="middle")
    return d.target(tokens.frame(box, "#d9c3e0"), left, type="draw_card")


def cards(index: Index, view: State, marks: Marks) -> Svg:
    pile, rows = tokens.strip(_TOP, 0), max(3, len(view.display))
    boxes = {card: tokens.strip(_TOP, 1 + n) for n, card in enumerate(view.display)}
    parts: dict[Hashable, Box] = {("card", card): box for card, box in boxes.items()}
    parts |= {"pile": pile, "display": tokens.strip(_TOP, 1, rows).grown(2)}
    return tokens.panel(
        _TOP + tokens.STRIP * (1 + rows) + 4,
        tokens.heading("Indulgence cards", 13),
        _pile(pile, view.pile_size),
        [tokens.card(index, card, box) for card, box in boxes.items()],
        marks.drawn("cards", parts),
        title="The indulgence cards",
    )


@functools.lru_cache(maxsize=32)
def _stocks(index: Index) -> dict[Hashable, Box]:
    pieces = [it for it in (*FOLLOWERS, "technology", "corpse") if index.totals[it]]
    keys = [*pieces, *(("good", good) for good in index.goods)]
    return {key: _spot(n, _TOP) for n, key in enumerate(keys)}


def _spot(n: int, top: float) -> Box:
    return Box(LEFT + 107 * (n % 3), top + 30 * (n // 3), 104, 28)


def _captioned(sign: Svg, words: str, box: Box) -> Svg:
    return Svg(sign + d.text(words, box.x + 23, box.centre[1], 12, width=box.width - 18))


@functools.lru_cache(maxsize=4096)
def _stock(index: Index, key: str | tuple[str, str], left: int) -> Svg:
    box = _stocks(index)[key]
    x, y = box.x + 11, box.centre[1]
    if isinstance(key, tuple):
        name = effects.good_name(key[1]).capitalize()
        return _captioned(tokens.good(index, key[1], x, y), f"{name} {left}", box)
    shown = _captioned(tokens.token(key, x, y), f"{key.capitalize()} {left}", box)
    return (
        d.target(tokens.pad(box), shown, type="recruit", follower=key)
        if key in FOLLOWERS
        else shown
    )


@functools.lru_cache(maxsize=32)
def _key(plague: bool, top: float) -> tuple[Svg, float]:
    """The signs that have no name beside them, and where they end."""
    signs = {"own_farmer": "Own follower", "slot": "Empty slot", "place": "Activated"}
    signs |= {"citizens": "Citizen", "stations": "Station", "unbuilt": "Unbuilt", "coins": "Coins"}
    parts = [tokens.heading("Key", top + 12)]
    for n, (name, words) in enumerate(
        (signs | ({"doctor": "Plague doctor"} if plague else {})).items()
    ):
        box = _spot(n, top + 22)
        x, y = box.x + 11, box.centre[1]
        if name == "place":
            edge = {"stroke": tokens.ACTIVATED, "stroke_width": 2}
            sign = d.rect(Box.around((x, y), 20, 18), rx=4, fill=d.PANEL, **edge)
        else:
            sign = tokens.slot("farmer", x, y) if name == "slot" else tokens.token(name, x, y)
        parts.append(_captioned(sign, words, box))
    return d.group(parts), box.y + 34


def supply(index: Index, view: State, marks: Marks) -> Svg:
    boxes = _stocks(index)
    left = [*view.supply.items(), *((("good", it), n) for it, n in view.goods_market.items())]
    key, bottom = _key(index.plague, _spot(len(boxes) - 1, _TOP).y + 30)
    return tokens.panel(
        bottom,
        tokens.heading("The supply, and the goods with their points", 13),
        [_stock(index, it, number) for it, number in left if it in boxes],
        key,
        marks.drawn("supply", boxes),
        title="The supply",
    )
