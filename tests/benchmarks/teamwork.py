"""Tries the `TASTE` of Iberia's `search` by self-play: `python -m tests.benchmarks.teamwork 200`.

A team has no rival, so each seed is played twice: with every number raised or lowered at random,
and then with the opposite changes. For each number, the script prints by how much the games went
better when it was raised. A win counts about 100, and a loss 10 for each disease researched.
"""

import argparse
import math
import random

import plaguecore as pc
from plaguecore.bots import play_out
from plaguecore.games.iberia.bot.taste import TASTE


def merit(seed, taste):
    TASTE.update(taste)
    game = play_out(pc.new("iberia", 4, seed=seed), "search")
    state = game.state
    if game.result.winners:
        return 80 + 4 * (26 - state.turn) + 3 * (5 - state.outbreaks)
    return 10 * len(state.researched)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("seeds", type=int)
    parser.add_argument("first_seed", type=int, nargs="?", default=0)
    parser.add_argument("--nudge", type=float, default=1.4, help="the factor of each change")
    given, today, duels = parser.parse_args(), dict(TASTE), []
    for seed in range(given.first_seed, given.first_seed + given.seeds):
        luck = random.Random(seed)
        signs = {name: luck.choice((-1, 1)) for name in today}
        up, down = (
            merit(seed, {name: today[name] * nudge ** signs[name] for name in today})
            for nudge in (given.nudge, 1 / given.nudge)
        )
        duels.append((signs, up - down))
    margin = 1.96 * math.hypot(*(lead for _, lead in duels)) / len(duels)
    for name, number in today.items():
        gain = sum(signs[name] * lead for signs, lead in duels) / len(duels)
        print(f"{name}, now {number}: {gain:+.1f} ± {margin:.1f}")


if __name__ == "__main__":
    main()
