"""A game's position, as its artist draws it."""

from __future__ import annotations

from plaguecore.engine.artist import Artist
from plaguecore.engine.game import Game


def text(game: Game) -> str:
    """The position as plain lines, for a terminal or a chat. Pass a seat's game to hide secrets."""
    return game._ask(game._artist().text, game.state, game._now.events)


def svg(game: Game) -> str:
    """The position as an SVG document. Pass a seat's game to hide secrets."""
    return game._repr_svg_()


def panels(game: Game) -> dict[str, str]:
    """The parts of `svg`, for a page to lay out: `board`, `status`, `seat-0` and so on.

    Each is an SVG document. A game that has only one picture gives it as `board`.
    """
    return dict(game._ask(game._artist().panels, game.state, game._now.events))


def artist(game: Game) -> Artist:
    """The game's `Artist`, with its `narrator`, for more than `text` and `svg` give."""
    return game._artist()
