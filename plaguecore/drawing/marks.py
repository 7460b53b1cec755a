"""What the last step did. Every mark has the class `last-step`, and one for its kind."""

from __future__ import annotations

import functools
import math
from typing import Any, Literal

from plaguecore.drawing.furniture import badge, rect
from plaguecore.drawing.layout import Box, Point
from plaguecore.drawing.markup import Svg, element, group
from plaguecore.drawing.style import MARK


@functools.lru_cache(maxsize=4096)
def mark(
    box: Box,
    *,
    round: bool = False,
    kind: Literal["from", "scored", "failed"] | None = None,
    label: str = "",
) -> Svg:
    """A ring just outside a box: a dashed one for what the last step changed.

    Args:
        box: What was touched.
        round: Whether the ring is round.
        kind: `from` is dotted, for where a piece came from. `scored` is solid. `failed` is crossed
            out, for an attempt that changed nothing there.
        label: A few letters for the top of the ring, such as the points that were scored.
    """
    x, y, width, height = ring = box.grown(3)
    radius = min(width, height) / 2 if round else 5
    dashes = {None: (7, 3), "from": (2, 4), "scored": None, "failed": (2, 4)}[kind]
    cross = [f"M{x:g} {y:g}l{width:g} {height:g}m0 {-height:g}l{-width:g} {height:g}"]
    return _marked(
        kind,
        rect(ring, rx=radius, stroke="#fff", stroke_width=5, opacity=0.8),
        rect(ring, rx=radius, stroke_width=3, stroke_dasharray=dashes),
        element("path", d=cross, stroke_width=2) if kind == "failed" else None,
        group(badge(label, x + width / 2, y, MARK, 14), stroke="none") if label else None,
    )


@functools.lru_cache(maxsize=1024)
def arrow(origin: Point, to: Point, *, gap: float = 14) -> Svg:
    """A dotted arrow from where a piece came from, which ends `gap` short of where it went."""
    tip = round(max(math.dist(origin, to) - gap, 12))
    angle = round(math.degrees(math.atan2(to[1] - origin[1], to[0] - origin[0])))
    shaft = element("path", d=f"M0 0H{tip - 10}", stroke_width=4, stroke_dasharray=(3, 3))
    head = element("path", d=f"M{tip} 0l-12 6v-12z", fill=MARK)
    return _marked("from", shaft, head, at=origin, transform=f"rotate({angle})")


def _marked(kind: str | None, *parts: Svg | None, **look: Any) -> Svg:
    classes = f"last-step {kind}" if kind else "last-step"
    return group(parts, class_=classes, fill="none", stroke=MARK, pointer_events="none", **look)
