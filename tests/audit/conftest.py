import pytest

from tests.audit.events import toys_installed
from tests.audit.planted import plant


@pytest.fixture
def here(tmp_path, monkeypatch):
    """An empty working folder with `logs` in it, and the toy games installed."""
    (tmp_path / "logs").mkdir()
    monkeypatch.chdir(tmp_path)
    with toys_installed():
        yield tmp_path


@pytest.fixture(scope="session")
def planted(tmp_path_factory):
    """A tournament with one case of each finding: its audit, and the findings that were planted."""
    with toys_installed():
        return plant(tmp_path_factory.mktemp("planted"))
