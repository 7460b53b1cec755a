"""`plague seal`."""

from pathlib import Path
from typing import Annotated

from typer import Option

import plaguecore as pc
from plaguecli import arguments
from plaguecli.closing import Logs, check_over, close_each


def command(
    logs: Logs,
    key: Annotated[
        Path,
        Option(
            metavar="FILE",
            exists=True,
            dir_okay=False,
            help="The private key, from `plague keygen`.",
        ),
    ],
    force: Annotated[
        bool, Option("--force", help="Also seal a game that is not over, or not valid.")
    ] = False,
    as_json: arguments.Json = False,
) -> None:
    """Sign logs, so that any later change shows.

    A seal is your word that this is the game that was played, so seal only logs that you recorded
    or saw recorded. It closes the game: only a reveal and more seals can follow.

    Read the result that is printed for each log that is signed. Seal a log once: if its seal is
    missing later, the file has been replaced, and sealing it again would sign the forgery.
    """

    def seal(game: pc.Game) -> pc.Game:
        sealed = pc.seal(game, key)
        if not force and sealed is not game:
            check_over(game)
            if findings := pc.validate(pc.dumps(game)).findings:
                raise pc.LogError(f"{findings[0].message}; --force seals it all the same")
        return sealed

    close_each(logs, seal, "sealed", as_json, with_result=True)
