"""What the chapters share."""

from plaguecore import engine
from plaguecore.games.black_death.commands import Command, Done
from plaguecore.games.black_death.events import Event
from plaguecore.games.black_death.state import State

Draft = engine.Draft[State, Event]
Choices = tuple[Command, ...]

DECIDE = engine.Handlers()
"""For each command but `Done`, a function of the tables, the draft, the seat and the command."""

DONE: Choices = (Done(),)
