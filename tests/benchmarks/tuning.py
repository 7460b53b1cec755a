"""Tunes a game's advice by self-play: `python -m tests.benchmarks.tuning GAME MODULE 2000`.

The module, such as `plaguecore.games.orleans.bot.advice`, has a dict `TASTE` of numbers that its
advice reads. In each game every number is nudged up for one seat and down for the other, at random.
Then all move towards the winner's, by how far it led. The script prints a new `TASTE` to paste.
"""

import argparse
import importlib
import random

import plaguecore as pc
from plaguecore.bots import play_out
from tests.benchmarks.fitting import show
from tests.benchmarks.strength import advice


def lead(game_id, seed, taste, tastes):
    """The first seat's lead at the end, when `taste` is each seat's own of `tastes` in turn."""

    def bot(game, seat, luck):
        taste.update(tastes[seat])
        return advice(game, seat, luck)

    game = play_out(pc.new(game_id, 2, seed=seed), bot)
    first, second = game.rules.status(game.state).scores
    return first - second


def tune(taste, lead, seeds, nudge, pace):
    """The mean of the tastes over the second half of the games, which is steadier than the last."""
    path = [dict(taste)]
    for seed in seeds:
        luck, now = random.Random(seed), path[-1]
        signs = {name: luck.choice((-1, 1)) for name in now}
        up, down = ({name: now[name] + by * signs[name] for name in now} for by in (nudge, -nudge))
        step = pace * lead(seed, (up, down))
        path.append({name: now[name] + step * signs[name] for name in now})
    late = path[len(path) // 2 :]
    return {name: sum(each[name] for each in late) / len(late) for name in taste}


def main():
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("game")
    parser.add_argument("module")
    parser.add_argument("games", type=int)
    parser.add_argument("first_seed", type=int, nargs="?", default=0)
    parser.add_argument("--nudge", type=float, default=1.0, help="how far each number is tried")
    parser.add_argument("--pace", type=float, default=0.002, help="the step for a point of lead")
    given = parser.parse_args()
    taste = importlib.import_module(given.module).TASTE
    seeds = range(given.first_seed, given.first_seed + given.games)

    def duel(seed, tastes):
        return lead(given.game, seed, taste, tastes)

    show("TASTE", tune(taste, duel, seeds, given.nudge, given.pace))


if __name__ == "__main__":
    main()
