"""Many games between bots, and what they add up to."""

from __future__ import annotations

import math
import secrets
from bisect import bisect_right
from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from concurrent.futures import Executor
from contextlib import closing, suppress
from itertools import accumulate
from typing import Any, NamedTuple

from attrs import frozen

from plaguecore.bots.batches import batched, check_count, in_order
from plaguecore.bots.choosing import Bot
from plaguecore.bots.loop import LONGEST, next_move, seated
from plaguecore.engine import inside
from plaguecore.engine.chance import seed_text
from plaguecore.engine.codec import notation
from plaguecore.engine.errors import RulesError
from plaguecore.engine.game import Game
from plaguecore.engine.options import option_values
from plaguecore.engine.outcome import Result
from plaguecore.engine.packs import PackSource
from plaguecore.engine.playout import Playout
from plaguecore.engine.rules import Rules
from plaguecore.engine.start import new, seat_players
from plaguecore.engine.values import FrozenMap

_Z = 1.959964  # 95% of a normal distribution lies within so many standard deviations


@frozen
class SeatRecord:
    """How one seat fared.

    Attributes:
        seat: Its number.
        bot: The bot that played it.
        wins: The games that it won, alone or with others.
        win_rate: Their share of all games.
        margin: The margin of error: half the distance from `low` to `high`.
        low: The lower end of the win rate's 95% Wilson interval.
        high: The upper end.
        mean_score: Its mean final score.
    """

    seat: int
    bot: str
    wins: int
    win_rate: float
    margin: float
    low: float
    high: float
    mean_score: float


@frozen
class Lengths:
    """How long the games were.

    Attributes:
        shortest: The least.
        median: The middle one.
        mean: The mean.
        longest: The most.
    """

    shortest: int
    median: float
    mean: float
    longest: int


@frozen
class Simulation:
    """The sum of many games between bots.

    Attributes:
        game: The game's id.
        seed: The seed of the run. Game `n`, from 0, was played with the seed `f"{seed}-{n}"`.
        games: How many were played.
        options: Every option, as it is typed.
        seats: A record for each seat.
        steps: The lengths in steps after the setup.
        turns: The lengths in the game's own turns.
        endings: The games for each `Result.reason`. One that was stopped after 20,000 steps is
            `unfinished`, and has no winner.
    """

    game: str
    seed: str
    games: int
    options: FrozenMap[str, str]
    seats: tuple[SeatRecord, ...]
    steps: Lengths
    turns: Lengths
    endings: FrozenMap[str, int]


class _Outcome(NamedTuple):
    result: Result
    steps: int
    turns: int


@frozen
class _Match:
    rules: Rules
    bots: Bot | Sequence[Bot]
    seed: str

    def play(self, numbers: Iterable[int]) -> list[_Outcome]:
        return [self._play_one(number) for number in numbers]

    def _play_one(self, number: int) -> _Outcome:
        rules = self.rules
        terms: dict[str, Any] = {"options": option_values(rules.options), "pack": rules.pack}
        game = new(type(rules), rules.players, seed=f"{self.seed}-{number}", **terms)
        # Any other bot may look at the past. A crash is played again below, for its report.
        if all(bot == "random" for bot in seated(self.bots, rules.players)):
            with suppress(RulesError):
                playout = Playout(game)
                while move := self._next_move(playout):
                    playout.advance(*move)
                return _outcome(playout)
        while move := self._next_move(game):
            game = game.play(*move)
        return _outcome(game)

    def _next_move(self, game: Game) -> tuple[int, Any] | None:
        return next_move(game, self.bots) if inside.last_step(game) < LONGEST else None


def _outcome(game: Game) -> _Outcome:
    result = game.result or Result.declared((), game.status.scores, "unfinished")
    return _Outcome(result, inside.last_step(game), game.status.turn)


def simulate(
    game: str | type[Rules],
    games: int = 100,
    *,
    players: int | Sequence[str] | None = None,
    bots: Bot | Sequence[Bot] = "greedy",
    seed: int | str | None = None,
    options: Mapping[str, Any] | None = None,
    pack: PackSource = None,
    executor: Executor | None = None,
    progress: Callable[[int], object] | None = None,
) -> Simulation:
    """Plays many games between bots, and counts the wins, lengths and endings.

    Args:
        game: Its id, or its class.
        games: How many to play.
        players: As for `new`; by default one for each of `bots`, or the fewest allowed.
        bots: One bot for all seats, or one for each. An executor must be able to pickle them.
        seed: With the same seed the result is the same, on any executor. By default a new one.
        options: As for `new`.
        pack: As for `new`.
        executor: Where to play. If a process pool loses a worker, a new pool finishes the run.
        progress: Called now and then with the number of games played.
    """
    check_count("games", games)
    if players is None and not isinstance(bots, str) and not callable(bots):
        players = len(bots)
    rules, _ = seat_players(game, players, options, pack)
    match = _Match(rules, bots, secrets.token_hex(4) if seed is None else seed_text(seed))
    wins, scores, steps, turns = (Counter[int]() for _ in range(4))
    endings = Counter[str]()
    batches = batched(range(games), min(1 + games // 100, 10))
    with closing(in_order(match.play, batches, executor)) as parts:
        for part in parts:
            for outcome in part:
                wins.update(outcome.result.winners)
                scores.update(dict(enumerate(outcome.result.scores)))
                endings[outcome.result.reason] += 1
                steps[outcome.steps] += 1
                turns[outcome.turns] += 1
            if progress:
                progress(endings.total())
    named = enumerate(seated(bots, rules.players))
    return Simulation(
        *(rules.id, match.seed, games),
        FrozenMap((k, notation.write_value(v)) for k, v in option_values(rules.options).items()),
        tuple(_record(s, bot, wins[s], scores[s], games) for s, bot in named),
        *(_lengths(steps), _lengths(turns), FrozenMap(sorted(endings.items()))),
    )


def _record(seat: int, bot: object, wins: int, score: int, games: int) -> SeatRecord:
    # Wilson's interval, since the usual one claims certainty for a seat that never won.
    centre = (wins + _Z**2 / 2) / (games + _Z**2)
    margin = _Z * math.sqrt(wins * (games - wins) / games + _Z**2 / 4) / (games + _Z**2)
    figures = wins / games, margin, abs(centre - margin), centre + margin, score / games
    name = bot if isinstance(bot, str) else getattr(bot, "__name__", type(bot).__name__.lower())
    return SeatRecord(seat, name, wins, *(round(figure, 6) for figure in figures))


def _lengths(counts: Counter[int]) -> Lengths:
    values, games = sorted(counts), counts.total()
    running = list(accumulate(counts[value] for value in values))
    middle = (values[bisect_right(running, place)] for place in ((games - 1) // 2, games // 2))
    mean = sum(value * number for value, number in counts.items()) / games
    return Lengths(values[0], sum(middle) / 2, round(mean, 6), values[-1])
