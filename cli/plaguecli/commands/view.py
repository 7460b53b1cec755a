"""`plague view`."""

import plaguecore as pc
from plaguecli import arguments
from plaguecli.files import check_out, label, load, locate, read_marked, write_out
from plaguecli.output import progress, say, say_json, warn


def command(
    log: arguments.Log,
    out: arguments.Out,
    at: arguments.At = None,
    turn: arguments.Turn = None,
    seat: arguments.Seat = None,
    force: arguments.Force = False,
    as_json: arguments.Json = False,
) -> None:
    """Draw a game: as a page to step through (--out F.html), or as a picture (--out F.svg).

    The page is one file that works offline. It opens at the setup, and the picture shows the last
    step, unless --at or --turn names another. Either holds every secret, unless --seat is given.
    """
    form = out.suffix.lower()
    if form not in (".html", ".htm", ".svg"):
        raise pc.UsageError(f"--out must end in .html for a page or .svg for a picture, not {out}")
    check_out(out, force)
    whole, mark, report = (*read_marked(log), None) if form == ".svg" else _read_and_validate(log)
    step = arguments.read_step(whole, at, turn, mark)
    game = arguments.seen(whole, seat)
    if form == ".svg":
        content = pc.svg(game if step is None else game.at(step))
    else:
        with progress("Drawing", len(game.steps)) as tick:
            content = pc.html(game, at=step or 0, report=report, progress=tick)
    write_out(out, content, force)
    if report is not None and not report.ok:
        warn(f"{label(log)} is not valid; the page says why, and shows it as far as it can.")
    if as_json:
        say_json({"out": str(out), "bytes": len(content.encode())})
    else:
        say(f"Wrote {out}.")


def _read_and_validate(log: str) -> tuple[pc.Game, int | None, pc.Report | None]:
    """The game, a share code's mark and the verdict. A damaged log is read as far as it goes."""
    source, mark = locate(log), None
    if isinstance(source, str):
        shared, mark = read_marked(source)
        source = pc.dumps(shared)
    report = pc.validate(source)
    game = report.game
    # Other rules may well have given the steps that these do not.
    if game is None or any(each.code.endswith("-revision") for each in report.findings):
        try:
            game = load(source)
        except pc.LogError:
            if game is None:
                raise
    return game, mark, None if game.redacted else report
