"""The pictures of Orléans."""

from collections.abc import Sequence

from plaguecore.engine import Artist
from plaguecore.games.orleans import terminal
from plaguecore.games.orleans.events import Event
from plaguecore.games.orleans.rules import Orleans
from plaguecore.games.orleans.state import State


class OrleansArtist(Artist[Orleans]):
    """Draws the map, the tracks, the deeds and every player's board."""

    def text(self, view: State, events: Sequence[Event]) -> str:
        return terminal.picture(self.rules, view, self.names)
