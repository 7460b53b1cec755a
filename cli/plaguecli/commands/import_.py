"""`plague import`."""

from typing import Annotated

import typer

import plaguecore as pc
from plaguecli import arguments, telling
from plaguecli.files import STANDARD, check_out, label, read_input, write_log
from plaguecli.output import count, say, say_json


def command(
    transcript: Annotated[
        str, typer.Argument(metavar="TRANSCRIPT", help="A text file, or - for stdin.")
    ],
    out: arguments.Out,
    force: arguments.Force = False,
    as_json: arguments.Json = False,
) -> None:
    """Turn a transcript into a log, checking every move.

    `plague export` shows how a transcript is written. At the first line that cannot be read or
    played, it says which and why, and writes nothing.
    """
    check_out(out, force)
    try:
        game = pc.from_transcript(read_input(transcript))
    except pc.LogError as error:
        error.file = label(transcript)
        raise
    write_log(out, game, force)
    if str(out) == STANDARD:
        return
    if as_json:
        say_json({"file": str(out)} | telling.summary(game))
    else:
        steps = count(telling.last_step(game), "step")
        say(f"Wrote {pc.printable(str(out))}: {game.rules.name}, {steps}.")
        say(telling.standing(game))
