"""`plague rpc`."""

import sys
from collections.abc import Iterator
from typing import BinaryIO

from plaguecore.service import Service


def command() -> None:
    """Answer JSON-RPC 2.0 on standard input and output, one message a line, in UTF-8.

    It is for a frontend in any language, which starts this and keeps it running until it closes
    the input. A bad line gets an error, and the next is read. No method reads or writes a file.
    The method rpc.discover describes them all. To try it, type:

    {"jsonrpc": "2.0", "id": 1, "method": "new", "params": {"game": "iberia", "players": 2}}
    """
    service, out = Service(), sys.stdout.buffer
    for line in _lines(sys.stdin.buffer, service.max_message):
        if (line.strip() or len(line) > service.max_message) and (response := service.answer(line)):
            out.write(response.encode() + b"\n")
            out.flush()


def _lines(source: BinaryIO, limit: int) -> Iterator[bytes]:
    """Each line without its end. Of one that is past the limit, only enough to be refused."""
    while line := source.readline(limit + len(b"\r\n")):
        rest = line
        while rest and not rest.endswith(b"\n"):
            rest = source.readline(1 << 16)
        yield line.removesuffix(b"\n").removesuffix(b"\r")
