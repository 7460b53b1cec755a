"""The wire. PLAGUE_SCHEMA_GAMES=50 checks that many games of each in full."""

import json
import os
from typing import ClassVar, Literal, NamedTuple

import jsonschema_rs
import pytest
from attrs import frozen, make_class

import plaguecore as pc
from tests.support import GAMES, finished
from tests.toy import Fleas

FULL = int(os.environ.get("PLAGUE_SCHEMA_GAMES", 0))
ROOTS = ("Command", "Event", "View", "Options", "Components", "Step", "Status", "Result")


def validators(game):
    defs = pc.schema(game)["$defs"]
    return {
        name: jsonschema_rs.Draft202012Validator({"$defs": defs, "$ref": f"#/$defs/{name}"})
        for name in ROOTS
    }


def values(game, stride):
    """All that a frontend can be sent of a game, with the positions of every `stride`-th step."""
    yield "Result", game.result
    for seen in (game, *map(game.seen_by, (*range(len(game.players)), None))):
        for step in seen.steps:
            yield from (("Event", event) for event in step.events)
            if step.number % stride == 0:
                moment = seen.at(step.number)
                yield from (("View", moment.state), ("Status", moment.status), ("Step", step))
                for seat in range(len(game.players)):
                    yield from (("Command", command) for command in moment.legal(seat))
    yield from (("Command", step.command) for step in game.steps[1:])


@pytest.mark.parametrize("game", GAMES)
def test_all_that_is_sent_fits_the_schema_and_comes_back(game):
    fits = validators(game)
    for number in range(FULL or 2):
        played = finished.__wrapped__(game, number) if FULL else finished(game, number)
        fits["Options"].validate(pc.to_dict(played.options))
        fits["Components"].validate(pc.to_dict(played.pack.components))
        for index, (name, value) in enumerate(dict.fromkeys(values(played, 1 if FULL else 23))):
            data = pc.to_dict(value)
            fits[name].validate(data)
            if not FULL or index % 20 == 0:
                assert pc.from_dict(json.loads(json.dumps(data)), played) == value


@pytest.mark.parametrize("game", GAMES)
def test_a_step_gives_the_view_after_each_event(game):
    seen, fits = finished(game).seen_by(0), validators(game)["View"]
    for step in seen.steps[::11]:
        views = step.views()
        assert len(views) == len(step.events)
        assert views[-1:] in ((), (seen.at(step.number).state,))
        assert all(fits.is_valid(pc.to_dict(view)) for view in views[:3])


@pytest.mark.parametrize("game", GAMES)
def test_a_schema_is_valid_tagged_and_described(game):
    schema, rules = json.loads(json.dumps(pc.schema(game))), pc.new(game).rules
    jsonschema_rs.meta.validate(schema)
    defs = schema["$defs"]
    assert all(shape.get("description") for shape in defs.values())
    for union, tags in (("Command", rules.command_types), ("Event", rules.event_types)):
        members = [defs[member["$ref"].rpartition("/")[2]] for member in defs[union]["oneOf"]]
        assert [member["properties"]["type"]["const"] for member in members] == list(tags)
        assert all("type" in member["required"] for member in members)


@pytest.mark.parametrize(
    ("name", "data", "fits"),
    [
        ("Command", {"type": "creep", "points": 2}, True),
        ("Command", {"type": "roll"}, True),
        ("Command", {"type": "creep"}, False),
        ("Command", {"type": "creep", "points": 3}, False),
        ("Command", {"type": "creep", "points": "2"}, False),
        ("Command", {"type": "roll", "points": 2}, False),
        ("Command", {"type": "turn_began"}, False),
        ("Event", {"type": "card_dealt", "seat": 0, "card": "?"}, True),
        ("Event", {"type": "card_dealt", "seat": True, "card": "?"}, False),
        ("Options", {}, True),
        ("Options", {"gaol": 3}, False),
        ("View", {"scores": [0], "hands": [[]], "discards": [], "turn": 1}, True),
        ("View", {"scores": [0], "hands": [[]], "discards": []}, False),
    ],
)
def test_a_schema_refuses_what_is_not_the_form(name, data, fits):
    assert validators(pc.new(Fleas))[name].is_valid(data) is fits


class Stop(NamedTuple):
    town: str
    day: int


Namesake = make_class("Result", {})


@frozen
class Chest:
    """Every kind of field.

    Attributes:
        goods: How many of each
            good it holds.
    """

    goods: pc.FrozenMap[Literal["wool", "wine"], int]
    tiles: pc.FrozenMap[tuple[int, int], str]
    stop: Stop
    keys: frozenset[str]
    namesake: Namesake
    _cache: int = 0

    @property
    def size(self) -> int:
        """Its number of keys."""
        return len(self.keys)


@frozen
class Wait(pc.BaseCommand):
    tag: ClassVar[str] = "wait"


class Chests(pc.Rules[Chest, Wait, Wait]):
    name = "Chests"


def test_every_kind_of_field_has_its_shape():
    maps = pc.FrozenMap({"wool": 1}), pc.FrozenMap({(0, 1): "a"})
    data = pc.to_dict(Chest(*maps, Stop("blois", 3), frozenset("ab"), Namesake()))
    fits = validators(Chests)["View"].is_valid
    assert fits(data)
    for wrong in (
        {"goods": {"silk": 1}},
        {"tiles": [[[0], "a"]]},
        {"stop": [3, "blois"]},
        {"keys": ["a", "a"]},
        {"namesake": pc.to_dict(pc.Result((), (), (), "x"))},
        {"size": "2"},
        {"_cache": 0},
    ):
        assert not fits(data | wrong), wrong
    fields = pc.schema(Chests)["$defs"]["View"]["properties"]
    assert fields["goods"]["description"] == "How many of each good it holds."
    assert fields["size"]["description"] == "Its number of keys."
