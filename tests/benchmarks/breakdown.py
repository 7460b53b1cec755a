"""Where a step's time goes, by running each part alone on games that were never seen."""

import functools

import plaguecore as pc
from plaguecore.engine.entries.decoding import remembered, step_reader
from plaguecore.log.chain import Frames
from tests.benchmarks import timing
from tests.benchmarks.measures import FRESH, random_game


def _evolve(games, reader):
    return lambda: [
        functools.reduce(rules.evolve, events, rules._empty) for rules, events, _, _ in games
    ]


def _legal(games, reader):
    return lambda: [rules.legal(*asked) for rules, _, each, _ in games for asked in each]


def _chain(games, reader):
    return lambda: [list(Frames(log)) for *_, log in games]


def _decode(games, reader):
    entries = [raw for *_, log in games for raw in list(Frames(log))[1:]]
    return lambda: [remembered(reader, raw) for raw in entries]


PARTS = {"`evolve`": _evolve, "`legal`": _legal, "the chain": _chain, "decoding": _decode}


def _taken_apart(game):
    events = [event for step in game.steps for event in step.events]
    asked = [(game.at(step.number - 1).state, step.seat) for step in game.steps[1:]]
    return game.rules, events, asked, pc.dumps(game)


def _breakdown(game_id):
    reader, density = step_reader(type(pc.new(game_id).rules), redacted=False), []

    def microseconds(part):
        games, steps = [], 0
        while steps < 4000:
            games.append(_taken_apart(random_game(game_id, next(FRESH))))
            steps += len(games[-1][2])
        density.append(sum(len(events) for _, events, _, _ in games) / steps)
        return 1e6 / timing.rate(timing.repeated(part(games, reader), 1)) / steps

    times = timing.interleaved(PARTS, microseconds)
    return {"events a step": sum(density) / len(density)} | {
        f"{part}, µs a step": time for part, time in times.items()
    }


def breakdown(games):
    found = {game: _breakdown(game) for game in games}
    for label in found[games[0]]:
        yield label, {game: f"{found[game][label]:.1f}" for game in games}
