"""A typed frontend gets exact types, and is told when it forgets an event."""

import re
from pathlib import Path

import pytest

from plaguecore.games import carcassonne

ROOT = Path(__file__).parents[2]
FRONTEND = """\
from typing import assert_never, assert_type

import plaguecore as pc
from plaguecore.games import carcassonne as c


def tag(event: c.Event) -> str:
    match event:
{cases}
        case _:
            assert_never(event)


game = pc.load("a.plog", c.Carcassonne)
game = pc.new(c.Carcassonne, players=2)
assert_type(game.state, c.State)
assert_type(game.legal(0)[0], c.Command)
print([tag(event) for event in game.play(0, game.legal(0)[0]).seen_by(1).steps[-1].events])
"""


def frontend(events):
    cases = (
        f"        case c.{event.__name__}():\n            return {event.tag!r}" for event in events
    )
    return FRONTEND.format(cases="\n".join(cases))


def test_a_match_on_events_must_be_exhaustive(tmp_path, monkeypatch):
    mypy = pytest.importorskip("mypy.api", reason="mypy comes with the extra `dev`")
    forgotten, *others = events = list(carcassonne.Carcassonne.event_types.values())
    (tmp_path / "whole.py").write_text(frontend(events))
    (tmp_path / "forgetful.py").write_text(frontend(others))
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("MYPYPATH", str(ROOT))
    printed = mypy.run(["--strict", "--follow-imports=silent", "whole.py", "forgetful.py"])[0]
    ((file, error),) = re.findall(r"^(\w+)\.py:\d+: error: (.*)", printed, re.MULTILINE)
    assert file == "forgetful"
    assert f'"assert_never" has incompatible type "{forgotten.__name__}"' in error
