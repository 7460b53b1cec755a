"""What a game must say about itself for the engine to run it."""

from __future__ import annotations

import functools
import typing
from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping
from typing import Any, ClassVar, Generic

from typing_extensions import TypeVar

from plaguecore.engine.codec import typeinfo
from plaguecore.engine.draft import Chance, Draft
from plaguecore.engine.errors import SetupError
from plaguecore.engine.options import NoOptions
from plaguecore.engine.outcome import Result, Status
from plaguecore.engine.packs import Pack
from plaguecore.engine.text import quoted, stopped
from plaguecore.engine.values import compact

S = TypeVar("S", default=Any)
C = TypeVar("C", default=Any)
E = TypeVar("E", default=Any)
O = TypeVar("O", default=Any)  # noqa: E741
P = TypeVar("P", default=Any)

_NAMES = ("Ada", "Ben", "Cleo", "Dev", "Eva", "Finn")


class Rules(ABC, Generic[S, C, E, O, P]):
    """One game's rules, bound to a pack, options, a number of players and a revision.

    Subclass it as `Rules[State, Command, Event, Options, Components]`, where `Command` and `Event`
    are unions, and the last two may be left out. An instance is shared by all games on the same
    terms and by threads, so it holds only tables computed from those terms.

    Attributes:
        id: The game's stored name, and the name of its entry point.
        name: Its name for people.
        player_counts: How many may play.
        cooperative: Whether all seats win or lose together.
        revision: Raised whenever a correction changes what is legal, what happens or who wins.
            The class has the newest, and an instance the one that it plays.
        oldest_revision: The first that the class can still play, by asking `before`. A class that
            sets `revision` and not this plays only its own.
        corrections: For each revision after the first, a line on what it corrected.
        packs: The built-in packs by id, as `"package:file"`. The first is the default.
        narrator: The game's `Narrator`, or `"module:Class"` to load it when first used.
        artist: Its `Artist`, likewise.
        strategist: Its `Strategist`, likewise.
        importer: For `from_save`, a `"module:function"` that takes the text of another program's
            save. It gives the game, or None for any other kind of file, or raises `LogError`.
        most_events: More events than one step can have, on any pack. A log with a longer step is
            refused before that is decoded. None sets no limit.
        longest_list: More items than a tuple, set or map in a state can have, on any pack. A forged
            log that swells one past it is refused, before it gets slow to load. None sets no limit.
    """

    id: ClassVar[str]
    name: ClassVar[str]
    player_counts: ClassVar[range]
    cooperative: ClassVar[bool] = False
    revision: ClassVar[int] = 1
    oldest_revision: ClassVar[int] = 1
    corrections: ClassVar[Mapping[int, str]] = {}
    packs: ClassVar[Mapping[str, str]] = {"standard": ""}
    narrator: ClassVar[str | type] = "plaguecore.engine.narrator:Narrator"
    artist: ClassVar[str | type] = "plaguecore.engine.artist:Artist"
    strategist: ClassVar[str | type] = "plaguecore.engine.strategist:Strategist"
    importer: ClassVar[str | None] = None
    most_events: ClassVar[int | None] = None
    longest_list: ClassVar[int | None] = None

    state_type: ClassVar[Any]
    command_type: ClassVar[Any]
    event_type: ClassVar[Any]
    options_type: ClassVar[Any]
    components_type: ClassVar[Any]
    command_types: ClassVar[Mapping[str, Any]]
    event_types: ClassVar[Mapping[str, Any]]
    has_secrets: ClassVar[bool]
    _made: S | None = None

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        cls.has_secrets = cls.view is not Rules.view
        for own in map(vars, cls.__mro__):
            if "revision" in own or "oldest_revision" in own:
                cls.oldest_revision = own.get("oldest_revision", cls.revision)
                break
        for base in vars(cls).get("__orig_bases__", ()):
            if typing.get_origin(base) is Rules:
                cls.state_type, cls.command_type, cls.event_type, options, cls.components_type = (
                    typing.get_args(base)
                )
                cls.options_type = NoOptions if options is Any else options
                cls.command_types = {c.tag: c for c in typeinfo.members(cls.command_type)}
                cls.event_types = {e.tag: e for e in typeinfo.members(cls.event_type)}

    def __init__(self, pack: Pack[P], options: O, players: int) -> None:
        """Computes the game's tables. Raises `SetupError` for terms that do not go together."""
        self.pack = pack
        self.components = pack.components
        self.options = options
        self.players = players

    def __reduce__(self) -> tuple[Any, ...]:
        return bind, (type(self), self.pack, self.options, self.players, self.revision)

    def before(self, revision: int) -> bool:
        """Whether this game is played without that revision's correction. `__init__` may ask."""
        return self.revision < revision

    @property
    def _empty(self) -> S:
        """`initial()`, made once. Each later state is a copy of it."""
        if self._made is None:  # `cached_property` would make every attribute slower to read
            self._made = compact(self.initial())
        return self._made

    def default_names(self) -> tuple[str, ...]:
        """The players' names when only their number is given."""
        more = (f"Player {number + 1}" for number in range(len(_NAMES), self.players))
        return (*_NAMES[: self.players], *more)

    @abstractmethod
    def initial(self) -> S:
        """The empty table."""

    @abstractmethod
    def setup(self, draft: Draft[S, E]) -> None:
        """Emits the events that set the table up, as far as the first decision."""

    @abstractmethod
    def to_act(self, state: S) -> tuple[int, ...]:
        """The seats that the game waits for, in rising order; none once it is over."""

    @abstractmethod
    def legal(self, state: S, seat: int) -> tuple[C, ...]:
        """All that a seat may do, in a stable order. The seat's view must give the same answer."""

    @abstractmethod
    def decide(self, draft: Draft[S, E], seat: int, command: C) -> None:
        """Carries out a legal command, and runs on to the next real decision."""

    @abstractmethod
    def evolve(self, state: S, event: E) -> S:
        """The state after an event, also a redacted one. Bookkeeping only: no rule, no chance."""

    @abstractmethod
    def status(self, state: S) -> Status:
        """Where the game stands."""

    @abstractmethod
    def result(self, state: S) -> Result | None:
        """The outcome, once there is one."""

    def merit(self, state: S, won: bool) -> Mapping[str, int]:
        """What ranks a team's cooperative game among those that were also won, or also lost.

        The figures are compared in their order, and the higher is better. So negate one of which
        less is better; it is shown without its sign.
        """
        return {"score": max(self.status(state).scores)}

    def check(self, state: S) -> Iterable[str]:
        """A sentence for each invariant that the state breaks."""
        return ()

    def reindex(self, state: S) -> S:
        """The state with its private fields computed afresh from its public ones."""
        return state

    def view(self, state: S, seat: int | None) -> S:
        """The state with `HIDDEN` in place of all that a seat, or a spectator, may not see."""
        return state

    def redact(self, event: E, seat: int | None) -> E:
        """The event with `HIDDEN` in place of all that a seat, or a spectator, may not see."""
        return event

    def imagine(self, view: S, seat: int | None, chance: Chance) -> S:
        """A whole state that has this view, with the secrets dealt afresh."""
        return view


