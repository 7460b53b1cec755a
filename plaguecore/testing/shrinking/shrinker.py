"""From a failing game to the shortest that can be found to fail alike."""

from __future__ import annotations

from contextlib import suppress
from functools import partial

from attrs import evolve, field, frozen

from plaguecore.bots.batches import check_count
from plaguecore.engine import inside
from plaguecore.engine.errors import LogError, RulesError, UsageError
from plaguecore.engine.game import Game
from plaguecore.engine.text import quoted
from plaguecore.log.share import from_share, share, unwrap
from plaguecore.log.transcript_reader import from_transcript
from plaguecore.testing.laws import faults
from plaguecore.testing.laws.faults import Check, Fault, examine, fault_of, first_fault
from plaguecore.testing.laws.stages import check_laws, check_steps
from plaguecore.testing.laws.watchdog import watched
from plaguecore.testing.scripts import Played, as_played, game_of, is_set_up, length, script_of
from plaguecore.testing.shrinking.processes import Helper, compare
from plaguecore.testing.shrinking.reduction import Reduction
from plaguecore.testing.shrinking.regression import write_test

EFFORT = 40_000
_LAWFUL = "it breaks no law; for a wrong rule, give a check (--check MODULE:FUNCTION)"


@frozen
class Shrunk:
    """The shortest game that was found to show a failure.

    Attributes:
        game: The game. If a command crashes, the game before it; `error` then names the command.
        error: What it raises: a `LawBroken`, a `RulesError`, or the check's own error.
        message: The failure in one line.
        steps: Its steps after the setup, with the one that crashes.
        original_steps: The same, for the game that was given.
        failed_at: The step at which the failure was found in the game that was given.
        share_code: The line that reproduces it.
    """

    game: Game
    error: Exception = field(eq=False)
    message: str
    steps: int
    original_steps: int
    failed_at: int
    share_code: str
    _fault: Fault = field(eq=False, repr=False)
    _check: Check | None = field(eq=False, repr=False)

    def as_test(self) -> str:
        """The text of a pytest file that fails until the bug is mended."""
        return write_test(self._fault, self._check)


def check_game(game: Game) -> None:
    """Raises `LawBroken` or `RulesError` for any failure that the fuzzer would see in a game.

    That is `check_laws` at every step, and more: the game is the same in processes with other
    hash seeds, random play ends it, and no call into its rules lasts five seconds. It takes a
    second or two, so keep it for single games.
    """
    with watched():
        if found := _find(game, None, 0):
            raise found[1].error


def shrink(
    game: Game | RulesError | str, check: Check | None = None, *, effort: int = EFFORT
) -> Shrunk:
    """The shortest game that can be found to fail for the same cause.

    It removes and simplifies commands, players and options. It may also change the seed, or the
    draws themselves, which gives a game in table mode. The same call gives the same result.

    Args:
        game: A failing game, the `RulesError` of a crash, or a share code of either.
        check: A function of a game, which fails by raising or by returning False. It is called
            after the setup and every step, and the failure is that at a share code's marked step,
            or else the first. Without one, the failure is a crash or what `check_game` finds.
        effort: About how many steps to play in the search.

    Raises:
        UsageError: The game does not fail; the code is `no_failure`. Or the check looks broken,
            as it raises something other than `AssertionError` on the setup; the code is `check`.
    """
    check_count("effort", effort, 0)
    check = own_check(check)
    with watched():
        played = _opened(game)
        if not (found := _find(played, check, effort)):
            cause = "the check passes at every step" if check else _LAWFUL
            raise UsageError(f"there is nothing to shrink: {cause}", code="no_failure")
        first, least = found
        # Where another failure of the check comes earlier, the code must say which is meant.
        hidden = check and (shown := examine(least.played, check)) and shown.cause != least.cause
    code = share(least.played, at=-1 if hidden else None)
    steps = length(least.played), length(played), length(first.played)
    return Shrunk(game_of(least.played), least.error, least.message, *steps, code, least, check)


def own_check(check: Check | None) -> Check | None:
    """A user's check. Ours are made anyway, and far more cheaply than after every step."""
    if check is not None and not callable(check):
        raise UsageError(f"a check is a function of a game, not {quoted(check)}", code="check")
    return None if check in (check_laws, check_game) else check


def _opened(game: Game | RulesError | str) -> Played:
    try:
        game = _read_code(game) if isinstance(game, str) else game
    except RulesError as error:
        game = error
    if not isinstance(game, Game | RulesError):
        raise UsageError(f"{quoted(game)} is no game, RulesError or share code")
    script_of(game)  # refuses a game without a past
    return as_played(game) if isinstance(game, RulesError) else game


def _read_code(code: str) -> Game:
    try:
        return from_share(code)
    except LogError as error:
        if error.code != "diverged":
            raise
    # Other events than the reporter's may be the very failure, so the commands alone are played.
    return from_transcript(unwrap(code)[0])


def _find(played: Played, check: Check | None, effort: int) -> tuple[Fault, Fault] | None:
    """The failure as it is in this game, and at its smallest."""
    fault = None
    if check and is_set_up(played):
        faults.refuse_broken(check, game_of(played))
        fault = _at_mark(game_of(played), check)
    fault = fault or examine(played, check)
    if not fault and not check:
        with suppress(ImportError), Helper() as helper:
            if found := helper.call(compare, script_of(played), effort):
                return found
        fault = first_fault(game_of(played), [faults.check_ending], 1)
    return (fault, reduced(fault, check, effort)) if fault else None


def _at_mark(game: Game, check: Check) -> Fault | None:
    mark = game.meta.get("marked_step")
    if type(mark) is int and 0 <= mark <= inside.last_step(game):
        return faults.check_once(game.at(mark), check)
    return None


def reduced(fault: Fault, check: Check | None, effort: int) -> Fault:
    """The smallest like it. `check` is None unless it is the check that failed."""
    if fault.cause in (faults.ENDLESS, faults.STUCK):  # each try would take seconds
        return fault

    def judge(played: Played, since: int) -> Fault | None:
        game, found = game_of(played), None
        if isinstance(played, RulesError):
            found = fault_of(played, played)
        if not found or found.cause != fault.cause:
            if check:
                found = faults.failed_check(game, check, fault.cause, since)
            elif fault.stage is check_steps:
                found = first_fault(game, [partial(check_steps, since=since)], None)
                found = found and evolve(found, stage=check_steps)
            elif fault.stage:
                found = first_fault(
                    _last_like(game_of(fault.played), game, since), [fault.stage], 1
                )
        return found if found and found.cause == fault.cause else None

    def confirm(found: Fault) -> bool:
        """Whoever is sent the game must be shown this failure, and not another."""
        shown = examine(found.played, check)
        return shown is not None and shown.cause == fault.cause

    # Where another failure already comes first, no candidate could do better.
    return Reduction(fault, judge, effort, confirm if confirm(fault) else bool).run()


def _last_like(failing: Game, game: Game, since: int) -> Game:
    """One position is all that a candidate can afford: the last in the phase that failed."""
    with suppress(RulesError):
        phase = failing.status.phase
        for step in range(inside.last_step(game), since, -1):
            if game.at(step).status.phase == phase:
                return game.at(step)
    return game
