"""Fits an evaluation's weights by self-play: `python -m tests.benchmarks.fitting GAME MODULE 300`.

A game plugs in with a module, such as `plaguecore.games.orleans.bot.prospects`, that has:

- `assets(rules, state, seat)`: a dict of named amounts, always with the same names;
- `WORTH`: today's weight for each name. A new name may be missing.

A seat's prospect is the sum of each amount times its weight. The script plays games with a few
random moves in them, keeps the position at the start of each turn, and prints a new `WORTH` to
paste. With `--aim lead`, the first seat's prospect less the second's foretells its final lead in
points, and an asset named "points" keeps the weight 1. With `--aim win` it is the logarithm of the
odds of winning. A cooperative game has four seats and needs `--aim win`; only the first seat's
assets are asked for, and one of them should be a constant 1.

Each position is fitted to a blend of the outcome and of the evaluations that followed it (temporal
differences), which takes out much of the luck. Check new weights with `strength` before you keep
them: what goes with winning does not always cause it.
"""

import argparse
import importlib
import math
import random
from operator import mul

import plaguecore as pc
from plaguecore.bots import next_move
from tests.benchmarks.strength import named

ROUNDS = 60  # of refitting, since the targets move with the weights


def self_play(game_id, bot, seed, whims):
    """The finished game, and its state at the start of each turn."""
    game = pc.new(game_id, 4 if pc.game_info(game_id).cooperative else 2, seed=seed)
    luck, states = random.Random(seed), {}
    while move := next_move(game, "random" if luck.random() < whims else bot):
        states.setdefault(game.rules.status(game.state).turn, game.state)
        game = game.play(*move)
    return game, list(states.values())


def record(game, states, assets, aim):
    """A game as the first seat's edge in each asset at each turn, and its outcome."""
    rules, winners = game.rules, game.result.winners
    rows = [assets(rules, state, 0) for state in states]
    if pc.game_info(rules.id).cooperative:
        return rows, float(bool(winners))
    for row, state in zip(rows, states, strict=True):
        for name, amount in assets(rules, state, 1).items():
            row[name] -= amount
    if aim == "win":
        return rows, (0 in winners) / len(winners) if winners else 0.5
    scores = rules.status(game.state).scores
    return rows, scores[0] - scores[1]


def dot(left, right):
    return math.fsum(map(mul, left, right))


def inverse(matrix):
    """Gauss-Jordan elimination, for a positive definite matrix."""
    size = len(matrix)
    rows = [[*row, *(float(i == j) for j in range(size))] for i, row in enumerate(matrix)]
    for i in range(size):
        pivot = [each / rows[i][i] for each in rows[i]]
        rows = [[a - row[i] * b for a, b in zip(row, pivot, strict=True)] for row in rows]
        rows[i] = pivot
    return [row[size:] for row in rows]


def fit(records, worth, aim="lead", trace=0.7, caution=10.0):
    """New weights. `caution` holds them near `worth` where the games say little."""
    names = list(records[0][0][0])
    games = [([[row[name] for name in names] for row in rows], end) for rows, end in records]
    columns = list(zip(*(row for rows, _ in games for row in rows), strict=True))
    fixed = {"points": 1.0} if aim == "lead" else {}
    before = [fixed.get(name, worth.get(name, 0.0)) for name in names]
    free = [i for i, name in enumerate(names) if name not in fixed]
    slope = 1.0 if aim == "lead" else 0.25  # the steepest that a forecast can be
    steps = inverse(
        [[slope * dot(columns[i], columns[j]) + caution * (i == j) for j in free] for i in free]
    )
    weights = before[:]
    for _ in range(ROUNDS):
        errors = [each for game in games for each in _errors(*game, weights, aim, trace)]
        pulls = [dot(columns[i], errors) - caution * (weights[i] - before[i]) for i in free]
        for i, step in zip(free, steps, strict=True):
            weights[i] += dot(step, pulls)
    return dict(zip(names, weights, strict=True))


def _errors(rows, target, weights, aim, trace):
    """By how much each position's forecast falls short of what came after it."""
    errors = []
    for row in reversed(rows):
        forecast = dot(row, weights)
        if aim == "win":
            forecast = (1 + math.tanh(forecast / 2)) / 2
        errors.append(target - forecast)
        target = trace * target + (1 - trace) * forecast
    return reversed(errors)


def show(title, weights):
    lines = [f'    "{name}": {float(f"{weight:.3g}")},' for name, weight in weights.items()]
    print(f"{title} = {{", *lines, "}", sep="\n")


def main():
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("game")
    parser.add_argument("module")
    parser.add_argument("games", type=int)
    parser.add_argument("first_seed", type=int, nargs="?", default=0)
    parser.add_argument("--bot", default="advice", help="advice, greedy or search")
    parser.add_argument("--aim", choices=("lead", "win"), default="lead")
    parser.add_argument("--whims", type=float, default=0.03, help="the share of random moves")
    parser.add_argument("--trace", type=float, default=0.7, help="1 fits to the outcome alone")
    parser.add_argument("--caution", type=float, default=10.0, help="the pull of today's weights")
    given = parser.parse_args()
    module, records = importlib.import_module(given.module), []
    for seed in range(given.first_seed, given.first_seed + given.games):
        game, states = self_play(given.game, named(given.bot), seed, given.whims)
        records.append(record(game, states, module.assets, given.aim))
    show("WORTH", fit(records, module.WORTH, given.aim, given.trace, given.caution))


if __name__ == "__main__":
    main()
