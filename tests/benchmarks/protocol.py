"""What the protocol costs: through `plague rpc`, and in a browser."""

import gzip
import json
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import plaguecore as pc
from tests.benchmarks import timing
from tests.benchmarks.measures import FRESH, PLAYERS, random_game
from tests.browser import NAMES
from tests.web.packed import install
from tests.web.static import hosted

MOVES = 600


def move_and_view(game, seat, command):
    """The library calls that `play` makes, with the view as plain data."""
    game = game.play(seat, command)
    seen = game.seen_by(seat)
    step, result, status = seen.steps[-1], seen.result, pc.to_dict(seen.status)
    legal = [(pc.to_dict(it), seen.describe(it), seen.hint(seat, it)) for it in seen.legal(seat)]
    told = pc.to_dict(step.command), pc.to_dict(step.events), seen.narrate(step)
    outcome = result and (pc.to_dict(result), seen.describe(result))
    standing = seen.tick, seen.to_act, status, outcome, seen.prompt(seat), game.may_undo(seat)
    return game, (standing, legal, told, pc.to_dict(seen.state))


class Library:
    def new(self, game, seed):
        self.game = pc.new(game, PLAYERS, seed=seed)

    def play(self, seat, command):
        self.game, _ = move_and_view(self.game, seat, command)

    def seconds(self):
        return time.process_time()


class Pipe:
    def __init__(self, process):
        self.process, self.table = process, None

    def call(self, method, **params):
        request = {"jsonrpc": "2.0", "id": 1, "method": method, "params": params}
        self.process.stdin.write(json.dumps(request).encode() + b"\n")
        self.process.stdin.flush()
        return json.loads(self.process.stdout.readline())["result"]

    def new(self, game, seed):
        if self.table:  # the library lets go of its last game too
            self.call("close", table=self.table)
        self.table = self.call("new", game=game, players=PLAYERS, seed=seed)["table"]

    def play(self, seat, command):
        self.call("play", table=self.table, seat=seat, commands=[command])

    def seconds(self):
        """The CPU time of both processes. It needs Linux."""
        theirs = Path(f"/proc/{self.process.pid}/schedstat").read_text().split()[0]
        return time.process_time() + int(theirs) / 1e9


def _round(game, contenders):
    """Each contender's seconds a move, for the same whole games."""
    spent, moves = dict.fromkeys(contenders, 0.0), 0
    while moves < MOVES:
        seed = next(FRESH)
        steps = [(it.seat, pc.to_dict(it.command)) for it in random_game(game, seed).steps[1:]]
        moves += len(steps)
        for contender in contenders:
            contender.new(game, seed)
            start = contender.seconds()
            for step in steps:
                contender.play(*step)
            spent[contender] += contender.seconds() - start
    return [seconds / moves for seconds in spent.values()]


def rpc(games):
    figures, pipe = {}, subprocess.PIPE
    command = [sys.executable, "-m", "plaguecli", "rpc"]
    with subprocess.Popen(command, stdin=pipe, stdout=pipe) as process:
        contenders = Library(), Pipe(process)
        for game in games:
            rounds = [_round(game, contenders) for _ in range(1 + timing.ROUNDS)]
            rounds = [(own, piped, piped / own) for own, piped in rounds[1:]]
            figures[game] = [statistics.median(each) for each in zip(*rounds, strict=True)]
    each = figures.items()
    yield "a move with its view, in one process, µs", {g: f"{1e6 * a:.0f}" for g, (a, *_) in each}
    yield "… through `plague rpc`, µs", {g: f"{1e6 * b:.0f}" for g, (_, b, _) in each}
    yield "… to one process", {game: f"{ratio:.2f}×" for game, (*_, ratio) in each}


FIRST_BOARD = """async (game) => {
  const { local } = await import("/node_modules/plaguecore/index.js");
  const engine = await local();
  window.table = await engine.new({ game, players: 4 });
  window.view = await table.view(0, { pictures: true });
  document.body.innerHTML = view.panels.board;
  return performance.timeOrigin + performance.now();
}"""
MARKS = "performance.getEntriesByType('mark').map((it) => performance.timeOrigin + it.startTime)"
THINK = """async () => {
  let [last, pause] = [performance.now(), 0];
  const beat = (now = performance.now()) => ([last, pause] = [now, Math.max(pause, now - last)]);
  const [begun, timer] = [last, setInterval(beat, 4)];
  await table.bot(view.to_act[0], "search");
  beat(), clearInterval(timer);
  return [last - begun, pause];
}"""


def _visit(chromium, address, game):
    with chromium.new_context() as context:
        page = context.new_page()
        page.goto(f"{address}package.json")
        board = page.evaluate(FIRST_BOARD, game)
        begun, ready = page.workers[0].evaluate(MARKS)
        return (
            ready - begun,
            board - ready,
            (board - ready) / (ready - begun),
            *page.evaluate(THINK),
        )


def browser(games):
    from playwright.sync_api import sync_playwright

    with tempfile.TemporaryDirectory() as parent, sync_playwright() as playwright:
        install(folder := Path(parent, "page"))
        path = next(filter(None, map(shutil.which, NAMES)))
        chromium = playwright.chromium.launch(executable_path=path, args=["--disable-gpu"])
        with hosted(folder) as address:
            runs = [[_visit(chromium, address, it) for it in games] for _ in range(timing.ROUNDS)]
        assets = (folder / "dist/assets").iterdir()
        ours = [it.read_bytes() for it in assets if not it.name.startswith(("pyodide", "python"))]
    rows = {
        "Pyodide's own start, ms": "{:,.0f}",
        "from then to the first board, ms": "{:,.0f}",
        "… to Pyodide's own start": "{:.2f}×",
        "the `search` bot's first move, ms": "{:,.0f}",
        "… the page's longest pause meanwhile, ms": "{:,.0f}",
    }
    for row, (label, form) in enumerate(rows.items()):
        medians = (statistics.median(run[n][row] for run in runs) for n in range(len(games)))
        yield label, dict(zip(games, map(form.format, medians), strict=True))
    size = sum(min(len(data), len(gzip.compress(data))) for data in ours)
    yield "our download for all games, gzipped, MB", dict.fromkeys(games, f"{size / 1e6:.2f}")
