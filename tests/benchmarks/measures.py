"""Each measure yields rows: a label, a figure for each game, and what the peers did."""

import functools
import itertools
import random
import statistics
import sys
import tempfile
from pathlib import Path

import plaguecore as pc
from plaguecore.engine.playout import Playout
from tests.benchmarks import peers, timing
from tests.toy import crept

PLAYERS = 4
FRESH = itertools.count(1000)  # seeds, so that no measured game was seen before


def play_on(game, luck):
    while seats := game.to_act:
        game = game.play(seats[0], luck.choice(game.legal(seats[0])))
    return game


def random_game(game_id, seed):
    """Random play through the public API, with default options."""
    return play_on(pc.new(game_id, PLAYERS, seed=seed), random.Random(seed))


@functools.cache
def usual_log(game_id):
    """The log of the random game of middling length."""
    games = sorted((random_game(game_id, seed) for seed in range(5)), key=lambda g: len(g.steps))
    return pc.dumps(games[2])


def at_least(decisions, play):
    """A job of whole games that make so many decisions, and the mean length of one."""
    lengths = []
    while sum(lengths) < decisions:  # this also fills the caches, as any long run does
        lengths.append(play(len(lengths)))

    def work():
        done = 0
        while done < decisions:
            done += play(next(FRESH))
        return done

    return work, statistics.mean(lengths)


def _decisions(game_id, seed):
    return len(random_game(game_id, seed).steps) - 1


def _played_out(game_id, seed):
    playout, luck = Playout(pc.new(game_id, PLAYERS, seed=seed)), random.Random(seed)
    while seats := playout.to_act:
        playout.advance(seats[0], luck.choice(playout.legal(seats[0])))
    return len(playout.steps) - 1


def _ratios(rates, games, peer):
    return {game: f"{rates[game] / rates[peer]:.2f}×" for game in games}


def _whole(figures):
    return {name: f"{figure:,.0f}" for name, figure in figures.items()}


def play(games):
    players = {game: functools.partial(_decisions, game) for game in games}
    players["python-chess"] = peers.chess_plies
    if len(games) > 1:
        players["catanatron"] = peers.catan_decisions
    jobs = {name: at_least(10_000, player) for name, player in players.items()}
    rates = timing.interleaved({name: work for name, (work, _) in jobs.items()})
    yield "random play, decisions/s", _whole(rates)
    yield "… to python-chess", _ratios(rates, rates, "python-chess")
    yield "whole games/s", {name: f"{rates[name] / jobs[name][1]:.1f}" for name in jobs}


def playout(games):
    jobs = {
        (game, way): at_least(4000, functools.partial(way, game))[0]
        for game in games
        for way in (_decisions, _played_out)
    }
    rates = timing.interleaved(jobs)
    gains = {game: f"{rates[game, _played_out] / rates[game, _decisions]:.2f}×" for game in games}
    yield "a bot's playout with no history, to random play", gains


def _over_logs(game_id, read, count):
    """A job that reads other logs each round, since what was decoded before is remembered."""

    def batch():
        games = [random_game(game_id, next(FRESH))]
        while sum(len(game.steps) for game in games) < 6000:
            games.append(random_game(game_id, next(FRESH)))
        return [pc.dumps(game) for game in games], sum(map(count, games))

    batches = [batch() for _ in range(timing.ROUNDS)]

    def work():
        logs, total = batches.pop()
        for log in logs:
            read(log)
        return total

    return work


def _events(game):
    return sum(len(step.events) for step in game.steps)


def load(games):
    jobs = {game: _over_logs(game, pc.loads, _events) for game in games}
    rates = timing.interleaved(jobs | {"eventsourcing": peers.replay_from_memory()})
    yield "`load`, events/s", _whole(rates)
    yield "… to eventsourcing", _ratios(rates, games, "eventsourcing")


def validate(games):
    jobs = {game: _over_logs(game, pc.validate, lambda g: len(g.steps)) for game in games}
    rates = timing.interleaved(jobs | {"python-chess": at_least(5000, peers.chess_plies)[0]})
    yield "`validate`, steps/s", _whole(rates)
    yield "… to python-chess playing", _ratios(rates, games, "python-chess")


def _forks(game):
    targets = random.Random(0).choices(range(len(game.steps)), k=20_000)

    def work():
        for step in targets:
            game.at(step)
        return len(targets)

    return work


