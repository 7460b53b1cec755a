import pytest

from tests.audit.conftest import here  # noqa: F401
from tests.audit.events import toys_installed
from tests.tournament.planted import plant


@pytest.fixture(scope="session")
def planted(tmp_path_factory):
    """A tournament with one case of each finding: its audit, and the findings that were planted."""
    with toys_installed():
        return plant(tmp_path_factory.mktemp("planted"))
