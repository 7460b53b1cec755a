"""Typed values to plain data and back, with cattrs made exact: `true` and `"1"` are not `1`."""

from __future__ import annotations

import functools
import typing
from collections.abc import Callable, Collection
from itertools import cycle
from typing import Any

import attrs
import cattrs
from cattrs.disambiguators import create_default_dis_func
from cattrs.fns import identity
from cattrs.gen import make_dict_unstructure_fn_from_attrs

from plaguecore.engine.codec import typeinfo
from plaguecore.engine.errors import DataError
from plaguecore.engine.text import printable, quoted, suggest
from plaguecore.engine.values import HIDDEN, FrozenMap, Hidden

Reader = Callable[[Any, Any], Any]
Writer = Callable[[Any], Any]

_NOUNS = {
    str: "text",
    int: "a whole number",
    bool: "true or false",
    float: "a number",
    list: "a list",
    dict: "a map",
    type(None): "nothing",
}


def _expect(kind: type, data: Any) -> Any:
    if type(data) is not kind:
        raise ValueError(f"expected {_NOUNS[kind]}, found {quoted(data)}")
    return data


def _exact(data: Any, kind: type) -> Any:
    return data if type(data) is kind else _expect(kind, data)


def _is_map(hint: Any) -> bool:
    return typing.get_origin(hint) is FrozenMap


def _is_list(hint: Any) -> bool:
    return typeinfo.repeated_item(hint) is not None or typeinfo.fixed_items(hint) is not None


def _forms(hint: Any) -> set[type]:
    """The kinds of plain data that a type is written as."""
    if values := typeinfo.choices(hint):
        return {type(getattr(value, "value", value)) for value in values}
    if typeinfo.is_record(hint) or (
        _is_map(hint) and typeinfo.is_textual(typing.get_args(hint)[0])
    ):
        return {dict}
    if _is_map(hint) or _is_list(hint):
        return {list}
    return {float, int} if hint is float else {hint}


def _within(place: str | int, hint: Any, error: Exception) -> Exception:
    """The error with its place in a list or a map, in the form that cattrs reports."""
    error.add_note(cattrs.IterableValidationNote(f"at {place}", place, hint))
    return cattrs.IterableValidationError("bad item", [error], hint)


def _cause(error: BaseException, _: type | None) -> str:
    if isinstance(error, KeyError):
        return "this key is missing"
    return str(error)


