"""What `reveal` and `seal` share: adding a last entry to each of many logs, in place."""

from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Annotated

import typer

import plaguecore as pc
from plaguecli import exits, telling
from plaguecli.output import count, say_json, say_wrapped, warn

Logs = Annotated[
    list[Path], typer.Argument(metavar="LOG", help="The .plog files, or folders of them.")
]


def files_in(paths: Iterable[Path], suffix: str) -> list[Path]:
    """The paths, with each folder replaced by the files of one kind beneath it."""
    files = []
    for path in paths:
        beneath = sorted(path.rglob("*")) if path.is_dir() else ()
        named = (p for p in beneath if p.suffix.lower() == suffix and not p.name.startswith("._"))
        if not (found := list(filter(Path.is_file, named))) and path.is_dir():
            raise pc.UsageError(f"there is no {suffix} file in {path}")
        files += found or [path]
    return files


def check_over(game: pc.Game) -> None:
    if game.result is None and not game.closed:
        raise pc.UsageError(
            "the game is not over, and this would close it for good; "
            "finish it, record a forfeit with `plague end`, or give --force"
        )


def _outcome(game: pc.Game) -> str:
    """Who played, how far, and how it ended: enough to tell a game from one put in its place."""
    players = telling.names(game, range(len(game.players)))
    played = f"{players}, {count(telling.last_step(game), 'step')}."
    try:
        return f"{played} {telling.standing(game)}"
    except (pc.RulesError, pc.LogError):  # a forged position, sealed by force
        return played


def close_each(
    logs: list[Path],
    close: Callable[[pc.Game], pc.Game],
    done: str,
    as_json: bool,
    *,
    with_result: bool = False,
) -> None:
    """Appends what `close` adds to each log. One that fails is left as it was, and stops none."""
    outcomes, worst = [], exits.FINE
    for path in files_in(logs, ".plog"):
        try:
            before = pc.load(path)
            after = close(before)
            if after is not before:
                with pc.Recorder(path) as recorder:
                    recorder.write(after)
                if recorder.torn:
                    warn(f"the end of {path} was cut off. Its bytes are now in {recorder.torn}.")
        except (pc.UsageError, pc.LogError) as error:
            if error.code == "wrong_key":  # it would be wrong for every log
                raise
            if error.code == "not_committed" and path not in logs:  # an event can mix modes
                continue
            cause = error.reason if isinstance(error, pc.LogError) else str(error)
            warn(f"{pc.printable(str(path))} is not {done}: {cause}")
            worst = max(worst, exits.code_for(error))
            outcomes.append({"file": str(path), "ok": False, "message": cause})
            continue
        message = f"{done} already" if after is before else done
        if with_result and after is not before:
            message += f". {_outcome(after).removesuffix('.')}"
        outcomes.append({"file": str(path), "ok": True, "message": message})
        if not as_json:
            say_wrapped(f"{path}: {message}.")
    if as_json:
        say_json(outcomes)
    raise typer.Exit(worst)
