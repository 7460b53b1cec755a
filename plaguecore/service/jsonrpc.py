"""JSON-RPC 2.0: requests, notifications, batches and errors. It knows no game."""

from __future__ import annotations

import codecs
import functools
import json
import math
from collections.abc import Callable
from typing import Any, ClassVar, NamedTuple, TypeVar, get_origin, get_type_hints

import attrs

from plaguecore.engine.codec import typeinfo
from plaguecore.engine.codec.records import decoder
from plaguecore.engine.dicts import to_dict
from plaguecore.engine.errors import DataError, PlagueError, RulesError, UsageError
from plaguecore.engine.text import quoted, suggest

F = TypeVar("F", bound=Callable[..., Any])

PARSE_ERROR = -32700
INVALID_REQUEST = -32600
NO_METHOD = -32601
INVALID_PARAMS = -32602
INTERNAL_ERROR = -32603
REFUSED = 1

OPTIONAL = {"optional": True}
"""The metadata of a result's field that is left out when it is None."""

_MEMBERS = ("jsonrpc", "method", "params", "id")
_json = json.JSONEncoder(separators=(",", ":"), check_circular=False).encode


class Method(NamedTuple):
    function: Callable[[Any, Any], Any]
    parameters: type
    result: Any


def method(function: F) -> F:
    """Makes `def name(self, asked: Parameters) -> Result` a method of the protocol.

    `rpc_discover` is called `rpc.discover`. An override is marked again, and may have other types.
    """
    vars(function)["rpc"] = function.__name__.replace("rpc_", "rpc.")
    return function


class Fault(UsageError):
    """An error that has one of the specification's own numbers."""

    def __init__(self, number: int, code: str, reason: str) -> None:
        super().__init__(reason, code=code)
        self.number = number


class Endpoint:
    """Answers requests with the methods that a subclass marks with `@method`.

    Attributes:
        max_message: The most bytes that `answer` reads.
        max_batch: The most requests in a batch.
    """

    max_message: int = 8 << 20
    max_batch: ClassVar[int] = 100

    def call(self, request: object) -> Any:
        """The response to a request or a batch, as plain data. None if no response is due."""
        return json.loads(_json(self._call(request)))  # a copy, since responses share parts

    def _call(self, request: object) -> Any:
        if type(request) is not list or not request:
            return self._respond(request)
        if len(request) > self.max_batch:
            cause = f"a batch holds at most {self.max_batch} requests"
            return self._failure(None, Fault(INVALID_REQUEST, "too-large", cause))
        return [response for response in map(self._respond, request) if response] or None

    def answer(self, message: str | bytes) -> str | None:
        """Like `call`, from JSON text to one line of JSON text. Bytes are read as UTF-8."""
        try:
            request = self._parse(message)
        except Fault as fault:
            return _json(self._failure(None, fault))
        response = self._call(request)
        return None if response is None else _json(response)

    def _parse(self, message: str | bytes) -> Any:
        data = message.encode(errors="surrogatepass") if isinstance(message, str) else message
        if len(data) > self.max_message:
            cause = f"a message holds at most {self.max_message:,} bytes"
            raise Fault(INVALID_REQUEST, "too-large", cause)
        try:
            return _unjson(data.removeprefix(codecs.BOM_UTF8).decode())
        except (ValueError, RecursionError) as error:
            cause = "it is nested too deep" if isinstance(error, RecursionError) else str(error)
            raise Fault(PARSE_ERROR, "not_json", f"this is not JSON in UTF-8: {cause}") from None

    def _respond(self, request: Any) -> dict[str, Any] | None:
        id = request.get("id") if type(request) is dict and _is_id(request.get("id")) else None
        if cause := _invalid(request):
            return self._failure(id, Fault(INVALID_REQUEST, "not_a_request", cause))
        try:
            result = self._perform(request["method"], request.get("params") or {})
            response = {"jsonrpc": "2.0", "id": id, "result": result}
        except PlagueError as error:
            response = self._failure(id, error)
        except Exception as error:
            response = self._failure(id, _crash(error))
        return response if "id" in request else None

    def _perform(self, name: str, params: Any) -> Any:
        methods = methods_of(self)
        if name not in methods:
            cause = f"there is no method {quoted(name)}; {suggest(name, methods)}"
            raise Fault(NO_METHOD, "no_such_method", cause)
        if type(params) is not dict:
            raise Fault(INVALID_PARAMS, "data", "give the parameters by name, in an object")
        function, parameters, _ = methods[name]
        try:
            asked = decoder.read(self._completed(params, parameters), parameters, "params")
        except DataError as error:
            raise Fault(INVALID_PARAMS, error.code, str(error)) from None
        return plain(function(self, asked))

    def _completed(self, params: dict[str, Any], parameters: type) -> dict[str, Any]:
        """The parameters, with any that the transport decides."""
        return params

    def _details(self, error: PlagueError) -> dict[str, Any]:
        """What this caller may know of an error beyond `to_dict`."""
        return {}

    def _failure(self, id: object, error: PlagueError) -> dict[str, Any]:
        usual = INTERNAL_ERROR if isinstance(error, RulesError) else REFUSED
        number = error.number if isinstance(error, Fault) else usual
        data = to_dict(error) | self._details(error)
        failure = {"code": number, "message": data["reason"], "data": data}
        return {"jsonrpc": "2.0", "id": id, "error": failure}


