"""`plague keygen`."""

import os
from pathlib import Path
from typing import Annotated

from typer import Option

import plaguecore as pc
from plaguecli import arguments
from plaguecli.files import check_out
from plaguecli.output import say, say_json, say_wrapped, warn

_VOIDS = "voids the old key if it was published, and its seals need the old .pub file or digits"


def command(
    out: Annotated[
        Path, Option(metavar="FILE", help="The private key; the public one goes beside it.")
    ] = Path("seal.key"),
    force: Annotated[bool, Option("--force", help=f"Replace a key. That {_VOIDS}.")] = False,
    as_json: arguments.Json = False,
) -> None:
    """Make a key pair for seals: a private file, and a public one that ends in .pub.

    Both are standard Ed25519 PEM files, and only you can read the private one.
    """
    if str(out) == "-":
        raise pc.UsageError("a private key is never printed; name a file with --out")
    check_out(out, force=True)
    public = out.with_suffix(".pub")
    check_out(public, force=True)
    old = next(filter(os.path.lexists, (out, public)), None)
    if old and not force:
        raise pc.UsageError(
            f"{old} exists; go on using it, or name another with --out. "
            f"--force replaces it, which {_VOIDS}"
        )
    key = pc.keygen(out, overwrite=force)
    if old:
        warn(f"{old} is replaced, which {_VOIDS}.")
    if as_json:
        say_json({"key": key, "private_file": str(out), "public_file": str(public)})
        return
    say_wrapped(f"{out} seals logs: keep it to yourself.")
    say_wrapped(f"{public} checks seals: publish it, or this line, before the event.")
    say(key, bold=True)
