from importlib.metadata import EntryPoint

import pytest

from plaguecore.engine import catalogue


@pytest.fixture
def folder(tmp_path, monkeypatch):
    """An empty working folder, in which the toy game `fleas` is installed beside the four."""
    fleas = EntryPoint("fleas", "tests.toy:Fleas", "plaguecore.games")
    points = catalogue._entry_points() | {"fleas": fleas}
    monkeypatch.setattr(catalogue, "_entry_points", lambda: points)
    monkeypatch.chdir(tmp_path)
    return tmp_path
