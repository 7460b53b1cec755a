"""What the chapters share: the tables in which each enters its commands and its questions."""

from __future__ import annotations

from typing import TYPE_CHECKING

from plaguecore import kit
from plaguecore.games.orleans import commands as c, events
from plaguecore.games.orleans.components import kinds
from plaguecore.games.orleans.state import State, questions as q

if TYPE_CHECKING:
    from plaguecore.games.orleans import events as e
    from plaguecore.games.orleans.rules import Orleans
else:
    e = kit.shared(events)

__all__ = ["DECIDE", "QUESTIONS", "Commands", "Draft", "ask", "e"]

Draft = kit.Draft[State, events.Event]
Commands = tuple[c.Command, ...]

DECIDE = kit.Handlers(c.Command)
"""For each command that answers no question, a function of `(rules, draft, seat, command)`."""

QUESTIONS = kit.Questions(q.Question, asked=e.QuestionAsked, decline=c.Decline)
ask = QUESTIONS.ask

EFFECT_OFFERS = kit.Handlers(kinds.PlaceEffect | kinds.EventEffect)
"""For each effect that asks `WhichEffect`, the legal answers: `(rules, state, seat, effect)`."""

EFFECT_ANSWERS = kit.Handlers(kinds.PlaceEffect | kinds.EventEffect)
"""For each of those, what an answer does: `(rules, draft, seat, effect, command)`."""


@QUESTIONS.offer(q.WhichEffect)
def _offer(rules: Orleans, state: State, question: q.WhichEffect) -> Commands:
    effect = (rules.index.places if state.action else rules.index.events)[question.source].effect
    return EFFECT_OFFERS[type(effect)](rules, state, question.seat, effect)  # type: ignore[no-any-return]


@QUESTIONS.answer(
    q.WhichEffect,
    *(c.Recruit, c.Move, c.Develop, c.TakeCard, c.DrawCard),
    *(c.Give, c.Pay, c.Forfeit, c.Train, c.Bury, c.Travel),
)
def _answer(rules: Orleans, draft: Draft, question: q.WhichEffect, command: c.Command) -> None:
    sources = rules.index.places if draft.state.action else rules.index.events
    effect = sources[question.source].effect
    EFFECT_ANSWERS[type(effect)](rules, draft, question.seat, effect, command)
