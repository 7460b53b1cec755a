"""The position as text: a map with its coordinates, on which a person can choose a move."""

import functools
import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import product, zip_longest
from textwrap import wrap

from plaguecore.games.carcassonne import commands as c
from plaguecore.games.carcassonne.components import FIGURE_KINDS, GOODS
from plaguecore.games.carcassonne.index import Index
from plaguecore.games.carcassonne.index.faces import OPPOSITE, STEPS, Face
from plaguecore.games.carcassonne.rules import Carcassonne, plague
from plaguecore.games.carcassonne.state import State
from plaguecore.games.carcassonne.text.labels import FIGURES, Words, place
from plaguecore.games.carcassonne.text.prompts import waiting
from plaguecore.kit import count, listed

WIDTH = 100
_MARGIN = 5
_PANEL = 28
# n, e, s, w: a city on that side. In capitals: if it has more sides. 0-3: if it goes round that
# corner. c: if it crosses the tile.
_SMALL = ("3nnn0", "wWcEe", "2sss1")
_LARGE = ("33nnnnnnnnn00", "ww333NNN000ee", "wwWWWcccEEEee", "ww222SSS111ee", "22sssssssss11")
_CITY, _FIELD, _FLEA, _LATENT = "▒", "·", "*", "°"
_ROADS: dict[tuple[int, ...], str] = {
    (0, 2): "│",
    (1, 3): "─",
    (0, 1): "└",
    (1, 2): "┌",
    (2, 3): "┐",
    (0, 3): "┘",
}
_SEATS = "ABCDEF"
_DRAWN = "▒·*°│├─†"
_SIGNS = {
    _CITY: "city",
    "♦": "shield",
    "$": "goods",
    "Ω": "cathedral",
    "⌂": "inn",
    "•": "road's end",
    "†": "cloister",
    "[": "outbreak",
    "[x]": "eradicated",
    _FLEA: "flea",
    _LATENT: "latent flea",
    "!": "a flea can go here",
    "<": "newest tile",
}

COLOURS = {
    "[▒♦Ω$]+": "yellow",
    "·+": "green",
    r"[*°!]+(?![ \w]{2})|\[[\dx+]\]": "magenta",
    r"x-?\d+|y-?\d+": "cyan",
} | {
    rf"^{letter}(?= )|(?<=│ ){letter}(?= \w)|(?<=[{_DRAWN}])[{letter}{letter.lower()}](?!\w)"
    rf"|(?<!\w)[{letter}{letter.lower()}](?=[{_DRAWN}])": colour
    for letter, colour in zip(_SEATS, ("red", "blue", "cyan", "magenta", "grey"), strict=False)
}

Rows = list[list[str]]
Cells = dict[tuple[int, int], Rows]


def _in_city(sides: tuple[int, ...], code: str) -> bool:
    if code == "c":
        return any(OPPOSITE[side] in sides for side in sides)
    if code.isdigit():
        return int(code) in sides and (int(code) + 1) % 4 in sides
    return "nesw".index(code.lower()) in sides and (code.islower() or len(sides) > 1)


def _middle(face: Face) -> str:
    roads = [piece.sides for piece in face.pieces if piece.kind == "road"]
    if face.pieces[-1].kind == "cloister":
        return "†"
    if len(roads) == 2 and len(roads[0]) == len(roads[1]) == 2:
        return {1: "\\", 2: "┼", 3: "/"}[min(roads)[1]]  # by where the road from the north goes
    return _ROADS.get(roads[0], "•") if roads else ""


@functools.lru_cache(maxsize=1024)
def _sketch(face: Face, template: tuple[str, ...]) -> tuple[str, ...]:
    cities = [piece.sides for piece in face.pieces if piece.kind == "city"]
    rows = [
        [_CITY if any(_in_city(sides, code) for sides in cities) else _FIELD for code in line]
        for line in template
    ]
    row, column = len(rows) // 2, len(rows[0]) // 2
    for side, (dx, dy) in enumerate(STEPS):
        if face.edges[side] == "R":
            for step in range(1, 1 + (column if dx else row)):
                rows[row + dy * step][column + dx * step] = "─" if dx else "│"
    for piece in face.pieces:
        if piece.kind == "road" and piece.landmark:
            dx, dy = STEPS[piece.sides[0]]
            rows[row + dy * row][column + dx * column] = "⌂"
        elif signs := "♦" * piece.pennants + "Ω" * piece.landmark + "$" * bool(piece.goods):
            spots = [
                (y, x)
                for y, line in enumerate(template)
                for x, code in enumerate(line)
                if code in "nesw" and _in_city(piece.sides, code)
            ]
            for (y, x), sign in zip(spots, signs, strict=False):
                rows[y][x] = sign
    if rows[row][column] != _CITY:
        rows[row][column] = _middle(face) or _FIELD
    return tuple(map("".join, rows))


