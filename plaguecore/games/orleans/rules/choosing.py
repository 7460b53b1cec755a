"""Decisions in the middle of an effect: how one is offered, and how its answer finds its rule."""

from typing import Any

from plaguecore.engine import Draft, Handlers, interned
from plaguecore.games.orleans import commands as cmd
from plaguecore.games.orleans import events as ev
from plaguecore.games.orleans.state import Choice, EffectChoice, ShieldChoice, State
from plaguecore.games.orleans.tables import Tables

Table = Draft[State, ev.Event]
Commands = tuple[cmd.Command, ...]

OPTIONS = Handlers()
"""For each kind of choice or effect, the commands that answer it: `(t, state, seat, subject)`."""

ANSWERS = Handlers()
"""For each of those, what an answer does: `(t, draft, seat, subject, command)`."""

DONE, DECLINE = cmd.Done(), cmd.Decline()

_opened = interned(ev.ChoiceOpened)
_closed = interned(ev.ChoiceClosed)
_declined = interned(ev.Declined)


def subject_of(t: Tables, state: State, choice: Choice) -> Any:
    """What a choice is about: the effect of a place or an event, or else the choice itself."""
    if type(choice) is EffectChoice:
        return (t.places if state.action else t.events)[choice.source].effect
    return choice


def options(t: Tables, state: State, choice: Choice) -> Commands:
    subject = subject_of(t, state, choice)
    commands: Commands = OPTIONS[type(subject)](t, state, choice.seat, subject)
    return commands


def offer(t: Tables, draft: Table, choice: Choice) -> bool:
    """Waits for a decision, or makes it if there is only one way. False if there is none."""
    commands = options(t, draft.state, choice)
    if len(commands) > 1:
        ask(draft, choice)
    elif commands:
        _carry_out(t, draft, choice, commands[0])
    return bool(commands)


def ask(draft: Table, choice: Choice) -> None:
    """Waits for a decision even if there is only one way, as where that would betray a hand."""
    draft.emit(_opened(choice))


def answer(t: Tables, draft: Table, choice: Choice, command: cmd.Command) -> None:
    draft.emit(_closed(choice.seat))
    if type(command) is cmd.Decline:
        draft.emit(_declined(choice.seat))
    _carry_out(t, draft, choice, command)


def _carry_out(t: Tables, draft: Table, choice: Choice, command: cmd.Command) -> None:
    # Declining the Sacristy lets the event happen; any other offer just lapses.
    if type(command) is not cmd.Decline or type(choice) is ShieldChoice:
        subject = subject_of(t, draft.state, choice)
        ANSWERS[type(subject)](t, draft, choice.seat, subject, command)
