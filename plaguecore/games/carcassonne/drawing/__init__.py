"""The pictures of a position."""

from collections.abc import Mapping, Sequence

from plaguecore import drawing as d
from plaguecore.games.carcassonne import events as e
from plaguecore.games.carcassonne.drawing import board, marks, panels, terminal
from plaguecore.games.carcassonne.rules import Carcassonne
from plaguecore.games.carcassonne.state import State
from plaguecore.games.carcassonne.text.prompts import waiting
from plaguecore.kit import Artist


class CarcassonneArtist(Artist[Carcassonne]):
    """Draws the board, and beside it the turn, the tile in hand, the key and the supplies."""

    def text(self, view: State, events: Sequence[e.Event]) -> str:
        return terminal.picture(self.narrator, view, self.ended)

    def text_within(
        self, view: State, events: Sequence[e.Event], seat: int, columns: int, rows: int
    ) -> str:
        return terminal.close_up(self.narrator, view, self.ended, columns, rows)

    def text_map(self, view: State, around: str, columns: int, rows: int) -> str:
        return terminal.chart(self.narrator, view, around, columns, rows)

    def text_of_draw(self, stream: str, value: str | int) -> str:
        return terminal.tile(self.rules.index, str(value))

    def text_colours(self) -> Mapping[str, str]:
        return terminal.COLOURS

    def svg(self, view: State, events: Sequence[e.Event]) -> str:
        return d.poster(self.panels(view, events), title=f"{self.rules.name}: {self._line(view)}")

    def panels(self, view: State, events: Sequence[e.Event]) -> Mapping[str, str]:
        words, index = self.narrator, self.rules.index
        awaited = () if self.ended else self.rules.to_act(view)
        legal = self.rules.legal(view, view.active) if awaited else ()
        return {
            "board": board.board(index, view, legal, marks.on_the_board(index, view, events)),
            "status": panels.status(words, view, events, self._line(view), not awaited),
            "tile": panels.in_hand(words, view, events, legal),
            "key": panels.key(index),
            **{
                f"seat-{seat}": panels.supply(words, view, events, seat, seat in awaited)
                for seat in range(self.rules.players)
            },
        }

    def _line(self, view: State) -> str:
        return self.ended or waiting(self.narrator, view)
