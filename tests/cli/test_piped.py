"""Piped input plays as it did in release e556680, which wrote the logs that `piped.json` names."""

import hashlib
import json
import subprocess
import sys
from pathlib import Path

import pytest

import plaguecore as pc
from tests.cli.running import plague

SCRIPTS = json.loads(Path(__file__).with_name("piped.json").read_text())


@pytest.mark.parametrize("name", SCRIPTS)
def test_a_script_writes_the_log_that_it_always_did(name, folder):
    script = SCRIPTS[name]
    typed = script["typed"].replace("|", "\n") + "\n"
    plague("play", *script["flags"].split(), "--revision", 1, "--out", "a.plog", stdin=typed)
    assert len(pc.load("a.plog").steps) == script["steps"]
    assert hashlib.sha256((folder / "a.plog").read_bytes()).hexdigest() == script["sha256"]


def test_a_pipe_loads_no_prompt_toolkit(folder):
    call = sys.executable, "-X", "importtime", "-m", "plaguecli", "play", "iberia"
    run = subprocess.run(call, input=b"1\n", capture_output=True, check=True, cwd=folder)
    assert b"plaguecli.playing.session" in run.stderr
    assert b"prompt_toolkit" not in run.stderr
