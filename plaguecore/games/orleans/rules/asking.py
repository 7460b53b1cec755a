"""Decisions in the middle of an effect: how one is offered, and how its answer finds its rule."""

from typing import Any

from plaguecore.engine import Draft, Handlers, interned
from plaguecore.games.orleans import commands as cmd, events as ev
from plaguecore.games.orleans.questions import Question, WhichEffect, WhichShield
from plaguecore.games.orleans.state import State
from plaguecore.games.orleans.tables import Tables

Table = Draft[State, ev.Event]
Commands = tuple[cmd.Command, ...]

OPTIONS = Handlers()
"""For each kind of question or effect, the commands that answer it: `(t, state, seat, subject)`."""

ANSWERS = Handlers()
"""For each of those, what an answer does: `(t, draft, seat, subject, command)`."""

DONE, DECLINE = cmd.Done(), cmd.Decline()

_opened = interned(ev.QuestionAsked)
_closed = interned(ev.QuestionAnswered)
_declined = interned(ev.Declined)


def subject_of(t: Tables, state: State, question: Question) -> Any:
    """What a question is about: the effect of a place or an event, or else the question itself."""
    if type(question) is WhichEffect:
        return (t.places if state.action else t.events)[question.source].effect
    return question


def options(t: Tables, state: State, question: Question) -> Commands:
    subject = subject_of(t, state, question)
    commands: Commands = OPTIONS[type(subject)](t, state, question.seat, subject)
    return commands


def offer(t: Tables, draft: Table, question: Question) -> bool:
    """Waits for a decision, or makes it if there is only one way. False if there is none."""
    commands = options(t, draft.state, question)
    if len(commands) > 1:
        ask(draft, question)
    elif commands:
        _carry_out(t, draft, question, commands[0])
    return bool(commands)


def ask(draft: Table, question: Question) -> None:
    """Waits for a decision even if there is only one way, as where that would betray a hand."""
    draft.emit(_opened(question))


def answer(t: Tables, draft: Table, question: Question, command: cmd.Command) -> None:
    draft.emit(_closed(question.seat))
    if type(command) is cmd.Decline:
        draft.emit(_declined(question.seat))
    _carry_out(t, draft, question, command)


def _carry_out(t: Tables, draft: Table, question: Question, command: cmd.Command) -> None:
    # Declining the Sacristy lets the event happen; any other offer just lapses.
    if type(command) is not cmd.Decline or type(question) is WhichShield:
        subject = subject_of(t, draft.state, question)
        ANSWERS[type(subject)](t, draft, question.seat, subject, command)
