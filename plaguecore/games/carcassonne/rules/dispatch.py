"""What the chapters share: the tables in which each enters its commands and its phases."""

from typing import TYPE_CHECKING

from plaguecore import kit
from plaguecore.games.carcassonne import commands as c, events
from plaguecore.games.carcassonne.state import Phase, State

if TYPE_CHECKING:
    from plaguecore.games.carcassonne import events as e
else:
    e = kit.shared(
        events,
        besides=(
            *(events.TilePlaced, events.FeatureScored, events.FigureReturned, events.FigureFled),
            *(events.OutbreakBegan, events.OutbreakEradicated, events.FleaPlaced),
            *(events.FleasCutOff, events.FleasRevived),
            *(events.FigureDeployed, events.FugitivePicked),
        ),
    )

__all__ = ["DECIDE", "OFFERS", "Commands", "Draft", "e"]

Draft = kit.Draft[State, events.Event]
Commands = tuple[c.Command, ...]

DECIDE = kit.Handlers(c.Command)
"""For each command, a function of `(rules, draft, seat, command)`."""

OFFERS = kit.Handlers(Phase)
"""For each phase, a function of `(rules, state)` that lists the active player's commands."""
