from tests.browser import browser, visit  # noqa: F401
from tests.server.hosting import serve, server  # noqa: F401
