"""Prints what the last ten turns of Carcassonne cost, as a ratio to turns 11 to 20.

Run it with `python -m tests.benchmarks.late_turns`. Play is random, with all 120 tiles. The late
turns have the plague's decisions and the final scoring in them; the early ones have neither.
Each figure is the median of the games.
"""

import random
import statistics
import time
from collections import Counter

import plaguecore as pc

OPTIONS = {"plague": True, "traders_builders": True, "inns_cathedrals": True}
PLAYERS, GAMES = (2, 4, 6), 60


def seconds_by_turn(players, seed):
    """The CPU time that `legal` and `play` take in each turn of one game."""
    game, luck = pc.new("carcassonne", players, seed=seed, options=OPTIONS), random.Random(seed)
    spent = Counter()
    while game.to_act:
        turn, start = game.state.turn, time.process_time()
        while (seats := game.to_act) and game.state.turn == turn:
            game = game.play(seats[0], luck.choice(game.legal(seats[0])))
        spent[turn] = time.process_time() - start
    return list(spent.values())


def early_and_late(players, seed):
    """The mean microseconds of a turn among turns 11 to 20, and among the last ten."""
    turns = seconds_by_turn(players, seed)
    return 1e6 * statistics.mean(turns[10:20]), 1e6 * statistics.mean(turns[-10:])


def main():
    for seed in range(-20, 0):  # fills the caches, as any long run does
        seconds_by_turn(max(PLAYERS), seed)
    for players in PLAYERS:
        games = [early_and_late(players, seed) for seed in range(GAMES)]
        early, late = map(statistics.median, zip(*games, strict=True))
        costs = f"a turn takes {early:.0f} µs early and {late:.0f} µs late"
        print(f"{players} players: {costs}; ratio {late / early:.2f}")


if __name__ == "__main__":
    main()
