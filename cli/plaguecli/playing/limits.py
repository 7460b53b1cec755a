"""What an event's terms forbid at the table."""

import plaguecore as pc

# A game that is begun with --terms notes them under this key of its header's meta.
_NOTED = "plague_terms"


def _noted(game: pc.Game, key: str) -> object:
    notes = game.meta.get(_NOTED)
    return notes.get(key) if isinstance(notes, dict) else None


def has_aids(game: pc.Game) -> bool:
    """Whether odds and a bot's advice may be shown."""
    return _noted(game, "aids") is not False


def check_undo(game: pc.Game, seat: int, steps: int) -> None:
    if (undo := _noted(game, "undo")) == "none":
        raise pc.UsageError("the event's terms allow no undo")
    if undo == "own" and not all(game.at(-1 - back).may_undo(seat) for back in range(steps)):
        raise pc.UsageError(
            "the event's terms let you take back only the last move, if it is your own, "
            "drew nothing and showed you nothing"
        )
