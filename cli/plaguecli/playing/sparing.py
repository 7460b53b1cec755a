"""What spares a person a question: a move that is the only one, and a plan that is sent whole."""

from collections.abc import Sequence
from typing import Any

import plaguecore as pc

_DEALS = 100


def only_move(game: pc.Game, seat: int, people: Sequence[int], *, secrets: bool) -> Any:
    """A seat's one command, if it can be played without asking; or else None.

    Another person may want to play first, out of turn. And where people keep secrets from each
    other, not being asked must tell them nothing: it must be the only move whatever is hidden.
    """
    legal = game.legal(seat)

    def is_forced(world: pc.Game) -> bool:
        waiting = (other for other in people if other not in world.to_act)
        return world.legal(seat) == legal and not any(map(world.legal, waiting))

    if len(legal) != 1 or seat not in game.to_act or not is_forced(game):
        return None
    worlds = (game.imagine(None, deal) for deal in range(_DEALS if secrets else 0))
    return legal[0] if all(map(is_forced, worlds)) else None


class Plan:
    """Secret moves that one seat has chosen, and can change until a move that others see.

    Attributes:
        runs: The commands, grouped as they were chosen.
    """

    def __init__(self, seat: int) -> None:
        self.runs: list[tuple[Any, ...]] = []
        self._seat = seat

    @property
    def commands(self) -> list[Any]:
        return [command for run in self.runs for command in run]

    def seen(self, game: pc.Game) -> pc.Game:
        """The seat's game with the plan carried out. A plan that no longer fits is dropped."""
        try:
            return game.preview(self._seat, self.commands).seen
        except pc.IllegalCommand:
            self.runs.clear()
            return game.seen_by(self._seat)

    def holds(self, seen: pc.Game, run: Sequence[Any]) -> bool:
        """Whether these commands can wait: others see none of them, and the seat goes on."""
        preview = seen.preview(self._seat, run)
        after = preview.seen
        events = [event for step in after.steps[-len(run) :] for event in step.events]
        hidden = all(after.rules.redact(event, None) != event for event in events)
        return preview.complete and bool(events) and hidden and self._seat in after.to_act
