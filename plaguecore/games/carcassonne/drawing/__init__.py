"""The pictures of a position."""

from collections.abc import Sequence

from plaguecore import drawing as d
from plaguecore.games.carcassonne import events as e
from plaguecore.games.carcassonne.drawing import board, captions, panels, terminal
from plaguecore.games.carcassonne.rules import Carcassonne
from plaguecore.games.carcassonne.state import State
from plaguecore.kit import Artist


class CarcassonneArtist(Artist[Carcassonne]):
    """Draws a game of Carcassonne."""

    def text(self, view: State, events: Sequence[e.Event]) -> str:
        return terminal.picture(self.rules, view, self.names)

    def svg(self, view: State, events: Sequence[e.Event]) -> str:
        index, border = self.rules.index, view.border
        xs = range(border[0].x, border[-1].x + 1)
        ys = range(min(y for _, y in border), max(y for _, y in border) + 1)
        frame = board.framed(xs, ys)
        heading = captions.turn_line(view, captions.shortened(self.names))
        stock = captions.stock_line(view, self.rules.options.plague)
        return d.document(
            panels.WIDTH,
            panels.HEIGHT,
            panels.backdrop(index),
            d.text(heading, 16, 20, 17, bold=True, width=board.AREA.width),
            d.text(stock, 16, 42, 13, fill=d.MUTED),
            board.rulers(xs, ys),
            [board.laid_tile(frame, laid.x, laid.y, laid.face) for laid in index.land(view).laid],
            board.grid(xs, ys),
            board.choices(self.rules, view, frame),
            [d.mark(frame.box(x, y).grown(-3)) for x, y in board.touched(events)],
            board.pieces(index, view, frame),
            panels.in_hand(index, view, self.names),
            panels.seats(view, self.names),
            title="Carcassonne",
        )
