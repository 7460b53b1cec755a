"""The pictures of a position."""

from __future__ import annotations

import functools
from collections.abc import Mapping, Sequence

from plaguecore import drawing as d
from plaguecore.games.iberia import events as e
from plaguecore.games.iberia.drawing.panels import WIDTH, furniture, panels
from plaguecore.games.iberia.drawing.peninsula import AREA, peninsula
from plaguecore.games.iberia.drawing.terminal import picture, touched
from plaguecore.games.iberia.rules import Iberia
from plaguecore.games.iberia.state import State
from plaguecore.games.iberia.text import IberiaNarrator
from plaguecore.games.iberia.text.prompts import waiting
from plaguecore.kit import Artist


class IberiaArtist(Artist[Iberia]):
    """Draws the map on the left, and the tracks, diseases and hands on the right."""

    def chart(self, view: State) -> Mapping[str, int]:
        researched = len(view.researched)
        return {"Outbreaks": view.outbreaks, "Epidemics": view.epidemics, "Researched": researched}

    def text(self, view: State, events: Sequence[e.Event]) -> str:
        return picture(self.narrator, view, events)

    def svg(self, view: State, events: Sequence[e.Event]) -> str:
        words = self.narrator
        backdrop, labels = _unchanging(self.rules)
        return d.document(
            WIDTH,
            AREA.height,
            backdrop,
            peninsula(self.rules.index).pieces(view, touched(events), labels),
            panels(words, view),
            title=f"{self.rules.name}: {waiting(words, view)}",
        )


@functools.lru_cache(maxsize=32)
def _unchanging(rules: Iberia) -> tuple[d.Svg, d.Svg]:
    land, words = peninsula(rules.index), IberiaNarrator(rules, ())
    return d.group(land.backdrop(words), furniture()), land.labels(words)
