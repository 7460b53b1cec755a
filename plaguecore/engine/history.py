"""A game's past: immutable moments that forks share, one for each entry of its log."""

from __future__ import annotations

from collections.abc import Iterator
from functools import reduce
from itertools import chain
from typing import Any, Literal, TypeAlias

from attrs import evolve, field, frozen

from plaguecore.engine.chance import Draw, seeded_key
from plaguecore.engine.rules import Rules, rebind

Mode: TypeAlias = Literal["seeded", "committed", "table"]

KEPT_EVERY = 16
"""Of older steps, only one in so many keeps its state. Holding all would slow play by a sixth."""
_RECENT = 6  # the steps behind a game that all keep theirs, for undos and for looking ahead


@frozen
class Header:
    """The terms on which a game began, besides those that its `Rules` object holds."""

    revision: int
    players: tuple[str, ...]
    mode: Mode
    seed: str | None = field(default=None, repr=False)
    commitment: str | None = None
    phrases: tuple[str, ...] = ()
    meta: bytes | None = None
    redacted: bool = False
    viewer: int | None = None
    imagined: bool = False


@frozen
class Undo:
    """Steps that were taken back.

    Attributes:
        to: The step after which play went on.
        seat: Who asked, if a seat did.
    """

    to: int
    seat: int | None


@frozen
class Reseed:
    seed: str = field(repr=False)


@frozen
class Revision:
    revision: int


@frozen
class End:
    winners: tuple[int, ...]
    reason: str
    meta: bytes | None


@frozen
class Reveal:
    secret: str = field(repr=False)


@frozen
class Seal:
    key: str
    signature: str


Note: TypeAlias = Undo | Reseed | Revision | End | Reveal | Seal
"""An entry that is neither the header nor a step."""


@frozen(eq=False)
class Table:
    """What seldom changes from one step to the next, and so is shared between moments."""

    rules: Rules  # of the revision in force, or the newest if the class cannot play that
    header: Header
    revision: int
    key: bytes | None = field(repr=False)  # of the seed in force; a committed key is not kept
    closing: tuple[End | Reveal | Seal, ...] = ()
    header_bytes: bytes | None = None  # as they were read
    from_log: bool = False  # for a seat's copy: whether the whole game was read from a log
    more_ticks: int = 0  # by how much the tick is ahead of the step's number
    previewed: bool = False  # whether the step has only been tried, not played
    cut: bool = False  # whether that preview stopped in mid-step
    # The two questions that every step asks, answered once.
    visible: bool = field(init=False)
    ready: bool = field(init=False)

    @visible.default
    def _all_commands_visible(self) -> bool:
        return not self.header.redacted and self.ending is None

    @ready.default
    def _ready_to_play(self) -> bool:
        return bool(self.key) and not self.closing and self.revision == self.rules.revision

    @classmethod
    def open(cls, rules: Rules, header: Header, header_bytes: bytes | None = None) -> Table:
        key = None if header.seed is None else seeded_key(header.seed)
        return cls(rebind(rules, header.revision), header, header.revision, key, (), header_bytes)

    @property
    def revealed(self) -> str | None:
        """A committed game's secret, once its log holds it."""
        return next((note.secret for note in self.closing if isinstance(note, Reveal)), None)

    @property
    def ending(self) -> End | None:
        return self.closing[0] if self.closing and isinstance(self.closing[0], End) else None