def revisions(game: type[Rules]) -> range:
    """Those that a class can play."""
    return range(game.oldest_revision, game.revision + 1)


def corrected_since(game: type[Rules], revision: int) -> tuple[str, ...]:
    """A line for each correction that a game of this revision lacks."""
    later = range(revision + 1, game.revision + 1)
    lines = (line for number, line in sorted(game.corrections.items()) if number in later)
    return tuple(lines) or tuple(f"see revision {number}" for number in later[-1:])


def under_revision(game: type[Rules], revision: int, cause: str) -> str:
    """The end of a message on a step from other rules than these, which does not replay."""
    since = corrected_since(game, revision)
    advice = f"Corrected since: {'; '.join(since)}" if since else "Upgrade plaguecore"
    return (
        f"played under revision {revision} of the rules, and under revision "
        f"{game.revision} {stopped(cause)} {advice}"
    )


def check_players(game: type[Rules], players: object) -> None:
    counts = game.player_counts
    if type(players) is not int or players not in counts:
        allowed = f"{counts[0]} to {counts[-1]}" if len(counts) > 1 else counts[0]
        raise SetupError(
            f"{game.name} is for {allowed} players, not {quoted(players)}", code="players"
        )


def check_revision(game: type[Rules], revision: object) -> None:
    known = revisions(game)
    if type(revision) is not int or revision not in known:
        allowed = f"revisions {known[0]} to" if len(known) > 1 else "revision"
        cause = f"{game.name} can be played under {allowed} {known[-1]}, not {quoted(revision)}"
        raise SetupError(cause, code="revision")


def bind(
    game: type[Rules], pack: Pack, options: Any, players: int, revision: int | None = None
) -> Rules:
    """The one `Rules` object for these terms; the newest, for a revision that it cannot play.

    Pickles of version 1.0 give no revision, and are older than any correction that was kept.
    """
    revision = game.oldest_revision if revision is None else revision
    return _bound(
        game, pack, options, players, revision if revision in revisions(game) else game.revision
    )


def rebind(rules: Rules, revision: int) -> Rules:
    """The rules for the same terms under another revision."""
    if revision == rules.revision:
        return rules
    return bind(type(rules), rules.pack, rules.options, rules.players, revision)


@functools.lru_cache(maxsize=256)
def _bound(game: Any, pack: Pack, options: Any, players: int, revision: int) -> Rules:
    check_players(game, players)
    # Games override `__init__`, which has no place for the revision and yet may ask for it.
    rules = game.__new__(game, pack, options, players)
    rules.revision = revision
    rules.__init__(pack, options, players)
    return typing.cast(Rules, rules)
