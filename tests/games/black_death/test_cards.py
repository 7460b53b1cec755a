"""The window, and each card."""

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
    infecting,
    moving,
    need,
    play,
    refused,
    rolled,
    squares,
    window,
)


def holding(*hands):
    """A's window, opened by the rules as C's phase ends."""
    game = window(*(disease(hand=hand) for hand in hands), order=(C, A, B), active=C)
    return game.play(C, "begin", draws=[1, 1]).play(C, "done").play(C, "done")


def pass_phase(game, draws=()):
    """The active seat, which has no units, does nothing."""
    seat = game.state.active
    return game.play(seat, "begin", draws=[1, 1]).play(seat, "done").play(seat, "done", draws=draws)


def test_the_window_waits_for_each_holder_of_cards_until_it_passes_or_rests():
    """Case 26, BD-17."""
    game = holding([], ["good_weather"], ["mutation_swap"])
    assert game.to_act == holding([], ["mutation_swap"], ["good_weather"]).to_act == (B, C)
    assert refused(game, "begin") == "window_open"
    game = game.play(C, "pass")
    assert game.to_act == (B,)
    game = game.play(B, "play_card good_weather")
    assert game.to_act == (C,)
    game = game.play(C, "rest")
    assert "begin" in choices(game)
    game = pass_phase(game)
    assert (game.state.active, game.to_act) == (B, (B,))
    assert len(choices(game, "play_card", C)) == 4
    game = pass_phase(game, draws=[C, A])
    assert (game.state.active, game.state.seats[C].resting) == (C, False)


def test_cards_are_played_only_in_the_window_infection_and_movement():
    """BD-17."""
    diseases = disease(6), disease(hand=["famine"])
    for game in (window(*diseases), infecting(*diseases), moving(*diseases)):
        assert (game.to_act, choices(game, seat=B)) == ((A,), {"play_card famine"})
    for game in (
        window(*diseases).play(A, "begin", draws=[1, 2]),
        moving(*diseases).play(A, "pick_unit konya.1"),
        rolled(*diseases, roll=3),
    ):
        assert refused(game, "play_card famine", B) == "wrong_time"


def test_a_card_lasts_until_its_players_next_phase():
    """Case 27, BD-18."""
    game = window(disease(), disease(hand=["good_weather"]), disease(body_count=1))
    early = game.play(B, "play_card good_weather")
    assert early.state.virulences[A] == 2
    state = pass_phase(early).state
    assert (state.effects, state.discards, state.virulences[B]) == ((), ("good_weather",), 3)

    game = pass_phase(game)
    game = game.play(B, "play_card good_weather")
    for seat, draws in ((B, []), (C, [A]), (A, [])):
        assert (game.state.active, game.state.virulences[seat]) == (seat, 2)  # BD-19
        game = pass_phase(game, draws)
    assert (game.state.active, game.state.effects) == (B, ())


def test_a_mutation_card_shifts_the_ratings_for_one_phase_within_0_and_6():
    """Case 28, BD-21."""
    diseases = disease(ratings=(1, 5)), disease(hand=["mutation_swap"])
    game = window(*diseases, effects=["famine"]).play(B, "play_card mutation_swap -2,2")
    assert (game.state.virulences, game.state.mortalities) == ((0, 3, 3), (6, 4, 4))
    state = pass_phase(game).state
    assert (state.virulences[A], state.mortalities[A]) == (1, 6)
    assert refused(infecting(*diseases), "play_card mutation_swap -2,2", B) == "wrong_time"


def test_one_mutation_card_of_each_kind():
    """BD-20."""
    shifts = {
        "mutation_or": "1,0 -1,0 0,1 0,-1",
        "mutation_and": "1,1 1,-1 -1,1 -1,-1",
        "mutation_swap": "1,-1 -1,1 2,-2 -2,2",
    }
    game = window(disease(hand=shifts))
    assert choices(game, "play_card") == {
        f"play_card {card} {shift}" for card, each in shifts.items() for shift in each.split()
    }
    assert [game.pack.components.cards[card].count for card in shifts] == [1, 1, 1]


def test_quarantine_closes_a_region_and_helps_infection_inside_it():
    """Case 29."""
    closed = {"effects": [Effect(C, "quarantine", "paris")]}
    game = infecting(disease("paris.2 lyon.1"), **closed)
    assert (need(game, "paris.1"), need(game, "paris.3")) == (5, 4)
    assert refused(game, "infect koln.1") == "out_of_reach"
    game = game.play(A, "done")
    assert squares(game.play(A, "pick_unit paris.2"), "move_to") == {"paris.1", "paris.3"}
    assert refused(game.play(A, "pick_unit paris.2"), "move_to koln.1") == "quarantined"
    assert refused(game.play(A, "pick_unit lyon.1"), "move_to paris.1") == "quarantined"
    assert refused(infecting(disease("lyon.1"), **closed), "infect paris.1") == "quarantined"


