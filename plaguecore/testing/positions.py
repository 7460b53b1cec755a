"""Games to test with: on every kind of terms, or from any position."""

from __future__ import annotations

import contextlib
import itertools
import random
from collections.abc import Iterator
from typing import Any

from plaguecore.engine import chance
from plaguecore.engine.catalogue import find_game
from plaguecore.engine.errors import SetupError
from plaguecore.engine.game import Game, pastless
from plaguecore.engine.options import describe_options
from plaguecore.engine.rules import C, E, Rules, S
from plaguecore.engine.start import seat_players


def setups(game: str | type[Rules], seed: int = 0) -> Iterator[tuple[int, dict[str, Any]]]:
    """Endless, repeatable pairs of a number of players and options that a game allows.

    The first round of player counts has the default options, and later rounds random ones.
    """
    cls, luck = find_game(game), random.Random(seed)
    values = {
        option.name: option.choices or (option.default, *option.examples)
        for option in describe_options(cls.options_type)
    }
    for round_ in itertools.count():
        for players in cls.player_counts:
            for _ in range(20 if round_ else 1):
                options = {name: luck.choice(each) for name, each in values.items() if round_}
                with contextlib.suppress(SetupError):
                    seat_players(cls, players, options, None)
                    yield players, options
                    break


def position(game: Game[S, C, E], state: S, seed: int | str | None = None) -> Game[S, C, E]:
    """A playable game on the terms of `game` that begins at any state. It cannot be saved.

    Without a seed it is in table mode, so that a test gives each draw.
    """
    text = None if seed is None else chance.seed_text(seed)
    return pastless(game.rules, game.players, game.rules.reindex(state), text)
