"""What the chapters share: the tables in which each enters its commands and its phases."""

from typing import TYPE_CHECKING

from plaguecore import kit
from plaguecore.games.black_death import commands as c, events
from plaguecore.games.black_death.state import Phase, State

if TYPE_CHECKING:
    from plaguecore.games.black_death import events as e
else:
    _rolls = (events.InfectionFailed, events.SquareInfected, events.UnitConverted)
    _losses = (events.UnitDied, events.CatastropheStruck, events.SquareRuined)
    _others = (events.TurnBegan, events.CardPlayed, events.CardExpired)
    e = kit.shared(events, besides=_rolls + _losses + _others)

__all__ = ["DECIDE", "DONE", "OFFERS", "Commands", "Draft", "e"]

Draft = kit.Draft[State, events.Event]
Commands = tuple[c.Command, ...]

DECIDE = kit.Handlers(c.Command)
"""For each command, a function of `(rules, draft, seat, command)`."""

OFFERS = kit.Handlers(Phase)
"""For each phase, a function of `(rules, state)` that lists the choices, cards apart."""

DONE: Commands = (c.Done(),)
