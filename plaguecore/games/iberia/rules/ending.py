"""The end of the game. Each chapter calls for it where one of its four causes arises."""

from typing import NoReturn

from plaguecore.games.iberia.rules.dispatch import Draft, e
from plaguecore.games.iberia.state import Ending


class GameOver(Exception):
    """Stops the rules where they are: the game ends at once, even in mid-outbreak."""


def end_game(draft: Draft, reason: Ending) -> NoReturn:
    draft.emit(e.GameEnded(reason))
    raise GameOver
