"""`plague reveal`."""

from pathlib import Path
from typing import Annotated

from typer import Option

import plaguecore as pc
from plaguecli import arguments
from plaguecli.closing import Logs, check_over, close_each, files_in


def command(
    logs: Logs,
    secrets: Annotated[
        list[Path],
        Option(
            "--secret",
            metavar="FILE",
            help="From `plague commit`, or a folder of .secret files; may be repeated.",
        ),
    ],
    force: Annotated[bool, Option("--force", help="Also close a game that is not over.")] = False,
    as_json: arguments.Json = False,
) -> None:
    """Add its secret to each committed game's log, so that anyone can check every draw.

    Each log is matched with its own secret. Where tables share a deal, wait until all have
    finished: one revealed log tells the future of the others.
    """
    known = [pc.read_secret(file) for file in files_in(secrets, ".secret")]

    def reveal(game: pc.Game) -> pc.Game:
        revealed = pc.reveal(game, known)
        if not force and revealed is not game:
            check_over(game)
        return revealed

    close_each(logs, reveal, "revealed", as_json)
