"""Files: crashes, second writers and full disks."""

import errno
import multiprocessing
import os
import random
import signal
import time

import filelock
import msgpack.fallback
import pytest

import plaguecore as pc
from tests.support import refused
from tests.toy import Fleas, crept

posix = pytest.mark.skipif(os.name != "posix", reason="needs fork, signals and resource limits")
forking = pytest.mark.filterwarnings("ignore:.*multi-threaded.*:DeprecationWarning")


@pytest.fixture
def path(tmp_path):
    return tmp_path / "game.plog"


def test_a_recorded_game_is_the_saved_game(path):
    game = crept(5)
    with pc.Recorder(path) as recorder:
        for step in (0, 1, 1, 4):
            recorder.write(game.at(step))
            assert path.read_bytes() == pc.dumps(game.at(step))
    with pc.Recorder(path) as recorder:
        recorder.write(game.undo(2))
    assert pc.load(path, Fleas) == game.undo(2)
    assert os.listdir(path.parent) == [path.name]
    with refused("unwritable", "closed"):
        recorder.write(game)


def test_a_recorder_never_writes_over_another_game(path):
    pc.save(crept(3), path)
    for game in (crept(2), crept(2).play(0, "roll")):
        with pc.Recorder(path) as recorder, refused("diverged", "game.plog"):
            recorder.write(game)
    assert pc.load(path, Fleas) == crept(3)
    path.write_text("my notes")
    with pc.Recorder(path) as recorder, refused("not-a-log"):
        recorder.write(crept(1))
    assert path.read_text() == "my notes"


@posix
def test_a_second_writer_is_refused_also_through_a_symlink(path):
    with pc.Recorder(path) as recorder:
        recorder.write(crept(1))
        path.with_name("link.plog").symlink_to(path)
        for name in (path, path.with_name("link.plog")):
            with refused("locked"):
                pc.Recorder(name)
            with refused("locked"):
                pc.save(crept(0), name)
        recorder.write(crept(2))
    assert pc.load(path, Fleas) == crept(2)


@pytest.mark.parametrize("zeros", [0, 100])
def test_resuming_moves_a_torn_tail_aside(path, zeros):
    whole, torn = pc.dumps(crept(2)), pc.dumps(crept(3))[:-40] + bytes(zeros)
    path.write_bytes(torn)
    with pc.Recorder(path) as recorder:
        game = recorder.resume(Fleas)
        assert (path.read_bytes(), recorder.torn.read_bytes()) == (whole, torn[len(whole) :])
        recorder.write(game.play(0, "roll"))
    assert recorder.torn.name == "game.plog.torn"
    assert pc.validate(path, Fleas).ok


def test_damage_is_never_taken_for_a_torn_tail(path):
    log = pc.dumps(crept(3))
    for index in range(len(pc.dumps(crept(0))), len(log)):
        # Each of these announces more bytes than the file has left.
        for byte in {0xDB, 0xC6, 0xDD, 0xDF} - {log[index]}:
            with refused("damaged"):
                pc.loads(log[:index] + bytes([byte]) + log[index + 1 :], Fleas)
    damaged = log[:-150] + b"\xdb" + log[-149:]
    path.write_bytes(damaged)
    with pc.Recorder(path) as recorder:
        for call in (lambda: recorder.resume(Fleas), lambda: recorder.write(crept(4))):
            with refused("damaged"):
                call()
    assert path.read_bytes() == damaged


def _play_for_ever(path, confirmations):
    with pc.Recorder(path) as recorder:
        game = recorder.resume(Fleas)
        while True:
            game = game.play(game.to_act[0], "roll", meta={"padding": "x" * 5000})
            recorder.write(game)
            confirmations.send(len(game.steps))


@posix
@forking
def test_a_killed_writer_loses_no_confirmed_step(path):
    luck, context = random.Random(1), multiprocessing.get_context("fork")
    pc.save(crept(0, goal=10**6), path)
    for _ in range(50):
        reader, writer = context.Pipe(duplex=False)
        child = context.Process(target=_play_for_ever, args=(path, writer))
        child.start()
        writer.close()
        confirmed = reader.recv()  # so it has resumed after the kill before
        time.sleep(luck.random() / 300)
        os.kill(child.pid, signal.SIGKILL)
        child.join()
        with pytest.raises(EOFError):  # noqa: PT012
            while True:
                confirmed = reader.recv()
        assert len(pc.load(path, Fleas).steps) >= confirmed
    with pc.Recorder(path) as recorder:
        recorder.resume(Fleas)
    assert pc.validate(path, Fleas).ok


