"""What the chapters share: the tables in which each enters its commands and its questions."""

from typing import TYPE_CHECKING

from plaguecore import kit
from plaguecore.games.iberia import commands, events
from plaguecore.games.iberia.state import State
from plaguecore.games.iberia.state.questions import Question

if TYPE_CHECKING:
    from plaguecore.games.iberia import commands as c, events as e
else:
    c, e = kit.shared(commands), kit.shared(events)

__all__ = ["DECIDE", "QUESTIONS", "Commands", "Draft", "ask", "c", "e"]

Draft = kit.Draft[State, events.Event]
Commands = tuple[c.Command, ...]

DECIDE = kit.Handlers(c.Command)
"""For each command that answers no question, a function of `(rules, draft, seat, command)`."""

QUESTIONS = kit.Questions(Question, asked=events.QuestionAsked, decline=commands.Done)
ask = QUESTIONS.ask
