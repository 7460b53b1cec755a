"""The fuzzer: many varied games, each checked against the laws."""

from __future__ import annotations

import itertools
import secrets
import time
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Executor
from contextlib import closing
from random import Random

from attrs import evolve

from plaguecore.bots.batches import batched, check_count, in_order
from plaguecore.engine.catalogue import find_game
from plaguecore.engine.chance import seed_text
from plaguecore.engine.errors import SetupError, UsageError
from plaguecore.engine.packs import PackSource
from plaguecore.engine.packs.loading import open_pack
from plaguecore.engine.rules import Rules, revisions
from plaguecore.engine.start import seat_players
from plaguecore.engine.text import quoted
from plaguecore.engine.values import FrozenMap
from plaguecore.testing.fuzzing.trials import Campaign, Tally, Trial
from plaguecore.testing.laws.faults import Check
from plaguecore.testing.positions import setups
from plaguecore.testing.reports import Failure, FuzzReport
from plaguecore.testing.shrinking.processes import Helper
from plaguecore.testing.shrinking.shrinker import EFFORT, own_check
from plaguecore.testing.styles import SHARES

_BATCH = 5
_COMPARE_EVERY = 50
_HOPELESS = "a game did not end, and others might take as long"
_UNREPEATABLE = "the rules depend on the process, so nothing else that was found would repeat"


def fuzz(
    game: str | type[Rules],
    games: int | None = None,
    *,
    seconds: float | None = None,
    seed: int | str | None = None,
    check: Check | None = None,
    probes: int = 4,
    replay_every: int = 1,
    effort: int = EFFORT,
    compare: bool = True,
    pack: PackSource = None,
    executor: Executor | None = None,
    progress: Callable[[int], object] | None = None,
) -> FuzzReport:
    """Plays games on all kinds of terms and in several styles, and checks the laws on each.

    The games take turns among all the revisions of the rules that the class can play.

    Args:
        game: Its id, or its class.
        games: How many to play; 100 unless `seconds` is given.
        seconds: When to stop playing. The report is the one for as many `games` as were played.
        seed: With the same seed the report is the same, on any executor. By default a new one.
        check: A further check, which is given the game after every step, and fails by raising or by
            returning False. An executor must be able to pickle it.
        probes: At how many steps of each game to make the costly checks, as in `check_laws`.
        replay_every: To save time, only about one game in so many is also saved, loaded, narrated
            and played again.
        effort: About how many steps to play in shrinking each cause of failure; 0 for none.
        compare: Whether to play some games again in three helper processes, each with a hash seed
            of its own, which shows a dependence on the order of a set.
        pack: Components to play with, as for `new`.
        executor: Where to play. If a process pool loses a worker, a new pool finishes the run.
        progress: Called now and then with the number of games played.
    """
    cls = find_game(game)
    if games is not None or seconds is None:
        games = 100 if games is None else games
        check_count("games", games)
    if seconds is not None and not (isinstance(seconds, int | float) and seconds > 0):
        raise UsageError(f"seconds must be a number above 0, not {quoted(seconds)}", code="count")
    check_count("probes", probes)
    check_count("replay_every", replay_every)
    check_count("effort", effort, 0)
    seed = secrets.token_hex(4) if seed is None else seed_text(seed)
    checks = own_check(check), probes, replay_every
    campaign = Campaign(cls, open_pack(cls, pack), seed, *checks, effort)
    deadline = time.monotonic() + (seconds or float("inf"))

    batches, sent = itertools.tee(batched(itertools.islice(_trials(campaign), games), _BATCH))
    tally, compared = Tally(), 0
    with closing(in_order(campaign.run, sent, executor)) as parts, Helper() as helper:
        for batch, part in zip(batches, parts, strict=False):
            for trial in batch[: part.games]:
                if not compare or not trial.is_one_in(_COMPARE_EVERY):
                    continue
                try:
                    failure = helper.call(evolve(campaign, check=None).compare, trial)
                except ImportError:
                    compare = False
                    break
                compared += 1
                if failure:
                    played = Tally(games=trial.number + 1)
                    return _report(campaign, played, compared, _UNREPEATABLE, [failure])
            tally.add(part)
            if progress:
                progress(tally.games)
            if tally.hopeless or time.monotonic() > deadline:
                break
    failures = in_order(campaign.shrink, tally.failures.values(), executor)
    return _report(campaign, tally, compared, _HOPELESS if tally.hopeless else None, failures)


def _trials(campaign: Campaign) -> Iterator[Trial]:
    numbers, refused = itertools.count(), 0
    for players, options in setups(campaign.game, Random(campaign.seed).getrandbits(32)):
        for revision in reversed(revisions(campaign.game)):
            try:
                seat_players(campaign.game, players, options, campaign.pack, revision)
            except SetupError:  # an owner's pack need not serve all terms, but must serve some
                if (refused := refused + 1) == 1000:
                    raise
                continue
            refused = 0
            yield Trial(next(numbers), players, options, revision)


def _report(
    campaign: Campaign, tally: Tally, compared: int, stop: str | None, failures: Iterable[Failure]
) -> FuzzReport:
    def reached(kind: str, possible: Iterable[object] = ()) -> FrozenMap[str, int]:
        counts = {name: number for (of, name), number in tally.counts.items() if of == kind}
        return FrozenMap(sorted((dict.fromkeys(map(str, possible), 0) | counts).items()))

    game = campaign.game
    return FuzzReport(
        *(game.id, campaign.seed, tally.games, tally.steps, tally.replayed, compared),
        stopped=stop,
        failures=tuple(failures),
        players=reached("players", game.player_counts),
        options=reached("options"),
        styles=reached("styles", SHARES),
        endings=reached("endings"),
        commands=reached("commands", game.command_types),
        events=reached("events", game.event_types),
        revisions=reached("revisions", revisions(game)),
    )
