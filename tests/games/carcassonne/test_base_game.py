"""Tiles, figures and scoring, with both expansions."""

import pytest

import plaguecore as pc
from plaguecore.games.carcassonne import (
    Award,
    Carcassonne,
    DoubleTurnEarned,
    FeatureScored,
    GoodsScored,
    GoodsTaken,
    Term,
)
from tests.games.carcassonne.positions import EVERYTHING, STRIP, Table, spots


@pytest.mark.parametrize(
    ("options", "tiles", "supply"),
    [
        ({"plague": False}, 72, {"follower": 7}),
        ({}, 78, {"follower": 7}),
        ({"inns_cathedrals": True}, 96, {"follower": 7, "big": 1}),
        ({"traders_builders": True}, 102, {"follower": 7, "builder": 1, "pig": 1}),
        (EVERYTHING, 120, {"follower": 7, "big": 1, "builder": 1, "pig": 1}),
    ],
)
def test_setup(options, tiles, supply):
    state = pc.new(Carcassonne, 3, options=options, draws=["U"]).state
    assert pc.to_dict(state)["tiles"] == [{"tile": "D", "x": 0, "y": 0, "rotation": 0}]
    assert (len(state.bag), state.drawn) == (tiles - 2, "U")
    assert state.supplies == (supply,) * 3
    assert state.border == ((-1, 0), (0, -1), (0, 1), (1, 0))


def test_a_sixth_player_needs_inns_and_cathedrals():
    with pytest.raises(pc.SetupError, match="inns_cathedrals=true"):
        pc.new(Carcassonne, 6)
    assert len(pc.new(Carcassonne, 6, options={"inns_cathedrals": True}).players) == 6


def test_a_city_of_two_tiles_is_claimed_and_scored_at_once():
    """Case 1, CA-1."""
    table = Table(draw="E")
    table.offers("place_tile", "(0,-1,2) (0,1,1..3)")
    table.play("place_tile 0 -1 2; deploy follower c1")
    assert (table.state.scores, table.state.active) == ((4, 0), 1)
    table.has_figures("")


def test_every_rotation_of_a_symmetric_tile_is_a_command():
    """CA-2."""
    Table(draw="B").offers("place_tile", "(0,1,0..3)")


def test_a_tile_that_fits_nowhere_is_discarded():
    """Case 2, CA-3."""
    table = Table("E(0,-1,2)", draw="C U")
    assert (table.state.discards, table.state.drawn, table.state.active) == (("C",), "U", 0)
    assert "C" not in table.state.bag
    assert (
        "There is no place for the full city with a shield, so that tile leaves the game."
        in table.told()
    )


def test_the_game_ends_when_the_last_tile_fits_nowhere():
    table = Table("E(0,-1,2)", figures="1:follower(0,0,r1)", bag="C", draw="C")
    assert table.game.result == pc.Result((1,), (2, 1), (0, 1), "most_points")


def test_a_tile_counts_once_and_a_tie_pays_both():
    """Case 3."""
    table = Table(
        "N(0,1,2) N(1,1,3) M(0,2,1)", figures="0:follower(0,1,c1) 1:follower(0,2,c1)", draw="I"
    )
    assert table.play("place_tile 1 2 0").refuses("deploy follower c2") == "occupied"
    assert table.state.feature_at(1, 2, "c1") == table.state.feature_at(1, 2, "c2")
    assert table.state.feature_at(1, 2, "c1").holders == (0, 1)
    assert table.play("pass").state.scores == (10, 10)
    table.has_figures("")
    [scored] = table.emitted(FeatureScored)
    assert list(scored.tiles) == spots("(0..1,1..2)")
    assert scored.awards[1] == Award(1, 10, (Term("tile", 4, 2), Term("pennant", 1, 2)), None)
    assert table.game.describe(scored) == (
        "The city at (0, 1) is complete: Ada and Ben each score 10 (4 tiles × 2 + 1 shield × 2)."
    )


def test_one_city_pays_two_farms_and_the_pig_helps_only_its_owner():
    """Case 4."""
    table = Table("E(0,-1,2)", figures="0:follower(0,0,f1) 1:follower(0,-1,f1)", bag="U", draw="U")
    assert table.play("place_tile 1 0 0").refuses("deploy pig f2") == "no_follower"
    assert table.play("deploy pig f1").game.result.scores == (4, 3)
    assert "For the farm at (0, 0), Ada scores 4 (1 city × 4, with the pig)." in table.told()


