import itertools

import pytest

import plaguecore as pc


@pytest.fixture
def watch(visit, tmp_path):
    """`watch(game or page, fragment, **context options)` opens a replay."""
    numbers = itertools.count()

    def watch(game, fragment="", **options):
        path = tmp_path / f"{next(numbers)}.html"
        path.write_text(game if isinstance(game, str) else pc.html(game), encoding="utf-8")
        page = visit(path.as_uri() + fragment, **options)
        page.wait_for_selector("#board .sheet > svg")
        return page

    return watch
