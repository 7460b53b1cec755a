"""The pictures of a position."""

from __future__ import annotations

import functools
from collections.abc import Mapping, Sequence

from plaguecore import drawing as d
from plaguecore.games.iberia import events as e
from plaguecore.games.iberia.drawing import panels, terminal
from plaguecore.games.iberia.drawing.marks import marks_of
from plaguecore.games.iberia.drawing.peninsula import AREA, peninsula
from plaguecore.games.iberia.rules import Iberia
from plaguecore.games.iberia.state import State
from plaguecore.games.iberia.text import IberiaNarrator
from plaguecore.games.iberia.text.prompts import waiting
from plaguecore.kit import Artist


class IberiaArtist(Artist[Iberia]):
    """Draws the map, and beside it the tracks, the diseases, the decks and the hands."""

    def chart(self, view: State) -> Mapping[str, int]:
        researched = len(view.researched)
        return {"Outbreaks": view.outbreaks, "Epidemics": view.epidemics, "Researched": researched}

    def text(self, view: State, events: Sequence[e.Event]) -> str:
        return terminal.picture(self.narrator, view, marks_of(events).places, self.ended)

    def text_within(
        self, view: State, events: Sequence[e.Event], seat: int, columns: int, rows: int
    ) -> str:
        return terminal.close_up(
            self.narrator, view, marks_of(events).places, self.ended, columns, rows
        )

    def text_map(self, view: State, around: str, columns: int, rows: int) -> str:
        return terminal.chart(self.narrator, view, around, columns, rows)

    def text_colours(self) -> Mapping[str, str]:
        return terminal.colours(self.narrator)

    def svg(self, view: State, events: Sequence[e.Event]) -> str:
        return d.poster(self.panels(view, events), title=f"{self.rules.name}: {self._line(view)}")

    def panels(self, view: State, events: Sequence[e.Event]) -> Mapping[str, str]:
        words, marks, (backdrop, labels) = self.narrator, marks_of(events), _unchanging(self.rules)
        pieces = peninsula(self.rules.index).pieces(view, marks, labels)
        awaited = () if self.ended else self.rules.to_act(view)
        return {
            "board": d.document(AREA.width, AREA.height, backdrop, pieces, title="The map"),
            "status": panels.status(words, view, marks, self._line(view)),
            "decks": panels.decks(words, view, marks),
            **{
                f"seat-{seat}": panels.hand(words, view, marks, seat, seat in awaited)
                for seat in range(self.rules.players)
            },
        }

    def _line(self, view: State) -> str:
        return self.ended or waiting(self.narrator, view)


@functools.lru_cache(maxsize=32)
def _unchanging(rules: Iberia) -> tuple[d.Svg, d.Svg]:
    land, words = peninsula(rules.index), IberiaNarrator(rules, ())
    return land.backdrop(words), land.labels(words)
