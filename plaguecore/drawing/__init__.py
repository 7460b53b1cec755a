"""What the boards' pictures share. An `Artist` builds its SVG from these parts."""

from plaguecore.drawing.furniture import badge, piece, rect, seat_panel, track
from plaguecore.drawing.layout import Box, Point, place_labels, projection, spread, warp
from plaguecore.drawing.lettering import text, text_width, wrap
from plaguecore.drawing.marks import arrow, mark
from plaguecore.drawing.markup import Svg, document, element, group, target
from plaguecore.drawing.panels import PANEL_WIDTH, heading, panel, poster
from plaguecore.drawing.plain import abridged, text_map, text_row
from plaguecore.drawing.style import FAINT, INK, MARK, MUTED, PANEL, PAPER, ink_on, seat_colour

__all__ = [
    "FAINT",
    "INK",
    "MARK",
    "MUTED",
    "PANEL",
    "PANEL_WIDTH",
    "PAPER",
    "Box",
    "Point",
    "Svg",
    "abridged",
    "arrow",
    "badge",
    "document",
    "element",
    "group",
    "heading",
    "ink_on",
    "mark",
    "panel",
    "piece",
    "place_labels",
    "poster",
    "projection",
    "rect",
    "seat_colour",
    "seat_panel",
    "spread",
    "target",
    "text",
    "text_map",
    "text_row",
    "text_width",
    "track",
    "warp",
    "wrap",
]
