"""The pictures of Orléans."""

import functools
from collections.abc import Sequence

from plaguecore import drawing as d
from plaguecore.games.orleans.drawing import boards, commons, region, terminal, tokens
from plaguecore.games.orleans.events import Event
from plaguecore.games.orleans.index import Index
from plaguecore.games.orleans.rules import Orleans
from plaguecore.games.orleans.state import State
from plaguecore.kit import Artist, count

_WIDTH = 1280


@functools.lru_cache(maxsize=32)
def _background(index: Index) -> d.Svg:
    definitions = tokens.definitions(index), boards.definitions(index)
    return d.group(
        definitions, region.background(index), commons.background(index), boards.legend(index)
    )


class OrleansArtist(Artist[Orleans]):
    """Draws the map, the tracks, the deeds and every player's board."""

    def text(self, view: State, events: Sequence[Event]) -> str:
        return terminal.picture(self.rules, view, self.names)

    def svg(self, view: State, events: Sequence[Event]) -> str:
        index = self.rules.index
        scores, awaited = self.rules.status(view).scores, self.rules.to_act(view)
        result = self.rules.result(view)
        verdict = terminal.outcome(result, self.names) if result else ""
        parts = [_background(index), *region.parts(index, view, events)]
        parts += commons.parts(index, view, events, verdict)
        for seat, name in enumerate(self.names):
            box, note = boards.panel(index, seat), count(scores[seat], "point")
            parts.append(d.seat_panel(seat, name, box, note=note, active=seat in awaited))
            parts += boards.parts(index, view, seat, events)
        return d.document(
            _WIDTH, box.y + box.height + 32, parts, title=f"Orléans, round {view.turn}"
        )
