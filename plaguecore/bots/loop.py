"""The play loop: whose move comes next, and whole games between bots."""

from __future__ import annotations

from collections.abc import Sequence

from plaguecore.bots.choosing import Bot, choose
from plaguecore.engine.errors import UsageError
from plaguecore.engine.game import Game
from plaguecore.engine.rules import C, E, S

LONGEST = 20_000  # steps, after which a game is taken not to end


def seated(bots: Bot | Sequence[Bot | None], players: int) -> Sequence[Bot | None]:
    return [bots] * players if isinstance(bots, str) or callable(bots) else bots


def next_move(
    game: Game[S, C, E], bots: Bot | Sequence[Bot | None], seed: int | str | None = None
) -> tuple[int, C] | None:
    """The next seat and command from among the bots, with chances to play out of turn first.

    Args:
        game: The game.
        bots: One bot for all seats, or one for each, with None for a person.
        seed: As for `choose`.

    Returns:
        None if the game is over, or waits for people alone.
    """
    players, awaited = len(game.players), game.to_act
    if len(each := seated(bots, players)) != players:
        raise UsageError(f"give one bot, or one for each of the {players} seats", code="bot")
    for seat in (*(seat for seat in range(players) if seat not in awaited), *awaited):
        bot = each[seat]
        if bot is not None and (command := choose(game, seat, bot, seed)) is not None:
            return seat, command
    return None


def play_out(
    game: Game[S, C, E], bot: Bot | Sequence[Bot] = "random", seed: int | str | None = None
) -> Game[S, C, E]:
    """The game played to its end by one bot in all seats, or by one for each."""
    while move := next_move(game, bot, seed):
        game = game.play(*move)
    return game
