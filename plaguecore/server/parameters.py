"""What the methods of a hosted table and of the lobby take."""

from __future__ import annotations

from typing import Literal

from attrs import frozen

from plaguecore.service import parameters as p

Bots = tuple[Literal["random", "greedy", "search"] | None, ...]


@frozen(kw_only=True)
class Playing(p.Playing):
    """Some commands to play.

    Attributes:
        key: Up to 32 letters and digits that you make up for this move. If you send it again with
            the same key, as after a lost connection, it is played only once.
    """

    key: str | None = None


@frozen(kw_only=True)
class Exporting(p.Exporting):
    """A game to save.

    Attributes:
        at: The last step to keep, once the table is closed.
    """

    at: int | None = None


@frozen(kw_only=True)
class Promising(p.AtSeat):
    """A phrase that is kept back for now.

    Attributes:
        hash: Its SHA-256, as 64 hexadecimal digits.
    """

    hash: str


@frozen(kw_only=True)
class Phrasing(p.AtSeat):
    """The phrase that was promised.

    Attributes:
        phrase: 32 random hexadecimal digits, in lower case.
    """

    phrase: str


@frozen(kw_only=True)
class AskingUndo(p.AtSeat):
    """The step to take back.

    Attributes:
        tick: The tick at which it is the last one.
    """

    tick: int


@frozen(kw_only=True)
class AnsweringUndo(AskingUndo):
    """An answer to the request that is open.

    Attributes:
        agree: Whether the step may be taken back.
    """

    agree: bool


@frozen(kw_only=True)
class Holding(p.AtSeat):
    """A pause for the bots.

    Attributes:
        hold: True to make them wait, and false to let them go on.
    """

    hold: bool


@frozen(kw_only=True)
class Seating:
    """Who plays, and for how long.

    Attributes:
        bots: For each seat a bot, or null for a person. By default all are people.
        clock: Each person's time, such as `15m`, or `15m+10s` to add some for each turn.
    """

    bots: Bots | None = None
    clock: str | None = None


@frozen(kw_only=True)
class Starting(Seating):
    """A new table.

    Attributes:
        game: The game's id.
        players: Their names in seat order, or their number.
        options: Those that differ from the defaults.
    """

    game: str
    players: int | tuple[str, ...]
    options: p.Options | None = None


@frozen(kw_only=True)
class Reading:
    """A saved game.

    Attributes:
        log: A log's bytes in Base64. Give this or `code`.
        code: A share code.
    """

    log: str | None = None
    code: str | None = None


@frozen(kw_only=True)
class Opening(Seating):
    """A saved game to play on.

    Attributes:
        log: A log's bytes in Base64. Give this or `code`.
        code: A share code.
        at: The step after which play goes on. By default the game is opened as it stands.
    """

    log: str | None = None
    code: str | None = None
    at: int | None = None


@frozen(kw_only=True)
class Addressing:
    """Where the server is.

    Attributes:
        root: The address of its root as players reach it, with a slash at the end.
    """

    root: str = ""
