"""A game in words: its labels, sentences, prompts, hints and reasons."""

from __future__ import annotations

import functools
import string
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, ClassVar, Generic, cast

from attrs import frozen
from typing_extensions import TypeVar

from plaguecore.engine.catalogue import load_class, summary
from plaguecore.engine.codec import notation
from plaguecore.engine.codec.kinds import kinds_of, marked_fields, parts_of
from plaguecore.engine.codec.records import encode
from plaguecore.engine.history import Table
from plaguecore.engine.outcome import Result
from plaguecore.engine.rules import Rules
from plaguecore.engine.steps import Step
from plaguecore.engine.text import capitalised, count, listed, printable, stopped

R = TypeVar("R", bound=Rules, default=Any)

Refusal = tuple[str, str]
"""A stable code, and the reason in the game's words."""

# Reasons for ending a game from outside, where one seat lost.
_GAVE_UP = {
    "resignation": "{} resigned",
    "time_out": "{} ran out of time",
    "time-out": "{} ran out of time",
    "no-show": "{} did not turn up",
}


@frozen
class Label:
    """What people call a city, a card or anything else that has an id.

    Attributes:
        name: Its name, as it stands within a sentence.
        text: What it is or does, in whole sentences; empty if the name says it all.
    """

    name: str
    text: str = ""


Labels = Mapping[str, Mapping[Any, Label]]
"""For each kind of id, the label of each id."""


def plain_label(code: object) -> Label:
    return Label(capitalised(printable(str(code)).replace("_", " ")))


def _plainly(value: object, sentence: str = "") -> str:
    fields = encode(value)
    head = plain_label(fields.pop("type")).name
    details = ", ".join(f"{name} {notation.write_value(item)}" for name, item in fields.items())
    if sentence:
        return f"{sentence.removesuffix('.')} ({details})." if details else sentence
    return f"{head}: {details}." if details else f"{head}."


@functools.lru_cache(1 << 12)
def _parts(sentence: str) -> tuple[tuple[str, str | None, str | None, str | None], ...]:
    """Each stretch of text, with the name and the noun of the blank after it."""
    return tuple(string.Formatter().parse(sentence))


