"""The bases of every game's commands and events."""

from __future__ import annotations

from typing import ClassVar

from plaguecore.engine.codec import notation


class BaseCommand:
    """What a seat decides, in the imperative. A subclass is a frozen attrs class.

    `str(command)` is its one line of text.

    Attributes:
        tag: The stored name, which outlives a renaming of the class.
    """

    __slots__ = ()
    tag: ClassVar[str]

    def __str__(self) -> str:
        return notation.write(self)


class BaseEvent:
    """A fact in the past tense, with its outcome. A subclass is a frozen attrs class.

    Attributes:
        tag: The stored name. A released event never changes its meaning.
    """

    __slots__ = ()
    tag: ClassVar[str]
