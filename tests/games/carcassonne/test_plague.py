"""Outbreaks, spreading, flight, merging and eradication."""

import pytest

import plaguecore as pc
from plaguecore.games.carcassonne import (
    Carcassonne,
    FigureReturned,
    FleaPlaced,
    FleasCutOff,
    FleasRevived,
    OutbreakEradicated,
    TileDiscarded,
)
from tests.games.carcassonne.positions import EVERYTHING, STRIP, Table, spots

SOURCES = {f"PL{number}" for number in range(1, 7)}
ONE_OUTBREAK = f"{STRIP} PL1(2,-1,0)"
BUILDER = "0:follower(8,0,r1) 0:builder(9,0,r1)"


def extended(tiles=ONE_OUTBREAK, **rest):
    """The position after seat 0 has laid a bend at the east end of the strip's road."""
    return Table(tiles, draw="V", **rest).play("place_tile 11 0 0")


def causes(table, kind):
    return [event.cause for event in table.emitted(kind)]


@pytest.mark.parametrize(("options", "ordinary"), [({}, 71), (EVERYTHING, 113)])
def test_the_first_17_draws_are_safe_also_if_one_is_discarded(monkeypatch, options, ordinary):
    """Case 7, CA-4."""
    bags, tiles = [], ["E", "C"]  # the second fits nowhere

    def draw(draft, stream, options):
        bags.append(options)
        return tiles.pop(0) if tiles else options[0]

    monkeypatch.setattr(pc.Draft, "draw", draw)  # a dealer is not told how many there are of each
    game = pc.new(Carcassonne, 2, seed=0, options=options)
    game = game.play(0, "place_tile 0 -1 2").play(0, "pass")
    assert TileDiscarded(1, "C") in game.steps[-1].events
    while len(bags) < 18:
        [seat] = game.to_act
        game = game.play(seat, game.legal(seat)[0]).play(seat, "pass")
    assert (len(bags[0]), bags[0].count("U"), len(bags[16])) == (ordinary, 8, ordinary - 16)
    assert all(SOURCES.isdisjoint(bag) for bag in bags[:17])
    assert len(bags[17]) == ordinary - 17 + 6
    assert [bags[17].count(source) for source in SOURCES] == [1] * 6


def test_a_discarded_source_starts_nothing_and_cancels_no_spreading():
    """CA-3."""
    table = Table("PL1(0,-1,2) E(1,-1,3) A(-1,0,3) A(1,0,1)", draw="PL6 B")
    assert table.state.discards == ("PL6",)
    table.has_plague([1])
    table.play("place_tile 0 1 0; pass")
    assert table.refuses("done") == "must_spread"


def test_the_first_source_allows_no_figure_and_no_flea():
    """Case 8."""
    table = Table(STRIP, figures="1:follower(0,0,c1)", draw="PL2").play("place_tile 0 -1 2")
    table.has_plague([1])
    table.offers("place_flea", "")
    assert table.refuses("deploy follower c2") == "source_tile"
    assert table.refuses("deploy follower f1") == "source_tile"
    assert table.refuses("place_flea 0 0") == "source_tile"
    state = table.play("pass", draw="V").state
    assert (state.scores, state.flea_supply, state.active) == ((0, 4), 18, 1)
    assert table.refuses("place_flea 0 0") == "not_now"
    table.play("place_tile 11 0 0").offers("place_flea", "(0,0)")


def test_spreading_is_compulsory_and_clears_the_tile():
    """Case 9, CA-10."""
    table = extended(figures="0:follower(2,0,r1) 1:big(2,0,f1) 1:follower(2,1,m)").play("pass")
    assert table.state.phase == "after_scoring"
    table.offers("place_flea", "(2,0)")
    assert table.refuses("done") == "must_spread"
    state = table.play("place_flea 2 0").state
    table.has_figures("1:follower(2,1,m)")
    assert (state.scores, state.flea_supply, state.active) == ((0, 0), 17, 1)


def test_the_plague_spreads_in_the_last_turn_too():
    """CA-10."""
    table = extended(figures="0:follower(2,0,r1)", bag="V").play("pass")
    assert table.refuses("done") == "must_spread"
    assert table.play("place_flea 2 0").game.result.scores == (0, 0)


