"""Prints the table of the performance page, in Markdown."""

import argparse

from tests.benchmarks import measures, protocol
from tests.benchmarks.breakdown import breakdown
from tests.support import GAMES

MEASURES = measures.MEASURES | {"breakdown": breakdown}
MEASURES |= {"rpc": protocol.rpc, "browser": protocol.browser}
PEERS = ("python-chess", "catanatron", "eventsourcing")

parser = argparse.ArgumentParser(prog="python -m tests.benchmarks", description=__doc__)
parser.add_argument("--only", action="append", choices=MEASURES, help="just this measure")
parser.add_argument("--game", action="append", help="just this game")
arguments = parser.parse_args()

games = arguments.game or GAMES
columns = (*games, *PEERS)
print(f"| {'':52} |", *(f"{column:>13} |" for column in columns))
print(f"|{'-' * 54}|" + f"{'-' * 14}:|" * len(columns))
for name in arguments.only or MEASURES:
    for label, row in MEASURES[name](games):
        print(
            f"| {label:52} |", *(f"{row.get(column, ''):>13} |" for column in columns), flush=True
        )
