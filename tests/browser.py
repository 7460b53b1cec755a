"""Chromium for tests: the fixtures `browser` and `visit`."""

import os
import shutil

import pytest

NAMES = ("chromium", "chromium-browser", "google-chrome")
HOSTILE = "</script><img src=x onerror=alert(1)>"


def _missing(reason):
    if os.environ.get("PLAGUE_NO_SKIPS"):
        pytest.fail(f"{reason}, and PLAGUE_NO_SKIPS is set")
    pytest.skip(reason)


# One for a module: Playwright holds the thread's event loop, which other tests may need.
@pytest.fixture(scope="module")
def browser():
    """A running Chromium."""
    if not (path := next(filter(None, map(shutil.which, NAMES)), None)):
        _missing("there is no chromium on PATH")
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path, args=["--disable-gpu"])


@pytest.fixture
def visit(browser):
    """`visit(path or url, **context options)` opens a page in a browser context of its own.

    The page's `problems` lists its console errors, exceptions and dialogs, and its `fetched` every
    address that it asked for beside its own.
    """
    contexts = []

    def visit(address, **options):
        url = address if isinstance(address, str) else address.resolve().as_uri()
        contexts.append(browser.new_context(**options))
        page = contexts[-1].new_page()
        page.problems, page.fetched = [], []

        def asked(request):
            if request.url != url.partition("#")[0]:
                page.fetched.append(request.url)

        page.on("request", asked)
        page.on("console", lambda line: line.type == "error" and page.problems.append(line.text))
        page.on("pageerror", lambda error: page.problems.append(str(error)))
        page.on("dialog", lambda dialog: (page.problems.append(dialog.message), dialog.dismiss()))
        page.goto(url)
        return page

    yield visit
    for context in contexts:
        context.close()