class Decoder:
    """Reads plain data. Keys named in `remarks` are passed over where no field claims them."""

    def __init__(self, remarks: Collection[str] = ()) -> None:
        self._remarks = frozenset(remarks)
        self._converter = converter = cattrs.Converter()
        converter.register_structure_hook_factory(typeinfo.is_record, self._record)
        converter.register_structure_hook_factory(_is_list, self._list)
        converter.register_structure_hook_factory(_is_map, self._map)
        converter.register_structure_hook_factory(typeinfo.is_union, self._union)
        converter.register_structure_hook_factory(lambda t: bool(typeinfo.choices(t)), self._choice)
        self._hooks: dict[Any, Reader] = dict.fromkeys((str, int, bool, type(None)), _exact)
        self._hooks[float] = lambda data, _: (
            float(data) if type(data) is int else _exact(data, float)
        )
        self._hooks[object] = lambda data, _: data

    def read(self, data: Any, hint: Any, where: str) -> Any:
        """The value of type `hint` that `data` stands for. An error names the place in `where`."""
        try:
            return self.hook(hint)(data, hint)
        except (cattrs.BaseValidationError, ValueError, KeyError) as error:
            cause, _, place = cattrs.transform_error(error, "", _cause)[0].rpartition(" @ ")
            raise DataError(printable(f"{where}{place}: {cause}".lstrip(".: "))) from None

    def hook(self, hint: Any) -> Reader:
        # Built on first use: hooks for every class of a game would slow each start.
        if (hook := self._hooks.get(hint)) is None:
            choice = self._choice(hint) if typeinfo.choices(hint) else None
            hook = self._hooks[hint] = choice or self._converter.get_structure_hook(hint)
        return hook

    def _choice(self, hint: Any) -> Reader:
        stored = {getattr(value, "value", value): value for value in typeinfo.choices(hint)}
        forms = _forms(hint)

        def read(data: Any, _: Any) -> Any:
            if type(data) not in forms or data not in stored:
                raise ValueError(f"{quoted(data)} is not allowed; {suggest(data, stored)}")
            return stored[data]

        return read

    def _list(self, hint: Any) -> Reader:
        fixed, item = typeinfo.fixed_items(hint), typeinfo.repeated_item(hint)
        make = hint._make if typeinfo.is_named_tuple(hint) else typing.get_origin(hint)
        readers = [(self.hook(kind), kind) for kind in ([item] if fixed is None else fixed)]

        def read(data: Any, _: Any) -> Any:
            if type(data) is not list:
                _expect(list, data)
            if fixed is not None and len(data) != len(fixed):
                raise ValueError(f"expected {len(fixed)} items, found {len(data)}")
            items: list[Any] = []
            try:
                for each, (hook, kind) in zip(data, cycle(readers)):
                    items.append(each if type(each) is kind else hook(each, kind))
            except Exception as error:
                raise _within(len(items), hint, error) from None
            return make(items)

        return read

    def _map(self, hint: Any) -> Reader:
        key, item = typing.get_args(hint)
        if not typeinfo.is_textual(key):
            pairs = tuple[tuple[key, item], ...]  # type: ignore[valid-type]
            return lambda data, _: FrozenMap(self.hook(pairs)(data, pairs))
        read_key, read_item = self.hook(key), self.hook(item)

        def read(data: Any, _: Any) -> Any:
            items = {}
            for name, each in _exact(data, dict).items():
                try:
                    if name not in self._remarks:
                        items[read_key(name, key)] = read_item(each, item)
                except Exception as error:
                    raise _within(name, hint, error) from None
            return FrozenMap(items)

        return read

    def _record(self, cls: Any) -> Reader:
        # Not cattrs's generated hook, whose compiling would be a third of each start.
        fields = {field.name: (field, hint) for field, hint in typeinfo.public_fields(cls)}
        tag = getattr(cls, "tag", None)
        known = fields.keys() | self._remarks | dict(typeinfo.public_properties(cls)).keys()
        known |= {"type"} if tag else set()
        plan: list[tuple[str, Any, Reader, bool]] = []

        def read(data: Any, _: Any) -> Any:
            nonlocal plan
            if not plan:  # not before now, since a record may hold records of its own kind
                plan = [
                    (name, hint, self.hook(hint), field.default is attrs.NOTHING)
                    for name, (field, hint) in fields.items()
                ]
            if type(data) is not dict or not known.issuperset(data):
                extra = next(key for key in _exact(data, dict) if key not in known)
                raise ValueError(f"unknown key {quoted(extra)}; {suggest(extra, sorted(fields))}")
            if tag and data.get("type") != tag:
                raise ValueError(f"expected the type {tag}, found {quoted(data.get('type'))}")
            values = {}
            try:
                for name, hint, hook, required in plan:
                    if required or name in data:
                        value = data[name]
                        values[name] = value if type(value) is hint else hook(value, hint)
            except Exception as error:
                error.add_note(cattrs.AttributeValidationNote(f"at {name}", name, hint))
                raise cattrs.ClassValidationError("bad field", [error], cls) from None
            return cls(**values)

        return read

    def _union(self, hint: Any) -> Reader:
        members = typeinfo.members(hint)
        records = [member for member in members if typeinfo.is_record(member)]
        hidden = Hidden in members
        by_form: dict[type, list[tuple[Any, tuple[Any, ...]]]] = {}
        for member in members:
            for form in _forms(member) if member is not Hidden else ():
                by_form.setdefault(form, []).append((member, typeinfo.choices(member)))
        pick = self._picker(records) if records else None

        def read(data: Any, _: Any) -> Any:
            if pick and type(data) is dict:
                record = pick(data)
                return (self._hooks.get(record) or self.hook(record))(data, record)
            if hidden and data == "?":
                return HIDDEN
            if not (fitting := by_form.get(type(data))):
                expected = " or ".join(_NOUNS[form] for form in by_form)
                raise ValueError(f"expected {expected}, found {quoted(data)}")
            if type(data) in members and len(fitting) == 1:
                return data
            chosen = next((m for m, choices in fitting if data in choices), fitting[-1][0])
            return self.hook(chosen)(data, chosen)

        return read

    def _picker(self, records: list[Any]) -> Callable[[Any], Any]:
        """Tells records apart by their tags or, in a pack, as cattrs does: by a `Literal` field."""
        if all(hasattr(record, "tag") for record in records):
            tags = {record.tag: record for record in records}

            def by_tag(data: dict[str, Any]) -> Any:
                tag = data.get("type")
                if type(tag) is not str or tag not in tags:
                    raise ValueError(f"unknown type {quoted(tag)}; {suggest(tag, tags)}")
                return tags[tag]

            return by_tag
        if len(records) == 1:
            return lambda _: records[0]
        guess = create_default_dis_func(self._converter, *map(attrs.resolve_types, records))

        def by_fields(data: dict[str, Any]) -> Any:
            try:
                return guess(data)
            except (KeyError, TypeError) as error:
                raise ValueError(f"no such kind: {quoted(str(error))}") from None

        return by_fields


