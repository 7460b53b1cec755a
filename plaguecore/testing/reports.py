"""What the fuzzer reports. It is plain data, which `to_dict` turns into JSON."""

from __future__ import annotations

from attrs import field, frozen

from plaguecore.engine.values import FrozenMap


@frozen
class Failure:
    """The games that failed for one cause, and the first of them, shrunk.

    Attributes:
        cause: What they have in common.
        message: The shrunk game's failure, in one line.
        by_check: Whether it is the caller's own check that failed.
        games: How many failed so.
        first_game: The number of the first, from 0.
        steps: The shrunk game's steps after the setup, with one that crashes.
        original_steps: The first game's steps as far as its failure.
        share_code: The shrunk game. `shrink` takes it, and shows the failure again.
    """

    cause: str
    message: str
    by_check: bool
    games: int
    first_game: int
    steps: int
    original_steps: int
    share_code: str


@frozen
class FuzzReport:
    """What a run of the fuzzer found, and what it reached.

    Attributes:
        game: The game's id.
        seed: The seed that repeats the run.
        games: How many games were played.
        steps: Their steps after the setup, in all.
        replayed: How many were also saved, loaded, narrated and played again.
        compared: How many were also compared between processes. None are, if no other process can
            import the game's class.
        stopped: Why the run stopped early, if it did.
        failures: One for each cause, in the order in which they were found.
        players: The games for each number of players.
        options: The games for each option's values, as `name=value`.
        styles: The games in each playing style.
        endings: The games for each `Result.reason`.
        commands: How often each type of command was played.
        events: How often each type of event happened.
        revisions: The games under each revision of the rules that the class can play.
    """

    game: str
    seed: str
    games: int
    steps: int
    replayed: int
    compared: int
    stopped: str | None
    failures: tuple[Failure, ...]
    players: FrozenMap[str, int]
    options: FrozenMap[str, int]
    styles: FrozenMap[str, int]
    endings: FrozenMap[str, int]
    commands: FrozenMap[str, int]
    events: FrozenMap[str, int]
    revisions: FrozenMap[str, int] = field(factory=FrozenMap)

    @property
    def ok(self) -> bool:
        """Whether nothing failed."""
        return not self.failures

    @property
    def unseen_commands(self) -> tuple[str, ...]:
        """The types of command that were never played."""
        return tuple(tag for tag, number in self.commands.items() if not number)

    @property
    def unseen_events(self) -> tuple[str, ...]:
        """The types of event that never happened."""
        return tuple(tag for tag, number in self.events.items() if not number)