def _write(rows: Rows, index: Index, face: Face, segment: str, words: str) -> None:
    """Writes on one segment of a sketch."""
    x, y = index.anchor(face, segment)
    height, width = len(rows), len(rows[0])
    if face.pieces[face.ids.index(segment)].kind == "road" and x and y:  # a bend is drawn square
        x, y = 2 * x, 0
    row = height // 2 + round(y * height / 100)
    start = min(max(0, width // 2 + round(x * width / 100) - len(words) // 2), width - len(words))
    if len(words) == 1 and rows[row][start] == "│":  # it may be all that is drawn of the road
        words = f"├{words}"
    rows[row][start : start + len(words)] = words


def _labelled(index: Index, face: Face) -> list[str]:
    rows = [list(line) for line in _sketch(face, _LARGE)]
    for segment in face.ids:
        _write(rows, index, face, segment, segment[:4])
    return ["".join(row) for row in rows]


def _cells(rules: Carcassonne, state: State, playing: bool) -> Cells:
    land, latent = rules.index.land(state), set(state.latent_fleas)
    cells = {cell: list(map(list, _sketch(tile.face, _SMALL))) for cell, tile in land.at.items()}
    for flea in state.fleas:
        sign = _LATENT if flea in latent else _FLEA
        cells[flea] = [[sign if each == _FIELD else each for each in row] for row in cells[flea]]
        cells[flea][0][0] = sign
    for outbreak in state.outbreaks:
        token = f"[{outbreak.number if outbreak.active else 'x'}]"
        cells[outbreak.x, outbreak.y][1][1:4] = token if len(token) == 3 else "[+]"
    if playing and state.phase not in ("place", "over") and plague.is_due(rules, state):
        for target in plague.targets(rules, state):
            cells[target.x, target.y][0][0] = "!"
    for figure in state.figures:
        cell, letter = (figure.x, figure.y), _SEATS[figure.seat]
        letter = letter if figure.strength else letter.lower()
        _write(cells[cell], rules.index, land.at[cell].face, figure.segment, letter)
    for newest in land.laid[-1:]:
        cells[newest.x, newest.y][2][4] = "<"
    for (x, y), rotations in rules.index.fitting(state).items() if playing else ():
        turns = "any" if len(rotations) == 4 else rotations
        cells[x, y] = [list(f" {line:4.4}") for line in (f"x{x}", f"y{y}", turns)]
    return cells


def _ruled(cells: Cells, xs: Sequence[int], ys: Iterable[int]) -> Iterator[str]:
    blank = [[" "] * len(line) for line in _SMALL]
    yield "y \\ x" + "".join(f"{x:>3}  " for x in xs)
    for y in ys:
        for row in range(len(_SMALL)):
            line = "".join("".join(cells.get((x, y), blank)[row]) for x in xs)
            yield f"{y if row == 1 else '':>4} {line}"


def _map(cells: Cells) -> Iterator[str]:
    """The board under a ruler. One that is too wide goes on beneath itself."""
    columns, step = sorted({x for x, _ in cells}), (WIDTH - _MARGIN) // len(_SMALL[0])
    for start in range(0, len(columns), step):
        xs = columns[start : start + step]
        yield from _ruled(cells, xs, sorted({y for x, y in cells if xs[0] <= x <= xs[-1]}))


def _window(cells: Cells, weights: Counter[tuple[int, int]], columns: int, rows: int) -> list[str]:
    """The part of the board that fits and has the most weight, and a line on what is left out."""
    across = max((columns - _MARGIN) // len(_SMALL[0]), 1)
    down = max((rows - 2) // len(_SMALL), 1)

    def spans(axis: int, size: int) -> list[range]:
        """Those that have the heaviest cell nearest to their middle come first."""
        low, *_, high = sorted(2 * [cell[axis] for cell in cells])
        size, middle = min(size, high - low + 1), max(weights, key=weights.__getitem__)[axis]
        starts = sorted(range(low, high - size + 2), key=lambda at: abs(at + size // 2 - middle))
        return [range(start, start + size) for start in starts]

    xs, ys = max(
        product(spans(0, across), spans(1, down)),
        key=lambda it: sum(n for (x, y), n in weights.items() if x in it[0] and y in it[1]),
    )
    beyond = {
        "north": any(y < ys[0] for _, y in cells),
        "east": any(x > xs[-1] for x, _ in cells),
        "south": any(y > ys[-1] for _, y in cells),
        "west": any(x < xs[0] for x, _ in cells),
    }
    ways = listed(way for way, more in beyond.items() if more)
    return [*_ruled(cells, xs, ys), *[f"More lies to the {ways}: `map X Y` shows it."] * bool(ways)]


def _in_hand(words: Words, state: State) -> Iterator[str]:
    index = words.rules.index
    if state.drawn:
        faces = index.faces[state.drawn]
        yield f"Drawn: {words.name('tile', state.drawn)}."
        yield "Each place where it fits shows its x, y and rotations."
        yield "".join(f"  {f'rotation {face.rotation}':^13}  " for face in faces)
        for lines in zip(*(_labelled(index, face) for face in faces), strict=True):
            yield "".join(f"  {line}  " for line in lines)
    elif state.phase == "figure":
        newest = index.land(state).laid[-1]
        yield f"The segments of the tile on {place(newest.x, newest.y)}:"
        yield from (f"  {line}" for line in _labelled(index, newest.face))


def _seats(state: State, names: Sequence[str]) -> Iterator[str]:
    for seat, name in enumerate(names):
        short = name if len(name) <= 20 else f"{name[:19]}…"
        supply, tokens = state.supplies[seat], state.goods[seat]
        figures = [count(supply[kind], FIGURES[kind]) for kind in FIGURE_KINDS if kind in supply]
        held = ", ".join(figures + [f"{tokens[it]} {it}" for it in GOODS if it in tokens])
        points = count(state.scores[seat], "point")
        yield f"{_SEATS[seat]} {short}: {points}; {held or 'no figure left'}"
        if out := [each for each in state.figures if each.seat == seat]:
            kinds = ["" if each.kind == "follower" else f"={each.kind}" for each in out]
            spots = (f"({f.x},{f.y}){f.segment}{kind}" for f, kind in zip(out, kinds, strict=True))
            yield f"  on {' '.join(spots)}"


def _legend(board: str, width: int = 80) -> list[str]:
    """The meaning of the signs that are on the board."""
    meanings = [
        f"{'[n]' if sign == '[' else sign} {words}"
        for sign, words in _SIGNS.items()
        if sign in board
    ]
    meanings += ["A follower", "a builder or pig"]
    unbroken = "  ".join(meaning.replace(" ", "\u00a0") for meaning in meanings)
    return [line.replace("\u00a0", " ") for line in wrap(unbroken, width)]


def _stock(index: Index, state: State) -> str:
    parts = [f"{count(len(state.bag), 'tile')} in the bag"]
    if state.safe_draws:
        parts.append(count(state.safe_draws, "safe draw"))
    if index.fleas:
        parts.append(f"{count(state.flea_supply, 'flea')} in the supply")
    return ", ".join(parts)


def picture(words: Words, state: State, ended: str) -> str:
    lines = list(_map(_cells(words.rules, state, not ended)))
    hand = [] if ended else list(_in_hand(words, state))
    lines += _legend("".join(lines + hand))
    lines += _seats(state, words.names)
    lines += _stock(words.rules.index, state), *hand
    part = ", second tile" if state.part == 2 else ""
    lines.append(f"Turn {state.turn}{part}. {ended or waiting(words, state)}")
    return "\n".join(part for line in lines for part in _fitted(line.rstrip()))


def _fitted(line: str) -> list[str]:
    return wrap(line, WIDTH) if len(line) > WIDTH else [line]


def close_up(words: Words, state: State, ended: str, columns: int, rows: int) -> str:
    """The board where the choices are, and beside it the tile in hand and the supplies."""
    rules, cells = words.rules, _cells(words.rules, state, not ended)
    legal = () if ended or not rules.to_act(state) else rules.legal(state, state.active)
    kinds = c.PlaceTile, c.PlaceFlea, c.LiftFlea, c.PickFugitive, c.FleeTo
    weights = Counter({(it.x, it.y): 3 for it in legal if isinstance(it, kinds)})
    weights.update((it.x, it.y) for it in state.figures if it.seat == state.active)
    weights[state.tiles[-1].x, state.tiles[-1].y] += 4 if state.drawn else 1000
    width = columns - _PANEL - 2
    board = _window(cells, weights, width, rows)
    panel = list(_panel(words, state, bool(legal)))
    legend = _legend("".join(board + panel), _PANEL)
    panel += legend[: max(rows - len(panel), 0)]
    pairs = zip_longest(board, panel[:rows], fillvalue="")
    return "\n".join(f"{left:{width}.{width}}│ {right}".rstrip() for left, right in pairs)


def _panel(words: Words, state: State, playing: bool) -> Iterator[str]:
    index = words.rules.index
    part = ", second tile" if state.part == 2 else ""
    yield from wrap(f"Turn {state.turn}{part}: {_stock(index, state)}", _PANEL)
    if playing and state.drawn:
        faces = index.faces[state.drawn]
        yield "The tile, by rotation:"
        yield "  ".join(f"{face.rotation:^5}" for face in faces)
        yield from map("  ".join, zip(*(_sketch(it, _SMALL) for it in faces), strict=True))
    elif playing and state.phase == "figure":
        newest = index.land(state).laid[-1]
        yield f"The tile on {place(newest.x, newest.y)}:"
        yield from _labelled(index, newest.face)
    for line in _seats(state, words.names):
        if not line.startswith(" "):  # where the figures stand is on the board
            yield from wrap(line, _PANEL, subsequent_indent="  ")


def chart(words: Words, state: State, around: str, columns: int, rows: int) -> str:
    """`around` is a cell, such as `3 -2`. Without one the board is whole, however large."""
    cells = _cells(words.rules, state, True)
    if not around:
        return "\n".join(line.rstrip() for line in _map(cells))
    if len(numbers := re.findall(r"-?\d{1,4}", around)) != 2:
        return ""
    middle = Counter([(int(numbers[0]), int(numbers[1]))])
    return "\n".join(line.rstrip() for line in _window(cells, middle, columns, rows))


def tile(index: Index, id: str) -> str:
    return "\n".join(_sketch(index.faces[id][0], _LARGE)) if id in index.tiles else ""
