"""The colours and type that all boards share."""

from __future__ import annotations

PAPER = "#f6efdf"
"""The background."""
PANEL = "#fffcf4"
"""Cards and panels that lie on the paper."""
INK = "#2b2620"
"""Text and outlines."""
MUTED = "#6f6555"
"""Text that matters less."""
FAINT = "#cfc3a8"
"""Grids and empty spaces."""
MARK = "#e6007e"
"""The last step, and nothing else."""

# These three have the same letter widths, which `text_width` relies on.
FONTS = "Arial,Helvetica,Liberation Sans,sans-serif"

_SEATS = ("#c8371e", "#1668b3", "#f0b81c", "#14875f", "#7b4aa8", "#3d3d46")


def seat_colour(seat: int) -> str:
    """A seat's colour. Show it with the seat's `piece`, whose shape tells seats apart too."""
    return _SEATS[seat % len(_SEATS)]


def ink_on(colour: str) -> str:
    """Dark or white, whichever reads better on a `#rrggbb` colour. Dark on any other."""
    if len(colour) != 7 or not colour.startswith("#"):
        return INK
    red, green, blue = bytes.fromhex(colour[1:])
    return INK if 3 * red + 6 * green + blue > 1450 else "#fff"
