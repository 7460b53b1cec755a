"""A command put together one field at a time, and why there is none like that."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any, Generic

from attrs import frozen

from plaguecore.engine.codec import storable
from plaguecore.engine.codec.records import encode
from plaguecore.engine.errors import DataError
from plaguecore.engine.narrator import Narrator, known_labels
from plaguecore.engine.rules import C
from plaguecore.engine.text import capitalised, quoted


@frozen
class Answer(Generic[C]):
    """One value that a field can have.

    Attributes:
        value: The value as `to_dict` gives it. Add it to what was chosen, under the field's name.
        label: What to write on its button.
        hint: What a player would want to know: the command's odds or cost, or what the thing is.
        command: The command, once this answer leaves just one.
    """

    value: object
    label: str
    hint: str
    command: C | None


@frozen
class Choices(Generic[C]):
    """The next thing for a seat to choose.

    Attributes:
        field: `type`, or one of a command's fields.
        answers: Its values, in the order of `legal`; none if no legal command fits.
    """

    field: str
    answers: tuple[Answer[C], ...]


def fitting(legal: tuple[Any, ...], chosen: object) -> list[tuple[Any, dict[str, Any]]]:
    """The legal commands that have the chosen values, each with its dict."""
    if not isinstance(chosen, Mapping):
        raise DataError(f"what is chosen must be a map, not {quoted(chosen)}")
    # As bytes, since True equals 1.
    wanted = {k: storable.pack(v) for k, v in storable.json_value(chosen, "the choice", 1).items()}
    return [
        (command, form)
        for command, form in zip(legal, map(encode, legal), strict=True)
        if all(key in form and storable.pack(form[key]) == value for key, value in wanted.items())
    ]


def choices(
    narrator: Narrator, view: Any, seat: int, legal: tuple[Any, ...], chosen: Mapping[str, Any]
) -> Choices[Any]:
    found = fitting(legal, chosen)
    field = "type"
    if found and "type" in chosen:
        first = found[0][1]
        field = next((key for key in first if any(it[key] != first[key] for _, it in found)), field)
    groups: dict[bytes, list[tuple[Any, dict[str, Any]]]] = {}
    for command, form in found:
        groups.setdefault(storable.pack(form[field]), []).append((command, form))
    answers = []
    for (command, form), *others in groups.values():
        if field == "type":
            label = known_labels(narrator.rules)["command"][command.tag]
        else:
            label = narrator.answer(view, seat, command, field)
        name = label.name if label.name in narrator.names else capitalised(label.name)
        hint = "" if others else narrator.hint(view, seat, command)
        answers.append(Answer(form[field], name, hint or label.text, None if others else command))
    return Choices(field, tuple(answers))
