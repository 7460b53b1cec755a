"""How an audit's time and memory grow from 100 logs to 1,000.

Run it with `python -m tests.benchmarks.audit_scaling`. The logs are short games of all four kinds,
committed, revealed and sealed, with terms and a sheet that list every table. Each audit runs in a
process of its own, so that the peak memory is that audit's.
"""

import json
import resource
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import plaguecore as pc
from plaguecore.bots import next_move
from tests.support import GAMES

SIZES = 100, 1000
MOVES = 40


def build(root):
    """The larger event in `root`, and its first tables again as the smaller one."""
    pc.keygen(root / "seal.key")
    for size in SIZES:
        (root / f"{size}").mkdir()
    terms, sheet = ['keys = ["seal.pub"]'], ["Table,Winner"]
    for table in range(max(SIZES)):
        name, players = GAMES[table % len(GAMES)], [f"P{table}", f"Q{table}"]
        made = pc.commit(name, players, secret=f"{table:064x}")
        game = pc.new(name, players, secret=made.secret, phrases=players)
        while len(game.steps) <= MOVES and (move := next_move(game, "random", seed=table)):
            game = game.play(*move)
        game = game if game.result else game.end([0], "time-out")
        log = pc.dumps(pc.seal(game.reveal(), root / "seal.key"))
        published = {"game": name, "commitment": made.commitment, "phrases": players}
        terms += [f"[tables.{table}]", *(f"{k} = {json.dumps(v)}" for k, v in published.items())]
        sheet.append(f"{table},{' and '.join(players[seat] for seat in game.result.winners)}")
        for size in SIZES:
            if table < size:
                (root / f"{size}/{table}.plog").write_bytes(log)
            if table + 1 == size:
                (root / f"{size}.toml").write_text("\n".join(terms))
                (root / f"{size}.csv").write_text("\n".join(sheet))


def measure(logs):
    """Prints the CPU seconds of a first audit and of later ones, and the peak memory.

    The later ones leave out loading the games, and are timed over 1,000 logs in all at each size.
    """
    seconds = []
    for _ in range(1 + max(SIZES) // int(Path(logs).name)):
        began = time.process_time()
        audit = pc.audit_folder(logs, terms=f"{logs}.toml", sheet=f"{logs}.csv")
        reports = audit.to_html(), audit.to_csv(), pc.to_dict(audit)
        seconds.append(time.process_time() - began)
        assert all(game.counted for game in audit.games), audit.findings[:3]
        del audit, reports
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    print(
        seconds[0],
        statistics.mean(seconds[1:]),
        peak / (2**20 if sys.platform == "darwin" else 2**10),
    )


def run(*arguments):
    call = [sys.executable, "-m", __spec__.name, *map(str, arguments)]
    return subprocess.run(call, check=True, stdout=subprocess.PIPE).stdout


def main():
    with tempfile.TemporaryDirectory() as root:
        run("build", root)  # a child begins with its parent's peak, so this process stays small
        small, large = (list(map(float, run("measure", Path(root, f"{n}")).split())) for n in SIZES)
    print(f"| {'':24} | {SIZES[0]:>5} logs | {SIZES[1]:>5} logs | ratio |")
    print(f"|{'-' * 26}|-----------:|-----------:|------:|")
    labels = "CPU seconds, first audit", "CPU seconds, warm", "peak memory, MiB"
    for label, few, many in zip(labels, small, large, strict=True):
        print(f"| {label:24} | {few:10.2f} | {many:10.2f} | {many / few:5.2f} |")


if __name__ == "__main__":
    match sys.argv[1:]:
        case ["build", root]:
            build(Path(root))
        case ["measure", logs]:
            measure(logs)
        case _:
            main()
