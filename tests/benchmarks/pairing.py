"""Pairing 256 entrants, beside auditing their last round.

Run it with `python -m tests.benchmarks.pairing`. Random bots play six Swiss rounds of Carcassonne.
A fresh process then pairs the seventh, so the time includes loading the libraries, as well as the
matching, the 128 commitments and the writing. The audit is timed warm, on one core.
"""

import json
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import plaguecore as pc
from plaguecore.bots import play_out
from plaguecore.tournament.listing import fill_in
from plaguecore.tournament.rounds import next_round
from plaguecore.tournament.terms import read_tournament

ENTRANTS = 256
ROUNDS = 6


def timed(work):
    began = time.process_time()
    work()
    return time.process_time() - began


def build(root):
    terms, names = root / "event.toml", [f"Player {n}" for n in range(ENTRANTS)]
    terms.write_text(f'game = "carcassonne"\nentrants = {json.dumps(names)}\n')
    for number in range(1, ROUNDS + 1):
        tables = pc.pair(root / "logs", terms).tables
        fill_in(terms, phrases={each.table: each.players for each in tables})
        (root / f"logs/{number}").mkdir()
        for each in tables:
            game = play_out(pc.new_committed(each.secret_file, each.players), "random")
            (root / f"logs/{number}/{each.table}.plog").write_bytes(pc.dumps(game.reveal()))


def measure(root):
    terms = root / "event.toml"
    standings, tournament = (
        pc.audit_folder(root / "logs", terms=terms).standings,
        read_tournament(terms),
    )
    audit = timed(lambda: pc.audit_folder(root / f"logs/{ROUNDS}"))
    pairing = timed(lambda: next_round(terms, tournament, standings))
    print(f"CPU seconds: pairing {pairing:.2f}, auditing {audit:.2f}; ratio {pairing / audit:.2f}")


if __name__ == "__main__":
    if sys.argv[1:]:
        measure(Path(sys.argv[1]))
    else:
        with tempfile.TemporaryDirectory() as folder:
            build(Path(folder))
            subprocess.run([sys.executable, "-m", __spec__.name, folder], check=True)
