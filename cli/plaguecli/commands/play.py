"""`plague play`."""

import itertools
import os
from functools import partial
from pathlib import Path
from typing import Annotated, Any, Literal

import typer
from typer import Option

import plaguecore as pc
from plaguecli import arguments, exits, telling
from plaguecli.files import STANDARD, check_out, is_stream, locate, write_log
from plaguecli.output import call, say, say_json, say_wrapped, warn
from plaguecli.playing.beginning import Chance, begin
from plaguecli.playing.keyboard import Leave
from plaguecli.playing.seating import Seating
from plaguecli.playing.session import Session, keyboard_for
from plaguecli.verdicts import tell_verdict, verdict_data


def command(
    game: Annotated[
        str | None, typer.Argument(metavar="GAME", help="A game, as `plague games` lists it.")
    ] = None,
    players: arguments.Players = None,
    seed: Annotated[
        str | None,
        Option(metavar="SEED", help="Fixes all luck. A short one can be guessed from the dice."),
    ] = None,
    options: arguments.Options = None,
    pack: arguments.PackFile = None,
    revision: Annotated[
        int | None, Option(metavar="N", help="An earlier revision of the rules, for an event.")
    ] = None,
    human: Annotated[
        list[str] | None, Option(metavar="SEAT", help="A person plays here; may be repeated.")
    ] = None,
    auto: Annotated[bool, Option("--auto", help="Bots play every seat.")] = False,
    bot: Annotated[
        Literal["random", "greedy", "search"] | None,
        Option(
            metavar="random|greedy|search", help="Who plays the other seats; greedy by default."
        ),
    ] = None,
    out: Annotated[
        Path | None, Option(metavar="FILE", help="The log; by default a new file in this folder.")
    ] = None,
    force: arguments.Force = False,
    meta: arguments.Meta = None,
    table: Annotated[
        bool, Option("--table", help="Record a real game: asks for each die and card.")
    ] = False,
    secret: Annotated[
        Path | None, Option(metavar="FILE", help="From `plague commit`, for provably fair luck.")
    ] = None,
    phrases: Annotated[
        list[str] | None,
        Option("--phrase", metavar="TEXT", help="With --secret, one for each seat, in order."),
    ] = None,
    terms: Annotated[
        Path | None,
        Option(metavar="FILE", help="The event's terms, with --secret or --meta table=NAME."),
    ] = None,
    resume: Annotated[
        str | None, Option(metavar="FILE", help="Go on with the game in this log.")
    ] = None,
    as_json: Annotated[
        bool, Option("--json", help="With --auto, print only the result, as JSON.")
    ] = False,
) -> None:
    """Play a game, watch bots play one, or record one from a real table.

    By default two play: you in seat 0, and a bot. With --table or --secret every seat is a person.
    Type `help` at the prompt to see what you can ask for.

    Every move is saved as it is made, so Ctrl-C loses nothing. With --resume, the same seats are
    played by people as when the game began, unless you give --human or --auto.
    """
    if auto and human:
        raise pc.UsageError("--auto seats no person, so it takes no --human")
    if as_json and (table or not auto):
        raise pc.UsageError("--json is for games that ask for nothing: give --auto, and no --table")
    asked = partial(Seating.changed, human=human, auto=auto, bot=bot)
    keyboard = keyboard_for(asking=table or not auto)
    if resume is None:
        chance = Chance(seed, table, secret, tuple(phrases or ()), terms)
        _check_new(out, force)
        first = begin(game, players, options, pack, meta, chance, asked, keyboard, revision)
        path = out or _unused_name(first)
        write_log(path, first, force)
    else:
        fixed = {"GAME": game, "--players": players, "--seed": seed, "--option": options}
        others = {"--pack": pack, "--meta": meta, "--out": out, "--table": table or None}
        path = _resumable(resume, fixed | others | {"--revision": revision})
        if phrases or terms:
            warn(
                f"the log holds its phrases, so {'--phrase' if phrases else '--terms'} is not used."
            )
    with pc.Recorder(path) as recorder:
        current = recorder.resume(secret=None if secret is None else pc.read_secret(secret))
        if recorder.torn:
            warn(f"the last step of {path} was cut off. Its bytes are now in {recorder.torn}.")
        _check_playable(current, path, secret, as_json)
        seating = asked(Seating.of(current), current)
        _sit(Session(current, recorder, seating, keyboard), path, secret, as_json)


