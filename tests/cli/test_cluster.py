"""`--scheduler`, on a Dask scheduler and two workers that are started here, on loopback."""

import os
import signal
import sys
from pathlib import Path

import pytest

import plaguecore as pc
from plaguecli import cluster
from plaguecore.testing import fuzz
from tests.cli.running import plague
from tests.testing import fleas

distributed = pytest.importorskip("distributed")


def local_cluster(workers):
    return distributed.LocalCluster(
        n_workers=workers,
        threads_per_worker=1,
        host="127.0.0.1",
        dashboard_address="127.0.0.1:0",
        scheduler_kwargs={"dashboard": False},
        memory_limit=0,
    )


@pytest.fixture(scope="module")
def two_workers():
    with local_cluster(2) as started:
        yield started


def test_the_commands_print_what_they_do_locally(two_workers, folder, monkeypatch):
    # The workers have started, so this folder is not on their path: the check must travel.
    monkeypatch.setattr(sys, "path", list(sys.path))
    source = "TURNS = 4\n\ndef brief(game):\n    assert game.status.turn < TURNS\n"
    (folder / "only_here.py").write_text(source)
    there = "--scheduler", two_workers.scheduler_address
    call = "fuzz", "fleas", "--games", 15, "--seed", 1, "--check", "only_here:brief"
    assert plague(*call, *there, code=1).out == plague(*call, code=1).out
    call = "simulate", "fleas", "--games", 20, "--seed", 1, "--json"
    assert plague(*call, *there).json == plague(*call).json


def test_an_audit_sends_the_logs_to_workers_that_cannot_read_them(two_workers, folder, monkeypatch):
    (folder / "logs").mkdir()
    for seed in range(3):
        pc.save(pc.new("iberia", seed=seed).end([], "time"), f"logs/{seed}.plog")
    (folder / "logs/empty.plog").touch()
    alone = plague("audit", "logs", "--workers", 1, code=1).out
    # A relative name leads nowhere for the workers, which were started in another folder.
    monkeypatch.setattr(Path, "absolute", lambda path: path)
    assert (
        plague("audit", "logs", "--scheduler", two_workers.scheduler_address, code=1).out == alone
    )
    assert "3 of 4 games count" in alone


def test_a_worker_that_is_killed_half_way_loses_nothing(two_workers):
    terms = {"seed": 1, "compare": False, "effort": 500}
    with distributed.Client(two_workers, set_as_default=False) as client:
        before = set(client.run(os.getpid).values())

        def kill_one(done):
            if done == 100:
                os.kill(min(before), signal.SIGKILL)

        pool = client.get_executor(pure=False)
        report = fuzz(fleas.HasTwoBugs, 200, executor=pool, progress=kill_one, **terms)
        assert min(before) not in client.run(os.getpid, on_error="ignore").values()
    assert report == fuzz(fleas.HasTwoBugs, 200, **terms)
    assert len(report.failures) == 2


def test_a_cluster_without_workers_and_one_that_is_gone(folder, monkeypatch):
    monkeypatch.setattr(cluster, "SECONDS", 1)
    with local_cluster(0) as empty:
        call = "simulate", "fleas", "--scheduler", empty.scheduler_address
        assert "has no workers" in plague(*call, code=2).err
    assert "no Dask scheduler answers" in plague(*call, code=2).err


def test_without_dask(folder, monkeypatch):
    monkeypatch.setitem(sys.modules, "distributed", None)
    assert "extra `cluster`" in plague("simulate", "fleas", "--scheduler", "x", code=2).err
