"""What each method gives. The docstrings are the protocol's reference."""

from __future__ import annotations

from typing import Generic, Literal

from attrs import field, frozen

from plaguecore.engine.catalogue import GameInfo
from plaguecore.engine.outcome import Result, Status
from plaguecore.engine.rules import C, E, S
from plaguecore.service.jsonrpc import OPTIONAL
from plaguecore.service.parameters import Options


@frozen
class Hello:
    """What is on the other end.

    Attributes:
        protocol: The version of this protocol, which only ever grows.
        version: The version of plaguecore.
        games: Every installed game.
    """

    protocol: Literal[1]
    version: str
    games: tuple[GameInfo, ...]


@frozen
class About:
    """What never changes at a table.

    Attributes:
        table: What the other methods take.
        game: The game's id.
        name: The game's name for people.
        players: The names, in seat order.
        options: Every option, defaults too.
        goal: What the players are trying to do.
    """

    table: str
    game: str
    name: str
    players: tuple[str, ...]
    options: Options
    goal: str


@frozen
class Offer(Generic[C]):
    """A legal command, with its words.

    Attributes:
        command: What to play.
        label: Its sentence.
        hint: What a player would want to know, such as its odds or cost; often empty.
    """

    command: C
    label: str
    hint: str


@frozen
class ToldStep(Generic[C, E]):
    """One step, as a seat saw it.

    Attributes:
        number: Its place in the game; 0 is the setup.
        seat: Who gave the command; null in the setup.
        command: What they gave; null in the setup, and for other seats' steps.
        events: What happened.
        sentences: The step as a match report tells it. They are plain text, not HTML.
        status: Where the game stood after it.
    """

    number: int
    seat: int | None
    command: C | None
    events: tuple[E, ...]
    sentences: tuple[str, ...]
    status: Status


@frozen(kw_only=True)
class View(Generic[S, C, E]):
    """All that a seat needs to show the game and to move. It holds no secret.

    Attributes:
        tick: A number that grows with each step, undo and end.
        step: The number of the last step. After an undo, forget any steps beyond it.
        to_act: The seats that the game waits for; none once it is over.
        status: The turn, the phase and the scores.
        result: How the game came out; null while it runs.
        outcome: The result as a sentence; empty while the game runs.
        prompt: The question that `legal` answers; empty if the seat has no legal command.
        may_undo: Whether the last step is the seat's own, drew nothing and showed it nothing.
        legal: All that the seat may do now. A seat that is not awaited can have moves too.
        steps: The steps after the tick `since`. After an undo, they start at the first step that
            changed.
        state: The position, unless `state` was false.
        panels: If `pictures` was true, SVG documents by name, such as `board` and `seat-0`.
        clocks: At a hosted table with clocks, each seat's time left, in milliseconds.
    """

    tick: int
    step: int
    to_act: tuple[int, ...]
    status: Status
    result: Result | None
    outcome: str
    prompt: str
    may_undo: bool
    legal: tuple[Offer[C], ...]
    steps: tuple[ToldStep[C, E], ...]
    state: S | None = field(metadata=OPTIONAL)
    panels: dict[str, str] | None = field(metadata=OPTIONAL)
    clocks: tuple[int, ...] | None = field(default=None, metadata=OPTIONAL)


@frozen
class Preview(Generic[S, C, E]):
    """What some commands would do.

    Attributes:
        seen: The seat's view after them. It keeps the tick at which the preview was made.
        complete: False if the last step stops short, before a draw or before an event that turns
            on a secret. Then no command can follow it.
    """

    seen: View[S, C, E]
    complete: bool


@frozen
class Refusal(Generic[C]):
    """Why something cannot be done. It is also the `data` of every error.

    Attributes:
        code: A stable word for the cause.
        reason: The cause, for people.
        nearest: The legal commands that are most like the one that was refused.
        stream: With `draw_needed`, what is rolled or drawn from.
        options: With `draw_needed`, what can come up.
        share: With `rules_error`, the share code that reproduces the bug.
    """

    code: str
    reason: str
    nearest: tuple[C, ...]
    stream: str | None = field(default=None, metadata=OPTIONAL)
    options: tuple[str | int, ...] | None = field(default=None, metadata=OPTIONAL)
    share: str | None = field(default=None, metadata=OPTIONAL)


@frozen
class Advice(Generic[C]):
    """A bot's move, which is not yet played.

    Attributes:
        command: The move; null if the seat has none, or is not awaited and lets it be.
    """

    command: C | None


@frozen
class Changed:
    """A table after a change.

    Attributes:
        tick: Its tick now.
    """

    tick: int


@frozen
class Export:
    """A saved game.

    Attributes:
        data: A log in Base64, or the text of a share code or a transcript.
    """

    data: str


@frozen
class Sitter:
    """Who holds a seat at a hosted table.

    Attributes:
        name: Their name. It is plain text, not HTML.
        bot: Which bot plays it; null for a person.
        present: Whether a page is connected to it. A bot is always there.
    """

    name: str
    bot: str | None
    present: bool


@frozen
class UndoRequest:
    """A wish to take the last step back.

    Attributes:
        seat: Who asks.
        waiting: The seats that have yet to agree.
    """

    seat: int
    waiting: tuple[int, ...]


@frozen(kw_only=True)
class Luck:
    """How far the exchange of phrases has come. A list has a place for each seat on the deal.

    Attributes:
        commitment: What ties the host to its secret.
        place: Your place in the lists; null for a spectator.
        hashes: Each phrase's SHA-256, once all are promised.
        phrases: The phrases, once all are given. Bots and absentees have `absent`.
        receipt: The receipt for the game so far.
        key: The public key that will seal the log, if there is one.
    """

    commitment: str
    place: int | None
    hashes: tuple[str, ...] | None
    phrases: tuple[str, ...] | None
    receipt: str | None
    key: str | None


@frozen(kw_only=True)
class Hosting:
    """What a hosted table adds to its game.

    Attributes:
        stage: `waiting` for the players, `playing`, `ended` while other tables still play the same
            deal, or `closed`, when the log, the replay and share codes can be had.
        tick: The game's tick; null before it begins, and while you may not see it.
        seat: The seat that your link holds; null for a spectator.
        seats: Who sits where.
        spectators: How many are watching.
        clocks: Each seat's time left, in milliseconds; null without clocks.
        running: The seats whose clocks are running.
        undo: Whether a seat may ask to take its last step back.
        undo_request: The request that is open.
        aids: Whether moves come with hints.
        held_by: The seats for which the bots are waiting.
        luck: The exchange of phrases; null for a game that was opened from a log or a code.
        notice: A sentence on why nothing moves, such as who is missing; often empty.
    """

    stage: Literal["waiting", "playing", "ended", "closed"]
    tick: int | None
    seat: int | None
    seats: tuple[Sitter, ...]
    spectators: int
    clocks: tuple[int, ...] | None
    running: tuple[int, ...]
    undo: bool
    undo_request: UndoRequest | None
    aids: bool
    held_by: tuple[int, ...]
    luck: Luck | None
    notice: str
