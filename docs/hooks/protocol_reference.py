"""An MkDocs hook that writes the protocol's reference from its OpenRPC document."""

import json

from plaguecore.service import Service

MARK = "<!-- the reference of the protocol -->"


def on_page_markdown(markdown, **_):
    return markdown.replace(MARK, reference()) if MARK in markdown else markdown


def reference():
    document = Service().call({"jsonrpc": "2.0", "id": 1, "method": "rpc.discover"})["result"]
    errors = (
        f"| {e['code']} | {e['message']} |" for e in document["components"]["errors"].values()
    )
    parts = ["## Error numbers", "\n".join(["| `code` | Means |", "|---|---|", *errors])]
    parts += ["## Methods", *map(method, document["methods"]), "## Types"]
    parts += (record(*each) for each in sorted(document["components"]["schemas"].items()))
    return "\n\n".join(parts)


def method(each):
    rows = [row(p["name"], p["schema"], p["required"], p["description"]) for p in each["params"]]
    gives = f"It gives {kind(each['result']['schema'])}."
    heading = f"### `{each['name']}` {{#method-{each['name'].replace('.', '-')}}}"
    return "\n\n".join([heading, f"{each['description']} {gives}", table("Parameter", rows)])


def record(name, schema):
    if "x-game" in schema:
        own = f"Its form is `{schema['x-game']}` in the game's [schema](#method-schema)."
        return f"### {name}\n\n{schema['description']} {own}"
    rows = [
        row(key, each, key in schema["required"], each.get("description", ""))
        for key, each in schema.get("properties", {}).items()
    ]
    return "\n\n".join([f"### {name}", schema["description"], table("Field", rows)])


def table(title, rows):
    return "\n".join([f"| {title} | Type | Meaning |", "|---|---|---|", *rows]) if rows else ""


def row(name, schema, required, words):
    words = words.replace("None", "null")
    if schema.get("default") is not None:
        words += f" Default: `{json.dumps(schema['default'])}`."
    return f"| `{name}`{'' if required else ' (optional)'} | {kind(schema)} | {words} |"


def kind(schema):
    if "$ref" in schema:
        name = schema["$ref"].rpartition("/")[2]
        return f"[{name}](#{name.lower()})"
    if "anyOf" in schema:
        return " or ".join(map(kind, schema["anyOf"]))
    if "enum" in schema:
        return " or ".join(f"`{json.dumps(value)}`" for value in schema["enum"])
    for key, holder in ("items", "list"), ("additionalProperties", "map"):
        if inner := schema.get(key):
            return (
                f"{holder} of ({kind(inner)})" if "anyOf" in inner else f"{holder} of {kind(inner)}"
            )
    return schema.get("type", "any value")
