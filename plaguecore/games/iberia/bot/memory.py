"""Answers that a plan asks for again and again."""

from __future__ import annotations

import functools
from collections.abc import Callable
from typing import Any, TypeVar, cast

F = TypeVar("F", bound=Callable[..., Any])


def remembered(method: F) -> F:
    """Like `functools.cache` on a method, but the answers go when their object does."""
    return cast(F, functools.cached_property(lambda self: functools.cache(method.__get__(self))))
