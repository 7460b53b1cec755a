"""What each method takes. The docstrings are the protocol's reference."""

from __future__ import annotations

from typing import Annotated, Literal, TypeAlias

from attrs import frozen

from plaguecore.engine.values import FrozenMap

Map: TypeAlias = FrozenMap[str, object]

# What each game has its own form of. The engine reads these, so that it can say what is wrong.
Order: TypeAlias = Annotated[Map | str, "Order"]
Chosen: TypeAlias = Annotated[Map, "Chosen"]
Options: TypeAlias = Annotated[Map, "Options"]


@frozen(kw_only=True)
class Nothing:
    """No parameters."""


@frozen(kw_only=True)
class AtTable:
    """One table.

    Attributes:
        table: What `new`, `open` or `fork` gave.
    """

    table: str


@frozen(kw_only=True)
class OfGame:
    """A game, or the game at a table.

    Attributes:
        game: A game's id. Give this or `table`.
        table: An open table, which may have its own names and components.
    """

    game: str | None = None
    table: str | None = None


@frozen(kw_only=True)
class AtSeat(AtTable):
    """One seat.

    Attributes:
        seat: The seat, counted from 0.
    """

    seat: int


@frozen(kw_only=True)
class Showing(AtTable):
    """What a view is to hold.

    Attributes:
        since: The tick of the last view that you have, or -1 for every step. Without it, `steps`
            holds the steps that this call plays, or else the last step.
        at: A step to look back at. A negative number counts from the end.
        state: Whether to send the position, which is most of a view's cost.
        pictures: Whether to send `panels`.
    """

    since: int | None = None
    at: int | None = None
    state: bool = True
    pictures: bool = False


@frozen(kw_only=True)
class Viewing(Showing):
    """A seat's view.

    Attributes:
        seat: The seat, counted from 0; null for a spectator.
    """

    seat: int | None


@frozen(kw_only=True)
class Previewing(Showing):
    """Some commands of one seat.

    Attributes:
        seat: The seat, counted from 0.
        commands: Up to 100 commands in order, each as an object or as its text.
    """

    seat: int
    commands: tuple[Order, ...]


@frozen(kw_only=True)
class Playing(Previewing):
    """Some commands to play.

    Attributes:
        tick: The tick of the view in which they were chosen. With it, a second click or a click
            on an old picture is refused as `stale`.
        draws: In table mode, what the last command rolled and drew.
    """

    tick: int | None = None
    draws: tuple[str | int, ...] | None = None


@frozen(kw_only=True)
class Choosing(AtSeat):
    """Part of a command.

    Attributes:
        chosen: The fields of a command that are settled.
        commands: Commands to preview first, so that a turn or a plan can be built before it is
            played.
    """

    chosen: Chosen | None = None
    commands: tuple[Order, ...] = ()


@frozen(kw_only=True)
class Doubting(Choosing):
    """A move in question.

    Attributes:
        chosen: The command, or some of its fields.
    """

    chosen: Chosen


@frozen(kw_only=True)
class Exporting(AtTable):
    """A game to save.

    Attributes:
        format: A log, a share code or a transcript.
        seat: For a log that holds only what one seat saw, that seat; null for a spectator's.
    """

    format: Literal["plog", "code", "transcript"]
    seat: int | Literal["all"] | None = "all"


@frozen(kw_only=True)
class Starting:
    """A new game.

    Attributes:
        game: Its id.
        players: Their names in seat order, or their number.
        seed: Fixes all luck. Give none where players must not know the future.
        options: Those that differ from the defaults.
        pack: An owner's tables, to lay over the built-in components. It is never a file's name.
        draws: Starts table mode: what the setup rolled and drew.
    """

    game: str
    players: int | tuple[str, ...]
    seed: int | str | None = None
    options: Options | None = None
    pack: Map | None = None
    draws: tuple[str | int, ...] | None = None


@frozen(kw_only=True)
class Opening:
    """A saved game.

    Attributes:
        log: A log's bytes in Base64. Give just one of the three.
        code: A share code.
        transcript: A transcript's text.
    """

    log: str | None = None
    code: str | None = None
    transcript: str | None = None


@frozen(kw_only=True)
class Advising(AtSeat):
    """A bot's move.

    Attributes:
        bot: Which bot.
    """

    bot: Literal["random", "greedy", "search"] = "greedy"


@frozen(kw_only=True)
class Undoing(AtTable):
    """Steps to take back.

    Attributes:
        steps: How many.
        seat: Who asked, if a seat did.
    """

    steps: int = 1
    seat: int | None = None


@frozen(kw_only=True)
class Ending(AtTable):
    """An end from outside the rules.

    Attributes:
        winners: The seats that win.
        reason: Why, such as `resignation` or `time_out`.
    """

    winners: tuple[int, ...]
    reason: str


@frozen(kw_only=True)
class Forking(AtTable):
    """A copy of a game.

    Attributes:
        at: The last step to keep. A negative number counts from the end.
        seed: Gives the copy another future.
    """

    at: int = -1
    seed: int | str | None = None


@frozen(kw_only=True)
class Validating:
    """A game to check.

    Attributes:
        table: An open table. Give this or `log`.
        log: A log's bytes in Base64.
    """

    table: str | None = None
    log: str | None = None
