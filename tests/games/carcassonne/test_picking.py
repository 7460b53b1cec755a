"""What a move picker shows: labels, prompts, answers and obstacles."""

import pytest

import plaguecore as pc
from plaguecore.games.carcassonne import Carcassonne, FeatureScored
from plaguecore.games.carcassonne.text import tiles
from tests.games.carcassonne.positions import EVERYTHING, STRIP, Table

ONE_OUTBREAK = f"{STRIP} PL1(2,-1,0)"
PLACED = "place_tile 11 0 0"


def buttons(table, **chosen):
    return [answer.label for answer in table.game.choices(0, chosen).answers]


def test_a_tile_is_named_by_what_is_on_it():
    names = {id: it.name for id, it in pc.new(Carcassonne, 2).labels["tile"].items()}
    assert (
        len(set(names.values())) == len(names) == 24 + 6 + 24 + 17
    )  # the two cathedrals are alike
    assert not any("design" in name for name in names.values())
    assert names["U"] == "straight road"
    assert names["J"] == "city cap with a road bend on the right"
    assert names["K"] == "city cap with a road bend on the left"
    assert names["PL1"] == "corner city with a shield and a plague source"
    assert names["TB13"] == "corner city with grain and a gate on the left"
    assert names["IC02"] == "straight road with an inn"


def test_every_segment_is_told_by_where_it_lies():
    for faces in pc.new(Carcassonne, 2, options=EVERYTHING).rules.index.faces.values():
        for face in faces:
            assert len(set(tiles.segments(face).values())) == len(face.ids)


def test_answers_say_how_the_tile_lies():
    table = Table(draw="L")
    assert buttons(table, type="place_tile") == ["(-1, 0)", "(0, -1)", "(1, 0)"]
    assert buttons(table, type="place_tile", x=1)[1] == (
        "Turned right: city to the east, road to the north, south and west"
    )
    assert buttons(table.play("place_tile 1 0 1"), type="deploy", kind="follower") == [
        "The city to the east",
        "The road to the south",
        "The road to the west",
        "The road to the north",
        "The farm between the city and the road",
        "The farm to the south-west",
        "The farm to the north-west",
    ]


def test_two_roads_of_one_tile_are_not_told_alike():
    table = Table("W(0,1,0)", draw="A")
    table.play("place_tile 1 1 1; pass")
    [road] = table.emitted(FeatureScored)
    assert table.game.describe(road).startswith("The road at (0, 1) is complete")
    other = pc.replace(road, segment=road.segment._replace(id="r2"))
    assert table.game.describe(other).startswith("The second road at (0, 1) is complete")
    assert "The road to the east at (0, 1)" in table.game.narrate(table.game.steps[-1])[1]


@pytest.mark.parametrize(
    ("before", "prompt"),
    [
        ("", "Where do you place the road bend?"),
        (PLACED, "Do you put a figure on the tile?"),
        (f"{PLACED}; pass", "The plague must spread. Which tile gets a flea?"),
        (f"{PLACED}; pass; place_flea 2 0", "Do you let a figure flee, or end your turn?"),
        (f"{PLACED}; pick_fugitive big 6 0 r1", "Where does your big follower on (6, 0) flee to?"),
    ],
)
def test_the_prompt_asks_what_is_to_be_decided(before, prompt):
    table = Table(ONE_OUTBREAK, figures="0:big(6,0,r1)", draw="V")
    assert (table.play(before) if before else table).game.prompt(0) == prompt


@pytest.mark.parametrize(
    ("draw", "before", "tag", "code"),
    [
        ("V", PLACED, "place_tile", "not_now"),
        ("V", PLACED, "lift_flea", "supply_first"),
        ("V", PLACED, "pick_fugitive", "no_figure"),
        ("V", PLACED, "flee_to", "no_fugitive"),
        ("V", f"{PLACED}; place_flea 2 0", "place_flea", "already_spread"),
        ("V", f"{PLACED}; pass", "done", "must_spread"),
        ("PL3", PLACED, "deploy", "source_tile"),
        ("PL3", PLACED, "place_flea", "source_tile"),
    ],
)
def test_a_grey_button_has_its_reason(draw, before, tag, code):
    table = Table(ONE_OUTBREAK, draw=draw).play(before)
    assert table.game.why_not(0, {"type": tag}).code == code
