"""The figures, tokens and outlines that the board, the panels and the key all show."""

from plaguecore import drawing as d
from plaguecore.drawing import Box, Svg
from plaguecore.games.carcassonne.components import FigureKind
from plaguecore.games.carcassonne.drawing.tile_art import FIELD, PLAGUE

EDGE, FREE = "#5f6f42", "#e3dcae"


def figure(
    seat: int, kind: FigureKind, x: float, y: float, radius: float, *, farm: bool = False
) -> list[Svg]:
    """A big follower is larger and has a cross, a builder has a bar, and a pig a dot.

    A dark patch tells a figure on a farm from one on the road beside it.
    """
    parts = [d.element("circle", cx=x, cy=y, r=1.5 * radius, fill="#4c7a22")] * farm
    parts.append(d.piece(seat, x, y, round(radius * (1.25 if kind == "big" else 1), 1)))
    arm = round(radius / 2, 1)
    bar = f"M{x - arm:g} {y:g}h{2 * arm:g}"
    signs = {"big": f"{bar}M{x:g} {y - arm:g}v{2 * arm:g}", "builder": bar}
    if kind in signs:
        parts.append(d.element("path", d=signs[kind], stroke="#fff", stroke_width=radius / 3))
    if kind == "pig":
        parts.append(d.element("circle", cx=x, cy=y, r=0.8 * arm, fill="#fff"))
    return parts


def outbreak(number: int, active: bool, x: float, y: float, size: float) -> list[Svg]:
    disc, edge, ink = (d.INK, PLAGUE, "#fff") if active else (FIELD, EDGE, EDGE)
    stroke = f"M{x - size / 2:g} {y + size / 2:g}l{size:g} {-size:g}"
    return [
        d.element(
            "circle", cx=x, cy=y, r=0.8 * size, fill=disc, stroke=edge, stroke_width=size / 5
        ),
        d.text(number, x, y, size, anchor="middle", bold=True, fill=ink),
        *([] if active else [d.element("path", d=stroke, stroke=ink, stroke_width=2)]),
    ]


def for_a_flea(box: Box) -> Svg:
    """The outline of a tile on which a flea can be put down, or from which it can be lifted."""
    paint = {"fill": "none", "stroke": PLAGUE, "stroke_width": 2.5, "stroke_dasharray": 3}
    return d.rect(box, **paint, pointer_events="none")


def vacancy(x: float, y: float, radius: float) -> Svg:
    """A ring where a figure can go."""
    paint = {"fill": "#fff", "fill_opacity": 0.45, "stroke": d.INK, "stroke_width": 1.5}
    return d.element("circle", cx=x, cy=y, r=radius, **paint)
