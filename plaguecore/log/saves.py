"""Other programs' saves, which a game reads through its `importer`."""

from __future__ import annotations

import pkgutil

from plaguecore.engine.catalogue import find_game, game_ids
from plaguecore.engine.errors import NotALog
from plaguecore.engine.game import Game


def from_save(text: str | bytes) -> Game:
    """Plays another program's save, checking every move. Each game's page says which it reads.

    If a part of the save has no place in a log, the game's `meta` says so under `left_out`.

    Args:
        text: The save, or the bytes of its UTF-8 file.

    Raises:
        NotALog: No installed game knows this kind of file.
        LogError: It is damaged, or was played by other rules. Its `game` is any part that played.
    """
    try:
        text = text if isinstance(text, str) else text.decode("utf-8-sig")
    except UnicodeError:
        raise NotALog("it is not UTF-8 text, so it is no save; save it as UTF-8") from None
    for importer in filter(None, (find_game(each).importer for each in game_ids())):
        game: Game | None = pkgutil.resolve_name(importer)(text)
        if game is not None:
            return game
    raise NotALog("it is no save that an installed game can read")
