"""`plague commit`."""

import os
import re
from pathlib import Path
from typing import Annotated

import typer
from typer import Option

import plaguecore as pc
from plaguecli import arguments, telling
from plaguecli.files import check_out
from plaguecli.output import call, say, say_json, say_wrapped, warn

_VOIDS = "voids its commitment: a game begun with the old secret can never be revealed"


def command(
    game: Annotated[
        str | None,
        typer.Argument(metavar="GAME", help="A game; by default the one that --terms names."),
    ] = None,
    players: arguments.Players = None,
    options: arguments.Options = None,
    pack: arguments.PackFile = None,
    table: Annotated[
        str | None, Option(metavar="NAME", help="The table's name or number, as on the sheet.")
    ] = None,
    terms: Annotated[
        Path | None, Option(metavar="FILE", help="The event's terms file, to add this table to.")
    ] = None,
    secret: Annotated[
        Path | None, Option(metavar="FILE", help="Another table's secret, to share its deal.")
    ] = None,
    out: Annotated[
        Path | None, Option(metavar="FILE", help="The secret's file; by default NAME.secret.")
    ] = None,
    force: Annotated[bool, Option("--force", help=f"Replace a secret. That {_VOIDS}.")] = False,
    as_json: arguments.Json = False,
) -> None:
    """Fix a table's terms, make its secret, and print the commitment to publish.

    Publish the commitment first. Only then does each player give a phrase, so that nobody can
    choose the luck. The secret's file holds the terms too, so `plague play --secret` needs only
    the phrases, or the --terms that hold them. Keep that file to yourself until the round is over.
    """
    if terms is not None and table is None:
        raise pc.UsageError("--terms needs --table, the name under which the table is listed")
    made = pc.commit(
        game,
        arguments.read_players(players),
        options=arguments.read_pairs(options, "--option"),
        pack=pack,
        table=table,
        secret=None if secret is None else pc.read_secret(secret),
        terms=terms,
    )
    stem = re.sub(r"\W+", "-", made.table or "").strip("-") or made.game
    path = out or Path(f"{stem}.secret")
    if str(path) == "-" or (terms and path.resolve() == terms.resolve()):
        raise pc.UsageError("the secret needs a file of its own; name one with --out")
    check_out(path, force=True)
    if (replaces := os.path.lexists(path)) and not force:
        raise pc.UsageError(
            f"{path} exists; for another game, give another --table or --out. "
            f"--force replaces it, which {_VOIDS}"
        )
    if terms is not None:
        check_out(terms, force=True)
    made.save(path, overwrite=force, terms=terms)
    if replaces:
        warn(f"{path} is replaced, which {_VOIDS}. Publish the new one, and collect new phrases.")
    if as_json:
        public = {key: getattr(made, key) for key in ("commitment", "table", "game", "revision")}
        chosen = {"players": made.players, "options": made.options, "pack": made.pack.digest}
        say_json(public | chosen | {"secret_file": str(path)})
    else:
        _tell(made, path, terms)


def _tell(made: pc.Commitment, path: Path, terms: Path | None) -> None:
    where = "" if made.table is None else f"Table {re.sub(r'(?i)^table +', '', made.table)}: "
    say_wrapped(f"{where}{pc.game_info(made.game).name}, seated {', '.join(made.players)}.")
    if made.options:
        chosen = (f"{name}={telling.typed(value)}" for name, value in made.options.items())
        say_wrapped(", ".join(chosen), "Options: ")
    say()
    listed = "" if terms is None else f" It is also in {terms}."
    say_wrapped(
        f"Publish these terms and this commitment, before any phrase is given.{listed}", "1. "
    )
    say(f"   {made.commitment}", bold=True)
    noted = "" if terms is None else f", and write them into {terms}"
    say_wrapped(f"Have each player say a phrase in public{noted}.", "2. ")
    start = "Start the game, with this round's folder of logs for FOLDER."
    say_wrapped(f"{start} Show {path} to nobody until the round is over.", "3. ")
    phrases = [word for n in range(len(made.players)) for word in ("--phrase", f"PHRASE{n + 1}")]
    source = phrases if terms is None else ["--terms", str(terms)]
    say(f"   {call('play', '--secret', path, *source, '--out', f'FOLDER/{path.stem}.plog')}")
