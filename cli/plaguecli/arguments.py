"""The arguments that several commands take: a type for Typer, and a function to read each."""

import unicodedata
from bisect import bisect_right
from collections.abc import Iterable
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

import plaguecore as pc

GameId = Annotated[str, Argument(metavar="GAME", help="A game, as `plague games` lists it.")]
Log = Annotated[str, Argument(metavar="LOG", help="A .plog file, a share code, or - for stdin.")]
Players = Annotated[
    str | None, Option("--players", metavar="N|NAMES", help="How many, or names such as Ana,Rui.")
]
Options = Annotated[
    list[str] | None,
    Option("--option", metavar="K=V", help="One of the game's options; may be repeated."),
]
PackFile = Annotated[
    str | None, Option("--pack", metavar="FILE", help="Your own components, as TOML.")
]
Meta = Annotated[
    list[str] | None,
    Option("--meta", metavar="K=V", help="A note to store in the log; may be repeated."),
]
Seed = Annotated[str | None, Option("--seed", metavar="SEED", help="Fixes all luck.")]
Seat = Annotated[
    str | None,
    Option("--seat", metavar="SEAT", help="Only what this seat may see, or a `spectator`."),
]
At = Annotated[
    int | None,
    Option("--at", metavar="N", help="After step N; 0 is the setup, and -1 the last step."),
]
Turn = Annotated[int | None, Option("--turn", metavar="T", help="As turn T begins.")]
Json = Annotated[bool, Option("--json", help="Print the result as JSON.")]
Out = Annotated[Path, Option("--out", metavar="FILE", help="The file to write.")]
MaybeOut = Annotated[
    Path | None, Option("--out", metavar="FILE", help="The file to write, in place of printing.")
]
Force = Annotated[bool, Option("--force", help="Overwrite a file that exists.")]
Workers = Annotated[
    int, Option("--workers", metavar="N", min=1, max=256, help="How many processes share the work.")
]

QUOTE_PHRASES = 'A phrase of several words needs quotation marks, as in --phrase "red kite".'


def _number(text: str) -> int | None:
    digits = text.strip().removeprefix("-")
    return int(text) if digits.isdecimal() and len(digits) < 19 else None


def read_players(text: str | None) -> int | list[str] | None:
    """What `pc.new` takes, from `3` or `Ana,Rui`."""
    if text is None:
        return None
    number = _number(text)
    return [name.strip() for name in text.split(",")] if number is None else number


def read_pairs(pairs: Iterable[str] | None, flag: str) -> dict[str, str]:
    """The map that a repeated `--option K=V` or `--meta K=V` stands for."""
    values: dict[str, str] = {}
    for pair in pairs or ():
        key, equals, value = (part.strip() for part in pair.partition("="))
        if not key or not equals:
            raise pc.UsageError(f"{flag} takes KEY=VALUE, not {pair[:80]!r}")
        if key in values:
            raise pc.UsageError(f"{flag} {key[:80]!r} is given twice")
        values[key] = value
    return values


def unaccented(name: str) -> str:
    letters = unicodedata.normalize("NFKD", name.strip().casefold())
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


def read_seat(game: pc.Game, text: str) -> int:
    """The seat with this number, from 0, or else with this name in any letter case.

    Accents may be left out, unless two names are then the same.
    """
    number = _number(text)
    if number is not None and 0 <= number < len(game.players):
        return number
    for seat, name in enumerate(game.players):
        if name.strip().casefold() == text.strip().casefold():
            return seat
    alike = [s for s, name in enumerate(game.players) if unaccented(name) == unaccented(text)]
    if len(alike) == 1:
        return alike[0]
    seats = ", ".join(f"{seat} ({pc.printable(name)})" for seat, name in enumerate(game.players))
    raise pc.UsageError(f"there is no seat {text[:80]!r}; the seats are {seats}")


def seen(game: pc.Game, seat: str | None) -> pc.Game:
    """The game as `--seat` asks for it: whole, a seat's, or a spectator's."""
    if seat is None:
        return game
    names = [name.casefold() for name in game.players]
    if seat.casefold() == "spectator" and "spectator" not in names:
        return game.seen_by(None)
    return game.seen_by(read_seat(game, seat))


def read_step(game: pc.Game, at: int | None, turn: int | None, mark: int | None) -> int | None:
    """The step that `--at` or `--turn` means; `mark` if neither is given."""
    if turn is None:
        return mark if at is None else len(game.at(at).steps) - 1
    if at is not None:
        raise pc.UsageError("give --at or --turn, not both")
    first, last = game.at(0).status.turn, game.status.turn
    if not first <= turn <= last:
        raise pc.UsageError(f"there is no turn {turn}: the turns are {first} to {last}")
    return bisect_right(range(len(game.steps)), turn - 1, key=lambda n: game.at(n).status.turn)
