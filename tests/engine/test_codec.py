"""Values as dicts and as text."""

import enum
import json
from typing import ClassVar, Literal, NamedTuple

import pytest
from attrs import field, frozen

import plaguecore as pc
from plaguecore.engine.codec import notation
from plaguecore.engine.codec.records import decoder, encode
from plaguecore.kit import count, listed
from tests.support import refused
from tests.toy import Fleas, crept


class Cell(NamedTuple):
    x: int
    y: int


class Side(enum.StrEnum):
    LEFT = "left"
    RIGHT = "right"


@frozen
class Move(pc.BaseCommand):
    tag: ClassVar[str] = "move_to"
    cell: Cell
    side: Side
    cards: tuple[str, ...] = ()
    target: str | int | tuple[int, int] | None = None
    quick: bool = False
    size: int = 1


@frozen
class Board:
    cells: pc.FrozenMap[Cell, int]
    cubes: pc.FrozenMap[str, int]
    seen: frozenset[str]
    card: Literal["a"] | pc.Hidden | None
    pending: tuple[Move | None, ...]
    scale: float
    _cache: int = field(alias="_cache", default=0, eq=False)

    @property
    def total(self) -> int:
        return sum(self.cubes.values())


MOVE = Move(Cell(-1, 2), Side.LEFT)
BOARD = Board(
    pc.FrozenMap({Cell(1, 0): 2, Cell(0, 5): 1}),
    pc.FrozenMap({"red": 2, "blue": 1}),
    frozenset("cab"),
    pc.HIDDEN,
    (MOVE, None),
    0.5,
    _cache=9,
)
DATA = {
    "cells": [[[0, 5], 1], [[1, 0], 2]],
    "cubes": {"blue": 1, "red": 2},
    "seen": ["a", "b", "c"],
    "card": "?",
    "pending": [
        {
            "type": "move_to",
            "cell": [-1, 2],
            "side": "left",
            "cards": [],
            "target": None,
            "quick": False,
            "size": 1,
        },
        None,
    ],
    "scale": 0.5,
    "total": 3,
}


def test_a_dict_holds_the_public_attributes_in_a_fixed_order():
    assert json.dumps(encode(BOARD)) == json.dumps(DATA)
    read = decoder.read(DATA, Board, "")
    assert read == BOARD
    assert read.card is pc.HIDDEN


@pytest.mark.parametrize(
    ("change", "words"),
    [
        ({"cubes": {"red": "2"}}, "board.cubes['red']: expected a whole number, found '2'"),
        ({"cubes": {"red": True}}, "found True"),
        ({"cubes": {"red": 2.0}}, "found 2.0"),
        ({"cells": [[[0], 1]]}, "board.cells[0][0]: expected 2 items"),
        ({"seen": "abc"}, "expected a list"),
        ({"seen": [None]}, "expected text"),
        ({"card": "b"}, "'b' is not allowed"),
        ({"card": 1}, "expected text or nothing"),
        ({"pending": [{"type": "jump"}]}, "unknown type 'jump'"),
        ({"pending": [{"type": "move_to"}]}, "board.pending[0].cell: this key is missing"),
        ({"_cache": 1}, "unknown key '_cache'"),
    ],
)
def test_types_are_exact_and_an_error_names_the_place(change, words):
    with refused("data", words):
        decoder.read(DATA | change, Board, "board")


@pytest.mark.parametrize(
    ("command", "text"),
    [
        (MOVE, "move_to -1,2 left - - 1"),
        (Move(Cell(0, 0), Side.RIGHT, ("a", "b"), 3, True, 2), "move_to 0,0 right a,b 3 quick 2"),
        (Move(Cell(0, 0), Side.RIGHT, ("a",), (1, -1)), "move_to 0,0 right a 1,-1 1"),
        (Move(Cell(0, 0), Side.RIGHT, (), "paris.1"), "move_to 0,0 right - paris.1 1"),
    ],
)
def test_text_is_derived_from_the_fields(command, text):
    assert str(command) == text
    assert notation.read(text, {"move_to": Move}) == command


def test_text_is_read_as_people_type_it_and_later_fields_have_defaults():
    assert notation.read("  Move To −1 , 2 LÉFT", {"move_to": Move}) == MOVE
    for text, words in [("move-to 1 left", "2 values"), ("move_to a,b left", "whole number")]:
        with refused("data", words):
            notation.read(text, {"move_to": Move})


def test_from_dict_is_the_inverse_of_to_dict():
    game = crept(2).play(0, "roll twice", meta={"a": [1]}).end([0], "x")
    step = game.steps[-1]
    for value in (
        step,
        game.steps[0],
        step.command,
        *step.events,
        game.view(1),
        game.status,
        game.result,
    ):
        assert pc.from_dict(json.loads(json.dumps(pc.to_dict(value))), game) == value
    assert pc.from_dict(pc.to_dict(step), game).views() == step.views()
    with refused("no_such_step"):
        pc.from_dict(pc.to_dict(step), pc.new(Fleas)).views()
    for data in ([], {"type": "jump"}, {"scores": 1}):
        with refused("data"):
            pc.from_dict(data, game)
    assert pc.to_dict({"a": frozenset({2, 1}), "b": pc.HIDDEN}) == {"a": [1, 2], "b": "?"}
    with refused("data"):
        pc.to_dict(game)


def test_a_frozen_map_is_changed_by_copying():
    cubes = pc.FrozenMap({"red": 1})
    assert cubes.add("red", -1) == cubes.without("red") == {}
    assert (
        cubes.add("blue", 2) == cubes.set("blue", 2) == cubes | {"blue": 2} == {"red": 1, "blue": 2}
    )
    assert (dict(cubes), cubes.get("blue", 0), "red" in cubes, len(cubes)) == (
        {"red": 1},
        0,
        True,
        1,
    )
    assert hash(pc.FrozenMap({"a": 1, "b": 2})) == hash(pc.FrozenMap({"b": 2, "a": 1}))
    assert repr(cubes) == "FrozenMap({'red': 1})"


def test_words_for_sentences():
    assert [count(1, "cube"), count(2, "city", "cities")] == ["1 cube", "2 cities"]
    assert [listed("abc"), listed("a"), listed("")] == ["a, b and c", "a", ""]
    assert pc.printable("Ré\x1b[2J\n\u202e") == "Ré\\x1b[2J\\n\\u202e"
