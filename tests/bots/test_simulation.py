import statistics
from concurrent.futures import BrokenExecutor, Executor, ProcessPoolExecutor, ThreadPoolExecutor
from itertools import count, islice

import pytest

import plaguecore as pc
from plaguecore.bots import batches, play_out, simulate, simulation
from tests.toy import Creep, Fleas


def creeps(game, seat, luck):
    return Creep(2) if seat in game.to_act else None


def test_the_figures_are_those_of_the_games_played_one_by_one():
    bots = ["random", "greedy", "random"]
    done = []
    result = simulate(Fleas, 40, bots=bots, seed="x", options={"goal": 9}, progress=done.append)
    games = [
        play_out(pc.new(Fleas, 3, seed=f"x-{n}", options={"goal": 9}), bots) for n in range(40)
    ]
    for seat in result.seats:
        assert seat.bot == bots[seat.seat]
        assert seat.wins == sum(seat.seat in game.result.winners for game in games)
        assert seat.win_rate == seat.wins / 40
        assert seat.mean_score == statistics.fmean(g.result.scores[seat.seat] for g in games)
    steps = [len(game.steps) - 1 for game in games]
    assert pc.to_dict(result.steps) == {
        "shortest": min(steps),
        "median": statistics.median(steps),
        "mean": statistics.fmean(steps),
        "longest": max(steps),
    }
    assert (result.endings, result.options) == ({"goal": 40}, {"cards": "true", "goal": "9"})
    assert done == list(range(1, 41))


def test_a_race_without_luck():
    # Two points a turn: seat 0 reaches 20 with its tenth move, the 19th of the game.
    result = simulate(Fleas, 10, bots=creeps)
    first, second = result.seats
    assert (first.bot, first.wins, first.mean_score, second.mean_score) == ("creeps", 10, 20, 18)
    assert result.steps.median == 19
    assert (second.low, first.high) == (0, 1)


@pytest.mark.parametrize(
    ("wins", "games", "low", "high"),
    # Newcombe, Statistics in Medicine 17 (1998), table II, the score method.
    [
        (81, 263, 0.2553, 0.3662),
        (15, 148, 0.0624, 0.1605),
        (0, 20, 0, 0.1611),
        (1, 29, 0.0061, 0.1718),
    ],
)
def test_the_interval_is_wilsons(wins, games, low, high):
    seat = simulation._record(0, "random", wins, 0, games)
    assert (seat.low, seat.high, seat.margin) == pytest.approx(
        (low, high, (high - low) / 2), abs=6e-5
    )


def test_a_game_that_does_not_end_is_stopped(monkeypatch):
    monkeypatch.setattr(simulation, "LONGEST", 5)
    result = simulate(Fleas, 3, bots=creeps)
    assert result.endings == {"unfinished": 3}
    assert [seat.wins for seat in result.seats] == [0, 0]


def test_the_result_is_the_same_on_any_executor():
    with ProcessPoolExecutor(2) as pool:
        shared = simulate(Fleas, 120, bots="random", seed=3, executor=pool)
    assert shared == simulate(Fleas, 120, bots="random", seed=3)


def test_endless_work_is_taken_a_window_at_a_time():
    jobs = count()
    with ThreadPoolExecutor(2) as pool:
        assert list(islice(batches.in_order(str, jobs, pool), 3)) == ["0", "1", "2"]
    assert next(jobs) <= batches.IN_FLIGHT + 3


@pytest.mark.parametrize(
    "wrong", [{"games": 0}, {"bots": "clever"}, {"bots": ["random"] * 2, "players": 3}]
)
def test_wrong_arguments_are_refused(wrong):
    with pytest.raises(pc.UsageError):
        simulate(Fleas, **wrong)


def test_a_broken_executor_is_asked_for_nothing_private():
    class Broken(Executor):
        def submit(self, *_):
            raise BrokenExecutor

        def __getattr__(self, name):
            raise AssertionError(name)

    assert simulate(Fleas, 4, seed=1, executor=Broken()) == simulate(Fleas, 4, seed=1)
