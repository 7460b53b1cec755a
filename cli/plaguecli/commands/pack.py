"""`plague pack`."""

import json
import tomllib
from pathlib import Path
from typing import Annotated

import typer

import plaguecore as pc
from plaguecli import arguments, exits
from plaguecli.files import write_out
from plaguecli.output import say, say_json, warn
from plaguecli.telling import removed_blocks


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
        write_out(out, json.dumps(tomllib.loads(text), indent=2) + "\n" if as_json else text, force)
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
    builtin = pc.load_pack(game)
    removed = removed_blocks(pack, builtin)
    if as_json:
        blocks = {"blocks": pc.to_dict(pack.blocks), "removed": removed}
        say_json({"ok": True, "id": pack.id, "digest": pack.digest} | blocks)
        return
    say(f"{check} is a good pack for {name}.")
    if replaced := [block.name for block in pack.blocks if block.provenance == "owner"]:
        say(f"It changes: {', '.join(replaced)}.")
    if removed:
        say(f"It takes away: {', '.join(removed)}.")
    if pack.digest == builtin.digest:
        say("It changes no table.")
    elif not replaced and not removed:
        say("It changes only the order of some keys, which still makes it another pack.")
    say(f"Digest: {pack.digest}")
