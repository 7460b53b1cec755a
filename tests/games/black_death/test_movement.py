"""Movement and duties."""

import pytest

from plaguecore.games import black_death as bd
from plaguecore.games.black_death import Effect
from tests.games.black_death.positions import (
    VILLAGES,
    A,
    B,
    C,
    choices,
    cost,
    disease,
    events,
    moving,
    play,
    refused,
    rolled,
    squares,
    window,
)


def moves(game):
    """Every legal move, as its two squares."""
    return {
        (origin, getattr(command, "square", "off"))
        for origin in squares(game, "pick_unit")
        for command in game.play(A, f"pick_unit {origin}").legal(A)
    }


@pytest.mark.parametrize(
    ("origin", "square", "points"),
    [
        ("lyon.1", "lyon.2", 1),
        ("lyon.1", "paris.1", 1),
        ("lyon.1", "geneve.1", 2),
        ("geneve.1", "milano.2", 3),
        ("kaffa.1", "konstantinoupolis.2", 2),
    ],
)
def test_a_move_costs_1_plus_the_size_of_its_lines_modifier(origin, square, points):
    """Case 14, BD-11."""
    assert cost(moving(disease(origin), points=6), origin, square) == points


def test_occupied_ruined_and_too_dear_squares_are_not_offered():
    """Case 14."""
    game = moving(disease("lyon.1"), disease("paris.1"), ruins=("paris.2",), points=1)
    offered = squares(game.play(A, "pick_unit lyon.1"), "move_to")
    assert offered == {"lyon.2", "paris.3", "marseille.1", "marseille.2"}


def test_a_move_inside_a_region_is_the_units_move():
    """Case 14, BD-12."""
    game = play(moving(disease("lyon.1")), "pick_unit lyon.1", "move_to lyon.2")
    assert refused(game, "pick_unit lyon.2") == "already_moved"


def test_moving_a_unit_off_the_map_costs_2_and_scores_nothing():
    """Case 15."""
    game = play(moving(disease(), disease("moskva.1"), points=2), "pick_unit moskva.1", "move_off")
    assert (game.state.move_points, game.state.stocks[B], game.status.scores[B]) == (0, 18, 0)
    game = moving(disease(), disease("moskva.1"), points=1).play(A, "pick_unit moskva.1")
    assert refused(game, "move_off") == "too_far"


def test_moving_off_costs_2_even_in_a_war():
    """BD-11."""
    game = moving(disease("moskva.1"), effects=[Effect(C, "war", "moskva")])
    assert play(game, "pick_unit moskva.1", "move_off").state.move_points == 1


def test_infection_and_movement_are_optional_but_deaths_are_not():
    """BD-13."""
    game = rolled(disease(6), roll=3)
    assert choices(game) == {f"remove {square}" for square in VILLAGES[:6]}


def test_a_crusade_compels_a_move_towards_yerushalayim():
    """Case 16, BD-23."""
    diseases = disease("halab.1"), disease("tunis.1")
    game = moving(*diseases, effects=["crusade"], points=1)
    assert moves(game) == {
        *(("halab.1", square) for square in ("dimashq.1", "dimashq.2", "dimashq.3", "famagusta.1")),
        *(("tunis.1", square) for square in ("messina.1", "messina.2", "tarabulus.1")),
    }
    assert refused(game, "done") == "duty"
    assert refused(game.play(A, "pick_unit halab.1"), "move_to konya.1") == "duty"
    assert choices(play(game, "pick_unit tunis.1", "move_to messina.1")) == {"done"}
    game = moving(*diseases, effects=["crusade", "famine"], points=1)
    assert (game.state.move_points, choices(game)) == (0, {"done"})


def test_a_duty_comes_first_and_then_movement_is_free():
    """BD-23."""
    game = moving(disease("dimashq.1 yerushalayim.1"), effects=["crusade"])
    assert moves(game) == {("dimashq.1", "yerushalayim.2")}
    assert refused(game, "pick_unit yerushalayim.1") == "duty"
    assert refused(game.play(A, "pick_unit dimashq.1"), "move_off") == "duty"
    game = play(game, "pick_unit dimashq.1", "move_to yerushalayim.2")
    assert ("yerushalayim.1", "off") in moves(game)


def test_a_duty_that_no_move_can_meet_binds_nobody():
    game = moving(disease("yerushalayim.1"), effects=["crusade"])
    assert "done" in choices(game)
    assert ("yerushalayim.1", "dimashq.1") in moves(game)


def test_mongols_drive_away_from_moskva_and_one_move_can_meet_both_duties():
    game = moving(disease("smolensk.1"), effects=["mongols"])
    assert moves(game) == {("smolensk.1", "vilnius.1")}
    game = moving(disease("halab.1"), effects=["mongols", "crusade"])
    game = play(game, "pick_unit halab.1", "move_to dimashq.1")
    assert events(game, bd.DutyMet) == [bd.DutyMet(A, "crusade"), bd.DutyMet(A, "mongols")]


def test_merchants_add_movement_points_and_let_a_unit_move_twice():
    """Case 17."""
    game = window(disease("lyon.1", hand=["merchants"])).play(A, "play_card merchants")
    game = game.play(A, "begin", draws=[1, 1]).play(A, "done")
    assert game.state.move_points == 3
    game = play(game, "pick_unit lyon.1", "move_to paris.2", "pick_unit paris.2", "move_to koln.1")
    assert (game.state.move_points, choices(game)) == (1, {"done"})


def test_a_unit_that_follows_one_that_left_has_its_own_moves():
    game = moving(disease("smolensk.1 novgorod.1"), effects=["merchants"], points=6)
    game = play(game, "pick_unit smolensk.1", "move_to moskva.1", "pick_unit moskva.1", "move_off")
    game = play(game, "pick_unit novgorod.1", "move_to moskva.1")
    assert squares(game, "pick_unit") == {"moskva.1"}
