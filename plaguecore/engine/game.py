"""`Game`: an immutable handle on one moment, and everything that can be done from there."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, Generic, Self, TypeVar

from attrs import field, frozen

from plaguecore.engine import chance, pickling, secrecy
from plaguecore.engine.artist import Artist
from plaguecore.engine.blame import fault_of_the_log
from plaguecore.engine.catalogue import load_class
from plaguecore.engine.chance import Dealer, Draw, Drawn
from plaguecore.engine.choices import Choices, choices
from plaguecore.engine.codec import storable
from plaguecore.engine.codec.typeinfo import UNSTORED
from plaguecore.engine.entries import headers
from plaguecore.engine.entries.decoding import read_end
from plaguecore.engine.entries.encoding import entry_bytes
from plaguecore.engine.errors import IllegalCommand, LogError, PlagueError, RulesError, UsageError
from plaguecore.engine.history import Header, Moment, Note, Reseed, Reveal, Revision, Table, Undo
from plaguecore.engine.narrator import Label, Labels, known_labels, narrator_of
from plaguecore.engine.options import option_values
from plaguecore.engine.outcome import Result, Status
from plaguecore.engine.packs import Pack
from plaguecore.engine.playing import Crash, played
from plaguecore.engine.previews import previewed
from plaguecore.engine.refusal import read_command, resolve, why_not
from plaguecore.engine.rules import C, E, Rules, S
from plaguecore.engine.steps import Step, Steps
from plaguecore.engine.text import quoted
from plaguecore.engine.values import FrozenMap

T = TypeVar("T")


class Game(Generic[S, C, E]):
    """A game at one moment, with its whole past. Make one with `new` or `load`.

    It never changes: `play` and the rest return another. Two games are equal if their logs are.
    """

    __slots__ = ("_legal", "_now", "_secret")

    def __init__(self, now: Moment, secret: str | None = None) -> None:
        self._now = now
        self._secret = secret
        self._legal: dict[int, tuple[C, ...]] = {}

    # The terms

    @property
    def rules(self) -> Rules[S, C, E]:
        """The rules in force; `rules.id` and `rules.name` say which game this is."""
        return self._now.table.rules

    @property
    def players(self) -> tuple[str, ...]:
        """The names, in seat order."""
        return self._now.table.header.players

    @property
    def options(self) -> Mapping[str, Any]:
        """Every option, defaults too."""
        return FrozenMap(option_values(self.rules.options))

    @property
    def pack(self) -> Pack:
        """The components: `pack.components` holds the map, tiles and cards."""
        return self.rules.pack

    @property
    def meta(self) -> dict[str, Any]:
        """A copy of what was attached to the header."""
        return storable.unpack_meta(self._now.table.header.meta)

    @property
    def mode(self) -> str:
        """Where the next draw comes from: `seeded`, `committed` or `table`."""
        return "seeded" if self._now.table.key else self._now.table.header.mode

    @property
    def redacted(self) -> bool:
        """Whether this is a seat's or a spectator's game, as `seen_by` gives."""
        return self._now.table.header.redacted

    @property
    def viewer(self) -> int | None:
        """The seat whose game this is; None for a spectator's, and for a whole game."""
        return self._now.table.header.viewer

    @property
    def closed(self) -> bool:
        """Whether it was ended from outside, sealed or revealed. Then only a fork can go on."""
        return bool(self._now.table.closing)

    # The position

    @property
    def state(self) -> S:
        """The position: frozen, hashable and equal by value."""
        state: S = self._now.state
        return state

    @property
    def steps(self) -> Sequence[Step[S, C, E]]:
        """The steps that led here, without any that were undone. Step 0 is the setup."""
        return Steps(self._now)

    @property
    def undos(self) -> tuple[Undo, ...]:
        """Each time that steps were taken back, in order."""
        return tuple(each.note for each in self._now.entries() if isinstance(each.note, Undo))

    @property
    def tick(self) -> int:
        """A number that grows with each step, undo and end. It is the same in a seat's game."""
        return self._now.tick

    @property
    def status(self) -> Status:
        """The turn, the phase and the scores."""
        return self._ask(self.rules.status, self._now.state)

    @property
    def result(self) -> Result | None:
        """How the game came out; None while it runs."""
        if ending := self._now.table.ending:
            return Result.declared(ending.winners, self.status.scores, ending.reason)
        return self._ask(self.rules.result, self._now.state)

    @property
    def to_act(self) -> tuple[int, ...]:
        """The seats that the game waits for; none once it is over."""
        now = self._now
        if not now.table.visible and (now.table.ending or now.table.cut):
            return ()
        try:
            return now.table.rules.to_act(now.kept or now.state)
        except Exception as error:
            raise self._bug(error) from error

    def legal(self, seat: int) -> tuple[C, ...]:
        """All that a seat may do now, in a stable order. A seat's game lists only its own."""
        now = self._now
        table = now.table
        if type(seat) is not int or not 0 <= seat < table.rules.players:
            self._check_seat(seat)
        legal = self._legal.get(seat)
        if legal is None:
            if not table.visible and (table.ending or table.cut or seat != table.header.viewer):
                return ()
            try:
                legal = self._legal[seat] = table.rules.legal(now.kept or now.state, seat)
            except Exception as error:
                raise self._bug(error) from error
        return legal

    # Playing

    def play(
        self,
        seat: int,
        command: C | str | Mapping[str, Any],
        *,
        draws: Iterable[Drawn] | Dealer | None = None,
        meta: Mapping[str, Any] | None = None,
    ) -> Game[S, C, E]:
        """The game after a command.

        Args:
            seat: Who gives it.
            command: One of `legal(seat)`, its text or its dict.
            draws: In table mode, what was rolled and drawn, or a function to ask for each.
            meta: JSON values to store with the step. No rule reads them.

        Raises:
            IllegalCommand: It is not one of `legal(seat)`.
            DrawNeeded: In table mode, `draws` holds too few.
        """
        now = self._now
        source: Any = now.table.key
        if not now.table.ready or draws is not None:
            now, source = self._continued(seat, command, draws)
        legal = self._legal.get(seat) if type(seat) is int else None
        for chosen in legal or ():
            if chosen is command:
                break
        else:
            chosen = self._resolve(seat, command)
        packed = None if meta is None else storable.pack_meta(meta)
        try:
            after = played(now.table, now, seat, chosen, source, packed)
        except Crash as crash:
            raise self._bug(crash.error, seat, chosen, crash.draws) from crash.error
        if draws is not None and type(source) is chance.Supplied:
            source.finish()
        if packed:
            storable.check_room(entry_bytes(after))
        return Game(after, self._secret)

    def _resolve(self, seat: int, command: object) -> C:
        seated = headers.is_seat(seat, self.rules.players)
        legal = self.legal(seat) if seated else ()
        for chosen in legal:
            if chosen is command:
                return chosen
        resolved: C = self._ask(resolve, self._now, seat, command, legal)
        return resolved

    def _continued(self, seat: int, command: object, draws: Any) -> tuple[Moment, bytes | Dealer]:
        """The moment to play from and the source of draws, for all but a plain seeded game."""
        now = self._now
        table, rules = now.table, now.table.rules
        if not table.header.redacted and not self.to_act:
            self._resolve(seat, command)
        self._check_open("played")
        if table.revision > rules.revision:
            raise UsageError(
                f"this game needs revision {table.revision} of {rules.name}; upgrade plaguecore",
                code="newer_revision",
            )
        if table.revision < rules.revision:
            now = now.noted(Revision(rules.revision))
        if self.mode == "table":
            return now, draws if callable(draws) else chance.Supplied(
                () if draws is None else draws
            )
        if draws is not None:
            raise UsageError(f"a {self.mode} game makes its own draws", code="not_table_mode")
        if (key := self._key()) is None:
            raise UsageError("load a committed game with its secret to play on", code="no_secret")
        return now, key

    def _key(self) -> bytes | None:
        table = self._now.table
        if table.key or self._secret is None:
            return table.key
        return chance.committed_key(self._secret, table.header.phrases)

    # Choosing. All but `may_undo` use only the seat's view, and so work on a seat's game.

    def prompt(self, seat: int) -> str:
        """The question that a seat's legal commands answer; empty if it has none."""
        if not self.legal(seat):
            return ""
        return self._ask(narrator_of(self._now.table).prompt, self.view(seat), seat)

    def choices(self, seat: int, chosen: Mapping[str, Any] | None = None) -> Choices[C]:
        """The next field to choose on the way to a legal command, with a button for each value.

        Args:
            seat: Who chooses.
            chosen: The fields of a command's dict that are settled. With none, the next is `type`.
                A field that has only one value left is passed over.
        """
        legal, narrator = self.legal(seat), narrator_of(self._now.table)
        view = self.view(seat) if legal else None
        return self._ask(choices, narrator, view, seat, legal, {} if chosen is None else chosen)

    def why_not(self, seat: int, chosen: C | str | Mapping[str, Any]) -> IllegalCommand | None:
        """Why no legal command fits a command, or part of its dict; None if one does."""
        self._check_viewer(seat)
        return self._ask(why_not, self._now, seat, chosen, self.legal(seat))

    def preview(
        self, seat: int, commands: Iterable[C | str | Mapping[str, Any]]
    ) -> Preview[S, C, E]:
        """A seat's game after its own commands, as far as it can know without playing them.

        Raises:
            IllegalCommand: One of them would not be legal.
            UsageError: One of them follows a command whose preview is not complete.
        """
        self._check_seat(seat)
        if isinstance(commands, str | Mapping) or not isinstance(commands, Iterable):
            raise UsageError("give the commands to preview as a list", code="data")
        seen = self.seen_by(seat)
        for command in commands:
            seen = Game(seen._ask(previewed, seen._now, seat, seen._resolve(seat, command)))
        return Preview(seen, not seen._now.table.cut)

    def is_fresh(self, seat: int, tick: int) -> bool:
        """Whether a command that a seat chose at that tick still counts.

        It does unless something has happened since, other than moves by other seats that were
        deciding at the same time. So a second click fails, as does one on an old picture.
        """
        self._check_seat(seat)
        return type(tick) is int and self._ask(self._now.is_fresh, seat, tick)

    def may_undo(self, seat: int) -> bool:
        """Whether the last step is the seat's own, drew nothing and showed it nothing hidden."""
        self._check_seat(seat)
        now = self._now
        if now.table.header.redacted:
            raise UsageError("only the whole game knows what a step drew", code="seat_game")
        if now.table.closing or now.seat != seat or now.draws:
            return False
        return not self._ask(secrecy.showed_its_mover, now)

    # Other pasts and futures

    def at(self, step: int) -> Game[S, C, E]:
        """A fork: the game after that step. A negative number counts from the end."""
        now = self._now
        if type(step) is not int or not -now.number - 1 <= step <= now.number:
            cause = f"there is no step {quoted(step)}: the steps are 0 to {now.number}"
            raise UsageError(cause, code="no_such_step")
        moment = now.at(step % (now.number + 1))
        return Game(moment.reopened() if moment.table.closing else moment, self._secret)

    def undo(self, steps: int = 1, seat: int | None = None) -> Game[S, C, E]:
        """Like `at`, but the log keeps what was taken back, and which seat asked.

        A committed game takes back no step that drew, or that showed its mover something hidden.
        """
        self._check_open("undone")
        self._check_seat(seat, or_nobody=True)
        now = self._now
        if type(steps) is not int or not 1 <= steps <= now.number:
            cause = f"cannot undo {quoted(steps)} of the {now.number} steps after the setup"
            raise UsageError(cause, code="no_such_step")
        to = now.number - steps
        undone = now.line(to + 1) if now.table.header.mode == "committed" else ()
        if any(step.draws for step in undone):
            raise UsageError("a committed game cannot take back a draw", code="committed")
        if any(self._ask(secrecy.showed_its_mover, step) for step in undone):
            cause = "a committed game cannot take back a move that showed its player a secret"
            raise UsageError(cause, code="committed")
        return self._noted(Undo(to, seat))

    def reseed(self, seed: int | str) -> Game[S, C, E]:
        """The same past with another future."""
        self._check_open("reseeded")
        if self._now.table.header.mode == "committed":
            raise UsageError("a committed game cannot be reseeded", code="committed")
        return self._noted(Reseed(chance.seed_text(seed)))

    def end(
        self, winners: Iterable[int], reason: str, *, meta: Mapping[str, Any] | None = None
    ) -> Game[S, C, E]:
        """Ends the game from outside its rules: a resignation, a time-out, a referee's word."""
        if self.result:
            raise UsageError("the game is already over", code="game_over")
        self._check_open("ended")
        ended = self._noted(read_end(winners, reason, storable.pack_meta(meta), self.rules.players))
        storable.check_room(entry_bytes(ended._now))
        return ended

    def reveal(self) -> Game[S, C, E]:
        """Writes a committed game's secret into its log, which closes the game."""
        table = self._now.table
        if table.header.mode != "committed":
            raise UsageError("only a committed game has a secret", code="not_committed")
        if table.revealed:
            raise UsageError("the secret is already revealed", code="closed")
        if self._secret is None:
            raise UsageError("load the game with its secret to reveal it", code="no_secret")
        return self._noted(Reveal(self._secret))

    def _noted(self, note: Note) -> Game[S, C, E]:
        return Game(self._now.noted(note), self._secret)

    # Secrets

    def seen_by(self, seat: int | None) -> Game[S, C, E]:
        """The one thing to send to a player, or with None to a spectator.

        It is a game that cannot be played, and holds no seed and nothing that the seat may not see.
        """
        self._check_viewer(seat)
        header = self._now.table.header
        if header.redacted and header.viewer == seat:
            return self
        return Game(self._ask(secrecy.seen_by, self._now, seat))

    def view(self, seat: int | None) -> S:
        """Short for `seen_by(seat).state`."""
        self._check_viewer(seat)
        view: S = self._ask(self.rules.view, self._now.state, seat)
        return view

    def imagine(self, seat: int | None, seed: int | str) -> Game[S, C, E]:
        """A playable game that looks the same to a seat, with the secrets dealt afresh.

        It has no past, and cannot be saved.
        """
        rules, text = self.rules, chance.seed_text(seed)
        state = self._ask(secrecy.imagined, rules, self.view(seat), seat, text)
        game: Game[S, C, E] = pastless(rules, self.players, state, text)
        ending = self._now.table.ending
        return game.end(ending.winners, ending.reason) if ending else game

    # Words

    @property
    def goal(self) -> str:
        """What the players are trying to do."""
        return self._ask(narrator_of(self._now.table).goal)

    def describe(self, value: C | E | Result | Draw | str | Mapping[str, Any]) -> str:
        """A sentence for an event, a result or a command, which may be its text or its dict.

        For a draw, `(stream, value)`, it tells what came up; it is empty if the value says it all.
        """
        narrator, rules = narrator_of(self._now.table), self.rules
        match value:
            case tuple((str(stream), str() | int() as drawn)):
                return self._ask(narrator.drawn, stream, drawn)
        if isinstance(value, Result):
            return self._ask(narrator.result, value)
        if type(value) in rules.event_types.values():
            return self._ask(narrator.event, value)
        typed = type(value) in rules.command_types.values()
        return self._ask(narrator.command, value if typed else read_command(rules, value))

    def narrate(self, step: Step[S, C, E]) -> tuple[str, ...]:
        """A step as a match report tells it: one sentence, or one for each event worth telling."""
        return self._ask(lambda: tuple(narrator_of(self._now.table).step(step)))

    @property
    def labels(self) -> Labels:
        """Every label, by kind and id, such as `labels["city"]["madrid"]`."""
        narrator = narrator_of(self._now.table)
        known = self._ask(known_labels, self.rules)
        seats = {"seat": dict(enumerate(map(Label, narrator.names)))}
        return FrozenMap({kind: FrozenMap(each) for kind, each in {**known, **seats}.items()})

    def label(self, kind: str, id: str | int) -> Label:
        """The name and the rules text of an id.

        Args:
            kind: What the schema gives as the field's `x-kind`, or `phase`, or `command`.
            id: The field's value, a phase as `status` has it, or a command's `type`.
        """
        plain = isinstance(kind, str) and isinstance(id, str | int)
        if not plain or not (label := self._ask(narrator_of(self._now.table).label, kind, id)):
            raise UsageError(
                f"there is no {quoted(kind)} with the id {quoted(id)}", code="no_such_id"
            )
        return label

    def hint(self, seat: int, command: C | str | Mapping[str, Any]) -> str:
        """What a player would want to know about a legal command, such as its odds."""
        chosen = self._resolve(seat, command)
        return self._ask(narrator_of(self._now.table).hint, self.view(seat), seat, chosen)

    def _repr_svg_(self) -> str:
        return self._ask(self._artist().svg, self._now.state, self._now.events)

    def _artist(self) -> Artist:
        artist: Artist = load_class(self.rules.artist)(self.rules, self.players)
        if self._now.table.ending and (result := self.result):
            artist.ended = self.describe(result)
        return artist

    # Guards

    def _check_seat(self, seat: object, or_nobody: bool = False) -> None:
        seated = headers.is_seat(seat, self.rules.players)
        if not seated and not (seat is None and or_nobody):
            cause = f"the seats are 0 to {self.rules.players - 1}, not {quoted(seat)}"
            raise UsageError(cause, code="no_such_seat")

    def _check_viewer(self, seat: int | None) -> None:
        self._check_seat(seat, or_nobody=True)
        header = self._now.table.header
        if header.redacted and seat not in (header.viewer, None):
            raise UsageError("a seat's game does not hold what others see", code="seat_game")

    def _check_open(self, verb: str) -> None:
        table = self._now.table
        if table.header.redacted:
            raise UsageError(f"a seat's game cannot be {verb}, only watched", code="seat_game")
        if table.closing:
            closed = "ended" if table.ending else f"{type(table.closing[0]).__name__.lower()}ed"
            raise UsageError(f"a game that was {closed} cannot be {verb}; fork it", code="closed")

    def _ask(self, function: Callable[..., T], *arguments: Any) -> T:
        """Calls a game's code, whose every failure is a bug, unless a forged log led to it."""
        try:
            return function(*arguments)
        except PlagueError:
            raise
        except Exception as error:
            raise self._bug(error) from error

    def _bug(
        self,
        error: Exception,
        seat: int | None = None,
        command: Any = None,
        draws: tuple[Draw, ...] = (),
    ) -> RulesError | LogError:
        if fault := fault_of_the_log(self._now):
            return fault
        # The cause's own text could name a hidden card, so only its type is given.
        number = self._now.number
        place = f"in step {number + 1}" if seat is not None else f"after step {number}"
        return RulesError(
            f"{self.rules.name} failed with {type(error).__name__} {place}",
            game=self,
            seat=seat,
            command=command,
            draws=draws,
        )

    # As a value

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Game):
            return NotImplemented
        return self._now is other._now or pickling.identity(self._now) == pickling.identity(
            other._now
        )

    def __hash__(self) -> int:
        return hash((self._now.number, self._now.state))

    def __reduce__(self) -> tuple[Any, ...]:
        return _unpickle, (type(self.rules), pickling.flatten(self._now), self._secret)

    def __copy__(self) -> Self:
        return self

    def __deepcopy__(self, _: object) -> Self:
        return self

    def __repr__(self) -> str:
        header = self._now.table.header
        viewer = "a spectator" if header.viewer is None else f"seat {header.viewer}"
        seen = f", seen by {viewer}" if header.redacted else ""
        return f"<Game {self.rules.id} {list(self.players)!r} after step {self._now.number}{seen}>"


@frozen
class Preview(Generic[S, C, E]):
    """What some commands would do.

    Attributes:
        seen: The seat's game after them. It can be drawn and told, but not played or saved, and
            keeps the tick at which the preview was made.
        complete: False if the last step stops short, before a draw or before an event that turns
            on a secret. Then nobody is to act in `seen`.
    """

    seen: Game[S, C, E] = field(metadata=UNSTORED)
    complete: bool


def pastless(rules: Rules, names: tuple[str, ...], state: Any, seed: str | None) -> Game:
    """A game that begins at a state, seeded or else in table mode."""
    header = Header(
        rules.revision, names, "table" if seed is None else "seeded", seed, imagined=True
    )
    return Game(Moment.beginning(Table.open(rules, header), state))


# Stored pickles name these two. Only those of version 1.0 name the second.


def _unpickle(game: type[Rules], packed: bytes, secret: str | None) -> Game:
    return Game(pickling.restore(game, packed), secret)


def _unpickle_imagined(rules: Rules, header: Header, state: Any, entries: list[bytes]) -> Game:
    return Game(pickling.restore_imagined(rules, header, state, entries))
