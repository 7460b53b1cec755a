"""Every file that `plague` writes is replaced whole or not at all, and a pair of files together."""

import errno
import os
import signal
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

import pytest

import plaguecore as pc
from tests.cli.running import plague
from tests.support import refused

resource = pytest.importorskip("resource", reason="needs resource limits")
COMMIT = ("commit", "fleas", "--terms", "event.toml", "--out", "a.secret", "--force", "--table")
WRITERS = {
    "keygen": ("keygen", "--force"),
    "commit": (*COMMIT, "2"),
    "schema": ("schema", "fleas", "--out", "old.txt", "--force"),
    "fork": ("fork", "a.plog", "--seed", "2", "--out", "a.plog", "--force"),
}


@pytest.fixture
def held(folder):
    """What the folder holds, which is one of each kind of file."""
    (folder / "event.toml").write_text("# Our event\n" * 100)
    (folder / "old.txt").write_text("old")
    pc.save(pc.new("fleas", seed=1), "a.plog")
    plague("keygen")
    plague(*COMMIT, "1")
    return lambda: {p.name: (p.read_bytes(), p.stat().st_mode) for p in folder.iterdir()}


@contextmanager
def room_for(size):
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    handler = signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
    resource.setrlimit(resource.RLIMIT_FSIZE, (size, limits[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
        signal.signal(signal.SIGXFSZ, handler)


@pytest.mark.parametrize("writer", WRITERS)
def test_a_full_disk_changes_nothing(held, writer):
    before = held()
    with room_for(0):
        run = plague(*WRITERS[writer], code=None)
    assert held() == before
    assert (run.code, "cannot be written" in run.err, "is replaced" in run.err) == (2, True, False)


def test_terms_that_do_not_fit_leave_no_half_table_and_keep_the_old_secret(held):
    before = held()
    with room_for(os.path.getsize("event.toml") + 40):
        run = plague(*COMMIT, "2", code=None)
    assert held() == before
    assert "event.toml: it cannot be written" in run.err


@pytest.mark.parametrize("name", ["seal.key", "seal.pub", "a.secret", "event.toml"])
@pytest.mark.parametrize("new", [False, True])
def test_a_pair_is_not_left_half_replaced(held, monkeypatch, name, new):
    def replace(source, target, real=os.replace):
        if os.path.basename(target) == name:  # as on Windows, while another program has it open
            raise PermissionError(errno.EACCES, "Permission denied", source)
        real(source, target)

    for each in ("seal.key", "seal.pub", "a.secret", "event.toml") if new else ():
        os.unlink(each)
    before = held()
    monkeypatch.setattr(os, "replace", replace)
    run = plague(*WRITERS["keygen" if "seal" in name else "commit"], code=2)
    assert f"{name}: it cannot be written: Permission denied" in run.err
    assert held() == before


def test_a_replaced_file_keeps_its_permissions_and_a_secret_is_private(held):
    for name in held():
        os.chmod(name, 0o660)
    for writer in WRITERS.values():
        plague(*writer)
    modes = {name: mode & 0o777 for name, (_, mode) in held().items() if name != "seal.pub"}
    kept = dict.fromkeys(["event.toml", "old.txt", "a.plog"], 0o660)
    assert modes == kept | {"seal.key": 0o600, "a.secret": 0o600}


def test_a_key_never_replaces_a_pipe(folder):
    os.mkfifo("seal.key")
    assert "not a regular file" in plague("keygen", "--force", code=2).err
    assert os.listdir() == ["seal.key"]


def test_tables_that_are_committed_at_once_are_all_listed(folder):
    def commit(table):
        pc.commit("fleas", table=table).save(f"{table}.secret", terms="event.toml")

    with ThreadPoolExecutor(4) as pool:
        list(pool.map(commit, range(8)))
    assert (folder / "event.toml").read_text().count("[tables.") == 8


def test_a_table_is_added_in_the_style_of_its_file_and_never_spoils_it(folder):
    terms, made = folder / "event.toml", pc.commit("fleas", table="1")
    terms.write_bytes(b'\xef\xbb\xbfname = "Cup"\r\n')
    made.publish(terms)
    assert terms.read_bytes().startswith(b'\xef\xbb\xbfname = "Cup"\r\n\r\n[tables."1"]\r\n')
    terms.write_text("tables = {}\n")
    with refused("terms", "cannot be added"):
        made.publish(terms)
    assert terms.read_text() == "tables = {}\n"


def test_a_file_is_written_through_a_link(folder):
    os.symlink("page.html", "link.html")
    pc.write_file("link.html", "Orléans\n")
    assert (folder / "page.html").read_bytes() == b"Orl\xc3\xa9ans\n"
    with refused("unwritable", "nowhere", pc.UsageError):
        pc.write_file("nowhere/page.html", b"")
