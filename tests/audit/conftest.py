import pytest

from tests.audit.events import toys_installed


@pytest.fixture
def here(tmp_path, monkeypatch):
    """An empty working folder with `logs` in it, and the toy games installed."""
    (tmp_path / "logs").mkdir()
    monkeypatch.chdir(tmp_path)
    with toys_installed():
        yield tmp_path
