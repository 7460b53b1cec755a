"""The end of the game. Each chapter calls for it where one of its four causes arises.

The team wins with the fourth research (`actions`). It loses at the last outbreak, when a cube is
needed and there is none (both in `infection`), or when two Player cards cannot be drawn (`turn`).
"""

from typing import NoReturn

from plaguecore.games.iberia.rules.dispatch import Draft, e
from plaguecore.games.iberia.state import Ending


class GameOver(Exception):
    """Stops the rules where they are: the game ends at once, even in mid-outbreak."""


def end_game(draft: Draft, reason: Ending) -> NoReturn:
    draft.emit(e.GameEnded(reason))
    raise GameOver