def test_targets_are_next_to_an_active_region():
    """Case 10, CA-12."""
    tiles = f"{ONE_OUTBREAK} PL2(5,-1,0) PL3(8,-1,2)"
    table = extended(tiles, eradicated=[1], fleas="(2,0) (5,0)")
    table.has_plague([2, 3], latent="(2,0)")
    table.offers("place_flea", "(4,0) (6,0) (5,1) (8,0)")
    table.offers("lift_flea", "")
    assert table.refuses("lift_flea 2 0") == "supply_first"
    assert [(list(each.tiles), each.outbreak) for each in table.state.regions] == [
        (spots("(2,0)"), None),
        (spots("(5,-1..0)"), 2),
        (spots("(8,-1)"), 3),
    ]


def test_a_flea_before_deploying_frees_the_road():
    """Case 11, CA-8."""
    table = extended(figures="1:follower(2,0,r1)")
    assert table.refuses("deploy follower r1") == "occupied"
    assert table.play("place_flea 2 0").state.phase == "figure"
    table.offers("place_flea", "")
    table.play("deploy follower r1").has_figures("0:follower(11,0,r1)")


@pytest.mark.parametrize(("commands", "scores"), [("", (0, 0)), ("score;", (0, 13))])
def test_spreading_before_scoring_can_change_who_scores(commands, scores):
    """Case 12, CA-7, CA-8."""
    tiles = f"{STRIP} W(-1,0,0) PL1(2,-1,0)"
    table = Table(tiles, fleas="(2,0)", figures="1:follower(3,0,r1)", draw="W")
    assert table.play("place_tile 11 0 0; pass").state.phase == "before_scoring"
    table.play(f"{commands} place_flea 3 0").has_figures("")
    assert (table.state.scores, table.state.active) == (scores, 1)


def test_nothing_of_the_plague_comes_before_the_tile_is_placed():
    """CA-7."""
    table = Table(ONE_OUTBREAK, figures="0:follower(2,0,r1)", draw="V")
    assert {command.tag for command in table.game.legal(0)} == {"place_tile"}


def test_a_flea_on_the_tile_just_placed_keeps_figures_off_it():
    """Case 13, CA-9."""
    table = Table(ONE_OUTBREAK, draw="V").play("place_tile 3 -1 2")
    table.offers("place_flea", "(2,0) (3,-1)")
    assert table.play("place_flea 3 -1").refuses("deploy follower r1") == "has_flea"
    table = Table(ONE_OUTBREAK, draw="V")
    table.play("place_tile 3 -1 2; deploy follower r1; place_flea 3 -1").has_figures("")


def test_no_builder_or_pig_goes_on_a_new_source():
    """CA-9."""
    table = Table(STRIP, figures="0:follower(8,0,r1) 0:follower(8,0,f1)", draw="PL3")
    table.play("place_tile 11 0 0").offers("deploy", "")


def test_builder_and_pig_leave_with_their_owners_last_follower():
    """Case 14."""
    staying = "0:follower(7,0,r1) 1:follower(5,1,f1) 1:pig(8,1,f1)"
    table = extended(figures=f"1:follower(2,0,r1) 1:builder(6,0,r1) 1:follower(2,0,f2) {staying}")
    table.play("place_flea 2 0").has_figures(staying)
    assert causes(table, FigureReturned) == ["flea", "flea", "deserted"]
    assert "Ben's builder has no follower left on its road, and goes home." in table.told()


def test_with_no_target_the_spread_is_skipped():
    """Case 15."""
    state = extended(f"{ONE_OUTBREAK} PL2(2,-2,2)", eradicated=[1]).play("pass").state
    assert (state.flea_supply, state.active) == (18, 1)


def test_with_no_target_no_latent_flea_is_lifted():
    table = extended(f"{ONE_OUTBREAK} PL2(2,-2,2)", eradicated=[1], fleas="(0..8,0..1)")
    assert table.refuses("lift_flea 0 0") == "no_target"
    assert table.play("pass").state.active == 1


def test_a_latent_flea_blocks_flight_and_figures_do_not():
    """Case 16, CA-12."""
    figures = "0:follower(6,0,r1) 1:follower(4,0,r1)"
    tiles = f"{ONE_OUTBREAK} PL2(8,-1,0)"
    table = extended(tiles, eradicated=[1], fleas="(2,0) (8,0)", figures=figures)
    assert table.refuses("pick_fugitive follower 4 0 r1") == "no_figure"
    table.play("pick_fugitive follower 6 0 r1").offers("flee_to", "(3..5,0,r1) (7,0,r1)")
    table.play("flee_to 4 0 r1").has_figures("0:follower(4,0,r1) 1:follower(4,0,r1)")
    assert table.state.phase == "figure"
    assert table.refuses("pick_fugitive follower 4 0 r1") == "already_fled"
    assert table.refuses("flee_to 5 0 r1") == "already_fled"


