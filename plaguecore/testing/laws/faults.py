"""What can be wrong with a played game, and when two failures have the same cause."""

from __future__ import annotations

import functools
import re
import traceback
from bisect import bisect_left
from collections.abc import Callable, Iterable
from random import Random
from typing import TypeAlias

from attrs import frozen

from plaguecore.bots.loop import LONGEST, next_move
from plaguecore.engine import inside
from plaguecore.engine.errors import RulesError, UsageError
from plaguecore.engine.game import Game
from plaguecore.engine.packs import Pack
from plaguecore.testing.broken import LawBroken
from plaguecore.testing.laws.stages import STAGES
from plaguecore.testing.laws.watchdog import EndlessLoop
from plaguecore.testing.scripts import Played, game_of, is_set_up
from plaguecore.testing.styles import Player, any_draw

Check: TypeAlias = Callable[[Game], object]
Stage: TypeAlias = Callable[[Game, int | None], None]

ENDLESS = "law 6: random play does not end"
STUCK = "a call into the rules does not return"

_WORD = re.compile(r"\w+(?:\.\w+)*")


@frozen
class Fault:
    """One failure, at the earliest step known to show it.

    Its `cause` is the same for every failure of one bug, as far as can be told. Its `stage` is the
    part of the checks that saw it: None for a crash in play, and for a user's check.
    """

    cause: str
    message: str
    played: Played
    error: Exception
    stage: Stage | None = None


def fault_of(error: Exception, played: Played, stage: Stage | None = None) -> Fault:
    """The fault behind an error that arose in `played`, or in the checks of it."""
    if isinstance(error, LawBroken):
        cause = f"law {error.law}: {error.reason}"
        if cause != ENDLESS and (error.law == 6 or ": " in error.reason):  # in a game's own words
            cause = f"law {error.law}: {_masked(error.reason, error.game.pack)}"
        return Fault(cause, str(error), error.game if stage else played, error, stage)
    if not isinstance(error, RulesError):
        cause = _site(error) if stage else f"the check raised {_site(error)}"
        return Fault(cause, _told(cause, error), played, error, stage)
    header = inside.header(error.game)
    if stage and not header.imagined and not header.redacted:
        played = error.game
        if error.seat is not None:  # a legal command that a probe tried
            played, stage = error, None
    crash = error.__cause__ or error
    if isinstance(crash, EndlessLoop):
        return Fault(STUCK, STUCK, played, error, stage)
    return Fault(_site(crash), _told(_site(crash), crash), played, error, stage)


def _site(error: BaseException) -> str:
    """The kind of error and its line, in words that are the same on any machine."""
    frames = list(traceback.walk_tb(error.__traceback__))
    # A fault in the use of a helper is its caller's.
    helpers: tuple[str, ...] = ("plaguecore.engine.", "plaguecore.kit.")
    helpers += ("attr", "collections", "enum", "functools", "bisect")
    own = [at for at in frames if not at[0].f_globals.get("__name__", "").startswith(helpers)]
    name = type(error).__name__
    for frame, line in (own or frames)[-1:]:
        name += f" in {frame.f_globals.get('__name__')}.{frame.f_code.co_qualname}, line {line}"
    return name


def _told(cause: str, error: BaseException) -> str:
    text = str(error).partition("\n")[0][:200]
    return f"{cause}: {text}" if text else cause


def _masked(reason: str, pack: Pack) -> str:
    """A sentence without its numbers and its names of components."""
    names = _names(pack)

    def mask(word: re.Match[str]) -> str:
        return "_" if word[0].casefold() in names or re.search(r"\d", word[0]) else word[0]

    return re.sub(r"[-(\[{'\"]*_(?:\W+_)*[)\]}'\"]*", "_", _WORD.sub(mask, reason))


@functools.lru_cache(maxsize=8)
def _names(pack: Pack) -> frozenset[str]:
    return frozenset(re.findall(r"'([\w.]{2,})'", repr(pack.components).casefold()))


def first_fault(game: Game, stages: Iterable[Stage], probes: int | None) -> Fault | None:
    for stage in stages:
        try:
            stage(game, probes)
        except Exception as error:
            return fault_of(error, game, stage)
    return None


def failed_check(
    game: Game, check: Check, cause: str | None = None, since: int = 0
) -> Fault | None:
    """The first step at which a user's check fails, for this cause if one is given."""
    for here in inside.games(game, since):
        fault = check_once(here, check)
        if fault and cause in (None, fault.cause):
            return fault
    return None


def check_once(game: Game, check: Check) -> Fault | None:
    try:
        verdict = check(game)
    except Exception as error:
        return fault_of(error, game)
    if verdict is None or verdict:
        return None
    cause = "the check returned False"
    return Fault(cause, cause, game, AssertionError(cause))


def refuse_broken(check: Check, game: Game) -> None:
    """A check that crashes before any move is far likelier to hold a typo than to show a bug."""
    fault = check_once(game.at(0), check)
    if fault and not isinstance(fault.error, AssertionError | LawBroken | RulesError):
        told = _told(_site(fault.error), fault.error)
        cause = f"the check looks broken: on the setup, before any command, it raised {told}"
        raise UsageError(cause, code="check") from fault.error


def check_greedy(game: Game, _: int | None) -> None:
    next_move(game, "greedy")


def played_on(game: Game, steps: int) -> Game:
    """The game after random play that follows from its position alone."""
    player = Player("uniform", Random(0))
    for _ in range(steps):
        if not (move := player.move(game)):
            break
        game = game.play(*move, draws=any_draw(game, player.luck))
    return game


def check_ending(game: Game, _: int | None) -> None:
    if game.mode == "committed" or game.closed or not played_on(game, LONGEST).to_act:
        return

    def trapped(step: int) -> bool:
        """A quick guess at whether there is no way out from this step."""
        return bool(played_on(game.at(step), LONGEST // 4).to_act)

    earlier = range(inside.last_step(game))
    start = game.at(0 if not earlier or trapped(0) else bisect_left(earlier, True, key=trapped))
    surely = inside.now(start) is inside.now(game) or played_on(start, LONGEST).to_act
    raise LawBroken(6, ENDLESS.removeprefix("law 6: "), start if surely else game)


def examine(played: Played, check: Check | None = None) -> Fault | None:
    """The failure that a game is meant to show: a check's first, or a law's at the last step."""
    game = game_of(played)
    if check and is_set_up(played) and (fault := failed_check(game, check)):
        return fault
    if isinstance(played, RulesError):
        return fault_of(played, played)
    if check:
        return None
    return first_fault(game, (*STAGES, check_greedy), 1) or first_fault(game, STAGES, None)
