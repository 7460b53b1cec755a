"""The small pieces, each defined once and then shown by reference."""

import functools
from collections.abc import Iterator

from plaguecore import drawing as d
from plaguecore.drawing import Box, Svg
from plaguecore.games.orleans.components.names import FOLLOWERS, OWN_FOLLOWERS
from plaguecore.games.orleans.drawing import terminal
from plaguecore.games.orleans.index import Index
from plaguecore.games.orleans.text import effects

COLOURS = {
    "farmer": "#ffffff",
    "boatman": "#3b8fd4",
    "craftsman": "#94602f",
    "trader": "#2f2f36",
    "knight": "#d2452f",
    "scholar": "#a9adb3",
    "monk": "#f3cf3f",
    "doctor": "#128577",
    "corpse": "#6b7f3a",
}
_GOODS = ("#f0d77b", "#f29d38", "#8e2450", "#e9eef2", "#5a48b5")
_GOLD = "#e2b33c"


def _letter(letter: str, fill: str, size: float = 12) -> Svg:
    return d.text(letter, 0, 0, size, anchor="middle", bold=True, fill=fill)


def _shapes(index: Index) -> Iterator[tuple[str, list[Svg]]]:
    for piece, colour in COLOURS.items():
        letter = _letter("†" if piece == "corpse" else piece[0].upper(), d.ink_on(colour))
        yield piece, [d.element("circle", r=9.5, fill=colour, stroke=d.INK), letter]
        if f"own_{piece}" in OWN_FOLLOWERS:
            square = Box.around((0, 0), 18, 18)._asdict()
            own = d.element("rect", **square, rx=2, fill=colour, stroke=d.INK, stroke_width=2)
            yield f"own_{piece}", [own, letter]
    for slot in (*FOLLOWERS, "any", "neutral"):
        tint = {"fill": COLOURS.get(slot, d.PANEL), "fill_opacity": 0.16}
        ring = d.element("circle", r=9, stroke="#a3967a", stroke_dasharray=2, **tint)
        yield f"for-{slot}", [ring, _letter(terminal.sign(slot).lower(), "#8d8168", 11)]
    for n, good in enumerate(index.goods.values()):
        colour = _GOODS[n % len(_GOODS)]
        chip = d.element("path", d="M-4-8h8l4 4v8l-4 4h-8l-4-4v-8z", fill=colour, stroke=d.INK)
        yield f"good-{good.id}", [chip, _letter(str(good.points), d.ink_on(colour), 11)]
    teeth = d.element(
        "circle", r=8, fill="#c08a3e", stroke="#6d4a1c", stroke_width=4, stroke_dasharray=3.14
    )
    yield (
        "technology",
        [
            teeth,
            d.element("circle", r=6.5, fill="#c08a3e"),
            d.element("circle", r=2.5, fill=d.PANEL),
        ],
    )
    for digits in (1, 2):  # ties a count to the token before it
        capsule = Box(-9, -9, 21 + 7 * digits, 18)._asdict()
        yield (
            f"tally-{digits}",
            [d.element("rect", **capsule, rx=9, fill="#e6dabd", stroke=d.MUTED)],
        )
    yield "space", [d.element("circle", r=9, fill="none", stroke=d.FAINT)]
    yield (
        "coin",
        [
            d.element("circle", r=8, fill=_GOLD, stroke="#8a6a17"),
            d.element("circle", r=4.5, fill="none", stroke="#8a6a17"),
        ],
    )
    figure = "M-6 8q0-9 4-9a4.2 4.2 0 1 1 4 0q4 0 4 9z"
    yield "citizen", [d.element("path", d=figure, fill="#b5651d", stroke=d.INK)]
    house = "M-10 9v-11l10-9 10 9v11z"
    yield "house", [d.element("path", d=house, fill=d.PANEL, stroke=d.INK, stroke_width=1.5)]


def _brief(name: str) -> str:
    """A follower or a slot in one letter, since a picture refers to hundreds of them."""
    if name.startswith("for-"):
        return name[4]
    return name[0].upper() if name in FOLLOWERS else name


def definitions(index: Index) -> Svg:
    return d.element(
        "defs", (d.group(parts, id=f"orleans-{_brief(name)}") for name, parts in _shapes(index))
    )


@functools.lru_cache(maxsize=8192)
def token(name: str, x: float, y: float, **target: str | int) -> Svg:
    """A token with its middle at a point. `target` holds what a click on it means."""
    data = {f"data_{field}": value for field, value in target.items()}
    return d.element("use", href=f"#orleans-{_brief(name)}", x=round(x), y=round(y), **data)


@functools.lru_cache(maxsize=4096)
def counted(name: str, number: int, x: float, y: float) -> Svg:
    """A token with a number to its right: 40 wide in all."""
    return Svg(token(name, x, y) + d.text(number, x + 12, y, 12))


def frame(box: Box, fill: str = d.PANEL) -> Svg:
    return d.element("rect", **box._asdict(), rx=4, fill=fill, stroke=d.FAINT)


def heading(words: str, x: float, y: float) -> Svg:
    return d.text(words, x, y, 11, bold=True, fill=d.MUTED)


@functools.lru_cache(maxsize=1024)
def card(index: Index, card_id: str, box: Box) -> Svg:
    """An indulgence card as a strip: its number, its condition and its points."""
    points, middle = index.cards[card_id].points, box.centre[1]
    label = f"{card_id.upper()} {effects.condition(index, card_id)}"
    return d.target(
        frame(box, "#efe3f3"),
        d.text(label, box.x + 4, middle, 11, width=max(14, box.width - 24)),
        d.text(points, box.x + box.width - 4, middle, 12, anchor="end", bold=True),
        id=card_id,
    )
