"""`plague audit`."""

import os
from pathlib import Path
from typing import Annotated

import typer
from typer import Option

import plaguecore as pc
from plaguecli import arguments, exits
from plaguecli.files import STANDARD, check_out, write_out
from plaguecli.output import progress, say, say_json, say_table, say_wrapped
from plaguecli.verdicts import tell_remedy
from plaguecli.workers import executor

_MAX_WORKERS = 8


def command(
    folder: Annotated[Path, typer.Argument(metavar="FOLDER", help="Where the logs are.")],
    terms: Annotated[
        Path | None, Option(metavar="FILE", help="The event's terms and waivers, as TOML.")
    ] = None,
    sheet: Annotated[
        Path | None, Option(metavar="FILE", help="The results as they were reported, as CSV.")
    ] = None,
    keys: Annotated[
        list[str] | None,
        Option(
            "--key", metavar="FILE", help="Demand a seal by this public key, or one of several."
        ),
    ] = None,
    csv: Annotated[
        Path | None, Option(metavar="FILE", help="Also write the verdicts for a spreadsheet.")
    ] = None,
    html: Annotated[
        Path | None, Option(metavar="FILE", help="Also write the report as one web page.")
    ] = None,
    workers: Annotated[
        int | None,
        Option(metavar="N", min=1, max=256, help="How many processes; by default one a core."),
    ] = None,
    force: arguments.Force = False,
    as_json: arguments.Json = False,
) -> None:
    """Check every log in a folder, compare it with the terms and the sheet, and give the standings.

    A game with a finding stays out of the standings, unless the terms waive it with a reason. The
    exit code is 1 if any finding is not waived, or any log could not be checked to its end.
    """
    outputs = [path for path in (csv, html) if path]
    for path in outputs:
        _check_output(path, [each for each in (terms, sheet, csv, html) if each], force)
    cores = min(os.cpu_count() or 1, _MAX_WORKERS)
    with executor(workers or cores) as pool, progress("Auditing") as tick:
        audit = pc.audit_folder(
            folder, terms=terms, sheet=sheet, keys=keys or (), executor=pool, progress=tick
        )
    if csv:
        write_out(csv, audit.to_csv().encode("utf-8-sig"), force)
    if html:
        write_out(html, audit.to_html(), force)
    if as_json:
        say_json(pc.to_dict(audit))
    else:
        _tell(audit)
        for path in outputs:
            say_wrapped(f"Wrote {path}.")
    raise typer.Exit(exits.FINE if audit.ok else exits.FINDING)


def _check_output(path: Path, named: list[Path], force: bool) -> None:
    if str(path) == STANDARD:
        raise pc.UsageError("--csv and --html take a file's name")
    if [each.resolve() for each in named].count(path.resolve()) > 1:
        raise pc.UsageError(f"{path} is named twice; a report needs a file of its own")
    check_out(path, force)


def _tell(audit: pc.Audit) -> None:
    columns = "table", "file", "verdict", "winners", "luck", "sealed"
    rows = audit.rows()
    for row in rows:
        row["winners"] += f" ({row['declared']})" if row["declared"] else ""
    say_table([name.capitalize() for name in columns], ([r[c] for c in columns] for r in rows))
    if audit.findings:
        say("\nFindings", bold=True)
    for game in audit.games:
        _tell_findings(game)
    if audit.standings:
        say()
        say_table(
            ["Place", "Player", "Wins", "Score", "Games", "Left out"],
            ((s.place, s.player, s.wins, s.score, s.games, s.excluded) for s in audit.standings),
        )
    for title, lines in ("Not proven", audit.cautions), ("Other files, not read", audit.strays):
        if lines:
            say(f"\n{title}", bold=True)
        for line in lines:
            say_wrapped(line, "- ")
    fine = "yellow" if any(game.still_out for game in audit.games) else "green"
    say(f"\n{audit.summary}", bold=True, colour=fine if audit.ok else "red")


def _tell_findings(game: pc.Verdict) -> None:
    for finding in game.findings:
        step = "" if finding.step is None else f", step {finding.step}"
        heading = pc.printable(f"{finding.file}{step}: {finding.code}")
        say(heading, colour="yellow" if finding.waived else "red")
        say_wrapped(finding.message, "  ")
        if not (finding.waived and game.ok):
            tell_remedy(finding)
        if finding.waived:
            say_wrapped(finding.waived, "  Waived: ")
    if game.still_out:
        say_wrapped(game.still_out, "  ")
