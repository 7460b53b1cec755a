"""The public surface as lines of facts. `python -m tests.surface.listing` pins any that are new."""

import importlib
import inspect
from pathlib import Path

import attrs

import plaguecore as pc
from plaguecli.main import COMMANDS, load_command
from plaguecore.audit.findings import CODES
from tests.support import GAMES

PINNED = Path(__file__).with_name("pinned.txt")
PACKAGES = ["plaguecore", "plaguecore.bots", "plaguecore.testing", "plaguecore.drawing"]
PACKAGES += ["plaguecore.kit", "plaguecore.service", "plaguecore.server"]
PACKAGES += [f"plaguecore.games.{game.replace('-', '_')}" for game in GAMES]
MADE_BY_USERS = {"Recorder", "Search", "Rules", "Status", "Result", "Box", "FrozenMap"}
MADE_BY_USERS |= {"Handlers", "Questions", "Server", "Limits"}


def parameters(path, function):
    """A fact for each parameter: its place, its name and its default."""
    each = [
        p for p in inspect.signature(function).parameters.values() if p.name not in ("self", "cls")
    ]
    each = [p for p in each if not p.name.startswith("_")]
    for index, p in enumerate(each):
        stars = {p.VAR_POSITIONAL: "*", p.VAR_KEYWORD: "**"}.get(p.kind, "")
        place = f"{index}: " if p.kind in (p.POSITIONAL_ONLY, p.POSITIONAL_OR_KEYWORD) else ""
        plain = isinstance(p.default, str | int | float | tuple | None)
        default = "" if p.default is p.empty else f"={p.default!r}" if plain else "=..."
        yield f"{path}({place}{stars}{p.name}{default})"


def class_facts(path, cls):
    ours = [base for base in cls.__mro__ if base.__module__.startswith("plaguecore")]
    yield from (f"{path} is a {base.__name__}" for base in ours[1:] if base.__name__ in pc.__all__)
    if pc.Rules in ours[1:]:
        return
    fields = attrs.fields_dict(cls) if attrs.has(cls) else {}
    if issubclass(cls, pc.BaseCommand | pc.BaseEvent) and fields:
        yield from parameters(path, cls)  # they are made and matched by position
    for name in {*fields, *(name for base in ours for name in vars(base))}:
        if not name.startswith("_") and name != "tag":
            yield f"{path}.{name}"
            if inspect.isfunction(member := getattr(cls, name, None)) or inspect.ismethod(member):
                yield from parameters(f"{path}.{name}", member)
    if cls.__name__ in MADE_BY_USERS:
        yield from parameters(path, cls)


def python_facts():
    for package in PACKAGES:
        module = importlib.import_module(package)
        for name in module.__all__:
            path, value = f"{package.removeprefix('plaguecore.')}.{name}", getattr(module, name)
            yield path
            if package == "plaguecore.kit" and value is getattr(pc, name, None):
                yield f"{path} is plaguecore.{name}"  # which is pinned in full
            elif inspect.isclass(value) and value.__module__.startswith("plaguecore"):
                yield from class_facts(path, value)
            elif inspect.isfunction(inspect.unwrap(value)):
                yield from parameters(path, value)


def command_facts():
    for name in COMMANDS:
        yield f"plague {name}"
        for index, each in enumerate(load_command(name).params):
            if each.param_type_name == "argument":
                yield f"plague {name} {index}: {each.name.upper()}"
            else:
                yield from (
                    f"plague {name} {flag}{'' if each.is_flag else ' VALUE'}" for flag in each.opts
                )


def shapes(schema):
    """A fact for each form of a value, so that a wider type still holds the old facts."""
    if "$ref" in schema:
        return [schema["$ref"].rpartition("/")[2]]
    if choices := schema.get("oneOf") or schema.get("anyOf"):
        return [shape for choice in choices for shape in shapes(choice)]
    if "const" in schema or "enum" in schema:
        return [repr(value) for value in schema.get("enum", [schema.get("const")])]
    if "prefixItems" in schema:
        return [
            f"[{index}: {shape}]"
            for index, item in enumerate(schema["prefixItems"])
            for shape in shapes(item)
        ]
    for key, form in (("items", "[{}]"), ("additionalProperties", "{{{}}}")):
        if isinstance(schema.get(key), dict):
            return [form.format(shape) for shape in shapes(schema[key])]
    return [str(schema.get("type", "anything"))]


def schema_facts():
    for game in GAMES:
        yield f"pack {game} {pc.load_pack(game, 'standard').digest}"
        for name, schema in pc.schema(game)["$defs"].items():
            parts = {f".{key}": each for key, each in schema.get("properties", {}).items()}
            for key, each in (parts or {"": schema}).items():
                yield from (f"schema {game} {name}{key}: {shape}" for shape in shapes(each))


def facts():
    findings = (f"finding {code}" for code in CODES)
    return {*python_facts(), *command_facts(), *schema_facts(), *findings}


def pinned():
    return set(PINNED.read_text("utf-8").splitlines())


if __name__ == "__main__":
    PINNED.write_text("".join(f"{fact}\n" for fact in sorted(pinned() | facts())), "utf-8")
