"""`plague export`."""

import json
from typing import Annotated, Literal

import typer

import plaguecore as pc
from plaguecli import arguments, telling
from plaguecli.files import read_marked, write_log, write_out


def command(
    log: arguments.Log,
    form: Annotated[
        Literal["text", "json", "plog"] | None,
        typer.Option(
            "--format", metavar="text|json|plog", help="By default as --out ends, or else text."
        ),
    ] = None,
    seat: arguments.Seat = None,
    out: arguments.MaybeOut = None,
    force: arguments.Force = False,
    as_json: Annotated[bool, typer.Option("--json", help="The same as --format json.")] = False,
) -> None:
    """Write a game as a transcript, as JSON, or as a log.

    A transcript (text) is for people to read and edit, and `plague import` reads it back. JSON
    holds every step with its events, and the last position. With --seat, a log (plog) or JSON
    holds only what that seat may see, so it can be handed to a player during the game.
    """
    if as_json and form not in (None, "json"):
        raise pc.UsageError(f"give --json or --format {form}, not both")
    chosen = "json" if as_json else form or (out.suffix[1:].lower() if out else "text")
    game = arguments.seen(read_marked(log)[0], seat)
    if chosen == "plog":
        write_log(out, game, force)
    elif chosen == "json":
        whole = {"steps": pc.to_dict(game.steps), "state": pc.to_dict(game.state)}
        write_out(out, json.dumps(telling.summary(game) | whole, indent=2) + "\n", force)
    elif seat is None:
        write_out(out, pc.transcript(game), force)
    else:
        raise pc.UsageError(
            "a transcript gives every secret away, so a seat has none; "
            "use --format plog or json, or `plague replay --seat` for its story"
        )