def notification(name: str, params: object) -> str:
    """The text of a message to a client that asks for no response."""
    return _json({"jsonrpc": "2.0", "method": name, "params": plain(params)})


def plain(result: Any) -> Any:
    """A record as plain data, without the optional fields that it lacks. All else is plain."""
    return _trimmed(result, to_dict(result)) if attrs.has(type(result)) else result


def _trimmed(record: Any, data: dict[str, Any]) -> dict[str, Any]:
    for name, optional in _to_trim(record.__class__):
        if not optional:
            _trimmed(getattr(record, name), data[name])
        elif data[name] is None:
            del data[name]
    return data


@functools.cache
def _to_trim(hint: Any) -> tuple[tuple[str, bool], ...]:
    """A record's fields that are optional, with True, or can hold a record that has such."""
    cls = get_origin(hint) or hint
    return tuple(
        (field.name, optional)
        for field, kind in (typeinfo.public_fields(cls) if typeinfo.is_record(cls) else ())
        if (optional := "optional" in field.metadata) or any(map(_to_trim, typeinfo.members(kind)))
    )


def methods_of(endpoint: Endpoint) -> dict[str, Method]:
    """An endpoint's methods by name, those of its base first."""
    cls: type = type(endpoint)
    return _methods(cls)


@functools.cache
def _methods(endpoint: type) -> dict[str, Method]:
    members = (member for base in reversed(endpoint.__mro__) for member in vars(base).values())
    functions = {member.rpc: member for member in members if hasattr(member, "rpc")}
    hints = {name: get_type_hints(each, include_extras=True) for name, each in functions.items()}
    return {
        name: Method(each, hints[name]["asked"], hints[name]["return"])
        for name, each in functions.items()
    }


def _no_constant(word: str) -> None:
    raise ValueError(f"{word} is no JSON value")


_unjson = json.JSONDecoder(parse_constant=_no_constant).decode


def _is_id(value: object) -> bool:
    return math.isfinite(value) if isinstance(value, float) else type(value) in (str, int)


def _invalid(request: Any) -> str | None:
    if type(request) is not dict:
        return "a request is an object, and a batch is a list of one or more"
    if request.get("jsonrpc") != "2.0":
        return 'a request needs "jsonrpc": "2.0"'
    if type(request.get("method")) is not str:
        return "a request needs the name of a method"
    if type(request.get("params", {})) not in (dict, list):
        return "params must be an object"
    if request.get("id") is not None and not _is_id(request["id"]):
        return "an id is text, a number or null"
    extra = next((key for key in request if key not in _MEMBERS), None)
    return None if extra is None else f"unknown key {quoted(extra)}; {suggest(extra, _MEMBERS)}"


def _crash(error: Exception) -> Fault:
    """The error's own text could name a secret, so only the host's log gets it."""
    import logging  # slow to import, and needed only for a bug

    logging.getLogger("plaguecore").error("a request failed", exc_info=error)
    cause = f"plaguecore failed with {type(error).__name__}; please report this"
    return Fault(INTERNAL_ERROR, "internal", cause)
