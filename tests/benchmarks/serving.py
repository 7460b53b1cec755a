"""The moves that `plague serve` and boardgame.io's server handle for each CPU second.

Both are on loopback, with two seats at each table, and both seats are kept up to date. Only the
server's own time counts, which is read as Linux gives it. boardgame.io is installed from npm.
"""

import asyncio
import os
import shutil
import statistics
import subprocess
import tempfile
from contextlib import ExitStack, contextmanager
from pathlib import Path

from tests.benchmarks import hosting, timing
from tests.server.hosting import InProcess

PEER = "boardgame.io@0.50.2"
TABLES, MOVES = 20, 40  # in a round; there is one more round first, to warm both servers up
PATIENCE = 240


def _cpu_seconds(process):
    fields = Path(f"/proc/{process.pid}/stat").read_text().rpartition(")")[2].split()
    return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")


@contextmanager
def _node(script, *arguments):
    """A process, with the first line that it prints."""
    command, pipe = ["node", script, *map(str, arguments)], subprocess.PIPE
    environment = os.environ | {"NODE_ENV": "production"}
    with subprocess.Popen(command, stdin=pipe, stdout=pipe, env=environment) as process:
        try:
            yield process, process.stdout.readline().decode().strip()
        finally:
            process.kill()


async def _measure(ours, theirs, clients):
    tables = [hosting.Table(ours, number, {"state": False}) for number in range(TABLES)]
    for table in tables:
        await table.begin()

    async def at(table):
        for _ in range(MOVES):
            await asyncio.gather(table.move(), asyncio.sleep(0.03))  # within the server's rate

    async def play_ours():
        await asyncio.gather(*map(at, tables))

    async def play_theirs():
        clients.stdin.write(b"\n")
        clients.stdin.flush()
        assert clients.stdout.readline()

    async def rate(server, play):
        start = _cpu_seconds(server)
        await play()
        return TABLES * MOVES / (_cpu_seconds(server) - start)

    rounds = [
        (await rate(ours.process, play_ours), await rate(theirs, play_theirs))
        for _ in range(1 + timing.ROUNDS)
    ]
    for table in tables:
        await table.leave()
    return [statistics.median(each) for each in zip(*rounds[1:], strict=True)]


def serve(_games):
    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        install = ["npm", "install", "--ignore-scripts", "--prefix", folder, PEER]
        subprocess.run(install, check=True, capture_output=True, timeout=PATIENCE)
        script = shutil.copy(Path(__file__).with_name("boardgame_io.cjs"), folder)
        theirs, port = stack.enter_context(_node(script))
        clients, _ = stack.enter_context(_node(script, port, TABLES, MOVES))
        ours = InProcess(folder / "tables")
        stack.callback(ours.stop)
        own, peer = asyncio.run(asyncio.wait_for(_measure(ours, theirs, clients), PATIENCE))
    yield "moves a CPU second", {"`plague serve`": f"{own:,.0f}", "boardgame.io": f"{peer:,.0f}"}
    yield "… to boardgame.io", {"`plague serve`": f"{own / peer:.2f}×"}
