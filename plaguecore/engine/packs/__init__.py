"""Component packs. Pickles name this module as the home of `Pack` and `Block`."""

from __future__ import annotations

import os
from collections.abc import Mapping
from typing import Any, Generic, TypeAlias

from attrs import field, frozen
from typing_extensions import TypeVar

from plaguecore.engine.codec import storable

P = TypeVar("P", default=Any)


@frozen
class Block:
    """Where one table of a pack comes from.

    Attributes:
        name: The table, such as `cards.famine`.
        provenance: `rulebook`, `sourced`, `recalled`, `house`, or `owner` if it was replaced.
        source: Where a sourced table was read.
        exceptions: Rows and fields that come from elsewhere, such as `C18: rulebook`.
    """

    name: str
    provenance: str
    source: str
    exceptions: tuple[str, ...]


@frozen
class Pack(Generic[P]):
    """The components that a game is played with.

    Attributes:
        id: The built-in pack underneath.
        digest: SHA-256 of the resulting content, in hex.
        components: The map, tiles and cards, as the game's own typed classes.
        blocks: Where each table comes from.
    """

    id: str
    digest: str
    _replace: bytes | None = field(repr=False)
    components: P = field(eq=False, repr=False)
    blocks: tuple[Block, ...] = field(eq=False, repr=False)

    @property
    def replace(self) -> dict[str, Any]:
        """The owner's tables; empty for a built-in pack."""
        return storable.unpack_meta(self._replace)


PackSource: TypeAlias = Pack[Any] | Mapping[str, Any] | str | os.PathLike[str] | None
