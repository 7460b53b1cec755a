"""The panels: a step is marked where it happened, and rare commands can be pointed at too."""

import re

import pytest

import plaguecore as pc
from tests.drawing.test_panels import meets, targets
from tests.games.orleans.positions import drawing, facing, plagued, planning, play, table

SHIP = {"ship": "monk monk monk"}
HALL = {"town_hall": "farmer knight"}


def marks(game):
    """The kinds of mark on each panel that has any."""
    found = {n: re.findall(r'"last-step ?(\w*)"', it) for n, it in pc.panels(game).items()}
    return {name: sorted(set(kinds)) for name, kinds in found.items() if kinds}


def test_a_secret_placement_is_marked_on_its_makers_panel_alone():
    game = play(planning(others={1: {"market": "knight"}}), "place knight ship 2", seat=1)
    assert marks(game.seen_by(1)) == {"seat-1": ["", "from"]}
    assert marks(game.seen_by(0)) == {"seat-1": [""]}
    assert "1 placed in secret" in pc.panels(game.seen_by(0))["seat-1"]


def test_drawing_nothing_is_marked_on_the_seat_that_drew():
    assert marks(play(drawing(), "draw 0", seat=2)) == {"seat-2": [""]}


def test_a_move_has_an_arrow_and_its_good_scores():
    game = table(on=SHIP, routes={"blois.orleans.water": "wine"})
    game = play(game, "act ship", "move blois water")
    assert marks(game) == {"board": ["", "from"]}
    assert "scored" in marks(play(game, "take_good wine"))["seat-0"]


def test_torture_is_marked_as_a_failed_payment():
    game = facing("harvest", coins=2)
    assert "failed" in marks(game)["seat-0"]
    assert ">-2<" in pc.panels(game)["seat-0"]


@pytest.mark.parametrize(
    "make",
    [
        lambda: play(table(on=HALL), "act town_hall"),
        lambda: play(table(on=HALL), "act town_hall", "send 0 canalization"),
        lambda: play(table(on=SHIP, town="chinon"), "act ship"),
        lambda: facing("b_bon_voyage", town="chinon"),
        lambda: facing("b_rat_infestation", "knight monk", bag="knight monk"),
        lambda: facing("a_taking_to_the_road", "knight", bag="knight"),
        lambda: facing("c_malfunction", technology=1, on={"ship": "technology - -"}),
        lambda: facing("harvest", coins=0, goods={"wool": 1}, development=2, stations="blois"),
        lambda: facing("harvest", coins=0, bag="knight", on={"school": ""}),
        lambda: play(plagued(on={"infirmary": "monk"}, display=("c1", "c2")), "act infirmary"),
    ],
)
def test_pointing_tells_each_answer_from_all_the_others(make):
    game = make()
    found, legal = list(targets(pc.panels(game), 0)), [pc.to_dict(it) for it in game.legal(0)]
    assert len(legal) > 1
    for command in legal:
        if command["type"] != "decline":
            own = [target for target in found if meets(command, target)]
            assert [it for it in legal if all(meets(it, target) for target in own)] == [command]


def test_a_previewed_plan_stands_on_the_board():
    seen = planning(market="knight").seen_by(0)
    slot = r'data-place="ship" data-slot="2">.*?>(\w)</text>'
    shown = seen.preview(0, ["place knight ship 2"]).seen
    assert [re.search(slot, pc.panels(it)["seat-0"])[1] for it in (seen, shown)] == ["k", "K"]
