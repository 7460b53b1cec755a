"""Finding the function for a command, an event or a phase, with none forgotten."""

from __future__ import annotations

import inspect
from collections.abc import Callable, Iterable
from typing import Any, TypeVar

from plaguecore.engine.codec import typeinfo
from plaguecore.engine.text import listed

F = TypeVar("F", bound=Callable[..., Any])


class Handlers(dict[Any, Callable[..., Any]]):
    """A function for each member of a union, or for each value of a `Literal`.

    A look-up is quicker than a long `match`, and lets each chapter keep its own handlers.
    """

    def __init__(self, kinds: Any) -> None:
        self._kinds = typeinfo.choices(kinds) or typeinfo.members(kinds)

    def on(self, *kinds: Any) -> Callable[[F], F]:
        """Decorates the function that handles these. Each can have only one."""
        kinds = tuple(map(inspect.unwrap, kinds))  # as a `shared` twin names them
        if strays := [kind for kind in kinds if kind not in self._kinds]:
            raise TypeError(f"there can be no handler for {_named(strays)} here")
        if taken := [kind for kind in kinds if kind in self]:
            raise TypeError(f"there is a handler for {_named(taken)} already")

        def register(handler: F) -> F:
            self.update(dict.fromkeys(kinds, handler))
            return handler

        return register

    def complete(self, besides: Iterable[Any] = ()) -> dict[Any, Callable[..., Any]]:
        """The finished table. Call it on import, once every handler is in.

        Raises:
            TypeError: A kind has no handler, and is not among those `besides`.
        """
        handled = {*self, *besides}
        if missing := [kind for kind in self._kinds if kind not in handled]:
            raise TypeError(f"there is no handler for {_named(missing)}")
        return dict(self)  # a plain dict is quicker to look up in


def _named(kinds: Iterable[Any]) -> str:
    return listed(getattr(kind, "__name__", kind) for kind in kinds)