class Moment:
    """The game just after one entry. Only its caches are ever written again.

    `previous` runs back through every entry of the log, and `parent` through the surviving steps.
    A moment made by a note repeats the fields of the last surviving step. The state is a cache too,
    but for that of the first moment.
    """

    __slots__ = (
        *("table", "previous", "parent", "jump", "number", "note", "kept"),
        *("seat", "command", "draws", "events", "meta"),
        *("counters", "entry", "frame", "seen", "thinned", "undone"),
    )

    def __init__(
        self,
        table: Table,
        parent: Moment | None,
        state: Any,
        seat: int | None,
        command: Any,
        draws: tuple[Draw, ...],
        events: tuple[Any, ...],
        meta: bytes | None,
        counters: dict[str, int] | None,
    ) -> None:
        self.table = table
        self.previous = self.parent = parent
        self.kept = state  # `state`, or None while that is not held
        self.seat = seat
        self.command = command
        self.draws = draws
        self.events = events
        self.meta = meta
        self.counters = counters
        self.note: Note | None = None
        self.entry: bytes | None = None  # its bytes in the log
        self.frame: tuple[bytes, int, int] | None = None  # link, entries and bytes so far
        self.seen: dict[int | None, Moment] | None = None
        self.thinned = False  # whether the steps just before it have let go of their states
        self.undone = False  # whether it was read from a log that takes it back
        self.number: int
        self.jump: Moment | None
        if parent is None:
            self.number, self.jump = 0, None
            return
        # Skew-binary jump pointers: any earlier step is a logarithmic number of hops away.
        number, near = parent.number, parent.jump
        self.number, self.jump = number + 1, parent
        if near is not None and (far := near.jump) is not None:
            self.jump = far if number - near.number == near.number - far.number else parent
        if number % KEPT_EVERY == _RECENT and not table.header.redacted:
            parent._thin_out()

    @staticmethod
    def beginning(table: Table, state: Any) -> Moment:
        """A first moment at any state, which no event led to."""
        return Moment(table, None, state, None, None, (), (), None, {})

    @property
    def state(self) -> Any:
        """One that was let go is folded again from the last that is held, and then stays."""
        if (state := self.kept) is not None:
            return state
        steps, moment = [], self
        while moment.parent and moment.kept is None:
            steps.append(moment.events)
            moment = moment.parent
        if steps:
            rules = self.table.rules
            self.kept = state = reduce(rules.evolve, chain(*steps[::-1]), moment.state_under(rules))
        return state

    @property
    def state_before(self) -> Any:
        """The state from which this step was played."""
        return self.parent.state if self.parent else self.table.rules._empty

    @property
    def tick(self) -> int:
        """The steps, undos and ends so far, which a seat's copy counts alike."""
        return self.number + self.table.more_ticks

    def at(self, number: int) -> Moment:
        """The surviving moment from which step `number + 1` was, or would be, played."""
        moment: Any = self
        while moment.number > number:
            jump = moment.jump
            moment = jump if jump.number >= number else moment.parent
        found: Moment = moment
        return found

    def line(self, first: int = 0) -> list[Moment]:
        """The surviving moments from step `first` on."""
        moments = []
        moment: Moment | None = self
        while moment and moment.number >= first:
            moments.append(moment)
            moment = moment.parent
        return moments[::-1]

    def as_played(self) -> list[Moment]:
        """Like `line`, but each step with the table at which it was played, before any note."""
        steps: list[Moment] = []
        for moment in self.entries():
            steps[moment.number + bool(moment.note) :] = [] if moment.note else [moment]
        return steps

    def back(self) -> Iterator[Moment]:
        """This moment, then that of each earlier entry."""
        moment: Moment | None = self
        while moment:
            yield moment
            moment = moment.previous

    def entries(self) -> list[Moment]:
        """A moment for each entry after the header, in the log's order."""
        return list(self.back())[::-1]

    def reopened(self) -> Moment:
        """This moment without the entries that close a game."""
        return next(moment for moment in self.back() if not moment.table.closing)

    def is_fresh(self, seat: int, tick: int) -> bool:
        """Whether all who moved since that tick were others, awaited together with a seat."""
        to_act = self.table.rules.to_act
        for moment in self.back():
            if moment.tick <= tick or moment.previous is None:
                return moment.tick == tick
            if isinstance(moment.note, Undo | End):
                return False
            if not moment.note:
                awaited = to_act(moment.state_before)
                if moment.seat == seat or moment.seat not in awaited or seat not in awaited:
                    return False
        return False

    def counted(self) -> dict[str, int]:
        """How often each stream was drawn from. Loading leaves that until it is needed."""
        if self.counters is None:
            streams: list[str] = []
            moment: Moment | None = self
            while moment and moment.counters is None:
                streams += (stream for stream, _ in moment.draws)
                moment = moment.parent
            counters = dict((moment and moment.counters) or {})
            for stream in streams:
                counters[stream] = counters.get(stream, 0) + 1
            self.counters = counters
        return self.counters

    def noted(self, note: Note) -> Moment:
        """The moment after a note. Whether the note is allowed is for the caller to say."""
        base = self.at(note.to) if isinstance(note, Undo) else self
        table, counters = self.table, base.counters
        match note:
            case Undo():
                table = evolve(table, key=base.table.key, more_ticks=self.tick + 1 - base.number)
            case Reseed():
                table, counters = evolve(table, key=seeded_key(note.seed)), {}
            case Revision():
                rules = rebind(table.rules, note.revision)
                table = evolve(table, rules=rules, revision=note.revision)
            case _:
                more = table.more_ticks + isinstance(note, End)
                table = evolve(table, closing=(*table.closing, note), more_ticks=more)
        step = (base.seat, base.command, base.draws, base.events, base.meta)
        moment = Moment(table, base.parent, None, *step, counters)
        moment.previous, moment.note = self, note
        moment.undone = base.forgotten
        if not moment.undone:
            moment.kept = base.state_under(table.rules)
        return moment

    def state_under(self, rules: Rules) -> Any:
        """The state for a revision's rules: its private fields may hold another's answers."""
        same = rules.revision == self.table.rules.revision
        return self.state if same else rules.reindex(self.state)

    @property
    def forgotten(self) -> bool:
        """Whether it was undone and has no state. Then a note or a seat's twin gets none."""
        return self.undone and self.kept is None

    def _thin_out(self) -> None:
        """Lets go of the states between two that are kept, once for all forks."""
        moment = self
        while moment.parent and moment.number % KEPT_EVERY:
            moment = moment.parent
        if not moment.thinned:
            moment.thinned, older = True, moment.parent
            while older and older.parent and older.number % KEPT_EVERY:
                older.kept, older = None, older.parent

    def forget_undone(self) -> None:
        """For a reader, after a note: the moments that it put out of the line need no state."""
        if self.previous and not self.table.closing:
            for moment in self.previous.line(self.number):
                if moment.parent:
                    moment.kept, moment.undone = None, True
