"""The four games have one shape, and their rules hold no trick for speed."""

import ast
from pathlib import Path

import pytest

from plaguecore import games
from tests.support import GAMES

PARTS = {
    *("components", "options", "state", "commands", "events", "evolve", "rules", "index"),
    *("invariants", "text", "drawing", "bot"),
}
BIT_OPERATORS = (ast.LShift, ast.RShift, ast.BitAnd, ast.BitXor, ast.Invert)
TRICKS = {"cache", "lru_cache", "cached_property", "bit_count", "bit_length", "selected", "menu"}


@pytest.fixture(params=GAMES)
def folder(request):
    return Path(games.__file__).parent / request.param.replace("-", "_")


def modules(folder):
    return {
        path.stem
        for path in folder.iterdir()
        if path.suffix in ("", ".py") and not path.name.startswith("__")
    }


def nodes(folder):
    for path in sorted(folder.glob("*.py")):
        for node in ast.walk(ast.parse(path.read_text("utf-8"))):
            yield f"{path.name}:{getattr(node, 'lineno', '')}", node


def test_a_game_has_just_the_usual_parts(folder):
    assert modules(folder) == PARTS
    assert (folder / "components.toml").is_file()
    assert modules(folder / "rules") >= {"dispatch"}
    assert modules(folder / "text") >= {"narration", "hints", "refusals"}
    assert modules(folder / "drawing") >= {"terminal"}
    assert (folder / "index").is_dir()


def test_the_bookkeeping_has_the_modules_of_the_events(folder):
    if (folder / "events").is_dir():
        assert modules(folder / "evolve") - {"pieces"} == modules(folder / "events")
    else:
        assert (folder / "evolve.py").is_file()


def test_a_rule_takes_the_rules_and_then_the_draft_or_the_state(folder):
    for place, node in nodes(folder / "rules"):
        if isinstance(node, ast.FunctionDef):
            types = {
                each.arg: each.annotation and ast.unparse(each.annotation)
                for each in node.args.args
            }
            names = [name for name in types if name != "self"]
            assert "rules" not in names[1:], place
            assert [name for name in names if types[name] == "Draft"] in ([], ["draft"]), place
            if "draft" in names:
                assert types["draft"] == "Draft", place
                assert names.index("draft") == ("rules" in names), place


def test_a_rule_holds_no_bit_arithmetic_cache_or_private_field(folder):
    for place, node in nodes(folder / "rules"):
        assert not isinstance(getattr(node, "op", None), BIT_OPERATORS), place
        if isinstance(node, ast.Attribute):
            assert not node.attr.startswith("_") or node.attr.endswith("__"), place
        assert not TRICKS & {getattr(node, key, None) for key in ("attr", "id", "name")}, place