class Narrator(Generic[R]):
    """A game's sentences. It has the `rules`, and the players' `names` made safe to print.

    Like the rules, one serves all games on the same terms and names, in any thread.

    Attributes:
        quiet: Kinds of event that are mere bookkeeping, which a match report leaves out.
        tie_breaks: For a `Result.reason`, the words for a win over a seat with the same score.
    """

    quiet: ClassVar[tuple[type, ...]] = ()
    tie_breaks: ClassVar[dict[str, str]] = {}

    def __init__(self, rules: R, names: Sequence[str]) -> None:
        self.rules = rules
        self.names = tuple(map(printable, names))

    # Names

    def labels(self) -> Labels:
        """The labels of each `Kind` that the game's fields name, and of the kind `phase`.

        They are worked out once for all tables, so they hold no player's name. Under `command`,
        give the types whose tag or docstring would not do for a button.
        """
        return {}

    def label(self, kind: str, id: str | int) -> Label | None:
        """The label of an id; None if there is no such id. A kind without labels has plain ones."""
        if kind == "seat":
            return Label(self.names[id]) if type(id) is int and 0 <= id < len(self.names) else None
        labels = known_labels(self.rules).get(kind)
        return plain_label(id) if labels is None else labels.get(id)

    def name(self, kind: str, id: str | int) -> str:
        """The name in an id's label. An id that has none, as in a forged log, stands for itself."""
        label = self.label(kind, id)
        return label.name if label else printable(str(id))

    def say(self, sentence: str, record: Any = None, /, **blanks: object) -> str:
        """A sentence with its blanks filled in, from `blanks` or else from a record's fields.

        An id in a field becomes its name, and a tuple a list in words. `{count:cube}` gives
        "1 cube" or "2 cubes", and `{count:city|cities}` names the plural.
        """
        fields, said = marked_fields(record.__class__) if record else {}, ""
        for text, name, noun, _ in _parts(sentence):
            said += text
            if name is not None:
                known = name in blanks
                value = blanks[name] if known else self._named(getattr(record, name), fields[name])
                if noun and "{" in noun:
                    noun = self.say(noun, record, **blanks)
                said += count(cast(int, value), *noun.split("|")) if noun else str(value)
        return said

    def _named(self, value: Any, hint: Any) -> Any:
        if isinstance(value, tuple | frozenset):
            return listed(self._named(*part) for part in parts_of(value, hint))
        found = self._label_in(value, hint)
        return found.name if found else printable(value) if isinstance(value, str) else value

    def _label_in(self, value: Any, hint: Any) -> Label | None:
        for kind in kinds_of(value, hint):
            if label := self.label(kind, value):
                return label
        return None

    # Telling a game

    def goal(self) -> str:
        """What the players are trying to do."""
        return f"Win at {self.rules.name}."

    def step(self, step: Step) -> Iterable[str]:
        """At least one sentence: those of a step's events, or of the last if all are quiet."""
        told = [event for event in step.events if not isinstance(event, self.quiet)]
        if events := told or step.events[-1:]:
            return map(self.event, events)
        return ["The game begins." if step.seat is None else f"{self.names[step.seat]} moves."]

    def event(self, event: Any) -> str:
        """A sentence for an event, also a redacted one."""
        return _plainly(event)

    def command(self, command: Any) -> str:
        """A sentence for a command, in the imperative: by default its docstring and its fields."""
        return _plainly(command, summary(type(command)))

    def drawn(self, stream: str, value: str | int) -> str:
        """How to recognise a draw on a real table, or nothing. The value can be anything."""
        return ""

    def reason(self, code: str) -> str:
        """The words for `Result.reason`. One given to `Game.end` can be any text."""
        return code.replace("_", " ")

    def result(self, result: Result) -> str:
        """A sentence for a result."""
        winners = listed(self.names[seat] for seat in result.winners) or "Nobody"
        verb = "win" if len(result.winners) > 1 else "wins"
        losers = [name for seat, name in enumerate(self.names) if seat not in result.winners]
        if len(losers) == 1 and result.reason in _GAVE_UP:
            return f"{winners} {verb}: {_GAVE_UP[result.reason].format(*losers)}."
        won = {result.scores[seat] for seat in result.winners}
        tied = sum(score in won for score in result.scores) > len(result.winners)
        reason = (tied and self.tie_breaks.get(result.reason)) or self.reason(result.reason)
        return f"{winners} {verb}: {stopped(printable(reason))}"

    # Helping a seat to choose

    def prompt(self, view: Any, seat: int) -> str:
        """The question that a seat's legal commands answer. It is asked only if there are any."""
        return "What do you do?" if seat in self.rules.to_act(view) else "Do you play out of turn?"

    def answer(self, view: Any, seat: int, command: Any, field: str) -> Label:
        """The button for the value that a legal command has in one field.

        It stands for all commands with that value and the same earlier fields.
        """
        value, hint = getattr(command, field), marked_fields(command.__class__)[field]
        if isinstance(value, bool):
            return Label("yes" if value else "no")
        named = "none" if value in (None, ()) else str(self._named(value, hint))
        return self._label_in(value, hint) or Label(named)

    def hint(self, view: Any, seat: int, command: Any) -> str:
        """What a player would want to know about a legal command: its odds or cost, if any."""
        return ""

    def shortcuts(self, view: Any, seat: int) -> Mapping[Label, Sequence[Any]]:
        """Runs of commands that a seat often gives together. A label's name is typed for one."""
        return {}

    def ways_from(self, view: Any, seat: int) -> Mapping[str, Sequence[tuple[str, int, str]]]:
        """By place, each move from it: where it leads, what it costs, and how it is made.

        The place where the seat stands comes first.
        """
        return {}

    def commands_meant(self, view: Any, seat: int, text: str) -> Sequence[Any]:
        """The legal commands that a line can mean, which has other words than their ids."""
        return ()

    def draws_meant(self, stream: str, text: str) -> Sequence[str | int]:
        """What a person can mean who names a draw by its look, whether or not it can come up."""
        return ()

    def refusal(self, view: Any, seat: int, command: Any) -> Refusal | None:
        """A stable code and a reason why a command is not legal; None for the plain ones.

        The command has the right types, but its ids and numbers can be anything.
        """
        return None

    def obstacle(
        self, view: Any, seat: int, kind: type, chosen: Mapping[str, Any]
    ) -> Refusal | None:
        """Like `refusal`, where no command of a class is legal, whatever its other fields hold.

        `chosen` has the fields that are settled, often none. Their values can be anything.
        """
        return None


@functools.lru_cache(maxsize=64)
def known_labels(rules: Rules) -> Labels:
    """A game's labels, safe to print, with one for each type of command."""
    types = rules.command_types.items()
    commands = {tag: Label(plain_label(tag).name, summary(cls)) for tag, cls in types}
    own = dict(load_class(rules.narrator)(rules, rules.default_names()).labels())
    own["command"] = commands | dict(own.get("command", {}))
    return {
        kind: {id: Label(printable(it.name), printable(it.text)) for id, it in labels.items()}
        for kind, labels in own.items()
    }


def narrator_of(table: Table) -> Narrator:
    return narrator_for(table.rules, table.header.players)


@functools.lru_cache(maxsize=512)
def narrator_for(rules: Rules, names: tuple[str, ...]) -> Narrator:
    narrator: Narrator = load_class(rules.narrator)(rules, names)
    return narrator
