"""`plague fork`."""

from typing import Annotated

import typer

import plaguecore as pc
from plaguecli import arguments, telling
from plaguecli.files import STANDARD, read_marked, write_log
from plaguecli.output import call, say, say_json


def command(
    log: arguments.Log,
    out: arguments.Out,
    at: arguments.At = None,
    turn: arguments.Turn = None,
    seed: Annotated[
        str | None, typer.Option("--seed", metavar="SEED", help="Gives the copy another future.")
    ] = None,
    force: arguments.Force = False,
    as_json: arguments.Json = False,
) -> None:
    """Copy a game up to a step, to play on from there.

    Without --at or --turn, the copy goes up to the moment that a share code marks, or else to the
    last step. Without --seed it keeps the game's luck: the same moves get the same dice.
    """
    whole, mark = read_marked(log)
    step = arguments.read_step(whole, at, turn, mark)
    game = whole.at(-1 if step is None else step)
    if seed is not None:
        game = game.reseed(seed)
    write_log(out, game, force)
    if str(out) == STANDARD:
        return
    if as_json:
        say_json({"file": str(out)} | telling.summary(game))
        return
    luck = "" if seed is None else ", with new luck from there"
    say(f"Wrote {pc.printable(str(out))}: the game up to step {telling.last_step(game)}{luck}.")
    say(telling.standing(game))
    if game.to_act:
        say(f"To play on: {call('play', '--resume', out)}")
