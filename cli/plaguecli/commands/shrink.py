"""`plague shrink`."""

import traceback
from pathlib import Path
from typing import Annotated

import typer

import plaguecore as pc
from plaguecli import arguments, checks
from plaguecli.files import STANDARD, check_out, load, locate, write_log
from plaguecli.output import count, emit, progress, say, say_json, warn
from plaguecore.testing import LawBroken, Shrunk, shrink


def command(
    log: arguments.Log,
    check: checks.Check = None,
    out: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Also save the shrunk game as a log.")
    ] = None,
    as_test: Annotated[bool, typer.Option("--pytest", help="Print it as a ready test.")] = False,
    effort: checks.Effort = checks.EFFORT,
    force: arguments.Force = False,
    as_json: arguments.Json = False,
) -> None:
    """Show a game's failure, in the shortest game that can be found to fail alike.

    The failure is that of --check, at a code's marked moment or else the first; without a check, it
    is a crash or a broken law. Commands, players and options are removed and simplified; the draws
    may change too, which gives a table-mode log. A log holds only whole steps, so a command that
    crashes is in the share code and the test alone. It exits 2 if the game does not fail, or if the
    check itself crashes on the setup.
    """
    if out is not None:
        check_out(out, force)
    piped = str(out) == STANDARD
    if piped and (as_test or as_json):
        raise pc.UsageError("--out - takes up standard output; name a file")
    own, source = checks.read_check(check), locate(log)
    game = source if isinstance(source, str) else load(source)
    with progress("Shrinking"):
        shrunk = shrink(game, own, effort=effort)
    if out is not None:
        write_log(out, shrunk.game, force)
        if crash := _crash(shrunk):
            warn(
                f"a log holds only whole steps, so this one stops before `{crash.command}`, which "
                "crashes. To keep the crash, use the share code or --pytest."
            )
    if as_json:
        fields = "message", "steps", "original_steps", "failed_at", "share_code"
        test = {"pytest": shrunk.as_test()} if as_test else {}
        say_json({name: getattr(shrunk, name) for name in fields} | test)
    elif as_test:
        emit(shrunk.as_test())
    elif not piped:
        _tell(shrunk)


def _crash(shrunk: Shrunk) -> pc.RulesError | None:
    """The error, if it is that of a command which the shrunk game lacks."""
    lacking = shrunk.steps == len(shrunk.game.steps)
    return shrunk.error if lacking and isinstance(shrunk.error, pc.RulesError) else None


def _tell(shrunk: Shrunk) -> None:
    game, error = shrunk.game, shrunk.error
    say(pc.printable(shrunk.message), bold=True, colour="red")
    say(f"Found at step {shrunk.failed_at} of the original game.")
    say(f"Shrunk from {count(shrunk.original_steps, 'step')} to {shrunk.steps:,}.\n")
    say(pc.transcript(game).partition("\n# Checksums")[0].rstrip())
    if crash := _crash(shrunk):
        drawn = "".join(f" {value}" for _, value in crash.draws if game.mode == "table")
        say(f"{crash.seat} {crash.command}{drawn and ' |'}{drawn}  # this crashes")
    cause = error.__cause__ if isinstance(error, pc.RulesError) else error
    if cause and cause.__traceback__ and not isinstance(cause, LawBroken):
        say("\n" + "".join(traceback.format_exception(cause)).rstrip())
    say(f"\n{shrunk.share_code}")
