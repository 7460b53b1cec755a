"""A game's position, as its artist draws it."""

from __future__ import annotations

from plaguecore.engine.game import Game
from plaguecore.engine.presenters import artist_of


def text(game: Game) -> str:
    """The position as plain lines, for a terminal or a chat. Pass a seat's game to hide secrets."""
    now = game._now
    return game._ask(artist_of(now.table).text, now.state, now.events)


def svg(game: Game) -> str:
    """The position as an SVG document. Pass a seat's game to hide secrets."""
    return game._repr_svg_()
