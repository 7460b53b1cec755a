"""The OpenRPC document, derived from the methods' own annotations and docstrings."""

from __future__ import annotations

import inspect
import typing
from importlib.metadata import version
from typing import Annotated, Any, TypeVar

from plaguecore.engine.catalogue import summary
from plaguecore.engine.codec import typeinfo
from plaguecore.engine.schema import Schema, Shapes
from plaguecore.service import jsonrpc, results
from plaguecore.service.jsonrpc import Endpoint, Method, methods_of

_TAGGED = {"type": "object", "properties": {"type": {"type": "string"}}, "required": ["type"]}
_MAP = {"type": "object"}
_VARIABLES = {"S": "State", "C": "Command", "E": "Event"}

# What each game has its own form of. `x-game` names it in the `$defs` of that game's schema.
_OWN: dict[str, tuple[Schema, str | None, str]] = {
    "Command": (_TAGGED, "Command", "One of the game's commands."),
    "Event": (_TAGGED, "Event", "One of the game's events."),
    "State": (_MAP, "View", 'The game\'s position. What a seat may not see is "?".'),
    "Options": (_MAP, "Options", "The game's options."),
    "Components": (_MAP, "Components", "The game's map, tiles, cards and tables."),
    "Chosen": (_MAP, None, "Any of the fields of one of the game's commands."),
}

ERRORS = {
    jsonrpc.PARSE_ERROR: "The message is not JSON in UTF-8.",
    jsonrpc.INVALID_REQUEST: "The message is no request, or is past a limit.",
    jsonrpc.NO_METHOD: "There is no such method.",
    jsonrpc.INVALID_PARAMS: "A parameter is missing, unknown or of the wrong type.",
    jsonrpc.INTERNAL_ERROR: "There is a bug in plaguecore or in a game.",
    jsonrpc.REFUSED: "The engine refuses, as it does an illegal move or a damaged log.",
}


def document(endpoint: Endpoint) -> dict[str, Any]:
    shapes = _ProtocolShapes()
    shapes.shape(results.Refusal)
    shapes.shape(results.Hosting)  # what a hosted table's notification holds
    methods = [shapes.method(name, each) for name, each in methods_of(endpoint).items()]
    errors = {str(code): {"code": code, "message": text} for code, text in ERRORS.items()}
    words = "A rules engine for board games. The `data` of every error is a `Refusal`."
    return {
        "openrpc": "1.3.2",
        "info": {"title": "plaguecore", "version": version("plaguecore"), "description": words},
        "methods": methods,
        "components": {"schemas": shapes.by_name, "errors": errors},
    }


class _ProtocolShapes(Shapes):
    home = "#/components/schemas/"

    def __init__(self) -> None:
        super().__init__()
        for name, (shape, own, words) in _OWN.items():
            self.by_name[name] = {"description": words, **shape} | ({"x-game": own} if own else {})

    def method(self, name: str, method: Method) -> dict[str, Any]:
        record = self.record(method.parameters)
        params = [
            {"name": key, "description": shape.pop("description"), "schema": shape}
            | {"required": key in record["required"]}
            for key, shape in record["properties"].items()
        ]
        return {
            "name": name,
            "summary": summary(method.function),
            "description": inspect.cleandoc(method.function.__doc__ or ""),
            "paramStructure": "by-name",
            "params": sorted(params, key=lambda each: not each["required"]),
            "result": {"name": "result", "schema": self.shape(method.result)},
            "errors": [{"$ref": f"#/components/errors/{code}"} for code in ERRORS],
        }

    def shape(self, hint: Any) -> Schema:
        origin, arguments = typing.get_origin(hint), typing.get_args(hint)
        if isinstance(hint, TypeVar):
            return self.ref(_VARIABLES[hint.__name__])
        if origin is Annotated and arguments[1] == "Order":
            return {"anyOf": [self.ref("Command"), {"type": "string"}]}
        if origin is Annotated and arguments[1] in _OWN:
            return self.ref(arguments[1])
        if origin is dict:
            return {"type": "object", "additionalProperties": self.shape(arguments[1])}
        return super().shape(origin if typeinfo.is_record(origin) else hint)

    def is_input(self, cls: type) -> bool:
        return cls.__module__.endswith(".parameters")

    def record(self, cls: Any) -> Schema:
        record = super().record(cls)
        for field, _ in typeinfo.public_fields(cls):
            if field.metadata.get("optional"):  # left out, and never null
                shape = record["properties"][field.name]
                shape |= shape.pop("anyOf")[0]
                record["required"].remove(field.name)
        return record
