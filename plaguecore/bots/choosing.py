"""One move by a bot, which gets what its seat may see and nothing more."""

from __future__ import annotations

import random
from collections.abc import Callable
from typing import Any, TypeAlias

from plaguecore.bots.search import Search
from plaguecore.engine import chance, inside
from plaguecore.engine.catalogue import load_class
from plaguecore.engine.errors import UsageError
from plaguecore.engine.game import Game
from plaguecore.engine.rules import C, E, S
from plaguecore.engine.text import quoted, suggest

Bot: TypeAlias = str | Callable[[Game, int, random.Random], Any]
"""A name from `BOTS`, or a function of a seat's game, the seat and a seeded `random.Random`.

The function returns a legal command, or None to pass up a chance to play out of turn.
"""

BOTS = ("random", "greedy", "search")
"""The names of the built-in bots."""

_OUT_OF_TURN = 16  # `random` takes one such chance in so many


def choose(
    game: Game[S, C, E], seat: int, bot: Bot = "greedy", seed: int | str | None = None
) -> C | None:
    """A bot's move for a seat. None if the seat has none, or is not awaited and lets it be.

    The choice follows from the game's own seed, and from `seed` if one is given.
    """
    if not callable(bot) and bot not in BOTS:
        raise UsageError(f"unknown bot {quoted(bot)}; {suggest(bot, BOTS)}", code="bot")
    if not (legal := game.legal(seat)):
        return None
    awaited = seat in game.to_act
    if awaited and len(legal) == 1 and not callable(bot):
        return legal[0]
    # A hash of the key, so that a bot learns nothing of the dice from its own luck.
    salt = None if seed is None else chance.seed_text(seed)
    luck = int.from_bytes(
        chance.digest("plaguecore-bot", inside.key(game), salt, inside.last_step(game), seat)
    )
    if bot == "random":
        luck, urge = divmod(luck, _OUT_OF_TURN)
        return legal[luck % len(legal)] if awaited or not urge else None
    seen = inside.seen_knowing(game, seat, legal)
    if bot == "greedy":
        ratings = inside.ask(game, load_class(game.rules.strategist)(game.rules).rate, seen, seat)
        top = max(ratings)
        best = [command for command, rating in zip(legal, ratings, strict=True) if rating == top]
        return best[luck % len(best)] if awaited or top > 0 else None
    chosen: C | None = (bot if callable(bot) else Search())(seen, seat, random.Random(luck))
    if chosen is None and awaited:
        raise UsageError(f"the bot of seat {seat} is awaited, and gave no command", code="bot")
    return chosen
