"""Luck and infection."""

from plaguecore.games import black_death as bd
from tests.games.black_death.positions import (
    STARTS,
    A,
    choices,
    cost,
    disease,
    events,
    infecting,
    need,
    refused,
    squares,
    window,
)


def luck(dice, die=None, marker=None, effects=("famine", "bad_weather_travel")):
    """The attempts and movement points that two dice give."""
    game = window(disease("lyon.1", marker=marker), effects=effects).play(A, "begin", draws=dice)
    game = game.play(A, f"assign {die}") if die else game
    return game.state.attempts, game.play(A, "done").state.move_points


def test_cards_change_the_luck_dice_after_they_are_assigned():
    """Case 6, BD-19."""
    assert luck([5, 1], "high") == (5, 0)
    assert luck([5, 1], "low") == (1, 3)
    assert luck([4, 4]) == (4, 2)


def test_the_roll_needed_is_virulence_plus_the_modifiers_of_line_and_square():
    """Case 7, BD-7."""
    game = infecting(disease("lyon.1"))
    targets = ("paris.1", "paris.2", "paris.3", "geneve.1", "lyon.2")
    assert [need(game, square) for square in targets] == [4, 3, 3, 2, 3]
    assert squares(game, "infect") == {*targets, "marseille.1", "marseille.2"}
    assert game.play(A, "infect paris.1", draws=[4]).state.units[A] == ("lyon.1", "paris.1")
    assert game.play(A, "infect paris.2", draws=[4]).state.units[A] == ("lyon.1",)


def test_converting_a_rivals_unit_is_harder_by_1_and_scores_nothing():
    """Case 8."""
    game = infecting(disease("lyon.1"), disease("paris.2"))
    assert need(game, "paris.2") == 2
    won = game.play(A, "infect paris.2", draws=[2])
    assert (won.state.owner("paris.2"), won.state.stocks) == (A, (16, 18, 18))
    assert won.status.scores == (0, 0, 0)
    lost = game.play(A, "infect paris.2", draws=[3]).state
    assert (lost.units, lost.attempts) == (game.state.units, 2)


def test_a_1_always_succeeds_and_a_6_never():
    """Case 9."""
    game = infecting(disease("geneve.1", (1, 5)))
    assert need(game, "milano.2") == -2
    assert events(game.play(A, "infect milano.2", draws=[1]), bd.SquareInfected)
    game = infecting(disease("kaffa.1", (5, 1)))
    assert need(game, "konstantinoupolis.1") == 7
    assert events(game.play(A, "infect konstantinoupolis.1", draws=[6]), bd.InfectionFailed)


def test_only_the_first_roll_can_trade_a_second_attempt_for_a_boost():
    """Case 10, BD-9."""
    game = infecting(disease("lyon.1", (2, 4)))
    assert need(game, "paris.2 boost") == 3
    assert game.play(A, "infect paris.2 boost", draws=[3]).state.attempts == 1
    assert refused(game.play(A, "infect paris.2", draws=[5]), "infect paris.2 boost") == "no_boost"
    assert refused(infecting(disease("lyon.1"), attempts=1), "infect paris.2 boost") == "no_boost"
    game = infecting(disease("lyon.1", (5, 1))).play(A, "infect paris.2 boost", draws=[6])
    assert events(game, bd.InfectionFailed)


def test_new_units_do_not_spread_at_once_and_the_best_source_is_used():
    """Case 11, BD-8."""
    game = infecting(disease("lyon.1")).play(A, "infect paris.2", draws=[1])
    assert refused(game, "infect koln.1") == "out_of_reach"
    game = game.play(A, "done")
    assert "paris.2" in squares(game, "pick_unit")
    assert events(game.play(A, "done", draws=[2]), bd.MortalityRolled)[0].units == 2
    assert need(infecting(disease("lyon.1 milano.1")), "geneve.1") == 2


def test_a_disease_with_all_its_units_out_can_neither_infect_nor_convert():
    """Case 12, BD-10."""
    game = infecting(disease(17), disease("halab.2"), attempts=4)
    game = game.play(A, "infect halab.1", draws=[1])
    assert choices(game) == {"done"}
    assert refused(game, "infect halab.2") == "supply_empty"


def test_a_disease_with_no_units_infects_its_way_back_in_from_the_edge():
    """Case 13, BD-27."""
    game = infecting(disease(), disease("fas.2"))
    assert squares(game, "infect") == {*STARTS, "tarabulus.1", "fas.1", "fas.2"}
    assert [need(game, square) for square in ("tarabulus.1", "moskva.1", "fas.2")] == [2, 4, 2]
    game = game.play(A, "infect moskva.1", draws=[4])
    assert refused(game, "infect smolensk.1") == "out_of_reach"
    game = game.play(A, "infect fas.2", draws=[2]).play(A, "done")
    assert squares(game, "pick_unit") == {"moskva.1", "fas.2"}


def test_infection_ends_by_itself_with_the_last_attempt():
    game = infecting(disease("lyon.1"), attempts=1).play(A, "infect paris.1", draws=[6])
    assert game.state.phase == "move"


def test_ship_rats_and_hardy_fleas_ease_infection_but_not_movement():
    """Case 33."""
    for marker, needed in ((None, 1), ("ship_rats", 2), ("hardy_fleas", 1)):
        game = infecting(disease("al_iskandariyah.1", marker=marker))
        assert need(game, "messina.2") == needed
        assert cost(game.play(A, "done"), "al_iskandariyah.1", "messina.2") == 3
    for marker, needed in ((None, 0), ("ship_rats", 0), ("hardy_fleas", 2)):
        assert need(infecting(disease("geneve.1", marker=marker)), "milano.2") == needed


def test_an_opportunist_converts_more_easily_on_its_first_attempt():
    """Case 33."""
    game = infecting(disease("lyon.1", marker="opportunist"), disease("paris.2"))
    assert (need(game, "paris.2"), need(game, "paris.3")) == (3, 3)
    assert need(game.play(A, "infect paris.3", draws=[6]), "paris.2") == 2


def test_persistent_has_at_least_3_attempts_and_long_incubation_an_extra_point():
    """Case 33."""
    assert luck([2, 1], "high", "persistent", ()) == (3, 1)
    assert luck([2, 1], "low", "persistent", ()) == (3, 2)
    assert luck([5, 1], "high", "long_incubation") == (5, 0)
    assert luck([5, 1], "low", "long_incubation") == (1, 4)
