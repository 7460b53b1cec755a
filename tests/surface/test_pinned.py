"""What was released is never taken back: names, signatures, flags, finding codes and schemas."""

import functools
import importlib
import inspect

import pytest

from tests.surface import listing

facts = functools.cache(listing.facts)


def test_nothing_public_was_removed_or_changed():
    assert sorted(listing.pinned() - facts()) == []


def test_all_that_is_public_is_pinned():
    new = sorted(facts() - listing.pinned())
    assert new == [], "if these are meant to stay for good, run `python -m tests.surface.listing`"


@pytest.mark.parametrize("package", listing.PACKAGES)
def test_every_public_function_and_class_is_documented(package):
    module = importlib.import_module(package)
    public = [getattr(module, name) for name in module.__all__]
    ours = [each for each in public if inspect.isfunction(each) or inspect.isclass(each)]
    assert [each.__name__ for each in ours if not each.__doc__] == []
    assert set(module.__all__) <= set(dir(module))
    assert not hasattr(module, "no_such_name")
