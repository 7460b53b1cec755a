"""How often one bot beats another: `python -m tests.benchmarks.strength GAME search greedy 100`.

Two players, seats alternating, and a shared win does not count. A cooperative game is played by
four of the first bot alone, with the default options (in Iberia, 4 epidemics). The bot `advice` is
`search` with no playouts, which is a cheap way to try a change. Tune on seeds below 10,000, so that
the default ones stay fresh. The times are CPU times, of the decisions that had a choice.
"""

import argparse
import math
import statistics
import time

import plaguecore as pc
from plaguecore.bots import choose
from plaguecore.engine import inside
from plaguecore.engine.catalogue import load_class


def advice(game, seat, luck):
    """The command that `search` would try first."""
    strategist = load_class(game.rules.strategist)(game.rules)
    ratings = inside.ask(game, strategist.advise, game, seat)
    best = max(ratings)
    return game.legal(seat)[ratings.index(best)] if seat in game.to_act or best > 0 else None


def named(name):
    return advice if name == "advice" else name


def match(game_id, bot, rival, seed):
    """Whether `bot` won alone (or with its team), its lead, and the time of each decision."""
    cooperative, own = pc.game_info(game_id).cooperative, seed % 2
    game = pc.new(game_id, 4 if cooperative else 2, seed=seed)
    times, waiting = [], 0.0
    while awaited := game.to_act:
        # In the order of `next_move`. Time spent out of turn counts towards the next decision.
        for seat in (*(seat for seat in range(len(game.players)) if seat not in awaited), *awaited):
            measured, start = cooperative or seat == own, time.process_time()
            command = choose(game, seat, bot if measured else rival)
            waiting += measured * (time.process_time() - start)
            if measured and seat in awaited and len(game.legal(seat)) > 1:
                times.append(waiting)
                waiting = 0.0
            if command is not None:
                game = game.play(seat, command)
                break
    if cooperative:
        return bool(game.result.winners), 0, times
    scores = game.rules.status(game.state).scores
    return game.result.winners == (own,), scores[own] - scores[1 - own], times


def wilson(wins, games, z=1.96):
    """The range that holds the true share of wins, with 95% confidence."""
    middle = wins + z * z / 2
    margin = z * math.sqrt(wins * (games - wins) / games + z * z / 4)
    return (middle - margin) / (games + z * z), (middle + margin) / (games + z * z)


def summary(matches):
    wins, games = sum(won for won, _, _ in matches), len(matches)
    leads, times = [lead for _, lead, _ in matches], [t for _, _, each in matches for t in each]
    low, high = wilson(wins, games)
    parts = [f"won {wins} of {games} (95% margin: {low:.0%} to {high:.0%})"]
    if games > 1 and any(leads):
        margin = 1.96 * statistics.stdev(leads) / math.sqrt(games)
        parts.append(f"mean lead {statistics.fmean(leads):.1f} ± {margin:.1f}")
    parts.append(f"{statistics.fmean(times):.4f} s a decision, longest {max(times):.2f} s")
    return ", ".join([*parts, f"{len(times) / games:.0f} decisions a game"])


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    for name in ("game", "bot", "rival"):
        parser.add_argument(name)
    parser.add_argument("games", type=int)
    parser.add_argument("first_seed", type=int, nargs="?", default=1_000_000)
    parser.add_argument("--every", type=int, default=10, help="games between running totals")
    given, matches = parser.parse_args(), []
    for seed in range(given.first_seed, given.first_seed + given.games):
        matches.append(match(given.game, named(given.bot), named(given.rival), seed))
        if len(matches) % given.every == 0 or len(matches) == given.games:
            seeds = f"seeds {given.first_seed} to {seed}"
            print(f"{given.game}, {seeds}: {given.bot} {summary(matches)}", flush=True)


if __name__ == "__main__":
    main()
