"""Sentences, hints and pictures."""

import re
from xml.etree import ElementTree

import pytest

import plaguecore as pc
from plaguecore.bots import play_out
from plaguecore.games.carcassonne import Carcassonne
from tests.games.carcassonne.positions import EVERYTHING, STRIP, Table

ONE_OUTBREAK = f"{STRIP} PL1(2,-1,0)"


@pytest.fixture(scope="module")
def whole():
    names = ["<b>Ana</b>", "Bartholomew " * 9 + "III", "Cleo", "Dev", "Eva", "Finn"]
    return play_out(pc.new(Carcassonne, names, seed=3, options=EVERYTHING), "greedy")


def cells(svg, containing):
    """The cells of the clickable parts that hold something."""
    return {
        (int(part.get("data-x")), int(part.get("data-y")))
        for part in ElementTree.fromstring(svg)
        if part.get("data-x") and containing in ElementTree.tostring(part, "unicode")
    }


def test_a_turn_reads_like_a_report():
    table = Table(ONE_OUTBREAK, figures="0:follower(2,0,r1) 1:follower(2,0,f1)", draw="V")
    table.play("place_tile 11 0 0; pick_fugitive follower 2 0 r1; flee_to 9 0 r1")
    table.play("deploy big f2; place_flea 2 0", draw="PL3")
    assert [line for step in table.game.steps[1:] for line in table.game.narrate(step)] == [
        "Ada draws the road bend.",
        "Ada places the road bend on (11, 0), unturned.",
        "Ada's follower on the road from east to west at (2, 0) is about to flee.",
        "Ada's follower flees from (2, 0) to the road from east to west at (9, 0).",
        "Ada puts a big follower on the farm to the south-west at (11, 0).",
        "Ada spreads the plague to (2, 0).",
        "The flea sends Ben's follower home from the farm to the north at (2, 0), unscored.",
        "Ben draws the road bend with a plague source.",
    ]


def test_everything_in_a_game_has_a_sentence(whole):
    values = [value for step in whole.steps[1:] for value in (step.command, *step.events)]
    for value in (*whole.steps[0].events, *values, whole.result):
        assert re.fullmatch(r"[A-Z<\d].*\.", whole.describe(value))
    assert "fleas" in whole.goal
    assert whole.describe(whole.at(5).end([2], "time_out").result) == "Cleo wins: time out."


def test_hints_say_what_a_place_does():
    figures = "0:follower(8,0,r1) 0:builder(9,0,r1) 1:follower(0,0,c1) 1:follower(0,1,m)"
    table = Table(STRIP, figures=figures, draw="K")
    assert table.hint("place_tile 11 0 0") == "adds to Ada's road; earns a double turn"
    assert table.hint("place_tile 0 -1 2") == "completes a city: 4 for Ben"
    assert table.hint("place_tile 0 2 3") == "adds to Ben's cloister"
    assert table.hint("place_tile 4 2 0") == "completes an empty city worth 4"
    assert table.hint("place_tile 4 -1 1") == ""


def test_hints_say_what_a_figure_or_a_flea_does():
    figures = "0:follower(2,0,r1) 1:follower(2,0,f1)"
    table = Table(ONE_OUTBREAK, figures=figures, draw="K").play("place_tile 4 2 0")
    assert table.hint("deploy follower c1") == "city, scores 4 now"
    assert table.hint("deploy follower r1") == "road of 1 tile, 2 open sides"
    assert table.hint("deploy follower f1") == "farm by 1 city, 1 complete"
    assert table.hint("place_flea 2 0") == "sends home Ada's follower and Ben's follower"
    assert table.hint("pick_fugitive follower 2 0 r1") == "next to the plague"
    assert table.hint("pass") == ""
    assert table.play("pass").hint("score") == "completes an empty city worth 4"
    assert table.play("score; place_flea 2 0").state.active == 1
    table = Table(draw="B").play("place_tile 0 1 0")
    assert table.hint("deploy follower m") == "cloister, 2 tiles of 9"


def test_the_text_shows_each_place_with_its_rotations():
    assert pc.text(Table(draw="E").game).splitlines()[:10] == [
        "y \\ x  0",
        "      x0",
        "  -1  y-1",
        "      2",
        "     ·▒▒▒·",
        "   0 ─────",
        "     ····<",
        "      x0",
        "   1  y1",
        "      123",
    ]


def test_the_text_shows_the_plague():
    tiles = "U(1..3,0,0) PL1(1,-1,0) PL3(3,-1,2)"
    table = Table(tiles, eradicated=[1], fleas="(1,0)", figures="1:follower(2,0,r1)", draw="U")
    assert pc.text(table.play("place_tile -1 0 0").game).splitlines()[:7] == [
        "y \\ x -1    0    1    2    3",
        "               ▒♦▒▒·     ··│··",
        "  -1           ▒[x]·     ·[2]─",
        "               ·····     ·····",
        "     ······▒▒▒·°°°°°·····!····",
        "   0 ──────────────────B──────",
        "     ····<·····°°°°°··········",
    ]


def test_a_board_too_wide_for_a_terminal_goes_on_beneath():
    tiles = "U(1..8,0,0) D(9..11,0,0) W(12..15,0,0) L(16..18,0,0) X(19,0,0) TB24(20,0,0)"
    lines = pc.text(Table(tiles, draw="V").game).splitlines()
    rulers = [line.split()[3:] for line in lines if line.startswith("y \\ x")]
    assert [int(x) for ruler in rulers for x in ruler] == list(range(-1, 22))
    assert len(rulers) == 2
    assert max(map(len, lines)) <= 100


def test_the_pictures_hold_the_position_all_through_a_game(whole):
    for step in (*range(0, len(whole.steps), 9), -1):
        game = whole.at(step)
        state, svg, text = game.state, pc.panels(game)["board"], pc.text(game)
        assert cells(svg, "#carcassonne-t") == {(tile.x, tile.y) for tile in state.tiles}
        assert cells(svg, "#carcassonne-latent") == set(state.latent_fleas)
        assert cells(svg, "#carcassonne-flea") == set(state.fleas) - set(state.latent_fleas)
        assert cells(svg, "paint-order") == {(each.x, each.y) for each in state.figures}
        places = {(c.x, c.y) for c in game.legal(state.active) if c.tag == "place_tile"}
        assert cells(svg, "#e3dcae") == places
        assert len(re.findall(r" x-?\d", text.split("▒ city")[0])) == len(places)
        assert "<b>" not in pc.svg(game)
        assert max(map(len, text.splitlines())) <= 100
