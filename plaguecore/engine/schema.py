"""A game's JSON Schema, derived from the same annotations as its dicts."""

from __future__ import annotations

import inspect
import re
import typing
from typing import Any

import attrs

from plaguecore.engine.catalogue import find_game, summary
from plaguecore.engine.chance import Draw
from plaguecore.engine.codec import kinds, typeinfo
from plaguecore.engine.dicts import to_dict
from plaguecore.engine.game import Game
from plaguecore.engine.messages import BaseCommand
from plaguecore.engine.outcome import Result, Status
from plaguecore.engine.rules import Rules
from plaguecore.engine.steps import Step
from plaguecore.engine.values import FrozenMap, Hidden

Schema = dict[str, Any]

_SCALARS = {str: "string", int: "integer", bool: "boolean", float: "number", type(None): "null"}
_ROOTS = ("Command", "Event", "View", "Options", "Components", "Step", "Status", "Result")
_ATTRIBUTE = re.compile(r"^    (\w+): (.*(?:\n {5,}.*)*)", re.MULTILINE)


def schema(game: str | type[Rules] | Game) -> dict[str, Any]:
    """One JSON Schema (2020-12) for all that `to_dict` gives of a game.

    Its `$defs` hold `Command`, `Event`, `View`, `Options`, `Components`, `Step`, `Status` and
    `Result`. Commands and events are told apart by their `type`.

    Args:
        game: Its id, its class, or a game of it.
    """
    rules = type(game.rules) if isinstance(game, Game) else find_game(game)
    return {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": rules.name,
        "description": summary(rules),
        "anyOf": [_ref(name) for name in _ROOTS],
        "$defs": _Definitions(rules).by_name,
    }


def _ref(name: str) -> Schema:
    return {"$ref": f"#/$defs/{name}"}


def _described(shape: Schema, description: str | None) -> Schema:
    return {"description": "", **shape} | {"description": description} if description else shape


def _object(properties: dict[str, Schema], required: list[str]) -> Schema:
    closed = {"required": required, "additionalProperties": False}
    return {"type": "object", "properties": properties, **closed}


def _attribute_docs(cls: type) -> dict[str, str]:
    """What a class's docstring says of each field, under `Attributes:`."""
    section = inspect.cleandoc(cls.__doc__ or "").partition("\nAttributes:\n")[2]
    return {name: " ".join(words.split()) for name, words in _ATTRIBUTE.findall(section)}


