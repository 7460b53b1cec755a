"""The installed games, found through entry points, so that an outside package can add one."""

from __future__ import annotations

import functools
import inspect
import pkgutil
from typing import TYPE_CHECKING, Any

from attrs import frozen

from plaguecore.engine.codec import notation
from plaguecore.engine.errors import SetupError
from plaguecore.engine.options import OptionInfo, describe_options
from plaguecore.engine.packs import Pack, PackSource
from plaguecore.engine.packs.loading import builtin_text, open_pack
from plaguecore.engine.rules import Rules
from plaguecore.engine.text import quoted, suggest, words

if TYPE_CHECKING:
    from importlib.metadata import EntryPoint


@frozen
class CommandInfo:
    """One kind of command.

    Attributes:
        type: Its `type` in a dict.
        usage: How it is typed, such as `infect SQUARE [boost]`.
        description: What it does.
    """

    type: str
    usage: str
    description: str


@frozen
class GameInfo:
    """What a lobby needs to know about a game.

    Attributes:
        id: What `new` takes.
        name: Its name for people.
        description: One sentence about it.
        revision: The revision of its rules.
        player_counts: How many may play.
        cooperative: Whether they win or lose together.
        options: What can be chosen.
        commands: What can be played.
    """

    id: str
    name: str
    description: str
    revision: int
    player_counts: tuple[int, ...]
    cooperative: bool
    options: tuple[OptionInfo, ...]
    commands: tuple[CommandInfo, ...]


@functools.cache
def _entry_points() -> dict[str, EntryPoint]:
    from importlib.metadata import entry_points  # slow to import, and a class needs no look-up

    found = entry_points(group="plaguecore.games")
    return {point.name: point for point in sorted(found, key=lambda point: point.name)}


def game_ids() -> tuple[str, ...]:
    return tuple(_entry_points())


@functools.cache
def _load(game_id: str) -> type[Rules]:
    game: type[Rules] = _entry_points()[game_id].load()
    return game


def find_game(game: str | type[Rules]) -> type[Rules]:
    """The class of a game, from its id as people type it, or from itself."""
    if isinstance(game, type) and issubclass(game, Rules):
        return game
    if isinstance(game, str) and game in _entry_points():
        return _load(game)
    for game_id in game_ids() if isinstance(game, str) else ():
        if words(game_id) == words(game[:200]):
            return _load(game_id)
    raise SetupError(f"unknown game {quoted(game)}; {suggest(game, game_ids())}", code="game")


@functools.cache
def load_class(named: str | type) -> Any:
    """A game's narrator, artist or strategist, which its class may name as `module:Class`."""
    return pkgutil.resolve_name(named) if isinstance(named, str) else named


def summary(documented: object) -> str:
    """The first paragraph of a class's own docstring, on one line."""
    return " ".join(inspect.cleandoc(documented.__doc__ or "").partition("\n\n")[0].split())


def game_info(game: str | type[Rules]) -> GameInfo:
    """One game's player counts, options and commands."""
    cls = find_game(game)
    commands = (CommandInfo(t, notation.usage(c), summary(c)) for t, c in cls.command_types.items())
    options = describe_options(cls.options_type)
    counts = tuple(cls.player_counts)
    return GameInfo(
        cls.id,
        cls.name,
        summary(cls),
        cls.revision,
        counts,
        cls.cooperative,
        options,
        tuple(commands),
    )


def list_games() -> tuple[GameInfo, ...]:
    """Every installed game, for a lobby."""
    return tuple(map(game_info, game_ids()))


def load_pack(game: str | type[Rules], pack: PackSource = None) -> Pack[Any]:
    """A game's checked components: the built-in ones, or with an owner's file laid over them."""
    return open_pack(find_game(game), pack)


def pack_text(game: str | type[Rules]) -> str:
    """The TOML text of a game's built-in pack, for an owner to start from."""
    cls = find_game(game)
    return builtin_text(cls, next(iter(cls.packs)))