def test_a_pig_goes_round_a_flea_and_a_monk_stays():
    """Case 17."""
    terms = {"fleas": "(2,0)", "figures": "0:pig(1,0,f2) 0:follower(9,1,f1) 0:follower(0,1,m)"}
    table = extended(**terms)
    assert table.refuses("pick_fugitive follower 0 1 m") == "monk"
    table.play("pick_fugitive pig 1 0 f2")
    table.offers("flee_to", "(0,0,f2) (3..11,0,f2) (0..10,1,f1)")
    table = extended(**terms).play("place_flea 2 1; pick_fugitive pig 1 0 f2")
    table.offers("flee_to", "(0,0,f2) (0..1,1,f1)")


def test_only_an_eradicated_source_can_be_crossed_or_stopped_on():
    """Case 18, CA-20, CA-22."""
    tiles, figures = "PL3(1,0,0) U(1,1,1)", "0:follower(0,0,r1)"
    table = Table(tiles, figures=figures, draw="U")
    table.play("place_tile -1 0 0; pick_fugitive follower 0 0 r1").offers("flee_to", "(-1,0,r1)")
    table = Table(tiles, figures=figures, draw="PL1").play("place_tile 1 -1 1")
    table.has_plague([2])
    table.play("pick_fugitive follower 0 0 r1").offers("flee_to", "(1,0..1,r1)")
    assert table.hint("flee_to 1 0 r1") == "safe for good"
    table.play("flee_to 1 0 r1; pass; place_tile -1 0 3").offers("place_flea", "")
    table.has_figures("0:follower(1,0,r1)")


def test_flight_is_open_with_the_first_source_and_to_a_figure_just_deployed():
    """CA-20."""
    table = Table(STRIP, figures="0:follower(8,0,r1)", draw="PL3").play("place_tile 11 0 0")
    table.offers("pick_fugitive", "follower(8,0,r1)")
    extended().play("deploy follower r1").offers("pick_fugitive", "follower(11,0,r1)")


def test_a_figure_flees_along_a_road_that_is_about_to_be_scored():
    """CA-20."""
    table = Table(f"{STRIP} W(-1,0,0) PL1(2,-1,0)", figures="0:follower(2,0,r1)", draw="W")
    table.play("place_tile 11 0 0; pass; pick_fugitive follower 2 0 r1; flee_to 9 0 r1")
    assert table.play("place_flea 2 0").state.scores == (13, 0)


def test_flight_keeps_to_joined_segments_at_a_bridge():
    """CA-21."""
    tiles = "PL1(0,-1,2) TB24(1,0,0) U(2,0,0) U(1,1,1)"
    table = Table(tiles, figures="0:follower(0,0,r1) 0:follower(0,0,f2)", draw="U")
    table.play("place_tile 3 0 0; pick_fugitive follower 0 0 r1")
    table.offers("flee_to", "(1,0,r2) (2..3,0,r1)")
    table.game = table.game.at(-2)
    table.play("pick_fugitive follower 0 0 f2").offers("flee_to", "(1,0,f4) (1,1,f2)")


def test_a_chain_can_lead_to_another_segment_of_the_same_tile():
    """CA-21."""
    table = Table("PL1(0,-1,2) A(1,0,1)", figures="0:follower(0,0,f1)", draw="B")
    table.play("place_tile 0 1 0; pick_fugitive follower 0 0 f1")
    table.offers("flee_to", "(1,0,f1) (0,0,f2) (0,1,f1)")


def test_equal_figures_on_one_segment_are_one_choice():
    table = extended(figures="0:follower(6,0,r1) 0:big(6,0,r1) 0:follower(6,0,r1)")
    table.offers("pick_fugitive", "follower(6,0,r1) big(6,0,r1)")
    table.play("pick_fugitive follower 6 0 r1; flee_to 7 0 r1")
    table.has_figures("0:follower(6..7,0,r1) 0:big(6,0,r1)")


def test_a_merge_eradicates_the_lower_outbreak_and_cuts_off_what_is_behind():
    """Case 19, CA-14."""
    tiles = f"{STRIP} V(2,-1,1) PL1(3,-1,1) PL2(6,-1,0)"
    table = extended(tiles, fleas="(2,-1) (3..4,0) (6,0)").play("place_flea 5 0")
    table.has_plague([2], latent="(2,-1)")
    assert table.state.flea_supply == 13
    assert table.events == [
        FleaPlaced(0, 5, 0, None),
        OutbreakEradicated(1, 3, -1, "merged"),
        FleasCutOff(((2, -1),)),
    ]


