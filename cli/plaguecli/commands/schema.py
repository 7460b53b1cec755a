"""`plague schema`."""

import json

import plaguecore as pc
from plaguecli import arguments
from plaguecli.files import write_out


def command(
    game: arguments.GameId,
    out: arguments.MaybeOut = None,
    force: arguments.Force = False,
    as_json: arguments.Json = False,
) -> None:
    """Print the JSON Schema of a game's commands, events, views and options.

    It is JSON with or without --json. A code generator turns it into types for a frontend.
    """
    write_out(out, json.dumps(pc.schema(game), indent=2) + "\n", force)