_encoder = cattrs.Converter()


def encode(value: Any) -> Any:
    """The plain data for a record: a command, an event, a state."""
    return _record_writer(value.__class__)(value)


@functools.cache
def _writer(hint: Any) -> Writer:
    members = typeinfo.members(hint)
    if len(members) > 1:
        return _union_writer(members)
    if typeinfo.is_record(hint) or isinstance(hint, typing.TypeVar):
        return encode
    if typing.get_origin(hint) is dict:
        return dict
    if isinstance(hint, type) and typeinfo.choices(hint):
        return lambda value: hint(value).value
    if _is_map(hint):
        key, item = typing.get_args(hint)
        write_key, write_item = _writer(key), _writer(item)
        if typeinfo.is_textual(key):
            return lambda value: {str(k): write_item(value[k]) for k in sorted(value)}
        return lambda value: [[write_key(k), write_item(value[k])] for k in sorted(value)]
    if (fixed := typeinfo.fixed_items(hint)) is not None:
        writers = [_writer(kind) for kind in fixed]
        return lambda value: [write(each) for write, each in zip(writers, value, strict=True)]
    if (repeated := typeinfo.repeated_item(hint)) is not None:
        write = _writer(repeated)
        order: Any = sorted if typing.get_origin(hint) is frozenset else list
        return order if write is identity else lambda value: list(map(write, order(value)))
    return identity


def _union_writer(members: tuple[Any, ...]) -> Writer:
    writers = {typing.get_origin(m) or m: _writer(m) for m in members}
    if all(write is identity for write in writers.values()):
        return identity
    other = encode if any(isinstance(member, typing.TypeVar) for member in members) else identity
    return lambda value: writers.get(type(value), other)(value)


@functools.cache
def _record_writer(cls: Any) -> Writer:
    fields = typeinfo.public_fields(cls)
    overrides: dict[str, Any] = {
        field.name: cattrs.override(unstruct_hook=_writer(hint)) for field, hint in fields
    }
    typed = [field.evolve(type=hint) for field, hint in fields]
    write = make_dict_unstructure_fn_from_attrs(typed, cls, _encoder, **overrides)
    head = {"type": cls.tag} if hasattr(cls, "tag") else {}
    if derived := [(name, _writer(hint)) for name, hint in typeinfo.public_properties(cls)]:
        return lambda value: head | write(value) | {n: w(getattr(value, n)) for n, w in derived}
    return lambda value: head | write(value)


decoder = Decoder()
