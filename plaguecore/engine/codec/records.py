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
from cattrs.gen import make_dict_structure_fn_from_attrs, make_dict_unstructure_fn_from_attrs

from plaguecore.engine.codec import typeinfo
from plaguecore.engine.errors import DataError
from plaguecore.engine.text import printable, quoted, suggest
from plaguecore.engine.values import FrozenMap, Hidden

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


def _exact(data: Any, kind: type) -> Any:
    """The data, if it is of this very kind. cattrs would make 3 of `"3"` and of 3.7."""
    if type(data) is not kind:
        raise ValueError(f"expected {_NOUNS[kind]}, found {quoted(data)}")
    return data


def misread(error: Exception, where: str) -> DataError:
    """What a hook raised, as an error that names its place in `where`."""
    first = cattrs.transform_error(
        error, "", lambda cause, _: "this key is missing" if type(cause) is KeyError else str(cause)
    )[0]
    cause, _, place = first.rpartition(" @ ")
    return DataError(printable(f"{where}{place}: {cause}".lstrip(".: ")))


def _is_map(hint: Any) -> bool:
    return typing.get_origin(hint) is FrozenMap


def _is_list(hint: Any) -> bool:
    return typeinfo.repeated_item(hint) is not None or typeinfo.fixed_items(hint) is not None


def _forms(hint: Any) -> set[type]:
    """The kinds of plain data that a type is written as."""
    if values := typeinfo.choices(hint):
        return {type(getattr(value, "value", value)) for value in values}
    if _is_map(hint):
        return {dict if typeinfo.is_textual(typing.get_args(hint)[0]) else list}
    if typeinfo.is_record(hint):
        return {dict}
    return {list} if _is_list(hint) else {float, int} if hint is float else {hint}


def _item(place: str | int, hook: Reader, data: Any, hint: Any) -> Any:
    """Reads one item of a list or a map, and stops at a bad one.

    cattrs' own hooks go on and keep every error, which takes 200 MB for a forged list of 128 KiB.
    """
    try:
        return hook(data, hint)
    except Exception as error:
        error.add_note(cattrs.IterableValidationNote(f"at {place}", place, hint))
        raise cattrs.IterableValidationError("bad item", [error], hint) from None


def _choice(hint: Any) -> Reader:
    stored = {getattr(value, "value", value): value for value in typeinfo.choices(hint)}
    forms = {hint, *_forms(hint)}

    def read(data: Any, _: Any) -> Any:
        if type(data) not in forms or data not in stored:
            raise ValueError(f"{quoted(data)} is not allowed; {suggest(data, stored)}")
        return stored[data]

    return read