class Shapes:
    """The schemas of types. Each record is defined once, in `by_name`, and then referred to."""

    home = "#/$defs/"

    def __init__(self) -> None:
        self.by_name: dict[str, Schema] = {}
        self._names: dict[Any, str] = {}

    def ref(self, name: str) -> Schema:
        return {"$ref": self.home + name}

    def is_input(self, cls: type) -> bool:
        """Only what callers write may leave a field out. What we write always has them all."""
        return False

    def shape(self, hint: Any) -> Schema:
        hint, kind = kinds.unmarked(hint)
        if kind:
            return _described(self.shape(hint) | {"x-kind": kind.name}, kind.description)
        if typeinfo.is_union(hint):
            return {"anyOf": [self.shape(member) for member in typeinfo.members(hint)]}
        if hint is Hidden:
            return {"const": "?", "description": "Hidden from this seat."}
        if values := typeinfo.choices(hint):
            return {"enum": to_dict(values)}
        if typeinfo.is_record(hint):
            return self.ref(self._define(hint))
        if typing.get_origin(hint) is FrozenMap:
            return self._map(*typing.get_args(hint))
        if (fixed := typeinfo.fixed_items(hint)) is not None:
            names = ", ".join(getattr(hint, "_fields", ()))
            fixed = tuple(kinds.marked_fields(hint).values()) if names else fixed
            return _described(self._tuple(fixed), names and f"[{names}]")
        if (item := typeinfo.repeated_item(hint)) is not None:
            unique = {"uniqueItems": True} if typing.get_origin(hint) is frozenset else {}
            return {"type": "array", "items": self.shape(item), **unique}
        return {} if hint in (object, Any) else {"type": _SCALARS[hint]}

    def _map(self, key: Any, item: Any) -> Schema:
        if not typeinfo.is_textual(kinds.unmarked(key)[0]):
            return {"type": "array", "items": self._tuple((key, item))}
        keys = {} if key is str else {"propertyNames": self.shape(key)}
        return {"type": "object", "additionalProperties": self.shape(item), **keys}

    def _tuple(self, items: tuple[Any, ...]) -> Schema:
        sized = {"type": "array", "minItems": len(items), "maxItems": len(items)}
        shapes = [self.shape(item) for item in dict.fromkeys(items)]
        if len(shapes) == 1:
            return sized | {"items": shapes[0]}
        # Here `items` forbids nothing more, but code generators often know no `prefixItems`.
        return sized | {"prefixItems": list(map(self.shape, items)), "items": {"anyOf": shapes}}

    def _define(self, cls: type) -> str:
        if cls not in self._names:
            name = cls.__name__
            while name in self.by_name:  # a state and a pack can each have their own `City`
                name += "Record"
            self._names[cls] = name
            self.by_name[name] = {}
            self.by_name[name] = self.record(cls)
        return self._names[cls]

    def record(self, cls: Any) -> Schema:
        docs = {k: v for base in cls.__mro__[::-1] for k, v in _attribute_docs(base).items()}
        properties: dict[str, Schema] = {"type": {"const": cls.tag}} if hasattr(cls, "tag") else {}
        for field, _ in typeinfo.public_fields(cls):
            hint = kinds.marked_fields(cls)[field.name]
            words = field.metadata.get("description") or docs.get(field.name)
            properties[field.name] = shape = _described(self.shape(hint), words)
            if self.is_input(cls) and field.default is not attrs.NOTHING:
                shape["default"] = to_dict(field.default)
        for name, hint in typeinfo.public_properties(cls):
            shape = _described(self.shape(hint), summary(getattr(cls, name)))
            properties[name] = shape | {"readOnly": True}
        required = [name for name, shape in properties.items() if "default" not in shape]
        return _described(_object(properties, required), summary(cls))


class _Definitions(Shapes):
    """The `$defs` of one game: its roots, and every record that they reach."""

    def __init__(self, rules: type[Rules]) -> None:
        self._options = rules.options_type
        self.by_name = {name: {} for name in _ROOTS}
        records = {
            "View": (rules.state_type, 'A position. What a seat may not see is "?".'),
            "Options": (rules.options_type, "What can be chosen when a game is set up."),
            "Components": (rules.components_type, "The map, tiles, cards and tables."),
            "Status": (Status, ""),
            "Result": (Result, ""),
        }
        self._names = {cls: name for name, (cls, _) in records.items() if typeinfo.is_record(cls)}
        for name, union, words in (
            ("Command", rules.command_type, "What a seat decides."),
            ("Event", rules.event_type, "A fact in the past tense, with its outcome."),
        ):
            members = [self.shape(member) for member in typeinfo.members(union)]
            self.by_name[name] = _described({"oneOf": members}, words)
        for name, (cls, words) in records.items():
            shape = self.record(cls) if typeinfo.is_record(cls) else {}
            self.by_name[name] = _described(shape, words)
        self.by_name["Step"] = self._step()

    def is_input(self, cls: type) -> bool:
        return cls is self._options or issubclass(cls, BaseCommand)

    def _step(self) -> Schema:
        nothing = {"type": "null"}
        shapes: dict[str, Schema] = {
            "number": {"type": "integer"},
            "seat": {"anyOf": [{"type": "integer"}, nothing]},
            "command": {"anyOf": [_ref("Command"), nothing]},
            "draws": self.shape(tuple[Draw, ...]),
            "events": {"type": "array", "items": _ref("Event")},
            "meta": {"type": "object"},
        }
        docs = _attribute_docs(Step)
        properties = {name: _described(shape, docs.get(name)) for name, shape in shapes.items()}
        return _described(_object(properties, list(properties)), summary(Step))
