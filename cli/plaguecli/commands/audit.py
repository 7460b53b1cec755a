"""`plague audit`."""

from collections.abc import Sequence
from pathlib import Path
from typing import Annotated

import typer
from typer import Option

import plaguecore as pc
from plaguecli import arguments, cluster, exits
from plaguecli.auditing import Keys, Sheet, Workers, auditors
from plaguecli.files import STANDARD, check_out, write_out
from plaguecli.output import progress, say, say_json, say_table, say_wrapped
from plaguecli.verdicts import tell_remedy


def command(
    folder: Annotated[Path, typer.Argument(metavar="FOLDER", help="Where the logs are.")],
    terms: Annotated[
        Path | None, Option(metavar="FILE", help="The event's terms and waivers, as TOML.")
    ] = None,
    sheet: Sheet = None,
    keys: Keys = None,
    csv: Annotated[
        Path | None, Option(metavar="FILE", help="Also write the verdicts for a spreadsheet.")
    ] = None,
    standings: Annotated[
        Path | None, Option(metavar="FILE", help="Also write the standings for a spreadsheet.")
    ] = None,
    html: Annotated[
        Path | None, Option(metavar="FILE", help="Also write the report as one web page.")
    ] = None,
    workers: Workers = None,
    scheduler: cluster.Scheduler = None,
    force: arguments.Force = False,
    as_json: arguments.Json = False,
) -> None:
    """Check every log in a folder, compare it with the terms and the sheet, and give the standings.

    A game with a finding stays out of the standings, unless the terms waive it or rule on the game.
    The exit code is 1 if any finding is not waived, or any log could not be checked to its end.
    """
    outputs = [path for path in (csv, standings, html) if path]
    for path in outputs:
        _check_output(path, [each for each in (terms, sheet, *outputs) if each], force)
    with auditors(workers, scheduler) as pool, progress("Auditing") as tick:
        audit = pc.audit_folder(
            folder, terms=terms, sheet=sheet, keys=keys or (), executor=pool, progress=tick
        )
    if csv:
        write_out(csv, audit.to_csv().encode("utf-8-sig"), force)
    if standings:
        write_out(standings, audit.standings_csv().encode("utf-8-sig"), force)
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
        raise pc.UsageError("--csv, --standings and --html take a file's name")
    if [each.resolve() for each in named].count(path.resolve()) > 1:
        raise pc.UsageError(f"{path} is named twice; a report needs a file of its own")
    check_out(path, force)


def _tell(audit: pc.Audit) -> None:
    columns = ["table", "file", "verdict", "winners", "luck", "sealed"]
    rows = audit.rows()
    columns += ["merit"] * ("merit" in rows[0])
    for game, row in zip(audit.games, rows, strict=True):
        if (decision := game.decision) and decision.ruled:
            winners = ", ".join(decision.players[seat] for seat in decision.result.winners)
            row |= {"winners": winners or "nobody", "declared": "ruling"}
        row["winners"] += f" (by {row['declared']})" if row["declared"] else ""
    say_table([name.capitalize() for name in columns], ([r[c] for c in columns] for r in rows))
    if audit.findings:
        say("\nFindings", bold=True)
    for game in audit.games:
        _tell_findings(game)
    _tell_list("Decisions", [f"{r['table']}: {r['decision']}" for r in rows if r.get("decision")])
    if lines := audit.standings_rows():
        say()
        say_table(list(lines[0]), (list(line.values()) for line in lines))
    _tell_list("Where the luck parted", audit.partings)
    _tell_list("Not proven", audit.cautions)
    _tell_list("Other files, not read", audit.strays)
    fine = "yellow" if any(game.still_out for game in audit.games) else "green"
    say(f"\n{audit.summary}", bold=True, colour=fine if audit.ok else "red")


def _tell_list(title: str, lines: Sequence[str]) -> None:
    if lines:
        say(f"\n{title}", bold=True)
    for line in lines:
        say_wrapped(line, "- ")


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
