"""`plague games`."""

from collections import defaultdict
from typing import Annotated

import attrs
import typer

import plaguecore as pc
from plaguecli import arguments
from plaguecli.output import say, say_json, say_table, say_wrapped
from plaguecli.telling import typed

_PROVENANCE = {
    "rulebook": "Printed in the rulebook",
    "sourced": "From a published source",
    "recalled": "Recalled, and not checked against a box",
    "house": "House content: our own design, not what is printed",
}


def command(
    game: Annotated[
        str | None, typer.Argument(metavar="GAME", help="A game to show in full.")
    ] = None,
    as_json: arguments.Json = False,
) -> None:
    """List the games, or show one game's options, commands and the sources of its components."""
    if game is not None:
        info = pc.game_info(game)
        say_json(_as_data(info)) if as_json else _show(info)
    elif as_json:
        say_json([_as_data(info) for info in pc.list_games()])
    else:
        rows = ((i.id, _players(i), f"{i.name}. {i.description}") for i in pc.list_games())
        say_table(("Game", "Players", ""), rows)
        say()
        say_wrapped("`plague games GAME` shows its options, and which parts are house content.")


def _players(info: pc.GameInfo) -> str:
    fewest, most = min(info.player_counts), max(info.player_counts)
    return f"{fewest}-{most}" if most > fewest else str(most)


def _as_data(info: pc.GameInfo) -> object:
    return pc.to_dict(attrs.asdict(info) | {"blocks": pc.load_pack(info.id).blocks})


def _show(info: pc.GameInfo) -> None:
    say(f"{info.name} ({info.id}), {_players(info)} players, revision {info.revision}", bold=True)
    say_wrapped(info.description)
    say()
    rows = []
    for option in info.options:
        others = [value for value in option.choices or option.examples if value != option.default]
        values = [*map(typed, others), *([] if option.choices else ["..."])]
        rows.append((option.name, typed(option.default), " | ".join(values), option.description))
    say_table(("Option", "Default", "Or", ""), rows)
    say()
    say_table(("Command", ""), ((each.usage, each.description) for each in info.commands))
    if pc.load_pack(info.id).blocks:
        _show_sources(info)


def _show_sources(info: pc.GameInfo) -> None:
    say()
    say("Where the components come from", bold=True)
    tables = defaultdict(list)
    for block in pc.load_pack(info.id).blocks:
        but = f" (but {'; '.join(block.exceptions)})" if block.exceptions else ""
        tables[block.provenance].append(block.name + but)
    for provenance, words in _PROVENANCE.items():
        if provenance in tables:
            say(f"{words}:")
            say_wrapped(", ".join(tables[provenance]), "  ")
    say()
    say_wrapped(f"To play with those of your own box, start from `plague pack {info.id}`.")
