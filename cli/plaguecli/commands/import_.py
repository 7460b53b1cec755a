"""`plague import`."""

from contextlib import suppress
from typing import Annotated

import typer

import plaguecore as pc
from plaguecli import arguments, telling
from plaguecli.files import STANDARD, check_out, label, read_input, write_log
from plaguecli.output import count, say, say_json, warn


def command(
    transcript: Annotated[
        str, typer.Argument(metavar="FILE", help="A transcript or a save, or - for stdin.")
    ],
    out: arguments.Out,
    force: arguments.Force = False,
    as_json: arguments.Json = False,
) -> None:
    """Turn a transcript, or another program's save, into a log, checking every move.

    `plague export` shows how a transcript is written, and a game's page says which saves it reads,
    such as JCloisterZone's. At the first move that cannot be read or played, it says which and why,
    and writes nothing.
    """
    check_out(out, force)
    try:
        game = _read(read_input(transcript))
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


def _read(data: bytes) -> pc.Game:
    try:
        return pc.from_transcript(data)
    except pc.LogError:
        with suppress(pc.NotALog):
            game = pc.from_save(data)
            if "left_out" in game.meta:
                warn(game.meta["left_out"])
            return game
        raise
