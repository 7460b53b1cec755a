"""`plague end`."""

import os
from pathlib import Path
from typing import Annotated

import typer
from typer import Option

import plaguecore as pc
from plaguecli import arguments, telling
from plaguecli.output import call, say_json, say_wrapped, warn


def command(
    log: Annotated[Path, typer.Argument(metavar="LOG", help="The game's .plog file.")],
    reason: Annotated[
        str,
        Option(metavar="TEXT", help="Such as resignation, time-out, no-show or referee."),
    ],
    winners: Annotated[
        list[str] | None, Option("--winner", metavar="SEAT", help="Wins; may be repeated.")
    ] = None,
    losers: Annotated[
        list[str] | None,
        Option("--loser", metavar="SEAT", help="Loses, and the others win; may be repeated."),
    ] = None,
    nobody: Annotated[bool, Option("--nobody", help="Nobody wins.")] = False,
    meta: arguments.Meta = None,
    as_json: arguments.Json = False,
) -> None:
    """End a game from outside its rules: a resignation, a time-out, a no-show, a referee's word.

    The moves so far are kept, and the result is added to the log for good. In a cooperative game,
    one loser makes all lose.
    """
    if bool(winners) + bool(losers) + nobody != 1:
        raise pc.UsageError("say who won, with one of --winner, --loser and --nobody")
    if not os.path.lexists(log):
        start = call("play", "--secret", "FILE", "--terms", "FILE", "--out", log)
        raise pc.UsageError(
            f"there is no file {log}. If that game never began, as after a no-show, start it "
            f"(a committed one with `{start}`), type `quit`, and then end it"
        )
    game = pc.load(log)
    seats = {arguments.read_seat(game, seat) for seat in winners or losers or ()}
    if losers:
        seats = set() if game.rules.cooperative else set(range(len(game.players))) - seats
    if game.result:
        raise pc.UsageError(f"the game is over already. {game.describe(game.result)}")
    game = game.end(seats, reason.strip(), meta=arguments.read_pairs(meta, "--meta"))
    with pc.Recorder(log) as recorder:
        recorder.write(game)
    if recorder.torn:
        warn(f"the last step of {log} was cut off. Its bytes are now in {recorder.torn}.")
    if as_json:
        say_json(telling.summary(game))
    else:
        say_wrapped(
            f"{log} is ended after step {telling.last_step(game)}. {telling.standing(game)}"
        )
