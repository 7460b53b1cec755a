"""The game's pictures."""

from __future__ import annotations

from collections.abc import Sequence

from plaguecore.drawing import document
from plaguecore.engine import Artist
from plaguecore.games.black_death import terminal
from plaguecore.games.black_death.drawing import board, panels
from plaguecore.games.black_death.events import Event
from plaguecore.games.black_death.rules import BlackDeath
from plaguecore.games.black_death.state import State
from plaguecore.games.black_death.wording import Wording


class BlackDeathArtist(Artist[BlackDeath]):
    """Draws the map, the tracks and the cards."""

    def text(self, view: State, events: Sequence[Event]) -> str:
        return terminal.picture(Wording(self.rules._tables, self.names), view, _touched(events))

    def svg(self, view: State, events: Sequence[Event]) -> str:
        tables = self.rules._tables
        words = Wording(tables, self.names)
        return document(
            panels.WIDTH,
            panels.HEIGHT,
            board.printed(tables.board),
            board.pieces(tables.board, view, _touched(events)),
            panels.heading(words, view),
            panels.diseases(words, view, self.rules.to_act(view)),
            title=f"{self.rules.name}, {tables.variant.era}",
        )


def _touched(events: Sequence[Event]) -> list[str]:
    """The squares that a step changed, or tried to."""
    named = (getattr(event, name, None) for event in events for name in ("origin", "square"))
    return list(dict.fromkeys(filter(None, named)))
