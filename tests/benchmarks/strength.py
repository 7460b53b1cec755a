"""How often one bot beats another: `python -m tests.benchmarks.strength GAME search greedy 50`.

Two players, seats alternating, on seeds from 0. A cooperative game is played by four of the first
bot alone. It also prints the CPU time that this bot took for each decision that had a choice.
"""

import argparse
import time

import plaguecore as pc
from plaguecore.bots import next_move


def match(game_id, bot, rival, seed):
    """Whether `bot` won alone (or with its team), and the CPU time of each of its decisions."""
    cooperative, seat, times = pc.game_info(game_id).cooperative, seed % 2, []
    game = pc.new(game_id, 4 if cooperative else 2, seed=seed)
    bots = [bot if cooperative or each == seat else rival for each in range(len(game.players))]
    while True:
        start = time.process_time()
        if (move := next_move(game, bots)) is None:
            winners = game.result.winners
            return bool(winners) if cooperative else winners == (seat,), times
        if bots[move[0]] == bot and move[0] in game.to_act and len(game.legal(move[0])) > 1:
            times.append(time.process_time() - start)
        game = game.play(*move)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    for name in ("game", "bot", "rival"):
        parser.add_argument(name)
    parser.add_argument("games", type=int)
    given = parser.parse_args()
    matches = [match(given.game, given.bot, given.rival, seed) for seed in range(given.games)]
    wins, times = sum(won for won, _ in matches), [t for _, each in matches for t in each]
    print(
        f"{given.game}: {given.bot} won {wins} of {given.games} ({wins / given.games:.0%}),",
        end=" ",
    )
    print(f"taking {sum(times) / len(times):.4f} s a decision")
