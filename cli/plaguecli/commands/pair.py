"""`plague pair`."""

from pathlib import Path
from typing import Annotated

import typer
from typer import Option

import plaguecore as pc
from plaguecli import arguments, exits
from plaguecli.auditing import Keys, Sheet, Workers, auditors
from plaguecli.output import call, progress, say, say_json, say_table, say_wrapped, warn


def command(
    folder: Annotated[Path, typer.Argument(metavar="LOGS", help="The event's folder of logs.")],
    terms: Annotated[
        Path, Option(metavar="FILE", help="The event's terms, to add the round's tables to.")
    ],
    pairings: Annotated[
        Path | None, Option(metavar="FILE", help="Take another program's pairings, as CSV.")
    ] = None,
    sheet: Sheet = None,
    keys: Keys = None,
    workers: Workers = None,
    force: Annotated[
        bool, Option("--force", help="Replace the secrets of an earlier pairing of this round.")
    ] = False,
    as_json: arguments.Json = False,
) -> None:
    """Audit what was played, pair the next round, and commit to all its tables at once.

    The tables and byes are added to the terms, which you then publish. Their secrets go into a
    folder beside the terms, which you keep to yourself.

    While a result is in doubt, nothing is paired, and the exit code is 1.
    """
    try:
        with auditors(workers, None) as pool, progress("Auditing") as tick:
            paired = pc.pair(
                folder,
                terms,
                pairings=pairings,
                sheet=sheet,
                keys=keys or (),
                overwrite=force,
                executor=pool,
                progress=tick,
            )
    except pc.UsageError as error:
        if error.code != "in_doubt":
            raise
        warn(str(error))
        raise typer.Exit(exits.FINDING) from None
    if as_json:
        say_json(pc.to_dict(paired))
    else:
        _tell(paired, folder, terms)


def _tell(paired: pc.Round, folder: Path, terms: Path) -> None:
    say(f"Round {paired.number}", bold=True)
    rows = [(each.table, ", ".join(each.players)) for each in paired.tables]
    say_table(("Table", "Players, in seat order"), rows + [("Bye", name) for name in paired.byes])
    say()
    for caution in paired.cautions:
        say_wrapped(caution, "Note: ")
    if not paired.tables:
        return
    first = paired.tables[0]
    if first.secret_file:
        say_wrapped(
            f"The tables and their commitments are now in {terms}. "
            f"Show {Path(first.secret_file).parent} to nobody."
        )
        say_wrapped(
            "If `plague serve` is hosting the event, the round has begun. Otherwise, publish the "
            "terms before any phrase is given. Once a table's phrases are in them, start it so:"
        )
        source = ["--secret", first.secret_file]
    else:
        say_wrapped(f"The tables are now in {terms}. Record one like this:")
        source = ["--table"] * (paired.chance == "table") + ["--meta", f"table={first.table}"]
    say(f"  {call('play', *source, '--terms', terms, '--out', folder / f'{first.table}.plog')}")
