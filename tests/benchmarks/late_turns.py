"""Prints what the last ten turns of Carcassonne cost, as a ratio to turns 11 to 20.

Run it with `python -m tests.benchmarks.late_turns`. Play is random, with all 120 tiles. The late
turns have the plague's decisions and the final scoring in them; the early ones have neither.
"""

import random
import statistics
import time
from collections import Counter

import plaguecore as pc

OPTIONS = {"plague": True, "traders_builders": True, "inns_cathedrals": True}
PLAYERS, ROUNDS, GAMES = 4, 5, 20


def seconds_by_turn(seed):
    """The CPU time that `legal` and `play` take in each turn of one game."""
    game, luck = pc.new("carcassonne", PLAYERS, seed=seed, options=OPTIONS), random.Random(seed)
    spent = Counter()
    while game.to_act:
        turn, start = game.state.turn, time.process_time()
        while (seats := game.to_act) and game.state.turn == turn:
            game = game.play(seats[0], luck.choice(game.legal(seats[0])))
        spent[turn] = time.process_time() - start
    return list(spent.values())


def early_and_late(seeds):
    """The mean microseconds of a turn among turns 11 to 20, and among the last ten."""
    games = [seconds_by_turn(seed) for seed in seeds]
    return [
        1e6 * statistics.mean(turn for game in games for turn in game[turns])
        for turns in (slice(10, 20), slice(-10, None))
    ]


def main():
    early_and_late(range(-GAMES, 0))  # fills the caches, as any long run does
    rounds = [early_and_late(range(GAMES * n, GAMES * (n + 1))) for n in range(ROUNDS)]
    early, late = map(statistics.median, zip(*rounds, strict=True))
    ratio = statistics.median(late / early for early, late in rounds)
    print(f"turns 11 to 20: {early:.0f} µs a turn; the last ten: {late:.0f} µs a turn")
    print(f"ratio: {ratio:.2f}")


if __name__ == "__main__":
    main()