@pytest.mark.parametrize(("x", "active", "latent"), [(8, [3], "(2..3,0) (7,0)"), (3, [2, 3], "")])
def test_a_new_source_merges_with_a_source_or_a_latent_flea_beside_it(x, active, latent):
    """Case 20, CA-13, CA-14."""
    tiles = f"{ONE_OUTBREAK} PL2(7,-1,0)"
    table = Table(tiles, eradicated=[1], fleas="(2..3,0) (7,0)", draw="PL3")
    table.play(f"place_tile {x} -1 2").has_plague(active, latent)


def test_one_flea_can_merge_three_regions():
    """CA-14."""
    tiles = f"{STRIP} PL1(1,-1,0) PL2(5,-1,0) PL3(3,2,0)"
    table = extended(tiles, fleas="(1..2,0) (4..5,0) (3,1)").play("place_flea 3 0")
    table.has_plague([3])
    assert causes(table, OutbreakEradicated) == ["merged", "merged"]


def test_a_flea_revives_the_latent_fleas_that_it_touches():
    """CA-14."""
    table = extended(fleas="(3..5,0) (7,0)").play("place_flea 2 0")
    table.has_plague([1], latent="(7,0)")
    assert "The fleas on (3, 0), (4, 0) and (5, 0) are active again." in table.told()


def test_the_oldest_outbreak_goes_and_a_latent_flea_moves():
    """Case 21, CA-11, CA-14."""
    table = Table(f"{ONE_OUTBREAK} PL2(8,-1,0)", fleas="(0..4,0..1) (6..9,0..1)", draw="V")
    table.has_plague([2], latent="(0..4,0..1)")
    assert causes(table, OutbreakEradicated) == ["no_flea_left"]
    table.play("place_tile 11 0 0").offers("lift_flea", "(0..4,0..1)")
    table.offers("place_flea", "")
    assert table.refuses("place_flea 5 0") == "lift_first"
    assert table.refuses("lift_flea 6 0") == "flea_active"
    assert table.play("lift_flea 0 0").state.phase == "flea"
    table.offers("place_flea", "(5,0..1) (10,0..1)")
    table.play("place_flea 5 0").has_plague([2])
    assert table.state.flea_supply == 0
    assert table.emitted(FleasRevived) == [FleasRevived(tuple(spots("(0,1) (1..4,0..1)")))]


def test_eradication_repeats_until_a_flea_is_latent():
    """Case 22, CA-11."""
    tiles = f"{STRIP} V(2,2,3) V(3,2,0) PL3(-1,0,3) PL1(3,-1,0) PL2(8,-1,0) PL4(0,2,3)"
    table = Table(tiles, fleas="(2..5,0..1) (2..3,2) (7..10,0..1)", draw="V")
    table.has_plague([3, 4], latent="(2..5,0..1) (2..3,2)")


def test_no_eradication_while_a_latent_flea_is_left():
    """Case 23, CA-11."""
    tiles = f"{STRIP} PL3(0,2,0) PL1(3,-1,0) PL2(8,-1,0)"
    table = Table(tiles, eradicated=[1], fleas="(0,1) (1,0) (2..5,0..1) (7..10,0..1)", draw="V")
    table.has_plague([2, 3], latent="(0,1)")
    table.play("place_tile 11 0 0").offers("lift_flea", "(0,1)")


def test_with_all_18_fleas_in_one_region_any_of_them_moves():
    """Case 24, CA-15."""
    table = Table(ONE_OUTBREAK, fleas="(0..10,0) (2..8,1)", draw="V")
    table.has_plague([1])
    assert table.play("place_tile 11 0 0").hint("lift_flea 9 0") == "cuts off 1 flea"
    table.play("lift_flea 9 0").offers("place_flea", "(0..1,1) (9,1)")
    assert table.refuses("place_flea 9 0") == "same_tile"
    table.play("place_flea 0 1").has_plague([1], latent="(10,0)")


def test_a_flea_whose_lifting_leaves_no_target_stays():
    """CA-15."""
    table = extended(fleas="(0..10,0) (2..8,1)")
    table.offers("lift_flea", "(0..1,0) (3..10,0) (2..8,1)")
    assert table.refuses("lift_flea 2 0") == "no_target"


