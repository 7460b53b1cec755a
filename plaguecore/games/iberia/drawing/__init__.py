"""The pictures of a position."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

from plaguecore.engine import Artist
from plaguecore.games.iberia import events as e
from plaguecore.games.iberia.rules import Iberia
from plaguecore.games.iberia.state import State
from plaguecore.games.iberia.terminal import picture
from plaguecore.games.iberia.wording import Wording


class IberiaArtist(Artist[Iberia]):
    """Draws the map on the left, and the tracks, diseases and hands on the right."""

    def chart(self, view: State) -> Mapping[str, int]:
        researched = len(view.researched)
        return {"Outbreaks": view.outbreaks, "Epidemics": view.epidemics, "Researched": researched}

    def text(self, view: State, events: Sequence[e.Event]) -> str:
        return picture(Wording(self.rules, self.names), view, events)
