"""The pictures of a position."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

from plaguecore import drawing as d
from plaguecore.games.black_death.drawing import board, diseases, panels, terminal
from plaguecore.games.black_death.drawing.marks import marks_of
from plaguecore.games.black_death.events import Event
from plaguecore.games.black_death.rules import BlackDeath
from plaguecore.games.black_death.state import State
from plaguecore.games.black_death.text.prompts import waiting
from plaguecore.kit import Artist


class BlackDeathArtist(Artist[BlackDeath]):
    """Draws the map, and beside it the turn, the cards and each disease."""

    def text(self, view: State, events: Sequence[Event]) -> str:
        return terminal.picture(self.narrator, view, marks_of(events), self.ended)

    def text_within(
        self, view: State, events: Sequence[Event], seat: int, columns: int, rows: int
    ) -> str:
        return terminal.close_up(
            self.narrator, view, marks_of(events), self.ended, seat, columns, rows
        )

    def text_map(self, view: State, around: str, columns: int, rows: int) -> str:
        return terminal.chart(self.narrator, view, around, columns, rows)

    def text_colours(self) -> Mapping[str, str]:
        return terminal.COLOURS

    def svg(self, view: State, events: Sequence[Event]) -> str:
        return d.poster(self.panels(view, events), title=f"{self.rules.name}: {self._line(view)}")

    def panels(self, view: State, events: Sequence[Event]) -> Mapping[str, str]:
        words, marks, index = self.narrator, marks_of(events), self.rules.index
        awaited = () if self.ended else self.rules.to_act(view)
        return {
            "board": board.picture(index.board, view, marks, f"The map of {index.variant.era}"),
            "status": panels.status(words, view, marks, self._line(view), over=not awaited),
            "cards": panels.cards(words, view, marks),
            **{
                f"seat-{seat}": diseases.panel(words, view, marks, seat, seat in awaited)
                for seat in range(self.rules.players)
            },
        }

    def _line(self, view: State) -> str:
        return self.ended or waiting(self.narrator, view)
