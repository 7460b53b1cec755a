"""Code that was compiled when the bundle was made.

Most of a start would go to compiling: Pyodide's standard library comes as source, and attrs, cattrs
and dataclasses write the source of each class's methods. Other source is compiled as usual.
"""

import builtins
import marshal
from _blake2 import blake2b
from typing import Any

known: dict[bytes, bytes] = {}
"""Marshalled code, by a hash of all that `compile` was given."""

_compile = builtins.compile


def install(learning: bool = False) -> None:
    def compile(source: Any, filename: Any, mode: str, *flags: Any, **named: Any) -> Any:
        if flags or named.keys() - {"dont_inherit"} or not isinstance(source, str | bytes):
            return _compile(source, filename, mode, *flags, **named)
        text = source.encode(errors="surrogatepass") if isinstance(source, str) else source
        key = blake2b(f"{filename}\0{mode}\0".encode() + text, digest_size=16).digest()
        if key in known:
            return marshal.loads(known[key])
        code = _compile(source, filename, mode, dont_inherit=True)
        if learning:
            known[key] = marshal.dumps(code)
        return code

    builtins.compile = compile
    import dataclasses

    vars(dataclasses)["exec"] = lambda text, *spaces: exec(
        compile(text, "<string>", "exec"), *spaces
    )
