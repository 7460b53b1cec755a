"""The entry point: finds the command, runs it, and turns every ending into an exit code."""

import atexit
import difflib
import errno
import gc
import importlib
import io
import keyword
import os
import re
import sys
from collections.abc import Callable, Sequence
from typing import Any

import typer
from typer.core import TyperCommand

import plaguecore as pc
from plaguecli import exits
from plaguecli.output import say, warn

SECTIONS = {
    "Play": {
        "games": "List the games, or one game's options, commands and sources.",
        "play": "Play a game, watch bots play one, or record one from a real table.",
        "serve": "Host games for people to play in their browsers.",
        "pack": "Print a game's components, or check your own.",
    },
    "Read and change logs": {
        "replay": "Narrate a game, or show it at one moment.",
        "view": "Draw a game as a page to step through, or as a picture.",
        "validate": "Check that logs were played by the rules.",
        "diff": "Show where two games part.",
        "fork": "Copy a game up to a step, to play on from there.",
        "export": "Write a game as a transcript, as JSON, or as one seat's log.",
        "import": "Turn a transcript, or another program's save, into a log.",
        "schema": "Print the schema of a game's commands, events and states.",
        "rpc": "Answer JSON-RPC on standard input and output, for a program in any language.",
    },
    "Run a tournament": {
        "pair": "Pair an event's next round, and commit to its tables.",
        "commit": "Fix a table's terms and make its secret.",
        "reveal": "Add the secret to a committed game's log.",
        "keygen": "Make a key pair for seals.",
        "seal": "Sign logs.",
        "end": "Record a resignation, a time-out or a referee's word.",
        "audit": "Give a verdict on a whole folder of logs.",
    },
    "Find and report bugs": {
        "share": "Print one line that reproduces a game.",
        "fuzz": "Play many games in search of a broken law.",
        "shrink": "Cut a failing game down to the steps that matter.",
        "simulate": "Play many games between bots, and count the wins.",
    },
}
COMMANDS = {name: text for section in SECTIONS.values() for name, text in section.items()}


def _function(name: str) -> Callable[..., None]:
    """Imports one command and no other, so that `plague` starts quickly."""
    module = importlib.import_module(f"plaguecli.commands.{name}{'_' * keyword.iskeyword(name)}")
    function: Callable[..., None] = module.command
    return function


def load_command(name: str) -> TyperCommand:
    app = typer.Typer(add_completion=False, rich_markup_mode=None)
    app.command(name, context_settings={"help_option_names": ["-h", "--help"]})(_function(name))
    command = typer.main.get_command(app)
    assert isinstance(command, TyperCommand)
    return command


def overview() -> str:
    lines = ["Usage: plague COMMAND [ARGUMENTS]", "", "Play, replay and check four board games."]
    for title, section in SECTIONS.items():
        lines += ["", f"{title}:", *(f"  {name:<10}{text}" for name, text in section.items())]
    lines += ["", "`plague COMMAND --help` explains one. To begin: plague play black-death"]
    return "\n".join(lines)


def dispatch(arguments: list[str]) -> int:
    match arguments:
        case [] | ["help"] | ["--help" | "-h", *_]:
            say(overview())
        case ["--version"]:
            from importlib.metadata import version

            say(f"plague {version('plaguecore')}")
        case ["help", name, *_]:
            return dispatch([name, "--help"])
        case [name, *rest] if name in COMMANDS:
            return run(name, rest)
        case [name, *_]:
            close = difflib.get_close_matches(name[:40].lower(), COMMANDS, n=1)
            advice = f"did you mean {close[0]}?" if close else "`plague --help` lists them"
            raise pc.UsageError(f"there is no command {name[:40]!r}; {advice}")
    return exits.FINE


def run(name: str, arguments: list[str]) -> int:
    try:
        command = load_command(name)
        with command.make_context(f"plague {name}", list(arguments)) as context:
            command.invoke(context)
    except typer.Exit as done:
        return done.exit_code
    except typer.TyperException as error:
        cause = error.format_message()
        if any(re.search(r"[Pp]lague[0-9]+-[A-Za-z0-9+-]*$", word) for word in arguments[:-1]):
            # A whole code ends with =. The next piece may pass for an argument or for an option.
            cause = (
                "the share code is in several pieces. Put it in "
                f"{'double' if sys.platform == 'win32' else 'single'} quotes, or give - in its "
                "place and paste it on standard input."
            )
        elif "extra argument" in cause:
            cause += "\nA name or a phrase of several words needs quotation marks round it."
        warn(f"{cause}\n`plague {name} --help` shows how it is called.")
        return exits.WRONG_CALL
    return exits.FINE


class _Plague(TyperCommand):
    """What Typer's `main` runs, once it has expanded `*.plog` where no shell does."""

    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        ctx.args = args
        return args

    def invoke(self, ctx: Any) -> int:
        # No error gets out to Typer, which exits 1 on a broken pipe: that would be a finding.
        try:
            code = dispatch(ctx.args)
            sys.stdout.flush()
        except KeyboardInterrupt:
            return exits.INTERRUPTED
        except Exception as error:
            return exits.BROKEN_PIPE if _is_closed_pipe(error) else exits.report(error)
        return code


def _is_closed_pipe(error: Exception) -> bool:
    if sys.platform == "win32" and isinstance(error, OSError) and error.errno == errno.EINVAL:
        return error.filename is None
    return isinstance(error, BrokenPipeError)


def main(arguments: Sequence[str] | None = None) -> int:
    """Runs `plague` and gives its exit code."""
    if arguments is None:
        # Start-up makes many classes and no garbage, and searching them for it takes a sixth of it.
        gc.set_threshold(100_000)
        atexit.register(gc.freeze)
    for stream in sys.stdin, sys.stdout, sys.stderr:
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
    code: int = _Plague("plague").main(arguments, "plague", standalone_mode=False)
    try:
        sys.stdout.flush()
    except OSError:  # Python flushes once more as it exits, and would complain
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    return code
