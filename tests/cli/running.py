"""Runs `plague` in this process, which is a hundred times quicker than starting one."""

import io
import json
import sys
from dataclasses import dataclass
from unittest import mock

from plaguecli.main import main


@dataclass
class Run:
    code: int
    data: bytes
    err: str

    @property
    def out(self):
        return self.data.decode()

    @property
    def json(self):
        return json.loads(self.data)


class Stream(io.TextIOWrapper):
    def __init__(self, data=b"", encoding="utf-8", terminal=False):
        super().__init__(io.BytesIO(data), encoding=encoding, newline="\n", write_through=True)
        self.terminal = terminal

    def isatty(self):
        return self.terminal


def plague(*arguments, stdin="", code=0, encoding="utf-8", terminal=False):
    """Runs a command and asserts its exit code, unless `code` is None.

    `stdin` is text, bytes, or a stream of the test's own.
    """
    if isinstance(stdin, str | bytes):
        stdin = Stream(stdin.encode() if isinstance(stdin, str) else stdin)
    out, err = Stream(b"", encoding, terminal), Stream(b"", encoding, terminal)
    with mock.patch.multiple(sys, stdin=stdin, stdout=out, stderr=err):
        exited = main([str(argument) for argument in arguments])
    run = Run(exited, out.buffer.getvalue(), err.buffer.getvalue().decode(encoding))
    assert code in (None, exited), f"exit {exited}, not {code}:\n{run.data[-2000:]}\n{run.err}"
    return run