def _check_playable(game: pc.Game, path: Path, secret: Path | None, as_json: bool) -> None:
    if game.redacted:
        raise pc.UsageError(f"{path} is one seat's log, which can be replayed but not played")
    if not game.to_act:
        return
    if game.closed:
        raise pc.UsageError(f"{path} is closed; `plague fork` makes a copy to play on")
    if game.mode == "committed" and secret is None:
        raise pc.UsageError("this game's luck is committed: give its file with --secret")
    if game.mode == "table" and as_json:
        raise pc.UsageError("this game asks for each die and card, so it takes no --json")


def _resumable(log: str, terms: dict[str, Any]) -> Path:
    if given := [flag for flag, value in terms.items() if value is not None]:
        raise pc.UsageError(
            f"--resume goes on with the game in its file, so it takes no {given[0]}; "
            "`plague fork` makes a copy, also with another seed"
        )
    if log == STANDARD or not isinstance(path := locate(log), Path):
        raise pc.UsageError("--resume writes to a file; make one with `plague fork LOG --out FILE`")
    return path


def _check_new(out: Path | None, force: bool) -> None:
    if out is None:
        return
    if str(out) == STANDARD or is_stream(out):
        raise pc.UsageError("a game is recorded as it goes, so --out must be a file")
    if os.path.isfile(out) and not force:
        resuming = call("play", "--resume", out)
        raise pc.UsageError(
            f"{out} exists; `{resuming}` goes on with it, and --force overwrites it"
        )
    check_out(out, force)


def _unused_name(game: pc.Game) -> Path:
    paths = (Path(f"{game.rules.id}-{number}.plog") for number in itertools.count(1))
    return next(path for path in paths if not os.path.lexists(path))


def _sit(session: Session, path: Path, secret: Path | None, as_json: bool) -> None:
    try:
        if not as_json:
            _welcome(session, path)
        session.run(quietly=as_json)
    except Leave:
        _goodbye(session, path, secret)
    except KeyboardInterrupt:
        if not as_json:
            say()
            _goodbye(session, path, secret)
        raise
    except pc.RulesError:
        warn(f"the game so far is saved in {path}.")
        raise
    else:
        _conclude(session.game, path, secret, as_json)


def _welcome(session: Session, path: Path) -> None:
    game, seating = session.game, session.seating
    telling.tell_terms(game)
    say_wrapped(game.goal)
    if bots := [seat for seat in range(len(game.players)) if seat not in seating.people]:
        you = f"You play {telling.names(game, seating.people)}. " if seating.people else ""
        say_wrapped(f"{you}The {seating.bot} bot plays {telling.names(game, bots)}.")
    step = telling.last_step(game)
    going = f"Going on after step {step} of" if step else "Every move is saved in"
    helping = " Type `help` at any time." if seating.people and game.to_act else ""
    say_wrapped(f"{going} {path}.{helping}")
    if not seating.people:
        say()


def _goodbye(session: Session, path: Path, secret: Path | None) -> None:
    game = session.game
    flags = session.seating.flags(game) + ([] if secret is None else ["--secret", str(secret)])
    say(f"Saved in {pc.printable(str(path))}, up to step {telling.last_step(game)}. To go on:")
    say(f"  {call('play', '--resume', path, *flags)}", bold=True)
    if game.mode == "table":
        say("If the players went on from an illegal move, close the game with their result:")
        say(f"  {call('end', path, '--winner', 'NAME', '--reason', 'referee')}")
    _give_receipt(game, secret)


def _give_receipt(game: pc.Game, secret: Path | None) -> None:
    if secret is not None:
        say(f"Receipt: {pc.receipt(game)}")


def _conclude(game: pc.Game, path: Path, secret: Path | None, as_json: bool) -> None:
    report = pc.validate(path)
    if as_json:
        say_json(telling.summary(game) | verdict_data(str(path), report))
    else:
        say()
        telling.tell_standing(game)
        tell_verdict(str(path), report, with_result=False)
        _give_receipt(game, secret)
        say(f"To step through it: {call('view', path, '--out', path.with_suffix('.html'))}")
    if not report.ok:
        raise typer.Exit(exits.FINDING)
