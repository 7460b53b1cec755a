"""Prints the tables of the performance page, in Markdown."""

import argparse
import sys
import time

from tests.benchmarks import hosting, measures as m, protocol, serving
from tests.support import GAMES

TABLES = {
    "Playing and reading logs": (m.play, m.playout, m.load, m.validate, m.fork),
    "Size, growth and start-up": (m.view, m.size, m.scaling, m.start),
    "The protocol": (protocol.rpc, protocol.browser),
    "The server": (serving.serve, hosting.hosting),
}
PARTS = [part.__name__ for parts in TABLES.values() for part in parts]


def rows_of(part, games):
    began, rows = time.monotonic(), list(part(games))
    print(f"({part.__name__} took {time.monotonic() - began:.0f} s)", file=sys.stderr)
    return rows


def print_table(title, rows):
    columns = dict.fromkeys(column for _, row in rows for column in row)
    print(f"## {title}\n\n|  | {' | '.join(columns)} |\n|---|{'--:|' * len(columns)}")
    for label, row in rows:
        print(f"| {label} | {' | '.join(row.get(column, '') for column in columns)} |")
    print(flush=True)


parser = argparse.ArgumentParser(prog="python -m tests.benchmarks", description=__doc__)
parser.add_argument("--only", action="append", choices=PARTS, help="just this part")
parser.add_argument("--game", action="append", choices=GAMES, help="just this game")
asked = parser.parse_args()

for title, parts in TABLES.items():
    if chosen := [part for part in parts if part.__name__ in (asked.only or PARTS)]:
        print_table(title, [row for part in chosen for row in rows_of(part, asked.game or GAMES)])
