"""What the chapters share: the tables in which each enters its commands and its questions."""

from typing import TYPE_CHECKING

from plaguecore import kit
from plaguecore.games.iberia import commands as c, events
from plaguecore.games.iberia.state import State
from plaguecore.games.iberia.state.questions import Question

if TYPE_CHECKING:
    from plaguecore.games.iberia import events as e
else:
    e = kit.shared(events)

__all__ = ["DECIDE", "QUESTIONS", "Commands", "Draft", "ask", "e"]

Draft = kit.Draft[State, events.Event]
Commands = tuple[c.Command, ...]

DECIDE = kit.Handlers(c.Command)
"""For each command that answers no question, a function of `(rules, draft, seat, command)`."""

QUESTIONS = kit.Questions(Question, asked=events.QuestionAsked, decline=c.Done)
ask = QUESTIONS.ask
