"""The fuzzer's work on a worker: playing games, checking them and counting what they reach."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable
from contextlib import suppress
from random import Random
from typing import NamedTuple

from attrs import define, evolve, field, frozen

from plaguecore.engine import inside
from plaguecore.engine.codec import notation
from plaguecore.engine.errors import RulesError
from plaguecore.engine.packs import Pack
from plaguecore.engine.rules import Rules
from plaguecore.log.share import share
from plaguecore.testing.laws import faults
from plaguecore.testing.laws.faults import Check, Fault, examine, fault_of, first_fault
from plaguecore.testing.laws.stages import STAGES, WITHOUT_REPLAYS
from plaguecore.testing.laws.watchdog import watched
from plaguecore.testing.reports import Failure
from plaguecore.testing.scripts import Played, Script, game_of, is_set_up, length, script_of
from plaguecore.testing.shrinking.processes import compare
from plaguecore.testing.shrinking.shrinker import reduced
from plaguecore.testing.styles import SHARES, Player

# A style may dither for ever where random play would not, so past this it gives way.
_PATIENCE = 5_000


class Trial(NamedTuple):
    number: int
    players: int
    options: dict[str, object]
    revision: int | None = None

    def is_one_in(self, games: int) -> bool:
        """Whether it is in a sample: the first few games, and then about one in so many."""
        # Not plain multiples, which would fall in step with the rounds of player counts.
        return self.number < 5 or not Random(self.number).randrange(games)


@define
class Tally:
    """What some games reached, and the first failure of each cause."""

    counts: Counter[tuple[str, str]] = field(factory=Counter)
    failures: dict[str, tuple[Trial, Failure]] = field(factory=dict)
    games: int = 0
    steps: int = 0
    replayed: int = 0

    def add(self, other: Tally) -> None:
        self.counts.update(other.counts)
        self.games += other.games
        self.steps += other.steps
        self.replayed += other.replayed
        for trial, failure in other.failures.values():
            self.note(trial, failure)

    def note(self, trial: Trial, failure: Failure) -> None:
        if failure.cause in self.failures:
            trial, first = self.failures[failure.cause]
            failure = evolve(first, games=first.games + failure.games)
        self.failures[failure.cause] = trial, failure

    @property
    def hopeless(self) -> bool:
        """Whether to stop, since every further game might take seconds to fail."""
        return faults.ENDLESS in self.failures or faults.STUCK in self.failures


@frozen
class Campaign:
    """All that is the same for every game of a run. A game follows from this and its `Trial`."""

    game: type[Rules]
    pack: Pack
    seed: str
    check: Check | None
    probes: int
    replay_every: int
    effort: int

    def run(self, trials: Iterable[Trial]) -> Tally:
        tally = Tally()
        with watched():
            for trial in trials:
                style, played, found = self._try(trial)
                _count(tally, style, played)
                tally.replayed += trial.is_one_in(self.replay_every)
                for fault, check in found:
                    tally.note(trial, _failure(trial, fault, fault, check))
                if tally.hopeless:
                    break
        return tally

    def shrink(self, first: tuple[Trial, Failure]) -> Failure:
        """Plays a failing game again, which costs less than sending each one home."""
        trial, failure = first
        with watched():
            slow = failure.cause in (faults.ENDLESS, faults.STUCK)
            for fault, check in () if slow else self._try(trial)[2]:
                if fault.cause == failure.cause:
                    least = reduced(fault, check, self.effort)
                    return evolve(_failure(trial, fault, least, check), games=failure.games)
        return failure

    def compare(self, trial: Trial) -> Failure | None:
        """For a helper process to run."""
        found = compare(script_of(self._play(trial)[1]), self.effort)
        return found and _failure(trial, *found, None)

    def _play(self, trial: Trial) -> tuple[str, Played, Fault | None]:
        luck = Random(f"{self.seed} {trial.number}")
        (style,) = luck.choices(list(SHARES), list(SHARES.values()))
        player, seed = Player(style, luck), f"{luck.getrandbits(40):x}"
        terms = self.game, self.pack, trial.players, trial.options, seed
        try:
            game = Script(*terms, revision=trial.revision).start()
        except RulesError as error:
            return style, error, fault_of(error, error)
        try:
            while inside.last_step(game) < _PATIENCE and (move := player.move(game)):
                game = game.play(*move)
        except RulesError as error:
            if error.game is game and error.seat is not None:
                return style, error, fault_of(error, error)
            return style, game, examine(game) or fault_of(error, game)
        return style, game, None

    def _try(self, trial: Trial) -> tuple[str, Played, list[tuple[Fault, Check | None]]]:
        style, played, crash = self._play(trial)
        game = game_of(played)
        stages = STAGES if trial.is_one_in(self.replay_every) else WITHOUT_REPLAYS
        fault = crash or first_fault(game, (*stages, faults.check_ending), self.probes)
        found: list[tuple[Fault, Check | None]] = [(fault, None)] if fault else []
        if self.check and is_set_up(played) and (own := faults.failed_check(game, self.check)):
            if trial.number == 0:  # later, the check has shown that it can pass
                faults.refuse_broken(self.check, game)
            found += [] if fault and fault.cause == own.cause else [(own, self.check)]
        return style, played, found


def _failure(trial: Trial, fault: Fault, least: Fault, check: Check | None) -> Failure:
    steps = length(least.played), length(fault.played)
    code = share(least.played)
    return Failure(fault.cause, least.message, check is not None, 1, trial.number, *steps, code)


def _count(tally: Tally, style: str, played: Played) -> None:
    game = game_of(played)
    line = inside.line(game)
    tally.games += 1
    tally.steps += length(played)
    counts = tally.counts
    counts.update(("commands", moment.command.tag) for moment in line[1:])
    counts.update(("events", event.tag) for moment in line for event in moment.events)
    counts.update([("styles", style), ("players", str(game.rules.players))])
    counts["revisions", str(game.rules.revision)] += 1
    counts.update(
        ("options", f"{name}={notation.write_value(value)}") for name, value in game.options.items()
    )
    with suppress(RulesError):  # it is among the failures
        if played is game and (result := game.result):
            counts["endings", result.reason] += 1
