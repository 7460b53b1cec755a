"""What `plague` does differently on Windows, driven here by saying that this is Windows."""

import errno
import os
import sys
from concurrent.futures import ProcessPoolExecutor
from types import SimpleNamespace

import pytest
import typer.core

import plaguecore as pc
from plaguecli import workers
from plaguecli.main import main
from plaguecli.output import call
from tests.cli.running import Stream, plague

pytestmark = pytest.mark.usefixtures("folder")


@pytest.fixture
def windows(monkeypatch):
    plague("games")  # what is imported now must not take this for Windows
    monkeypatch.setattr(sys, "platform", "win32")
    monkeypatch.setattr(typer.core, "os", SimpleNamespace(**vars(os) | {"name": "nt"}))


@pytest.mark.parametrize("flags", [[], ["--json"]])
def test_a_pattern_is_expanded_since_no_shell_does_it(flags, request, monkeypatch, capsys):
    for name in "ab":
        pc.save(pc.new("fleas"), f"{name}.plog")
    monkeypatch.setattr(sys, "argv", ["plague", "validate", "*.plog", *flags])
    monkeypatch.setattr("gc.set_threshold", lambda _: None)
    if os.name != "nt":
        assert main() == 2
    request.getfixturevalue("windows")
    assert main() == 0
    out = capsys.readouterr().out
    assert ("a.plog" in out, "b.plog" in out) == (True, True)


def test_more_workers_than_a_pool_takes_are_as_many_as_it_takes(windows):
    with workers.executor(64) as pool:
        assert isinstance(pool, ProcessPoolExecutor)


@pytest.mark.parametrize(
    ("word", "quoted"),
    [
        (r"C:\games\a.plog", r"C:\games\a.plog"),
        ("my game.plog", '"my game.plog"'),
        ("Ana&Rui.plog", '"Ana&Rui.plog"'),
        ("Ana's", '"Ana\'s"'),
        ('say "hi"', '"say ""hi"""'),
        ("my games\\", '"my games\\\\"'),
        ("", '""'),
    ],
)
def test_a_printed_command_is_quoted_for_its_shells(windows, word, quoted):
    assert call("view", word) == f"plague view {quoted}"


def test_a_wrapped_code_is_to_be_put_in_double_quotes(windows):
    assert "double quotes" in plague("replay", "plague1-abc", "def=", code=2).err


class Closed(Stream):
    def write(self, text):
        raise OSError(errno.EINVAL, "Invalid argument")


@pytest.mark.parametrize("arguments", [["games"], ["games", "--help"], ["--help"]])
def test_a_closed_pipe_is_an_invalid_argument(windows, monkeypatch, arguments):
    monkeypatch.setattr(sys, "stdout", Closed())
    assert main(arguments) == 141