def _first_look(game_id):
    """The seconds for a fork and its state, at steps that nobody has looked at since."""
    game = _after_100_steps(game_id)
    return 1 / timing.rate(lambda: len([game.at(step).state for step in range(2, 80, 19)]))


def _after_100_steps(game_id):
    games = (random_game(game_id, seed) for seed in FRESH)
    return next(game for game in games if len(game.steps) > 100).at(100)


def fork(games):
    board = next(
        b for seed in range(99) if len((b := peers.chess_game(seed, 100)).move_stack) == 100
    )
    jobs = {game: _forks(_after_100_steps(game)) for game in games}
    # No real game has 5,000 steps, and `at` runs no rule, so the tests' tiny game serves.
    jobs |= {"long": _forks(crept(5000)), "python-chess": timing.repeated(board.copy, 500)}
    rates = timing.interleaved(jobs)
    long = rates.pop("long")
    yield "a fork of 100 steps, µs", {name: f"{1e6 / rate:.2f}" for name, rate in rates.items()}
    yield "… times quicker than `board.copy()`", _ratios(rates, games, "python-chess")
    yield "… the same at 5,000 steps", dict.fromkeys(games, f"{long / rates['python-chess']:.2f}×")
    looks = timing.interleaved({game: game for game in games}, _first_look)
    yield "a fork and the first look at its state, µs", _whole({g: 1e6 * looks[g] for g in games})


def view(games):
    def views(game):
        moments = [game.at(step) for step in range(len(game.steps))] * 10
        return lambda: len([moment.view(0) for moment in moments])

    rates = timing.interleaved({game: views(pc.loads(usual_log(game))) for game in games})
    yield "a view, µs", {game: f"{1e6 / rate:.1f}" for game, rate in rates.items()}


def size(games):
    stored, played, loaded = {}, {}, {}
    for game in games:
        log, steps = usual_log(game), len(random_game(game, 99).steps)
        stored[game] = len(log) / len(pc.loads(log).steps)
        played[game] = timing.memory(functools.partial(random_game, game, 99))[0] / steps
        loaded[game] = timing.memory(functools.partial(pc.loads, log))[0] * stored[game] / len(log)
    yield "log, bytes a step", _whole(stored)
    yield "memory of a played game, bytes a step", _whole(played)
    yield "memory of a loaded game, bytes a step", _whole(loaded)


def _replayed(game_id, times):
    """A usual game, then taken back and played again until its log is so many times as long."""
    game = first = random_game(game_id, 1)
    for _ in range(times - 1):
        game = game.undo(len(game.steps) - 1)
        for step in first.steps[1:]:
            game = game.play(step.seat, step.command)
    return game


def _job(name, game_id, times):
    """Makes one run ready. A game that was saved keeps its bytes, so each save gets a fresh one."""
    if name == "save":
        return lambda: functools.partial(pc.dumps, _replayed(game_id, times))
    log = pc.dumps(_replayed(game_id, times))
    return lambda: functools.partial(pc.loads if name == "load" else pc.validate, log)


def _seconds(runs):
    """The mean time of one run. A short job is run often, so that noise hits both alike."""
    ready = [prepare() for prepare in runs]
    return 1 / timing.rate(lambda: sum(1 for run in ready if run()))


def scaling(games):
    for name in ("load", "validate", "save"):
        row = {}
        for game in games:
            jobs = {times: _job(name, game, times) for times in (1, 10)}
            time = timing.interleaved({n: [job] * (10 // n) for n, job in jobs.items()}, _seconds)
            peak = {times: timing.memory(job())[1] for times, job in jobs.items()}
            row[game] = f"{time[10] / time[1]:.1f}×, {peak[10] / peak[1]:.1f}×"
        yield f"`{name}` of a log ten times as long: time, memory", row


def start(games):
    plague = Path(sys.executable).with_name("plague")
    with tempfile.TemporaryDirectory() as folder:
        commands = {"imports": [sys.executable, "-c", "import typer, cattrs, msgpack"]}
        for game in games:
            path = Path(folder, f"{game}.plog")
            path.write_bytes(usual_log(game))
            commands[game] = [plague, "validate", path]
        seconds = timing.interleaved(commands, lambda each: timing.process_seconds(each, folder))
    yield "`plague validate`, ms", {game: f"{1000 * seconds[game]:.0f}" for game in games}
    yield "… to importing typer, cattrs and msgpack", _ratios(seconds, games, "imports")