def test_a_shared_farm_pays_more_to_the_pigs_owner_alone():
    figures = "0:follower(0,0,f1) 1:follower(1,0,f1) 1:pig(1,0,f1)"
    table = Table("E(0,-1,2) U(1,0,0)", figures=figures, bag="B", draw="B")
    assert table.play("place_tile 0 1 0; pass").game.result.scores == (3, 4)


def test_the_big_follower_takes_an_inn_road_and_an_open_cathedral_is_worthless():
    """Case 5."""
    figures = "0:follower(0,0,r1) 1:big(1,0,r1) 0:follower(0,-1,c1)"
    table = Table("IC02(1,0,0) W(2,0,0) IC07(0,-1,0)", figures=figures, bag="W", draw="W")
    road, city = table.state.feature_at(0, 0, "r1"), table.state.feature_at(0, 0, "c1")
    assert (road.inn, road.cathedral, road.strengths, road.holders) == (True, False, (1, 2), (1,))
    assert (city.inn, city.cathedral, city.complete) == (False, True, False)
    assert table.play("place_tile -1 0 0; pass").game.result.scores == (0, 8)


def test_closing_the_builders_city_gives_points_goods_and_a_second_part():
    """Case 6, CA-5."""
    figures = "0:follower(0,0,c1) 0:builder(0,-1,c1)"
    table = Table("TB01(0,-1,2)", figures=figures, bag="E U", draw="E")
    assert table.state.feature_at(0, 0, "c1").goods == ("wine",)
    state = table.play("place_tile 1 -1 3; pass", draw="U").state
    assert (state.scores, state.goods, state.active, state.part) == (
        (6, 0),
        ({"wine": 1}, {}),
        0,
        2,
    )
    table.has_figures("")
    assert table.play("place_tile -1 0 0; pass").game.result.scores == (16, 0)
    assert table.emitted(GoodsScored) == [GoodsScored("wine", (0,), 1, 10)]


def test_goods_go_to_whoever_completes_the_city():
    table = Table("TB01(0,-1,2)", figures="1:follower(0,0,c1)", draw="E")
    assert table.play("place_tile 1 -1 3; pass").state.scores == (0, 6)
    assert table.emitted(GoodsTaken) == [GoodsTaken(0, ("wine",))]


def test_a_builder_earns_nothing_with_its_own_tile_or_for_a_rival():
    """CA-5."""
    figures = "0:follower(8,0,r1) 1:follower(7,0,r1) 1:builder(9,0,r1)"
    table = Table(STRIP, figures=figures, draw="V").play("place_tile 11 0 0; deploy builder r1")
    assert (table.emitted(DoubleTurnEarned), table.state.active) == ([], 1)


def test_there_is_never_a_third_part():
    """CA-5."""
    table = Table(STRIP, figures="0:follower(8,0,r1) 0:builder(9,0,r1)", draw="V")
    table.play("place_tile 11 0 0; pass; place_tile -1 0 3; pass")
    assert (table.emitted(DoubleTurnEarned), table.state.active) == ([DoubleTurnEarned(0)], 1)


def test_no_builder_goes_on_a_complete_feature():
    """CA-6."""
    table = Table(figures="0:follower(0,0,c1)", draw="E").play("place_tile 0 -1 2")
    assert table.refuses("deploy builder c1") == "feature_complete"


def test_a_loop_of_road_is_complete():
    table = Table("V(0,1,3) V(1,1,0) V(0,2,2)", figures="1:follower(0,1,r1)", draw="V")
    assert table.play("place_tile 1 2 1; pass").state.scores == (0, 4)


def test_a_cloister_is_complete_with_eight_tiles_round_it():
    tiles = "U(1..2,0,0) B(0..2,1,0) B(0,2,0) A(1,2,0)"
    table = Table(tiles, figures="1:follower(1,1,m)", draw="A")
    assert len(table.state.feature_at(1, 1, "m").tiles) == 8
    assert table.play("place_tile 2 2 0; pass").state.scores == (0, 9)
    table.has_figures("")


def test_equal_totals_share_the_win():
    table = Table(figures="0:follower(0,0,r1) 1:follower(0,0,c1)", bag="B", draw="B")
    result = table.play("place_tile 0 1 0; pass").game.result
    assert table.game.describe(result) == "Ada and Ben share the win with 1 point."
    assert table.game.legal(0) == table.game.to_act == ()


def test_a_segment_that_is_not_there_has_no_feature():
    state = Table(draw="U").state
    assert state.feature_at(0, 0, "m") is state.feature_at(5, 5, "r1") is None
