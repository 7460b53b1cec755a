"""Several commands of one seat, played all together or not at all."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from typing import Any

from plaguecore.engine import inside, secrecy
from plaguecore.engine.errors import UsageError
from plaguecore.engine.game import Game, Preview
from plaguecore.service.parameters import Order, Playing

MAX_COMMANDS = 100


def previewed(game: Game, seat: int, commands: Sequence[Order]) -> Preview[Any, Any, Any]:
    _check_number(commands)
    return game.preview(seat, commands)


def played(
    game: Game, asked: Playing, meta: Callable[[Game], Mapping[str, Any] | None] = lambda _: None
) -> Game:
    """The game after all the commands. `meta` makes each step's from the game before it.

    Only the last may draw or show the seat something. Otherwise a batch that fails on purpose
    would tell a player the next die, and cost nothing.
    """
    seat, commands = asked.seat, asked.commands
    _check_number(commands)
    if not commands:
        raise UsageError("give at least one command to play", code="data")
    if asked.tick is not None and not game.is_fresh(seat, asked.tick):
        raise UsageError("the game has moved on since this was chosen", code="stale")
    if len(commands) > 1:
        _check_foreseen(game, seat, commands)
    for place, command in enumerate(commands[:-1]):
        game = game.play(seat, command, meta=meta(game))
        # A preview tries only some ways to deal the secrets, and could miss a rare one.
        now = inside.now(game)
        if inside.ask(game, secrecy.showed_its_mover, now) or now.draws:
            raise _not_last(place)
    return game.play(seat, commands[-1], draws=asked.draws, meta=meta(game))


def _check_foreseen(seen: Game, seat: int, commands: Sequence[Order]) -> None:
    """Judges a batch from the seat's own view, so that no refusal depends on luck or a secret."""
    for place, command in enumerate(commands[:-1]):
        preview = seen.preview(seat, [command])
        if not preview.complete:
            raise _not_last(place)
        seen = preview.seen
    if refusal := seen.why_not(seat, commands[-1]):
        raise refusal


def _not_last(place: int) -> UsageError:
    cause = f"commands[{place}] draws or turns on a secret, so it must be the last of its batch"
    return UsageError(cause, code="draw_in_batch")


def _check_number(commands: Sequence[Order]) -> None:
    if len(commands) > MAX_COMMANDS:
        raise UsageError(f"give at most {MAX_COMMANDS} commands at once", code="too-large")