def _write_to_a_full_disk(path):
    import resource

    limit = path.stat().st_size + 50
    signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
    resource.setrlimit(resource.RLIMIT_FSIZE, (limit, limit))
    with refused("unwritable", "game.plog"):
        pc.save(crept(9), path)
    with pc.Recorder(path) as recorder, refused("unwritable", "game.plog"):
        recorder.write(crept(9))


@posix
@forking
def test_a_full_disk_leaves_the_old_file_whole(path):
    pc.save(crept(2), path)
    child = multiprocessing.get_context("fork").Process(target=_write_to_a_full_disk, args=(path,))
    child.start()
    child.join()
    assert child.exitcode == 0
    assert path.read_bytes() == pc.dumps(crept(2))
    assert os.listdir(path.parent) == [path.name]


@posix
def test_saving_keeps_a_files_permissions(path):
    pc.save(crept(1), path)
    path.chmod(0o600)
    pc.save(crept(2), path)
    assert path.stat().st_mode & 0o777 == 0o600


@posix
def test_a_pipe_is_never_replaced(path):
    os.mkfifo(path)
    for write in (lambda: pc.save(crept(0), path), lambda: pc.Recorder(path)):
        with refused("unwritable", "not a regular file"):
            write()
    assert path.is_fifo()


def test_a_wrong_path_is_named(path):
    with refused("not-a-log", "game.plog: it cannot be read"):
        pc.load(path)
    with refused("unwritable", "nowhere"):
        pc.save(crept(0), path.with_name("nowhere") / "a.plog")
    assert os.listdir(path.parent) == []


@posix
@forking
def test_a_forked_child_leaves_its_parents_lock_alone(path):
    with pc.Recorder(path) as recorder:
        child = multiprocessing.get_context("fork").Process(target=recorder.close)
        child.start()
        child.join()
        assert child.exitcode == 0
        with refused("locked"):
            pc.Recorder(path)


def test_a_writer_that_only_just_collides_is_told_of_the_lock(path, monkeypatch):
    def acquire(lock, real=filelock.FileLock.acquire):
        try:
            return real(lock)
        finally:
            first.close()

    first = pc.Recorder(path)
    monkeypatch.setattr(filelock.FileLock, "acquire", acquire)
    with refused("locked"):
        pc.save(crept(0), path)


@pytest.mark.parametrize(("call", "number"), [("open", errno.EACCES), ("fsync", errno.EINVAL)])
def test_a_folder_that_cannot_be_synced_is_no_failure(path, monkeypatch, call, number):
    def failing(target, *rest, real=getattr(os, call), **named):  # noqa: B008
        if os.path.isdir(target):
            raise OSError(number, os.strerror(number))
        return real(target, *rest, **named)

    monkeypatch.setattr(os, call, failing)
    with pc.Recorder(path) as recorder:
        recorder.write(crept(1))
    pc.save(crept(2), path)
    assert pc.load(path, Fleas) == crept(2)


@pytest.mark.parametrize("meta", [{"kind": "step"}, {"ms": 50208}])
def test_a_cut_in_the_last_link_is_torn_whatever_the_step_holds(path, meta):
    log = pc.dumps(crept(2).play(0, "roll", meta=meta))
    for cut in range(1, 35):
        assert [finding.code for finding in pc.validate(log[:-cut], Fleas).findings] == ["torn"]
    with refused("damaged"):
        pc.loads(log[:-2] + bytes([log[-2] ^ 1]), Fleas)
    path.write_bytes(log[:-1])
    with pc.Recorder(path) as recorder:
        assert recorder.resume(Fleas) == crept(2)


def test_an_entry_that_swallows_its_link_is_damage():
    log = pc.dumps(crept(2).play(0, "roll", meta={"note": "x" * 40}))
    with refused("damaged"):
        pc.loads(log.replace(b"\xd9\x28xxx", b"\xd9\x4axxx"), Fleas)  # 40 letters become 74


def test_a_cut_is_torn_with_the_msgpack_of_a_browser_too(monkeypatch):
    monkeypatch.setattr(msgpack, "Unpacker", msgpack.fallback.Unpacker)
    log = pc.dumps(crept(2))
    for size in range(len(pc.dumps(crept(1))) + 1, len(log)):
        assert [finding.code for finding in pc.validate(log[:size], Fleas).findings] == ["torn"]


@posix
def test_torn_bytes_are_as_private_as_their_log(path):
    torn, tail = path.with_name("game.plog.torn"), pc.dumps(crept(3), since=crept(2))[:-1]
    for times in (1, 2):
        path.write_bytes(pc.dumps(crept(2)) + tail)
        path.chmod(0o600)
        with pc.Recorder(path) as recorder:
            recorder.resume(Fleas)
        assert (torn.read_bytes(), torn.stat().st_mode & 0o777) == (tail * times, 0o600)
        torn.chmod(0o644)
