"""The pictures of Orléans."""

import functools
from collections.abc import Sequence

from plaguecore import drawing as d
from plaguecore.engine import Artist, count
from plaguecore.games.orleans import terminal
from plaguecore.games.orleans.drawing import boards, commons, region, tokens
from plaguecore.games.orleans.events import Event
from plaguecore.games.orleans.rules import Orleans
from plaguecore.games.orleans.state import State
from plaguecore.games.orleans.tables import Tables

_WIDTH = 1280


@functools.lru_cache(maxsize=32)
def _background(t: Tables) -> d.Svg:
    definitions = tokens.definitions(t), boards.definitions(t)
    return d.group(definitions, region.background(t), commons.background(t), boards.legend(t))


class OrleansArtist(Artist[Orleans]):
    """Draws the map, the tracks, the deeds and every player's board."""

    def text(self, view: State, events: Sequence[Event]) -> str:
        return terminal.picture(self.rules, view, self.names)

    def svg(self, view: State, events: Sequence[Event]) -> str:
        t = self.rules._tables
        scores, awaited = self.rules.status(view).scores, self.rules.to_act(view)
        result = self.rules.result(view)
        verdict = terminal.outcome(result, self.names) if result else ""
        parts = [_background(t), *region.parts(t, view, events)]
        parts += commons.parts(t, view, events, verdict)
        for seat, name in enumerate(self.names):
            box, note = boards.panel(t, seat), count(scores[seat], "point")
            parts.append(d.seat_panel(seat, name, box, note=note, active=seat in awaited))
            parts += boards.parts(t, view, seat, events)
        return d.document(
            _WIDTH, box.y + box.height + 32, parts, title=f"Orléans, round {view.turn}"
        )
