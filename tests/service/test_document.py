"""The OpenRPC document is valid, and tells the truth about every request and answer."""

import json

import jsonschema_rs
import pytest

import plaguecore as pc
from tests.service.calls import Caller, script
from tests.support import GAMES
from tests.web.packed import node


@pytest.mark.parametrize("game", GAMES)
def test_every_answer_fits_the_document_and_its_games_schema(game):
    document = Caller()("rpc.discover")
    for schema in document["components"]["schemas"].values():
        if "x-game" in schema:
            schema["allOf"] = [{"$ref": f"#/$defs/{schema['x-game']}"}]
    around = {"components": document["components"], "$defs": pc.schema(game)["$defs"]}

    def check(schema, value):
        jsonschema_rs.Draft202012Validator(around | schema).validate(value)

    methods = {method["name"]: method for method in document["methods"]}
    assert {asked["method"] for asked, _ in script(game)} == methods.keys()
    for asked, response in script(game):
        method = methods[asked["method"]]
        if error := response.get("error"):
            assert str(error["code"]) in document["components"]["errors"]
            check({"$ref": "#/components/schemas/Refusal"}, error["data"])
            continue
        params = {each["name"]: each["schema"] for each in method["params"]}
        needed = [each["name"] for each in method["params"] if each["required"]]
        closed = {"properties": params, "required": needed, "additionalProperties": False}
        check(closed, asked["params"])
        check(method["result"]["schema"], response["result"])


def test_the_document_fits_the_schema_of_openrpc():
    source = """console.log(JSON.stringify([require("@open-rpc/meta-schema").openrpcDocument,
        require("@json-schema-tools/meta-schema").jsonSchema]))"""
    # Both say that their dialect is the second, which is draft 7 by another name.
    openrpc, inner = json.loads(node("--input-type=commonjs", "-e", source))
    del openrpc["$schema"], inner["$schema"]
    validator = jsonschema_rs.Draft7Validator(openrpc, retriever=lambda _: inner)
    document = Caller()("rpc.discover")
    validator.validate(document)
    document["components"]["schemas"]["View"]["type"] = "thing"
    assert not validator.is_valid(document)