def test_quarantine_stops_placing_entering_and_leaving_but_not_death():
    """BD-22."""
    closed = {"effects": [Effect(C, "quarantine", "moskva")]}
    placing = window(disease(fresh=True), **closed).play(A, "begin")
    assert refused(placing, "place moskva.1") == "quarantined"
    assert refused(infecting(disease(), **closed), "infect moskva.1") == "quarantined"
    a = disease([*VILLAGES[:5], "moskva.1"], hand=["fire"])
    assert refused(moving(a, **closed).play(A, "pick_unit moskva.1"), "move_off") == "quarantined"
    assert "play_card fire moskva.1" in choices(window(a, **closed))
    for roll, seat in ((1, B), (3, A)):
        assert "moskva.1" in squares(rolled(a, roll=roll, **closed), "remove", seat)


def test_fire_ruins_a_square_and_scores_for_the_owner_of_its_unit():
    """Case 30."""
    a = disease(hand=["fire"])
    game = window(a, disease("paris.1", body_count=4))
    assert refused(game, "play_card fire geneve.1") == "not_ruinable"
    game = game.play(A, "play_card fire paris.1", draws=["war"])
    state = game.state
    assert (state.ruins, state.discards, state.units[B]) == (("paris.1",), ("fire",), ())
    assert (state.seats[B].body_count, state.seats[B].hand, game.to_act) == (5, ("war",), (B,))
    game = window(a, disease("paris.1", body_count=19)).play(A, "play_card fire paris.1")
    assert game.result.winners == (B,)


def test_fire_takes_an_empty_square_but_no_abandoned_unit():
    """BD-24."""
    game = window(disease(hand=["fire"]), abandoned=("paris.1",))
    assert refused(game, "play_card fire paris.1") == "abandoned"
    game = game.play(A, "play_card fire paris.2")
    assert (game.state.ruins, game.status.scores) == (("paris.2",), (0, 0, 0))


def test_a_source_that_burns_is_lost_and_is_no_way_to_enter_the_map():
    game = infecting(disease("lyon.1"), disease(hand=["fire"])).play(B, "play_card fire lyon.1")
    assert choices(game) == {"done"}


def test_fire_on_a_unit_that_has_moved():
    game = play(
        moving(disease("lyon.1 york.1", hand=["fire"])), "pick_unit lyon.1", "move_to paris.1"
    )
    assert squares(game.play(A, "play_card fire paris.1"), "pick_unit") == {"york.1"}


def test_ratings_are_read_when_used_but_points_and_duties_stay_fixed():
    diseases = disease("lyon.1"), disease(hand=["bad_weather_damp", "crusade", "famine"])
    assert need(infecting(*diseases).play(B, "play_card bad_weather_damp"), "paris.2") == 4
    assert infecting(*diseases).play(B, "play_card famine").play(A, "done").state.move_points == 2
    game = play(moving(*diseases), "play_card famine", "play_card crusade", seat=B)
    assert (game.state.move_points, game.state.duties) == (3, ())
    assert events(game.play(A, "done", draws=[1]), bd.MortalityRolled)[0].result == "1/8"


def test_war_helps_infection_hinders_movement_and_adds_up():
    war = Effect(C, "war", "paris")
    game = infecting(disease("lyon.1 paris.3", (2, 4)), effects=[war, war])
    assert (need(game, "paris.2"), need(game, "koln.1")) == (4, 2)
    game = game.play(A, "done")
    moves = ("lyon.1", "paris.1"), ("paris.3", "koln.1"), ("paris.3", "paris.1")
    assert [cost(game, *move) for move in moves] == [3, 3, 1]


def test_refugees_help_infection_out_of_their_region_only():
    game = infecting(disease("lyon.1"), effects=[Effect(C, "refugees", "lyon")])
    assert (need(game, "paris.2"), need(game, "lyon.2")) == (4, 3)


def test_flagellants_add_two_attempts():
    assert infecting(disease(), effects=["flagellants"], attempts=1).state.attempts == 3


@pytest.mark.parametrize(("roll", "result"), [(1, "cure"), (3, "cure"), (4, "1/8"), (6, "1/5")])
def test_physicians_lower_the_death_roll_for_one_phase(roll, result):
    game = rolled(disease(2), roll=roll, effects=["physicians"])
    assert events(game, bd.MortalityRolled)[0].result == result
    assert game.state.discards == ("physicians",)
