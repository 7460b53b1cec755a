"""The pictures of Orléans."""

from collections.abc import Mapping, Sequence

from plaguecore import drawing as d
from plaguecore.games.orleans.drawing import boards, commons, region, terminal, tracks
from plaguecore.games.orleans.drawing.marks import Marks
from plaguecore.games.orleans.events import Event
from plaguecore.games.orleans.rules import Orleans
from plaguecore.games.orleans.state import State
from plaguecore.games.orleans.text.prompts import waiting
from plaguecore.kit import Artist


class OrleansArtist(Artist[Orleans]):
    """Draws the map, the tracks, the deeds, the offers and every player's board."""

    def text(self, view: State, events: Sequence[Event]) -> str:
        return terminal.picture(self.narrator, view, self._line(view), over=bool(self.ended))

    def text_within(
        self, view: State, events: Sequence[Event], seat: int, columns: int, rows: int
    ) -> str:
        return terminal.close_up(
            self.narrator, view, self._line(view), bool(self.ended), seat, columns, rows
        )

    def text_map(self, view: State, around: str, columns: int, rows: int) -> str:
        return terminal.chart(self.narrator, view, around, columns, rows)

    def text_colours(self) -> Mapping[str, str]:
        return terminal.COLOURS

    def svg(self, view: State, events: Sequence[Event]) -> str:
        return d.poster(self.panels(view, events), title=f"{self.rules.name}: {self._line(view)}")

    def panels(self, view: State, events: Sequence[Event]) -> Mapping[str, str]:
        rules, index, marks = self.rules, self.rules.index, Marks(events, self.rules.players)
        scores, awaited = rules.status(view).scores, () if self.ended else rules.to_act(view)
        panels = {
            "board": region.panel(index, view, marks),
            "status": commons.status(
                self.narrator, view, marks, self._line(view), bool(self.ended)
            ),
            "tracks": tracks.panel(index, view, marks),
            "deeds": commons.deeds(index, view, marks),
            "offer": commons.offer(index, view, marks),
            **({"cards": commons.cards(index, view, marks)} if index.plague else {}),
            "supply": commons.supply(index, view, marks),
        }
        for seat, name in enumerate(self.names):
            panels[f"seat-{seat}"] = boards.panel(
                rules, view, marks, seat, name, points=scores[seat], awaited=seat in awaited
            )
        return panels

    def _line(self, view: State) -> str:
        """How the game ended, or what it waits for."""
        if self.ended:
            return self.ended
        result = self.rules.result(view)
        return terminal.outcome(result, self.names) if result else waiting(self.narrator, view)
