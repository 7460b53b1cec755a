"""Writes the TypeScript types: the protocol's from its OpenRPC document, a game's from its schema.

Run it as `python typescript.py FOLDER`.
"""

import json
import re
import sys
from pathlib import Path
from typing import Any

import plaguecore as pc
from plaguecore.service import Service

Schema = dict[str, Any]

_GENERIC = "<G extends string = string>"


class Writer:
    """Writes schemas as types. Those named in `generic` take the game's id as `G`."""

    def __init__(self, generic: frozenset[str] = frozenset()) -> None:
        self.generic = generic

    def declaration(self, name: str, schema: Schema, body: str | None = None) -> str:
        head = f"export type {name}{_GENERIC * (name in self.generic)}"
        return f"{_comment(schema, '')}{head} = {body or self.type(schema)};\n"

    def type(self, schema: Schema, indent: str = "") -> str:
        if "$ref" in schema:
            name: str = schema["$ref"].rpartition("/")[2]
            return name + "<G>" * (name in self.generic)
        if "const" in schema or "enum" in schema:
            return " | ".join(map(json.dumps, schema.get("enum", [schema.get("const")])))
        if members := schema.get("oneOf") or schema.get("anyOf"):
            return " | ".join(self.type(member, indent) for member in members)
        if schema.get("type") == "array":
            return self._array(schema, indent)
        if schema.get("type") == "object":
            return self._object(schema, indent)
        scalar: str = schema.get("type", "unknown")
        return "number" if scalar == "integer" else scalar

    def _array(self, schema: Schema, indent: str) -> str:
        if "maxItems" not in schema:
            return f"Array<{self.type(schema['items'], indent)}>"
        items = schema.get("prefixItems") or [schema["items"]] * schema["maxItems"]
        return f"[{', '.join(self.type(item, indent) for item in items)}]"

    def _object(self, schema: Schema, indent: str) -> str:
        inner, rest = indent + "  ", schema.get("additionalProperties", {})
        lines = [
            f"{_comment(each, inner)}{inner}{json.dumps(name)}"
            f"{'' if name in schema['required'] else '?'}: {self.type(each, inner)};\n"
            for name, each in schema.get("properties", {}).items()
        ]
        if rest is not False or not lines:
            values = "never" if rest is False else self.type(rest, inner)
            lines.append(f"{inner}[key: string]: {values};\n")
        return f"{{\n{''.join(lines)}{indent}}}"


def _comment(schema: Schema, indent: str) -> str:
    words = schema.get("description", "").replace("*/", "* /")
    return f"{indent}/** {words} */\n" if words else ""


def game_types(game: str) -> str:
    writer = Writer()
    return "\n".join(writer.declaration(*each) for each in pc.schema(game)["$defs"].items())


def protocol_types(document: dict[str, Any], games: list[str]) -> str:
    schemas = document["components"]["schemas"]
    schemas["Methods"] = _methods(document["methods"])
    writer = Writer(_depending_on_the_game(schemas))
    own = [schema["x-game"] for schema in schemas.values() if "x-game" in schema]
    parts = [f'import type * as game{n} from "./games/{id}.js";' for n, id in enumerate(games)]
    parts += ["", "/** The types of each game, by its id. */", "export interface Games {"]
    for number, game in enumerate(games):
        members = "; ".join(f"{name}: game{number}.{name}" for name in own)
        parts.append(f'  "{game}": {{ {members} }};')
    parts.append("}\n")
    for name, schema in schemas.items():
        body = writer.type(schema)
        if "x-game" in schema:
            exact = f'Games[G]["{schema["x-game"]}"]'
            exact = f"Partial<{exact}>" if name == "Options" else exact
            body = f"G extends keyof Games ? {exact} : {body}"
        parts.append(writer.declaration(name, schema, body))
    return "\n".join(parts)


def _methods(methods: list[dict[str, Any]]) -> Schema:
    def record(properties: Schema, required: list[str] | None = None) -> Schema:
        needed = list(properties) if required is None else required
        closed = {"required": needed, "additionalProperties": False}
        return {"type": "object", "properties": properties, **closed}

    def call(method: dict[str, Any]) -> Schema:
        params = {
            p["name"]: p["schema"] | {"description": p["description"]} for p in method["params"]
        }
        required = [each["name"] for each in method["params"] if each["required"]]
        both = {"params": record(params, required), "result": method["result"]["schema"]}
        return record(both) | {"description": method["summary"]}

    words = {"description": "What each method takes and gives."}
    return record({each["name"]: call(each) for each in methods}) | words


def _depending_on_the_game(schemas: dict[str, Schema]) -> frozenset[str]:
    uses = {name: re.findall(r'schemas/(\w+)"', json.dumps(each)) for name, each in schemas.items()}
    found = {name for name, schema in schemas.items() if "x-game" in schema}
    while more := {name for name in uses.keys() - found if found.intersection(uses[name])}:
        found |= more
    return frozenset(found)


def main(folder: Path) -> None:
    games = [info.id for info in pc.list_games()]
    document = Service().call({"jsonrpc": "2.0", "id": 1, "method": "rpc.discover"})["result"]
    (folder / "games").mkdir(parents=True, exist_ok=True)
    for game in games:
        (folder / "games" / f"{game}.d.ts").write_text(game_types(game), "utf-8")
    (folder / "types.d.ts").write_text(protocol_types(document, games), "utf-8")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
