"""The game's pictures."""

from __future__ import annotations

from collections.abc import Sequence

from plaguecore.drawing import document
from plaguecore.games.black_death.drawing import board, panels, terminal
from plaguecore.games.black_death.events import Event
from plaguecore.games.black_death.rules import BlackDeath
from plaguecore.games.black_death.state import State
from plaguecore.games.black_death.text.wording import Wording
from plaguecore.kit import Artist


class BlackDeathArtist(Artist[BlackDeath]):
    """Draws the map, the tracks and the cards."""

    def text(self, view: State, events: Sequence[Event]) -> str:
        return terminal.picture(Wording(self.rules, self.names), view, _touched(events))

    def svg(self, view: State, events: Sequence[Event]) -> str:
        words = Wording(self.rules, self.names)
        return document(
            panels.WIDTH,
            panels.HEIGHT,
            board.printed(words.board),
            board.pieces(words.board, view, _touched(events)),
            panels.heading(words, view),
            panels.diseases(words, view, self.rules.to_act(view)),
            title=f"{self.rules.name}, {words.index.variant.era}",
        )


def _touched(events: Sequence[Event]) -> list[str]:
    """The squares that a step changed, or tried to."""
    named = (getattr(event, name, None) for event in events for name in ("origin", "square"))
    return list(dict.fromkeys(filter(None, named)))
