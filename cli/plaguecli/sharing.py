"""A share code, with the warning that goes with it."""

import plaguecore as pc
from plaguecli.output import warn


def share_code(game: pc.Game, mark: int | None) -> str:
    code = pc.share(game, at=mark)
    if game.result is None:
        future = " and its future" if game.mode == "seeded" else ""
        warn(f"this game is still running, and the code shows its hidden cards{future}.")
    return code
