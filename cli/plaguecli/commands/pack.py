"""`plague pack`."""

from pathlib import Path
from typing import Annotated

import attrs
import typer

import plaguecore as pc
from plaguecli import arguments, exits
from plaguecli.files import write_out
from plaguecli.output import say, say_json, warn


def command(
    game: arguments.GameId,
    check: Annotated[
        Path | None,
        typer.Option(metavar="FILE", exists=True, dir_okay=False, help="Your own pack, to check."),
    ] = None,
    out: arguments.MaybeOut = None,
    force: arguments.Force = False,
    as_json: arguments.Json = False,
) -> None:
    """Print a game's built-in components as TOML, or check a pack of your own.

    To play with the components of your own box, copy the tables that differ into a file, correct
    them, and give it to `plague play` with --pack.
    """
    name, text = pc.game_info(game).name, pc.pack_text(game)
    if not text:
        raise pc.UsageError(f"{name} has no pack: its components are part of its rules")
    if check is None:
        write_out(out, _as_json(text) if as_json else text, force)
        return
    if out is not None:
        raise pc.UsageError("--check writes no file, so it takes no --out")
    try:
        pack = pc.load_pack(game, check)
    except pc.PackError as error:
        if as_json:
            say_json({"ok": False, "message": str(error)})
        else:
            warn(str(error))
        raise typer.Exit(exits.FINDING) from None
    if as_json:
        blocks = [attrs.asdict(block) for block in pack.blocks]
        say_json({"ok": True, "id": pack.id, "digest": pack.digest, "blocks": blocks})
        return
    replaced = ", ".join(block.name for block in pack.blocks if block.provenance == "owner")
    say(f"{check} is a good pack for {name}.")
    say(f"It changes: {replaced}." if replaced else "It changes no table.")
    say(f"Digest: {pack.digest}")


def _as_json(toml: str) -> str:
    import json
    import tomllib

    return json.dumps(tomllib.loads(toml), indent=2) + "\n"
