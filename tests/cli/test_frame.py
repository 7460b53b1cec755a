"""What every command shares: help, exit codes, and output that stays text."""

import os
import subprocess
import sys

import pytest

import plaguecore as pc
from plaguecli.main import COMMANDS
from tests.cli.running import plague
from tests.toy import Fleas

pytestmark = pytest.mark.usefixtures("folder")

HOSTILE = "\x1b[2J[red]:skull:[/x]\nZoë"


@pytest.mark.parametrize("name", COMMANDS)
def test_every_command_is_listed_and_explains_itself(name):
    assert f"\n  {name} " in plague().out
    assert plague("help", name).out.startswith(f"Usage: plague {name} ")


def test_the_version_is_printed():
    assert plague("--version").out.startswith("plague 1.")


def test_a_bug_in_a_game_exits_3_with_a_code_that_reproduces_it(monkeypatch):
    monkeypatch.setattr(Fleas, "decide", lambda *_: 1 / 0)
    err = plague("play", "fleas", "--bot", "random", "--out", "a.plog", stdin="1\n", code=3).err
    assert "Traceback" not in err
    assert "saved in a.plog" in err
    assert "plague share" not in err  # the log lacks the command that crashed
    (code,) = (word for word in err.split() if word.startswith("plague1-"))
    again = plague("replay", code, code=3).err
    assert "ZeroDivisionError" in again
    for told in err, again:
        assert told.endswith("To cut it down and see the traceback: plague shrink CODE\n")


def test_any_other_bug_exits_3_and_is_no_finding(monkeypatch):
    monkeypatch.setattr(pc, "list_games", lambda: 1 / 0)
    assert "Please report" in plague("games", code=3).err


@pytest.mark.parametrize("encoding", ["utf-8", "ascii"])
def test_names_and_notes_cannot_drive_a_terminal(encoding):
    game = pc.new(Fleas, [HOSTILE, "Rui"], meta={HOSTILE: HOSTILE}).end([0], HOSTILE)
    pc.save(game, "a.plog")
    pc.save(pc.new(Fleas, ["Rui", HOSTILE]), "b.plog")
    for call in (
        ("replay", "a.plog"),
        ("validate", "a.plog"),
        ("diff", "a.plog", "b.plog"),
        ("play", "--resume", "b.plog", "--human", 1),
        ("replay", "a.plog", "--seat", "nobody"),
    ):
        run = plague(*call, code=None, encoding=encoding)
        text = run.out + run.err
        assert "\x1b" not in text
        assert "\\x1b[2J[red]:skull:[/x]\\nZo" in text


def test_a_closed_pipe_is_neither_a_finding_nor_a_traceback():
    reader, writer = os.pipe()
    os.close(reader)
    call = [sys.executable, "-m", "plaguecli", "--help"]
    done = subprocess.run(call, stdout=writer, stderr=subprocess.PIPE)
    os.close(writer)
    assert (done.returncode, done.stderr) == (141, b"")


def test_validate_imports_nothing_that_it_does_not_need():
    pc.save(pc.new("black-death"), "a.plog")
    code = "import sys, plaguecli.main as m; m.main(['validate', 'a.plog']); print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert "valid." in loaded
    assert not {"rich", "hypothesis", "cryptography", "jinja2", "filelock"} & set(loaded)


def test_progress_shows_on_a_terminal_only():
    call = "simulate", "fleas", "--games", 3
    assert plague(*call).err == ""
    assert "3/3" in plague(*call, terminal=True).err
