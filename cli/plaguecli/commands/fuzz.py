"""`plague fuzz`."""

import secrets
import textwrap
from collections.abc import Mapping
from typing import Annotated

import typer

import plaguecore as pc
from plaguecli import arguments, checks, cluster, exits
from plaguecli.output import call, count, progress, say, say_json
from plaguecore.testing import FuzzReport, fuzz


def command(
    game: Annotated[
        str | None, typer.Argument(metavar="[GAME]", help="A game; by default each in turn.")
    ] = None,
    games: Annotated[
        int | None,
        typer.Option(metavar="N", min=1, help="How many of each game; 100 without --seconds."),
    ] = None,
    seconds: Annotated[
        float | None, typer.Option(metavar="S", help="How long to play, in all.")
    ] = None,
    seed: arguments.Seed = None,
    check: checks.Check = None,
    probes: Annotated[
        int, typer.Option(metavar="N", min=1, help="Steps of each game that get the costly checks.")
    ] = 4,
    replay_every: Annotated[
        int,
        typer.Option(metavar="N", min=1, help="Save, load, narrate and replay one game in N."),
    ] = 1,
    effort: checks.Effort = checks.EFFORT,
    pack: arguments.PackFile = None,
    workers: arguments.Workers = 1,
    scheduler: cluster.Scheduler = None,
    as_json: arguments.Json = False,
) -> None:
    """Play many games in search of a broken law or a crash.

    It varies the players, the options, the revision of the rules and the playing style, and tries
    commands out of turn and illegal ones. It groups the failures by cause, shrinks one of each, and
    prints the command that shows it again. It ends with what the games reached. The same --seed
    gives the same report with any number of workers. It exits 1 if a game failed.
    """
    if pack and not game:
        raise pc.UsageError("a pack belongs to one game; name the GAME")
    ids = [pc.game_info(game).id] if game else [info.id for info in pc.list_games()]
    own = checks.read_check(check)
    if own and scheduler and not own.__module__.startswith("plaguecore."):
        own = cluster.Travelling(own)
    seed = secrets.token_hex(4) if seed is None else seed
    reports = []
    with cluster.workplace(workers, scheduler) as pool:
        for each in ids:
            with progress(each, games or (None if seconds else 100)) as tick:
                report = fuzz(
                    each,
                    games,
                    seconds=seconds and seconds / len(ids),
                    seed=seed,
                    check=own,
                    probes=probes,
                    replay_every=replay_every,
                    effort=effort,
                    pack=pack,
                    executor=pool,
                    progress=tick,
                )
            reports.append(report)
            if not as_json:
                _tell(report, check, first=each == ids[0])
    ok = all(report.ok for report in reports)
    if as_json:
        say_json({"ok": ok, "reports": pc.to_dict(reports)})
    if not ok:
        raise typer.Exit(exits.FINDING)


def _tell(report: FuzzReport, check: str | None, first: bool) -> None:
    causes = len(report.failures)
    verdict = f"{count(causes, 'cause')} of failure" if causes else "no failure"
    played = f"{count(report.games, 'game')} with --seed {pc.printable(report.seed)}"
    say("\n" * (not first) + f"{report.game}: {verdict} in {played}", bold=True)
    for failure in report.failures:
        say(f"\n{pc.printable(failure.message)}", colour="red")
        say(
            f"  In {count(failure.games, 'game')}. The first is game {failure.first_game}, shrunk "
            f"from {count(failure.original_steps, 'step')} to {failure.steps:,}. To see it again:"
        )
        say(f"  {call('shrink', failure.share_code, *(['--check', check] * failure.by_check))}")
    if causes:
        say()
    if report.stopped:
        say(f"Stopped early: {report.stopped}.")
    if not any(report.players.values()):
        return
    _row("Steps", f"{report.steps:,}")
    _row("Replayed", f"{count(report.replayed, 'game')}, {report.compared:,} in other processes")
    if len(report.revisions) > 1:
        _row("Revisions", _counts(report.revisions))
    for title in "players", "options", "styles", "endings", "commands", "events":
        _row(title.capitalize(), _counts(getattr(report, title)))
    unseen = {"commands": report.unseen_commands, "events": report.unseen_events}
    never = "; ".join(f"{kind} {', '.join(tags)}" for kind, tags in unseen.items() if tags)
    _row("Never seen", never or "no type of command or event")


def _counts(counts: Mapping[str, int]) -> str:
    # A name and its count stay on one line.
    return ", ".join(f"{name}:\0{n:,}" for name, n in counts.items() if n) or "none"


def _row(title: str, text: str) -> None:
    lines = textwrap.fill(
        text, 100, initial_indent=f"{title:<12}", subsequent_indent=" " * 12, break_on_hyphens=False
    )
    say(lines.replace("\0", " "))
