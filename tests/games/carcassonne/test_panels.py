"""The panels: a steady board, its targets, and the marks of a step."""

from xml.etree import ElementTree

import plaguecore as pc
from plaguecore.games.carcassonne.drawing.board import PITCH
from tests.games.carcassonne.positions import STRIP, Table


def parts(game, panel, **wanted):
    every = ElementTree.fromstring(pc.panels(game)[panel]).iter()
    wanted = {name.rstrip("_").replace("_", "-"): value for name, value in wanted.items()}
    return [part for part in every if wanted.items() <= part.attrib.items()]


def marks(game, panel, kind=""):
    return parts(game, panel, class_=f"last-step {kind}".strip())


def test_a_cell_keeps_its_place_as_the_board_grows():
    small, large = Table(draw="V").game, Table(STRIP, draw="V").game
    starts = [parts(game, "board", data_x="0", data_y="0")[0] for game in (small, large)]
    assert starts[0].attrib == starts[1].attrib
    narrow, wide = (parts(game, "board")[0].get("viewBox").split() for game in (small, large))
    assert narrow[:2] == wide[:2]
    assert float(wide[2]) > float(narrow[2])


def test_each_segment_of_the_tile_just_placed_is_a_target():
    game = Table(figures="1:follower(0,0,r1)", draw="L").play("place_tile 1 0 0").game
    found = {
        panel: {part.get("data-segment") for part in parts(game, panel, data_type="deploy")}
        for panel in ("tile", "board")
    }
    assert found["tile"] == {"c1", "r1", "r2", "r3", "f1", "f2", "f3"}
    assert found["board"] == found["tile"] - {"r3"}  # the western road is Ben's


def test_a_follower_leaves_a_cloisters_road_in_sight():
    game = Table("A(0,1,0)", figures="0:follower(0,1,r1)", draw="V").game
    [[piece]] = parts(game, "board", data_segment="r1")
    assert 1.5 * PITCH - float(piece.get("cy")) - float(piece.get("r")) > PITCH / 8


def test_scoring_marks_the_points_and_the_followers_way_home():
    table = Table(figures="1:follower(0,0,c1)", draw="E").play("place_tile 0 -1 2; pass")
    game = table.game
    assert ["".join(it.itertext()) for it in marks(game, "board", "scored")] == ["", "+4"]
    assert len(marks(game, "board", "from")) == 1
    assert marks(game, "seat-1", "scored")
    assert marks(game, "seat-1")
    assert "last-step" not in pc.panels(game)["seat-0"]


def test_a_flight_shows_where_it_began():
    table = Table(f"{STRIP} PL1(2,-1,0)", figures="0:follower(2,0,r1)", draw="V")
    table.play("place_tile 11 0 0; pick_fugitive follower 2 0 r1; flee_to 9 0 r1")
    [arrow] = marks(table.game, "board", "from")
    assert abs(float(arrow.get("transform").split()[0].removeprefix("translate(")) - 2 * PITCH) < 20


def test_a_tile_that_fits_nowhere_is_marked_as_failed():
    assert marks(Table("E(0,-1,2)", draw="C U").game, "status", "failed")


def test_a_preview_that_stops_before_the_draw_can_be_drawn():
    placed = pc.new("carcassonne", 2, draws=["U"]).play(0, "place_tile 1 0 0", draws=[])
    preview = placed.seen_by(0).preview(0, ["pass"])
    assert not preview.complete
    assert "to draw a tile" in pc.panels(preview.seen)["status"]
    assert marks(preview.seen, "status")
