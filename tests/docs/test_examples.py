"""Every Python block and every `$` line of the README and the manual is run, page by page."""

import os
import re
import subprocess
import sys
import tomllib
import types
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]
BLOCK = re.compile(r"^```(python|console)[^\n]*\n(.*?)^```$", re.MULTILINE | re.DOTALL)
INCLUDE = re.compile(r'^--8<-- "([^":]+)(?::(\w+))?"$', re.MULTILINE)


def included(found):
    text = (ROOT / found[1]).read_text("utf-8")
    if found[2]:
        text = text.partition(f"[start:{found[2]}]")[2].partition(f"[end:{found[2]}]")[0]
    assert text.strip()
    return text


def with_the_example_game(folder):
    """An environment that finds Rat Race by its entry point, as if pip had installed it."""
    package = ROOT / "docs/examples/rat_race"
    points = tomllib.loads((package / "pyproject.toml").read_text())["project"]["entry-points"]
    (record := folder / "rat_race-1.0.dist-info").mkdir()
    (record / "METADATA").write_text("Metadata-Version: 2.1\nName: rat-race\nVersion: 1.0\n")
    lines = [f"[{group}]\n{n} = {v}\n" for group, each in points.items() for n, v in each.items()]
    (record / "entry_points.txt").write_text("".join(lines))
    return {"PYTHONPATH": os.pathsep.join([str(package), str(folder)])}


def run_commands(block, environment):
    for line in re.findall(r"^\$ (.*)", block.replace("\\\n", ""), re.MULTILINE):
        expected = re.search(r"# exit (\d+)$", line)
        ran = subprocess.run(
            line, shell=True, env=environment, input="", capture_output=True, text=True
        )
        assert ran.returncode == (int(expected[1]) if expected else 0), (
            line,
            ran.stdout,
            ran.stderr,
        )


@pytest.mark.skipif(os.name != "posix", reason="the examples are written for a POSIX shell")
@pytest.mark.parametrize(
    "page",
    [page for page in PAGES if BLOCK.search(page.read_text("utf-8"))],
    ids=lambda page: page.name,
)
def test_the_examples_run(page, tmp_path, tmp_path_factory, monkeypatch):
    monkeypatch.chdir(tmp_path)
    environment = os.environ | {
        "PATH": os.pathsep.join([str(Path(sys.executable).parent), os.environ["PATH"]])
    }
    if page.name == "add-a-game.md":
        environment |= with_the_example_game(tmp_path_factory.mktemp("site"))
    module = types.ModuleType(f"page_{page.stem.replace('-', '_')}")
    monkeypatch.setitem(sys.modules, module.__name__, module)
    for language, block in BLOCK.findall(page.read_text("utf-8")):
        if language == "python":
            exec(compile(INCLUDE.sub(included, block), page.name, "exec"), vars(module))
        else:
            run_commands(block, environment)