def test_a_swarm_that_is_walled_in_does_not_spread():
    """CA-15."""
    tiles = "U(1..8,0,0) B(0..3,1,0) E(4..8,1,2) PL1(2,-1,0) PL2(6,-1,0)"
    table = Table(tiles, eradicated=[1], fleas="(0..8,0..1)", draw="N").play("place_tile 2 -2 2")
    table.offers("lift_flea", "")
    assert table.play("pass").state.active == 1


@pytest.mark.parametrize(
    ("where", "cause", "latent"),
    [("11 0 0", "superseded", "(0..8,0..1)"), ("6 -1 2", "merged", "")],
)
def test_a_new_source_ends_a_saturated_region_at_once(where, cause, latent):
    """Case 25, CA-16."""
    table = Table(ONE_OUTBREAK, fleas="(0..8,0..1)", draw="PL3").play(f"place_tile {where}")
    table.has_plague([2], latent)
    assert (table.state.phase, causes(table, OutbreakEradicated)) == ("figure", [cause])
    table.offers("lift_flea", "")


def test_part_2_skips_the_spread_when_no_flea_can_be_used():
    """CA-17."""
    tiles, fleas = f"{ONE_OUTBREAK} PL2(8,-1,0)", "(0..4,0..1) (6..9,0..1)"
    table = Table(tiles, fleas=fleas, figures="0:follower(5,0,r1) 0:builder(5,0,r1)", draw="PL3")
    table.play("place_tile -1 0 3; pass", draw="V").has_plague([2, 3])
    assert table.play("place_tile 11 0 0").refuses("lift_flea 0 0") == "flea_active"
    table.play("pass").has_plague([3], latent="(6..9,0..1)")
    assert (table.state.active, table.emitted(FleaPlaced)) == (1, [])


def test_a_spread_put_off_is_owed_in_part_2_unless_that_brings_a_source():
    """Case 26, CA-19."""
    table = extended(figures=BUILDER).play("pass; done; place_tile -1 0 3; pass", draw="V")
    assert table.refuses("done") == "must_spread"
    state = table.play("place_flea 2 0; done").state
    assert (state.flea_supply, state.active) == (17, 1)
    table = extended(figures=BUILDER).play("pass; done; place_tile 6 -1 0; pass; done", draw="PL2")
    table.has_plague([1, 2])
    assert (table.state.flea_supply, table.state.active) == (18, 1)


def test_a_spread_put_off_lapses_if_no_tile_can_be_placed():
    """CA-19."""
    figures = "0:follower(0,0,r1) 0:builder(0,0,r1)"
    table = Table("E(0,-1,2) PL3(1,0,0)", figures=figures, bag="U C", draw="U")
    table.play("place_tile -1 0 0; pass; done", draw="C")
    assert (table.state.phase, table.state.flea_supply) == ("over", 18)


def test_a_spread_cannot_be_put_off_when_the_bag_is_empty():
    """CA-19."""
    assert extended(figures=BUILDER, bag="V").play("pass").refuses("done") == "must_spread"


def test_after_the_first_source_an_ordinary_second_tile_spreads_the_plague():
    """Case 27, CA-18."""
    table = Table(STRIP, figures=BUILDER, draw="PL3").play("place_tile 11 0 0; pass")
    assert table.state.phase == "after_scoring"
    table.offers("place_flea", "")
    assert table.play("done; place_tile -1 0 3; pass", draw="V").state.part == 2
    table.offers("place_flea", "(10,0)")
    assert table.refuses("done") == "must_spread"


def test_the_double_turn_outlives_the_builder_and_has_one_spread():
    """Case 28, CA-5."""
    table = extended(figures="0:builder(2,0,r1) 0:follower(8,0,r1)")
    table.play("place_flea 2 0; pass; done", draw="V").has_figures("0:follower(8,0,r1)")
    assert (table.state.active, table.state.part) == (0, 2)
    table.play("place_tile -1 0 3").offers("place_flea", "")
    assert table.refuses("place_flea 1 0") == "already_spread"
    state = table.play("deploy builder r1; done").state
    assert (state.active, state.flea_supply) == (1, 17)


def test_a_double_turn_has_one_flight():
    table = extended(figures=BUILDER).play("pick_fugitive builder 9 0 r1; flee_to 5 0 r1")
    table.play("pass; done; place_tile -1 0 3").offers("pick_fugitive", "")
