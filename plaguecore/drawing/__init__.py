"""What the boards' pictures share. An `Artist` builds its SVG from these parts."""

from plaguecore.drawing.furniture import badge, mark, piece, seat_panel, track
from plaguecore.drawing.layout import Box, Point, place_labels, projection, spread, warp
from plaguecore.drawing.lettering import text, text_width, wrap
from plaguecore.drawing.markup import Svg, document, element, group, target
from plaguecore.drawing.style import FAINT, INK, MARK, MUTED, PANEL, PAPER, ink_on, seat_colour

__all__ = [
    "FAINT",
    "INK",
    "MARK",
    "MUTED",
    "PANEL",
    "PAPER",
    "Box",
    "Point",
    "Svg",
    "badge",
    "document",
    "element",
    "group",
    "ink_on",
    "mark",
    "piece",
    "place_labels",
    "projection",
    "seat_colour",
    "seat_panel",
    "spread",
    "target",
    "text",
    "text_width",
    "track",
    "warp",
    "wrap",
]
