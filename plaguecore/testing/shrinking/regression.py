"""A failure written out as a pytest file."""

from __future__ import annotations

import json
import re

from plaguecore.engine.catalogue import find_game, game_ids
from plaguecore.engine.codec import notation
from plaguecore.engine.errors import RulesError, UsageError
from plaguecore.engine.rules import Rules
from plaguecore.engine.text import printable
from plaguecore.log.transcript import header_lines, move_lines
from plaguecore.testing.laws.faults import STUCK, Check, Fault
from plaguecore.testing.laws.stages import STAGES
from plaguecore.testing.scripts import game_of, script_of


def write_test(fault: Fault, check: Check | None) -> str:
    played, game = fault.played, game_of(fault.played)
    imports, cls = ["import plaguecore as pc"], type(game.rules)
    rules = "" if _is_installed(cls) else _imported(cls, imports)
    script, crash = script_of(played), played if isinstance(played, RulesError) else None
    draws = ""
    body = [f"# {printable(fault.message)}"]
    if crash and game.mode != "seeded":
        # The mended step may draw more than the failing one came to.
        body.append(f"drawn = {json.dumps([value for _, value in crash.draws])}")
        draws = ", draws=lambda _, options: drawn.pop(0) if drawn else options[0]"
    constant = ""
    if crash and crash.seat is None:
        options = {name: notation.write_value(value) for name, value in script.options.items()}
        terms = f"{rules or json.dumps(cls.id)}, {script.players}, options={json.dumps(options)}"
        terms += f", pack={tables!r}" if (tables := game.pack.replace) else ""
        terms += f", revision={script.revision}" * (script.revision != cls.revision)
        body.append(f"game = pc.new({terms}{draws or f', seed={json.dumps(script.seed)}'})")
    else:
        lines = (*header_lines(game, private=False), *move_lines(game, private=False))
        text = "\n".join(lines).replace("\\", "\\\\").replace('"""', r"\"\"\"")
        constant = f'\n\nTRANSCRIPT = """\n{text}\n"""'
        body.append(f"game = pc.from_transcript(TRANSCRIPT{rules and ', '}{rules})")
        if crash:
            body.append(f"game = game.play({crash.seat}, {json.dumps(str(crash.command))}{draws})")
    body += _checking(fault, check, imports)
    about = check.__name__.removeprefix("test_") if check else fault.cause.partition(" in ")[0]
    name = re.sub(r"\W+", "_", f"test_{cls.id}_{about}".lower())
    head = f"def {name[:70].strip('_')}():"
    return "\n".join(imports) + constant + "\n\n\n" + "\n    ".join([head, *body]) + "\n"


def _checking(fault: Fault, check: Check | None, imports: list[str]) -> list[str]:
    if check:
        return [
            f"verdict = {_imported(check, imports, 'check')}(game)",
            "assert verdict is None or verdict",
        ]
    crashed = isinstance(fault.played, RulesError)
    by_laws = (crashed or fault.stage in STAGES) and fault.cause != STUCK
    imports.insert(1, f"from plaguecore.testing import {'check_laws' if by_laws else 'check_game'}")
    return ["check_laws(game, probes=None)" if by_laws else "check_game(game)"]


def _is_installed(cls: type[Rules]) -> bool:
    return cls.id in game_ids() and find_game(cls.id) is cls


def _imported(thing: object, imports: list[str], alias: str = "") -> str:
    module, name = getattr(thing, "__module__", ""), getattr(thing, "__qualname__", "")
    if not name.isidentifier():
        cause = "a test can import only a check and a game that stand at the top of a module"
        raise UsageError(cause, code="check")
    # Under its own name, pytest would take a check called test_... for a test.
    renamed = alias if name.startswith("test") else ""
    if "." not in module:
        imports.append(f"# Keep {module}.py beside this file, or elsewhere on Python's path.")
    imports.append(f"from {module} import {name}{renamed and ' as '}{renamed}")
    return renamed or name
