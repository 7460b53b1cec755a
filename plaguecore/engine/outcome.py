"""Where a game stands and how it came out, in the same shape for every game."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from attrs import frozen


@frozen
class Status:
    """Where a game stands.

    Attributes:
        turn: The game's own turn or round, from 1; 0 during the setup.
        phase: The part of the turn, as a code.
        scores: A number for each seat.
    """

    turn: int
    phase: str
    scores: tuple[int, ...]


@frozen
class Result:
    """How a game came out.

    Attributes:
        winners: The seats that won; none if all lost together.
        places: Each seat's place, from 1. Seats that tie share the better place.
        scores: Each seat's final score.
        reason: Why the game ended, as a code.
    """

    winners: tuple[int, ...]
    places: tuple[int, ...]
    scores: tuple[int, ...]
    reason: str

    @classmethod
    def ranked(cls, keys: Sequence[Any], scores: Sequence[int], reason: str) -> Result:
        """The result in which the highest key wins. A key can be a tuple with the tie-breaks."""
        places = tuple(1 + sum(other > key for other in keys) for key in keys)
        winners = tuple(seat for seat, place in enumerate(places) if place == 1)
        return cls(winners, places, tuple(scores), reason)

    @classmethod
    def declared(cls, winners: Sequence[int], scores: Sequence[int], reason: str) -> Result:
        """The result in which these seats win, and the others share the next place."""
        places = tuple(1 if seat in winners else len(winners) + 1 for seat in range(len(scores)))
        return cls(tuple(winners), places, tuple(scores), reason)
