"""Questions: how the rules stop for a seat's answer, and only when there is more than one."""

from __future__ import annotations

from typing import TYPE_CHECKING, NoReturn

from plaguecore.engine import Draft, Handlers, interned
from plaguecore.games.iberia import commands as c
from plaguecore.games.iberia import events as e
from plaguecore.games.iberia.questions import Question
from plaguecore.games.iberia.state import Ending, State

if TYPE_CHECKING:
    from plaguecore.games.iberia.rules import Iberia

Step = Draft[State, e.Event]
Commands = tuple[c.Command, ...]

DONE: Commands = (c.Done(),)

ANSWERS = Handlers()
"""By class of question: `(rules, state, question)` gives the commands that answer it."""
ANSWERED = Handlers()
"""By class of question: `(rules, draft, question, command)` acts on the answer."""

_answered = interned(e.QuestionAnswered)


class GameOver(Exception):
    """Stops the rules where they are: the game ends at once, even in mid-outbreak."""


def end_game(draft: Step, reason: Ending) -> NoReturn:
    draft.emit(e.GameEnded(reason))
    raise GameOver


def ask(rules: Iberia, draft: Step, question: Question) -> None:
    """Leaves the question in the state, unless it has one answer, which is taken, or none."""
    answers = ANSWERS[type(question)](rules, draft.state, question)
    if len(answers) > 1:
        draft.emit(e.QuestionAsked(question))
    elif answers:
        ANSWERED[type(question)](rules, draft, question, answers[0])


def answer(rules: Iberia, draft: Step, question: Question, command: c.Command) -> None:
    draft.emit(_answered(question.seat))
    ANSWERED[type(question)](rules, draft, question, command)