class Decoder:
    """Reads plain data. Keys named in `remarks` are passed over where no field claims them."""

    def __init__(self, remarks: Collection[str] = ()) -> None:
        self._remarks = frozenset(remarks)
        self._converter = converter = cattrs.Converter()
        converter.register_structure_hook_factory(typeinfo.is_record, self._record)
        converter.register_structure_hook_factory(_is_list, self._list)
        converter.register_structure_hook_factory(_is_map, self._map)
        converter.register_structure_hook_factory(typeinfo.is_union, self._union)
        self.hook: Callable[[Any], Reader] = functools.cache(self._hook)

    def read(self, data: Any, hint: Any, where: str) -> Any:
        """The value of type `hint` that `data` stands for. An error names the place in `where`."""
        try:
            return self.hook(hint)(data, hint)
        except (cattrs.BaseValidationError, ValueError) as error:
            raise misread(error, where) from None

    def _hook(self, hint: Any) -> Reader:
        if hint in (str, int, bool, type(None)):
            return _exact
        if hint is float:
            return lambda data, _: float(data) if type(data) is int else _exact(data, float)
        if hint is object:
            return lambda data, _: data
        return _choice(hint) if typeinfo.choices(hint) else self._converter.get_structure_hook(hint)

    def _list(self, hint: Any) -> Reader:
        fixed, item = typeinfo.fixed_items(hint), typeinfo.repeated_item(hint)
        make: Any = typing.get_origin(hint) or functools.partial(tuple.__new__, hint)
        readers = [(self.hook(kind), kind) for kind in ([item] if fixed is None else fixed)]

        def read(data: Any, _: Any) -> Any:
            if type(data) is not list:
                return data if type(data) is hint else _exact(data, list)
            if fixed is not None:
                if tuple(map(type, data)) == fixed:
                    return make(data)
                if len(data) != len(fixed):
                    raise ValueError(f"expected {len(fixed)} items, found {len(data)}")
            items: list[Any] = []
            for each, (hook, kind) in zip(data, cycle(readers)):
                items.append(each if type(each) is kind else _item(len(items), hook, each, kind))
            return make(items)

        return read

    def _map(self, hint: Any) -> Reader:
        key, item = typing.get_args(hint)
        if not typeinfo.is_textual(key):
            pairs = tuple[tuple[key, item], ...]  # type: ignore[valid-type]
            return lambda data, _: FrozenMap(self.hook(pairs)(data, pairs))
        read_key, read_item = self.hook(key), self.hook(item)
        return lambda data, _: FrozenMap(
            (_item(name, read_key, name, key), _item(name, read_item, each, item))
            for name, each in _exact(data, dict).items()
            if name not in self._remarks
        )

    def _record(self, cls: Any) -> Reader:
        fields = {field.name: field.evolve(type=t) for field, t in typeinfo.public_fields(cls)}
        tag = getattr(cls, "tag", None)
        known = fields.keys() | self._remarks | dict(typeinfo.public_properties(cls)).keys()
        known |= {"type"} if tag else set()
        generated = None  # not before it is needed, since a record may hold its own kind

        def generate() -> Any:
            hooks: dict[str, Any] = {
                name: cattrs.override(struct_hook=self.hook(field.type))
                for name, field in fields.items()
            }
            return make_dict_structure_fn_from_attrs(
                [*fields.values()], cls, self._converter, _cattrs_use_linecache=False, **hooks
            )

        def read(data: Any, _: Any) -> Any:
            nonlocal generated
            if type(data) is not dict:
                return data if type(data) is cls else _exact(data, dict)
            if not known.issuperset(data):
                extra = next(key for key in data if key not in known)
                raise ValueError(f"unknown key {quoted(extra)}; {suggest(extra, sorted(fields))}")
            if tag and data.get("type") != tag:
                raise ValueError(f"expected the type {tag}, found {quoted(data.get('type'))}")
            return (generated := generated or generate())(data, cls)

        return read

    def _union(self, hint: Any) -> Reader:
        """Tells the members apart by their form, and records by their tags or as cattrs does."""
        members = typeinfo.members(hint)
        records = [member for member in members if typeinfo.is_record(member)]
        tags = {record.tag: record for record in records if hasattr(record, "tag")}
        words = {word: word for member in members for word in typeinfo.choices(member)}
        forms = {form: it for it in members if it is not Hidden for form in _forms(it)}
        hooks = {form: self.hook(member) for form, member in forms.items()}
        hook_for = functools.cache(lambda tag: self.hook(tags[tag]))
        tagged = bool(records) and all(hasattr(record, "tag") for record in records)
        if len(records) > 1 and not tagged:
            hooks[dict] = self._untagged(records)

        def read(data: Any, _: Any) -> Any:
            form = type(data)
            if tagged and form is dict:
                if type(tag := data.get("type")) is not str or tag not in tags:
                    raise ValueError(f"unknown type {quoted(tag)}; {suggest(tag, tags)}")
                return hook_for(tag)(data, None)
            if isinstance(data, str) and data in words:
                return words[data]
            if form not in forms:
                expected = " or ".join(_NOUNS[form] for form in forms)
                raise ValueError(f"expected {expected}, found {quoted(data)}")
            return hooks[form](data, forms[form])

        return read

    def _untagged(self, records: list[Any]) -> Reader:
        """For a pack's records, which differ in a `Literal` field or in their keys."""
        guess = create_default_dis_func(self._converter, *map(attrs.resolve_types, records))

        def read(data: Any, _: Any) -> Any:
            try:
                record = guess(data)
            except (KeyError, TypeError) as error:
                raise ValueError(f"no such kind: {quoted(str(error))}") from None
            return self.hook(record)(data, record)

        return read


_encoder = cattrs.Converter()
_FIELD = attrs.fields(attrs.make_class("Plain", {"text": attrs.field(type=str)})).text


def encode(value: Any) -> Any:
    """The plain data for a record: a command, an event, a state."""
    return _record_writer(value.__class__)(value)


def encode_again(value: Any) -> Any:
    """Like `encode`, but a field that is the same object as last time gives the same data.

    That suits one state after another. The data is shared, so nobody may change it.
    """
    return _record_writer(value.__class__, _remembering)(value)


def _remembering(write: Writer) -> Writer:
    last: tuple[Any, Any] = object(), None

    def remembered(value: Any) -> Any:
        nonlocal last
        if (known := last)[0] is not value:
            last = known = value, write(value)
        return known[1]

    return write if write is identity else remembered


@functools.cache
def _writer(hint: Any) -> Writer:
    members = typeinfo.members(hint)
    if len(members) > 1:
        return _union_writer(members)
    if typeinfo.is_record(typing.get_origin(hint) or hint) or isinstance(hint, typing.TypeVar):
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
        if all(write is identity for write in writers):
            return list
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
    writers.setdefault(dict, identity)  # it is plain already
    return lambda value: writers.get(type(value), other)(value)


@functools.cache
def _record_writer(cls: Any, wrap: Callable[[Writer], Writer] = identity) -> Writer:
    """cattrs' generated hook, which reads the tag and the derived values as if they were fields."""
    hints = {field.name: hint for field, hint in typeinfo.public_fields(cls)}
    hints |= typeinfo.public_properties(cls)
    keys: dict[str, Any] = {"tag": cattrs.override(rename="type")} if hasattr(cls, "tag") else {}
    keys |= {name: cattrs.override(unstruct_hook=wrap(_writer(it))) for name, it in hints.items()}
    fields = [_FIELD.evolve(name=name) for name in keys]
    return make_dict_unstructure_fn_from_attrs(fields, cls, _encoder, **keys)


decoder = Decoder()
